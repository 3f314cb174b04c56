package inkstack.editor.tools;

import inkstack.editor.DocumentLocal;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.FreehandPath;
import inkstack.paint.LineRasterizer;
import inkstack.paint.SpanSource;
import inkstack.paint.StrokeStabilizer;
import inkstack.raster.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Draws freehand or, with Shift, a straight line from the end of the previous stroke. */
final class PencilTool implements Tool {
    private final ToolManager toolManager;
    private final String label;
    private final BiFunction<PaintOperationFactory, PointerState.Button, PaintOperation> operationFactory;

    /** The end of the previous freehand stroke in a document. */
    private static final DocumentLocal<Optional<Point>> LAST_POINT = new DocumentLocal<>(Optional::empty);

    PencilTool(
            ToolManager toolManager,
            String label,
            BiFunction<PaintOperationFactory, PointerState.Button, PaintOperation> operationFactory) {
        this.toolManager = toolManager;
        this.label = label;
        this.operationFactory = operationFactory;
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        toolManager
                .getPreview()
                .set(operationFactory
                        .apply(toolManager.getOperationFactory(document), PointerState.Button.LEFT)
                        .createPreview(SpanSource.of(computeClickPath(document, pointer)), document.getSnapshot()));
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {
        PaintOperationFactory factory = toolManager.getOperationFactory(document);
        PaintOperation operation = operationFactory.apply(factory, press.button());
        PaintStroke stroke = factory.beginStroke(label);
        PressurePainter painter = new PressurePainter(toolManager, document, operation, press);
        // The highest pressure since the pointer reached the pixel that ends the stroke.
        ObservableProperty<Double> peakPressure =
                new ObservableProperty<>(press.pen().pressure());
        Point start = LAST_POINT.get(document).orElse(null);
        if (press.shift() && start != null) {
            return GestureFactory.createTransactional(stroke.getTransaction(), press, pointer -> {
                Point end = computeLineEnd(document, start, pointer);
                LAST_POINT.set(document, Optional.of(end));
                peakPressure.update(peak -> Math.max(peak, pointer.pen().pressure()));
                stroke.preview(painter.getOperation(peakPressure.get(), false)
                        .createPainter(LineRasterizer.rasterizeLine(start, end)));
            });
        }
        FreehandPath path = new FreehandPath(
                toolManager.getSnapping(document).getSnappedPixel(press),
                toolManager.getOptions().pixelPerfect.get());
        StrokeStabilizer stabilizer = new StrokeStabilizer(
                press.getPosition(),
                toolManager.toSpritePixels(
                        document, toolManager.getOptions().stabilizer.get()));
        LAST_POINT.set(document, Optional.empty());
        return GestureFactory.createTransactional(stroke.getTransaction(), press, pointer -> {
            Point target = toolManager.getSnapping(document).snapPosition(stabilizer.update(pointer.getPosition()));
            double pressure = pointer.pen().pressure();
            if (!LAST_POINT.get(document).equals(Optional.of(target)) || pressure > peakPressure.get()) {
                LAST_POINT.set(document, Optional.of(target));
                stroke.extend(
                        painter.createPainter(path.extendTo(target), peakPressure.get(), pressure),
                        painter.getOperation(pressure, false).createPainter(List.of(target)));
                peakPressure.set(pressure);
            }
        });
    }

    private List<Point> computeClickPath(EditorDocument document, PointerState pointer) {
        Point start = LAST_POINT.get(document).orElse(null);
        return pointer.shift() && start != null
                ? LineRasterizer.rasterizeLine(start, computeLineEnd(document, start, pointer))
                : List.of(toolManager.getSnapping(document).getSnappedPixel(pointer));
    }

    private Point computeLineEnd(EditorDocument document, Point start, PointerState pointer) {
        return toolManager
                .getSnapping(document)
                .snapLineEnd(start, toolManager.getSnapping(document).getSnappedPixel(pointer), pointer.ctrl());
    }
}
