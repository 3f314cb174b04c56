package inkstack.editor.scene.tools;

import inkstack.editor.SceneSnapshot;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.tools.TileMapBuilder.Cell;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Collects changes to the tile maps of a scene that have the base height of one grid. */
final class TileMapSet {
    private final Scene scene;
    private final CellGrid grid;
    private final List<TileMapBuilder> maps = new ArrayList<>();

    TileMapSet(Scene scene, CellGrid grid) {
        this.scene = scene;
        this.grid = grid;
        scene.getNodes().stream()
                .filter(node -> CellGrid.isEditable(node)
                        && node.get(NodeProperties.POSITION).y() == grid.getBaseHeight())
                .forEach(node -> maps.add(new TileMapBuilder(node, grid.texelsPerUnit())));
    }

    /** Returns the maps in drawing order. */
    List<TileMapBuilder> getMaps() {
        return maps;
    }

    /** Returns the last map of {@code layer} that has a cell at {@code position}. */
    Optional<TileMapBuilder> findMap(TileLayer layer, Vector3 position) {
        return maps.reversed().stream()
                .filter(map -> map.getLayer() == layer && map.getCell(position).isPresent())
                .findFirst();
    }

    Cell getGroundCell(Vector3 position) {
        return findMap(TileLayer.GROUND, position)
                .map(map -> map.getCell(position))
                .orElse(Cell.ABSENT);
    }

    /** Returns the map of {@code layer} for the sheet of {@code brush} and {@code wallHeight}, which is created if there is none. */
    TileMapBuilder getOrCreateMap(TileLayer layer, SheetSelection brush, double wallHeight) {
        for (TileMapBuilder map : maps) {
            if (map.getLayer() == layer
                    && usesSheet(map.getNode(), brush)
                    && map.getNode().get(NodeProperties.EXTRUDE) == wallHeight) {
                return map;
            }
        }
        SceneNode node = SceneNode.of(NodeType.TILEMAP)
                .with(NodeProperties.NAME, layer.getNodeName())
                .with(SourceProperties.SOURCE, brush.file().toString())
                .with(NodeProperties.TILE_SIZE, brush.cellSize())
                .with(NodeProperties.TILES, IntGrid.EMPTY);
        for (Parameter<Double> property :
                List.of(NodeProperties.YAW, NodeProperties.SCALE, NodeProperties.HEIGHT_STEP)) {
            node = grid.frame().has(property) ? node.with(property, grid.frame().get(property)) : node;
        }
        node = switch (layer) {
            case GROUND -> node;
            case DETAILS -> node.with(NodeProperties.SOLID, false).with(NodeProperties.CASTS_SHADOW, false);
            case WALLS -> node.with(NodeProperties.EXTRUDE, wallHeight);
        };
        maps.add(new TileMapBuilder(node.with(NodeProperties.POSITION, grid.toWorld(0, 0)), grid.texelsPerUnit()));
        return maps.getLast();
    }

    /** Returns whether the tile indices of {@code node} refer to the cells of {@code brush}. */
    static boolean usesSheet(SceneNode node, SheetSelection brush) {
        return node.has(NodeProperties.TILES)
                && new File(node.get(SourceProperties.SOURCE))
                        .equals(brush.file().toFile())
                && node.get(NodeProperties.TILE_SIZE).equals(brush.cellSize())
                && Stream.of(
                                SourceProperties.RECT,
                                SourceProperties.LAYER,
                                SourceProperties.OUTFIT,
                                SourceProperties.FRAME_SIZE)
                        .noneMatch(node::has);
    }

    /** Removes the cell at {@code position} from each map of {@code layer} that has its own tiles. */
    void eraseCell(TileLayer layer, Vector3 position) {
        maps.stream()
                .filter(map -> map.getLayer() == layer && map.hasTiles())
                .forEach(map -> map.setCell(position, Cell.ABSENT));
    }

    /** Returns the edited scene. A new ground map precedes the details, so that they are drawn over it. */
    Scene buildScene() {
        Scene result = scene;
        for (TileMapBuilder map : maps) {
            int id = map.getNode().id();
            SceneNode node = map.buildNode().orElse(null);
            if (node == null) {
                result = result.removeNodes(candidate -> candidate.id() == id);
            } else if (id != SceneNode.NO_ID) {
                result = result.updateNode(id, _ -> node);
            } else {
                int lastIndex = result.getNodes().size();
                int index = (int) result.getNodes().stream()
                        .takeWhile(other -> map.getLayer() != TileLayer.GROUND
                                || other.type() != NodeType.TILEMAP
                                || TileLayer.of(other) != TileLayer.DETAILS)
                        .count();
                result = SceneEdits.addNodes(new SceneSnapshot(result, Set.of()), List.of(node))
                        .scene()
                        .reorderNode(lastIndex, index);
            }
        }
        return TerrainEdits.addCliffMaterials(scene, result);
    }
}
