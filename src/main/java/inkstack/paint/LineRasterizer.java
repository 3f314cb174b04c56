package inkstack.paint;

import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rasterizes lines and curves to 8-connected pixel paths. */
public final class LineRasterizer {
    private LineRasterizer() {}

    /** Returns a line with runs as even as the slope allows: a line of 6×3 pixels has three runs of two. */
    public static List<Point> rasterizeLine(Point from, Point to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int length = Math.max(Math.abs(dx), Math.abs(dy)) + 1;
        List<Point> points = new ArrayList<>(length);
        for (int step = 0; step < length; step++) {
            points.add(from.translate(computeAxisOffset(dx, step, length), computeAxisOffset(dy, step, length)));
        }
        return points;
    }

    private static int computeAxisOffset(int distance, int step, int length) {
        return Integer.signum(distance) * (int) ((2L * step + 1) * (Math.abs(distance) + 1) / (2L * length));
    }

    /** Returns the lines between consecutive vertices, without repeating the shared pixels. */
    public static List<Point> rasterizePolyline(List<Point> vertices) {
        List<Point> points = new ArrayList<>(vertices.subList(0, Math.min(1, vertices.size())));
        for (int i = 1; i < vertices.size(); i++) {
            List<Point> segment = rasterizeLine(vertices.get(i - 1), vertices.get(i));
            points.addAll(segment.subList(1, segment.size()));
        }
        return points;
    }

    /** Returns a polyline that ends at its first vertex. */
    public static List<Point> rasterizeClosedPolyline(List<Point> vertices) {
        return rasterizePolyline(
                Stream.concat(vertices.stream(), vertices.stream().limit(1)).toList());
    }

    /** Returns a cubic Bézier curve one pixel wide. */
    public static List<Point> rasterizeCurve(Point from, Point firstControl, Point secondControl, Point to) {
        int stepCount = 3
                * rasterizePolyline(List.of(from, firstControl, secondControl, to))
                        .size();
        List<Point> samples = new ArrayList<>();
        for (int step = 0; step <= stepCount; step++) {
            double t = (double) step / stepCount;
            samples.add(new Point(
                    evaluateBezier(from.x(), firstControl.x(), secondControl.x(), to.x(), t),
                    evaluateBezier(from.y(), firstControl.y(), secondControl.y(), to.y(), t)));
        }
        return removeCornerPixels(rasterizePolyline(samples));
    }

    private static int evaluateBezier(int a, int b, int c, int d, double t) {
        double u = 1 - t;
        return (int) Math.round(u * u * u * a + 3 * u * u * t * b + 3 * u * t * t * c + t * t * t * d);
    }

    /** Returns the pixel-perfect path: without the corner pixel of each L, which makes a thin line look doubled. */
    public static List<Point> removeCornerPixels(List<Point> path) {
        List<Point> result = new ArrayList<>();
        for (Point point : path) {
            int size = result.size();
            if (size >= 2 && isCorner(result.get(size - 2), result.get(size - 1), point)) {
                result.removeLast();
            }
            result.add(point);
        }
        return result;
    }

    /** Returns whether three consecutive pixels form an L. */
    static boolean isCorner(Point previous, Point middle, Point next) {
        boolean diagonal = Math.abs(previous.x() - next.x()) == 1 && Math.abs(previous.y() - next.y()) == 1;
        return diagonal
                && (middle.equals(new Point(previous.x(), next.y()))
                        || middle.equals(new Point(next.x(), previous.y())));
    }
}
