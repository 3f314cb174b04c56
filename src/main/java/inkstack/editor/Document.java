package inkstack.editor;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The base of every document kind: the current snapshot, undo history, open transaction and save state. Confined to
 * the event thread.
 *
 * @param <S> the immutable state that undo restores: the content that is saved, and the selection
 */
public abstract sealed class Document<S> permits EditorDocument, SceneDocument {
    private final Signal changeSignal = new Signal();
    private final UndoHistory<S> history = new UndoHistory<>();
    private final PendingEditQueue editQueue = new PendingEditQueue();
    private final Map<DocumentLocal<?>, Object> localValues = new HashMap<>();
    private S current;
    private Object revision = new Object();
    private @Nullable Object savedRevision = revision;
    private @Nullable Transaction<S> transaction;
    private @Nullable String coalescingLabel;
    private boolean isRestoredFromHistory;
    private String name;
    private @Nullable Path file;

    Document(String name, S snapshot) {
        this.name = name;
        current = snapshot;
    }

    /** Returns the displayed snapshot, including the changes of any open transaction. */
    public S getSnapshot() {
        return transaction == null ? current : transaction.getCurrentSnapshot();
    }

    /** Returns the snapshot without the changes of the open transaction. */
    public S getCommittedSnapshot() {
        return current;
    }

    /** Returns the immutable part of {@link #getSnapshot} that is saved. It stays the same object until it is edited. */
    public Object getContent() {
        return getContent(getSnapshot());
    }

    public UndoHistory<S> getHistory() {
        return history;
    }

    /** Adds a listener for changes to this document's snapshot, history, name or modified state. */
    public Signal.Subscription onChange(Runnable listener) {
        return changeSignal.subscribe(listener);
    }

    /** Applies {@code change} as one undo step. Adds no step if the result is equal. */
    public void editSnapshot(String label, UnaryOperator<S> change) {
        prepareForEdit();
        recordEdit(label, requireValidEdit(current, completeEdit(change.apply(current))));
    }

    /**
     * Like {@link #editSnapshot}, but consecutive calls with the same {@code label}, as from a spinner, merge into one
     * undo step.
     */
    public void editSnapshotCoalescing(String label, UnaryOperator<S> change) {
        prepareForEdit();
        S result = requireValidEdit(current, completeEdit(change.apply(current)));
        if (getContent(result).equals(getContent(current))) {
            return;
        }
        if (label.equals(coalescingLabel)) {
            revision = new Object();
            UndoHistory.State<S> initialState = history.undo();
            history.addStep(
                    label,
                    initialState,
                    new UndoHistory.State<>(result, revision),
                    computeDiff(initialState.snapshot(), result).bytes());
            replaceSnapshot(result);
        } else {
            recordEdit(label, result);
        }
        coalescingLabel = label;
    }

    /**
     * Applies {@code mapper} to the current snapshot and to each one in the history, for a change that undo must not
     * revert, such as the new path of a moved file. Adds no undo step, and leaves {@link #isModified} unchanged.
     */
    public void mapHistory(UnaryOperator<S> mapper) {
        prepareForEdit();
        IdentityHashMap<S, S> results = new IdentityHashMap<>();
        UnaryOperator<S> cachingMapper = snapshot -> results.computeIfAbsent(snapshot, mapper);
        history.mapSnapshots(cachingMapper);
        replaceSnapshot(cachingMapper.apply(current));
    }

    /** Changes the snapshot without adding an undo step. {@code navigation} must not modify the content. */
    public void updateNavigation(UnaryOperator<S> navigation) {
        commitTransaction();
        coalescingLabel = null;
        replaceSnapshot(navigation.apply(current));
    }

    /**
     * Returns whether the {@link EditScheduler} is computing an edit in the background. Other edits throw until it
     * completes.
     */
    public boolean isBusy() {
        return editQueue.isBusy();
    }

    /** Queues {@code action} to run after the background edit. It is discarded if that edit is cancelled or fails. */
    public void runAfterPendingEdit(Runnable action) {
        editQueue.enqueueAction(action);
    }

    public boolean hasTransaction() {
        return transaction != null;
    }

    /** Commits the open transaction, if any, unless it is the preview of an {@link ExclusiveEdit}. */
    public void commitTransaction() {
        if (transaction != null && !isBusy()) {
            transaction.commit();
        }
    }

    /** Cancels the open transaction or, if there is none, undoes one step. */
    public void undo() {
        editQueue.requireIdle();
        if (transaction != null) {
            transaction.cancel();
        } else {
            setHistoryPosition(history.getPosition() - 1);
        }
    }

    public void redo() {
        if (transaction == null) {
            setHistoryPosition(history.getPosition() + 1);
        }
    }

