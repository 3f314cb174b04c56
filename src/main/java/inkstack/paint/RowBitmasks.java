package inkstack.paint;

import static inkstack.util.LongByteView.LOW_SEVEN_BITS;
import static inkstack.util.LongByteView.ONE_PER_BYTE;
import static inkstack.util.LongByteView.findEqualBytes;
import static inkstack.util.LongByteView.get;
import static inkstack.util.LongByteView.packFlags;

/** Compares rows of palette indices, 64 pixels at a time. */
public final class RowBitmasks {
    private RowBitmasks() {}

    /** Allocates a row padded to a multiple of 64 pixels. */
    static byte[] createPaddedRow(int width) {
        return new byte[getWordCount(width) * Long.SIZE];
    }

    static int getWordCount(int width) {
        return Math.ceilDiv(width, Long.SIZE);
    }

    /** Returns whether a padded row contains {@code index}. */
    static boolean containsIndex(byte[] row, int index) {
        long repeatedIndex = index * ONE_PER_BYTE;
        long borrows = 0;
        for (int x = 0; x < row.length; x += Long.BYTES) {
            long difference = get(row, x) ^ repeatedIndex;
            borrows |= (difference - ONE_PER_BYTE) & ~difference;
        }
        return (borrows & ~LOW_SEVEN_BITS) != 0;
    }

    /** Returns one bit for each of 64 pixels, set if it differs from the corresponding pixel of {@code other}. */
    public static long computeDifferenceMask(byte[] row, int x, byte[] other, int otherX) {
        long equalBits = 0;
        for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
            equalBits |= packFlags(findEqualBytes(get(row, x + i) ^ get(other, otherX + i), 0)) << i;
        }
        return ~equalBits;
    }

    /** Returns one bit for each of the 64 pixels starting at {@code x}, set if it is not {@code index}. */
    public static long computeMismatchMask(byte[] row, int x, int index) {
        long repeatedIndex = index * ONE_PER_BYTE;
        long combinedDifference = 0;
        for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
            combinedDifference |= get(row, x + i) ^ repeatedIndex;
        }
        if (combinedDifference == 0) {
            return 0;
        }
        long equalBits = 0;
        for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
            equalBits |= packFlags(findEqualBytes(get(row, x + i), index)) << i;
        }
        return ~equalBits;
    }
}
