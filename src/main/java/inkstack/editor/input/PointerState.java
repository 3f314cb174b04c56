package inkstack.editor.input;

import inkstack.paint.SubpixelPoint;
import inkstack.raster.Point;

/**
 * The pointer position in fractional sprite pixels, with its modifier keys. It may be outside the canvas.
 *
 * @param button the button that began the gesture; {@code LEFT} while hovering
 * @param ctrl Cmd on macOS
 * @param clickCount 2 for the second press of a double click
 */
public record PointerState(
        double x,
        double y,
        Button button,
        boolean shift,
        boolean ctrl,
        boolean alt,
        boolean space,
        int clickCount,
        PenState pen) {
    /** The buttons that tools receive. The middle button always pans. */
    public enum Button {
        LEFT,
        RIGHT
    }

    /** Creates the state of a mouse. */
    public PointerState(
            double x,
            double y,
            Button button,
            boolean shift,
            boolean ctrl,
            boolean alt,
            boolean space,
            int clickCount) {
        this(x, y, button, shift, ctrl, alt, space, clickCount, PenState.MOUSE);
    }

    /** Returns a left-button state at the center of pixel ({@code x}, {@code y}), with no modifiers. */
    public static PointerState ofPixel(int x, int y) {
        return new PointerState(x + 0.5, y + 0.5, Button.LEFT, false, false, false, false, 1);
    }

    public SubpixelPoint getPosition() {
        return new SubpixelPoint(x, y);
    }

    public Point getPixel() {
        return new Point((int) Math.floor(x), (int) Math.floor(y));
    }

    public PointerState withPosition(double newX, double newY) {
        return new PointerState(newX, newY, button, shift, ctrl, alt, space, clickCount, pen);
    }

    public PointerState withButton(Button newButton) {
        return new PointerState(x, y, newButton, shift, ctrl, alt, space, clickCount, pen);
    }

    public PointerState withPen(PenState newPen) {
        return new PointerState(x, y, button, shift, ctrl, alt, space, clickCount, newPen);
    }

    public PointerState withModifiers(boolean shiftHeld, boolean ctrlHeld, boolean altHeld, boolean spaceHeld) {
        return new PointerState(x, y, button, shiftHeld, ctrlHeld, altHeld, spaceHeld, clickCount, pen);
    }
}
