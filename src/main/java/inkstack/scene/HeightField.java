package inkstack.scene;

import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.function.BiPredicate;

/**
 * A collision height map on the xz plane, with eight cells per world unit. Every cell is initially {@link #BLOCKED}.
 * Not thread-safe while it is modified.
 */
public final class HeightField implements HeightSampler {
    /** The height of a cell that cannot be entered. */
    public static final double BLOCKED = Double.POSITIVE_INFINITY;

    private static final int CELLS_PER_UNIT = 8;

    private final Rect cellBounds;
    private final float[] heights;

    /**
     * Creates a fully blocked height field.
     *
     * @param area the extent along x and z, in world units; everything outside it is always blocked
     */
    public HeightField(Rect area) {
        cellBounds = new Rect(
                area.x() * CELLS_PER_UNIT,
                area.y() * CELLS_PER_UNIT,
                area.width() * CELLS_PER_UNIT,
                area.height() * CELLS_PER_UNIT);
        heights = new float[cellBounds.width() * cellBounds.height()];
        Arrays.fill(heights, (float) BLOCKED);
    }

    /** Creates an independent copy. */
    public HeightField(HeightField original) {
        cellBounds = original.cellBounds;
        heights = original.heights.clone();
    }

    /**
     * Overwrites the height of the rectangle from x = {@code left} to {@code right} and z = {@code back} to
     * {@code front}, in world units.
     */
    public HeightField set(double left, double back, double right, double front, double height) {
        return set(left, back, right, front, height, (_, _) -> true);
    }

    /** Overwrites the height of a circle, in world units. */
    public HeightField setCircle(double centerX, double centerZ, double radius, double height) {
        return set(
                centerX - radius,
                centerZ - radius,
                centerX + radius,
                centerZ + radius,
                height,
                (x, z) -> (x - centerX) * (x - centerX) + (z - centerZ) * (z - centerZ) <= radius * radius);
    }

    /** Overwrites the height of those cells in a rectangle whose center (x, z) satisfies {@code shape}. */
    public HeightField set(
            double left, double back, double right, double front, double height, BiPredicate<Double, Double> shape) {
        Rect clippedCells = cellBounds.intersect(Rect.ofEdges(
                toNearestCellEdge(left), toNearestCellEdge(back), toNearestCellEdge(right), toNearestCellEdge(front)));
        for (int row = clippedCells.y(); row < clippedCells.getBottom(); row++) {
            for (int column = clippedCells.x(); column < clippedCells.getRight(); column++) {
                if (shape.test((column + 0.5) / CELLS_PER_UNIT, (row + 0.5) / CELLS_PER_UNIT)) {
                    heights[toCellIndex(column, row)] = (float) height;
                }
            }
        }
        return this;
    }

    /** Returns the maximum height in the square that extends {@code radius} world units from (x, z) along each axis. */
    @Override
    public double getMaxHeight(double x, double z, double radius) {
        double maxHeight = -BLOCKED;
        for (int row = toCell(z - radius); row <= toCell(z + radius); row++) {
            for (int column = toCell(x - radius); column <= toCell(x + radius); column++) {
                maxHeight = Math.max(
                        maxHeight, cellBounds.contains(column, row) ? heights[toCellIndex(column, row)] : BLOCKED);
            }
        }
        return maxHeight;
    }

    private int toCellIndex(int column, int row) {
        return (row - cellBounds.y()) * cellBounds.width() + column - cellBounds.x();
    }

    private static int toNearestCellEdge(double units) {
        return (int) Math.round(units * CELLS_PER_UNIT);
    }

    private static int toCell(double units) {
        return (int) Math.floor(units * CELLS_PER_UNIT);
    }
}
