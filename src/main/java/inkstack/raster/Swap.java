package inkstack.raster;

import inkstack.color.Palette;
import java.util.function.IntUnaryOperator;

/** A palette swap applied at draw time: a table from texture indices to output indices. Immutable. */
public final class Swap {
    /** The identity swap. */
    public static final Swap NONE = of(index -> index);

    private final byte[] table = new byte[Palette.MAX_SIZE];

    private Swap() {}

    /** Creates a swap by evaluating {@code indexMapper} once for each index from 0 to 255. */
    public static Swap of(IntUnaryOperator indexMapper) {
        Swap swap = new Swap();
        for (int index = 0; index < Palette.MAX_SIZE; index++) {
            swap.table[index] = (byte) indexMapper.applyAsInt(index);
        }
        return swap;
    }

    /** Returns a swap that maps every index to {@code index}, for a silhouette or a flash. */
    public static Swap ofSolidColor(int index) {
        return of(_ -> index);
    }

    /** Returns the replacement, from 0 to 255, for the low 8 bits of {@code index}. */
    public int apply(int index) {
        return table[index & 0xff] & 0xff;
    }
}
