package inkstack.scenegraph.render;

import inkstack.color.Argb;
import inkstack.color.BayerMatrix;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Framebuffer;
import inkstack.scene.Camera;
import inkstack.scene.Fog;
import inkstack.scene.RowStipple;
import inkstack.scene.Stipple;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.ViewType;
import java.util.Arrays;

/** Fades the distant pixels of a frame's colors toward the environment's fog color. */
final class FogPass {
    private static final int MODE7_MATRIX_SIZE = 4;
    private static final int RED_BLUE_MASK = 0xff00ff;
    private static final int GREEN_MASK = 0xff00;
    private static final int LEVEL_BITS = Integer.numberOfTrailingZeros(Fog.LEVEL_COUNT);

    private final BankedFrame frame;
    private final SceneCamera view;

    /** By worker index. */
    private final RowStipple[] rowStipples;

    /** By row of the matrix and column of the frame. In Mode 7 the fog's rows are fixed on the screen, and so is its pattern. */
    private float[][] mode7Thresholds = new float[MODE7_MATRIX_SIZE][0];

    // The state of the current frame.
    private boolean isEnabled;
    private int maxDepth;
    private int color;
    private double start;
    private double end;

    FogPass(BankedFrame frame, SceneCamera view, int workerCount) {
        this.frame = frame;
        this.view = view;
        rowStipples = new RowStipple[workerCount];
    }

    /** Starts a frame whose nodes have all been drawn. */
    void begin(ParameterValues environment, Stipple stipple) {
        ParameterValues fog = environment.get(EnvironmentProperties.FOG);
        isEnabled = environment.has(EnvironmentProperties.FOG) && fog.get(EnvironmentProperties.FOG_ENABLED);
        if (!isEnabled) {
            return;
        }
        color = Argb.withAlpha(
                fog.has(EnvironmentProperties.FOG_COLOR)
                        ? fog.get(EnvironmentProperties.FOG_COLOR)
                        : environment.get(EnvironmentProperties.SKY),
                255);
        start = fog.get(EnvironmentProperties.FOG_START) * view.getUnitScale();
        end = fog.get(EnvironmentProperties.FOG_END) * view.getUnitScale();
        maxDepth = findMaxDepth();
        if (mode7Thresholds[0].length != frame.getFramebuffer().getWidth()) {
            resizeRows(frame.getFramebuffer().getWidth());
        }
        for (RowStipple rowStipple : rowStipples) {
            rowStipple.begin(stipple, view.getCamera());
        }
        for (int tag = 0; tag < frame.getTagCount(); tag++) {
            frame.getBank(tag).setFogColor(color);
        }
    }

    private void resizeRows(int width) {
        mode7Thresholds = new float[MODE7_MATRIX_SIZE][width];
        for (int row = 0; row < MODE7_MATRIX_SIZE; row++) {
            for (int column = 0; column < width; column++) {
                mode7Thresholds[row][column] = (float) (0.5 + BayerMatrix.getThreshold(MODE7_MATRIX_SIZE, column, row));
            }
        }
        Arrays.setAll(rowStipples, _ -> new RowStipple(width));
    }

    /** Fades the opaque pixels in the rows from {@code top} to {@code bottom} (exclusive) of {@code argb}. */
    void applyRows(int workerIndex, int[] argb, int top, int bottom) {
        Framebuffer framebuffer = frame.getFramebuffer();
        int width = framebuffer.getWidth();
        for (int row = top; row < bottom && isEnabled; row++) {
            int rowStart = row * width;
            int firstIndex = findFoggedPixel(framebuffer.getCells(), rowStart, rowStart + width);
            if (firstIndex < rowStart + width) {
                float[] thresholds = view.getView() == ViewType.MODE7
                        ? mode7Thresholds[row % MODE7_MATRIX_SIZE]
                        : rowStipples[workerIndex].computeThresholds(framebuffer, row);
                applyRow(argb, thresholds, rowStart, firstIndex);
            }
        }
    }

    /** Returns the color of a translucent fragment at a framebuffer depth. */
    int fadeFragment(int fragmentColor, int depth) {
        return isEnabled ? mix(fragmentColor, (int) computeLevel(depth)) : fragmentColor;
    }

