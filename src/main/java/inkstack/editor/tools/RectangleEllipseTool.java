package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.SpanSource;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;

/**
 * Draws a rectangle or ellipse by dragging. Shift constrains it to a square, Ctrl draws from the center and Space moves
 * it.
 */
final class RectangleEllipseTool extends ShapeTool {
    private final BiFunction<Rect, Boolean, SpanSource> rasterizer;
    private final boolean isSelectionTool;

    RectangleEllipseTool(
            ToolManager toolManager,
            ShapeTarget.Factory targetFactory,
            BiFunction<Rect, Boolean, SpanSource> rasterizer,
            boolean isSelectionTool) {
        super(toolManager, targetFactory);
        this.rasterizer = rasterizer;
        this.isSelectionTool = isSelectionTool;
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {
        ShapeTarget target = targetFactory.begin(document, press);
        DragEndpoints endpoints = new DragEndpoints(getSnappedPixel(document, press));
        // Modifiers held at the press set the selection mode. They constrain the shape only after being pressed again.
        AtomicBoolean modifiersConsumed = new AtomicBoolean(isSelectionTool && press.shift());
        return GestureFactory.createTransactional(target.getTransaction(), press, pointer -> {
            modifiersConsumed.compareAndSet(true, pointer.shift() || pointer.ctrl());
            endpoints.moveTo(getSnappedPixel(document, pointer), pointer.space());
            Point end = pointer.shift() && !modifiersConsumed.get() ? endpoints.getSquareEnd() : endpoints.getEnd();
            Rect bounds = Rect.fromCorners(
                    pointer.ctrl() && !modifiersConsumed.get()
                            ? endpoints.reflectThroughStart(end)
                            : endpoints.getStart(),
                    end);
            if (toolManager.getSnapping(document).isEnabled()) {
                bounds = new Rect(
                        bounds.x(), bounds.y(), Math.max(1, bounds.width() - 1), Math.max(1, bounds.height() - 1));
            }
            toolManager
                    .getEditor()
                    .getStatus()
                    .getHint()
                    .set(bounds.width() + " × " + bounds.height() + " · Shift squares · Ctrl centers · Space moves");
            target.drawShape(rasterizer.apply(bounds, false), rasterizer.apply(bounds, true));
        });
    }
}
