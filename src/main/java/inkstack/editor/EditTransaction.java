package inkstack.editor;

import inkstack.document.Sprite;
import inkstack.operation.DocumentSnapshot;

/** A transaction on a sprite document. */
public final class EditTransaction extends Transaction<DocumentSnapshot> {
    private final EditorDocument document;

    EditTransaction(EditorDocument document, String label) {
        super(document, label);
        this.document = document;
    }

    public EditorDocument getDocument() {
        return document;
    }

    public void update(Sprite sprite) {
        update(getCurrentSnapshot().withSprite(sprite));
    }

    /**
     * Returns whether the style lock accepts {@code step} in the current frame; if not, the status bar shows why. It is
     * fast enough for each pointer event. All frames are checked on commit, and a violation then cancels the transaction.
     */
    public boolean acceptsStep(Sprite step) {
        return document.acceptsStep(getBaseSnapshot(), step);
    }
}
