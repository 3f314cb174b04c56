package inkstack.scenegraph.render.special;

import inkstack.scene.Road;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PathCurve;
import java.util.Map;
import java.util.WeakHashMap;

/** A path as a {@link Road}, with the positions of nodes relative to it. Lengths are texels. */
final class RoadTrack {
    final PathCurve path;
    final Road road;
    /** The road's heights are multiplied by it. */
    final double zoom;
    /** Close to the scene's world scale, but such that a lap is a whole number of segments. */
    final double texelsPerPathUnit;

    private final Map<NodeInstance, NodePosition> nodePositions = new WeakHashMap<>();
    private final int texelsPerUnit;
    private final double startHeading;

    RoadTrack(PathCurve path, int texelsPerUnit, double zoom) {
        this.path = path;
        this.zoom = zoom;
        this.texelsPerUnit = texelsPerUnit;
        double[] sample = new double[4];
        int segmentCount = Math.clamp(Math.round(path.getLength() * texelsPerUnit / Road.SEGMENT_LENGTH), 1, 1 << 20);
        double segmentLength = path.getLength() / segmentCount;
        texelsPerPathUnit = Road.SEGMENT_LENGTH / segmentLength;
        double[] bearings = new double[segmentCount];
        double[] heights = new double[segmentCount];
        path.sample(0, sample);
        startHeading = sample[3];
        double bearing = 0;
        for (int segment = 0; segment <= segmentCount; segment++) {
            double previousHeading = sample[3];
            path.sample(Math.min(segment * segmentLength, path.getLength()), sample);
            bearing -= Math.toRadians(Math.IEEEremainder(sample[3] - previousHeading, 360));
            if (segment < segmentCount) {
                bearings[segment] = bearing;
                heights[segment] = sample[1] * texelsPerUnit * zoom;
            }
        }
        road = new Road(bearings, heights, bearing);
    }

    /** Returns the yaw of a camera that looks along the road at {@code trackPosition}. */
    double computeCameraYaw(double trackPosition) {
        return startHeading + 180 - Math.toDegrees(road.getBearing(trackPosition));
    }

    /** Returns whether the constructor would give the same road for these arguments. */
    boolean hasShape(PathCurve otherPath, int otherTexelsPerUnit, double otherZoom) {
        return zoom == otherZoom
                && texelsPerUnit == otherTexelsPerUnit
                && path.getWidth() == otherPath.getWidth()
                && path.getPoints().equals(otherPath.getPoints());
    }

    /** Returns the values of {@link PathCurve#findNearestPoint} for a node. They are cached until it moves. */
    double[] findPosition(NodeInstance node) {
        NodePosition position = nodePositions.computeIfAbsent(node, _ -> new NodePosition());
        if (position.x != node.getX() || position.z != node.getZ()) {
            position.x = node.getX();
            position.z = node.getZ();
            path.findNearestPoint(position.x, position.z, position.pathValues);
        }
        return position.pathValues;
    }

    private static final class NodePosition {
        final double[] pathValues = new double[3];
        double x = Double.NaN;
        double z;
    }
}
