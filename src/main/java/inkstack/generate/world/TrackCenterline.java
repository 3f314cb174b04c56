package inkstack.generate.world;

import inkstack.document.TerrainSet;
import inkstack.generate.SeededRandom;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates the centerline of a race track: the smoothed boundary of a region of grid cells, which is closed and never
 * self-intersects.
 */
final class TrackCenterline {
    /** A position on the centerline, and the unit tangent there. */
    record Sample(double x, double y, double dx, double dy) {}

    /** The distance in pixels between consecutive samples, along the centerline. */
    static final int SAMPLE_SPACING = 2;

    private static final int GRID_SIZE = 4;
    private static final int SUBDIVISION_COUNT = 4;

    private record ControlPoint(double x, double y) {
        ControlPoint lerp(ControlPoint other, double t) {
            return new ControlPoint(x + (other.x - x) * t, y + (other.y - y) * t);
        }

        double distanceTo(ControlPoint other) {
            return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
        }
    }

    private TrackCenterline() {}

    /**
     * Returns evenly spaced samples in clockwise order, starting on a straight that points right.
     *
     * @param size the width and height of the map in pixels
     * @param axisAligned whether straights must be parallel to the axes, as a limited tile count requires
     */
    static List<Sample> generateSamples(SeededRandom random, int size, boolean axisAligned) {
        List<Point> outline = traceBoundary(growRegion(random.fork("patch")));
        Rect bounds = outline.stream()
                .map(vertex -> new Rect(vertex.x(), vertex.y(), 1, 1))
                .reduce(Rect::union)
                .orElseThrow();
        TileableNoise jitter = TileableNoise.of(random, GRID_SIZE + 1);
        List<ControlPoint> controlPoints = new ArrayList<>();
        for (int i = 0; i < outline.size(); i++) {
            Point vertex = outline.get(i);
            double jitterAmount = axisAligned || i < 2 || i == outline.size() - 1 ? 0 : 0.06;
            controlPoints.add(new ControlPoint(
                    size
                            * (0.12
                                    + 0.76 * (vertex.x() - bounds.x()) / (bounds.width() - 1)
                                    + jitterAmount * (jitter.sampleWhite(vertex.x(), vertex.y(), 0) - 0.5)),
                    size
                            * (0.12
                                    + 0.76 * (vertex.y() - bounds.y()) / (bounds.height() - 1)
                                    + jitterAmount * (jitter.sampleWhite(vertex.x(), vertex.y(), 1) - 0.5))));
        }
        for (int iteration = 0; iteration < SUBDIVISION_COUNT; iteration++) {
            controlPoints = subdivide(controlPoints);
        }
        return resample(controlPoints);
    }

    /** Grows a region from two adjacent cells in the top row, whose top edge becomes the starting straight. */
    private static List<Point> growRegion(SeededRandom random) {
        Point first = new Point(random.nextInt(0, GRID_SIZE - 2), 0);
        List<Point> cells = new ArrayList<>(List.of(first, first.translate(1, 0)));
        int cellCount = random.nextInt(8, 12);
        while (cells.size() < cellCount) {
            int maxNeighbors = random.nextBoolean(0.7) ? 2 : 5;
            List<Point> candidates = IntStream.range(0, GRID_SIZE * GRID_SIZE)
                    .mapToObj(index -> new Point(index % GRID_SIZE, index / GRID_SIZE))
                    .filter(cell -> !cells.contains(cell) && preservesSingleBoundary(cells, cell))
                    .toList();
            List<Point> preferredCandidates = candidates.stream()
                    .filter(cell -> Integer.bitCount(computeNeighborMask(cells, cell)) <= maxNeighbors)
                    .toList();
            cells.add(random.nextElement(preferredCandidates.isEmpty() ? candidates : preferredCandidates));
        }
        return cells;
    }

    /**
     * Returns whether the cell's neighbors form one run that shares an edge with it, so that adding it creates no hole
     * or diagonal contact.
     */
    private static boolean preservesSingleBoundary(List<Point> cells, Point cell) {
        int neighborMask = computeNeighborMask(cells, cell);
        return (neighborMask & TerrainSet.EDGE_BITS) != 0
                && Integer.bitCount(neighborMask & ~(neighborMask << 1 | neighborMask >> 7)) == 1;
    }

    private static int computeNeighborMask(List<Point> cells, Point cell) {
        return IntStream.range(0, 8)
                .filter(bit -> cells.contains(cell.translate(
                        TerrainSet.getNeighborOffset(bit).x(),
                        TerrainSet.getNeighborOffset(bit).y())))
                .map(bit -> 1 << bit)
                .sum();
    }

    /** Returns the grid vertices around the region, starting between its first two cells. */
    private static List<Point> traceBoundary(List<Point> cells) {
        Map<Point, Point> nextVertex = new HashMap<>();
        for (Point cell : cells) {
            List<Point> vertices = List.of(cell, cell.translate(1, 0), cell.translate(1, 1), cell.translate(0, 1));
            for (int edge = 0; edge < 4; edge++) {
                if ((computeNeighborMask(cells, cell) >> (2 * edge) & 1) == 0) {
                    nextVertex.put(vertices.get(edge), vertices.get((edge + 1) % 4));
                }
            }
        }
        return Stream.iterate(cells.get(1), vertex -> Objects.requireNonNull(nextVertex.get(vertex)))
                .limit(nextVertex.size())
                .toList();
    }

    /** Applies one iteration of Chaikin's corner-cutting algorithm. */
    private static List<ControlPoint> subdivide(List<ControlPoint> controlPoints) {
        List<ControlPoint> subdivided = new ArrayList<>();
        for (int i = 0; i < controlPoints.size(); i++) {
            subdivided.add(controlPoints
                    .get(i)
                    .lerp(controlPoints.get((i + controlPoints.size() - 1) % controlPoints.size()), 0.25));
            subdivided.add(controlPoints.get(i).lerp(controlPoints.get((i + 1) % controlPoints.size()), 0.25));
        }
        return subdivided;
    }

    private static List<Sample> resample(List<ControlPoint> controlPoints) {
        List<Sample> samples = new ArrayList<>();
        double distance = 0;
        for (int i = 0; i < controlPoints.size(); i++) {
            ControlPoint from = controlPoints.get(i);
            ControlPoint to = controlPoints.get((i + 1) % controlPoints.size());
            double length = from.distanceTo(to);
            for (; distance < length; distance += SAMPLE_SPACING) {
                ControlPoint position = from.lerp(to, distance / length);
                samples.add(new Sample(
                        position.x(), position.y(), (to.x() - from.x()) / length, (to.y() - from.y()) / length));
            }
            distance -= length;
        }
        return samples;
    }
}
