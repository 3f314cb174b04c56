package inkstack.editor.scene;

import inkstack.editor.GestureFactory;
import inkstack.editor.SceneDocument;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Selects nodes by a click or a rectangle, and transforms them by dragging them or their {@link GizmoHandle}s. */
public final class NodeSelectTool implements SceneTool {
    /** The radius in pixels of the marker of a node that has no surface. */
    public static final int MARKER_RADIUS = 6;

    private final Runnable doubleClickHandler;

    /** {@code doubleClickHandler} runs after a double click has selected a node. */
    public NodeSelectTool(Runnable doubleClickHandler) {
        this.doubleClickHandler = doubleClickHandler;
    }

    /** Returns whether the viewport shows {@code node} as a marker at its position. */
    public static boolean hasMarker(NodeInstance node) {
        return node.isVisible() && (node.getDrawType() == NodeType.LIGHT || node.getDrawType() == NodeType.PATH);
    }

    /** Returns the id of the node whose marker or surface is under {@code pointer}. */
    public static Optional<Integer> findNodeId(SceneView view, PointerState pointer) {
        return view.getWorld().getNodes().stream()
                .filter(node -> hasMarker(node)
                        && view.projectPosition(NodeGeometry.getPosition(node))
                                .filter(point -> Math.hypot(point.x() - pointer.x(), point.y() - pointer.y())
                                        <= MARKER_RADIUS + 2)
                                .isPresent())
                .findFirst()
                .or(() -> view.pickSurface(pointer.x(), pointer.y()).map(PickResult::node))
                .map(node -> node.getNode().id());
    }

    @Override
    public @Nullable Gesture press(SceneView view, PointerState pointer) {
        SceneDocument document = view.getDocument();
        GizmoHandle handle = GizmoHandle.findHandle(view, pointer).orElse(null);
        if (handle != null && handle.kind() == GizmoHandle.Kind.POINT && pointer.clickCount() == 2) {
            document.editSnapshot(
                    "Remove Point",
                    snapshot ->
                            snapshot.mapSelectedNodes(node -> NodeTransforms.removePoint(node, handle.pointIndex())));
            return null;
        }
        SceneNode node =
                findNodeId(view, pointer).flatMap(document.getScene()::findNode).orElse(null);
        // The first click of a double click may have put an arrow under the pointer.
        if (node != null && pointer.clickCount() == 2 && !pointer.shift() && !pointer.ctrl()) {
            document.selectNodes(Set.of(node.id()));
            doubleClickHandler.run();
            return null;
        }
        if (handle != null) {
            return new TransformGestures(view, pointer).beginHandleDrag(handle);
        }
        if (node == null || !isDraggable(node) || pointer.shift()) {
            return beginMarquee(view, pointer, node);
        }
        if (!document.getSnapshot().selectedIds().contains(node.id())) {
            document.selectNodes(Set.of(node.id()));
        }
        return new TransformGestures(view, pointer).beginMove(node.get(NodeProperties.POSITION));
    }

    @Override
    public void hover(SceneView view, PointerState pointer) {
        GizmoHandle.findHandle(view, pointer)
                .ifPresent(handle -> view.setGuides(List.of(
                        new SceneGuide.Highlight(handle.position()),
                        new SceneGuide.Label(handle.position(), handle.kind().getDescription()))));
    }

    @Override
    public boolean handlesAltPress(SceneView view, PointerState pointer) {
        return GizmoHandle.findHandle(view, pointer).isPresent()
                || findNodeId(view, pointer)
                        .flatMap(view.getDocument().getScene()::findNode)
                        .filter(NodeSelectTool::isDraggable)
                        .isPresent();
    }

    @Override
    public String getHint() {
        return "Drag to move or select. Shift adds, Alt copies, Ctrl ignores the grid, double-click opens the sprite.";
    }

    /** A drag on a floor or a tile map selects, so those move only by their handles. */
    private static boolean isDraggable(SceneNode node) {
        return NodeTransforms.isMovable(node) && !GroundHeightField.isFloorOrTileMap(node);
    }

    /** Selects the draggable nodes whose centers are in a rectangle, or {@code pressedNode} if the press is a click. */
    private static Gesture beginMarquee(SceneView view, PointerState press, @Nullable SceneNode pressedNode) {
        SceneDocument document = view.getDocument();
        Set<Integer> previousIds = document.getSnapshot().selectedIds();
        Map<Integer, SubpixelPoint> centersById = new HashMap<>();
        for (NodeInstance node : view.getWorld().getNodes()) {
            if (node.isVisible() && isDraggable(node.getNode())) {
                view.projectPosition(NodeGeometry.getPosition(node)
                                .add(0, node.getBounds().maxY() * node.getScale() / 2, 0))
                        .ifPresent(center -> centersById.put(node.getNode().id(), center));
            }
        }
        return GestureFactory.of(
                pointer -> {
                    Set<Integer> nodeIds = new HashSet<>(press.shift() ? previousIds : Set.of());
                    if (pointer.getPosition().distanceTo(press.getPosition())
                            >= TransformGestures.DRAG_THRESHOLD_PIXELS) {
                        Rect area = Rect.fromCorners(press.getPixel(), pointer.getPixel());
                        centersById.forEach((id, center) -> {
                            if (area.contains(
                                    center.toPixel().x(), center.toPixel().y())) {
                                nodeIds.add(id);
                            }
                        });
                        view.setGuides(List.of(new SceneGuide.Marquee(press.getPosition(), pointer.getPosition())));
                    } else if (pressedNode != null && !nodeIds.add(pressedNode.id())) {
                        nodeIds.remove(pressedNode.id());
                    }
                    document.selectNodes(nodeIds);
                },
                () -> {},
                () -> document.selectNodes(previousIds));
    }
}
