package inkstack.editor.scene;

import inkstack.editor.GestureFactory;
import inkstack.editor.SceneSnapshot;
import inkstack.editor.Transaction;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneNode;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The drags that move, rotate and reshape the selected nodes. Each is one undo step. */
final class TransformGestures {
    /** A shorter movement is part of a click. */
    static final int DRAG_THRESHOLD_PIXELS = 4;

    private static final double SNAP_DEGREES = 15;

    private final SceneView view;
    private final PointerState press;
    private final List<SceneNode> nodes;
    private final GroundHeightField ground;
    private boolean dragging;

    /** The selection of {@code view} must have a movable node. */
    TransformGestures(SceneView view, PointerState press) {
        this.view = view;
        this.press = press;
        nodes = NodeTransforms.listMovableNodes(view.getDocument().getSnapshot());
        ground = GroundHeightField.forSelection(view);
    }

    /** Moves the selection over the ground, so that the node at {@code anchor} snaps to the grid. */
    Gesture beginMove(Vector3 anchor) {
        return beginMove(anchor, pointer -> computePlaneOffset(anchor, pointer));
    }

    Gesture beginHandleDrag(GizmoHandle handle) {
        SceneNode node = nodes.getFirst();
        Vector3 anchor = node.get(NodeProperties.POSITION);
        return switch (handle.kind()) {
            case MOVE_X, MOVE_Y, MOVE_Z ->
                beginMove(anchor, pointer -> computeAxisOffset(anchor, GizmoHandle.getAxis(handle.kind()), pointer));
            case ROTATE -> beginRotation();
            case POINT ->
                beginNodeEdit(
                        "Move Point",
                        pointer -> NodeTransforms.movePoint(node, handle.pointIndex(), computePoint(handle, pointer)));
            case NEW_POINT ->
                beginNodeEdit(
                        "Add Point",
                        pointer ->
                                NodeTransforms.insertPoint(node, handle.pointIndex(), computePoint(handle, pointer)));
            case RADIUS ->
                beginNodeEdit("Light Radius", pointer -> {
                    double radius = node.get(NodeProperties.RADIUS)
                            - measureAlongAxis(handle.position(), new Vector3(1, 0, 0), pointer);
                    return node.with(NodeProperties.RADIUS, snapLength(radius, pointer));
                });
            case FOOTPRINT ->
                beginNodeEdit("Resize", pointer -> {
                    Vector3 size = node.get(NodeProperties.SIZE);
                    Vector3 corner = NodeTransforms.toLocal(
                            node, handle.position().add(measureOnPlane(handle.position(), pointer)));
                    return NodeTransforms.resizeBox(
                            node,
                            new Vector3(
                                    snapLength(corner.x() + size.x() / 2, pointer),
                                    size.y(),
                                    snapLength(corner.z() + size.z() / 2, pointer)));
                });
            case HEIGHT ->
                beginNodeEdit("Resize", pointer -> {
                    Vector3 size = node.get(NodeProperties.SIZE);
                    double rise = measureAlongAxis(handle.position(), new Vector3(0, 1, 0), pointer)
                            / node.get(NodeProperties.SCALE);
                    return NodeTransforms.resizeBox(
                            node, new Vector3(size.x(), snapLength(size.y() + rise, pointer), size.z()));
                });
        };
    }

    /** With Alt held at the press, moves copies. */
    private Gesture beginMove(Vector3 anchor, Function<PointerState, Vector3> offsetAt) {
        return beginDrag(press.alt() ? "Duplicate" : "Move", (snapshot, pointer) -> {
            Vector3 offset = offsetAt.apply(pointer);
            Vector3 to = anchor.add(offset);
            Vector3 base = new Vector3(to.x(), ground.getHeight(to.x(), to.z()), to.z());
            view.setGuides(List.of(new SceneGuide.Grid(base)));
            SceneSnapshot source = press.alt() ? SceneEdits.addNodes(snapshot, snapshot.getSelectedNodes()) : snapshot;
            return NodeTransforms.moveSelection(source, offset, ground);
        });
    }

