package inkstack.style.hardware;

import inkstack.style.rule.ColorIdSet;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * For each of a list of color sets, the number of its colors that one sub-palette lacks. The counts are bit-sliced, so
 * that 64 sets are updated or compared at once: bit {@code i} of word {@code w} describes set {@code 64 * w + i}.
 */
final class MissingColorCounts {
    /** The binary digits of the counts, least significant first, each a bitmask of sets. */
    private final long[][] digits;
    /** Caches {@link #findSetsMissingAtMost} by its argument. */
    private final long[] @Nullable [] setsByMaxCount;

    private final boolean[] isCached;
    private final long[] borrows;
    private ColorIdSet palette = ColorIdSet.EMPTY;
    private int freeSlotCount;

    /** Creates storage for {@link #assignUnion}. */
    MissingColorCounts(int wordCount, int capacity) {
        digits = new long[Integer.SIZE - Integer.numberOfLeadingZeros(capacity)][wordCount];
        setsByMaxCount = new long[capacity + 1][];
        isCached = new boolean[capacity + 1];
        borrows = new long[wordCount];
        freeSlotCount = capacity;
    }

    /** Returns the counts of an empty sub-palette. No set may be larger than {@code capacity}. */
    static MissingColorCounts ofEmptyPalette(ColorIdSet[] sets, int capacity) {
        MissingColorCounts counts = new MissingColorCounts(Math.ceilDiv(sets.length, Long.SIZE), capacity);
        for (int index = 0; index < sets.length; index++) {
            long size = sets[index].size();
            for (int bit = 0; bit < counts.digits.length; bit++) {
                counts.digits[bit][index / Long.SIZE] |= (size >> bit & 1) << index;
            }
        }
        return counts;
    }

    /**
     * Sets these counts to those of the sub-palette of {@code source} with {@code addedIds}, which must fit.
     *
     * @param setsByColorId the bitmask of the sets that contain each color id
     */
    void assignUnion(MissingColorCounts source, ColorIdSet addedIds, long[][] setsByColorId) {
        ColorIdSet newIds = addedIds.minus(source.palette);
        palette = source.palette.union(addedIds);
        freeSlotCount = source.freeSlotCount - newIds.size();
        Arrays.fill(isCached, false);
        for (int bit = 0; bit < digits.length; bit++) {
            System.arraycopy(source.digits[bit], 0, digits[bit], 0, borrows.length);
        }
        for (int colorId = newIds.findNextId(0); colorId >= 0; colorId = newIds.findNextId(colorId + 1)) {
            System.arraycopy(setsByColorId[colorId], 0, borrows, 0, borrows.length);
            for (long[] digit : digits) {
                subtractBorrows(digit, borrows);
            }
        }
    }

    private static void subtractBorrows(long[] digit, long[] borrows) {
        for (int word = 0; word < borrows.length; word++) {
            long difference = digit[word] ^ borrows[word];
            digit[word] = difference;
            borrows[word] &= difference;
        }
    }

    ColorIdSet getPalette() {
        return palette;
    }

    int countMissingColors(ColorIdSet set) {
        return palette.getUnionSize(set) - palette.size();
    }

    int getFreeSlotCount() {
        return freeSlotCount;
    }

    /**
     * Returns the sets that fit the sub-palette by adding at most {@code maxCount} colors, which must not be negative.
     * Bits past the last set are 1. Callers must not modify the result, which is valid until {@link #assignUnion}.
     */
    long[] findSetsMissingAtMost(int maxCount) {
        int limit = Math.min(maxCount, freeSlotCount);
        long[] sets = setsByMaxCount[limit];
        return sets != null && isCached[limit] ? sets : compareCounts(limit);
    }

    private long[] compareCounts(int limit) {
        long[] sets = Objects.requireNonNullElseGet(setsByMaxCount[limit], () -> new long[borrows.length]);
        Arrays.fill(sets, -1L);
        for (int bit = 0; bit < digits.length; bit++) {
            long[] digit = digits[bit];
            long limitBits = -(limit >> bit & 1);
            for (int word = 0; word < sets.length; word++) {
                sets[word] = (sets[word] & ~digit[word]) | (limitBits & (sets[word] | ~digit[word]));
            }
        }
        setsByMaxCount[limit] = sets;
        isCached[limit] = true;
        return sets;
    }
}
