package inkstack.color;

import java.util.Arrays;

/** Lloyd's k-means algorithm, using the triangle inequality to skip distant centers. */
final class KMeans {
    private static final int MAX_ITERATIONS = 24;
    private static final double MIN_RELATIVE_IMPROVEMENT = 0.001;

    private final WeightedColorSet colorSet;
    private final double[][] centers;
    private final int[] assignments;
    /**
     * For each center, all centers sorted by distance. Each element packs the float bits of the squared distance (high
     * 32 bits) and the center index.
     */
    private final long[][] neighbors;

    private KMeans(WeightedColorSet colorSet, double[][] centers) {
        this.colorSet = colorSet;
        this.centers = centers;
        assignments = new int[colorSet.size()];
        neighbors = new long[centers.length][centers.length];
        for (long[] order : neighbors) {
            Arrays.setAll(order, center -> center);
        }
    }

    /** Updates {@code centers} in place until the error converges or the iteration limit is reached. */
    static void refineCenters(WeightedColorSet colorSet, double[][] centers) {
        KMeans kMeans = new KMeans(colorSet, centers);
        double previousError = Double.MAX_VALUE;
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            double error = kMeans.runIteration();
            if (error >= previousError * (1 - MIN_RELATIVE_IMPROVEMENT)) {
                return;
            }
            previousError = error;
        }
    }

    private double runIteration() {
        WeightedColorSet.MeanAccumulator[] clusters = new WeightedColorSet.MeanAccumulator[centers.length];
        for (int center = 0; center < centers.length; center++) {
            clusters[center] = new WeightedColorSet.MeanAccumulator();
            sortNeighbors(center);
        }
        double error = 0;
        for (int pointIndex = 0; pointIndex < assignments.length; pointIndex++) {
            error += colorSet.getWeight(pointIndex) * reassignPoint(pointIndex);
            clusters[assignments[pointIndex]].add(colorSet.getPoint(pointIndex), colorSet.getWeight(pointIndex));
        }
        for (int center = 0; center < centers.length; center++) {
            if (clusters[center].getWeight() > 0) {
                centers[center] = clusters[center].computeMean();
            }
        }
        return error;
    }

    /** Uses insertion sort, because the order changes little between iterations. */
    private void sortNeighbors(int center) {
        long[] order = neighbors[center];
        for (int sortedCount = 0; sortedCount < order.length; sortedCount++) {
            int otherCenter = (int) order[sortedCount];
            float distance = (float) WeightedColorSet.distanceSquared(centers[center], centers[otherCenter]);
            long neighbor = (long) Float.floatToRawIntBits(distance) << 32 | otherCenter;
            int insertionIndex = sortedCount;
            for (; insertionIndex > 0 && order[insertionIndex - 1] > neighbor; insertionIndex--) {
                order[insertionIndex] = order[insertionIndex - 1];
            }
            order[insertionIndex] = neighbor;
        }
    }

    /** Assigns a point to its nearest center and returns the squared distance. */
    private double reassignPoint(int pointIndex) {
        double[] point = colorSet.getPoint(pointIndex);
        double minDistance = WeightedColorSet.distanceSquared(point, centers[assignments[pointIndex]]);
        double searchRadiusSquared = 4 * minDistance;
        for (long neighbor : neighbors[assignments[pointIndex]]) {
            if (Float.intBitsToFloat((int) (neighbor >> 32)) >= searchRadiusSquared) {
                break;
            }
            double distance = WeightedColorSet.distanceSquared(point, centers[(int) neighbor]);
            if (distance < minDistance) {
                minDistance = distance;
                assignments[pointIndex] = (int) neighbor;
            }
        }
        return minDistance;
    }
}
