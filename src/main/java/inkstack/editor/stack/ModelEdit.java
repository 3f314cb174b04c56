package inkstack.editor.stack;

import inkstack.editor.EditTransaction;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;

/** An edit in the 3D view or a cross-section, which may take several clicks. It is one transaction of the stack. */
interface ModelEdit {
    EditTransaction getTransaction();

    /** Handles the first press, and each later one while the transaction is open. */
    Gesture press(Viewpoint viewpoint, PointerState pointer);

    /** Handles a move between two clicks. */
    void hover(Viewpoint viewpoint, PointerState pointer);
}
