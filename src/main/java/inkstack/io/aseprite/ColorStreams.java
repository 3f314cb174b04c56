package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Blob;
import inkstack.document.UserData;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.IdentityCache;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/**
 * Compresses cels and tilesets to zlib streams of RGBA or grayscale pixels. A stream is cached by the identity of its
 * pixels, and stays valid while the entries that they use keep their colors.
 */
final class ColorStreams {
    /** The key of a {@link PixelSnapshot} of a cel or tileset whose transparent pixels have nonzero color channels. */
    private static final String HIDDEN_COLORS_KEY = "aseprite/hidden-colors";

    private static final IdentityCache<Object, CachedStream> CACHE = new IdentityCache<>();

    @SuppressWarnings("ArrayRecordComponent") // These records are never compared.
    private record CachedStream(int bitsPerPixel, Palette palette, byte[] stream) {}

    private ColorStreams() {}

    /** Caches the file's own stream for {@code key}: the image or tileset that {@code source} was exactly decoded to. */
    static void putCached(Object key, EncodedImage source, int bitsPerPixel, Palette palette) {
        byte[] stream = source.copyStream();
        if (stream.length > 0) {
            CACHE.put(key, new CachedStream(bitsPerPixel, palette, stream));
        }
    }

    /**
     * Returns {@code userData} with the colors of the transparent pixels of {@code source}, if it has any. An index
     * cannot hold them, and they are restored when an edited image is compressed.
     */
    static UserData preserveHiddenColors(UserData userData, EncodedImage source, int x, int y, int bitsPerPixel) {
        byte[] stream = source.hasHiddenColors() ? source.copyStream() : new byte[0];
        return stream.length == 0
                ? userData
                : userData.withPreservedData(
                        HIDDEN_COLORS_KEY,
                        PixelSnapshot.encode(
                                new Rect(x, y, source.width, source.height), bitsPerPixel / Byte.SIZE, stream));
    }

    /**
     * Returns the stream of {@code images}, stacked vertically in {@code bounds}.
     *
     * @param key the image or tileset that holds {@code images}
     * @param userData that of the cel or tileset
     */
    static byte[] of(
            Object key, List<IndexedImage> images, Rect bounds, UserData userData, Palette palette, int bitsPerPixel) {
        Supplier<CachedStream> compressor = () ->
                new CachedStream(bitsPerPixel, palette, compress(images, bounds, userData, palette, bitsPerPixel));
        CachedStream cached = CACHE.computeIfAbsent(key, _ -> compressor.get());
        if (cached.bitsPerPixel() != bitsPerPixel || !hasSameColors(images, cached.palette(), palette)) {
            cached = compressor.get();
            CACHE.put(key, cached);
        }
        return cached.stream();
    }

    private static boolean hasSameColors(List<IndexedImage> images, Palette first, Palette second) {
        if (first.equals(second)) {
            return true;
        }
        BitSet usedIndices = new BitSet();
        images.forEach(image -> usedIndices.or(image.getUsedIndices()));
        int[] firstColors = first.lookupTable(images.getFirst().getTransparentIndex());
        int[] secondColors = second.lookupTable(images.getFirst().getTransparentIndex());
        return usedIndices.stream().allMatch(index -> firstColors[index] == secondColors[index]);
    }

    private static byte[] compress(
            List<IndexedImage> images, Rect bounds, UserData userData, Palette palette, int bitsPerPixel) {
        int bytesPerPixel = bitsPerPixel / Byte.SIZE;
        Blob hiddenColors = userData.preservedData().get(HIDDEN_COLORS_KEY);
        PixelSnapshot original = hiddenColors == null ? null : new PixelSnapshot(hiddenColors.toBytes(), bounds);
        int[] colors = new int[bounds.width()];
        byte[] row = new byte[colors.length * bytesPerPixel];
        int[] lookupTable = palette.lookupTable(images.getFirst().getTransparentIndex());
        ZlibStreams compressor = new ZlibStreams();
        int stackedY = 0;
        for (IndexedImage image : images) {
            for (int y = 0; y < image.getHeight(); y++, stackedY++) {
                image.copyColors(0, y, colors.length, lookupTable, colors, 0);
                encodeRow(colors, row, bytesPerPixel);
                if (original != null && original.getBytesPerPixel() == bytesPerPixel) {
                    restoreHiddenColors(original, stackedY, row);
                }
                compressor.add(row, row.length);
            }
        }
        return compressor.finish();
    }

    private static void encodeRow(int[] colors, byte[] row, int bytesPerPixel) {
        for (int x = 0, offset = 0; x < colors.length; x++, offset += bytesPerPixel) {
            row[offset] = (byte) Argb.red(colors[x]);
            if (bytesPerPixel == Integer.BYTES) {
                row[offset + 1] = (byte) Argb.green(colors[x]);
                row[offset + 2] = (byte) Argb.blue(colors[x]);
            }
            row[offset + bytesPerPixel - 1] = (byte) Argb.alpha(colors[x]);
        }
    }

    /** Copies the channels of each pixel that is transparent both in {@code row} and in {@code original}. */
    private static void restoreHiddenColors(PixelSnapshot original, int y, byte[] row) {
        int bytesPerPixel = original.getBytesPerPixel();
        int alphaChannel = bytesPerPixel - 1;
        for (int x = 0; x < row.length / bytesPerPixel; x++) {
            if (row[x * bytesPerPixel + alphaChannel] == 0 && original.getSample(x, y, alphaChannel) == 0) {
                for (int channel = 0; channel < alphaChannel; channel++) {
                    row[x * bytesPerPixel + channel] = (byte) original.getSample(x, y, channel);
                }
            }
        }
    }
}
