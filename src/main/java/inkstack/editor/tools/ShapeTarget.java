package inkstack.editor.tools;

import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.paint.SpanSource;
import inkstack.raster.Point;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The destination of a shape being dragged: the pixels or the selection. This lets one shape tool serve both. */
interface ShapeTarget {
    EditTransaction getTransaction();

    /** Draws a shape, replacing the one from the previous call. */
    void drawShape(SpanSource outline, SpanSource interior);

    /** Creates shape targets of one kind. */
    interface Factory {
        ShapeTarget begin(EditorDocument document, PointerState press);

        /** Returns the preview to draw under the pointer before a press. */
        ToolPreview createPreview(EditorDocument document, Point pixel);
    }

    /**
     * Returns a factory that paints the outline with the brush, and fills the interior if {@code filled} returns true.
     */
    static Factory createPaintFactory(ToolManager toolManager, String label, BooleanSupplier filled) {
        return new Factory() {
            @Override
            public ShapeTarget begin(EditorDocument document, PointerState press) {
                PaintOperationFactory factory = toolManager.getOperationFactory(document);
                PaintOperation operation = factory.createPaintOperation(press.button());
                PaintStroke stroke = factory.beginStroke(label);
                return new ShapeTarget() {
                    @Override
                    public EditTransaction getTransaction() {
                        return stroke.getTransaction();
                    }

                    @Override
                    public void drawShape(SpanSource outline, SpanSource interior) {
                        stroke.preview(buffer -> operation
                                .createPainter(outline)
                                .apply(
                                        filled.getAsBoolean()
                                                ? operation
                                                        .withPixelBrush()
                                                        .createPainter(interior)
                                                        .apply(buffer)
                                                : buffer));
                    }
                };
            }

            @Override
            public ToolPreview createPreview(EditorDocument document, Point pixel) {
                return toolManager
                        .getOperationFactory(document)
                        .createPaintOperation(PointerState.Button.LEFT)
                        .createPreview(SpanSource.of(List.of(pixel)), document.getSnapshot());
            }
        };
    }

    /** Combines the selection of {@code snapshot} with the part of {@code spans} that is on the canvas. */
    static DocumentSnapshot selectSpans(DocumentSnapshot snapshot, SelectionMode mode, SpanSource spans) {
        return snapshot.withSelection(mode.combine(
                snapshot.selection(), spans.toMask(snapshot.sprite().getBounds())));
    }

    static Factory createSelectionFactory(ToolManager toolManager) {
        return new Factory() {
            @Override
            public ShapeTarget begin(EditorDocument document, PointerState press) {
                SelectionMode mode =
                        toolManager.getOptions().selectionMode.get().applyModifiers(press);
                EditTransaction transaction = document.beginTransaction("Select");
                DocumentSnapshot baseSnapshot = transaction.getBaseSnapshot();
                return new ShapeTarget() {
                    @Override
                    public EditTransaction getTransaction() {
                        return transaction;
                    }

                    @Override
                    public void drawShape(SpanSource outline, SpanSource interior) {
                        transaction.update(selectSpans(
                                baseSnapshot,
                                mode,
                                interior.mapSpans(toolManager
                                        .getOperationFactory(document)
                                        .getWrapMapper())));
                    }
                };
            }

            @Override
            public ToolPreview createPreview(EditorDocument document, Point pixel) {
                return new ToolPreview(
                        SpanSource.of(List.of(pixel))
                                .toMask(document.getSprite().getBounds()),
                        null);
            }
        };
    }
}
