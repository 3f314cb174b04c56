package inkstack.scenegraph.runtime;

/** The keys that the player holds. {@code right} and {@code forward} are from -1 to 1, relative to the camera. */
public record PlayerInput(double right, double forward, boolean jump) {
    public static final PlayerInput NONE = new PlayerInput(0, 0, false);

    public boolean isMoving() {
        return right != 0 || forward != 0;
    }
}
