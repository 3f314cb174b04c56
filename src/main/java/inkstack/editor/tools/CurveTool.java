package inkstack.editor.tools;

import inkstack.paint.LineRasterizer;
import inkstack.paint.SpanSource;
import inkstack.raster.Point;
import java.util.List;

/** Draws a cubic Bézier curve: a drag sets the endpoints, then two clicks set the control points. */
final class CurveTool extends MultiClickShapeTool {
    private static final int POINT_COUNT = 4;

    CurveTool(ToolManager toolManager) {
        super(toolManager, ShapeTarget.createPaintFactory(toolManager, "Curve", () -> false));
    }

    @Override
    void drawShape(ShapeTarget target, List<Point> points) {
        SpanSource curve = SpanSource.of(
                points.size() == 2
                        ? LineRasterizer.rasterizeLine(points.get(0), points.get(1))
                        : LineRasterizer.rasterizeCurve(points.get(0), points.get(2), points.getLast(), points.get(1)));
        target.drawShape(curve, curve);
    }

    @Override
    boolean isComplete(List<Point> points) {
        return points.size() == POINT_COUNT;
    }

    @Override
    boolean isNextSegmentStraight(List<Point> points) {
        return points.size() == 1;
    }
}
