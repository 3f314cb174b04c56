package inkstack.color;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Seeds k-means by repeatedly splitting the cluster with the largest squared error, perpendicular to its principal
 * axis.
 */
final class VarianceSplit {
    private static final int POWER_ITERATIONS = 8;

    private final WeightedColorSet colorSet;
    /** Point indices, ordered so that each cluster is a contiguous range. */
    private final int[] pointOrder;

    private final class Cluster {
        final int from;
        final int to;
        final double[] mean;
        final double[][] scatter = new double[WeightedColorSet.DIMENSIONS][WeightedColorSet.DIMENSIONS];

        Cluster(int from, int to) {
            this.from = from;
            this.to = to;
            WeightedColorSet.MeanAccumulator accumulator = new WeightedColorSet.MeanAccumulator();
            for (int position = from; position < to; position++) {
                accumulator.add(colorSet.getPoint(pointOrder[position]), colorSet.getWeight(pointOrder[position]));
            }
            mean = accumulator.computeMean();
            for (int position = from; position < to; position++) {
                addScatter(colorSet.getPoint(pointOrder[position]), colorSet.getWeight(pointOrder[position]));
            }
        }

        private void addScatter(double[] point, double weight) {
            for (int row = 0; row < WeightedColorSet.DIMENSIONS; row++) {
                double offset = weight * (point[row] - mean[row]);
                for (int column = 0; column < WeightedColorSet.DIMENSIONS; column++) {
                    scatter[row][column] += offset * (point[column] - mean[column]);
                }
            }
        }

        double getSquaredError() {
            return scatter[0][0] + scatter[1][1] + scatter[2][2] + scatter[3][3];
        }

        double[] computePrincipalAxis() {
            int maxVarianceAxis = 0;
            for (int axis = 1; axis < WeightedColorSet.DIMENSIONS; axis++) {
                maxVarianceAxis =
                        scatter[axis][axis] > scatter[maxVarianceAxis][maxVarianceAxis] ? axis : maxVarianceAxis;
            }
            double[] direction = scatter[maxVarianceAxis];
            for (int iteration = 0; iteration < POWER_ITERATIONS; iteration++) {
                double[] nextDirection = new double[WeightedColorSet.DIMENSIONS];
                for (int axis = 0; axis < WeightedColorSet.DIMENSIONS; axis++) {
                    nextDirection[axis] = dot(scatter[axis], direction) / getSquaredError();
                }
                direction = nextDirection;
            }
            return direction;
        }
    }

    private VarianceSplit(WeightedColorSet colorSet) {
        this.colorSet = colorSet;
        pointOrder = IntStream.range(0, colorSet.size()).toArray();
    }

    /** Returns {@code maxCenters} centers, or fewer if no cluster can be split further. */
    static double[][] computeCenters(WeightedColorSet colorSet, int maxCenters) {
        return new VarianceSplit(colorSet).splitClusters(maxCenters);
    }

    private double[][] splitClusters(int maxCenters) {
        PriorityQueue<Cluster> splitQueue =
                new PriorityQueue<>(Comparator.comparingDouble(cluster -> -cluster.getSquaredError()));
        List<Cluster> finalClusters = new ArrayList<>();
        splitQueue.add(new Cluster(0, pointOrder.length));
        while (!splitQueue.isEmpty() && splitQueue.size() + finalClusters.size() < maxCenters) {
            Cluster worstCluster = splitQueue.remove();
            int splitPosition = partition(worstCluster);
            if (splitPosition == worstCluster.from || splitPosition == worstCluster.to) {
                finalClusters.add(worstCluster);
            } else {
                splitQueue.add(new Cluster(worstCluster.from, splitPosition));
                splitQueue.add(new Cluster(splitPosition, worstCluster.to));
            }
        }
        finalClusters.addAll(splitQueue);
        return finalClusters.stream().map(cluster -> cluster.mean).toArray(double[][]::new);
    }

    private int partition(Cluster cluster) {
        double[] axis = cluster.computePrincipalAxis();
        double planeOffset = dot(axis, cluster.mean);
        int splitPosition = cluster.from;
        for (int position = cluster.from; position < cluster.to; position++) {
            int pointIndex = pointOrder[position];
            if (dot(axis, colorSet.getPoint(pointIndex)) < planeOffset) {
                pointOrder[position] = pointOrder[splitPosition];
                pointOrder[splitPosition++] = pointIndex;
            }
        }
        return splitPosition;
    }

    private static double dot(double[] first, double[] second) {
        return first[0] * second[0] + first[1] * second[1] + first[2] * second[2] + first[3] * second[3];
    }
}
