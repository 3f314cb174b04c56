package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.io.core.ByteReader;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.MaxIndexTracker;
import inkstack.io.core.MemoryBudget;
import inkstack.io.core.ZlibReader;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.PixelPool;
import inkstack.raster.RunLengthImage;
import inkstack.util.ParallelJobs;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The encoded pixels of a cel or tileset, backed by the file's bytes. Decoding is thread-safe. */
final class EncodedImage implements CelChunk.Content {

    /** The effective visibility of the image's layer. */
    enum Visibility {
        VISIBLE,
        HIDDEN,
        REFERENCE
    }

    final Visibility visibility;
    final boolean background;

    final int width;
    final int height;

    private final int bitsPerPixel;
    private final ByteReader data;
    private final boolean compressed;

    /** In bytes. 0 until the pixels have been read, and if the data is uncompressed or has no checksum. */
    private volatile int streamLength;

    private volatile boolean hasHiddenColors;

    EncodedImage(
            int width,
            int height,
            int bitsPerPixel,
            ByteReader data,
            boolean compressed,
            boolean background,
            Visibility visibility) {
        this.width = width;
        this.height = height;
        this.bitsPerPixel = bitsPerPixel;
        this.data = data;
        this.compressed = compressed;
        this.background = background;
        this.visibility = visibility;
        if (compressed) {
            ZlibReader.requirePlausibleSize(data.getRemaining(), getPixelCount() * bitsPerPixel / 8);
        } else {
            data.duplicate().skip(getPixelCount() * bitsPerPixel / 8);
        }
    }

    static long sumPixelCounts(List<EncodedImage> images) {
        long count = 0;
        for (EncodedImage image : images) {
            count += image.getPixelCount();
        }
        return count;
    }

    long getPixelCount() {
        return (long) width * height;
    }

    IndexedImage toIndexed(int transparentIndex, MaxIndexTracker indexTracker, MemoryBudget budget) {
        budget.reserve((long) Integer.BYTES * height + width);
        IndexedImage.Builder image = IndexedImage.builder(width, height, resolveTransparentIndex(transparentIndex));
        byte[] blankRow = new byte[width];
        Arrays.fill(blankRow, (byte) image.get(0, 0));
        readRows((block, top, rowCount) -> {
            int nonBlankRowCount = 0;
            for (int row = 0; row < rowCount; row++) {
                if (!Arrays.equals(block, row * width, (row + 1) * width, blankRow, 0, width)) {
                    indexTracker.addIndices(block, row * width, width);
                    image.setRow(top + row, block, row * width);
                    nonBlankRowCount++;
                }
            }
            budget.reserve(nonBlankRowCount * (width + (long) HeapGuard.ARRAY_OVERHEAD_BYTES));
        });
        return cacheCompressedStream(image.build());
    }

    /**
     * Validates the pixels now, and returns an image that decompresses them again whenever they are accessed and absent
     * from {@code pool}.
     */
    IndexedImage toLazyIndexed(
            int transparentIndex, MaxIndexTracker indexTracker, PixelPool pool, MemoryBudget budget) {
        readRows((block, _, rowCount) -> indexTracker.addIndices(block, 0, rowCount * width));
        budget.reserve(width);
        return cacheCompressedStream(createLazyImage(transparentIndex, pool));
    }

    /** Like {@link #toLazyIndexed}, without the validation. */
    IndexedImage createLazyImage(int transparentIndex, PixelPool pool) {
        return IndexedImage.createLazy(
                width,
                height,
                resolveTransparentIndex(transparentIndex),
                pool,
                image -> readRows((block, top, rowCount) -> {
                    for (int row = 0; row < rowCount; row++) {
                        image.setRow(top + row, block, row * width);
                    }
                }));
    }

    int resolveTransparentIndex(int transparentIndex) {
        return background ? IndexedImage.OPAQUE : transparentIndex;
    }

