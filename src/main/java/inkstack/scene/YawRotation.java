package inkstack.scene;

/**
 * A yaw rotation between view axes and the axes of a ground image, exact at multiples of 90°. At yaw 0, right is the
 * image's +x and forward is its -y. Mutable, so that a frame allocates nothing.
 */
public final class YawRotation {
    private double cos = 1;
    private double sin;

    /** Returns a new rotation for a yaw in degrees. */
    public static YawRotation of(double degrees) {
        return new YawRotation().setYaw(degrees);
    }

    public YawRotation setYaw(double degrees) {
        cos = Degrees.cos(degrees);
        sin = Degrees.sin(degrees);
        return this;
    }

    public double getCos() {
        return cos;
    }

    public double getSin() {
        return sin;
    }

    /** Returns the ground x of a view-space offset. */
    public double toGroundX(double right, double forward) {
        return right * cos - forward * sin;
    }

    /** Returns the ground y of a view-space offset. */
    public double toGroundY(double right, double forward) {
        return -right * sin - forward * cos;
    }

    /** Returns the rightward view component of a ground offset. */
    public double toViewRight(double x, double y) {
        return x * cos - y * sin;
    }

    /** Returns the forward view component of a ground offset. */
    public double toViewForward(double x, double y) {
        return -x * sin - y * cos;
    }
}
