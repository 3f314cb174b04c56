package inkstack.editor;

import inkstack.document.InvalidRequestException;
import inkstack.operation.DocumentSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * An edit of unknown duration that another thread computes, such as a script. The document is
 * {@linkplain Document#isBusy busy} until {@link #commit} or {@link #cancel}. Confined to the event thread.
 */
public final class ExclusiveEdit {
    private final EditorDocument document;
    private final String label;
    private final DocumentSnapshot baseSnapshot;
    private @Nullable EditTransaction preview;

    /** Commits any open transaction. Throws {@link InvalidRequestException} if {@code document} is already busy. */
    public ExclusiveEdit(EditorDocument document, String label) {
        this.document = document;
        this.label = label;
        document.prepareForEdit();
        baseSnapshot = document.getCommittedSnapshot();
        document.getEditQueue().beginEdit(label);
    }

    /** Displays {@code snapshot}, which is not recorded. */
    public void showPreview(DocumentSnapshot snapshot) {
        if (preview == null) {
            preview = document.openTransaction(new EditTransaction(document, label));
        }
        preview.update(snapshot);
    }

    /** Throws {@link InvalidRequestException} if {@code snapshot} changes a shared palette that cannot be stored. */
    public void requireStorable(DocumentSnapshot snapshot) {
        document.findPaletteViolation(baseSnapshot, snapshot).ifPresent(message -> {
            throw new InvalidRequestException(message);
        });
    }

    /**
     * Records {@code snapshot} as one undo step, and runs the commands that waited. The caller has checked the style
     * lock. The user's navigation is preserved unless {@code snapshot} has another current cel or range.
     */
    public void commit(DocumentSnapshot snapshot) {
        DocumentSnapshot current = document.getCommittedSnapshot();
        boolean navigates = snapshot.layerId() != baseSnapshot.layerId()
                || snapshot.frame() != baseSnapshot.frame()
                || !snapshot.range().equals(baseSnapshot.range());
        DocumentSnapshot result =
                navigates ? snapshot : current.withSprite(snapshot.sprite()).withSelection(snapshot.selection());
        document.getEditQueue().completeEdit(() -> {
            endPreview();
            document.recordEdit(label, document.applyViewSettings(document.completeEdit(result)));
        });
    }

    /** Ends the edit without a change, and runs the commands that waited. */
    public void release() {
        document.getEditQueue().completeEdit(this::endPreview);
    }

    /** Ends the edit without a change, and discards the commands that waited. */
    public void cancel() {
        document.getEditQueue().discardPendingEdits();
        endPreview();
    }

    private void endPreview() {
        if (preview != null) {
            preview.cancel();
        }
    }
}
