package inkstack.editor;

/**
 * An edit in progress, such as a stroke or a slider drag. All views display its state, and it commits as one undo step.
 *
 * <p>Any other edit or navigation commits it; undo cancels it. After it has ended, its methods have no effect.
 */
public sealed class Transaction<S> permits EditTransaction {
    private final Document<S> document;
    private final String label;
    private final S baseSnapshot;
    private final Signal endSignal = new Signal();
    private S currentSnapshot;
    private boolean open = true;

    Transaction(Document<S> document, String label) {
        this.document = document;
        this.label = label;
        baseSnapshot = document.getCommittedSnapshot();
        currentSnapshot = baseSnapshot;
    }

    /** Returns the document state at the start of the transaction. */
    public S getBaseSnapshot() {
        return baseSnapshot;
    }

    public boolean isOpen() {
        return open;
    }

    public void update(S snapshot) {
        if (open) {
            currentSnapshot = document.applyViewSettings(document.completeEdit(snapshot));
            document.onTransactionChanged();
        }
    }

    public void commit() {
        end(currentSnapshot);
    }

    public void cancel() {
        end(baseSnapshot);
    }

    /** Commits if {@code shouldCommit} is true, and cancels otherwise. */
    public void end(boolean shouldCommit) {
        end(shouldCommit ? currentSnapshot : baseSnapshot);
    }

    /** Adds a listener that runs after the transaction is committed or cancelled. */
    public void onEnd(Runnable listener) {
        endSignal.subscribe(listener);
    }

    S getCurrentSnapshot() {
        return currentSnapshot;
    }

    void end(S result) {
        if (open) {
            open = false;
            document.onTransactionEnded(label, result);
            endSignal.fire();
        }
    }
}
