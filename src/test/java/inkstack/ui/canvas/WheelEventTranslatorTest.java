package inkstack.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.ui.canvas.WheelEventTranslator.Pan;
import inkstack.ui.canvas.WheelEventTranslator.ResizeBrush;
import inkstack.ui.canvas.WheelEventTranslator.Zoom;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import org.junit.jupiter.api.Test;

class WheelEventTranslatorTest {
    private final WheelEventTranslator macWheel = new WheelEventTranslator(true, () -> true);

    private static MouseWheelEvent createEvent(long timeMillis, int modifiers, int rotation, double preciseRotation) {
        return new MouseWheelEvent(
                new JLabel(),
                MouseEvent.MOUSE_WHEEL,
                timeMillis,
                modifiers,
                0,
                0,
                0,
                0,
                0,
                false,
                MouseWheelEvent.WHEEL_UNIT_SCROLL,
                1,
                rotation,
                preciseRotation);
    }

    @Test
    void scrollingWheelZoomsWithCtrl() {
        var wheel = new WheelEventTranslator(false, () -> false);
        assertThat(wheel.translateEvent(createEvent(0, 0, 1, 1))).isEqualTo(new Pan(0, -60));
        assertThat(wheel.translateEvent(createEvent(0, MouseEvent.CTRL_DOWN_MASK, -1, -1)))
                .isEqualTo(new Zoom(1));
    }

    @Test
    void macWheelZoomsOneStepPerNotchAtAnySpeed() {
        assertThat(macWheel.translateEvent(createEvent(0, 0, -1, -0.1))).isEqualTo(new Zoom(1));
        assertThat(macWheel.translateEvent(createEvent(30, 0, -4, -4.2))).isEqualTo(new Zoom(1));
        assertThat(macWheel.translateEvent(createEvent(2000, 0, 1, 0.1))).isEqualTo(new Zoom(-1));
    }

    @Test
    void macTrackpadPansOnBothAxes() {
        assertThat(macWheel.translateEvent(createEvent(0, 0, 0, 0.4))).isEqualTo(new Pan(0, -4));
        assertThat(macWheel.translateEvent(createEvent(16, 0, 1, 0.2))).isEqualTo(new Pan(0, -2));
        assertThat(macWheel.translateEvent(createEvent(32, InputEvent.SHIFT_DOWN_MASK, -2, -2)))
                .isEqualTo(new Pan(20, 0));
    }

    @Test
    void macTrackpadZoomsWithCommandAndResizesBrushWithControl() {
        assertThat(macWheel.translateEvent(createEvent(0, InputEvent.META_DOWN_MASK, -3, -3)))
                .isEqualTo(new Zoom(1));
        assertThat(macWheel.translateEvent(createEvent(16, InputEvent.CTRL_DOWN_MASK, -3, -3)))
                .isEqualTo(new ResizeBrush(1));
    }

    @Test
    void highResolutionWheelAccumulatesOnOtherSystems() {
        WheelEventTranslator wheel = new WheelEventTranslator(false, () -> true);

        assertThat(wheel.translateEvent(createEvent(0, 0, 0, -0.5))).isEqualTo(new Zoom(0));
        assertThat(wheel.translateEvent(createEvent(16, 0, -1, -0.5))).isEqualTo(new Zoom(1));
    }

    @Test
    void pinchAccumulatesIntoZoomSteps() {
        List<Integer> steps = new ArrayList<>();
        PinchGesture pinch = new PinchGesture(steps::add);
        List.of(0.125, 0.125, -0.5).forEach(pinch::addMagnification);

        assertThat(steps).containsExactly(1, -2);
    }
}
