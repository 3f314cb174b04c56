package inkstack.editor.input;

/**
 * The device behind a pointer event.
 *
 * @param pressure from 0 while a pen hovers to 1; always 1 for a mouse
 */
public record PenState(Device device, double pressure) {
    public static final PenState MOUSE = new PenState(Device.MOUSE, 1);

    /** A mouse, or one end of a pen. */
    public enum Device {
        MOUSE,
        PEN_TIP,
        PEN_ERASER
    }

    public boolean isPen() {
        return device != Device.MOUSE;
    }
}
