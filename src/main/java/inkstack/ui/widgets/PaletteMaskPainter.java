package inkstack.ui.widgets;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Editor;
import inkstack.editor.Viewport;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.List;

/** Shows which pixels of the canvas use some palette entries, by dimming the others. */
public final class PaletteMaskPainter {

    private PaletteMaskPainter() {}

    /** Paints the ARGB {@code dimColor} over each pixel of the displayed frame, transparent ones included, whose index is not in {@code indices}. */
    public static void paintMask(Graphics2D g, Viewport viewport, Editor editor, List<Integer> indices, int dimColor) {
        Sprite sprite = editor.getSprite();
        Rect area = viewport.getVisibleArea().intersect(sprite.getBounds());
        if (area.isEmpty()) {
            return;
        }
        int[] overlayColors = new int[Palette.MAX_SIZE];
        Arrays.fill(overlayColors, dimColor);
        indices.forEach(index -> overlayColors[index] = Argb.TRANSPARENT);
        IndexedImage image = Composition.of(
                        sprite,
                        SpriteStacks.getDisplayedLayers(
                                sprite, editor.getSnapshot().layerId()),
                        editor.getDisplayedFrame())
                .renderIndexed(area);
        Rect deviceBounds = viewport.toDevice(area);
        PixelArtGraphics.paintScaled(
                g,
                PixelArtGraphics.toBufferedImage(
                        image.withTransparentIndex(IndexedImage.OPAQUE), Palette.of(overlayColors)),
                deviceBounds);
    }
}
