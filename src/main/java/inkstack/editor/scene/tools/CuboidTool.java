package inkstack.editor.scene.tools;

import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import java.util.List;
import java.util.Map;

/** Adds a box or a gabled house on a dragged footprint, with its front toward the camera. */
public final class CuboidTool extends CellTool {
    /** The value of {@link #getHeight} that takes the height from the front texture. */
    public static final double AUTOMATIC_HEIGHT = 0;

    private final AssetCatalog catalog;
    private final boolean isGabled;
    private final ObservableProperty<Double> height = new ObservableProperty<>(AUTOMATIC_HEIGHT);
    private final ObservableProperty<BoxStyle> assignedStyle = new ObservableProperty<>(BoxStyle.NONE);

    public CuboidTool(AssetCatalog catalog, boolean isGabled) {
        this.catalog = catalog;
        this.isGabled = isGabled;
    }

    /** Returns the height of the walls in world units. */
    public ObservableProperty<Double> getHeight() {
        return height;
    }

    /** Returns the textures that the user has assigned to faces. The others follow the selection in the sheet. */
    public ObservableProperty<BoxStyle> getAssignedStyle() {
        return assignedStyle;
    }

    public BoxStyle computeStyle() {
        return catalog.getSelection()
                .get()
                .map(BoxStyle::of)
                .orElse(BoxStyle.NONE)
                .withOverrides(assignedStyle.get());
    }

    /** Assigns the selection in the sheet to {@code face}, of new boxes and of those selected in {@code document}. */
    public void assignFace(SceneDocument document, BoxStyle.Face face) {
        BoxStyle style = new BoxStyle(Map.of(face, BoxStyle.Texture.of(catalog.requireSelection())));
        assignedStyle.update(previous -> previous.withOverrides(style));
        document.editSnapshot(
                "Texture " + face.getLabel(),
                snapshot ->
                        snapshot.mapSelectedNodes(node -> node.type() == NodeType.BOX ? style.applyTo(node) : node));
    }

    @Override
    public String getHint() {
        return "Select an image of a building, and drag its footprint. Front, Sides and Roof take other tiles.";
    }

    @Override
    Gesture beginGesture(SceneView view, PointerState press, CellTarget target) {
        BoxStyle style = computeStyle();
        int yaw = view.getQuarterYaw();
        CellGrid grid = target.grid();
        GroundHeightField ground = GroundHeightField.of(view.getWorld());
        double wallHeight =
                height.get() == AUTOMATIC_HEIGHT ? style.getNaturalHeight(grid.texelsPerUnit()) : height.get();
        return beginRectangle(view, press, target, isGabled ? "Add House" : "Add Box", (snapshot, area) -> {
            Vector3 corner = grid.toWorld(area.x(), area.y());
            Vector3 diagonal = grid.toWorld(area.getRight(), area.getBottom()).subtract(corner);
            Vector3 center = corner.add(diagonal.scale(0.5));
            double boxYaw = grid.frame().get(NodeProperties.YAW);
            boxYaw += NodeTransforms.snapValue(yaw - boxYaw, 90);
            Vector3 extent = NodeTransforms.roundVector(NodeTransforms.rotateVector(diagonal, -boxYaw));
            Vector3 pressedCenter = grid.getCenter(target.cell());
            SceneNode box = style.createBox(
                    new Vector3(center.x(), ground.getHeight(pressedCenter.x(), pressedCenter.z()), center.z()),
                    new Vector3(Math.abs(extent.x()), wallHeight, Math.abs(extent.z())),
                    boxYaw,
                    isGabled);
            return SceneEdits.addNodes(snapshot, List.of(box));
        });
    }
}
