package inkstack.style.hardware;

import inkstack.color.OkLab;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Measures the error of replacing one pattern with another in one sub-palette: the sum of
 * {@link AnalyzedFrame#getColorError} over its pixels.
 */
final class PatternErrorMetric {
    /** The error of a pixel in a slot that has no color. */
    static final float UNUSED_SLOT_ERROR = 1e6f;

    private static final int QUADRANT_COUNT = 4;
    private static final int CHANNEL_COUNT = 3;

    private final int slotCount;
    private final float[] errors;
    /**
     * The color of each slot. Empty slots are black, whose distance to any color is at most that of transparency, so
     * lower bounds stay valid.
     */
    private final OkLab[] labs;

    PatternErrorMetric(AnalyzedFrame frame, List<Integer> colorIds) {
        slotCount = colorIds.size();
        labs = colorIds.stream()
                .map(colorId -> colorId < 0 ? new OkLab(0, 0, 0) : frame.getOkLab(colorId))
                .toArray(OkLab[]::new);
        errors = new float[slotCount * slotCount];
        for (int i = 0; i < errors.length; i++) {
            int original = colorIds.get(i / slotCount);
            int replacement = colorIds.get(i % slotCount);
            errors[i] = original == TileData.UNUSED || replacement == TileData.UNUSED
                    ? UNUSED_SLOT_ERROR
                    : (float) frame.getColorError(original, replacement);
        }
    }

    /** Returns the error between two patterns. Stops summing once it reaches {@code cutoff}. */
    double computeError(TilePattern original, TilePattern replacement, double cutoff) {
        float sum = 0;
        for (int start = 0;
                start < original.getLength() && sum < cutoff;
                start += HardwareColorModel.TILE_SIZE.width()) {
            for (int index = start; index < start + HardwareColorModel.TILE_SIZE.width(); index++) {
                sum += errors[original.get(index) * slotCount + replacement.get(index)];
            }
        }
        return sum;
    }

    double sumLightness(TilePattern pattern) {
        return IntStream.range(0, pattern.getLength())
                .mapToDouble(index -> labs[pattern.get(index)].l())
                .sum();
    }

    /** Returns the mean color of each quadrant of {@code pattern}, scaled for {@link #computeLowerBound}. */
    float[] computeQuadrantMeans(TilePattern pattern) {
        Rect size = pattern.getSize();
        double scale = 1 / Math.sqrt((double) pattern.getLength() / QUADRANT_COUNT);
        float[] means = new float[QUADRANT_COUNT * CHANNEL_COUNT];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                int index = CHANNEL_COUNT * ((2 * x < size.width() ? 0 : 1) + (2 * y < size.height() ? 0 : 2));
                OkLab lab = labs[pattern.get(x, y)];
                means[index] += (float) (scale * lab.l());
                means[index + 1] += (float) (scale * lab.a());
                means[index + 2] += (float) (scale * lab.b());
            }
        }
        return means;
    }

    /**
     * Returns a lower bound on the error between two patterns, from their {@link #computeQuadrantMeans}. {@code flip}
     * indexes {@link TilePattern#FLIPS} and applies to the replacement.
     */
    static float computeLowerBound(float[] original, float[] replacement, int flip) {
        float sum = 0;
        for (int quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
                float difference = original[quadrant * CHANNEL_COUNT + channel]
                        - replacement[(quadrant ^ flip) * CHANNEL_COUNT + channel];
                sum += difference * difference;
            }
        }
        return sum;
    }
}
