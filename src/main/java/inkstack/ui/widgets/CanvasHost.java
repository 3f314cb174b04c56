package inkstack.ui.widgets;

import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.editor.Viewport;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.Rect;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;

/** The canvas API for features that draw on it. The canvas repaints itself when the editor state changes. */
public interface CanvasHost {
    /** Paints over the sprite in device pixels. Convert every position with the viewport. */
    @FunctionalInterface
    interface Overlay {
        void paint(Graphics2D g, Viewport viewport);
    }

    /**
     * A translucent image drawn with the sprite, such as an adjacent frame or slice.
     *
     * @param tint an ARGB color blended into the image by its alpha; 0 for none
     * @param opacity 0 to 255
     */
    record OnionSkinImage(Composition composition, int tint, int opacity, boolean inFront) {}

    /** Adds an overlay. Overlays are painted in the order in which they were added. */
    void addOverlay(Overlay overlay);

    /** Adds a source of onion skins, which is queried after each editor change and each {@link #repaintAll}. */
    void addOnionSkinSource(Supplier<List<OnionSkinImage>> onionSkinSource);

    /**
     * Sets the function that selects the layers to draw, such as one slice of a stack. The default selects all layers.
     */
    void setLayerSelector(Function<DocumentSnapshot, List<Layer>> selector);

    /** Repaints {@code area}, in sprite pixels, plus a margin of a few device pixels for overlay lines. */
    void repaintArea(Rect area);

    void repaintAll();

    /** Zooms to fit {@code area}, in sprite pixels, plus a margin. */
    void zoomTo(Rect area);

    void setToolCursor(Cursor cursor);

    /** Returns the device pixels per UI pixel, for sizing handles and text in an overlay. */
    double getDisplayScale();

    JComponent getComponent();
}
