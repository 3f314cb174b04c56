package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.paint.FloodFill;
import inkstack.paint.SpanSource;
import inkstack.paint.StrokeBuffer;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Flood-fills an area and its symmetric counterparts. */
final class BucketTool implements Tool {
    private final ToolManager toolManager;

    BucketTool(ToolManager toolManager) {
        this.toolManager = toolManager;
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        toolManager.previewSpans(document, SpanSource.of(List.of(pointer.getPixel())));
    }

    @Override
    public @Nullable Gesture press(EditorDocument document, PointerState press) {
        return press(document, press, toolManager.getOperationFactory(document));
    }

    @Nullable
    Gesture press(EditorDocument document, PointerState press, PaintOperationFactory factory) {
        document.commitTransaction();
        UnaryOperator<StrokeBuffer> fill =
                createFill(factory, press, document.getSnapshot().selection());
        if (factory.exceedsClickBudget()) {
            factory.paintInBackground("Bucket", fill);
            return null;
        }
        PaintStroke stroke = factory.beginStroke("Bucket");
        stroke.preview(fill);
        return GestureFactory.createTransactional(stroke.getTransaction(), press, _ -> {});
    }

    /** Returns the fill operation. The areas are computed when it paints its first cel, which may be on any thread. */
    private static UnaryOperator<StrokeBuffer> createFill(
            PaintOperationFactory factory, PointerState press, Mask selection) {
        PaintOperation operation = factory.createPaintOperation(press.button());
        Function<Point, FloodFill> floodFiller = factory.createFloodFiller(selection);
        List<FloodFill> areas = new ArrayList<>();
        return initialBuffer -> {
            for (Point seed : operation.spanMapper().mapPoint(press.getPixel())) {
                if (areas.stream().noneMatch(area -> area.contains(seed.x(), seed.y()))) {
                    areas.add(floodFiller.apply(seed));
                }
            }
            StrokeBuffer buffer = initialBuffer;
            for (FloodFill area : areas) {
                buffer = buffer.paintFill(area, operation.createInk(initialBuffer));
            }
            return buffer;
        };
    }
}
