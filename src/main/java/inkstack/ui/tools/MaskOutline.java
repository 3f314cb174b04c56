package inkstack.ui.tools;

import inkstack.color.Argb;
import inkstack.editor.Viewport;
import inkstack.paint.MaskOperations;
import inkstack.raster.ArgbImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.ui.widgets.PixelArtGraphics;
import java.awt.Color;
import java.awt.Graphics2D;

/**
 * Computes and paints a mask's outline, one device pixel wide. It lies outside the mask, so it hides no masked pixel.
 */
final class MaskOutline {
    private static final int DASH_LENGTH = 4;
    private static final int MARGIN = 3;

    private MaskOutline() {}

    /** Converts {@code mask} to device pixels, clipped to the viewport plus a margin. */
    static Mask toDeviceMask(Mask mask, Viewport viewport) {
        Rect deviceBounds = viewport.toDevice(mask.getBounds())
                .intersect(Rect.ofSize(viewport.width(), viewport.height()).grow(MARGIN));
        Rect visibleArea = viewport.toSprite(deviceBounds);
        Mask.Builder builder = Mask.builder(deviceBounds);
        int step = (int) Math.max(1, 1 / viewport.getScaleY());
        for (int row = visibleArea.y(); row < visibleArea.getBottom(); row += step) {
            mask.forEachSpanInRow(row, visibleArea.x(), visibleArea.getRight(), (y, left, right) -> {
                Rect deviceSpan = viewport.toDevice(Rect.ofEdges(left, y, right, y + 1));
                for (int deviceY = deviceSpan.y(); deviceY < deviceSpan.getBottom(); deviceY++) {
                    builder.addSpan(deviceY, deviceSpan.x(), deviceSpan.getRight());
                }
            });
        }
        return builder.build();
    }

    static Mask computeOutline(Mask deviceMask) {
        return MaskOperations.grow(deviceMask, 1, false).subtract(deviceMask);
    }

    static void fillMask(Graphics2D g, Mask deviceMask, Color color) {
        g.setColor(color);
        deviceMask.forEachSpan((y, left, right) -> g.fillRect(left, y, right - left, 1));
    }

    /** Paints {@code outline} as black and white dashes, which move as {@code phase} increases. */
    static void paintMarchingAnts(Graphics2D g, Mask outline, int phase) {
        Rect area = outline.getBounds().intersect(PixelArtGraphics.toRect(g.getClipBounds()));
        if (area.isEmpty()) {
            return;
        }
        int[] pixels = new int[area.width() * area.height()];
        for (int row = area.y(); row < area.getBottom(); row++) {
            outline.forEachSpanInRow(row, area.x(), area.getRight(), (y, left, right) -> {
                for (int x = left; x < right; x++) {
                    pixels[(y - area.y()) * area.width() + x - area.x()] =
                            Math.floorMod(x + y - phase, 2 * DASH_LENGTH) < DASH_LENGTH ? Argb.BLACK : Argb.WHITE;
                }
            });
        }
        g.drawImage(
                PixelArtGraphics.toBufferedImage(new ArgbImage(area.width(), area.height(), pixels)),
                area.x(),
                area.y(),
                null);
    }
}
