package inkstack.editor.scene.tools;

import inkstack.document.InvalidRequestException;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Size;
import inkstack.raster.Point;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;

/** Raises, lowers, flattens or slopes a rectangle of ground. */
public final class TerrainTool extends CellTool {
    private final ObservableProperty<TerrainEdits.Mode> mode = new ObservableProperty<>(TerrainEdits.Mode.RAISE);

    public ObservableProperty<TerrainEdits.Mode> getMode() {
        return mode;
    }

    @Override
    public String getHint() {
        return "Drag over the ground to change it by one step. Shift lowers, and Ctrl slopes cells toward higher ones.";
    }

    @Override
    Gesture beginGesture(SceneView view, PointerState press, CellTarget target) {
        TerrainEdits.Mode activeMode =
                press.ctrl() ? TerrainEdits.Mode.SLOPE : press.shift() ? TerrainEdits.Mode.LOWER : mode.get();
        SceneNode node = target.surfaceNode();
        if (node == null || node.type() != NodeType.FLOOR) {
            return beginRectangle(
                    view,
                    press,
                    target,
                    activeMode.getLabel() + " Terrain",
                    (snapshot, area) -> snapshot.withScene(TerrainEdits.editTerrain(
                            snapshot.scene(), target.grid(), area, target.cell(), activeMode)));
        }
        SceneNode tileMap = convertFloor(view, node);
        CellGrid grid = new CellGrid(tileMap, target.grid().texelsPerUnit());
        Point cell = grid.toCell(target.grid().getCenter(target.cell()));
        return beginRectangle(
                view,
                press,
                new CellTarget(grid, cell, target.height(), tileMap, false),
                activeMode.getLabel() + " Terrain",
                (snapshot, area) -> snapshot.withScene(TerrainEdits.editTerrain(
                        snapshot.scene().updateNode(node.id(), _ -> tileMap), grid, area, cell, activeMode)));
    }

    /**
     * Returns the tile map that looks like {@code floor}.
     *
     * @throws InvalidRequestException if the floor repeats, or is not an integer number of tiles
     */
    private static SceneNode convertFloor(SceneView view, SceneNode floor) {
        Size tileSize = NodeProperties.TILE_SIZE.defaultValue();
        boolean isConvertible = !floor.has(NodeProperties.SIZE)
                && floor.get(NodeProperties.REPEAT) == NodeProperties.Repeat.NONE
                && view.getWorld()
                        .findNode(floor.id())
                        .map(NodeInstance::getMaterial)
                        .filter(MaterialInstance::hasSprite)
                        .map(material -> material.getFrames().getSourceRect(0))
                        .filter(area -> area.width() % tileSize.width() == 0 && area.height() % tileSize.height() == 0)
                        .isPresent();
        if (!isConvertible) {
            throw new InvalidRequestException("the floor " + SceneEdits.getDisplayName(floor) + " is not a map of "
                    + tileSize + " tiles; paint tiles on it, and raise those");
        }
        return floor.withType(NodeType.TILEMAP);
    }
}