    /**
     * Caches the file's compressed bytes in {@link ZlibStreams}, so that an unchanged image is saved without
     * recompression.
     */
    private IndexedImage cacheCompressedStream(IndexedImage image) {
        if (streamLength > 0) {
            ZlibStreams.putCached(image, copyStream());
        }
        return image;
    }

    /** Decodes an RGBA or grayscale image. */
    ArgbImage toArgb() {
        int[] pixels = new int[HeapGuard.checkArrayLength(Integer.BYTES * getPixelCount()) / Integer.BYTES];
        readAbgrRows((row, y) -> copyAsArgb(row, pixels, y * width));
        return new ArgbImage(width, height, pixels);
    }

    private void copyAsArgb(int[] abgrRow, int[] target, int offset) {
        for (int x = 0; x < abgrRow.length; ) {
            int abgr = abgrRow[x];
            if (abgr == 0) {
                x = ArgbImage.findRunEnd(abgrRow, x, abgrRow.length);
                continue;
            }
            if (Argb.alpha(abgr) == 0 && !hasHiddenColors) {
                hasHiddenColors = true;
            }
            target[offset + x++] = swapRedAndBlue(abgr);
        }
    }

    /** Like {@link #toArgb}, for each of {@code images} on all cores. An element is null if it has over 255 visible colors. */
    static @Nullable RunLengthImage[] toRuns(List<EncodedImage> images) {
        return ParallelJobs.streamIndices(
                        images.size(), ParallelJobs.isWorthwhile(Integer.BYTES * sumPixelCounts(images)))
                .mapToObj(index -> images.get(index).toRuns())
                .toArray(RunLengthImage[]::new);
    }

    private @Nullable RunLengthImage toRuns() {
        RunLengthImage.Builder runs = new RunLengthImage.Builder(width);
        readAbgrRows((row, _) -> runs.addRow(row, 0));
        if (runs.hasHiddenColors()) {
            hasHiddenColors = true;
        }
        return runs.build(EncodedImage::swapRedAndBlue);
    }

    private static int swapRedAndBlue(int color) {
        return (color & 0xff00ff00) | (color & 0xff) << 16 | (color >> 16 & 0xff);
    }

    /** Passes each row of an RGBA or grayscale image and its y coordinate to {@code consumer}. The array is reused. */
    private void readAbgrRows(ObjIntConsumer<int[]> consumer) {
        int[] row = new int[width];
        readRows((block, top, rowCount) -> {
            IntBuffer rgbaPixels =
                    ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
            for (int y = 0; y < rowCount; y++) {
                if (bitsPerPixel == AsepriteHeader.RGBA) {
                    rgbaPixels.get(row);
                } else {
                    decodeGrayscale(block, 2 * y * width, row);
                }
                consumer.accept(row, top + y);
            }
        });
    }

    /** Each pixel is a value byte and an alpha byte. */
    private static void decodeGrayscale(byte[] block, int offset, int[] row) {
        for (int x = 0; x < row.length; x++) {
            int gray = block[offset + 2 * x] & 0xff;
            row[x] = Argb.of(gray, gray, gray, block[offset + 2 * x + 1] & 0xff);
        }
    }

    /** Passes all rows to {@code consumer}. */
    void readRows(ZlibReader.RowBlockConsumer consumer) {
        int rowBytes = width * bitsPerPixel / 8;

        if (!compressed) {
            ByteReader in = data.duplicate();
            for (int y = 0; y < height; y++) {
                consumer.accept(in.readBytes(rowBytes), y, 1);
            }
            return;
        }
        try (ZlibReader zlib = new ZlibReader(List.of(data.asByteBuffer()))) {
            zlib.readRows(height, rowBytes, consumer);
            streamLength = zlib.finish();
        }
    }

    /** Returns the file's zlib stream once the pixels have been read; empty if there is no complete one. */
    byte[] copyStream() {
        return data.duplicate().readBytes(streamLength);
    }

    /** Returns, once all colors have been decoded, whether a pixel with an alpha of 0 has a nonzero channel. */
    boolean hasHiddenColors() {
        return hasHiddenColors;
    }
}
