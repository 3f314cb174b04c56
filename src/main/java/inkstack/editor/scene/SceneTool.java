package inkstack.editor.scene;

import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import org.jspecify.annotations.Nullable;

/** Converts left-button input in the scene viewport into gestures. Pointer positions are in the pixels of {@link SceneView}. */
public interface SceneTool {
    /** Handles a button press. Returns the gesture that it begins, or null if no further input is needed. */
    @Nullable
    Gesture press(SceneView view, PointerState pointer);

    /** Called when the pointer moves while no button is pressed, and never while a frame is being rendered. */
    default void hover(SceneView view, PointerState pointer) {}

    /** Returns whether a press with Alt held goes to {@link #press}. Otherwise it orbits the camera. */
    default boolean handlesAltPress(SceneView view, PointerState pointer) {
        return false;
    }

    /** Returns the usage hint for the status bar. */
    String getHint();
}
