package inkstack.io.image;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.io.core.ByteReader;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.MaxIndexTracker;
import inkstack.io.core.RgbaBytes;
import inkstack.io.core.ZlibReader;
import inkstack.raster.IndexedImage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The compressed data of one PNG image: the default image or an animation frame. */
final class PngImageData implements DeltaFrame.PixelSource {

    /** An interlace pass: the position of its first pixel and the steps between its pixels. */
    private record Pass(int left, int top, int stepX, int stepY) {}

    private static final List<Pass> ADAM7 = List.of(
            new Pass(0, 0, 8, 8),
            new Pass(4, 0, 8, 8),
            new Pass(0, 4, 4, 8),
            new Pass(2, 0, 4, 4),
            new Pass(0, 2, 2, 4),
            new Pass(1, 0, 2, 2),
            new Pass(0, 1, 1, 2));
    private static final List<Pass> ONE_PASS = List.of(new Pass(0, 0, 1, 1));

    private final PngPixelFormat format;
    private final int width;
    private final int height;
    private final List<ByteReader> segments = new ArrayList<>();

    PngImageData(PngPixelFormat format, int width, int height) {
        this.format = format;
        this.width = width;
        this.height = height;
    }

    void addSegment(ByteReader segment) {
        segments.add(segment);
    }

    /** Decodes the indices into an image without a transparent index. */
    IndexedImage toIndexed(MaxIndexTracker indexTracker) {
        requireCapacity(1);
        IndexedImage.Builder image = IndexedImage.builder(width, height, IndexedImage.OPAQUE);
        byte[] indices = new byte[width];
        readRows((row, y, left, step) -> {
            if (step == 1 && format.bitDepth == Byte.SIZE) {
                if (!format.interlaced && y > 0 && Arrays.equals(row, indices)) {
                    image.repeatRow(y);
                    return;
                }
                System.arraycopy(row, 0, indices, 0, width);
                image.setRow(y, row, 0);
                indexTracker.addIndices(row, 0, width);
                return;
            }
            int count = 0;
            byte[] target = image.getRow(y);
            for (int x = left; x < width; x += step, count++) {
                indices[count] = (byte) format.getIndex(row, count);
                target[x] = indices[count];
            }
            indexTracker.addIndices(indices, 0, count);
        });
        return image.build();
    }

    @Override
    public IndexedImage decodeIndices() {
        int[] colors = createColorTable();
        int transparentIndex = format.getPalette().findFirstTransparentIndex();
        int[] indexMap = new int[colors.length];
        Arrays.setAll(indexMap, index -> colors[index] == Argb.TRANSPARENT ? transparentIndex : index);
        return toIndexed(new MaxIndexTracker(Palette.MAX_SIZE)).remap(indexMap, transparentIndex);
    }

    private int[] createColorTable() {
        return format.getPalette().resize(Palette.MAX_SIZE).lookupTable(IndexedImage.OPAQUE);
    }

    @Override
    public int[] decodeColors() {
        requireCapacity(Integer.BYTES + 1);
        int[] table = format.isIndexed() ? createColorTable() : null;
        int[] pixels = new int[width * height];
        readRows((row, y, left, step) -> {
            if (step == 1 && format.isPlainRgba()) {
                RgbaBytes.toArgb(row, pixels, y * width, width);
                return;
            }
            if (step == 1 && format.isPlainRgb()) {
                RgbaBytes.rgbToArgb(row, pixels, y * width, width);
                return;
            }
            for (int x = left, offset = 0; x < width; x += step, offset++) {
                pixels[y * width + x] =
                        table == null ? format.getColor(row, offset) : table[format.getIndex(row, offset)];
            }
        });
        return pixels;
    }

    private void requireCapacity(int bytesPerPixel) {
        long compressedBytes = 0;
        for (ByteReader segment : segments) {
            compressedBytes += segment.getRemaining();
        }
        ZlibReader.requirePlausibleSize(compressedBytes, (long) width * height * format.getBitsPerPixel() / Byte.SIZE);
        HeapGuard.requireAvailable((long) width * height * bytesPerPixel);
    }

    private interface RowConsumer {
        /** {@code row} holds the pixels of row {@code y} at columns {@code left}, {@code left + step} and so on. */
        void accept(byte[] row, int y, int left, int step);
    }

    private void readRows(RowConsumer consumer) {
        List<ByteBuffer> buffers = new ArrayList<>();
        for (ByteReader segment : segments) {
            buffers.add(segment.asByteBuffer());
        }
        try (ZlibReader zlib = new ZlibReader(buffers)) {
            for (Pass pass : format.interlaced ? ADAM7 : ONE_PASS) {
                readPass(zlib, pass, consumer);
            }
            zlib.finish();
        }
    }

    private void readPass(ZlibReader zlib, Pass pass, RowConsumer consumer) {
        if (pass.left >= width || pass.top >= height) {
            return;
        }
        int rowBytes = Math.ceilDiv(Math.ceilDiv(width - pass.left, pass.stepX) * format.getBitsPerPixel(), Byte.SIZE);
        int bytesPerPixel = Math.max(1, format.getBitsPerPixel() / Byte.SIZE);
        byte[][] rowBuffers = new byte[2][rowBytes];
        zlib.readRowsPipelined(Math.ceilDiv(height - pass.top, pass.stepY), 1 + rowBytes, (block, top, rowCount) -> {
            for (int rowIndex = top, offset = 0; rowIndex < top + rowCount; rowIndex++, offset += 1 + rowBytes) {
                byte[] row = rowBuffers[rowIndex % 2];
                System.arraycopy(block, offset + 1, row, 0, rowBytes);
                int y = pass.top + rowIndex * pass.stepY;
                PngFilters.unfilterRow(block[offset], row, rowBuffers[1 - rowIndex % 2], bytesPerPixel, y);
                consumer.accept(row, y, pass.left, pass.stepX);
            }
        });
    }
}
