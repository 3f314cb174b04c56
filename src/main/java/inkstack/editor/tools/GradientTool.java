package inkstack.editor.tools;

import inkstack.color.Ramp;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.FloodFill;
import inkstack.paint.GradientInk;
import inkstack.paint.Ink;
import inkstack.paint.SpanSource;
import inkstack.paint.StrokeBuffer;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Fills the selection or, without one, the flood-fill area with a gradient along the drag. On a large canvas, the preview is computed in the background. */
final class GradientTool implements Tool {
    private static final String LABEL = "Gradient";

    private final ToolManager toolManager;

    GradientTool(ToolManager toolManager) {
        this.toolManager = toolManager;
    }

    @Override
    public Gesture press(EditorDocument document, PointerState press) {
        ToolOptions options = toolManager.getOptions();
        PaintOperationFactory operationFactory = toolManager.getOperationFactory(document);
        PaintStroke stroke = operationFactory.beginStroke(LABEL);
        EditTransaction transaction = stroke.getTransaction();
        List<Integer> colorIndices = getGradientIndices(operationFactory, press.button());
        Function<Ink, UnaryOperator<StrokeBuffer>> fill = createFill(document, operationFactory, press);
        DragEndpoints endpoints =
                new DragEndpoints(toolManager.getSnapping(document).getSnappedPixel(press));
        Function<PointerState, Ink> inkFactory = pointer -> {
            endpoints.moveTo(toolManager.getSnapping(document).getSnappedPixel(pointer), pointer.space());
            Point end = toolManager
                    .getSnapping(document)
                    .snapLineEnd(endpoints.getStart(), endpoints.getEnd(), pointer.shift());
            return new GradientInk(colorIndices, endpoints.getStart(), end, options.radial.get(), options.dither.get());
        };
        if (!operationFactory.exceedsClickBudget()) {
            return GestureFactory.createTransactional(
                    transaction, press, pointer -> stroke.preview(fill.apply(inkFactory.apply(pointer))));
        }
        CoalescingExecutor executor = toolManager.getEditor().createCoalescingExecutor(LABEL);
        Gesture gesture = new Gesture() {
            private @Nullable Ink displayedInk;

            @Override
            public void drag(PointerState pointer) {
                Ink ink = inkFactory.apply(pointer);
                stroke.previewInBackground(executor, fill.apply(ink), () -> displayedInk = ink);
            }

            @Override
            public void finish(PointerState pointer) {
                Ink ink = inkFactory.apply(pointer);
                if (ink.equals(displayedInk)) {
                    transaction.commit();
                } else if (transaction.isOpen()) {
                    transaction.cancel();
                    operationFactory.paintInBackground(LABEL, fill.apply(ink));
                }
            }

            @Override
            public void cancel() {
                transaction.cancel();
            }
        };
        gesture.drag(press);
        return gesture;
    }

    /** Returns a function from an ink to its painter, which may run on any thread. The first painter computes the area. */
    private static Function<Ink, UnaryOperator<StrokeBuffer>> createFill(
            EditorDocument document, PaintOperationFactory factory, PointerState press) {
        Mask selection = document.getSnapshot().selection();
        if (!selection.isEmpty()) {
            return ink -> buffer -> buffer.paintSpans(SpanSource.of(selection), ink);
        }
        Point seed = clampToCanvas(document, factory.getWrappedPixel(press));
        Function<Point, FloodFill> floodFiller = factory.createFloodFiller(selection);
        Map<Point, FloodFill> areaCache = new ConcurrentHashMap<>();
        return ink -> buffer -> buffer.paintFill(areaCache.computeIfAbsent(seed, floodFiller), ink);
    }

    private static Point clampToCanvas(EditorDocument document, Point pixel) {
        Sprite sprite = document.getSprite();
        return new Point(Math.clamp(pixel.x(), 0, sprite.width() - 1), Math.clamp(pixel.y(), 0, sprite.height() - 1));
    }

    private List<Integer> getGradientIndices(PaintOperationFactory factory, PointerState.Button button) {
        int foreground = factory.getColorIndex(PointerState.Button.LEFT);
        List<Ramp> ramps = factory.getRampLookup().getRamps(foreground);
        List<Integer> colorIndices = new ArrayList<>(
                toolManager.getOptions().usesFullRamp.get() && !ramps.isEmpty()
                        ? ramps.getFirst().indices()
                        : GradientInk.findRampIndices(
                                foreground, factory.getColorIndex(PointerState.Button.RIGHT), ramps));
        if (button == PointerState.Button.RIGHT) {
            Collections.reverse(colorIndices);
        }
        return colorIndices;
    }
}
