package inkstack.ui.widgets;

import inkstack.editor.input.Gesture;
import inkstack.editor.input.PenState;
import inkstack.editor.input.PointerState;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tracks a view's pressed button, Space key and active {@link Gesture}, and ends each gesture exactly once. */
public final class GestureTracker {
    private final Executor dispatcher;
    private @Nullable Gesture gesture;
    private int pressedButton = MouseEvent.NOBUTTON;
    private boolean spaceDown;
    private boolean altDown;
    private boolean commandDown;

    /** {@code dispatcher} runs each call of a gesture synchronously, and reports its errors. */
    public GestureTracker(Executor dispatcher) {
        this.dispatcher = dispatcher;
    }

    public boolean isActive() {
        return gesture != null;
    }

    public boolean isSpaceDown() {
        return spaceDown;
    }

    public void setSpaceDown(boolean down) {
        spaceDown = down;
    }

    /**
     * Starts the gesture that {@code factory} returns, if any. A press during a gesture cancels that gesture instead,
     * and does not call {@code factory}.
     */
    public void handlePress(MouseEvent event, Supplier<@Nullable Gesture> factory) {
        if (isActive()) {
            cancelGesture();
        } else {
            pressedButton = event.getButton();
            dispatcher.execute(() -> gesture = factory.get());
            // The factory can switch documents, which cancels and resets this tracker.
            pressedButton = event.getButton();
        }
    }

    /** Returns whether {@code release} is of the button that began the current press. */
    public boolean isPressedButton(MouseEvent release) {
        return release.getButton() == pressedButton;
    }

    /** Cancels the active gesture if {@code event} is a press of Escape, and returns whether it did. */
    public boolean handleEscape(KeyEvent event) {
        boolean cancels =
                isActive() && event.getKeyCode() == KeyEvent.VK_ESCAPE && event.getID() == KeyEvent.KEY_PRESSED;
        if (cancels) {
            cancelGesture();
        }
        return cancels;
    }

    public void dragGesture(PointerState pointer) {
        Gesture activeGesture = gesture;
        if (activeGesture != null) {
            dispatcher.execute(() -> activeGesture.drag(pointer));
        }
    }

    public void finishGesture(PointerState pointer) {
        endGesture(endedGesture -> endedGesture.finish(pointer));
    }

    public void cancelGesture() {
        endGesture(Gesture::cancel);
    }

    /** Returns a state at ({@code x}, {@code y}) with the modifier keys of {@code event} and the pressed button. */
    public PointerState toPointer(MouseEvent event, double x, double y, PenState pen) {
        // AWT reports a release of the middle button with Alt, and one of the right button with Meta (Cmd on macOS).
        int releasedButton = event.getID() == MouseEvent.MOUSE_RELEASED ? event.getButton() : MouseEvent.NOBUTTON;
        if (releasedButton != MouseEvent.BUTTON2 || !event.isAltDown()) {
            altDown = event.isAltDown();
        }
        if (releasedButton != MouseEvent.BUTTON3 || !event.isMetaDown()) {
            commandDown = ShortcutKeys.isCommandDown(event);
        }
        return new PointerState(
                x,
                y,
                pressedButton == MouseEvent.BUTTON3 ? PointerState.Button.RIGHT : PointerState.Button.LEFT,
                event.isShiftDown(),
                commandDown,
                altDown,
                spaceDown,
                event.getClickCount(),
                pen);
    }

    private void endGesture(Consumer<Gesture> finalCall) {
        Gesture endedGesture = gesture;
        gesture = null;
        pressedButton = MouseEvent.NOBUTTON;
        if (endedGesture != null) {
            dispatcher.execute(() -> finalCall.accept(endedGesture));
        }
    }
}
