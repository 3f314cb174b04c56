package inkstack.editor.scene;

import inkstack.editor.SceneSnapshot;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Moves, rotates and reshapes nodes. Results are rounded to {@link #PRECISION}, so that files hold short numbers. */
public final class NodeTransforms {
    /** The number of representable steps in a unit. */
    private static final double PRECISION = 10_000;

    private NodeTransforms() {}

    /** Returns the multiple of {@code step} that is nearest to {@code value}. */
    public static double snapValue(double value, double step) {
        return roundValue(Math.rint(value / step) * step);
    }

    /** Returns the mean position of {@code nodes}, which must not be empty. */
    public static Vector3 computeCenter(List<SceneNode> nodes) {
        Vector3 sum =
                nodes.stream().map(node -> node.get(NodeProperties.POSITION)).reduce(Vector3.ZERO, Vector3::add);
        return sum.scale(1.0 / nodes.size());
    }

    /** Converts a position in the node's own coordinates, ignoring its pitch and roll. */
    public static Vector3 toWorld(SceneNode node, Vector3 position) {
        return roundVector(node.get(NodeProperties.POSITION)
                .add(rotateVector(position.scale(node.get(NodeProperties.SCALE)), node.get(NodeProperties.YAW))));
    }

    /** Inverts {@link #toWorld}. */
    public static Vector3 toLocal(SceneNode node, Vector3 position) {
        return roundVector(
                rotateVector(position.subtract(node.get(NodeProperties.POSITION)), -node.get(NodeProperties.YAW))
                        .scale(1 / node.get(NodeProperties.SCALE)));
    }

    /** Rotates {@code vector} about the y axis: 90 {@code degrees} turn +z to +x. */
    public static Vector3 rotateVector(Vector3 vector, double degrees) {
        double sine = Math.sin(Math.toRadians(degrees));
        double cosine = Math.cos(Math.toRadians(degrees));
        return new Vector3(
                vector.x() * cosine + vector.z() * sine, vector.y(), vector.z() * cosine - vector.x() * sine);
    }

    /** Returns false for a backdrop, whose position is not in the world. */
    public static boolean isMovable(SceneNode node) {
        return node.type() != NodeType.BACKDROP;
    }

    /** Returns the selected nodes that are {@linkplain #isMovable movable}. */
    public static List<SceneNode> listMovableNodes(SceneSnapshot snapshot) {
        return snapshot.getSelectedNodes().stream()
                .filter(NodeTransforms::isMovable)
                .toList();
    }

    /** Adds {@code offset} to each selected node, which retains its height above {@code ground}. */
    public static SceneSnapshot moveSelection(SceneSnapshot snapshot, Vector3 offset, GroundHeightField ground) {
        return snapshot.mapSelectedNodes(node -> {
            if (!isMovable(node) || offset.equals(Vector3.ZERO)) {
                return node;
            }
            Vector3 from = node.get(NodeProperties.POSITION);
            Vector3 to = from.add(offset);
            double rise = ground.getHeight(to.x(), to.z()) - ground.getHeight(from.x(), from.z());
            return node.with(NodeProperties.POSITION, roundVector(to.add(0, rise, 0)));
        });
    }

    /** Rotates the selected nodes about their {@linkplain #computeCenter center}, counterclockwise from above. */
    public static SceneSnapshot rotateSelection(SceneSnapshot snapshot, double degrees) {
        List<SceneNode> nodes = listMovableNodes(snapshot);
        if (nodes.isEmpty() || degrees == 0) {
            return snapshot;
        }
        Vector3 center = computeCenter(nodes);
        return snapshot.mapSelectedNodes(node -> {
            if (!isMovable(node)) {
                return node;
            }
            Vector3 offset = rotateVector(node.get(NodeProperties.POSITION).subtract(center), degrees);
            SceneNode moved = node.with(NodeProperties.POSITION, roundVector(center.add(offset)));
            double yaw = roundValue(Math.IEEEremainder(node.get(NodeProperties.YAW) + degrees, 360));
            return node.type().getSchema().contains(NodeProperties.YAW) ? moved.with(NodeProperties.YAW, yaw) : moved;
        });
    }

    /** Replaces the point at {@code index} of a line or path by the world {@code position}. */
    public static SceneNode movePoint(SceneNode node, int index, Vector3 position) {
        return editPoints(node, points -> points.set(index, toLocal(node, position)));
    }

    /** Inserts the world {@code position} before the point at {@code index}. */
    public static SceneNode insertPoint(SceneNode node, int index, Vector3 position) {
        return editPoints(node, points -> points.add(index, toLocal(node, position)));
    }

    /** Removes the point at {@code index}, unless fewer than two would remain. */
    public static SceneNode removePoint(SceneNode node, int index) {
        return node.get(NodeProperties.POINTS).size() <= 2 ? node : editPoints(node, points -> points.remove(index));
    }

    /** Sets the size of a box. Its bottom corner at -x and -z stays where it is. */
    public static SceneNode resizeBox(SceneNode node, Vector3 size) {
        Vector3 growth = size.subtract(node.get(NodeProperties.SIZE));
        return node.with(NodeProperties.POSITION, toWorld(node, new Vector3(growth.x() / 2, 0, growth.z() / 2)))
                .with(NodeProperties.SIZE, size);
    }

    public static Vector3 roundVector(Vector3 vector) {
        return new Vector3(roundValue(vector.x()), roundValue(vector.y()), roundValue(vector.z()));
    }

    private static double roundValue(double value) {
        return Math.rint(value * PRECISION) / PRECISION + 0.0;
    }

    private static SceneNode editPoints(SceneNode node, Consumer<List<Vector3>> edit) {
        List<Vector3> points = new ArrayList<>(node.get(NodeProperties.POINTS));
        edit.accept(points);
        return node.with(NodeProperties.POINTS, List.copyOf(points));
    }
}
