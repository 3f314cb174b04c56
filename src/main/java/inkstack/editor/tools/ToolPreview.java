package inkstack.editor.tools;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import org.jspecify.annotations.Nullable;

/**
 * A preview of a click's effect, drawn under the pointer.
 *
 * @param image the current layer after the click, displayed within {@code mask}; null to draw only the outline of
 *     {@code mask}
 */
public record ToolPreview(Mask mask, @Nullable IndexedImage image) {
    public static final ToolPreview NONE = new ToolPreview(Mask.EMPTY, null);
}
