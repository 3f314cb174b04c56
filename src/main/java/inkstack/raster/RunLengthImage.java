package inkstack.raster;

import inkstack.color.Argb;
import inkstack.color.ColorHistogram;
import inkstack.color.Palette;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A true-color image with at most 255 visible colors, as most pixel art has, stored as runs of equal pixels. It holds an
 * image compactly until its palette is known. Every color with an alpha of 0 becomes {@link Argb#TRANSPARENT}. Immutable.
 */
public final class RunLengthImage {
    private static final int MAX_RUN_LENGTH = 1 << Byte.SIZE;

    private final int width;
    private final int height;

    /** Two bytes per run: an index into {@link #colors}, and the length minus 1. A run stays within its row. */
    private final byte[] runs;

    /** Starts with {@link Argb#TRANSPARENT}, followed by the visible colors in order of occurrence. */
    private final int[] colors;

    private final long[] pixelCounts;

    private RunLengthImage(int width, int height, byte[] runs, int[] colors, long[] pixelCounts) {
        this.width = width;
        this.height = height;
        this.runs = runs;
        this.colors = colors;
        this.pixelCounts = pixelCounts;
    }

    /** Returns null if {@code image} has more than 255 visible colors. */
    static @Nullable RunLengthImage of(ArgbImage image) {
        Builder builder = new Builder(image.getWidth());
        for (int y = 0; y < image.getHeight(); y++) {
            builder.addRow(image.getPixels(), y * image.getWidth());
        }
        return builder.build(IntUnaryOperator.identity());
    }

    Rect getBounds() {
        return Rect.ofSize(width, height);
    }

    /** Returns the distinct ARGB colors whose alpha is not 0, in order of occurrence. */
    public int[] getVisibleColors() {
        return Arrays.copyOfRange(colors, 1, colors.length);
    }

    void addTo(ColorHistogram histogram) {
        for (int index = 0; index < colors.length; index++) {
            if (pixelCounts[index] > 0) {
                histogram.add(colors[index], pixelCounts[index]);
            }
        }
    }

    /**
     * Converts the image to palette indices.
     *
     * @param indexFinder returns the index of each visible color and of {@link Argb#TRANSPARENT}
     * @param pool makes the result {@linkplain IndexedImage#createLazy lazy}; null to decode it now
     */
    public IndexedImage toIndexed(IntUnaryOperator indexFinder, int transparentIndex, @Nullable PixelPool pool) {
        byte[] indices = new byte[colors.length];
        for (int index = 0; index < colors.length; index++) {
            indices[index] = (byte) indexFinder.applyAsInt(colors[index]);
        }
        return pool == null
                ? drawRows(indices, IndexedImage.builder(width, height, transparentIndex))
                        .build()
                : IndexedImage.createLazy(width, height, transparentIndex, pool, target -> drawRows(indices, target));
    }

    private IndexedImage.Builder drawRows(byte[] indices, IndexedImage.Builder target) {
        byte[] transparentRow = new byte[width];
        Arrays.fill(transparentRow, indices[0]);
        byte[] row = new byte[width];
        for (int y = 0, offset = 0; y < height; y++) {
            System.arraycopy(transparentRow, 0, row, 0, width);
            offset = drawVisibleRuns(offset, indices, row);
            target.setRow(y, row, 0);
        }
        return target;
    }

    /** Draws the row that starts at {@code startOffset} in {@link #runs}, and returns the offset of the next row. */
    private int drawVisibleRuns(int startOffset, byte[] indices, byte[] row) {
        int offset = startOffset;
        for (int x = 0; x < row.length; offset += 2) {
            int end = x + (runs[offset + 1] & 0xff) + 1;
            if (runs[offset] != 0) {
                for (byte index = indices[runs[offset] & 0xff]; x < end; x++) {
                    row[x] = index;
                }
            }
            x = end;
        }
        return offset;
    }

    /** Encodes rows from top to bottom. Pixels may have any channel order that has alpha in the highest byte. */
    public static final class Builder {
        private static final int SLOT_BITS = 10;

        private final int width;
        private final int[] colors = new int[Palette.MAX_SIZE];
        private final long[] pixelCounts = new long[Palette.MAX_SIZE];

        /** An open-addressing hash table of the indices of visible colors; 0 marks an empty slot. */
        private final byte[] slots = new byte[1 << SLOT_BITS];

        private byte[] runs = {};
        private int byteCount;
        private int height;
        private int colorCount = 1;
        private boolean hasTooManyColors;
        private boolean hasHiddenColors;

        /** Creates a builder for rows of {@code width} pixels. */
        public Builder(int width) {
            this.width = width;
        }

        /** Appends the row that starts at {@code offset}. Does nothing once there are more than 255 visible colors. */
        public void addRow(int[] pixels, int offset) {
            if (runs.length - byteCount < 2 * width) {
                runs = Arrays.copyOf(runs, Math.toIntExact(runs.length * 3L / 2 + 2L * width));
            }
            height++;
            int rowEnd = offset + width;
            for (int start = offset; start < rowEnd && !hasTooManyColors; ) {
                int end = ArgbImage.findRunEnd(pixels, start, Math.min(rowEnd, start + MAX_RUN_LENGTH));
                int index = pixels[start] == 0 ? 0 : findOrAddColor(pixels[start]);
                runs[byteCount++] = (byte) index;
                runs[byteCount++] = (byte) (end - start - 1);
                pixelCounts[index] += end - start;
                start = end;
            }
        }

        private int findOrAddColor(int color) {
            if (Argb.alpha(color) == 0) {
                hasHiddenColors = true;
                return 0;
            }
            int slot = Argb.hash(color, SLOT_BITS);
            while (slots[slot] != 0 && colors[slots[slot] & 0xff] != color) {
                slot = (slot + 1) % slots.length;
            }
            if (slots[slot] == 0) {
                hasTooManyColors = colorCount == Palette.MAX_SIZE;
                if (!hasTooManyColors) {
                    colors[colorCount] = color;
                    slots[slot] = (byte) colorCount++;
                }
            }
            return slots[slot] & 0xff;
        }

        /** Returns whether an encoded pixel has an alpha of 0 and another nonzero channel. */
        public boolean hasHiddenColors() {
            return hasHiddenColors;
        }

        /**
         * Returns the image, or null if it has more than 255 visible colors.
         *
         * @param argbConverter converts a pixel of the added rows to ARGB
         */
        public @Nullable RunLengthImage build(IntUnaryOperator argbConverter) {
            if (hasTooManyColors) {
                return null;
            }
            int[] argbColors = new int[colorCount];
            Arrays.setAll(argbColors, index -> argbConverter.applyAsInt(colors[index]));
            return new RunLengthImage(
                    width, height, Arrays.copyOf(runs, byteCount), argbColors, Arrays.copyOf(pixelCounts, colorCount));
        }
    }
}
