package inkstack.editor.input;

/**
 * Handles input from a button press to its release. Ended by exactly one call of {@link #finish} or {@link #cancel}.
 */
public interface Gesture {
    /** Called when the pointer moves or a modifier key changes. */
    void drag(PointerState pointer);

    void finish(PointerState pointer);

    /** Called when Escape or the other mouse button is pressed. */
    void cancel();
}
