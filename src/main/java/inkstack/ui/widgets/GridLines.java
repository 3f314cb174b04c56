package inkstack.ui.widgets;

import inkstack.editor.Viewport;
import inkstack.raster.Rect;
import java.awt.Color;
import java.awt.Graphics2D;

/** Paints grid lines, one device pixel wide, over the canvas. */
public final class GridLines {
    private GridLines() {}

    /**
     * Paints the top and left edges of each repetition of {@code cell} within {@code bounds}. Both are in sprite
     * pixels.
     */
    public static void paint(Graphics2D g, Viewport viewport, Rect bounds, Rect cell, Color color) {
        Rect visibleArea = viewport.getVisibleArea().intersect(bounds);
        Rect deviceBounds = viewport.toDevice(visibleArea);
        int left = visibleArea.x() + Math.floorMod(cell.x() - visibleArea.x(), cell.width());
        int top = visibleArea.y() + Math.floorMod(cell.y() - visibleArea.y(), cell.height());
        g.setColor(color);
        for (int x = left; x < visibleArea.getRight(); x += cell.width()) {
            g.fillRect(viewport.toDeviceX(x), deviceBounds.y(), 1, deviceBounds.height());
        }
        for (int y = top; y < visibleArea.getBottom(); y += cell.height()) {
            g.fillRect(deviceBounds.x(), viewport.toDeviceY(y), deviceBounds.width(), 1);
        }
    }
}
