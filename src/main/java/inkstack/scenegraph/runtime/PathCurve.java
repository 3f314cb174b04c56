package inkstack.scenegraph.runtime;

import inkstack.parameter.Vector3;
import inkstack.scene.Degrees;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;

/** A path node as a polyline in world coordinates, measured by arc length. Immutable. */
public final class PathCurve {
    private static final int SEGMENTS_PER_SPAN = 16;

    private final List<Vector3> points = new ArrayList<>();

    /** The arc length at each point, strictly ascending. */
    private final double[] distances;

    private final double[] headings;
    private final boolean closed;
    private final boolean reverses;
    private final boolean smooth;
    private final double width;

    /** {@code path} is a node of type {@link NodeType#PATH}. */
    public PathCurve(SceneNode path) {
        closed = path.get(NodeProperties.CLOSED);
        reverses = !closed && !path.get(NodeProperties.RESTARTS);
        smooth = path.get(NodeProperties.SMOOTH);
        width = path.get(NodeProperties.WIDTH);
        List<Vector3> controlPoints =
                path.get(NodeProperties.POINTS).isEmpty() ? List.of(Vector3.ZERO) : path.get(NodeProperties.POINTS);
        int spanCount = controlPoints.size() - (closed ? 0 : 1);
        if (smooth) {
            // An open spline has one more span at each end, in which it reaches the end point.
            int extension = closed ? 0 : SEGMENTS_PER_SPAN;
            for (int index = -extension; index <= spanCount * SEGMENTS_PER_SPAN + extension; index++) {
                addPoint(path, evaluateSpline(controlPoints, (double) index / SEGMENTS_PER_SPAN));
            }
        } else {
            for (int index = 0; index <= spanCount; index++) {
                addPoint(path, controlPoints.get(index % controlPoints.size()));
            }
        }
        distances = new double[points.size()];
        headings = new double[points.size()];
        for (int index = 1; index < points.size(); index++) {
            Vector3 start = points.get(index - 1);
            Vector3 end = points.get(index);
            distances[index] = distances[index - 1] + computeDistance(start, end);
            headings[index - 1] = Math.toDegrees(StrictMath.atan2(end.x() - start.x(), end.z() - start.z()));
        }
    }

    public List<Vector3> getPoints() {
        return Collections.unmodifiableList(points);
    }

    public double getLength() {
        return distances[distances.length - 1];
    }

    /** Returns the distance after which a follower repeats: an open path is traveled in both directions, unless it restarts. */
    public double getLapLength() {
        return reverses ? 2 * getLength() : getLength();
    }

    /** Writes x, y, z and the heading in degrees to {@code result}, for a distance from 0 to {@link #getLapLength}. */
    public void sample(double lapDistance, double[] result) {
        boolean isReturning = lapDistance > getLength();
        double distance = isReturning ? 2 * getLength() - lapDistance : lapDistance;
        int searchResult = Arrays.binarySearch(distances, distance);
        int index = Math.clamp(searchResult >= 0 ? searchResult : -searchResult - 2, 0, Math.max(0, points.size() - 2));
        int nextIndex = Math.min(index + 1, points.size() - 1);
        double fraction =
                nextIndex == index ? 0 : (distance - distances[index]) / (distances[nextIndex] - distances[index]);
        Vector3 start = points.get(index);
        Vector3 end = points.get(nextIndex);
        result[0] = start.x() + (end.x() - start.x()) * fraction;
        result[1] = start.y() + (end.y() - start.y()) * fraction;
        result[2] = start.z() + (end.z() - start.z()) * fraction;
        result[3] = interpolateHeading(index, fraction) + (isReturning ? 180 : 0);
    }

    /** Like {@link #sample} for any {@code distance}, where an open path restarts at its end instead of reversing. */
    public void sampleRepeating(double distance, double[] result) {
        double length = getLength();
        sample(length == 0 ? 0 : Math.clamp(distance - length * Math.floor(distance / length), 0, length), result);
    }

    /** Returns the value of {@link NodeProperties#WIDTH}. */
    public double getWidth() {
        return width;
    }

    /**
     * Writes three values for the point of the path that is nearest to (x, z): its distance along the path, the signed
     * distance of (x, z) to its right, and its y.
     */
    public void findNearestPoint(double x, double z, double[] result) {
        double minSquaredDistance = Double.POSITIVE_INFINITY;
        for (int index = 0; index < Math.max(1, points.size() - 1); index++) {
            int nextIndex = Math.min(index + 1, points.size() - 1);
            Vector3 start = points.get(index);
            Vector3 end = points.get(nextIndex);
            double dx = end.x() - start.x();
            double dz = end.z() - start.z();
            double fraction = Math.clamp(
                    ((x - start.x()) * dx + (z - start.z()) * dz) / Math.max(1e-12, dx * dx + dz * dz), 0, 1);
            double offsetX = x - start.x() - dx * fraction;
            double offsetZ = z - start.z() - dz * fraction;
            double squaredDistance = offsetX * offsetX + offsetZ * offsetZ;
            if (squaredDistance < minSquaredDistance) {
                minSquaredDistance = squaredDistance;
                result[0] = distances[index] + (distances[nextIndex] - distances[index]) * fraction;
                result[1] = Math.copySign(Math.sqrt(squaredDistance), offsetZ * dx - offsetX * dz);
                result[2] = start.y() + (end.y() - start.y()) * fraction;
            }
        }
    }

    /** On a spline the heading is continuous, so that a chasing camera does not rotate in steps. */
    private double interpolateHeading(int index, double fraction) {
        int segmentCount = points.size() - 1;
        int neighborIndex = index + (fraction < 0.5 ? -1 : 1);
        if (!smooth || segmentCount < 2 || (!closed && (neighborIndex < 0 || neighborIndex >= segmentCount))) {
            return headings[index];
        }
        double turn = Math.IEEEremainder(headings[Math.floorMod(neighborIndex, segmentCount)] - headings[index], 360);
        return headings[index] + turn * Math.abs(fraction - 0.5);
    }

    private void addPoint(SceneNode path, Vector3 local) {
        double scale = path.get(NodeProperties.SCALE);
        double sin = scale * Degrees.sin(path.get(NodeProperties.YAW));
        double cos = scale * Degrees.cos(path.get(NodeProperties.YAW));
        Vector3 point = path.get(NodeProperties.POSITION)
                .add(local.x() * cos + local.z() * sin, local.y() * scale, local.z() * cos - local.x() * sin);
        if (points.isEmpty() || computeDistance(points.getLast(), point) > 1e-6) {
            points.add(point);
        }
    }

    private Vector3 evaluateSpline(List<Vector3> controlPoints, double parameter) {
        int span = (int) Math.floor(parameter);
        double t = parameter - span;
        double[] weights = {(1 - t) * (1 - t) * (1 - t), 4 - 3 * t * t * (2 - t), 1 + 3 * t * (1 + t - t * t), t * t * t
        };
        Vector3 sum = Vector3.ZERO;
        for (int term = 0; term < weights.length; term++) {
            int index = span + term - 1;
            Vector3 point = controlPoints.get(
                    closed
                            ? Math.floorMod(index, controlPoints.size())
                            : Math.clamp(index, 0, controlPoints.size() - 1));
            sum = sum.add(point.x() * weights[term] / 6, point.y() * weights[term] / 6, point.z() * weights[term] / 6);
        }
        return sum;
    }

    private static double computeDistance(Vector3 start, Vector3 end) {
        return Vector3d.distance(start.x(), start.y(), start.z(), end.x(), end.y(), end.z());
    }
}
