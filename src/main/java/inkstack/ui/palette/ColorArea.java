package inkstack.ui.palette;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.color.ColorChannelModel;
import inkstack.raster.ArgbImage;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.IntUnaryOperator;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A surface on which the pointer sets one or two channels of an HSV color. */
final class ColorArea {
    private static final int STRIP_WIDTH = 14;
    private static final int HEIGHT = 96;
    private static final int MARKER_RADIUS = 4;

    /** A color as hue (0 to 360), saturation and value (0 to 100), and alpha (0 to 255). */
    record Hsva(double hue, double saturation, double value, int alpha) {
        int toArgb() {
            return Argb.withAlpha(ColorChannelModel.HSV.toArgb(new double[] {hue, saturation, value}), alpha);
        }
    }

    /** Maps between colors and positions, whose coordinates run from 0 at the top left to 1 at the bottom right. */
    enum Kind {
        SQUARE("Saturation and value"),
        WHEEL("Color wheel"),
        HUE_STRIP("Hue strip"),
        VALUE_STRIP("Value strip"),
        ALPHA_STRIP("Alpha strip");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        /** Returns {@code color} with the channels of this kind set from the position, which is clamped to the surface. */
        Hsva getColorAt(Hsva color, double u, double v) {
            double x = Math.clamp(u, 0, 1);
            double y = Math.clamp(v, 0, 1);
            return switch (this) {
                case SQUARE -> new Hsva(color.hue(), 100 * x, 100 * (1 - y), color.alpha());
                case WHEEL ->
                    new Hsva(
                            (Math.toDegrees(Math.atan2(0.5 - v, u - 0.5)) + 360) % 360,
                            Math.min(100, 200 * Math.hypot(u - 0.5, v - 0.5)),
                            color.value(),
                            color.alpha());
                case HUE_STRIP -> new Hsva(360 * y, color.saturation(), color.value(), color.alpha());
                case VALUE_STRIP -> new Hsva(color.hue(), color.saturation(), 100 * (1 - y), color.alpha());
                case ALPHA_STRIP ->
                    new Hsva(color.hue(), color.saturation(), color.value(), (int) Math.round(255 * (1 - y)));
            };
        }

        Point2D getPosition(Hsva color) {
            return switch (this) {
                case SQUARE -> new Point2D.Double(color.saturation() / 100, 1 - color.value() / 100);
                case WHEEL ->
                    new Point2D.Double(
                            0.5 + Math.cos(Math.toRadians(color.hue())) * color.saturation() / 200,
                            0.5 - Math.sin(Math.toRadians(color.hue())) * color.saturation() / 200);
                case HUE_STRIP -> new Point2D.Double(0.5, color.hue() / 360);
                case VALUE_STRIP -> new Point2D.Double(0.5, 1 - color.value() / 100);
                case ALPHA_STRIP -> new Point2D.Double(0.5, 1 - color.alpha() / 255.0);
            };
        }
    }

    /** Receives the pointer's input. */
    interface Listener {
        /** {@code isSecondary} is true for the right button. */
        void onColorPicked(Hsva color, Kind source, boolean isSecondary);

        void onRelease();
    }

    private final Kind kind;
    private final IntUnaryOperator gamutConstraint;
    private final PaintedPanel view;
    private Hsva color = new Hsva(0, 0, 0, 255);
    private @Nullable BufferedImage gradient;

    ColorArea(Kind kind, IntUnaryOperator gamutConstraint, Listener listener) {
        this.kind = kind;
        this.gamutConstraint = gamutConstraint;
        view = new PaintedPanel(kind.label, isStrip() ? STRIP_WIDTH : HEIGHT, HEIGHT, (g, _) -> paint(g));
        view.setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        view.addMouseHandler(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                Rectangle area = getSurfaceBounds();
                listener.onColorPicked(
                        kind.getColorAt(
                                getBaseColor(),
                                (event.getX() - area.x) / (area.width - 1.0),
                                (event.getY() - area.y) / (area.height - 1.0)),
                        kind,
                        SwingUtilities.isRightMouseButton(event));
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                listener.onRelease();
            }
        });
    }

    JComponent getComponent() {
        return view;
    }

    void setColor(Hsva newColor) {
        color = newColor;
        gradient = null;
        view.repaint();
    }

    private boolean isStrip() {
        return kind != Kind.SQUARE && kind != Kind.WHEEL;
    }

    /** Returns the color that supplies the other channels. For black the wheel uses full value, or it could pick only black. */
    private Hsva getBaseColor() {
        return kind == Kind.WHEEL && color.value() == 0 ? new Hsva(0, 0, 100, color.alpha()) : color;
    }

    private Rectangle getSurfaceBounds() {
        int width = Math.max(2, view.getWidth());
        int height = Math.max(2, view.getHeight());
        int diameter = Math.min(width, height);
        return kind == Kind.WHEEL
                ? new Rectangle((width - diameter) / 2, (height - diameter) / 2, diameter, diameter)
                : new Rectangle(width, height);
    }

    private void paint(Graphics2D g) {
        Rectangle area = getSurfaceBounds();
        if (gradient == null || gradient.getWidth() != area.width || gradient.getHeight() != area.height) {
            gradient = createGradient(area.width, area.height);
        }
        if (kind == Kind.ALPHA_STRIP) {
            PixelArtGraphics.paintCheckerboard(g, area);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.drawImage(gradient, area.x, area.y, null);
        Point2D position = kind.getPosition(color);
        double x = area.x + position.getX() * (area.width - 1);
        double y = area.y + position.getY() * (area.height - 1);
        double radius = UIScale.scale(MARKER_RADIUS);
        Shape marker = isStrip()
                ? new Rectangle2D.Double(1, y - radius / 2, area.width - 3, radius)
                : new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        g.setColor(Color.BLACK);
        g.setStroke(new BasicStroke(UIScale.scale(3f)));
        g.draw(marker);
        g.setColor(Color.WHITE);
        g.setStroke(new BasicStroke(UIScale.scale(1f)));
        g.draw(marker);
    }

    /** Returns how much of pixel (x, y) the disc inscribed in a square of side {@code diameter} covers, from 0 to 255. */
    private static int computeDiscCoverage(int x, int y, int diameter) {
        double radius = diameter / 2.0;
        return Math.clamp(Math.round(255 * (radius + 0.5 - Math.hypot(x + 0.5 - radius, y + 0.5 - radius))), 0, 255);
    }

    private BufferedImage createGradient(int width, int height) {
        // At the value of a dark color, the hues could not be told apart.
        Hsva baseColor = kind == Kind.HUE_STRIP || kind == Kind.WHEEL ? new Hsva(0, 100, 100, 255) : color;
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Hsva sample = kind.getColorAt(baseColor, x / (width - 1.0), y / (height - 1.0));
                pixels[y * width + x] = Argb.withAlpha(
                        gamutConstraint.applyAsInt(Argb.withAlpha(sample.toArgb(), 255)),
                        switch (kind) {
                            case ALPHA_STRIP -> sample.alpha();
                            case WHEEL -> computeDiscCoverage(x, y, width);
                            default -> 255;
                        });
            }
        }
        return PixelArtGraphics.toBufferedImage(new ArgbImage(width, height, pixels));
    }
}
