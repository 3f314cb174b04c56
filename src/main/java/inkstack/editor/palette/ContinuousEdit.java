package inkstack.editor.palette;

import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import org.jspecify.annotations.Nullable;

/** An edit that updates while a control is dragged, and commits as one undo step on release. */
public final class ContinuousEdit {
    private final Editor editor;
    private @Nullable EditTransaction transaction;

    public ContinuousEdit(Editor editor) {
        this.editor = editor;
    }

    /**
     * Previews {@code operation} applied to the sprite from the start of the drag. An invalid request is shown in the
     * status bar.
     */
    public void update(Operation operation) {
        EditTransaction activeTransaction = transaction != null && transaction.isOpen()
                ? transaction
                : editor.getDocument().beginTransaction(operation.getUndoLabel());
        transaction = activeTransaction;
        editor.getStatus().runReportingErrors(() -> OperationRunner.preview(activeTransaction, operation));
    }

    public void commit() {
        if (transaction != null) {
            transaction.commit();
            transaction = null;
        }
    }
}
