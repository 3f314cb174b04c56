package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.LineRasterizer;
import inkstack.paint.SpanSource;
import inkstack.raster.Point;
import inkstack.raster.Rect;

/** Draws a line by dragging. Shift snaps its slope, Ctrl draws from the center and Space moves it. */
final class LineTool extends ShapeTool {
    LineTool(ToolManager toolManager) {
        super(toolManager, ShapeTarget.createPaintFactory(toolManager, "Line", () -> false));
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {
        ShapeTarget target = targetFactory.begin(document, press);
        DragEndpoints endpoints = new DragEndpoints(getSnappedPixel(document, press));
        return GestureFactory.createTransactional(target.getTransaction(), press, pointer -> {
            endpoints.moveTo(getSnappedPixel(document, pointer), pointer.space());
            Point end = toolManager
                    .getSnapping(document)
                    .snapLineEnd(endpoints.getStart(), endpoints.getEnd(), pointer.shift());
            Point start = pointer.ctrl() ? endpoints.reflectThroughStart(end) : endpoints.getStart();
            Rect bounds = Rect.fromCorners(start, end);
            toolManager
                    .getEditor()
                    .getStatus()
                    .getHint()
                    .set(bounds.width() + " × " + bounds.height()
                            + " · Shift snaps the slope · Ctrl centers · Space moves");
            SpanSource line = SpanSource.of(LineRasterizer.rasterizeLine(start, end));
            target.drawShape(line, line);
        });
    }
}
