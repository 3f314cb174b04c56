package inkstack.editor.scene.tools;

import inkstack.editor.scene.tools.TileMapBuilder.Cell;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Paints tiles and walls. Tile maps are created, grown and removed as needed. Cells are those of a {@link CellGrid}. */
public final class TileEdits {
    /** The side in cells of the area that a fill covers where there is no ground. */
    public static final int INITIAL_FILL_SIDE = 32;

    private static final List<Point> NEIGHBOR_OFFSETS =
            List.of(new Point(0, -1), new Point(1, 0), new Point(0, 1), new Point(-1, 0));

    private TileEdits() {}

    /** Returns the sheet cell for each map cell, repeating the selection of {@code brush} from its top-left at {@code origin}. */
    public static UnaryOperator<Point> createRepeatingPattern(SheetSelection brush, Point origin) {
        Rect source = brush.getCells();
        return cell -> new Point(
                source.x() + Math.floorMod(cell.x() - origin.x(), source.width()),
                source.y() + Math.floorMod(cell.y() - origin.y(), source.height()));
    }

    /** Like {@link #createRepeatingPattern}, but the selection's border tiles go only on the border of {@code area}, along each axis with at least three tiles. */
    public static UnaryOperator<Point> createBorderedPattern(SheetSelection brush, Rect area) {
        Rect source = brush.getCells();
        return cell -> new Point(
                source.x() + mapBorderedIndex(cell.x() - area.x(), area.width(), source.width()),
                source.y() + mapBorderedIndex(cell.y() - area.y(), area.height(), source.height()));
    }

    /** Paints opaque tiles as {@link TileLayer#GROUND} and others as {@link TileLayer#DETAILS}, at the terrain's height. Blank tiles are skipped. */
    public static Scene paintTiles(
            Scene scene, CellGrid grid, Collection<Point> cells, SheetSelection brush, UnaryOperator<Point> pattern) {
        TileMapSet maps = new TileMapSet(scene, grid);
        Map<Point, Integer> visibleCountsByTile = new HashMap<>();
        for (Point cell : cells) {
            Point tile = pattern.apply(cell);
            int visibleCount = visibleCountsByTile.computeIfAbsent(
                    tile, _ -> brush.countVisibleTexels(brush.toTexels(new Rect(tile.x(), tile.y(), 1, 1))));
            if (visibleCount == 0) {
                continue;
            }
            TileLayer layer =
                    visibleCount == brush.cellSize().width() * brush.cellSize().height()
                            ? TileLayer.GROUND
                            : TileLayer.DETAILS;
            Vector3 position = grid.getCenter(cell);
            Cell ground = maps.getGroundCell(position);
            TileMapBuilder map = maps.getOrCreateMap(layer, brush, 0);
            int side = map.getCell(position).side();
            maps.eraseCell(layer, position);
            map.setCell(position, new Cell(brush.getTileIndex(tile), side, ground.height(), ground.slope()));
        }
        return maps.buildScene();
    }

    /** Gives the first selected tile to the vertical faces of those {@code cells} that use the sheet of {@code brush}. */
    public static Scene paintSides(
            Scene scene, CellGrid grid, Collection<Point> cells, SheetSelection brush, TileLayer layer) {
        TileMapSet maps = new TileMapSet(scene, grid);
        int side = brush.getTileIndex(
                new Point(brush.getCells().x(), brush.getCells().y()));
        for (Point cell : cells) {
            Vector3 position = grid.getCenter(cell);
            maps.findMap(layer, position)
                    .filter(map -> TileMapSet.usesSheet(map.getNode(), brush))
                    .ifPresent(map -> {
                        Cell previous = map.getCell(position);
                        map.setCell(position, new Cell(previous.tile(), side, previous.height(), previous.slope()));
                    });
        }
        return maps.buildScene();
    }

