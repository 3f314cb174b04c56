package inkstack.scene;

/**
 * Exponential smoothing of one coordinate toward a target. It is independent of frame rate and stops exactly on the
 * target. Not thread-safe.
 */
public final class Follow {
    private static final double LN_2 = StrictMath.log(2);

    private final double halfLifeSeconds;
    private final double snapDistance;
    private double value;
    private boolean resting = true;

    /**
     * Creates a follower at rest at 0.
     *
     * @param halfLifeSeconds the time in which the remaining distance halves
     * @param snapDistance the remaining distance at or below which the value snaps to the target
     */
    public Follow(double halfLifeSeconds, double snapDistance) {
        this.halfLifeSeconds = halfLifeSeconds;
        this.snapDistance = snapDistance;
    }

    /** Sets the value to {@code target} immediately. */
    public void jumpTo(double target) {
        value = target;
        resting = true;
    }

    /** Moves the value toward {@code target} for {@code elapsedSeconds}, and returns the new value. */
    public double advance(double target, double elapsedSeconds) {
        // StrictMath.pow allocates in each call.
        double remainingDistance = (value - target) * StrictMath.exp(-LN_2 * elapsedSeconds / halfLifeSeconds);
        resting = Math.abs(remainingDistance) <= snapDistance;
        value = resting ? target : target + remainingDistance;
        return value;
    }

    public double getValue() {
        return value;
    }

    /** Returns whether the value has reached the most recent target. */
    public boolean isResting() {
        return resting;
    }
}
