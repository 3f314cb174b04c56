package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Projection;
import inkstack.raster.Surface;
import java.util.stream.IntStream;

/**
 * The positions and normals of the pixels in one framebuffer row, as one array per component. Each thread needs its own.
 *
 * <p>The loops over these arrays, here and in their consumers, are written for the JIT's vectorizer: each is short, has no
 * branch and no table lookup, and accesses all arrays of one type at the same index.
 */
final class RowGeometry {
    /** Adding it makes a cast round down, and absorbs the rounding error of a coordinate on an integer boundary. */
    private static final int FLOOR_OFFSET = 1 << 15;

    /** The origin moves in multiples of this many world units, which is a period of every stipple pattern. */
    private static final int ORIGIN_GRID = 16;

    private static final int NORMAL_BITS = 10;
    private static final int NORMAL_ONE = (1 << (NORMAL_BITS - 1)) - 1;

    /** By surface code: the x, y and z of the normal, from the most significant bit. */
    private static final int[] PACKED_NORMALS =
            IntStream.range(0, Surface.COUNT).map(RowGeometry::packNormal).toArray();

    /** A copy of the row. */
    final int[] cells;

    /** By axis and column, relative to {@link #origin}. */
    final float[][] positions;

    /** By axis and column. A sprite has the normal of horizontal ground. */
    final float[][] normals;

    /** In perspective, the distance of each pixel along the camera's axis; otherwise 1. */
    final float[] viewDepths;

    /** A world position near the camera's focus, which keeps {@link #positions} precise. */
    final double[] origin = new double[3];

    /** From a pixel's column, row and depth to its position relative to {@link #origin}. */
    final Projection unprojection = new Projection();

    int row;

    /** The sequence 0, 1, 2, ...: the JIT vectorizes a loop only if it loads column numbers from an array. */
    final float[] columnNumbers;

    /** The framebuffer depth of each pixel. */
    final float[] depths;

    private final int[] packedNormals;

    RowGeometry(int width) {
        cells = new int[width];
        positions = new float[3][width];
        normals = new float[3][width];
        viewDepths = new float[width];
        columnNumbers = new float[width];
        depths = new float[width];
        packedNormals = new int[width];
        for (int column = 0; column < width; column++) {
            columnNumbers[column] = column;
        }
    }

    /** Returns the floor of a value of at least -2¹⁵, within 1/512. A smaller value is rounded up. */
    static int floorToInt(float value) {
        return (int) (value + FLOOR_OFFSET) - FLOOR_OFFSET;
    }

    /** Returns 1 if {@code cell} has the given surface code, and 0 otherwise. */
    static int matchSurface(int cell, int surface) {
        return ((Framebuffer.unpackSurface(cell) ^ surface) - 1) >>> (Integer.SIZE - 1);
    }

    /** Returns {@code value}, rounded and clamped, as a signed field of {@code bitCount} bits after the {@code offset} highest bits. */
    static int packField(double value, int offset, int bitCount) {
        int limit = 1 << (bitCount - 1);
        return Math.clamp(Math.round(value), -limit, limit - 1) << (Integer.SIZE - bitCount) >>> offset;
    }

    /** The inverse of {@link #packField}. */
    static int unpackField(int fields, int offset, int bitCount) {
        return fields << offset >> (Integer.SIZE - bitCount);
    }

    /** Call it whenever the camera has changed. */
    void setCamera(Camera camera) {
        for (int axis = 0; axis < 3; axis++) {
            origin[axis] = ORIGIN_GRID * Math.rint(camera.getFocus().get(axis) / ORIGIN_GRID);
        }
        unprojection.setTranslated(camera.getUnprojection(), -origin[0], -origin[1], -origin[2]);
    }

    /** Copies a row's {@link #cells}. */
    void setRow(Framebuffer framebuffer, int newRow) {
        row = newRow;
        System.arraycopy(framebuffer.getCells(), row * cells.length, cells, 0, cells.length);
    }

    /** Computes {@link #positions} and {@link #viewDepths} from column {@code start} to {@code end} (exclusive). */
    void computePositions(int start, int end) {
        computeDepths(start, end);
        for (int axis = 0; axis < 3; axis++) {
            computeCoordinates(axis, start, end);
        }
    }

    /** Like {@link #computePositions}, for {@link #normals}. */
    void computeNormals(int start, int end) {
        lookUpSurfaces(PACKED_NORMALS, packedNormals, start, end);
        for (int axis = 0; axis < 3; axis++) {
            unpackNormals(normals[axis], axis * NORMAL_BITS, start, end);
        }
    }

    /** Writes each pixel's entry of {@code table}, which is by surface code, to {@code result}. */
    void lookUpSurfaces(int[] table, int[] result, int start, int end) {
        for (int column = start; column < end; column++) {
            result[column] = table[Framebuffer.unpackSurface(cells[column])];
        }
    }

    /** Like {@link #computePositions}, for only {@link #depths} and {@link #viewDepths}. */
    void computeDepths(int start, int end) {
        // A camera's divisor depends only on the depth.
        float wPerDepth = (float) unprojection.get(Projection.W, 2);
        float wOffset = (float) unprojection.get(Projection.W, 3);
        for (int column = start; column < end; column++) {
            float depth = Framebuffer.unpackDepth(cells[column]);
            depths[column] = depth;
            viewDepths[column] = 1 / (wPerDepth * depth + wOffset);
        }
    }

    private void computeCoordinates(int axis, int start, int end) {
        float[] result = positions[axis];
        float offset = (float) unprojection.transformComponent(axis, 0, row, 0);
        float perColumn = (float) unprojection.get(axis, 0);
        float perDepth = (float) unprojection.get(axis, 2);
        for (int column = start; column < end; column++) {
            result[column] =
                    (offset + perColumn * columnNumbers[column] + perDepth * depths[column]) * viewDepths[column];
        }
    }

    private void unpackNormals(float[] result, int field, int start, int end) {
        for (int column = start; column < end; column++) {
            result[column] = unpackField(packedNormals[column], field, NORMAL_BITS) * (1f / NORMAL_ONE);
        }
    }

    private static int packNormal(int surface) {
        return packField(Lighting.computeNormalDot(surface, NORMAL_ONE, 0, 0), 0, NORMAL_BITS)
                | packField(Lighting.computeNormalDot(surface, 0, NORMAL_ONE, 0), NORMAL_BITS, NORMAL_BITS)
                | packField(Lighting.computeNormalDot(surface, 0, 0, NORMAL_ONE), 2 * NORMAL_BITS, NORMAL_BITS);
    }
}