    /** Builds walls of {@code height} units on the terrain. The first selected row covers their tops, and the last their sides. */
    public static Scene buildWalls(
            Scene scene, CellGrid grid, Collection<Point> cells, SheetSelection brush, double height) {
        TileMapSet maps = new TileMapSet(scene, grid);
        TileMapBuilder map = maps.getOrCreateMap(TileLayer.WALLS, brush, height);
        Rect source = brush.getCells();
        for (Point cell : cells) {
            Vector3 position = grid.getCenter(cell);
            int column = source.x() + Math.floorMod(cell.x() + cell.y(), source.width());
            int side = source.height() == 1 ? -1 : brush.getTileIndex(new Point(column, source.getBottom() - 1));
            maps.eraseCell(TileLayer.WALLS, position);
            map.setCell(
                    position,
                    new Cell(
                            brush.getTileIndex(new Point(column, source.y())),
                            side,
                            maps.getGroundCell(position).height(),
                            0));
        }
        return maps.buildScene();
    }

    /** Returns the uppermost layer that has {@code cell}, or else the ground. */
    public static TileLayer findTopLayer(Scene scene, CellGrid grid, Point cell) {
        TileMapSet maps = new TileMapSet(scene, grid);
        return Stream.of(TileLayer.WALLS, TileLayer.DETAILS)
                .filter(layer -> maps.findMap(layer, grid.getCenter(cell))
                        .filter(TileMapBuilder::hasTiles)
                        .isPresent())
                .findFirst()
                .orElse(TileLayer.GROUND);
    }

    /** Erasing the ground also erases the details on it. */
    public static Scene eraseCells(Scene scene, CellGrid grid, Collection<Point> cells, TileLayer layer) {
        TileMapSet maps = new TileMapSet(scene, grid);
        for (Point cell : cells) {
            maps.eraseCell(layer, grid.getCenter(cell));
            if (layer == TileLayer.GROUND) {
                maps.eraseCell(TileLayer.DETAILS, grid.getCenter(cell));
            }
        }
        return maps.buildScene();
    }

    /**
     * Returns the cells connected to {@code seed} that have its ground tile and height. An empty region ends at the bounds
     * of the ground, or, outside those, at a square of {@link #INITIAL_FILL_SIDE} cells around {@code seed}.
     */
    public static Set<Point> findRegion(Scene scene, CellGrid grid, Point seed) {
        TileMapSet maps = new TileMapSet(scene, grid);
        Rect groundBounds = maps.getMaps().stream()
                .filter(map -> map.getLayer() == TileLayer.GROUND)
                .flatMap(TileMapBuilder::getCorners)
                .map(grid::toCell)
                .map(cell -> new Rect(cell.x(), cell.y(), 1, 1))
                .reduce(Rect.EMPTY, Rect::union);
        Rect bounds = groundBounds.contains(seed.x(), seed.y())
                ? groundBounds
                : new Rect(
                        seed.x() - INITIAL_FILL_SIDE / 2,
                        seed.y() - INITIAL_FILL_SIDE / 2,
                        INITIAL_FILL_SIDE,
                        INITIAL_FILL_SIDE);
        Function<Point, List<Integer>> getKey = cell -> {
            Vector3 position = grid.getCenter(cell);
            return maps.findMap(TileLayer.GROUND, position)
                    .map(map -> List.of(
                            map.getNode().id(),
                            map.getCell(position).tile(),
                            map.getCell(position).height()))
                    .orElse(List.of());
        };
        List<Integer> seedKey = getKey.apply(seed);
        Set<Point> region = new HashSet<>(Set.of(seed));
        Deque<Point> queue = new ArrayDeque<>(region);
        while (!queue.isEmpty()) {
            for (Point neighbor : listNeighbors(queue.remove())) {
                if (bounds.contains(neighbor.x(), neighbor.y())
                        && !region.contains(neighbor)
                        && getKey.apply(neighbor).equals(seedKey)) {
                    region.add(neighbor);
                    queue.add(neighbor);
                }
            }
        }
        return region;
    }

    /** Returns the neighbors in the order of {@link NodeProperties#SLOPES}: toward -z, +x, +z and -x. */
    static List<Point> listNeighbors(Point cell) {
        return NEIGHBOR_OFFSETS.stream()
                .map(offset -> cell.translate(offset.x(), offset.y()))
                .toList();
    }

    private static int mapBorderedIndex(int index, int length, int sourceLength) {
        if (sourceLength < 3) {
            return index % sourceLength;
        }
        if (length == 1) {
            return sourceLength / 2;
        }
        return index == 0 ? 0 : index == length - 1 ? sourceLength - 1 : 1 + (index - 1) % (sourceLength - 2);
    }
}
