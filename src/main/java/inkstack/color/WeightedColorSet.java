package inkstack.color;

import java.util.List;

/** Weighted colors as points in four dimensions: OKLab and alpha. */
final class WeightedColorSet {
    static final int DIMENSIONS = 4;
    /** Added to the alpha coordinate of opaque colors, so that a cluster rarely mixes opaque and translucent colors. */
    private static final double OPAQUE_ALPHA_OFFSET = 0.5;

    private final double[][] points;
    private final double[] weights;

    WeightedColorSet(List<ColorHistogram.Entry> entries) {
        points = new double[entries.size()][];
        weights = new double[entries.size()];
        for (int index = 0; index < points.length; index++) {
            ColorHistogram.Entry entry = entries.get(index);
            points[index] = toPoint(entry.color());
            weights[index] = entry.pixelCount() * (Argb.alpha(entry.color()) / 255.0);
        }
    }

    int size() {
        return points.length;
    }

    double[] getPoint(int index) {
        return points[index];
    }

    double getWeight(int index) {
        return weights[index];
    }

    static double[] toPoint(int color) {
        OkLab lab = OkLab.of(color);
        return new double[] {
            lab.l(), lab.a(), lab.b(), Argb.isOpaque(color) ? 1 + OPAQUE_ALPHA_OFFSET : Argb.alpha(color) / 255.0
        };
    }

    static int toColor(double[] point) {
        return Argb.withAlpha(
                new OkLab(point[0], point[1], point[2]).toArgb(), Argb.clampChannel((int) Math.round(point[3] * 255)));
    }

    static double distanceSquared(double[] first, double[] second) {
        double l = first[0] - second[0];
        double a = first[1] - second[1];
        double b = first[2] - second[2];
        double alpha = first[3] - second[3];
        return l * l + a * a + b * b + alpha * alpha;
    }

    /** Accumulates the weighted mean of a subset of the points. */
    static final class MeanAccumulator {
        private final double[] sums = new double[DIMENSIONS];
        private double weight;

        void add(double[] point, double pointWeight) {
            weight += pointWeight;
            for (int axis = 0; axis < DIMENSIONS; axis++) {
                sums[axis] += pointWeight * point[axis];
            }
        }

        double getWeight() {
            return weight;
        }

        double[] computeMean() {
            return new double[] {sums[0] / weight, sums[1] / weight, sums[2] / weight, sums[3] / weight};
        }
    }
}