    /** Undoes or redoes until {@code position} steps are applied. The position is clamped to the history. */
    public void setHistoryPosition(int position) {
        editQueue.requireIdle();
        if (transaction != null) {
            transaction.cancel();
        }
        int targetPosition = Math.clamp(position, 0, history.getStepCount());
        while (history.getPosition() != targetPosition) {
            boolean isUndo = history.getPosition() > targetPosition;
            UndoHistory.Step<S> step = history.getStep(history.getPosition() - (isUndo ? 1 : 0));
            UndoHistory.State<S> state = isUndo ? history.undo() : history.redo();
            onStepTraversed((isUndo ? step.nextState() : step.previousState()).snapshot(), state.snapshot());
            current = state.snapshot();
            revision = state.revision();
            isRestoredFromHistory = true;
        }
        current = applyViewSettings(current);
        coalescingLabel = null;
        changeSignal.fire();
    }

    /** Returns whether the last change was an undo or a redo. */
    public boolean isRestoredFromHistory() {
        return isRestoredFromHistory;
    }

    /** Returns the tab title: the file name, or a default name if there is no file. */
    public String getName() {
        return name;
    }

    public String getBaseName() {
        return stripExtension(getName());
    }

    /** Returns {@code name} without its extension. A numeric suffix, as in “Ship 7.2”, is not an extension. */
    public static String stripExtension(String name) {
        return name.replaceFirst("(?<=.)\\.(?!\\d+$)\\w{1,8}$", "");
    }

    /** Returns the file that Save writes; empty for a new or converted document. */
    public Optional<Path> getFile() {
        return Optional.ofNullable(file);
    }

    public void setFile(Path path) {
        file = path;
        name = String.valueOf(path.getFileName());
        changeSignal.fire();
    }

    /** Returns a token that identifies the committed content. Read it together with the content before a background save. */
    public Object getRevision() {
        return revision;
    }

    public boolean isModified() {
        return !getRevision().equals(savedRevision)
                || (transaction != null && !getContent().equals(getContent(transaction.getBaseSnapshot())));
    }

    public void markSaved(Object writtenRevision) {
        savedRevision = writtenRevision;
        coalescingLabel = null;
        changeSignal.fire();
    }

    /** Marks the document modified, for content that matches no file, such as a recovered backup. */
    public void markUnsaved() {
        savedRevision = null;
        changeSignal.fire();
    }

    abstract Object getContent(S snapshot);

    /** Returns {@code snapshot} with the content object of {@code contentSource}. */
    abstract S withContentOf(S snapshot, S contentSource);

    abstract SnapshotDiff computeDiff(S previous, S next);

    /**
     * Returns {@code edited}. May be called on any thread.
     *
     * @throws inkstack.document.InvalidRequestException if the document does not allow the edit
     */
    S requireValidEdit(S original, S edited) {
        return edited;
    }

    /** Returns {@code edited}, an edit of the committed snapshot, with the changes that follow from it. */
    S completeEdit(S edited) {
        return edited;
    }

    /** Called for each step that is undone or redone, with the snapshots that the history recorded for it. */
    void onStepTraversed(S source, S target) {}

    /** Returns the snapshot that a transaction commits when it ends with {@code result}. */
    S resolveTransactionResult(S result) {
        return result;
    }

    /** Returns {@code snapshot} with the state that is stored outside the undo history. */
    S applyViewSettings(S snapshot) {
        return snapshot;
    }

    /** Calls {@link #applyViewSettings} on the committed snapshot and on that of the open transaction. */
    void refreshViewSettings() {
        current = applyViewSettings(current);
        if (transaction != null) {
            transaction.update(transaction.getCurrentSnapshot());
        }
        changeSignal.fire();
    }

    Map<DocumentLocal<?>, Object> getLocalValues() {
        return localValues;
    }

    PendingEditQueue getEditQueue() {
        return editQueue;
    }

    void prepareForEdit() {
        editQueue.requireIdle();
        commitTransaction();
    }

    /** Opens {@code newTransaction}, which must be created after {@link #prepareForEdit}. */
    <T extends Transaction<S>> T openTransaction(T newTransaction) {
        transaction = newTransaction;
        return newTransaction;
    }

    void onTransactionChanged() {
        changeSignal.fire();
    }

    void onTransactionEnded(String label, S result) {
        transaction = null;
        recordEdit(label, resolveTransactionResult(result));
    }

    void recordEdit(String label, S result) {
        recordEdit(label, result, computeDiff(current, result));
    }

    void recordEdit(String label, S result, SnapshotDiff diff) {
        if (diff.contentChanged() || diff.selectionChanged()) {
            UndoHistory.State<S> previousState = new UndoHistory.State<>(current, revision);
            isRestoredFromHistory = false;
            revision = diff.contentChanged() ? new Object() : revision;
            history.addStep(label, previousState, new UndoHistory.State<>(result, revision), diff.bytes());
            coalescingLabel = null;
        }
        replaceSnapshot(diff.contentChanged() ? result : withContentOf(result, current));
    }

    private void replaceSnapshot(S snapshot) {
        current = snapshot;
        changeSignal.fire();
    }
}
