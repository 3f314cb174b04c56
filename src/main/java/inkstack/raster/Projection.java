package inkstack.raster;

/**
 * A mutable 4×4 matrix from world space to framebuffer space. A point's column, row and depth are its {@link #X},
 * {@link #Y} and {@link #DEPTH} components divided by {@link #W}. Geometry outside the framebuffer's depth range is
 * clipped. Not thread-safe.
 */
public final class Projection {
    /** The component that gives the framebuffer column. */
    public static final int X = 0;
    /** The component that gives the framebuffer row. */
    public static final int Y = 1;
    /** The component that gives the depth. */
    public static final int DEPTH = 2;
    /** The homogeneous divisor. */
    public static final int W = 3;

    private final double[] matrix = new double[16];

    /**
     * Sets the matrix row so that {@code component} equals {@code xFactor * x + yFactor * y + zFactor * z + offset}.
     */
    public void setRow(int component, double xFactor, double yFactor, double zFactor, double offset) {
        matrix[4 * component] = xFactor;
        matrix[4 * component + 1] = yFactor;
        matrix[4 * component + 2] = zFactor;
        matrix[4 * component + 3] = offset;
    }

    /**
     * Returns a matrix element.
     *
     * @param component the row: {@link #X}, {@link #Y}, {@link #DEPTH} or {@link #W}
     * @param column 0, 1 or 2 for the factor of x, y or z; 3 for the offset
     */
    public double get(int component, int column) {
        return matrix[4 * component + column];
    }

    /** Sets this matrix to a copy of {@code source} that moves every point by a number of columns and rows. */
    public void setTranslated(Projection source, double columns, double rows) {
        setTranslated(source, columns, rows, 0);
    }

    /** Like {@link #setTranslated(Projection, double, double)}, with a change of depth. */
    public void setTranslated(Projection source, double columns, double rows, double depth) {
        System.arraycopy(source.matrix, 0, matrix, 0, matrix.length);
        for (int column = 0; column < 4; column++) {
            matrix[4 * X + column] += columns * matrix[4 * W + column];
            matrix[4 * Y + column] += rows * matrix[4 * W + column];
            matrix[4 * DEPTH + column] += depth * matrix[4 * W + column];
        }
    }

    /** Sets this matrix to {@code first} followed by {@code second}. Neither may be this instance. */
    public void setComposition(Projection first, Projection second) {
        for (int index = 0; index < matrix.length; index++) {
            matrix[index] = 0;
            for (int innerIndex = 0; innerIndex < 4; innerIndex++) {
                matrix[index] += second.get(index / 4, innerIndex) * first.get(innerIndex, index % 4);
            }
        }
    }

    /** Returns one homogeneous component of the transformed point (x, y, z), before the division by {@link #W}. */
    public double transformComponent(int component, double x, double y, double z) {
        return matrix[4 * component] * x
                + matrix[4 * component + 1] * y
                + matrix[4 * component + 2] * z
                + matrix[4 * component + 3];
    }
}
