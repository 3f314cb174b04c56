package inkstack.scene;

/**
 * Trigonometry in degrees that is reproducible across machines, exact at multiples of 90°, and allocation-free.
 * {@link Math} does not guarantee reproducibility, and {@link StrictMath} allocates an array for each sine.
 */
public final class Degrees {
    /** Within ±45°, higher Taylor terms are below double precision. */
    private static final int HIGHEST_POWER = 18;

    private Degrees() {}

    /** Returns the sine of an angle in degrees. */
    public static double sin(double degrees) {
        return computeShiftedSine(degrees, 0);
    }

    /** Returns the cosine of an angle in degrees. */
    public static double cos(double degrees) {
        return computeShiftedSine(degrees, 1);
    }

    /** Returns the tangent of an angle in degrees; infinite at odd multiples of 90. */
    public static double tan(double degrees) {
        return sin(degrees) / cos(degrees);
    }

    private static double computeShiftedSine(double degrees, int quarterTurns) {
        long nearestQuadrant = Math.round(degrees / 90);
        double remainderRadians = Math.toRadians(degrees - 90.0 * nearestQuadrant);
        long quadrant = nearestQuadrant + quarterTurns;
        boolean useCosineSeries = (quadrant & 1) != 0;
        double sum = 1;
        for (int power = useCosineSeries ? HIGHEST_POWER : HIGHEST_POWER - 1;
                power > 1 && remainderRadians != 0;
                power -= 2) {
            sum = 1 - sum * remainderRadians * remainderRadians / (power * (power - 1));
        }
        double value = useCosineSeries ? sum : remainderRadians * sum;
        return (quadrant & 2) == 0 ? value : 0 - value;
    }
}
