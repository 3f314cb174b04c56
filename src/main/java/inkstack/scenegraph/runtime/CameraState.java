package inkstack.scenegraph.runtime;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.scene.Degrees;
import inkstack.scene.Follow;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SceneClock;
import org.jspecify.annotations.Nullable;

/**
 * The current target and angles of a world's camera. They ease toward the requested values, except in an update of
 * zero seconds. Lengths are world units, and angles are degrees.
 */
public final class CameraState {
    private static final double TARGET_HALF_LIFE = 0.09;
    private static final double ANGLE_HALF_LIFE = 0.035;
    private static final double REST_UNITS = 0.002;
    private static final double REST_DEGREES = 0.02;

    private final Follow x = new Follow(TARGET_HALF_LIFE, REST_UNITS);
    private final Follow y = new Follow(TARGET_HALF_LIFE, REST_UNITS);
    private final Follow z = new Follow(TARGET_HALF_LIFE, REST_UNITS);
    private final Follow yaw = new Follow(ANGLE_HALF_LIFE, REST_DEGREES);
    private final Follow pitch = new Follow(ANGLE_HALF_LIFE, REST_DEGREES);
    private final MotionSampler motion = new MotionSampler();
    private ParameterValues values = ParameterValues.of(CameraProperties.SCHEMA);
    private @Nullable NodeInstance followedNode;

    /** Whether a caller has replaced the target or the followed node that the scene defines. */
    private boolean isTargetOverridden;

    private double targetX;
    private double targetY;
    private double targetZ;
    private double requestedYaw;
    /** The degrees by which input has rotated the camera, in the views that it steers. */
    private double inputYaw;

    private double previousForwardInput;
    private double requestedPitch = CameraProperties.PITCH.defaultValue();

    CameraState() {}

    /** Returns a value of {@link CameraProperties} as the scene defines it. */
    public <T> T get(Parameter<T> property) {
        return values.get(property);
    }

    public boolean has(Parameter<?> property) {
        return values.has(property);
    }

    public ViewType getView() {
        return values.get(CameraProperties.VIEW);
    }

    /** Returns the target. For a followed node it is the ground under its anchor, and the renderer centers the node's image above it. */
    public double getX() {
        return x.getValue() + motion.x;
    }

    public double getY() {
        return y.getValue() + motion.y;
    }

    public double getZ() {
        return z.getValue() + motion.z;
    }

    public double getYaw() {
        return yaw.getValue() + motion.yaw;
    }

    public double getPitch() {
        return Math.clamp(pitch.getValue() + motion.pitch, 0, 90);
    }

    /** Returns the yaw of the direction toward the viewer, which the dimetric view offsets by 45 degrees. */
    public double getViewYaw() {
        if (getView() == ViewType.HEX) {
            return values.get(CameraProperties.POINTY) ? 90 : 0;
        }
        return getYaw() + (getView() == ViewType.DIMETRIC ? 45 : 0);
    }

    public @Nullable NodeInstance getFollowedNode() {
        return followedNode;
    }

    /** Follows {@code node}, or looks at the target if it is null. */
    public void setFollowedNode(@Nullable NodeInstance node) {
        followedNode = node;
        isTargetOverridden = true;
    }

    /** Looks at a position, and stops following a node. */
    public void setTarget(double newX, double newY, double newZ) {
        setFollowedNode(null);
        targetX = newX;
        targetY = newY;
        targetZ = newZ;
    }

    /** Returns to the target or the followed node that the scene of {@code world} defines. */
    public void resetTarget(SceneWorld world) {
        Vector3 target = values.get(CameraProperties.TARGET);
        setTarget(target.x(), target.y(), target.z());
        followedNode = world.findNode(values.get(CameraProperties.FOLLOW)).orElse(null);
        isTargetOverridden = false;
    }

    public void setYaw(double degrees) {
        requestedYaw = degrees;
    }

    public void setPitch(double degrees) {
        requestedPitch = degrees;
    }

