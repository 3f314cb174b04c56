package inkstack.parameter;

import inkstack.document.InvalidRequestException;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** An immutable rectangular array of integers. An edit copies only the rows that it changes. */
public final class IntGrid {
    /** The maximum column count and row count. */
    public static final int MAX_SIDE = 1024;

    public static final IntGrid EMPTY = new IntGrid(new int[0][]);

    private final int[][] rows;

    /** The range of each row, so that an edit scans only its own row. */
    private final IntSummaryStatistics[] rowRanges;

    private final IntSummaryStatistics range = new IntSummaryStatistics();

    private IntGrid(int[][] rows) {
        this(rows, Arrays.stream(rows).map(IntGrid::computeRange).toArray(IntSummaryStatistics[]::new));
    }

    private IntGrid(int[][] rows, IntSummaryStatistics[] rowRanges) {
        this.rows = rows;
        this.rowRanges = rowRanges;
        for (IntSummaryStatistics rowRange : rowRanges) {
            range.combine(rowRange);
        }
    }

    /**
     * Creates a grid whose cells are {@code valueAt(column, row)}.
     *
     * @throws InvalidRequestException if a side is negative or exceeds {@link #MAX_SIDE}
     */
    public static IntGrid of(int columnCount, int rowCount, IntBinaryOperator valueAt) {
        requireSize(columnCount, rowCount);
        int[][] rows = new int[columnCount == 0 ? 0 : rowCount][columnCount];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < columnCount; column++) {
                rows[row][column] = valueAt.applyAsInt(column, row);
            }
        }
        return new IntGrid(rows);
    }

    private static void requireSize(int columnCount, int rowCount) {
        if (Math.min(columnCount, rowCount) < 0 || Math.max(columnCount, rowCount) > MAX_SIDE) {
            throw new InvalidRequestException("grid size is " + columnCount + "×" + rowCount + "; expected at most "
                    + MAX_SIDE + " cells a side");
        }
    }

    public int getColumnCount() {
        return rows.length == 0 ? 0 : rows[0].length;
    }

    public int getRowCount() {
        return rows.length;
    }

    public boolean contains(int column, int row) {
        return row >= 0 && row < rows.length && column >= 0 && column < rows[row].length;
    }

    /** Returns the cell's value, or {@code defaultValue} outside the grid. */
    public int get(int column, int row, int defaultValue) {
        return contains(column, row) ? rows[row][column] : defaultValue;
    }

    /** Returns whether both grids have equal values in {@code row}, or neither has that row. It is fast for a shared row. */
    public boolean hasSameRow(IntGrid other, int row) {
        return contains(0, row)
                ? other.contains(0, row) && Arrays.equals(rows[row], other.rows[row])
                : !other.contains(0, row);
    }

    /** Returns whether both grids have an equal value in a cell, or neither has that cell. */
    public boolean hasSameCell(IntGrid other, int column, int row) {
        return contains(column, row) == other.contains(column, row) && get(column, row, 0) == other.get(column, row, 0);
    }

    /** Adds each value that is not negative to {@code result}. */
    public void collectValues(BitSet result) {
        for (int[] row : rows) {
            for (int value : row) {
                if (value >= 0 && !result.get(value)) {
                    result.set(value);
                }
            }
        }
    }

    /** Returns a grid with one cell replaced. The cell must be inside the grid. */
    public IntGrid withCell(int column, int row, int value) {
        return withCells(Map.of(new Point(column, row), value));
    }

    /** Returns a grid with the cells at the keys of {@code values} replaced. They must be inside the grid. */
    public IntGrid withCells(Map<Point, Integer> values) {
        int[][] newRows = rows.clone();
        BitSet changedRows = new BitSet();
        values.forEach((cell, value) -> {
            if (rows[cell.y()][cell.x()] != value) {
                if (!changedRows.get(cell.y())) {
                    changedRows.set(cell.y());
                    newRows[cell.y()] = rows[cell.y()].clone();
                }
                newRows[cell.y()][cell.x()] = value;
            }
        });
        if (changedRows.isEmpty()) {
            return this;
        }
        IntSummaryStatistics[] newRanges = rowRanges.clone();
        changedRows.stream().forEach(row -> newRanges[row] = computeRange(newRows[row]));
        return new IntGrid(newRows, newRanges);
    }

    /**
     * Returns the cells in {@code bounds}, with {@code fillValue} outside this grid. Rows are shared if {@code bounds}
     * has the same columns as this grid.
     *
     * @throws InvalidRequestException if a side of {@code bounds} exceeds {@link #MAX_SIDE}
     */
    public IntGrid withBounds(Rect bounds, int fillValue) {
        if (bounds.equals(Rect.ofSize(getColumnCount(), getRowCount()))) {
            return this;
        }
        if (bounds.isEmpty() || bounds.x() != 0 || bounds.width() != getColumnCount()) {
            return of(
                    bounds.width(),
                    bounds.height(),
                    (column, row) -> get(bounds.x() + column, bounds.y() + row, fillValue));
        }
        requireSize(bounds.width(), bounds.height());
        int[] fillRow = new int[bounds.width()];
        Arrays.fill(fillRow, fillValue);
        int[][] newRows = new int[bounds.height()][];
        Arrays.setAll(newRows, row -> contains(0, bounds.y() + row) ? rows[bounds.y() + row] : fillRow);
        return new IntGrid(newRows);
    }

    /** Returns the number of distinct row arrays that {@code other} does not share. */
    public int countUnsharedRows(IntGrid other) {
        Set<int[]> visitedRows = Collections.newSetFromMap(new IdentityHashMap<>());
        Collections.addAll(visitedRows, other.rows);
        int sharedCount = visitedRows.size();
        Collections.addAll(visitedRows, rows);
        return visitedRows.size() - sharedCount;
    }

    /** Returns the smallest value in constant time; {@link Integer#MAX_VALUE} for an empty grid. */
    public int getMinValue() {
        return range.getMin();
    }

    /** Returns the largest value in constant time; {@link Integer#MIN_VALUE} for an empty grid. */
    public int getMaxValue() {
        return range.getMax();
    }

    boolean isWithin(int min, int max) {
        return getMinValue() >= min && getMaxValue() <= max;
    }

    private static IntSummaryStatistics computeRange(int[] row) {
        return Arrays.stream(row).summaryStatistics();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntGrid that && Arrays.deepEquals(rows, that.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }
}
