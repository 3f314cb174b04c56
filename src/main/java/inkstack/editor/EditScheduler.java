package inkstack.editor;

import inkstack.document.InvalidRequestException;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Schedules edits whose cost depends on sprite size: synchronously if cheap, otherwise through {@link BackgroundTasks}.
 * The document is {@linkplain EditorDocument#isBusy busy} during a background edit, so edits apply in request order.
 *
 * <p>A change function may run on any thread. Read the editor state that it needs before submitting it.
 */
public final class EditScheduler {
    /**
     * The result of an edit.
     *
     * @param callback runs on the event thread after the edit is applied, if its document is still active
     */
    public record EditResult(DocumentSnapshot snapshot, Runnable callback) {}

    private record PreparedEdit(EditResult editResult, SnapshotDiff diff) {}

    private final Editor editor;

    EditScheduler(Editor editor) {
        this.editor = editor;
    }

    /** Schedules the equivalent of {@link EditorDocument#editSnapshot}. */
    public void editSnapshot(
            EditorDocument document, String label, EditCostEstimate cost, UnaryOperator<DocumentSnapshot> change) {
        submitEdit(document, label, cost, snapshot -> new EditResult(change.apply(snapshot), () -> {}));
    }

    /**
     * Applies the edit of a pointer press. If {@code cost} is within the click budget, returns a gesture that commits it
     * on release. Otherwise it runs in the background, and the result is null.
     */
    public @Nullable Gesture beginClickEdit(
            EditorDocument document,
            String label,
            EditCostEstimate cost,
            PointerState press,
            UnaryOperator<DocumentSnapshot> change) {
        if (!cost.isWithinClickBudget()) {
            editSnapshot(document, label, cost, change);
            return null;
        }
        EditTransaction transaction = document.beginTransaction(label);
        transaction.update(change.apply(transaction.getBaseSnapshot()));
        return GestureFactory.createTransactional(transaction, press, _ -> {});
    }

    /** Schedules a read-only operation, such as a copy. Later commands still wait for it. */
    public <T> void readSnapshot(
            EditorDocument document,
            String label,
            EditCostEstimate cost,
            Function<DocumentSnapshot, T> reader,
            Consumer<T> resultHandler) {
        submitEdit(document, label, cost, snapshot -> {
            T result = reader.apply(snapshot);
            return new EditResult(snapshot, () -> resultHandler.accept(result));
        });
    }

    /** Like {@link #editSnapshot}, with a callback that runs after the edit is applied. */
    public void submitEdit(
            EditorDocument document,
            String label,
            EditCostEstimate cost,
            Function<DocumentSnapshot, EditResult> change) {
        document.prepareForEdit();
        DocumentSnapshot baseSnapshot = document.getSnapshot();
        if (cost.isWithinFrameBudget()) {
            completeEdit(document, label, baseSnapshot, prepareEdit(document, baseSnapshot, change));
            return;
        }
        PendingEditQueue editQueue = document.getEditQueue();
        editQueue.beginEdit(label);
        Supplier<Runnable> work = () -> {
            try {
                PreparedEdit preparedEdit = prepareEdit(document, baseSnapshot, change);
                return () -> editQueue.completeEdit(() -> completeEdit(document, label, baseSnapshot, preparedEdit));
            } catch (InvalidRequestException exception) {
                // Rethrow on the event thread so that the status bar shows it, as for a synchronous edit.
                return () -> {
                    editQueue.discardPendingEdits();
                    throw exception;
                };
            }
        };
        editor.getTasks().submitPureJob(label, work, Runnable::run, editQueue::discardPendingEdits);
    }

    private static PreparedEdit prepareEdit(
            EditorDocument document, DocumentSnapshot baseSnapshot, Function<DocumentSnapshot, EditResult> change) {
        EditResult editResult = change.apply(baseSnapshot);
        document.requireValidEdit(baseSnapshot, editResult.snapshot());
        return new PreparedEdit(editResult, document.computeDiff(baseSnapshot, editResult.snapshot()));
    }

    private void completeEdit(
            EditorDocument document, String label, DocumentSnapshot baseSnapshot, PreparedEdit preparedEdit) {
        DocumentSnapshot resultSnapshot =
                document.completeEdit(preparedEdit.editResult().snapshot());
        DocumentSnapshot currentSnapshot = document.getSnapshot();
        // Preserve any navigation that happened during the edit.
        boolean isNavigationUnchanged = currentSnapshot.layerId() == baseSnapshot.layerId()
                && currentSnapshot.frame() == baseSnapshot.frame()
                && currentSnapshot.range().equals(baseSnapshot.range());
        document.recordEdit(
                label,
                document.applyViewSettings(
                        isNavigationUnchanged
                                ? resultSnapshot
                                : currentSnapshot
                                        .withSprite(resultSnapshot.sprite())
                                        .withSelection(resultSnapshot.selection())),
                preparedEdit.diff());
        if (document.equals(editor.getDocument())) {
            preparedEdit.editResult().callback().run();
        }
    }
}
