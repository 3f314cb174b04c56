package inkstack.raster;

import java.util.Arrays;

/** Orders a list by integer keys, with a stable radix sort that allocates only to grow. Not thread-safe. */
public final class RadixSorter {
    private static final int DIGIT_BITS = 9;

    private final int[] offsets = new int[(1 << DIGIT_BITS) + 1];

    /** Each entry is a key above the index at which it was added. */
    private long[] entries = new long[1];

    private long[] sortBuffer = new long[1];
    private int size;
    private long usedBits;

    /** Removes all keys. */
    public void clear() {
        size = 0;
        usedBits = 0;
    }

    /** Adds the key of the list's next element. It is compared as an unsigned number. */
    public void addKey(int key) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
            sortBuffer = new long[2 * size];
        }
        entries[size] = (long) key << Integer.SIZE | size;
        usedBits |= entries[size++];
    }

    public int getSize() {
        return size;
    }

    /** Returns the list index of the element at {@code position} after the last {@link #sort}. */
    public int getIndex(int position) {
        return (int) entries[position];
    }

    /** Sorts by ascending key. */
    public void sort() {
        for (int shift = Integer.SIZE; size > 1 && shift < Long.SIZE && usedBits >>> shift != 0; shift += DIGIT_BITS) {
            Arrays.fill(offsets, 0);
            for (int index = 0; index < size; index++) {
                offsets[getDigit(entries[index], shift) + 1]++;
            }
            for (int digit = 1; digit < offsets.length; digit++) {
                offsets[digit] += offsets[digit - 1];
            }
            for (int index = 0; index < size; index++) {
                sortBuffer[offsets[getDigit(entries[index], shift)]++] = entries[index];
            }
            long[] sorted = sortBuffer;
            sortBuffer = entries;
            entries = sorted;
        }
    }

    private static int getDigit(long entry, int shift) {
        return (int) (entry >>> shift) & ((1 << DIGIT_BITS) - 1);
    }
}
