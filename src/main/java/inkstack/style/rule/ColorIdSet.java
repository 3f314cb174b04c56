package inkstack.style.rule;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of color ids from 0 to 255, stored in four words so that searches can compute millions of unions.
 */
public record ColorIdSet(long word0, long word1, long word2, long word3) {
    public static final ColorIdSet EMPTY = new ColorIdSet(0, 0, 0, 0);
    public static final ColorIdSet ALL = new ColorIdSet(-1, -1, -1, -1);

    /** Creates a set. Negative ids, which mean no color, are ignored. */
    public static ColorIdSet of(int... colorIds) {
        long[] words = new long[4];
        for (int colorId : colorIds) {
            if (colorId >= 0) {
                words[colorId >> 6] |= 1L << colorId;
            }
        }
        return new ColorIdSet(words[0], words[1], words[2], words[3]);
    }

    public int size() {
        return getUnionSize(EMPTY);
    }

    public boolean isEmpty() {
        return (word0 | word1 | word2 | word3) == 0;
    }

    public boolean contains(int colorId) {
        return colorId >= 0 && (getWord(colorId >> 6) >>> colorId & 1) != 0;
    }

    public boolean containsAll(ColorIdSet other) {
        return ((other.word0 & ~word0) | (other.word1 & ~word1) | (other.word2 & ~word2) | (other.word3 & ~word3)) == 0;
    }

    public ColorIdSet union(ColorIdSet other) {
        return new ColorIdSet(word0 | other.word0, word1 | other.word1, word2 | other.word2, word3 | other.word3);
    }

    public int getUnionSize(ColorIdSet other) {
        return Long.bitCount(word0 | other.word0)
                + Long.bitCount(word1 | other.word1)
                + Long.bitCount(word2 | other.word2)
                + Long.bitCount(word3 | other.word3);
    }

    public ColorIdSet minus(ColorIdSet other) {
        return new ColorIdSet(word0 & ~other.word0, word1 & ~other.word1, word2 & ~other.word2, word3 & ~other.word3);
    }

    public ColorIdSet without(int colorId) {
        return contains(colorId) ? minus(of(colorId)) : this;
    }

    /** Returns the lowest id that is at least {@code fromId}; -1 if there is none. */
    public int findNextId(int fromId) {
        if ((word1 | word2 | word3) == 0) {
            long bits = fromId < Long.SIZE ? word0 & -1L << fromId : 0;
            return bits == 0 ? -1 : Long.numberOfTrailingZeros(bits);
        }
        for (int wordIndex = fromId >> 6; wordIndex < 4; wordIndex++) {
            long bits = wordIndex == fromId >> 6 ? getWord(wordIndex) & -1L << fromId : getWord(wordIndex);
            if (bits != 0) {
                return wordIndex * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }

    /** Returns the ids in ascending order. */
    public int[] toArray() {
        int[] colorIds = new int[size()];
        int count = 0;
        for (int wordIndex = 0; wordIndex < 4; wordIndex++) {
            for (long bits = getWord(wordIndex); bits != 0; bits &= bits - 1) {
                colorIds[count++] = wordIndex * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return colorIds;
    }

    public IntStream stream() {
        return Arrays.stream(toArray());
    }

    // The default record hash collides for many small sets.
    @Override
    public int hashCode() {
        long multiplier = 0x9e3779b97f4a7c15L;
        return Long.hashCode((((word0 * multiplier + word1) * multiplier + word2) * multiplier + word3) * multiplier);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ColorIdSet that
                && word0 == that.word0
                && word1 == that.word1
                && word2 == that.word2
                && word3 == that.word3;
    }

    private long getWord(int wordIndex) {
        return switch (wordIndex) {
            case 0 -> word0;
            case 1 -> word1;
            case 2 -> word2;
            default -> word3;
        };
    }
}