    /** Returns {@code endIndex} if no pixel from {@code firstIndex} has fog. */
    private int findFoggedPixel(int[] cells, int firstIndex, int endIndex) {
        int cellIndex = firstIndex;
        while (cellIndex < endIndex
                && Integer.compareUnsigned(Framebuffer.unpackDepth(cells[cellIndex]) - 1, maxDepth) >= 0) {
            cellIndex++;
        }
        return cellIndex;
    }

    /** Divides the row into runs of one depth and tag, which on the ground are as long as the row. */
    private void applyRow(int[] argb, float[] thresholds, int rowStart, int firstIndex) {
        int[] cells = frame.getFramebuffer().getCells();
        int[] tags = frame.getFramebuffer().getTags();
        int rowEnd = rowStart + thresholds.length;
        for (int runStart = firstIndex; runStart < rowEnd; ) {
            int depth = Framebuffer.unpackDepth(cells[runStart]);
            int tag = tags[runStart];
            int runEnd = runStart + 1;
            while (runEnd < rowEnd && Framebuffer.unpackDepth(cells[runEnd]) == depth && tags[runEnd] == tag) {
                runEnd++;
            }
            applyRun(argb, thresholds, rowStart, runStart, runEnd, frame.getBank(tag), computeLevel(depth));
            runStart = findFoggedPixel(cells, runEnd, rowEnd);
        }
    }

    private void applyRun(
            int[] argb, float[] thresholds, int rowStart, int runStart, int runEnd, PaletteBank bank, double level) {
        int[] cells = frame.getFramebuffer().getCells();
        int[] colors = bank.getColors();
        Fog fog = bank.findFog();
        boolean isMode7 = view.getView() == ViewType.MODE7;
        int wholeLevel = (int) level;
        float fraction = (float) (level - wholeLevel);
        for (int cellIndex = runStart; cellIndex < runEnd; cellIndex++) {
            float threshold = thresholds[cellIndex - rowStart];
            int roundedLevel = wholeLevel + (Float.floatToRawIntBits(threshold - fraction) >>> (Integer.SIZE - 1));
            int index = fog == null ? -1 : bank.findIndex(frame.getColorOffset(cellIndex, cells[cellIndex]));
            if (fog == null || index < 0) {
                argb[cellIndex] = mix(argb[cellIndex], roundedLevel);
            } else if (isMode7) {
                argb[cellIndex] = colors[fog.getNearestIndex(roundedLevel, index)];
            } else {
                argb[cellIndex] = colors[fog.getDitheredIndex(wholeLevel, index, threshold)];
            }
        }
    }

    /** In Mode 7 the level follows the logarithm of the distance, because most of the fog's range is in a few rows at the horizon. */
    private double computeLevel(int depth) {
        Camera camera = view.getCamera();
        double level = Fog.computeLevel(camera, depth, start, end);
        double startDistance = camera.getFocusDistance() + start;
        if (view.getView() != ViewType.MODE7 || level == 0 || level == Fog.LEVEL_COUNT || startDistance <= 0) {
            return level;
        }
        double range = (end - start) / startDistance;
        return Fog.LEVEL_COUNT * StrictMath.log1p(range * level / Fog.LEVEL_COUNT) / StrictMath.log1p(range);
    }

    /** Returns the largest framebuffer depth that has any fog; 0 if none has. */
    private int findMaxDepth() {
        int low = Framebuffer.FARTHEST;
        int high = Framebuffer.NEAREST;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (Fog.computeLevel(view.getCamera(), middle, start, end) > 0) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Retains the alpha of {@code source}. */
    private int mix(int source, int level) {
        int weight = Fog.LEVEL_COUNT - level;
        int redBlue = ((source & RED_BLUE_MASK) * weight + (color & RED_BLUE_MASK) * level) >> LEVEL_BITS;
        int green = ((source & GREEN_MASK) * weight + (color & GREEN_MASK) * level) >> LEVEL_BITS;
        return (source & Argb.BLACK) | (redBlue & RED_BLUE_MASK) | (green & GREEN_MASK);
    }
}
