package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.LineRasterizer;
import inkstack.paint.ShapeRasterizer;
import inkstack.paint.SpanSource;
import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;

/** Draws a closed freehand shape, for the contour and lasso tools. */
final class FreehandShapeTool extends ShapeTool {
    FreehandShapeTool(ToolManager toolManager, ShapeTarget.Factory targetFactory) {
        super(toolManager, targetFactory);
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {
        ShapeTarget target = targetFactory.begin(document, press);
        List<Point> vertices = new ArrayList<>();
        return GestureFactory.createTransactional(target.getTransaction(), press, pointer -> {
            Point vertex = getSnappedPixel(document, pointer);
            if (vertices.isEmpty() || !vertex.equals(vertices.getLast())) {
                vertices.add(vertex);
                List<Point> path = toolManager.getOptions().pixelPerfect.get()
                        ? LineRasterizer.removeCornerPixels(LineRasterizer.rasterizePolyline(vertices))
                        : vertices;
                target.drawShape(
                        SpanSource.of(LineRasterizer.rasterizeClosedPolyline(path)),
                        ShapeRasterizer.rasterizePolygon(path));
            }
        });
    }
}
