package inkstack.scene;

/**
 * A character controller on a {@link HeightSampler}. It climbs low steps, slides along walls, jumps and
 * falls. Not thread-safe.
 */
public final class Walker {
    /** The initial height of the highest step that a walker climbs without jumping, in world units. */
    public static final double STEP_HEIGHT = 0.3;

    private static final double GRAVITY = 36;
    private static final double JUMP_SPEED = 10;

    /** The initial height of a jump, in world units. */
    public static final double JUMP_HEIGHT = JUMP_SPEED * JUMP_SPEED / (2 * GRAVITY);
    /**
     * Movement is divided into substeps of at most this length, so that a long frame cannot tunnel through a thin wall.
     */
    private static final double MAX_SUBSTEP_DISTANCE = 0.05;

    private static final double MAX_SUBSTEP_SECONDS = 1.0 / 60;

    private double x;
    private double y;
    private double z;
    private double radius = 0.3;
    private double stepHeight = STEP_HEIGHT;
    private double jumpScale = 1;
    private double heading;
    private double verticalSpeed;
    private double floorHeight;

    /** Creates a grounded walker at world position (x, y, z) and facing +z. */
    public Walker(double x, double y, double z) {
        setPosition(x, y, z);
    }

    /** Moves the walker to world position (newX, newY, newZ) without collision, and grounds it there. */
    public Walker setPosition(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        floorHeight = newY;
        verticalSpeed = 0;
        return this;
    }

    /** Sets half the width of the square footprint, in world units; initially 0.3. */
    public Walker setRadius(double newRadius) {
        radius = newRadius;
        return this;
    }

    /** Sets the heights of the highest step and of a jump, in world units. A jump of any height takes the same time. */
    public Walker setClimbHeights(double newStepHeight, double jumpHeight) {
        stepHeight = newStepHeight;
        jumpScale = jumpHeight / JUMP_HEIGHT;
        return this;
    }

    /** Sets the heading in degrees: 0 is +z and 90 is +x. */
    public Walker face(double degrees) {
        heading = degrees;
        return this;
    }

    /** Starts a jump if the walker is on the ground. */
    public void jump() {
        if (isGrounded()) {
            verticalSpeed = JUMP_SPEED;
        }
    }

    /**
     * Moves along the heading and applies gravity for {@code seconds}.
     *
     * @param unitsPerSecond the speed; negative moves backward
     * @return false if an obstacle blocked any part of the movement
     */
    public boolean advance(HeightSampler ground, double unitsPerSecond, double seconds) {
        int substepCount = (int) Math.ceil(
                Math.max(Math.abs(unitsPerSecond) * seconds / MAX_SUBSTEP_DISTANCE, seconds / MAX_SUBSTEP_SECONDS));
        boolean unobstructed = true;
        for (int substep = 0; substep < substepCount; substep++) {
            double substepDistance = unitsPerSecond * seconds / substepCount;
            unobstructed &= tryMove(ground, substepDistance * Degrees.sin(heading), 0);
            unobstructed &= tryMove(ground, 0, substepDistance * Degrees.cos(heading));
            applyGravity(seconds / substepCount);
        }
        return unobstructed;
    }

    private boolean tryMove(HeightSampler ground, double dx, double dz) {
        double height = ground.getMaxHeight(x + dx, z + dz, radius);
        if (height <= y + stepHeight) {
            // Snap to the ground when descending steps, too.
            y = isGrounded() && height >= y - stepHeight ? height : Math.max(y, height);
            floorHeight = height;
        } else if (ground.getMaxHeight(x, z, radius) <= y + stepHeight
                || ground.getMaxHeight(x + dx, z + dz, 0) > Math.max(y + stepHeight, ground.getMaxHeight(x, z, 0))) {
            // Blocked, unless the body already overlaps an obstacle (after its radius or the terrain changed) and may
            // move out of it.
            return false;
        }
        x += dx;
        z += dz;
        return true;
    }

    private void applyGravity(double seconds) {
        y += jumpScale * (verticalSpeed - GRAVITY * seconds / 2) * seconds;
        verticalSpeed -= GRAVITY * seconds;
        if (y <= floorHeight) {
            y = floorHeight;
            verticalSpeed = 0;
        }
    }

    /** Returns whether the walker is on the ground and not starting a jump. */
    public boolean isGrounded() {
        return y == floorHeight && verticalSpeed == 0;
    }

    /** Returns the x coordinate, in world units. */
    public double x() {
        return x;
    }

    /** Returns the height of the walker's base, in world units. */
    public double y() {
        return y;
    }

    /** Returns the z coordinate, in world units. */
    public double z() {
        return z;
    }
    /** Returns the height of the ground below the walker, in world units. */
    public double getFloorHeight() {
        return floorHeight;
    }

    /** Returns the heading in degrees: 0 is +z and 90 is +x. */
    public double getHeading() {
        return heading;
    }
}
