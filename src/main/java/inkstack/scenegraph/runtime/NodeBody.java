package inkstack.scenegraph.runtime;

import inkstack.scene.Degrees;
import inkstack.scene.Follow;
import inkstack.scene.HeightField;
import inkstack.scene.HeightSampler;
import inkstack.scene.Walker;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.asset.MovementState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves one node through the solid nodes of its world, by player input or by a game's commands. */
final class NodeBody implements HeightSampler {
    private static final double MIN_RADIUS = 0.1;
    private static final double MAX_CHARACTER_RADIUS = 0.3;
    private static final double MAX_VEHICLE_RADIUS = 0.8;
    private static final double THROTTLE_HALF_LIFE = 0.25;
    private static final double STOP_SPEED = 0.05;
    private static final double REVERSE_SPEED_FRACTION = 0.5;

    /** The speed under input in the terrain view, as a multiple of the node's speed. */
    private static final double FLIGHT_SPEED_FACTOR = 2;

    private static final double FLIGHT_STEERING_DEGREES = 50;

    private final SceneWorld world;
    private final NodeInstance node;
    private final Walker walker = new Walker(0, 0, 0);
    private final Follow driveSpeed = new Follow(THROTTLE_HALF_LIFE, STOP_SPEED);

    /** The solid nodes within the range of the current move. */
    private final List<NodeInstance> candidates = new ArrayList<>();

    /** The height that supports the body where no node does: infinite, so impassable, once it has stood on one. */
    private double voidHeight;

    private double bodyHeight;
    private double stepHeight;
    private boolean needsInitialization = true;
    private boolean isWalking;
    private @Nullable NodeInstance blockingNode;
    private @Nullable RoadController roadController;
    private @Nullable PlatformerController platformerController;
    /** The state while the view's own controller moves the node instead of the walker; otherwise null. */
    private @Nullable MovementState controllerState;

    NodeBody(SceneWorld world, NodeInstance node) {
        this.world = world;
        this.node = node;
    }

    /** Makes the next move start from the node's position. */
    void reset() {
        needsInitialization = true;
        isWalking = false;
        driveSpeed.jumpTo(0);
        roadController = null;
        platformerController = null;
        controllerState = null;
    }

    /** Returns whether the body has moved since the last {@link #reset}, and so is subject to gravity. */
    boolean isActive() {
        return !needsInitialization || controllerState != null;
    }

    void applyInput(PlayerInput input, double seconds) {
        ViewType view = world.getCamera().getView();
        PathCurve path = node.getPath();
        if (view == ViewType.ROAD && path != null) {
            roadController = roadController == null ? new RoadController() : roadController;
            setControllerState(
                    roadController.applyInput(node, path, input, seconds) ? MovementState.WALK : MovementState.IDLE);
        } else if (view == ViewType.FOUR_SIDES) {
            platformerController =
                    platformerController == null ? new PlatformerController(world, node) : platformerController;
            setControllerState(platformerController.applyInput(input, seconds));
        } else if (view == ViewType.TERRAIN) {
            applyFlightInput(input, seconds);
        } else {
            applyGroundInput(input, seconds);
        }
    }

    private void setControllerState(MovementState state) {
        controllerState = state;
        needsInitialization = true;
    }

    /** Moves in the camera's direction, without collision. */
    private void applyFlightInput(PlayerInput input, double seconds) {
        double heading = world.getCamera().getSteeringYaw() + 180;
        double distance = FLIGHT_SPEED_FACTOR * input.forward() * node.get(NodeProperties.SPEED) * seconds;
        node.moveTo(
                node.getBaseX() + distance * Degrees.sin(heading),
                node.getBaseY(),
                node.getBaseZ() + distance * Degrees.cos(heading));
        node.setHeading(heading - FLIGHT_STEERING_DEGREES * input.right());
        setControllerState(MovementState.IDLE);
    }

    private void applyGroundInput(PlayerInput input, double seconds) {
        double maxSpeed = node.get(NodeProperties.SPEED);
        double speed;
        if (world.getCamera().getView() == ViewType.RAYCAST) {
            speed = input.forward() * maxSpeed;
            node.setHeading(world.getCamera().getSteeringYaw() + 180);
        } else if (node.get(NodeProperties.CONTROLLER) == NodeProperties.Controller.DRIVE) {
            speed = driveSpeed.advance(
                    input.forward() * maxSpeed * (input.forward() < 0 ? REVERSE_SPEED_FRACTION : 1), seconds);
            node.setHeading(node.getHeading()
                    - input.right() * (speed < 0 ? -1 : 1) * node.get(NodeProperties.TURN_SPEED) * seconds);
        } else {
            double forward = world.getCamera().getView() == ViewType.SIDE ? 0 : input.forward();
            speed = maxSpeed * Math.min(1, Math.sqrt(input.right() * input.right() + forward * forward));
            if (speed > 0) {
                node.setHeading(
                        world.getCamera().getViewYaw() + Math.toDegrees(StrictMath.atan2(input.right(), -forward)));
            }
        }
        move(speed, seconds, input.jump() || (world.getCamera().getView() == ViewType.SIDE && input.forward() > 0));
    }

