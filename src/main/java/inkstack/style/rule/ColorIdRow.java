package inkstack.style.rule;

import inkstack.paint.RowBitmasks;
import java.util.Arrays;

/** The color ids of one row as bytes, for testing 64 at a time. Readable from 1 pixel before the row to 65 after it. */
final class ColorIdRow {
    private final byte[] colorIds;
    private final int transparentIndex;
    private final int width;

    /** Copies row {@code y}. A row outside the frame is transparent. */
    ColorIdRow(AnalyzedFrame frame, int y) {
        transparentIndex = frame.getTable().firstTransparentIndex;
        width = y >= 0 && y < frame.getHeight() ? frame.getWidth() : 0;
        colorIds = new byte[frame.getWidth() + 2 * Long.SIZE];
        Arrays.fill(colorIds, (byte) transparentIndex);
        if (width > 0 && !frame.getImage().isRowKnownTransparent(y)) {
            frame.getImage().copyRow(0, y, width, colorIds, 1);
            frame.getTable().canonicalizeIndices(colorIds, 1, 1 + width);
        }
    }

    long getOpaqueBits(int x) {
        long insideBits = x >= width ? 0 : EdgeBitmasks.createLowMask(width - x) & (x < 0 ? ~1L : -1L);
        return transparentIndex < 0
                ? insideBits
                : insideBits & RowBitmasks.computeMismatchMask(colorIds, x + 1, transparentIndex);
    }

    /** Returns the pixels of {@code colorId}. Bits outside the frame are undefined. */
    long getColorBits(int x, int colorId) {
        return ~RowBitmasks.computeMismatchMask(colorIds, x + 1, colorId);
    }

    long getDifferenceBits(int x, ColorIdRow other, int otherX) {
        long differenceBits = RowBitmasks.computeDifferenceMask(colorIds, x + 1, other.colorIds, otherX + 1);
        // With no transparent index, the padding bytes equal a real color id, so compare coverage too.
        return transparentIndex < 0
                ? differenceBits | (getOpaqueBits(x) ^ other.getOpaqueBits(otherX))
                : differenceBits;
    }
}