    private Gesture beginRotation() {
        Vector3 center = NodeTransforms.computeCenter(nodes);
        Function<PointerState, Double> getHeading = pointer -> view.unprojectPosition(
                        pointer.x(), pointer.y(), center.y())
                .map(position -> Math.toDegrees(Math.atan2(position.x() - center.x(), position.z() - center.z())))
                .orElse(pointer.x());
        double startHeading = getHeading.apply(press);
        return beginDrag("Rotate", (snapshot, pointer) -> {
            double degrees = NodeTransforms.snapValue(
                    Math.IEEEremainder(getHeading.apply(pointer) - startHeading, 360),
                    view.isSnapping(pointer) ? SNAP_DEGREES : 1);
            view.setGuides(List.of(new SceneGuide.Label(center, (int) degrees + "°")));
            return NodeTransforms.rotateSelection(snapshot, degrees);
        });
    }

    private Gesture beginNodeEdit(String label, Function<PointerState, SceneNode> nodeAt) {
        return beginDrag(
                label,
                (snapshot, pointer) -> snapshot.withScene(
                        snapshot.scene().updateNode(nodes.getFirst().id(), _ -> nodeAt.apply(pointer))));
    }

    private Gesture beginDrag(String label, BiFunction<SceneSnapshot, PointerState, SceneSnapshot> edit) {
        Transaction<SceneSnapshot> transaction = view.getDocument().beginTransaction(label);
        return GestureFactory.createTransactional(transaction, press, pointer -> {
            dragging |= pointer.getPosition().distanceTo(press.getPosition()) >= DRAG_THRESHOLD_PIXELS;
            if (dragging) {
                transaction.update(edit.apply(transaction.getBaseSnapshot(), pointer));
            }
        });
    }

    private Vector3 computePoint(GizmoHandle handle, PointerState pointer) {
        Vector3 from = handle.position();
        if (pointer.shift()) {
            return from.add(computeAxisOffset(from, new Vector3(0, 1, 0), pointer));
        }
        Vector3 to = from.add(computePlaneOffset(from, pointer));
        to = to.add(0, ground.getHeight(to.x(), to.z()) - ground.getHeight(from.x(), from.z()), 0);
        view.setGuides(List.of(new SceneGuide.Grid(to)));
        return to;
    }

    /** Returns the horizontal offset that moves {@code anchor} with the pointer and onto the grid. */
    private Vector3 computePlaneOffset(Vector3 anchor, PointerState pointer) {
        Vector3 to = anchor.add(measureOnPlane(anchor, pointer));
        double step = view.getSnapStep(pointer);
        return new Vector3(
                NodeTransforms.snapValue(to.x(), step) - anchor.x(),
                0,
                NodeTransforms.snapValue(to.z(), step) - anchor.z());
    }

    private Vector3 computeAxisOffset(Vector3 anchor, Vector3 axis, PointerState pointer) {
        double start = anchor.x() * axis.x() + anchor.y() * axis.y() + anchor.z() * axis.z();
        return axis.scale(
                NodeTransforms.snapValue(start + measureAlongAxis(anchor, axis, pointer), view.getSnapStep(pointer))
                        - start);
    }

    /** Returns the pointer's movement at the height of {@code origin}; along x alone if the plane is seen edge-on. */
    private Vector3 measureOnPlane(Vector3 origin, PointerState pointer) {
        return view.projectPosition(origin)
                .flatMap(start -> view.unprojectPosition(
                        start.x() + pointer.x() - press.x(), start.y() + pointer.y() - press.y(), origin.y()))
                .map(position -> position.subtract(origin))
                .orElseGet(() -> new Vector3(measureAlongAxis(origin, new Vector3(1, 0, 0), pointer), 0, 0));
    }

    /** Returns the pointer's movement in units of {@code axis}. */
    private double measureAlongAxis(Vector3 origin, Vector3 axis, PointerState pointer) {
        SubpixelPoint direction = view.projectDirection(origin, axis);
        double squaredLength = direction.x() * direction.x() + direction.y() * direction.y();
        return squaredLength < 1e-6
                ? 0
                : ((pointer.x() - press.x()) * direction.x() + (pointer.y() - press.y()) * direction.y())
                        / squaredLength;
    }

    private double snapLength(double length, PointerState pointer) {
        double step = view.getSnapStep(pointer);
        return Math.max(step, NodeTransforms.snapValue(length, step));
    }
}
