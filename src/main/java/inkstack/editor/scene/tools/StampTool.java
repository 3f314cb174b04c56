package inkstack.editor.scene.tools;

import inkstack.document.InvalidRequestException;
import inkstack.editor.GestureFactory;
import inkstack.editor.SceneSnapshot;
import inkstack.editor.Transaction;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneGuide;
import inkstack.editor.scene.SceneTool;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds a node with each click. Dragging before the release positions it. */
public final class StampTool implements SceneTool {
    private static final double LIGHT_HEIGHT = 1.5;

    /** Null for the tool that adds lights. */
    private final @Nullable AssetCatalog catalog;

    private StampTool(@Nullable AssetCatalog catalog) {
        this.catalog = catalog;
    }

    /** Returns the tool that adds the selection of {@code catalog}. */
    public static StampTool forAssets(AssetCatalog catalog) {
        return new StampTool(catalog);
    }

    public static StampTool forLights() {
        return new StampTool(null);
    }

    /** Returns the snapped position under {@code pointer}: on top of a wall or a flat box, or else on the ground. */
    public static Optional<Vector3> findPosition(SceneView view, PointerState pointer) {
        GroundHeightField ground = GroundHeightField.of(view.getWorld());
        double step = view.getSnapStep(pointer);
        return view.pickSurface(pointer.x(), pointer.y())
                .filter(pick -> pick.normal().y() > 0.99
                        && (pick.node().getDrawType() == NodeType.BOX
                                || pick.node().get(NodeProperties.EXTRUDE) > 0))
                .map(pick -> new Vector3(
                        NodeTransforms.snapValue(pick.position().x(), step),
                        NodeTransforms.snapValue(
                                pick.position().y(), 1.0 / view.getWorld().getTexelsPerUnit()),
                        NodeTransforms.snapValue(pick.position().z(), step)))
                .or(() -> ground.findPosition(view, pointer).map(position -> ground.snapPosition(position, step)));
    }

    /** Shows the grid at the position under {@code pointer}, and {@code selection}, if any, as it would be added. */
    public static void showPreview(SceneView view, PointerState pointer, @Nullable SheetSelection selection) {
        view.setGuides(findPosition(view, pointer)
                .map(position -> List.of(new SceneGuide.Grid(position), createPreview(view, position, selection)))
                .orElse(List.of()));
    }

    @Override
    public Gesture press(SceneView view, PointerState press) {
        SheetSelection selection = catalog == null ? null : catalog.requireSelection();
        Vector3 start = findPosition(view, press)
                .orElseThrow(() -> new InvalidRequestException(
                        "the pointer is not over the ground plane; orbit to look down at it"));
        GroundHeightField ground = GroundHeightField.of(view.getWorld());
        Transaction<SceneSnapshot> transaction = view.getDocument()
                .beginTransaction("Add "
                        + (selection == null ? "Light" : selection.nodeKind().getLabel()));
        return GestureFactory.createTransactional(transaction, press, pointer -> {
            Vector3 position = pointer.getPixel().equals(press.getPixel())
                    ? start
                    : view.unprojectPosition(pointer.x(), pointer.y(), start.y())
                            .map(point -> ground.snapPosition(point, view.getSnapStep(pointer)))
                            .orElse(start);
            // A slight movement must not drop the node from a roof to the ground.
            position = position.x() == start.x() && position.z() == start.z() ? start : position;
            SceneNode node = selection == null
                    ? SceneNode.of(NodeType.LIGHT)
                            .with(NodeProperties.NAME, NodeType.LIGHT.getKey())
                            .with(NodeProperties.POSITION, position.add(0, LIGHT_HEIGHT, 0))
                    : selection.createNode(
                            position, transaction.getBaseSnapshot().scene());
            view.setGuides(List.of(new SceneGuide.Grid(position)));
            transaction.update(SceneEdits.addNodes(transaction.getBaseSnapshot(), List.of(node)));
        });
    }

    @Override
    public void hover(SceneView view, PointerState pointer) {
        showPreview(
                view,
                pointer,
                catalog == null ? null : catalog.getSelection().get().orElse(null));
    }

    @Override
    public String getHint() {
        return catalog == null
                ? "Click to add a light above the ground. Escape returns to Select."
                : "Click to add the selection of the Assets panel. Ctrl ignores the grid, and Escape returns to Select.";
    }

    private static SceneGuide createPreview(SceneView view, Vector3 position, @Nullable SheetSelection selection) {
        if (selection == null) {
            return new SceneGuide.Highlight(position);
        }
        if (selection.nodeKind() != AssetNodeKind.FLOOR) {
            return new SceneGuide.Preview(position, selection.createPreview());
        }
        double x = 0.5 * selection.area().width() / view.getWorld().getTexelsPerUnit();
        double z = 0.5 * selection.area().height() / view.getWorld().getTexelsPerUnit();
        return new SceneGuide.Polygon(List.of(
                position.add(-x, 0, -z), position.add(x, 0, -z), position.add(x, 0, z), position.add(-x, 0, z)));
    }
}
