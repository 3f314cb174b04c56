package inkstack.scene;

/** The ground on which a {@link Walker} moves. */
@FunctionalInterface
public interface HeightSampler {
    /**
     * Returns the maximum height in the square that extends {@code radius} world units from (x, z) along each axis, or
     * {@link HeightField#BLOCKED} if that cannot be entered.
     */
    double getMaxHeight(double x, double z, double radius);
}
