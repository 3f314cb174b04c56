package inkstack.style.advisory;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.LocalRule;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Detects 16×16 cells with more than {@code maxClusters} color clusters, or with clusters of fewer than
 * {@code minClusterSize} pixels.
 */
public record DetailRule(int maxClusters, int minClusterSize) implements LocalRule {
    private static final int CELL_SIDE = 16;
    /** Colors within this squared OKLab distance belong to one cluster. */
    private static final double MAX_CLUSTER_DISTANCE_SQUARED = 0.05 * 0.05;

    @Override
    public Rect getBlockSize() {
        return Rect.ofSize(CELL_SIDE, CELL_SIDE);
    }

    @Override
    public int getRadius() {
        return minClusterSize;
    }

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        int nonEmptyCellCount = Collections.frequency(
                frame.computePerBlock(
                        DetailRule.class,
                        getBlockSize(),
                        0,
                        cell -> EdgeBitmasks.countPixels(cell, edgeMasks::getOpaqueBits) > 0),
                true);
        return RuleResult.ofRegions(
                findViolationsByBlock(frame),
                nonEmptyCellCount,
                failedCellCount -> failedCellCount + " of the " + nonEmptyCellCount
                        + " cells have more detail than the style allows");
    }

    @Override
    public List<RuleViolation> checkBlock(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect cell) {
        if (minClusterSize == 1 && countClusterStarts(edgeMasks, cell) <= maxClusters) {
            return List.of();
        }
        List<List<Point>> clusters = findClusters(frame, cell);

        if (clusters.size() > maxClusters) {
            clusters.sort(Comparator.comparingDouble(
                    cluster -> cluster.size() * computeMergeError(frame, cluster.getFirst())));
            return List.of(createViolation(
                    frame,
                    clusters.subList(0, clusters.size() - maxClusters),
                    "Cell at " + RectFormatting.formatPosition(cell) + " has " + clusters.size() + " clusters (max "
                            + maxClusters + ")"));
        }
        List<List<Point>> smallClusters = clusters.stream()
                .filter(cluster -> cluster.size() < minClusterSize)
                .filter(cluster -> PointSets.findConnected(
                                        cluster.getFirst(),
                                        position -> frame.getColorId(position) == frame.getColorId(cluster.getFirst()),
                                        minClusterSize)
                                .size()
                        < minClusterSize)
                .toList();
        return smallClusters.isEmpty()
                ? List.of()
                : List.of(createViolation(
                        frame,
                        smallClusters,
                        "The cell at " + RectFormatting.formatPosition(cell) + " has "
                                + TextFormatting.formatCount(smallClusters.size(), "cluster") + " of fewer than "
                                + minClusterSize + " pixels"));
    }

    /**
     * Returns an upper bound on the cluster count: the opaque pixels with no equal neighbor earlier in row-major order.
     */
    private static int countClusterStarts(EdgeBitmasks edgeMasks, Rect cell) {
        long firstColumnBit = 1;
        long lastColumnBit = 1L << (cell.width() - 1);
        return EdgeBitmasks.countPixels(
                cell,
                (x, y) -> edgeMasks.getOpaqueBits(x, y)
                        & (edgeMasks.getDifferenceBits(x, y, -1, 0) | firstColumnBit)
                        & (y == cell.y()
                                ? -1
                                : edgeMasks.getDifferenceBits(x, y, 0, -1)
                                        & (edgeMasks.getDifferenceBits(x, y, -1, -1) | firstColumnBit)
                                        & (edgeMasks.getDifferenceBits(x, y, 1, -1) | lastColumnBit)));
    }

    private static List<List<Point>> findClusters(AnalyzedFrame frame, Rect cell) {
        List<List<Point>> clusters = new ArrayList<>();
        boolean[] visited = new boolean[CELL_SIDE * CELL_SIDE];
        for (int startIndex = 0; startIndex < visited.length; startIndex++) {
            Point start = new Point(cell.x() + startIndex % CELL_SIDE, cell.y() + startIndex / CELL_SIDE);
            int colorId = frame.getColorId(start);
            if (visited[startIndex] || colorId == AnalyzedFrame.TRANSPARENT) {
                continue;
            }
            visited[startIndex] = true;
            List<Point> cluster = new ArrayList<>(List.of(start));
            for (int queueIndex = 0; queueIndex < cluster.size(); queueIndex++) {
                for (Point step : PointSets.NEIGHBORS_8) {
                    int x = cluster.get(queueIndex).x() + step.x();
                    int y = cluster.get(queueIndex).y() + step.y();
                    int index = (y - cell.y()) * CELL_SIDE + x - cell.x();
                    if (cell.contains(x, y)
                            && !visited[index]
                            && frame.getColorError(frame.getColorId(x, y), colorId) < MAX_CLUSTER_DISTANCE_SQUARED) {
                        visited[index] = true;
                        cluster.add(new Point(x, y));
                    }
                }
            }
            clusters.add(cluster);
        }
        return clusters;
    }

    /** Returns the error of replacing the pixel with its most similar differently colored neighbor. */
    private static double computeMergeError(AnalyzedFrame frame, Point position) {
        int colorId = frame.getColorId(position);
        return PointSets.NEIGHBORS_8.stream()
                .mapToDouble(step -> frame.getColorError(
                        colorId, frame.getColorId(position.x() + step.x(), position.y() + step.y())))
                .filter(error -> error > 0)
                .min()
                .orElse(1);
    }

    private static RuleViolation createViolation(AnalyzedFrame frame, List<List<Point>> clusters, String message) {
        Mask pixels = PointSets.toMask(clusters.stream().flatMap(List::stream).toList());
        return new RuleViolation(
                pixels,
                message,
                new QuickFix(
                        "Merge the smallest",
                        fixBuilder -> clusters.forEach(cluster -> mergeCluster(frame, cluster, pixels, fixBuilder))));
    }

    /** Recolors {@code cluster} with its most similar neighbor outside {@code removedPixels}. */
    private static void mergeCluster(
            AnalyzedFrame frame, List<Point> cluster, Mask removedPixels, PixelFixBuilder fixBuilder) {
        int colorId = frame.getColorId(cluster.getFirst());
        cluster.stream()
                .flatMap(position -> PointSets.NEIGHBORS_8.stream().map(step -> position.translate(step.x(), step.y())))
                .filter(position -> frame.contains(position.x(), position.y())
                        && !removedPixels.contains(position.x(), position.y()))
                .map(frame::getColorId)
                .filter(neighborId -> neighborId != colorId)
                .min(Comparator.comparingDouble(neighborId -> frame.getColorError(colorId, neighborId)))
                .ifPresent(neighborId -> cluster.forEach(position -> fixBuilder.setPixel(position, neighborId)));
    }
}
