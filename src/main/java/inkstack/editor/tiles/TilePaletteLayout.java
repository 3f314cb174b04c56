package inkstack.editor.tiles;

import inkstack.document.TileBlock;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Arranges tile ids in rows: each {@link TileBlock} in its own columns, and all other tiles in the available ones. */
public final class TilePaletteLayout {
    private final Tileset tileset;

    /** The first tile id of each row, followed by the id after the last tile. */
    private final int[] rowStarts;

    /** @param availableColumnCount the length of rows outside blocks, at least 1 */
    public TilePaletteLayout(Tileset tileset, int availableColumnCount) {
        this.tileset = tileset;
        IntStream.Builder starts = IntStream.builder();
        int nextTile = 1;
        for (TileBlock block : tileset.metadata().blocks()) {
            addRows(starts, nextTile, block.firstTile(), availableColumnCount);
            addRows(starts, block.firstTile(), block.getEndTile(), block.columnCount());
            nextTile = block.getEndTile();
        }
        addRows(starts, nextTile, tileset.tiles().size(), availableColumnCount);
        rowStarts = starts.add(tileset.tiles().size()).build().toArray();
    }

    private static void addRows(IntStream.Builder starts, int firstTile, int endTile, int columnCount) {
        for (int tile = firstTile; tile < endTile; tile += columnCount) {
            starts.add(tile);
        }
    }

    public int getRowCount() {
        return rowStarts.length - 1;
    }

    /** Returns the id of the tile in a cell, or 0 if there is none. */
    public int getTileAt(int column, int row) {
        return column >= 0 && row >= 0 && row < getRowCount() && rowStarts[row] + column < rowStarts[row + 1]
                ? rowStarts[row] + column
                : 0;
    }

    /** Returns the column and row of {@code tile}, which must be at least 1. */
    public Point getPosition(int tile) {
        int searchResult = Arrays.binarySearch(rowStarts, tile);
        int row = searchResult >= 0 ? searchResult : -searchResult - 2;
        return new Point(tile - rowStarts[row], row);
    }

    /** Returns the rectangle between two tiles as a stamp, in which fully transparent tiles are empty cells. */
    public TileGrid createStamp(int firstCornerTile, int secondCornerTile) {
        Rect cells = Rect.fromCorners(getPosition(firstCornerTile), getPosition(secondCornerTile));
        return TileGrid.of(cells.width(), cells.height(), (column, row) -> {
            int tile = getTileAt(cells.x() + column, cells.y() + row);
            return firstCornerTile != secondCornerTile
                            && tileset.getTileImage(tile).computeOpaqueBounds().isEmpty()
                    ? 0
                    : tile;
        });
    }
}
