package inkstack.scene;

/**
 * A directional light, with intensities measured in ramp steps.
 *
 * @param heading the direction toward the sun in degrees: 0 is +z and 90 is +x
 * @param elevation degrees above the horizon, greater than 0 and at most 90
 * @param ambient the steps applied to a face in shadow, usually negative
 * @param strength the steps added to a face that points directly at the sun
 */
public record Sun(double heading, double elevation, int ambient, double strength) {
    /**
     * Validates the components.
     *
     * @throws IllegalArgumentException if {@code elevation} is outside its range
     */
    public Sun {
        if (!(elevation > 0 && elevation <= 90)) {
            throw new IllegalArgumentException(
                    "sun elevation is " + elevation + "; expected above 0 and at most 90 degrees");
        }
    }

    /** Returns the x, y and z of the unit vector toward the sun. */
    public double[] computeDirection() {
        double horizontalLength = Degrees.cos(elevation);
        return new double[] {
            horizontalLength * Degrees.sin(heading), Degrees.sin(elevation), horizontalLength * Degrees.cos(heading)
        };
    }
}
