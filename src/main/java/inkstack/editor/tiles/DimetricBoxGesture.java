package inkstack.editor.tiles;

import inkstack.document.tile.DimetricFaceColors;
import inkstack.document.tile.DimetricPrism;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.PaintStroke;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.canvas.PaintColors;
import inkstack.operation.tiles.DimetricGridSettings;
import inkstack.paint.StrokeBuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;

/**
 * Draws a dimetric box by dragging between opposite corners of its base. While Shift is held, dragging sets its height.
 */
final class DimetricBoxGesture implements Gesture {
    private final PaintStroke stroke;
    private final EditTransaction transaction;
    private final DimetricFaceColors faceColors;
    private final ObservableProperty<Integer> height;
    private final Point start;
    private Point end;
    private int initialHeight;

    /** Begins the gesture. It modifies {@code height}, which is the tool's option. */
    DimetricBoxGesture(
            ToolManager toolManager,
            EditorDocument document,
            ObservableProperty<Integer> height,
            PointerState pointer) {
        Editor editor = toolManager.getEditor();
        PaintColors colors = editor.resolvePaintColors(document);
        faceColors = DimetricFaceColors.of(
                colors.appendPendingColors(document.getCommittedSnapshot().sprite()),
                (pointer.button() == PointerState.Button.LEFT ? colors.getForeground() : colors.getBackground())
                        .index());
        stroke = PaintStroke.begin(document, "Box", colors);
        transaction = stroke.getTransaction();
        this.height = height;
        start = snapToCorner(pointer);
        end = start;
        drag(pointer.withModifiers(false, false, false, false));
    }

    @Override
    public void drag(PointerState pointer) {
        if (pointer.shift()) {
            height.set(Math.max(0, initialHeight + end.y() - (int) Math.round(pointer.y())));
        } else {
            end = snapToCorner(pointer);
            initialHeight = height.get();
        }
        DimetricPrism box = DimetricPrism.fromCorners(start, end, height.get());
        stroke.preview(buffer -> {
            IndexedImage.Builder builder = buffer.image().toBuilder();
            Mask selection = buffer.selection();
            box.rasterize(faceColors, builder.getBounds(), (x, y, index) -> {
                if (selection.isEmpty() || selection.contains(x, y)) {
                    builder.set(x, y, index);
                }
            });
            return new StrokeBuffer(buffer.original(), builder.build(), selection);
        });
    }

    @Override
    public void finish(PointerState pointer) {
        transaction.commit();
    }

    @Override
    public void cancel() {
        transaction.cancel();
    }

    /** Returns the nearest pixel corner or, while the 2:1 grid is visible, the nearest one aligned with its lines. */
    private Point snapToCorner(PointerState pointer) {
        if (!transaction
                .getBaseSnapshot()
                .sprite()
                .getSetting(DimetricGridSettings.SETTING)
                .grid()) {
            return new Point((int) Math.round(pointer.x()), (int) Math.round(pointer.y()));
        }
        Rect cell = DimetricGridSettings.getCellBounds(transaction.getBaseSnapshot());
        Point top = new Point(cell.x() + cell.width() / 2, cell.y());
        double u = (pointer.x() - top.x()) / 4;
        double v = (pointer.y() - top.y()) / 2;
        int column = (int) Math.round(v + u);
        int row = (int) Math.round(v - u);
        return top.translate(2 * (column - row), column + row);
    }
}
