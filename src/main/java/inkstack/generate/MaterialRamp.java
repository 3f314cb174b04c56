package inkstack.generate;

import inkstack.color.Ramp;
import java.util.function.IntUnaryOperator;

/**
 * The five palette indices of one material, darkest first. Adjacent indices are equal if the palette has no suitable
 * shade.
 */
public record MaterialRamp(int deepShadow, int shadow, int base, int light, int highlight) {
    public static MaterialRamp ofSingleIndex(int index) {
        return new MaterialRamp(index, index, index, index, index);
    }

    /** Returns the entries of {@code ramp} centered on {@code basePosition}, clamped to its ends. */
    public static MaterialRamp fromRamp(Ramp ramp, int basePosition) {
        IntUnaryOperator indexAtOffset = offset -> ramp.indices()
                .get(Math.clamp(basePosition + offset, 0, ramp.indices().size() - 1));
        return new MaterialRamp(
                indexAtOffset.applyAsInt(-2),
                indexAtOffset.applyAsInt(-1),
                indexAtOffset.applyAsInt(0),
                indexAtOffset.applyAsInt(1),
                indexAtOffset.applyAsInt(2));
    }

    /**
     * Returns the index {@code shadeOffset} steps lighter than the base, or darker if negative. The offset is clamped
     * to [-2, 2].
     */
    public int getIndex(int shadeOffset) {
        return switch (Math.clamp(shadeOffset, -2, 2)) {
            case -2 -> deepShadow;
            case -1 -> shadow;
            case 0 -> base;
            case 1 -> light;
            default -> highlight;
        };
    }
}
