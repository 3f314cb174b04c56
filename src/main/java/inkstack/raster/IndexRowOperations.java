package inkstack.raster;

import static inkstack.util.LongByteView.ONE_PER_BYTE;

import inkstack.color.Palette;
import inkstack.util.LongByteView;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;

/** Operations on rows of palette indices that process eight bytes at a time. */
@SuppressWarnings("ReferenceEquality") // A shared row is the same array.
public final class IndexRowOperations {

    /** A call of a vectorized intrinsic repays its overhead only on ranges of at least this many bytes. */
    private static final int MIN_VECTORIZED_LENGTH = 64;

    private IndexRowOperations() {}

    /** Like {@link Arrays#fill(byte[], int, int, byte)}, which the JVM's first-tier compiler does not vectorize. */
    public static void fill(byte[] indices, int from, int to, int index) {
        int filledCount = Math.min(to - from, MIN_VECTORIZED_LENGTH);
        Arrays.fill(indices, from, from + filledCount, (byte) index);
        while (filledCount < to - from) {
            int copiedCount = Math.min(filledCount, to - from - filledCount);
            System.arraycopy(indices, from, indices, from + filledCount, copiedCount);
            filledCount += copiedCount;
        }
    }

    /**
     * Returns 1 in each byte of {@code word} that differs from {@code transparentIndex}, which is negative for none.
     */
    static long getOpaqueFlags(long word, int transparentIndex) {
        return transparentIndex < 0 ? ONE_PER_BYTE : LongByteView.findEqualBytes(word, transparentIndex) ^ ONE_PER_BYTE;
    }

    /**
     * Copies {@code length} indices from {@code source} to {@code target}, skipping transparent ones.
     *
     * @param transparentIndex the index to skip; negative to copy all
     */
    public static void copyOpaque(
            byte[] source, int sourceOffset, byte[] target, int targetOffset, int length, int transparentIndex) {
        if (transparentIndex < 0) {
            System.arraycopy(source, sourceOffset, target, targetOffset, length);
            return;
        }
        long transparentWord = transparentIndex * ONE_PER_BYTE;
        int i = 0;
        for (; i + Long.BYTES <= length; i += Long.BYTES) {
            long word = LongByteView.get(source, sourceOffset + i);
            if (word != transparentWord) {
                long transparentFlags = LongByteView.findEqualBytes(word, transparentIndex);
                LongByteView.set(
                        target,
                        targetOffset + i,
                        transparentFlags == 0
                                ? word
                                : LongByteView.selectBytes(
                                        transparentFlags, LongByteView.get(target, targetOffset + i), word));
            } else if (i + MIN_VECTORIZED_LENGTH < length) {
                int from = sourceOffset + i + Long.BYTES;
                int to = sourceOffset + length;
                int skippedCount = Arrays.mismatch(source, from - 1, to - 1, source, from, to);
                if (skippedCount < 0) {
                    return;
                }
                i += skippedCount;
            }
        }
        for (; i < length; i++) {
            if (source[sourceOffset + i] != (byte) transparentIndex) {
                target[targetOffset + i] = source[sourceOffset + i];
            }
        }
    }

    /**
     * Returns the first offset in {@code [from, to)} of an opaque pixel, or of a transparent one if {@code opaque} is
     * false; {@code to} if there is none.
     */
    static int findNext(byte[] indices, int from, int to, int transparentIndex, boolean opaque) {
        int offset = from;
        for (; offset + Long.BYTES <= to; offset += Long.BYTES) {
            long matchFlags =
                    getOpaqueFlags(LongByteView.get(indices, offset), transparentIndex) ^ (opaque ? 0 : ONE_PER_BYTE);
            if (matchFlags != 0) {
                return offset + Long.numberOfTrailingZeros(matchFlags) / Byte.SIZE;
            }
        }
        while (offset < to && ((indices[offset] & 0xff) != transparentIndex) != opaque) {
            offset++;
        }
        return offset;
    }

    /** Sets each element of {@code target} to the entry of {@code table} for that of {@code source}, which has its length. */
    static void remapRow(byte[] source, int[] table, byte[] target) {
        int x = 0;
        long previousWord = 0;
        long mappedWord = 0;
        for (; x + Long.BYTES <= source.length; x += Long.BYTES) {
            long word = LongByteView.get(source, x);
            if (word != previousWord || x == 0) {
                previousWord = word;
                mappedWord = 0;
                for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                    mappedWord |= (table[(int) (word >>> shift) & 0xff] & 0xffL) << shift;
                }
            }
            LongByteView.set(target, x, mappedWord);
        }
        for (; x < source.length; x++) {
            target[x] = (byte) table[source[x] & 0xff];
        }
    }

    static void reverse(byte[] row) {
        int left = 0;
        int right = row.length;
        for (; right - left >= 2 * Long.BYTES; left += Long.BYTES, right -= Long.BYTES) {
            long leftWord = LongByteView.get(row, left);
            LongByteView.set(row, left, Long.reverseBytes(LongByteView.get(row, right - Long.BYTES)));
            LongByteView.set(row, right - Long.BYTES, Long.reverseBytes(leftWord));
        }
        for (right--; left < right; left++, right--) {
            byte leftIndex = row[left];
            row[left] = row[right];
            row[right] = leftIndex;
        }
    }

    /**
     * Returns the indices that occur. Setting flags is faster than counting, where each increment depends on the
     * previous one.
     */
    static BitSet findUsedIndices(byte[][] rows) {
        boolean[] usedFlags = new boolean[Palette.MAX_SIZE];
        for (int y = 0; y < rows.length; y++) {
            if (y == 0 || rows[y] != rows[y - 1]) {
                markUsedIndices(rows[y], usedFlags);
            }
        }
        BitSet usedIndices = new BitSet(usedFlags.length);
        for (int index = 0; index < usedFlags.length; index++) {
            usedIndices.set(index, usedFlags[index]);
        }
        return usedIndices;
    }

    private static void markUsedIndices(byte[] row, boolean[] usedFlags) {
        int x = 0;
        for (long previousWord = 0; x + Long.BYTES <= row.length; x += Long.BYTES) {
            long word = LongByteView.get(row, x);
            for (int shift = word != previousWord || x == 0 ? 0 : Long.SIZE; shift < Long.SIZE; shift += Byte.SIZE) {
                usedFlags[(int) (word >>> shift) & 0xff] = true;
            }
            previousWord = word;
        }
        for (; x < row.length; x++) {
            usedFlags[row[x] & 0xff] = true;
        }
    }

    /**
     * Returns the bounding rectangle of the positions at which {@code rows} differ from {@code otherRows}, which have
     * the same length.
     */
    static Rect computeDifferenceBounds(byte[][] rows, IntFunction<byte[]> otherRows) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < rows.length; y++) {
            byte[] otherRow = otherRows.apply(y);
            int firstMismatch = Arrays.mismatch(rows[y], otherRow);
            if (firstMismatch >= 0) {
                left = Math.min(left, firstMismatch);
                top = Math.min(top, y);
                right = Math.max(right, findDifferenceEnd(rows[y], otherRow));
                bottom = y + 1;
            }
        }
        return Rect.ofEdges(left, top, right, bottom);
    }

    /** Returns the offset after the last difference between two unequal rows. */
    private static int findDifferenceEnd(byte[] first, byte[] second) {
        int end = first.length;
        while (end >= Long.BYTES
                && LongByteView.get(first, end - Long.BYTES) == LongByteView.get(second, end - Long.BYTES)) {
            end -= Long.BYTES;
        }
        while (first[end - 1] == second[end - 1]) {
            end--;
        }
        return end;
    }
}