    /** Moves along the node's heading, and falls. Returns false if something was in the way. */
    boolean move(double speed, double seconds, boolean jumps) {
        controllerState = null;
        Bounds collider = node.getShape().collider;
        double scale = node.getScale();
        double halfSide = scale * Math.min(collider.maxX() - collider.minX(), collider.maxZ() - collider.minZ()) / 2;
        double maxRadius = node.getDrawType() == NodeType.BILLBOARD ? MAX_CHARACTER_RADIUS : MAX_VEHICLE_RADIUS;
        double radius =
                node.getNode().has(NodeProperties.COLLIDER) ? halfSide : Math.clamp(halfSide, MIN_RADIUS, maxRadius);
        stepHeight = node.get(NodeProperties.STEP_HEIGHT);
        bodyHeight = Math.max(stepHeight, scale * collider.maxY());
        collectCandidates(2 * radius + Math.abs(speed) * seconds);
        if (needsInitialization) {
            initializeWalker();
        }
        if (jumps) {
            walker.jump();
        }
        blockingNode = null;
        boolean isUnobstructed = walker.setRadius(radius)
                .setClimbHeights(stepHeight, node.get(NodeProperties.JUMP_HEIGHT))
                .face(node.getHeading())
                .advance(this, speed, seconds);
        if (findSupportHeight(walker.x(), walker.z()) > Double.NEGATIVE_INFINITY) {
            voidHeight = HeightField.BLOCKED;
        }
        isWalking = speed != 0;
        node.moveTo(walker.x(), walker.y(), walker.z());
        return isUnobstructed;
    }

    @Override
    public double getMaxHeight(double x, double z, double radius) {
        double maxHeight = findSupportHeight(x, z) > Double.NEGATIVE_INFINITY ? Double.NEGATIVE_INFINITY : voidHeight;
        for (int index = 0; index < candidates.size(); index++) {
            double height = sampleHeight(candidates.get(index), x, z, radius);
            if (height > walker.y() + stepHeight) {
                blockingNode = candidates.get(index);
            }
            maxHeight = Math.max(maxHeight, height);
        }
        return maxHeight;
    }

    MovementState getState() {
        if (controllerState != null) {
            return controllerState;
        }
        return !needsInitialization && !walker.isGrounded()
                ? MovementState.JUMP
                : isWalking ? MovementState.WALK : MovementState.IDLE;
    }

    /** Returns the height of the ground under the body, which a jump does not change. */
    double getFloorHeight() {
        return needsInitialization ? node.getY() : walker.getFloorHeight();
    }

    @Nullable
    NodeInstance getBlockingNode() {
        return blockingNode;
    }

    /** Starts at the node's position, or on top of terrain that covers it. */
    private void initializeWalker() {
        double x = node.getBaseX();
        double y = node.getBaseY();
        double z = node.getBaseZ();
        walker.setPosition(x, y, z);
        for (int index = 0; index < candidates.size(); index++) {
            if (candidates.get(index).getDrawType() == NodeType.TILEMAP) {
                y = Math.max(y, sampleHeight(candidates.get(index), x, z, 0));
            }
        }
        walker.setPosition(x, y, z);
        voidHeight = findSupportHeight(x, z) > Double.NEGATIVE_INFINITY ? HeightField.BLOCKED : y;
        needsInitialization = false;
    }

    /** Returns the height of the ground at a point; negative infinity if there is none. */
    private double findSupportHeight(double x, double z) {
        double maxHeight = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < candidates.size(); index++) {
            NodeInstance candidate = candidates.get(index);
            if (candidate.isGround()) {
                maxHeight = Math.max(maxHeight, sampleHeight(candidate, x, z, 0));
            }
        }
        return maxHeight;
    }

    /** Ignores a node that the body passes under. A floor has no sides, so it only supports from above. */
    private double sampleHeight(NodeInstance other, double x, double z, double radius) {
        double clearance = other.getDrawType() == NodeType.FLOOR ? stepHeight : bodyHeight;
        return other.getCollider().getBottom() > walker.y() + clearance
                ? Double.NEGATIVE_INFINITY
                : other.getCollider().getMaxHeight(x, z, radius);
    }

    private void collectCandidates(double range) {
        world.findNear(node.getBaseX(), node.getBaseZ(), range, candidates);
        for (int index = candidates.size() - 1; index >= 0; index--) {
            if (!candidates.get(index).isSolid() || candidates.get(index).equals(node)) {
                candidates.remove(index);
            }
        }
    }
}
