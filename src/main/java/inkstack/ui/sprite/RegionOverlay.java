package inkstack.ui.sprite;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.document.Region;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Viewport;
import inkstack.editor.tools.RegionTool;
import inkstack.modeling.solid.DrawnViews;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Workbench;
import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;

/** Draws the named regions and the pivot over the canvas. The regions of drawn views are always visible. */
final class RegionOverlay {
    private static final Color PIVOT_COLOR = new Color(0xffc040);
    private static final int PIVOT_RADIUS = 6;
    private static final int HANDLE_SIZE = 5;

    private RegionOverlay() {}

    static void install(Workbench workbench, ObservableProperty<Boolean> visible) {
        Editor editor = workbench.getEditor();
        CanvasHost canvas = workbench.getCanvas();
        editor.watchValue(
                () -> List.of(
                        editor.getSprite().regions(),
                        editor.getSprite().getPivot(),
                        RegionTool.getSelectedIndex(editor.getDocument()),
                        editor.getSprite().regions().isEmpty() ? 0 : editor.getDisplayedFrame()),
                _ -> canvas.repaintAll());
        visible.onChange(canvas::repaintAll);
        canvas.addOverlay((g, viewport) -> {
            double scale = canvas.getDisplayScale();
            List<Region> regions = editor.getSprite().regions();
            int selectedIndex = RegionTool.getSelectedIndex(editor.getDocument());
            for (int index = 0; index < regions.size(); index++) {
                if (visible.get() || DrawnViews.isViewRegion(editor.getSprite(), regions.get(index))) {
                    paintRegion(
                            g,
                            viewport,
                            regions.get(index),
                            editor.getDisplayedFrame(),
                            visible.get() && index == selectedIndex,
                            scale);
                }
            }
            if (visible.get()) {
                editor.getSprite()
                        .getPivot()
                        .ifPresent(pivot -> paintPivot(
                                g, viewport.toDeviceX(pivot.x()), viewport.toDeviceY(pivot.y()), PIVOT_COLOR, scale));
            }
        });
    }

    private static void paintRegion(
            Graphics2D g, Viewport viewport, Region region, int frame, boolean isSelected, double scale) {
        Region.Key key = region.getKeyAt(frame);
        if (key.bounds().isEmpty()) {
            return;
        }
        Rect bounds = viewport.toDevice(key.bounds());
        Color color = region.userData().color() == Argb.TRANSPARENT
                ? Theme.getAccentColor()
                : new Color(region.userData().color());
        g.setColor(color);
        g.drawRect(bounds.x(), bounds.y(), bounds.width() - 1, bounds.height() - 1);
        if (key.center() != null) {
            Rect center = viewport.toDevice(
                    key.center().translate(key.bounds().x(), key.bounds().y()));
            g.drawRect(center.x(), bounds.y(), center.width() - 1, bounds.height() - 1);
            g.drawRect(bounds.x(), center.y(), bounds.width() - 1, center.height() - 1);
        }
        g.setFont(Theme.getSmallFont().deriveFont((float) (11 * scale)));
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        FontMetrics metrics = g.getFontMetrics();
        String caption = region.name() + (!region.isStatic() && region.keys().contains(key) ? " •" : "");
        int captionBottom = bounds.y() >= 0 ? Math.max(bounds.y(), metrics.getHeight()) : bounds.y();
        g.fillRect(
                bounds.x(), captionBottom - metrics.getHeight(), metrics.stringWidth(caption) + 6, metrics.getHeight());
        g.setColor(OkLab.of(color.getRGB()).l() > 0.66 ? Color.BLACK : Color.WHITE);
        g.drawString(caption, bounds.x() + 3, captionBottom - metrics.getDescent());
        if (isSelected) {
            paintHandles(g, bounds, color, (int) (HANDLE_SIZE * scale));
        }
        if (key.pivot() != null) {
            paintPivot(
                    g,
                    viewport.toDeviceX(key.bounds().x() + key.pivot().x()),
                    viewport.toDeviceY(key.bounds().y() + key.pivot().y()),
                    color,
                    scale);
        }
    }

    private static void paintHandles(Graphics2D g, Rect bounds, Color color, int size) {
        for (int x : new int[] {bounds.x(), bounds.getRight() - 1}) {
            for (int y : new int[] {bounds.y(), bounds.getBottom() - 1}) {
                g.setColor(Color.WHITE);
                g.fillRect(x - size / 2 - 1, y - size / 2 - 1, size + 2, size + 2);
                g.setColor(color);
                g.fillRect(x - size / 2, y - size / 2, size, size);
            }
        }
    }

    private static void paintPivot(Graphics2D g, int x, int y, Color color, double scale) {
        int radius = (int) (PIVOT_RADIUS * scale);
        g.setColor(Color.BLACK);
        g.fillRect(x - radius - 1, y - 2, 2 * radius + 2, 4);
        g.fillRect(x - 2, y - radius - 1, 4, 2 * radius + 2);
        g.setColor(color);
        g.fillRect(x - radius, y - 1, 2 * radius, 2);
        g.fillRect(x - 1, y - radius, 2, 2 * radius);
    }
}
