package inkstack.scenegraph.render.special;

import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.Mode7Camera;
import inkstack.scene.Road;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PathCurve;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An arcade racer's view along a path: the followed node's, or else the one named {@code road}. Every other node keeps
 * its distance along the path and to its side. Without a path, it is a level camera behind the target.
 */
final class RoadRenderer implements ViewRenderer {
    private static final double HORIZON_FRACTION = 0.47;
    /** Of the screen's height: the rows from the horizon to the target, unless the scene sets an eye height. */
    private static final double TARGET_ROWS_FRACTION = 0.42;
    /** Nodes are drawn from this fraction of the target's distance. */
    private static final double MIN_DISTANCE_FRACTION = 0.4;

    private static final double MAX_NODE_DISTANCE = 0.8 * Road.DRAW_DISTANCE;

    private final Mode7Camera eye = new Mode7Camera();
    private final RoadGround ground = new RoadGround();
    private final double[] position = new double[3];
    private @Nullable SceneWorld trackWorld;
    private int trackVersion;
    private @Nullable NodeInstance pathNode;
    private @Nullable RoadTrack track;

    // In texels.
    private double trackPosition;
    private double lateralOffset;
    private double eyeHeight;
    private double targetDistance;

    @Override
    public void aimCamera(SceneWorld world, Camera camera) {
        CameraState state = world.getCamera();
        double zoom = state.get(CameraProperties.ZOOM);
        updateTrack(world, zoom);
        eyeHeight = state.has(CameraProperties.EYE_HEIGHT)
                ? state.get(CameraProperties.EYE_HEIGHT)
                : Math.rint(TARGET_ROWS_FRACTION * camera.getHeight()) / zoom;
        targetDistance = camera.getFocalLength() / zoom;
        double yaw = state.getYaw();
        if (track != null) {
            NodeInstance node = state.getFollowedNode();
            if (node != null && node.getPath() != null) {
                position[0] = node.getPathDistance();
                position[1] = node.getPathOffset();
            } else {
                track.path.findNearestPoint(state.getX(), state.getZ(), position);
            }
            trackPosition = position[0] * track.texelsPerPathUnit;
            lateralOffset = position[1] * world.getTexelsPerUnit();
            yaw = track.computeCameraYaw(trackPosition);
        }
        double unitScale = ViewCameras.getUnitScale(world);
        ViewCameras.setLevelLens(camera, HORIZON_FRACTION, zoom);
        camera.orbit(yaw, 0)
                .lookAt(
                        state.getX() * unitScale,
                        state.getY() * unitScale + eyeHeight / Camera.PIXELS_PER_UNIT,
                        state.getZ() * unitScale);
    }

    @Override
    public void drawNodes(SceneWorld world, Camera camera, ViewTarget target) {
        if (track == null || pathNode == null) {
            return;
        }
        // Road has one pixel per texel at the target, so a zoom shortens its focal length and scales its heights.
        eye.setPose(lateralOffset, trackPosition, eyeHeight * track.zoom, 0)
                .setLens(targetDistance, camera.getCenterRow(), camera.getCenterColumn());
        track.road.setCamera(eye, target.getFramebuffer().getHeight());
        List<NodeInstance> nodes = world.getNodes();
        for (int index = 0; index < nodes.size(); index++) {
            if (isGround(nodes.get(index))) {
                ground.drawNode(world, camera, target, track, eye, nodes.get(index));
            }
        }
        if (pathNode.getDrawType() == NodeType.PATH && pathNode.getMaterial().hasSprite()) {
            ground.drawNode(world, camera, target, track, eye, pathNode);
        }
        double yaw = camera.getYaw();
        NodeInstance followedNode = world.getCamera().getFollowedNode();
        for (int index = 0; index < nodes.size(); index++) {
            NodeInstance node = nodes.get(index);
            if (ViewCameras.hasGeometry(node) && !isGround(node) && !node.equals(followedNode)) {
                drawRoadsideNode(world, camera, target, track, eye, node);
            }
        }
        if (followedNode != null && ViewCameras.hasGeometry(followedNode) && !isGround(followedNode)) {
            double row = Math.rint(camera.getHeight() * HORIZON_FRACTION) + eye.getHeight();
            ViewCameras.aimAtOverlay(world, camera, followedNode, yaw, row);
            target.drawNode(followedNode);
        }
        aimCamera(world, camera);
    }

