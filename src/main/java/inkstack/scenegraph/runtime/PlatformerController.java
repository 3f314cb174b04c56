package inkstack.scenegraph.runtime;

import inkstack.parameter.Vector3;
import inkstack.scene.YawRotation;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.asset.MovementState;
import java.util.List;

/**
 * Runs and jumps a node in the four-sides view. Depth is ignored: the node lands on any ledge in its screen column, and
 * takes the depth of that ledge, so that it is still on it after the camera rotates.
 */
final class PlatformerController {
    private static final double JUMP_SPEED = 13;
    private static final double GRAVITY = 36;
    private static final double MAX_STEP_SECONDS = 1.0 / 120;
    /** A node that is this far below its initial position, with no ground lower than itself, returns there. */
    private static final double RESPAWN_DEPTH = 8;
    /** The distance between the depths at which a node's top is sampled. */
    private static final double DEPTH_STEP = 0.5;

    private static final int MAX_DEPTH_STEPS = 256;
    private static final double TOLERANCE = 1e-6;

    private final YawRotation viewRotation = new YawRotation();
    private final SceneWorld world;
    private final NodeInstance node;
    private double verticalSpeed;
    private boolean isStanding = true;
    private double ledgeHeight;
    private double ledgeDepth;

    PlatformerController(SceneWorld world, NodeInstance node) {
        this.world = world;
        this.node = node;
    }

    /** The node is paused while the camera rotates. */
    MovementState applyInput(PlayerInput input, double seconds) {
        CameraState camera = world.getCamera();
        double yaw = camera.getSteeringYaw();
        boolean isIdle = isStanding && input.right() == 0 && !input.jump();
        if (!isIdle && Math.abs(Math.IEEEremainder(camera.getYaw() - yaw, 360)) < 5) {
            viewRotation.setYaw(yaw);
            int stepCount = (int) Math.ceil(seconds / MAX_STEP_SECONDS);
            for (int step = 0; step < stepCount; step++) {
                advance(viewRotation, input, seconds / stepCount);
            }
        }
        if (input.right() != 0) {
            node.setHeading(yaw + 90 * Math.signum(input.right()));
        }
        return !isStanding ? MovementState.JUMP : input.right() != 0 ? MovementState.WALK : MovementState.IDLE;
    }

    private void advance(YawRotation view, PlayerInput input, double seconds) {
        verticalSpeed = (isStanding && input.jump() ? JUMP_SPEED : verticalSpeed) - GRAVITY * seconds;
        double right = view.toViewRight(node.getBaseX(), node.getBaseZ())
                + input.right() * node.get(NodeProperties.SPEED) * seconds;
        double depth = view.toViewForward(node.getBaseX(), node.getBaseZ());
        double y = node.getBaseY() + verticalSpeed * seconds;
        double minGroundHeight = Double.POSITIVE_INFINITY;
        ledgeHeight = Double.NEGATIVE_INFINITY;
        List<NodeInstance> nodes = world.getNodes();
        for (int index = 0; index < nodes.size(); index++) {
            NodeInstance ground = nodes.get(index);
            if (isTerrain(ground)) {
                minGroundHeight = Math.min(minGroundHeight, ground.getCollider().getBottom());
                findLedge(ground, view, right, depth, y);
            }
        }
        isStanding = ledgeHeight > Double.NEGATIVE_INFINITY;
        Vector3 start = node.get(NodeProperties.POSITION);
        if (isStanding) {
            node.moveTo(view.toGroundX(right, ledgeDepth), ledgeHeight, view.toGroundY(right, ledgeDepth));
        } else if (y < Math.min(start.y() - RESPAWN_DEPTH, minGroundHeight)) {
            node.moveTo(start.x(), start.y(), start.z());
            isStanding = true;
        } else {
            node.moveTo(view.toGroundX(right, depth), y, view.toGroundY(right, depth));
        }
        verticalSpeed = isStanding ? 0 : verticalSpeed;
    }

    /**
     * Records the uncovered top of {@code ground} that the node passes on its way down to {@code newY}, if that is
     * higher than the recorded ledge or, at the same height, nearer to the node's {@code depth}.
     */
    private void findLedge(NodeInstance ground, YawRotation view, double right, double depth, double newY) {
        double radius = ground.getCollider().getRadius();
        if (ground.getCollider().getTop() < newY
                || ground.getCollider().getBottom() > node.getBaseY() + TOLERANCE
                || Math.abs(view.toViewRight(ground.getX(), ground.getZ()) - right) > radius) {
            return;
        }
        double centerDepth = view.toViewForward(ground.getX(), ground.getZ());
        double startDepth = Math.clamp(depth, centerDepth - radius, centerDepth + radius);
        int stepCount = (int) Math.min(MAX_DEPTH_STEPS, 4 * radius / DEPTH_STEP + 2);
        // Alternates between farther and nearer, away from the start.
        for (int step = 0; step < stepCount; step++) {
            double sampleDepth = step == 0
                    ? startDepth
                    : (Math.floor(startDepth / DEPTH_STEP) + 0.5 + (step % 2 == 0 ? step / 2 : -(step / 2)))
                            * DEPTH_STEP;
            double x = view.toGroundX(right, sampleDepth);
            double z = view.toGroundY(right, sampleDepth);
            double height = ground.getCollider().getMaxHeight(x, z, 0);
            boolean isBetter = height > ledgeHeight
                    || (height == ledgeHeight && Math.abs(sampleDepth - depth) < Math.abs(ledgeDepth - depth));
            if (height >= newY && height <= node.getBaseY() + TOLERANCE && isBetter && !isCovered(x, height, z)) {
                ledgeHeight = height;
                ledgeDepth = sampleDepth;
            }
        }
    }

    private boolean isCovered(double x, double y, double z) {
        List<NodeInstance> nodes = world.getNodes();
        for (int index = 0; index < nodes.size(); index++) {
            NodeInstance other = nodes.get(index);
            if (isTerrain(other)
                    && other.getCollider().getBottom() <= y + TOLERANCE
                    && other.getCollider().getMaxHeight(x, z, 0) > y + TOLERANCE) {
                return true;
            }
        }
        return false;
    }

    private boolean isTerrain(NodeInstance other) {
        return other.isGround() && other.isSolid() && !other.equals(node);
    }
}