    /** Applies the values that differ from the previous ones, so that an unrelated edit does not undo a game's changes. */
    void synchronize(ParameterValues newValues, SceneWorld world) {
        ParameterValues previous = values;
        values = newValues;
        if (isChanged(previous, CameraProperties.YAW)) {
            requestedYaw = values.get(CameraProperties.YAW);
        }
        if (isChanged(previous, CameraProperties.PITCH)) {
            requestedPitch = values.get(CameraProperties.PITCH);
        }
        if (isChanged(previous, CameraProperties.TARGET) || isChanged(previous, CameraProperties.FOLLOW)) {
            resetTarget(world);
        }
        if (!isTargetOverridden) {
            followedNode = world.findNode(values.get(CameraProperties.FOLLOW)).orElse(null);
        }
    }

    /** Rotates the camera in the views whose keys do so, and moves a first-person camera that follows no node. */
    void applyInput(PlayerInput input, double seconds) {
        NodeInstance node = followedNode;
        if (isSteered()) {
            inputYaw -= input.right()
                    * seconds
                    * (node == null ? NodeProperties.TURN_SPEED.defaultValue() : node.get(NodeProperties.TURN_SPEED));
            double distance = node == null ? input.forward() * NodeProperties.SPEED.defaultValue() * seconds : 0;
            targetX -= distance * Degrees.sin(getSteeringYaw());
            targetZ -= distance * Degrees.cos(getSteeringYaw());
        } else if (getView() == ViewType.FOUR_SIDES) {
            double forward = Math.signum(input.forward());
            inputYaw += forward == previousForwardInput ? 0 : 90 * forward;
            previousForwardInput = forward;
        } else {
            inputYaw = 0;
        }
    }

    /** Returns the requested yaw plus the rotation by input, before easing. The four-sides view rounds it to 90 degrees. */
    double getSteeringYaw() {
        double degrees = requestedYaw + inputYaw;
        return getView() == ViewType.FOUR_SIDES ? 90.0 * Math.round(degrees / 90) : degrees;
    }

    private boolean isSteered() {
        return getView() == ViewType.RAYCAST || getView() == ViewType.TERRAIN;
    }

    void update(SceneClock clock, double seconds) {
        NodeInstance node = followedNode;
        // A node on a path is a function of time, and so must be the camera, for a loop to be seamless.
        boolean cuts = seconds == 0 || isSteered() || (node != null && node.isOnPath());
        boolean chases =
                node != null && values.get(CameraProperties.CHASE) && !isSteered() && getView() != ViewType.FOUR_SIDES;
        double newYaw = getSteeringYaw() + (node != null && chases ? node.getHeading() + 180 : 0);
        // Rotates in the shorter direction.
        yaw.jumpTo(yaw.getValue() - 360 * Math.rint((yaw.getValue() - newYaw) / 360));
        // A chasing camera has a fixed distance, which easing would stretch with the speed.
        advance(x, node == null ? targetX : node.getX(), seconds, cuts || chases);
        advance(y, node == null ? targetY : node.getFloorHeight(), seconds, cuts);
        advance(z, node == null ? targetZ : node.getZ(), seconds, cuts || chases);
        // A quarter turn takes twice the time, so that it can be followed.
        advance(yaw, newYaw, getView() == ViewType.FOUR_SIDES ? seconds / 2 : seconds, cuts);
        advance(pitch, requestedPitch, seconds, cuts);
        motion.sample(values.get(CameraProperties.MOTION), clock, 0);
    }

    boolean isResting() {
        return x.isResting() && y.isResting() && z.isResting() && yaw.isResting() && pitch.isResting();
    }

    private boolean isChanged(ParameterValues previous, Parameter<?> property) {
        return !previous.get(property).equals(values.get(property));
    }

    private static void advance(Follow value, double target, double seconds, boolean cuts) {
        if (cuts) {
            value.jumpTo(target);
        } else {
            value.advance(target, seconds);
        }
    }
}
