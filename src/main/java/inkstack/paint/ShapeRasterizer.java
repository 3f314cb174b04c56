package inkstack.paint;

import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Rasterizes rectangles, ellipses and polygons. An outline is one pixel wide and equals the border of the filled shape.
 */
public final class ShapeRasterizer {
    private ShapeRasterizer() {}

    public static SpanSource rasterizeRectangle(Rect box, boolean filled) {
        return rasterizeConvex(box, new int[box.height()], filled);
    }

    /** Returns an ellipse that is symmetric on both axes and touches all four sides of {@code box}. */
    public static SpanSource rasterizeEllipse(Rect box, boolean filled) {
        double radiusX = (box.width() - 1) / 2.0;
        double radiusY = (box.height() - 1) / 2.0;
        int[] insets = new int[box.height()];
        for (int row = 0; row < insets.length; row++) {
            // A pixel is included if the exact curve passes within half a pixel of its center along either axis.
            double y = Math.abs(row - radiusY);
            double halfWidth = Math.max(
                    computeHalfWidth(radiusX, radiusY, y) + 0.5,
                    computeHalfWidth(radiusX, radiusY, Math.max(0, y - 0.5)));
            insets[row] = (int) Math.min(radiusX, Math.max(0, Math.ceil(radiusX - halfWidth)));
        }
        return rasterizeConvex(box, insets, filled);
    }

    private static double computeHalfWidth(double radiusX, double radiusY, double y) {
        return y == 0 ? radiusX : radiusX * Math.sqrt(1 - y * y / (radiusY * radiusY));
    }

    /**
     * Returns a shape whose rows are inset from both sides of {@code box} by the corresponding entry of {@code insets}.
     */
    private static SpanSource rasterizeConvex(Rect box, int[] insets, boolean filled) {
        return consumer -> {
            for (int row = 0; row < insets.length; row++) {
                int y = box.y() + row;
                int outerInset = insets[row];
                boolean solid = filled || row == 0 || row == insets.length - 1;
                int innerInset =
                        solid ? box.width() : Math.max(outerInset + 1, Math.max(insets[row - 1], insets[row + 1]));
                if (2 * innerInset >= box.width()) {
                    consumer.accept(y, box.x() + outerInset, box.getRight() - outerInset);
                } else {
                    consumer.accept(y, box.x() + outerInset, box.x() + innerInset);
                    consumer.accept(y, box.getRight() - innerInset, box.getRight() - outerInset);
                }
            }
        };
    }

    /** Returns the closed outline through {@code vertices} and its interior by the even-odd rule. */
    public static SpanSource rasterizePolygon(List<Point> vertices) {
        List<Point> outline = LineRasterizer.rasterizeClosedPolyline(vertices);
        Map<Integer, List<Integer>> crossings = new TreeMap<>();
        for (int i = 1; i < outline.size(); i++) {
            Point from = outline.get(i - 1);
            Point to = outline.get(i);
            if (from.y() != to.y()) {
                Point upper = from.y() < to.y() ? from : to;
                crossings.computeIfAbsent(upper.y(), _ -> new ArrayList<>()).add(upper.x());
            }
        }
        crossings.values().forEach(Collections::sort);
        return SpanSource.of(outline)
                .union(consumer -> crossings.forEach((y, columns) -> {
                    for (int i = 0; i < columns.size(); i += 2) {
                        consumer.accept(y, columns.get(i), columns.get(i + 1) + 1);
                    }
                }));
    }
}
