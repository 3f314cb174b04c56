package inkstack.raster;

/**
 * The depth of a vertical plane in each framebuffer row. Fixed-point depths have their integer part in the depth bits
 * of a {@link Framebuffer} cell and their fraction in the lower bits.
 */
final class RowDepths {
    private static final double FIXED_POINT_ONE = 1 << Framebuffer.DEPTH_SHIFT;
    private static final long FARTHEST = Framebuffer.packCell(Framebuffer.FARTHEST + 1, 0, 0);
    private static final long NEAREST = Integer.MAX_VALUE;

    private long firstRowDepth;
    private long depthPerRow;

    /** Returns whether both fixed-point depths are in front of the background and within the depth range of a cell. */
    static boolean areInDepthRange(long first, long second) {
        return ((first - FARTHEST) | (NEAREST - first) | (second - FARTHEST) | (NEAREST - second)) >= 0;
    }

    /** Clamps a fixed-point depth to the range that {@link #areInDepthRange} accepts. */
    static long clampFixedDepth(long fixedDepth) {
        return Math.clamp(fixedDepth, FARTHEST, NEAREST);
    }

    /** Sets the depth to {@code depthAtTop + slope * y} at framebuffer coordinate {@code y}. */
    void set(double depthAtTop, double slope) {
        firstRowDepth = (long) ((depthAtTop + slope / 2) * FIXED_POINT_ONE);
        depthPerRow = (long) (slope * FIXED_POINT_ONE);
    }

    void set(RowDepths other) {
        firstRowDepth = other.firstRowDepth;
        depthPerRow = other.depthPerRow;
    }

    /** Returns the fixed-point depth at the center of a row. */
    long getFixedDepth(int row) {
        return firstRowDepth + depthPerRow * row;
    }

    long getDepthPerRow() {
        return depthPerRow;
    }

    boolean areRowsInRange(int firstRow, int lastRow) {
        return areInDepthRange(getFixedDepth(firstRow), getFixedDepth(lastRow));
    }

    int getIntegerDepth(int row) {
        return Framebuffer.unpackDepth((int) clampFixedDepth(getFixedDepth(row)));
    }
}
