package inkstack.io.aseprite;

import inkstack.document.Tileset;
import inkstack.io.core.ByteReader;
import inkstack.raster.IndexedImage;
import inkstack.raster.PixelPool;
import inkstack.util.IdentityCache;
import java.io.ByteArrayOutputStream;
import java.util.zip.Deflater;

/**
 * Compresses indexed images and tilesets to zlib streams. Streams are cached by identity, so a save compresses only
 * what has changed.
 */
public final class ZlibStreams {
    private static final int BLOCK_BYTES = 1 << 16;
    private static final IdentityCache<Object, byte[]> STREAM_CACHE = new IdentityCache<>();

    private final Deflater deflater;
    private final ByteArrayOutputStream stream = new ByteArrayOutputStream();
    private final byte[] outputBuffer = new byte[1 << 13];

    ZlibStreams() {
        this(Deflater.DEFAULT_COMPRESSION);
    }

    private ZlibStreams(int level) {
        deflater = new Deflater(level);
    }

    /**
     * Trades time for memory: retains {@code image} only as a stream.
     *
     * @param image an image without true colors
     * @param pool caches the decompressed pixels
     * @return a lazy image that equals {@code image}
     */
    public static IndexedImage compressInMemory(IndexedImage image, PixelPool pool) {
        ByteReader stream = ByteReader.ofLittleEndian(
                new ZlibStreams(Deflater.BEST_SPEED).add(image).finish());
        return new EncodedImage(
                        image.getWidth(),
                        image.getHeight(),
                        AsepriteHeader.INDEXED,
                        stream,
                        /* compressed= */ true,
                        /* background= */ false,
                        EncodedImage.Visibility.VISIBLE)
                .createLazyImage(image.getTransparentIndex(), pool);
    }

    static void putCached(IndexedImage image, byte[] stream) {
        STREAM_CACHE.put(image, stream);
    }

    static byte[] of(IndexedImage image) {
        return STREAM_CACHE.computeIfAbsent(
                image, _ -> new ZlibStreams().add(image).finish());
    }

    static byte[] of(Tileset tileset) {
        return STREAM_CACHE.computeIfAbsent(tileset, _ -> {
            ZlibStreams compressor = new ZlibStreams();
            for (Tileset.Tile tile : tileset.tiles()) {
                compressor.add(tile.image());
            }
            return compressor.finish();
        });
    }

    private ZlibStreams add(IndexedImage image) {
        int width = image.getWidth();
        int rowsPerBlock = Math.min(image.getHeight(), Math.max(1, BLOCK_BYTES / width));
        byte[] block = new byte[rowsPerBlock * width];
        for (int top = 0; top < image.getHeight(); top += rowsPerBlock) {
            int rowCount = Math.min(rowsPerBlock, image.getHeight() - top);
            for (int row = 0; row < rowCount; row++) {
                image.copyRow(0, top + row, width, block, row * width);
            }
            add(block, rowCount * width);
        }
        return this;
    }

    ZlibStreams add(byte[] bytes, int length) {
        deflater.setInput(bytes, 0, length);
        while (!deflater.needsInput()) {
            drain();
        }
        return this;
    }

    byte[] finish() {
        deflater.finish();
        while (!deflater.finished()) {
            drain();
        }
        deflater.end();
        return stream.toByteArray();
    }

    private void drain() {
        stream.write(outputBuffer, 0, deflater.deflate(outputBuffer));
    }
}
