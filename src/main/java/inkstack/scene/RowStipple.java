package inkstack.scene;

import inkstack.color.BayerMatrix;
import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;
import java.util.Arrays;

/**
 * The pattern of a {@link Stipple} in one framebuffer row. A pixel takes the second of two entries if its fraction, from 0
 * at the first entry to 1 at the second, exceeds its threshold. Each thread needs its own.
 */
public final class RowStipple {
    private static final int MATRIX_SIZE = 4;
    /** The size of a dot is in fixed point with this value as one texel. */
    private static final int DOT_SIZE_ONE = 256;

    private static final int MAX_DOT_SIZE = 64 * DOT_SIZE_ONE;

    /** A dot is the largest power of two, in texels, that covers at most this many pixels. */
    private static final double MAX_DOT_PIXELS = 1.6;

    /** The limit of {@link #dotScales}, for an axis that points at the eye. */
    private static final double MAX_DOT_SCALE = 1e9;

    private final RowGeometry geometry;
    private final float[] thresholds;

    /** By surface code: bit 0 is set if the pattern's u is z rather than x, and bit 1 if its v is z rather than y. */
    private final int[] axesBySurface = new int[Surface.COUNT];

    private final int[] axes;
    private final int[] patternU;
    private final int[] patternV;
    private final int[] dotSizes;

    /** By axis: the size that {@link #MAX_DOT_PIXELS} cover at a view depth of 1. */
    private final float[] dotScales = new float[3];

    private Stipple stipple = Stipple.NONE;
    private boolean isPerspective;

    /** In a parallel projection, the pixel of the world's origin. */
    private int originColumn;

    private int originRow;

    /** Creates a pattern for framebuffers of {@code width} pixels. */
    public RowStipple(int width) {
        this(new RowGeometry(width));
    }

    RowStipple(RowGeometry geometry) {
        this.geometry = geometry;
        int width = geometry.cells.length;
        thresholds = new float[width];
        axes = new int[width];
        patternU = new int[width];
        patternV = new int[width];
        dotSizes = new int[width];
    }

    public int getWidth() {
        return thresholds.length;
    }

    /** Call it whenever the stipple or the camera has changed. */
    public void begin(Stipple newStipple, Camera camera) {
        stipple = newStipple;
        geometry.setCamera(camera);
        isPerspective = camera.getKind().isPerspective();
        if (!isPerspective) {
            originColumn = Camera.snapToPixel(camera.projectColumn(0, 0, 0));
            originRow = Camera.snapToPixel(camera.projectRow(0, 0, 0));
            return;
        }
        for (int surface = 0; surface < Surface.COUNT; surface++) {
            double normalX = Math.abs(Surface.getNormalX(surface));
            double normalZ = Math.abs(Surface.getNormalZ(surface));
            boolean isHorizontal = Math.abs(Surface.getNormalY(surface)) > Math.max(normalX, normalZ);
            boolean isAlongZ = surface == Surface.SPRITE
                    ? Math.abs(camera.getRight().z())
                            > Math.abs(camera.getRight().x())
                    : !isHorizontal && normalX > normalZ;
            axesBySurface[surface] = (isAlongZ ? 1 : 0) | (isHorizontal ? 2 : 0);
        }
        for (int axis = 0; axis < 3; axis++) {
            double alignment = camera.getForward().get(axis);
            double pixelsPerTexel = camera.getWorldScale(1) * Math.sqrt(Math.max(0, 1 - alignment * alignment));
            dotScales[axis] = (float) Math.min(MAX_DOT_SCALE, DOT_SIZE_ONE * MAX_DOT_PIXELS / pixelsPerTexel);
        }
    }

    /** Returns the threshold of each pixel in a row, in an array that is valid until the next call. */
    public float[] computeThresholds(Framebuffer framebuffer, int row) {
        geometry.setRow(framebuffer, row);
        if (isPerspective && stipple.band() > 0) {
            geometry.computePositions(0, getWidth());
        }
        return computeThresholds(0, getWidth());
    }

    /** Computes the columns from {@code start} to {@code end} (exclusive), whose positions the geometry must have. */
    float[] computeThresholds(int start, int end) {
        if (stipple.band() == 0) {
            Arrays.fill(thresholds, start, end, 0.5f);
            return thresholds;
        }
        if (isPerspective) {
            geometry.lookUpSurfaces(axesBySurface, axes, start, end);
            computePatternCoordinates(0, patternU, start, end);
            computePatternCoordinates(1, patternV, start, end);
        } else {
            for (int column = start; column < end; column++) {
                patternU[column] = column - originColumn;
            }
            Arrays.fill(patternV, start, end, geometry.row - originRow);
        }
        convertToThresholds(start, end);
        return thresholds;
    }

    /** @param axis 0 for u or 1 for v, which are on that world axis or on z */
    private void computePatternCoordinates(int axis, int[] result, int start, int end) {
        if (stipple.anchor() == Stipple.Anchor.WORLD) {
            Arrays.fill(dotSizes, start, end, DOT_SIZE_ONE);
        } else {
            computeDotSizes(axis, start, end);
        }
        float[] coordinates = geometry.positions[axis];
        float[] zCoordinates = geometry.positions[2];
        for (int column = start; column < end; column++) {
            float zWeight = (axes[column] >> axis) & 1;
            float coordinate = coordinates[column] + zWeight * (zCoordinates[column] - coordinates[column]);
            result[column] =
                    RowGeometry.floorToInt(coordinate * (Camera.PIXELS_PER_UNIT * DOT_SIZE_ONE) / dotSizes[column]);
        }
    }

    /** Each Bayer matrix contains the next coarser one, so dots do not move when their size doubles. */
    private void computeDotSizes(int axis, int start, int end) {
        float[] viewDepths = geometry.viewDepths;
        float scale = dotScales[axis];
        float zScale = dotScales[2];
        for (int column = start; column < end; column++) {
            float zWeight = (axes[column] >> axis) & 1;
            int size = (int) (viewDepths[column] * ((1 - zWeight) * scale + zWeight * zScale));
            dotSizes[column] = Math.min(MAX_DOT_SIZE, size) | 1;
        }
        for (int column = start; column < end; column++) {
            // The JIT does not vectorize Integer.highestOneBit.
            int bits = dotSizes[column];
            bits |= bits >> 1;
            bits |= bits >> 2;
            bits |= bits >> 4;
            bits |= bits >> 8;
            dotSizes[column] = bits - (bits >> 1);
        }
    }

    private void convertToThresholds(int start, int end) {
        float perRank = (float) stipple.band() / (MATRIX_SIZE * MATRIX_SIZE);
        float firstThreshold = (float) (0.5 + stipple.band() * BayerMatrix.getThreshold(MATRIX_SIZE, 0, 0));
        for (int column = start; column < end; column++) {
            thresholds[column] =
                    firstThreshold + perRank * BayerMatrix.getRank(MATRIX_SIZE, patternU[column], patternV[column]);
        }
    }
}
