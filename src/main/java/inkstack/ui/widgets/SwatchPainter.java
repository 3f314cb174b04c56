package inkstack.ui.widgets;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.function.IntSupplier;
import javax.swing.Icon;

/** Paints palette colors. */
public final class SwatchPainter {
    private SwatchPainter() {}

    /** Fills {@code area} with the ARGB {@code color}, over the transparency checkerboard if it is not opaque. */
    public static void paintSwatch(Graphics g, int color, Rectangle area) {
        if (!Argb.isOpaque(color)) {
            PixelArtGraphics.paintCheckerboard(g, area);
        }
        g.setColor(new Color(color, true));
        g.fillRect(area.x, area.y, area.width, area.height);
    }

    /** Paints {@code colors} as adjacent columns of equal width. */
    public static void paintStrip(Graphics g, Palette colors, Rectangle area) {
        for (int index = 0; index < colors.size(); index++) {
            paintSwatch(g, colors.get(index), getColumnBounds(area, index, colors.size()));
        }
    }

    /**
     * Returns the bounds of column {@code index} when {@code area} is divided into {@code columnCount} equal columns.
     */
    public static Rectangle getColumnBounds(Rectangle area, int index, int columnCount) {
        int left = area.width * index / columnCount;
        return new Rectangle(area.x + left, area.y, area.width * (index + 1) / columnCount - left, area.height);
    }

    /**
     * Returns black or white, whichever contrasts with the ARGB {@code color}; the theme's text color if it is mostly
     * transparent.
     */
    public static Color getContrastColor(int color) {
        return Argb.alpha(color) < 128 ? Theme.getTextColor() : OkLab.of(color).l() > 0.62 ? Color.BLACK : Color.WHITE;
    }

    public static void paintOutline(Graphics g, Color color, Rectangle area) {
        g.setColor(color);
        g.drawRect(area.x, area.y, area.width - 1, area.height - 1);
    }

    /** Creates an icon that shows {@code colors} as a strip, for a list row. */
    public static Icon createStripIcon(Palette colors, int width) {
        return new PaintedIcon(width, 14, (g, area) -> paintStrip(g, colors, area));
    }

    /** Creates an icon of an outlined swatch, which reads the ARGB {@code color} at each paint. */
    public static Icon createSwatchIcon(int width, int height, IntSupplier color) {
        return new PaintedIcon(width, height, (g, area) -> {
            paintSwatch(g, color.getAsInt(), area);
            paintOutline(g, Theme.getMutedTextColor(), area);
        });
    }
}
