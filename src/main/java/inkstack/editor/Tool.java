package inkstack.editor;

import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import org.jspecify.annotations.Nullable;

/** Converts pointer input on the canvas into gestures. */
@FunctionalInterface
public interface Tool {
    /** Handles a button press on {@code document}. Returns the gesture that it begins, or null if no further input is needed. */
    @Nullable
    Gesture press(EditorDocument document, PointerState pointer);

    /** Called when the pointer moves or a modifier key changes while no button is pressed. */
    default void hover(EditorDocument document, PointerState pointer) {}
}
