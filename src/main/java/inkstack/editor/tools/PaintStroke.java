package inkstack.editor.tools;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.EditTransaction;
import inkstack.editor.EditorDocument;
import inkstack.operation.canvas.PaintColors;
import inkstack.operation.canvas.TargetCel;
import inkstack.paint.StrokeBuffer;
import java.util.List;
import java.util.function.UnaryOperator;

/** A paint stroke in progress: one transaction over all target cels, validated at each step. */
public final class PaintStroke {
    private final EditorDocument document;
    private final EditTransaction transaction;
    private final List<TargetCel> targets;
    private PaintColors colors;
    private List<StrokeBuffer> confirmedBuffers;
    private List<StrokeBuffer> displayedBuffers;

    private PaintStroke(EditorDocument document, String label, List<TargetCel> targets, PaintColors colors) {
        this.colors = colors;
        this.document = document;
        this.targets = targets;
        transaction = document.beginTransaction(label);
        confirmedBuffers = targets.stream()
                .map(target -> target.createBuffer(transaction.getBaseSnapshot()))
                .toList();
        displayedBuffers = confirmedBuffers;
    }

    /**
     * Begins a stroke on the current cel and the other selected slices. A pending color of {@code colors} is added to the palette once it is painted.
     *
     * @throws InvalidRequestException if the current layer is locked, hidden or a group
     */
    public static PaintStroke begin(EditorDocument document, String label, PaintColors colors) {
        return new PaintStroke(document, label, TargetCel.ofStroke(document.getSnapshot()), colors);
    }

    /** Replaces the colors of a stroke that has only been previewed. */
    void setColors(PaintColors newColors) {
        colors = newColors;
    }

    EditorDocument getDocument() {
        return document;
    }

    public EditTransaction getTransaction() {
        return transaction;
    }

    /** Previews paint that the next call replaces, as for a shape being dragged. */
    public void preview(UnaryOperator<StrokeBuffer> painter) {
        showPreview(applyPainter(confirmedBuffers, painter));
    }

    /** Like {@link #preview}, but runs {@code painter} on {@code executor}. {@code callback} runs once it is displayed. */
    void previewInBackground(BackgroundExecutor executor, UnaryOperator<StrokeBuffer> painter, Runnable callback) {
        List<StrokeBuffer> baseBuffers = confirmedBuffers;
        executor.submit(() -> applyPainter(baseBuffers, painter), buffers -> {
            if (transaction.isOpen()) {
                showPreview(buffers);
                callback.run();
            }
        });
    }

    private void showPreview(List<StrokeBuffer> buffers) {
        if (!tryDisplay(buffers)) {
            displayedBuffers = confirmedBuffers;
            transaction.update(writeBuffers(confirmedBuffers));
        }
    }

    /**
     * Applies {@code permanentPainter} and previews {@code previewPainter} over it. A step that fails validation is
     * skipped.
     */
    public void extend(UnaryOperator<StrokeBuffer> permanentPainter, UnaryOperator<StrokeBuffer> previewPainter) {
        List<StrokeBuffer> nextBuffers = applyPainter(confirmedBuffers, permanentPainter);
        confirmedBuffers = tryDisplay(applyPainter(nextBuffers, previewPainter)) ? nextBuffers : displayedBuffers;
    }

    private boolean tryDisplay(List<StrokeBuffer> buffers) {
        Sprite result = writeBuffers(buffers);
        boolean isValid = transaction.acceptsStep(result);
        if (isValid) {
            displayedBuffers = buffers;
            transaction.update(result);
        }
        return isValid;
    }

    private Sprite writeBuffers(List<StrokeBuffer> buffers) {
        Sprite sprite = transaction.getBaseSnapshot().sprite();
        for (int i = 0; i < targets.size(); i++) {
            sprite = targets.get(i).write(sprite, buffers.get(i));
        }
        return colors.appendPaintedColors(transaction.getBaseSnapshot().sprite(), sprite);
    }

    private static List<StrokeBuffer> applyPainter(List<StrokeBuffer> buffers, UnaryOperator<StrokeBuffer> painter) {
        return buffers.stream().map(painter).toList();
    }
}
