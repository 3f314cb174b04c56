package inkstack.editor.tools;

import inkstack.editor.EditorDocument;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.operation.EditCostEstimate;
import inkstack.paint.FloodFill;
import inkstack.paint.SpanMapper;
import inkstack.paint.SpanSource;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Wraps a selection shape tool so that it also moves and transforms the existing selection. */
final class SelectTool implements Tool {
    private final ToolManager toolManager;
    private final Tool shapeTool;
    private final boolean needsDrag;

    /** Creates the tool. If {@code needsDrag} is true, a click deselects and a double click selects a grid cell. */
    SelectTool(ToolManager toolManager, Tool shapeTool, boolean needsDrag) {
        this.toolManager = toolManager;
        this.shapeTool = shapeTool;
        this.needsDrag = needsDrag;
    }

    /** Creates the magic wand, which selects a flood-fill area. */
    static Tool createMagicWand(ToolManager toolManager) {
        return (document, press) -> {
            document.commitTransaction();
            PaintOperationFactory operationFactory = toolManager.getOperationFactory(document);
            SelectionMode mode = toolManager.getOptions().selectionMode.get().applyModifiers(press);
            Function<Point, FloodFill> floodFiller = operationFactory.createFloodFiller(Mask.EMPTY);
            Point seed = operationFactory.getWrappedPixel(press);
            SpanMapper wrapMapper = operationFactory.getWrapMapper();
            return toolManager
                    .getEditor()
                    .getEditScheduler()
                    .beginClickEdit(
                            document,
                            "Select",
                            EditCostEstimate.ofCels(document.getSprite().getBounds(), 1),
                            press,
                            snapshot -> ShapeTarget.selectSpans(
                                    snapshot,
                                    mode,
                                    SpanSource.of(floodFiller.apply(seed).toMask())
                                            .mapSpans(wrapMapper)));
        };
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        if (toolManager.getSelectionHandles(document).findHandleAt(pointer).isEmpty()) {
            shapeTool.hover(document, pointer);
        }
    }

    @Override
    public @Nullable Gesture press(EditorDocument document, PointerState press) {
        Optional<TransformHandle> handle =
                toolManager.getSelectionHandles(document).findHandleAt(press);
        if (handle.isPresent()) {
            return toolManager.getTransformer(document).beginDrag(handle.get(), press);
        }
        Gesture shapeGesture = shapeTool.press(document, press);
        return shapeGesture == null || !needsDrag
                ? shapeGesture
                : new ClickOrDragGesture(document, press, shapeGesture);
    }

    private final class ClickOrDragGesture implements Gesture {
        private final EditorDocument document;
        private final PointerState press;
        private final Gesture shapeGesture;
        private boolean dragged;

        ClickOrDragGesture(EditorDocument document, PointerState press, Gesture shapeGesture) {
            this.document = document;
            this.press = press;
            this.shapeGesture = shapeGesture;
        }

        @Override
        public void drag(PointerState pointer) {
            dragged |= !pointer.getPixel().equals(press.getPixel())
                    || pointer.getPosition().distanceTo(press.getPosition())
                            > toolManager.getHandleRadius(document) / 2;
            shapeGesture.drag(pointer);
        }

        @Override
        public void finish(PointerState pointer) {
            drag(pointer);
            SelectionMode mode = toolManager.getOptions().selectionMode.get().applyModifiers(press);

            if (dragged || !document.hasTransaction() || (mode != SelectionMode.REPLACE && press.clickCount() != 2)) {
                shapeGesture.finish(pointer);
                return;
            }
            shapeGesture.cancel();
            Mask cell = press.clickCount() == 2
                    ? Mask.of(toolManager
                            .getSnapping(document)
                            .getGridCellAt(press.getPixel())
                            .intersect(document.getSprite().getBounds()))
                    : Mask.EMPTY;
            document.editSnapshot(
                    cell.isEmpty() ? "Deselect" : "Select",
                    snapshot -> snapshot.withSelection(mode.combine(snapshot.selection(), cell)));
        }

        @Override
        public void cancel() {
            shapeGesture.cancel();
        }
    }
}
