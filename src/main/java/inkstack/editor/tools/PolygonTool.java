package inkstack.editor.tools;

import inkstack.paint.LineRasterizer;
import inkstack.paint.ShapeRasterizer;
import inkstack.paint.SpanSource;
import inkstack.raster.Point;
import java.util.List;

/** Draws a polygon with one click per vertex. A click on the first or the last vertex closes it. */
final class PolygonTool extends MultiClickShapeTool {
    PolygonTool(ToolManager toolManager, ShapeTarget.Factory targetFactory) {
        super(toolManager, targetFactory);
    }

    @Override
    void drawShape(ShapeTarget target, List<Point> points) {
        target.drawShape(
                SpanSource.of(LineRasterizer.rasterizeClosedPolyline(points)),
                ShapeRasterizer.rasterizePolygon(points));
    }

    @Override
    boolean isComplete(List<Point> points) {
        Point lastVertex = points.getLast();
        return lastVertex.equals(points.getFirst()) || lastVertex.equals(points.get(points.size() - 2));
    }

    @Override
    boolean isNextSegmentStraight(List<Point> points) {
        return true;
    }
}
