package inkstack.scene;

/**
 * A camera above a flat floor. Floor lengths are in texels, and screen lengths in pixels. Mutable, so that a moving camera
 * allocates nothing.
 */
public final class Mode7Camera {
    private final YawRotation yaw = new YawRotation();
    private double x;
    private double y;
    private double height = 1;
    private double focalLength = 1;
    private double horizon;
    private double centerX;

    /** Puts the camera {@code newHeight} above the floor position (newX, newY). */
    public Mode7Camera setPose(double newX, double newY, double newHeight, double yawDegrees) {
        x = newX;
        y = newY;
        height = newHeight;
        yaw.setYaw(yawDegrees);
        return this;
    }

    /**
     * Sets the projection.
     *
     * @param newHorizon the screen y of the horizon, from the top
     * @param newCenterX the screen x of the view direction: half the screen width
     */
    public Mode7Camera setLens(double newFocalLength, double newHorizon, double newCenterX) {
        focalLength = newFocalLength;
        horizon = newHorizon;
        centerX = newCenterX;
        return this;
    }

    public double getX() {
        return x;
    }

    public double getY() {
        return y;
    }

    public double getHeight() {
        return height;
    }

    public double getFocalLength() {
        return focalLength;
    }

    public double getHorizon() {
        return horizon;
    }

    public double getCenterX() {
        return centerX;
    }

    public YawRotation getYaw() {
        return yaw;
    }

    /** Returns the distance of a floor point along the view direction; negative behind the camera. */
    public double computeViewDepth(double floorX, double floorY) {
        return yaw.toViewForward(floorX - x, floorY - y);
    }

    /** Returns the screen x of a floor point in front of the camera. */
    public double toScreenX(double floorX, double floorY) {
        return centerX + yaw.toViewRight(floorX - x, floorY - y) * focalLength / computeViewDepth(floorX, floorY);
    }

    /** Returns the screen y of the floor at a positive view depth. */
    public double toScreenY(double distance) {
        return horizon + height * focalLength / distance;
    }
}
