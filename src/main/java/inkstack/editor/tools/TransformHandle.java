package inkstack.editor.tools;

import inkstack.paint.ImagePlacement;
import inkstack.paint.SubpixelPoint;

/**
 * A drag handle of the selection's transform box.
 *
 * @param u with {@code v}, the handle's normalized box coordinates; see {@link ImagePlacement#getPoint}
 * @param position in sprite pixels
 */
public record TransformHandle(Action action, int u, int v, SubpixelPoint position) {
    /** The operation that dragging the handle performs. */
    public enum Action {
        MOVE,
        SCALE,
        ROTATE,
        PIVOT
    }
}
