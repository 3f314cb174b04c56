package inkstack.document;

import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable grid of tilemap cells. Each cell packs a tile index, 0 for empty, with an orientation. */
public final class TileGrid {
    private static final int TILE_INDEX_MASK = 0x1fffffff;
    private static final int MIRROR_X = 0x20000000;
    private static final int MIRROR_Y = 0x40000000;
    private static final int SWAP_AXES = 0x80000000;

    private final int columnCount;
    private final int[] cells;

    /**
     * Creates a grid from a copy of {@code cells}, in row-major order.
     *
     * @throws IllegalArgumentException if a dimension is less than 1 or does not match {@code cells.length}
     */
    public TileGrid(int columnCount, int rowCount, int[] cells) {
        if (columnCount < 1 || rowCount < 1 || cells.length != (long) columnCount * rowCount) {
            throw new IllegalArgumentException(
                    "cell count is " + cells.length + "; expected a non-empty grid of " + columnCount + "×" + rowCount);
        }
        this.columnCount = columnCount;
        this.cells = cells.clone();
    }

    /** Creates a grid by calling {@code cellSupplier} with each column and row, in row-major order. */
    public static TileGrid of(int columnCount, int rowCount, IntBinaryOperator cellSupplier) {
        int[] cells = new int[Math.multiplyExact(columnCount, rowCount)];
        Arrays.setAll(cells, i -> cellSupplier.applyAsInt(i % columnCount, i / columnCount));
        return new TileGrid(columnCount, rowCount, cells);
    }

    /** Returns a grid in which every cell is {@code cell}. */
    public static TileGrid createFilled(int columnCount, int rowCount, int cell) {
        return of(columnCount, rowCount, (_, _) -> cell);
    }

    /** Packs a tile index, from 0 to 2<sup>29</sup> - 1, and an orientation into a cell. */
    public static int packCell(int tile, Orientation orientation) {
        return tile
                | (orientation.mirrorsX() ? MIRROR_X : 0)
                | (orientation.mirrorsY() ? MIRROR_Y : 0)
                | (orientation.swapsAxes() ? SWAP_AXES : 0);
    }

    /** Returns the tile index of a cell; 0 if it is empty. */
    public static int unpackTileIndex(int cell) {
        return cell & TILE_INDEX_MASK;
    }

    /** Returns the orientation of a cell's tile. */
    public static Orientation unpackOrientation(int cell) {
        return Orientation.of((cell & SWAP_AXES) != 0, (cell & MIRROR_X) != 0, (cell & MIRROR_Y) != 0);
    }

    /** Returns {@code cell} with {@code orientation} applied after its own. An empty cell stays 0. */
    public static int transformCell(int cell, Orientation orientation) {
        return unpackTileIndex(cell) == 0
                ? 0
                : packCell(unpackTileIndex(cell), unpackOrientation(cell).andThen(orientation));
    }

    public int getColumnCount() {
        return columnCount;
    }

    public int getRowCount() {
        return cells.length / columnCount;
    }

    /** Returns the grid's rectangle at (0, 0), in cells. */
    public Rect getBounds() {
        return Rect.ofSize(columnCount, getRowCount());
    }

    /** Returns the packed cell at a position, or 0 outside the grid. */
    public int get(int column, int row) {
        return column >= 0 && column < columnCount && row >= 0 && row < getRowCount()
                ? cells[row * columnCount + column]
                : 0;
    }

    /** Returns the cells in {@code area}; those outside this grid are empty. */
    public TileGrid crop(Rect area) {
        return area.equals(getBounds())
                ? this
                : of(area.width(), area.height(), (column, row) -> get(area.x() + column, area.y() + row));
    }

    /** Returns a grid with {@code mapper} applied to each packed cell. */
    public TileGrid map(IntUnaryOperator mapper) {
        return new TileGrid(
                columnCount, getRowCount(), Arrays.stream(cells).map(mapper).toArray());
    }

    /** Returns whether the tile index of any cell satisfies {@code tileFilter}. */
    public boolean containsTile(IntPredicate tileFilter) {
        return Arrays.stream(cells).map(TileGrid::unpackTileIndex).anyMatch(tileFilter);
    }

    /** Returns the bounding rectangle of the cells whose tile index satisfies {@code tileFilter}. */
    public Rect computeTileBounds(IntPredicate tileFilter) {
        return computeBounds(cellIndex -> tileFilter.test(unpackTileIndex(cells[cellIndex])));
    }

    /** Returns the bounding rectangle of the cells that differ from {@code other}, which has the same size. */
    Rect computeDifferenceBounds(TileGrid other) {
        return computeBounds(cellIndex -> cells[cellIndex] != other.cells[cellIndex]);
    }

    private Rect computeBounds(IntPredicate cellFilter) {
        Rect result = Rect.EMPTY;
        for (int row = 0; row < getRowCount(); row++) {
            int left = 0;
            int right = columnCount;
            while (left < right && !cellFilter.test(row * columnCount + left)) {
                left++;
            }
            while (left < right && !cellFilter.test(row * columnCount + right - 1)) {
                right--;
            }
            result = result.union(Rect.ofEdges(left, row, right, row + 1));
        }
        return result;
    }

    /** Returns a copy of the packed cells in row-major order. */
    public int[] toArray() {
        return cells.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileGrid that && columnCount == that.columnCount && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return columnCount + " columns of " + Arrays.toString(cells);
    }
}
