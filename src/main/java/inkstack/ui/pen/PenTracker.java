package inkstack.ui.pen;

import inkstack.editor.ObservableProperty;
import inkstack.editor.input.PenState;
import inkstack.ui.widgets.OneShotTimer;
import java.awt.event.MouseEvent;

/**
 * Combines a driver's samples with AWT's mouse events into the editor's pen state. Confined to the event thread.
 *
 * <p>The native library never releases the objects of a delivered sample, so the driver runs at its full rate only during
 * a pen stroke.
 */
final class PenTracker {
    private static final int HOVER_SAMPLE_INTERVAL_MILLIS = 100;

    /** A pointer move this long after the last sample comes from a device that the driver does not report. */
    private static final int SAMPLE_TIMEOUT_MILLIS = 400;

    private final PenDriver driver;
    private final ObservableProperty<PenState> pen;
    private final OneShotTimer resumeTimer;
    private boolean isEnabled;
    private boolean isButtonDown;
    private long lastSampleMillis;

    PenTracker(PenDriver driver, ObservableProperty<PenState> pen) {
        this.driver = driver;
        this.pen = pen;
        resumeTimer = new OneShotTimer(() -> driver.setEnabled(isEnabled));
    }

    void setEnabled(boolean enabled) {
        isEnabled = enabled;
        driver.setEnabled(enabled);
        pen.set(PenState.MOUSE);
    }

    /** {@code timeMillis} is on the clock of {@link MouseEvent#getWhen}. */
    void acceptSample(PenState sample, long timeMillis) {
        boolean isPenStroke = isButtonDown && pen.get().isPen();
        // A mouse that moves during a pen stroke must not raise the pressure to 1.
        if (!isEnabled || (isPenStroke && !sample.isPen())) {
            return;
        }
        lastSampleMillis = timeMillis;
        pen.set(sample);
        if (!sample.isPen() || (!isButtonDown && sample.pressure() == 0)) {
            driver.setEnabled(false);
            resumeTimer.schedule(HOVER_SAMPLE_INTERVAL_MILLIS);
        }
    }

    /** Must receive {@code event} before the canvas does. */
    void acceptMouseEvent(MouseEvent event) {
        switch (event.getID()) {
            case MouseEvent.MOUSE_PRESSED -> {
                isButtonDown = true;
                driver.setEnabled(isEnabled);
            }
            case MouseEvent.MOUSE_RELEASED -> isButtonDown = false;
            case MouseEvent.MOUSE_MOVED -> {
                isButtonDown = false;
                if (event.getWhen() - lastSampleMillis > SAMPLE_TIMEOUT_MILLIS) {
                    pen.set(PenState.MOUSE);
                }
            }
            default -> {}
        }
    }
}
