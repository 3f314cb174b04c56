package inkstack.ui.canvas;

import inkstack.editor.Editor;
import inkstack.ui.widgets.StepAccumulator;
import java.awt.event.MouseWheelEvent;
import java.util.function.BooleanSupplier;

/** Translates the canvas's wheel events into actions. On macOS, it distinguishes a trackpad from a mouse wheel. */
public final class WheelEventTranslator {
    /** The idle time, in milliseconds, after which the next event may come from another device. */
    private static final long SEQUENCE_TIMEOUT_MILLIS = 500;

    /** A trackpad's precise rotation for one zoom, brush or color step. */
    private static final double TRACKPAD_ROTATION_PER_STEP = 3;

    private static final int TRACKPAD_POINTS_PER_ROTATION = 10;
    private static final int WHEEL_PAN_POINTS = 60;

    /** What a wheel event requests. A positive {@code steps} zooms in, enlarges the brush or selects a higher index. */
    public sealed interface Action {}

    public record Zoom(int steps) implements Action {}

    public record ResizeBrush(int steps) implements Action {
        public void applyTo(Editor editor) {
            for (int i = 0; i < Math.abs(steps); i++) {
                editor.getCommands().run(steps > 0 ? "brush.larger" : "brush.smaller");
            }
        }
    }

    public record SelectColor(int steps) implements Action {
        public void applyTo(Editor editor) {
            editor.getForeground()
                    .update(index -> Math.floorMod(
                            index + steps, editor.getSprite().palette().size()));
        }
    }

    /** Moves the sprite by {@code dx} and {@code dy} in Swing's coordinates. */
    public record Pan(double dx, double dy) implements Action {}

    private final boolean isMacOs;
    private final BooleanSupplier wheelZooms;
    private long sequenceEndMillis = Long.MIN_VALUE;
    private boolean isTrackpad;
    private final StepAccumulator pendingSteps = new StepAccumulator();

    /** While {@code wheelZooms} is false, the wheel scrolls, and zooms with Ctrl. */
    public WheelEventTranslator(boolean isMacOs, BooleanSupplier wheelZooms) {
        this.wheelZooms = wheelZooms;
        this.isMacOs = isMacOs;
    }

    public Action translateEvent(MouseWheelEvent event) {
        if (isMacOs) {
            detectDevice(event);
        }
        if (event.isControlDown()) {
            return wheelZooms.getAsBoolean() ? new ResizeBrush(-countSteps(event)) : new Zoom(-countSteps(event));
        }
        if (isMacOs && event.isMetaDown()) {
            return new Zoom(-countSteps(event));
        }
        if (event.isAltDown()) {
            return new SelectColor(countSteps(event));
        }
        if (wheelZooms.getAsBoolean() && !isTrackpad && !event.isShiftDown()) {
            return new Zoom(-countSteps(event));
        }
        double distance = isTrackpad
                ? -event.getPreciseWheelRotation() * TRACKPAD_POINTS_PER_ROTATION
                : -countSteps(event) * (double) WHEEL_PAN_POINTS;
        // AWT reports horizontal scrolling as scrolling with Shift.
        return event.isShiftDown() ? new Pan(distance, 0) : new Pan(0, distance);
    }

    /**
     * AWT does not report the device. It rounds a wheel's rotation away from 0, and a trackpad's to the nearest integer.
     * A wheel's first notch is about 0.1 before acceleration, so only a wheel starts with a rotation of 1 for it.
     */
    private void detectDevice(MouseWheelEvent event) {
        if (event.getWhen() > sequenceEndMillis) {
            isTrackpad = Math.abs(event.getPreciseWheelRotation()) >= 0.5;
            pendingSteps.reset();
        }
        isTrackpad |= event.getWheelRotation() == 0;
        sequenceEndMillis = event.getWhen() + SEQUENCE_TIMEOUT_MILLIS;
    }

    private int countSteps(MouseWheelEvent event) {
        if (isMacOs && !isTrackpad) {
            // Each event is one notch, regardless of acceleration.
            return Integer.signum(event.getWheelRotation());
        }
        return pendingSteps.addSteps(event.getPreciseWheelRotation() / (isTrackpad ? TRACKPAD_ROTATION_PER_STEP : 1));
    }
}
