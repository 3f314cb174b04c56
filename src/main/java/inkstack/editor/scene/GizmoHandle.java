package inkstack.editor.scene;

import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A draggable control of the selected nodes.
 *
 * @param position in the world
 * @param pointIndex the index in {@link NodeProperties#POINTS} that the handle moves or inserts at; otherwise -1
 */
public record GizmoHandle(Kind kind, Vector3 position, int pointIndex) {
    public enum Kind {
        POINT("Drag to move the point, with Shift vertically; double-click to remove it"),
        NEW_POINT("Drag to add a point"),
        RADIUS("Radius"),
        FOOTPRINT("Width and depth"),
        HEIGHT("Height"),
        MOVE_X("Move along x"),
        MOVE_Y("Move up or down"),
        MOVE_Z("Move along z"),
        ROTATE("Rotate");

        private final String description;

        Kind(String description) {
            this.description = description;
        }

        public String getDescription() {
            return description;
        }
    }

    private static final int ARROW_PIXELS = 60;
    private static final int HIT_RADIUS_PIXELS = 9;

    /** An arrow that appears shorter points at the camera, and is omitted. */
    private static final int MIN_ARROW_PIXELS = 14;

    private static final double RING_TO_ARROW_RATIO = 0.7;

    private GizmoHandle(Kind kind, Vector3 position) {
        this(kind, position, -1);
    }

    /** Returns the handles of the selection of {@code view}. Arrows have a constant length on the screen. */
    public static List<GizmoHandle> listHandles(SceneView view) {
        List<SceneNode> nodes =
                NodeTransforms.listMovableNodes(view.getDocument().getSnapshot());
        List<GizmoHandle> handles = new ArrayList<>();
        if (nodes.isEmpty()) {
            return handles;
        }
        if (nodes.size() == 1) {
            addShapeHandles(nodes.getFirst(), handles);
        }
        Vector3 center = NodeTransforms.computeCenter(nodes);
        double pixelsPerUnit = view.getPixelsPerUnit(center);
        if (pixelsPerUnit == 0) {
            return handles;
        }
        double length = ARROW_PIXELS / pixelsPerUnit;
        for (Kind kind : List.of(Kind.MOVE_X, Kind.MOVE_Y, Kind.MOVE_Z)) {
            SubpixelPoint axis = view.projectDirection(center, getAxis(kind));
            if (Math.hypot(axis.x(), axis.y()) * length >= MIN_ARROW_PIXELS) {
                handles.add(new GizmoHandle(kind, center.add(getAxis(kind).scale(length))));
            }
        }
        if (nodes.size() > 1 || nodes.getFirst().type() != NodeType.LIGHT) {
            Vector3 radius = new Vector3(0, 0, length * RING_TO_ARROW_RATIO);
            handles.add(new GizmoHandle(
                    Kind.ROTATE,
                    center.add(
                            NodeTransforms.rotateVector(radius, nodes.getFirst().get(NodeProperties.YAW) - 45))));
        }
        return handles;
    }

    /** Returns the handle that is nearest to {@code pointer}, if one is within reach. */
    public static Optional<GizmoHandle> findHandle(SceneView view, PointerState pointer) {
        Function<GizmoHandle, Double> getDistance = handle -> view.projectPosition(handle.position)
                .map(pointer.getPosition()::distanceTo)
                .orElse(Double.POSITIVE_INFINITY);
        return listHandles(view).stream()
                .filter(handle -> getDistance.apply(handle) <= HIT_RADIUS_PIXELS)
                .min(Comparator.comparing(getDistance));
    }

    /** Returns the unit vector of an arrow; the y axis for other kinds. */
    static Vector3 getAxis(Kind kind) {
        return kind == Kind.MOVE_X
                ? new Vector3(1, 0, 0)
                : kind == Kind.MOVE_Z ? new Vector3(0, 0, 1) : new Vector3(0, 1, 0);
    }

    private static void addShapeHandles(SceneNode node, List<GizmoHandle> handles) {
        switch (node.type()) {
            case LIGHT ->
                handles.add(new GizmoHandle(
                        Kind.RADIUS, node.get(NodeProperties.POSITION).add(-node.get(NodeProperties.RADIUS), 0, 0)));
            case BOX -> {
                Vector3 size = node.get(NodeProperties.SIZE);
                handles.add(new GizmoHandle(
                        Kind.FOOTPRINT, NodeTransforms.toWorld(node, new Vector3(size.x() / 2, 0, size.z() / 2))));
                handles.add(new GizmoHandle(
                        Kind.HEIGHT, NodeTransforms.toWorld(node, new Vector3(size.x() / 2, size.y(), size.z() / 2))));
            }
            case LINE, PATH -> addPointHandles(node, handles);
            case FLOOR, TILEMAP, BILLBOARD, STACK, MESH, BACKDROP -> {}
        }
    }

    private static void addPointHandles(SceneNode node, List<GizmoHandle> handles) {
        List<Vector3> points = node.get(NodeProperties.POINTS).stream()
                .map(point -> NodeTransforms.toWorld(node, point))
                .toList();
        for (int index = 0; index < points.size(); index++) {
            Vector3 point = points.get(index);
            handles.add(new GizmoHandle(Kind.POINT, point, index));
            boolean extendsEnd = index == points.size() - 1 && !node.get(NodeProperties.CLOSED);
            Vector3 newPoint = extendsEnd
                    ? point.add(
                            point.subtract(points.get(Math.max(0, index - 1))).scale(0.25))
                    : point.add(points.get((index + 1) % points.size())).scale(0.5);
            handles.add(new GizmoHandle(Kind.NEW_POINT, newPoint, index + 1));
        }
    }
}
