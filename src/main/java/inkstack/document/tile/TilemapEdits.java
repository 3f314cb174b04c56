package inkstack.document.tile;

import inkstack.document.InvalidRequestException;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Edits the cells of a tilemap. A <i>stamp</i> is a small grid of cells; {@code editableCells} comes from
 * {@link TileMap#getEditableCells}.
 */
public final class TilemapEdits {
    private TilemapEdits() {}

    /**
     * Applies a stamp with its first cell at each of {@code positions}. Empty stamp cells are skipped, unless all are
     * empty, in which case the stamp erases.
     */
    public static TileMap applyStamp(TileMap tilemap, TileGrid stamp, List<Point> positions, Rect editableCells) {
        boolean isEraser = !stamp.containsTile(tile -> tile > 0);
        Map<Point, Integer> cells = new HashMap<>();
        for (Point position : positions) {
            for (int row = 0; row < stamp.getRowCount(); row++) {
                for (int column = 0; column < stamp.getColumnCount(); column++) {
                    Point cell = position.translate(column, row);
                    if (editableCells.contains(cell.x(), cell.y()) && (isEraser || stamp.get(column, row) != 0)) {
                        cells.put(cell, stamp.get(column, row));
                    }
                }
            }
        }
        return tilemap.withCells(cells);
    }

    /** Fills the 4-connected cells that have the same tile as {@code seed} with a repeating stamp. */
    public static TileMap floodFill(TileMap tilemap, TileGrid stamp, Point seed, Rect editableCells) {
        int tile = TileGrid.unpackTileIndex(tilemap.getCell(seed));
        Mask.Builder filledCells = Mask.builder(editableCells);
        Predicate<Point> isFillable = cell -> editableCells.contains(cell.x(), cell.y())
                && !filledCells.contains(cell.x(), cell.y())
                && TileGrid.unpackTileIndex(tilemap.getCell(cell)) == tile;
        Deque<Point> queue = new ArrayDeque<>(List.of(seed));
        while (!queue.isEmpty()) {
            Point cell = queue.remove();
            if (isFillable.test(cell)) {
                filledCells.add(cell.x(), cell.y());
                Collections.addAll(
                        queue,
                        cell.translate(0, -1),
                        cell.translate(1, 0),
                        cell.translate(0, 1),
                        cell.translate(-1, 0));
            }
        }
        return tilemap.withCells(
                filledCells.build(),
                (column, row) -> stamp.get(
                        Math.floorMod(column - seed.x(), stamp.getColumnCount()),
                        Math.floorMod(row - seed.y(), stamp.getRowCount())));
    }

    /** Gives a cell its own copy of its tile, so that painting it affects no other cell. */
    public static TileMap makeUnique(TileMap tilemap, Point cell) {
        Tileset tileset = tilemap.tileset();
        int value = tilemap.getCell(cell);
        if (!tileset.isVisibleCell(value)) {
            throw new InvalidRequestException("that cell has no tile");
        }
        return tilemap.withTileset(tileset.append(List.of(tileset.getTileImage(TileGrid.unpackTileIndex(value)))))
                .withCells(Map.of(cell, TileGrid.packCell(tileset.tiles().size(), TileGrid.unpackOrientation(value))));
    }
}
