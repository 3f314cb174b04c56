package inkstack.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.input.Gesture;
import inkstack.editor.input.PenState;
import inkstack.editor.input.PointerState;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class GestureTrackerTest {
    private static final PointerState POINTER = PointerState.ofPixel(1, 2);

    private final JPanel source = new JPanel();
    private final List<String> calls = new ArrayList<>();
    private final GestureTracker tracker = new GestureTracker(Runnable::run);

    @Test
    void reportsPressedButtonUntilGestureFinishesOnce() {
        pressButton(MouseEvent.BUTTON3);
        tracker.dragGesture(POINTER);
        assertThat(getPointerButton()).isEqualTo(PointerState.Button.RIGHT);
        assertThat(tracker.isPressedButton(createEvent(MouseEvent.BUTTON1))).isFalse();
        assertThat(tracker.isPressedButton(createEvent(MouseEvent.BUTTON3))).isTrue();

        tracker.finishGesture(POINTER);
        tracker.dragGesture(POINTER);
        tracker.cancelGesture();

        assertThat(calls).containsExactly("begin", "drag", "finish");
        assertThat(getPointerButton()).isEqualTo(PointerState.Button.LEFT);
    }

    @Test
    void secondPressCancelsWithoutBeginningGesture() {
        pressButton(MouseEvent.BUTTON1);
        pressButton(MouseEvent.BUTTON3);

        assertThat(calls).containsExactly("begin", "cancel");
        assertThat(tracker.isPressedButton(createEvent(MouseEvent.BUTTON1))).isFalse();
    }

    @Test
    void consumesEscapeOnlyDuringGesture() {
        KeyEvent escape = new KeyEvent(source, KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_ESCAPE, KeyEvent.CHAR_UNDEFINED);
        pressButton(MouseEvent.BUTTON1);

        assertThat(tracker.handleEscape(escape)).isTrue();
        assertThat(tracker.handleEscape(escape)).isFalse();
        assertThat(calls).containsExactly("begin", "cancel");
    }

    @Test
    void ignoresAltThatAwtReportsForMiddleButtonRelease() {
        // AWT retargets the release to a Swing component with the legacy button mask, which equals that of Alt.
        int legacyButton2Mask = 1 << 3;
        MouseEvent release = new MouseEvent(
                source, MouseEvent.MOUSE_RELEASED, 0, legacyButton2Mask, 0, 0, 1, false, MouseEvent.BUTTON2);
        assertThat(release.isAltDown()).isTrue();

        assertThat(tracker.toPointer(release, 0, 0, PenState.MOUSE).alt()).isFalse();
    }

    private PointerState.Button getPointerButton() {
        return tracker.toPointer(createEvent(MouseEvent.NOBUTTON), 0, 0, PenState.MOUSE)
                .button();
    }

    private MouseEvent createEvent(int button) {
        return new MouseEvent(source, MouseEvent.MOUSE_PRESSED, 0, 0, 0, 0, 1, false, button);
    }

    private void pressButton(int button) {
        tracker.handlePress(createEvent(button), () -> {
            calls.add("begin");
            return new Gesture() {
                @Override
                public void drag(PointerState pointer) {
                    calls.add("drag");
                }

                @Override
                public void finish(PointerState pointer) {
                    calls.add("finish");
                }

                @Override
                public void cancel() {
                    calls.add("cancel");
                }
            };
        });
    }
}
