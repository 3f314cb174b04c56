package inkstack.editor.scene.tools;

import inkstack.editor.scene.GroundHeightField;
import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.tools.TileMapBuilder.Cell;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import java.util.List;

/** Changes the heights and slopes of the ground. Details, walls and the nodes above it move with it. */
public final class TerrainEdits {
    public enum Mode {
        RAISE("Raise"),
        LOWER("Lower"),
        /** Gives each cell the height of the first one. */
        FLATTEN("Flatten"),
        /** Makes each cell rise toward a higher neighbor; removes slopes instead if the first cell has one. */
        SLOPE("Slope");

        private final String label;

        Mode(String label) {
            this.label = label;
        }

        public String getLabel() {
            return label;
        }
    }

    private static final String SIDE_MATERIAL_NAME = "side";

    /** Distinguishes a cliff from the ground around it, which the cell's own tile does not. */
    private static final ParameterValues DEFAULT_SIDE_MATERIAL = ParameterValues.of(MaterialProperties.SCHEMA)
            .with(MaterialProperties.NAME, SIDE_MATERIAL_NAME)
            .with(MaterialProperties.COLOR, 0xff8f563b);

    private TerrainEdits() {}

    /** Covers the cliffs of every ground tile map with the selection of {@code sheet}, except those with a painted side. */
    public static Scene setCliffTexture(Scene scene, SheetSelection sheet) {
        BoxStyle.Texture texture = BoxStyle.Texture.of(sheet);
        return scene.mapNodes(node -> isGroundMap(node) ? texture.applyTo(node, SIDE_MATERIAL_NAME) : node);
    }

    /** Gives each ground map that has its first heights, and no materials, the cliffs of another ground map or else brown ones. */
    static Scene addCliffMaterials(Scene previous, Scene edited) {
        ParameterValues material = edited.getNodes().stream()
                .filter(TerrainEdits::isGroundMap)
                .flatMap(node -> node.get(NodeProperties.MATERIALS).stream())
                .filter(other -> other.get(MaterialProperties.NAME).equals(SIDE_MATERIAL_NAME)
                        && other.has(SourceProperties.SOURCE))
                .findFirst()
                .orElse(DEFAULT_SIDE_MATERIAL);
        return edited.mapNodes(node -> isGroundMap(node)
                        && node.has(NodeProperties.HEIGHTS)
                        && !node.has(NodeProperties.MATERIALS)
                        && previous.findNode(node.id())
                                .filter(old -> old.has(NodeProperties.HEIGHTS))
                                .isEmpty()
                ? SceneEdits.putMaterial(node, material)
                : node);
    }

    private static boolean isGroundMap(SceneNode node) {
        return CellGrid.isEditable(node) && TileLayer.of(node) == TileLayer.GROUND;
    }

    /** Applies {@code mode} to the ground cells in {@code area}. {@code firstCell} is where the drag began. */
    public static Scene editTerrain(Scene scene, CellGrid grid, Rect area, Point firstCell, Mode mode) {
        TileMapSet originalMaps = new TileMapSet(scene, grid);
        TileMapSet editedMaps = new TileMapSet(scene, grid);
        Cell first = originalMaps.getGroundCell(grid.getCenter(firstCell));
        for (Point cell : CellGrid.listCells(area)) {
            Vector3 position = grid.getCenter(cell);
            Cell ground = originalMaps.getGroundCell(position);
            int height = switch (mode) {
                case RAISE -> ground.height() + 1;
                case LOWER -> ground.height() - 1;
                case FLATTEN -> first.height();
                case SLOPE -> ground.height();
            };
            int slope = switch (mode) {
                case RAISE, LOWER -> ground.slope();
                case FLATTEN -> 0;
                case SLOPE -> first.slope() == 0 ? findSlope(originalMaps, grid, cell) : 0;
            };
            for (TileMapBuilder map : editedMaps.getMaps()) {
                Cell previous = map.getCell(position);
                if (ground.isPresent() && previous.isPresent()) {
                    map.setCell(
                            position,
                            new Cell(
                                    previous.tile(),
                                    previous.side(),
                                    height,
                                    map.getLayer() == TileLayer.WALLS ? 0 : slope));
                }
            }
        }
        return editedMaps.buildScene().mapNodes(node -> {
            Vector3 position = node.get(NodeProperties.POSITION);
            Point cell = grid.toCell(position);
            if (!area.contains(cell.x(), cell.y())
                    || GroundHeightField.isFloorOrTileMap(node)
                    || !NodeTransforms.isMovable(node)) {
                return node;
            }
            double rise = getSurfaceHeight(editedMaps, position) - getSurfaceHeight(originalMaps, position);
            return rise == 0
                    ? node
                    : node.with(NodeProperties.POSITION, NodeTransforms.roundVector(position.add(0, rise, 0)));
        });
    }

    private static double getSurfaceHeight(TileMapSet maps, Vector3 position) {
        return maps.findMap(TileLayer.GROUND, position)
                .map(map -> map.getSurfaceHeight(position))
                .orElse(0.0);
    }

    /** Returns the slope toward the first neighbor that is higher, or 0. */
    private static int findSlope(TileMapSet maps, CellGrid grid, Point cell) {
        int height = maps.getGroundCell(grid.getCenter(cell)).height();
        List<Point> neighbors = TileEdits.listNeighbors(cell);
        for (int index = 0; index < neighbors.size(); index++) {
            Cell neighbor = maps.getGroundCell(grid.getCenter(neighbors.get(index)));
            if (neighbor.isPresent() && neighbor.height() > height) {
                return index + 1;
            }
        }
        return 0;
    }
}
