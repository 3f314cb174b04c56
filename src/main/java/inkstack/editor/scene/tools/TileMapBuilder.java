package inkstack.editor.scene.tools;

import inkstack.document.InvalidRequestException;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Collects changes to the cells of one tile map, which are addressed by world position. */
final class TileMapBuilder {
    /** The values of one cell in the tile map's grids. */
    record Cell(int tile, int side, int height, int slope) {
        static final Cell ABSENT = new Cell(-1, -1, 0, 0);

        boolean isPresent() {
            return tile >= 0;
        }
    }

    private final SceneNode node;
    private final CellGrid grid;
    private final IntGrid tiles;
    private final IntGrid sides;
    private final IntGrid heights;
    private final IntGrid slopes;
    private final Map<Point, Cell> changes = new HashMap<>();

    TileMapBuilder(SceneNode node, int texelsPerUnit) {
        this.node = node;
        grid = new CellGrid(node, texelsPerUnit);
        tiles = node.get(NodeProperties.TILES);
        sides = node.get(NodeProperties.SIDES);
        heights = node.get(NodeProperties.HEIGHTS);
        slopes = node.get(NodeProperties.SLOPES);
    }

    SceneNode getNode() {
        return node;
    }

    TileLayer getLayer() {
        return TileLayer.of(node);
    }

    /** Returns false if the source is itself the map. Then only heights and slopes can change, and every cell at or after the origin is present. */
    boolean hasTiles() {
        return node.has(NodeProperties.TILES);
    }

    /** Returns the world positions of the corner cells' centers. */
    Stream<Vector3> getCorners() {
        return tiles.getRowCount() == 0
                ? Stream.of()
                : Stream.of(
                        grid.getCenter(Point.ORIGIN),
                        grid.getCenter(new Point(tiles.getColumnCount() - 1, tiles.getRowCount() - 1)));
    }

    Cell getCell(Vector3 position) {
        Point cell = grid.toCell(position);
        Cell changedCell = changes.get(cell);
        if (changedCell != null) {
            return changedCell;
        }
        int tile = hasTiles() ? tiles.get(cell.x(), cell.y(), -1) : Math.min(0, Math.min(cell.x(), cell.y()));
        return tile < 0
                ? Cell.ABSENT
                : new Cell(
                        tile,
                        sides.get(cell.x(), cell.y(), -1),
                        heights.get(cell.x(), cell.y(), 0),
                        slopes.get(cell.x(), cell.y(), 0));
    }

    void setCell(Vector3 position, Cell cell) {
        if (!cell.equals(getCell(position))) {
            changes.put(grid.toCell(position), cell);
        }
    }

    /** Returns the height of the top at {@code position}, in world units above the node. */
    double getSurfaceHeight(Vector3 position) {
        Cell cell = getCell(position);
        SubpixelPoint exact = grid.toCellPosition(position);
        double fraction = TileMapCells.getSlopeFraction(
                cell.slope(), exact.x() - Math.floor(exact.x()), exact.y() - Math.floor(exact.y()));
        return (cell.height() + fraction) * node.get(NodeProperties.HEIGHT_STEP) * node.get(NodeProperties.SCALE);
    }

    /**
     * Returns the edited node, grown and moved so that existing cells stay where they are; empty if its last cell was erased.
     *
     * @throws InvalidRequestException if a side would exceed {@link IntGrid#MAX_SIDE}
     */
    Optional<SceneNode> buildNode() {
        if (changes.isEmpty()) {
            return node.id() == SceneNode.NO_ID ? Optional.empty() : Optional.of(node);
        }
        Rect initialBounds = hasTiles()
                ? Rect.ofSize(tiles.getColumnCount(), tiles.getRowCount())
                : Rect.ofSize(
                        Math.max(1, Math.max(heights.getColumnCount(), slopes.getColumnCount())),
                        Math.max(1, Math.max(heights.getRowCount(), slopes.getRowCount())));
        Rect bounds = changes.keySet().stream()
                .map(cell -> new Rect(cell.x(), cell.y(), 1, 1))
                .reduce(initialBounds, Rect::union);
        SceneNode result = node.with(NodeProperties.POSITION, grid.toWorld(bounds.x(), bounds.y()));
        result = writeGrid(result, NodeProperties.HEIGHTS, bounds, Cell::height);
        result = writeGrid(result, NodeProperties.SLOPES, bounds, Cell::slope);
        if (!hasTiles()) {
            return Optional.of(result);
        }
        result = writeGrid(
                writeGrid(result, NodeProperties.SIDES, bounds, Cell::side), NodeProperties.TILES, bounds, Cell::tile);
        return result.has(NodeProperties.TILES) ? Optional.of(result) : Optional.empty();
    }

    /** Omits a grid that has only the value of {@link Cell#ABSENT}. */
    private SceneNode writeGrid(SceneNode target, Parameter<IntGrid> property, Rect bounds, ToIntFunction<Cell> field) {
        IntGrid previous = node.get(property);
        int absentValue = field.applyAsInt(Cell.ABSENT);
        if (bounds.width() > IntGrid.MAX_SIDE || bounds.height() > IntGrid.MAX_SIDE) {
            throw new InvalidRequestException("the tile map would be " + bounds.width() + "×" + bounds.height()
                    + " cells; expected at most " + IntGrid.MAX_SIDE + " per side");
        }
        Map<Point, Integer> values = new HashMap<>();
        changes.forEach((cell, value) ->
                values.put(new Point(cell.x() - bounds.x(), cell.y() - bounds.y()), field.applyAsInt(value)));
        if (previous.getRowCount() == 0 && values.values().stream().allMatch(value -> value == absentValue)) {
            return target.without(property);
        }
        IntGrid edited = previous.withBounds(bounds, absentValue).withCells(values);
        return edited.getMinValue() == absentValue && edited.getMaxValue() == absentValue
                ? target.without(property)
                : target.with(property, edited);
    }
}
