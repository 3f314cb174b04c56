package inkstack.paint;

import inkstack.raster.IndexedImage;
import java.util.Arrays;

/**
 * Draws a one-pixel outline around the non-transparent pixels.
 *
 * @param inside true to replace the shape's border pixels, false to draw outside the shape
 * @param sides the directions from the shape in which the outline is drawn: bit {@code 3 * (dy + 1) + dx + 1} for each
 */
public record OutlineFilter(int index, boolean inside, int sides) {
    public static final int ROUND = 0b010_101_010;
    public static final int SQUARE = 0b111_101_111;
    public static final int HORIZONTAL = 0b000_101_000;
    public static final int VERTICAL = 0b010_000_010;

    /** Outlines the non-transparent pixels. The image size is unchanged. */
    public IndexedImage applyTo(IndexedImage image) {
        return applyTo(image, image.getTransparentIndex());
    }

    /** Outlines every pixel other than {@code backgroundIndex}. The area outside the image counts as background. */
    public IndexedImage applyTo(IndexedImage image, int backgroundIndex) {
        int width = image.getWidth();
        byte[] row = RowBitmasks.createPaddedRow(width);
        long[][] window = new long[3][RowBitmasks.getWordCount(width) + 2];
        long[] outlineBits = new long[RowBitmasks.getWordCount(width) + 2];
        IndexedImage.Builder outlined = image.toBuilder();
        readRow(image, -1, backgroundIndex, row, window[1]);
        readRow(image, 0, backgroundIndex, row, window[2]);
        for (int y = 0; y < image.getHeight(); y++) {
            long[] oldest = window[0];
            window[0] = window[1];
            window[1] = window[2];
            window[2] = oldest;
            readRow(image, y + 1, backgroundIndex, row, oldest);
            if (computeOutlineBits(window, outlineBits)) {
                drawOutlineBits(outlineBits, outlined.getRow(y));
            }
        }
        return outlined.build();
    }

    /** Sets a bit for each pixel that the outline may be adjacent to, with one word of padding at each end. */
    private void readRow(IndexedImage image, int y, int backgroundIndex, byte[] row, long[] bits) {
        long empty = inside ? -1 : 0;
        Arrays.fill(bits, empty);
        if (y < 0
                || y >= image.getHeight()
                || (image.isRowKnownTransparent(y) && backgroundIndex == image.getTransparentIndex())) {
            return;
        }
        image.copyRow(0, y, image.getWidth(), row, 0);
        for (int word = 1; word < bits.length - 1; word++) {
            bits[word] = backgroundIndex < 0
                    ? -1
                    : RowBitmasks.computeMismatchMask(row, (word - 1) * Long.SIZE, backgroundIndex);
        }
        bits[bits.length - 2] &= -1L >>> -image.getWidth();
        for (int word = 1; inside && word < bits.length - 1; word++) {
            bits[word] = ~bits[word];
        }
    }

    private boolean computeOutlineBits(long[][] window, long[] outlineBits) {
        Arrays.fill(outlineBits, 0);
        // An outer outline is on the given side of the shape; an inner outline has the background on that side.
        int neighbors = inside ? sides : Integer.reverse(sides) >>> (Integer.SIZE - 9);
        for (int dy = 0; dy < window.length; dy++) {
            long[] bits = window[dy];
            long left = -((neighbors >> (3 * dy)) & 1);
            long middle = -((neighbors >> (3 * dy + 1)) & 1);
            long right = -((neighbors >> (3 * dy + 2)) & 1);
            for (int word = 1; word < outlineBits.length - 1; word++) {
                outlineBits[word] |= (left & ((bits[word] << 1) | (bits[word - 1] >>> 63)))
                        | (middle & bits[word])
                        | (right & ((bits[word] >>> 1) | (bits[word + 1] << 63)));
            }
        }
        long combinedBits = 0;
        for (int word = 1; word < outlineBits.length - 1; word++) {
            outlineBits[word] &= ~window[1][word];
            combinedBits |= outlineBits[word];
        }
        return combinedBits != 0;
    }

    private void drawOutlineBits(long[] outlineBits, byte[] row) {
        for (int word = 1; word < outlineBits.length - 1; word++) {
            for (long bits = outlineBits[word]; bits != 0; bits &= bits - 1) {
                int x = (word - 1) * Long.SIZE + Long.numberOfTrailingZeros(bits);
                if (x < row.length) {
                    row[x] = (byte) index;
                }
            }
        }
    }
}