    @Override
    public boolean handlesNode(SceneWorld world, NodeInstance node) {
        return track != null;
    }

    @Override
    public void applyShading(SceneWorld world, Camera camera, ViewTarget target) {
        NodeInstance node = world.getCamera().getFollowedNode();
        if (node != null && SimpleShading.hasDropShadow(node)) {
            double radius = 1.4 * SimpleShading.computeShadowRadius(world, node) * camera.getZoom();
            double row = camera.getCenterRow() + eyeHeight * camera.getZoom();
            SimpleShading.drawDropShadow(target, camera.getCenterColumn(), row, radius, radius / 2);
        }
    }

    @Override
    public Map<String, Object> describeCamera(SceneWorld world, Camera camera) {
        return ViewCameras.describeLevelCamera(camera, lateralOffset, trackPosition, eyeHeight);
    }

    private void updateTrack(SceneWorld world, double zoom) {
        if (world.equals(trackWorld)
                && trackVersion == world.getStaticVersion()
                && (track == null || track.zoom == zoom)) {
            return;
        }
        trackWorld = world;
        trackVersion = world.getStaticVersion();
        NodeInstance followedNode = world.getCamera().getFollowedNode();
        String name =
                followedNode == null || followedNode.getPath() == null ? "road" : followedNode.get(NodeProperties.PATH);
        pathNode = world.getNodes().stream()
                .filter(node ->
                        node.getNode().type() == NodeType.PATH && node.getName().equals(name))
                .findFirst()
                .orElse(null);
        PathCurve path = pathNode == null ? null : new PathCurve(pathNode.getNode());
        if (path == null || path.getLength() == 0) {
            track = null;
        } else if (track == null || !track.hasShape(path, world.getTexelsPerUnit(), zoom)) {
            track = new RoadTrack(path, world.getTexelsPerUnit(), zoom);
        }
    }

    private static boolean isGround(NodeInstance node) {
        return (node.getDrawType() == NodeType.FLOOR || node.getDrawType() == NodeType.TILEMAP) && node.isDrawn();
    }

    /** Moves the camera to where it sees the node as the road's projection does. */
    private void drawRoadsideNode(
            SceneWorld world,
            Camera camera,
            ViewTarget target,
            RoadTrack roadTrack,
            Mode7Camera eye,
            NodeInstance node) {
        double[] nodePosition = roadTrack.findPosition(node);
        double nodeTrackPosition = nodePosition[0] * roadTrack.texelsPerPathUnit;
        double minDistance = MIN_DISTANCE_FRACTION * targetDistance;
        double distance = nodeTrackPosition - trackPosition + targetDistance;
        distance -= roadTrack.road.getLength() * Math.floor((distance - minDistance) / roadTrack.road.getLength());
        if (distance > targetDistance + MAX_NODE_DISTANCE) {
            return;
        }
        double right = roadTrack.road.getCenterOffset(distance) + nodePosition[1] * world.getTexelsPerUnit();
        Bounds bounds = node.getBounds();
        double radius = (bounds.maxX() - bounds.minX() + bounds.maxZ() - bounds.minZ())
                * node.getScale()
                * world.getTexelsPerUnit();
        if (Math.abs(right) - radius > (distance + radius) * camera.getCenterColumn() / camera.getFocalLength()) {
            return;
        }
        double heightAboveRoad =
                (roadTrack.road.projectRow(distance) - eye.getHorizon()) * distance / camera.getFocalLength();
        double yaw = roadTrack.computeCameraYaw(nodeTrackPosition);
        double unitScale = ViewCameras.getUnitScale(world);
        double distanceFromFocus = distance - targetDistance;
        double offsetX = right * Degrees.cos(yaw) - distanceFromFocus * Degrees.sin(yaw);
        double offsetZ = -right * Degrees.sin(yaw) - distanceFromFocus * Degrees.cos(yaw);
        camera.orbit(yaw, 0)
                .lookAt(
                        node.getX() * unitScale - offsetX / Camera.PIXELS_PER_UNIT,
                        nodePosition[2] * unitScale + heightAboveRoad / Camera.PIXELS_PER_UNIT,
                        node.getZ() * unitScale - offsetZ / Camera.PIXELS_PER_UNIT);
        target.drawNode(node);
    }
}
