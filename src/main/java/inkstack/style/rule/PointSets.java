package inkstack.style.rule;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Operations on small sets of pixels. */
public final class PointSets {
    /** The offsets of the four edge neighbors. */
    public static final List<Point> NEIGHBORS_4 =
            List.of(new Point(0, -1), new Point(-1, 0), new Point(1, 0), new Point(0, 1));
    /** The offsets of the eight edge and corner neighbors. */
    public static final List<Point> NEIGHBORS_8 = Stream.concat(
                    NEIGHBORS_4.stream(),
                    Stream.of(new Point(-1, -1), new Point(1, -1), new Point(-1, 1), new Point(1, 1)))
            .toList();

    /** Receives one pixel. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int x, int y);
    }

    private PointSets() {}

    /** Visits each pixel in row-major order. */
    public static void forEach(Mask mask, Visitor visitor) {
        mask.forEachSpan((y, left, right) -> {
            for (int x = left; x < right; x++) {
                visitor.visit(x, y);
            }
        });
    }

    public static Mask toMask(Collection<Point> points) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (Point point : points) {
            left = Math.min(left, point.x());
            top = Math.min(top, point.y());
            right = Math.max(right, point.x() + 1);
            bottom = Math.max(bottom, point.y() + 1);
        }
        Mask.Builder mask = Mask.builder(Rect.ofEdges(left, top, right, bottom));
        points.forEach(point -> mask.add(point.x(), point.y()));
        return mask.build();
    }

    public static List<Point> of(Mask mask) {
        List<Point> points = new ArrayList<>();
        forEach(mask, (x, y) -> points.add(new Point(x, y)));
        return points;
    }

    /**
     * Returns up to {@code maxCount} points 8-connected to {@code start} that satisfy {@code isMember}, in
     * breadth-first order from {@code start}.
     */
    public static List<Point> findConnected(Point start, Predicate<Point> isMember, int maxCount) {
        List<Point> result = new ArrayList<>(List.of(start));
        Set<Point> visited = new HashSet<>(result);
        for (int queueIndex = 0; queueIndex < result.size() && result.size() < maxCount; queueIndex++) {
            for (Point offset : NEIGHBORS_8) {
                Point neighbor = result.get(queueIndex).translate(offset.x(), offset.y());
                if (result.size() < maxCount && isMember.test(neighbor) && visited.add(neighbor)) {
                    result.add(neighbor);
                }
            }
        }
        return result;
    }

    /** Splits {@code points} into 8-connected groups. */
    public static List<List<Point>> findConnectedGroups(Collection<Point> points) {
        Set<Point> remaining = new HashSet<>(points);
        List<List<Point>> groups = new ArrayList<>();
        for (Point point : points) {
            if (remaining.contains(point)) {
                List<Point> group = findConnected(point, remaining::contains, Integer.MAX_VALUE);
                group.forEach(remaining::remove);
                groups.add(group);
            }
        }
        return groups;
    }
}
