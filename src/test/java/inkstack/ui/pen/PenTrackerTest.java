package inkstack.ui.pen;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.ObservableProperty;
import inkstack.editor.input.PenState;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class PenTrackerTest {
    @Test
    void pointerMoveWithoutRecentSampleIsMouse() {
        var pen = new ObservableProperty<>(PenState.MOUSE);
        var tracker = new PenTracker(
                new PenDriver() {
                    @Override
                    public void load() {}

                    @Override
                    public void attach(JFrame window, Consumer<PenState> sampleListener) {}

                    @Override
                    public void setEnabled(boolean enabled) {}
                },
                pen);
        PenState eraser = new PenState(PenState.Device.PEN_ERASER, 0.1);
        tracker.acceptSample(eraser, 1000);
        assertThat(pen.get()).isEqualTo(PenState.MOUSE);
        tracker.setEnabled(true);
        tracker.acceptSample(eraser, 1000);
        tracker.acceptMouseEvent(new MouseEvent(new JPanel(), MouseEvent.MOUSE_MOVED, 1100, 0, 0, 0, 0, false));
        assertThat(pen.get()).isEqualTo(eraser);
        tracker.acceptMouseEvent(new MouseEvent(new JPanel(), MouseEvent.MOUSE_MOVED, 2000, 0, 0, 0, 0, false));
        assertThat(pen.get()).isEqualTo(PenState.MOUSE);
    }
}
