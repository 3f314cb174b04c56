package inkstack.ui.widgets;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/**
 * Converts and paints pixel art in Swing: without smoothing, and at an integer scale in device pixels whenever it fits.
 */
public final class PixelArtGraphics {
    private static final DirectColorModel OPAQUE_COLOR_MODEL = new DirectColorModel(24, 0xff0000, 0xff00, 0xff);
    private static final int CHECKER_SIZE = 6;
    private static final int SWATCHES_PER_ROW = 16;

    private PixelArtGraphics() {}

    /** Returns an image that shares the pixel array of {@code source}. */
    public static BufferedImage toBufferedImage(ArgbImage source) {
        return wrapPixels(source, (DirectColorModel) ColorModel.getRGBdefault());
    }

    /** Like {@link #toBufferedImage(ArgbImage)}, but ignores alpha, which draws faster. */
    public static BufferedImage toOpaqueImage(ArgbImage source) {
        return wrapPixels(source, OPAQUE_COLOR_MODEL);
    }

    public static BufferedImage toBufferedImage(IndexedImage image, Palette palette) {
        return toBufferedImage(ArgbImage.of(image, palette));
    }

    /** Returns an image with one pixel per palette color, in rows of up to 16. */
    public static BufferedImage createPaletteImage(Palette palette) {
        int columnCount = Math.min(palette.size(), SWATCHES_PER_ROW);
        int rowCount = Math.ceilDiv(palette.size(), columnCount);
        return toBufferedImage(
                new ArgbImage(columnCount, rowCount, Arrays.copyOf(palette.toArray(), columnCount * rowCount)));
    }

    /** Returns a thumbnail of at most {@code maxSize} pixels per side. Only the sampled rows are composited. */
    public static BufferedImage createThumbnail(Composition composition, Palette palette, Rect area, int maxSize) {
        return toBufferedImage(composition.renderSubsampled(
                palette, area, Math.ceilDiv(Math.max(area.width(), area.height()), maxSize)));
    }

    /**
     * Paints {@code image} centered in {@code bounds} and scaled to fit, optionally over the transparency checkerboard.
     */
    public static void paintFitted(Graphics g, BufferedImage image, Rectangle bounds, boolean showCheckerboard) {
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) g,
                bounds.x,
                bounds.y,
                bounds.width,
                bounds.height,
                (deviceGraphics, x, y, width, height, _) -> {
                    double fitScale = Math.min((double) width / image.getWidth(), (double) height / image.getHeight());
                    double zoom = floorScale(fitScale);
                    int scaledWidth = Math.max(1, (int) (image.getWidth() * zoom));
                    int scaledHeight = Math.max(1, (int) (image.getHeight() * zoom));
                    Rectangle imageBounds = new Rectangle(
                            x + (width - scaledWidth) / 2, y + (height - scaledHeight) / 2, scaledWidth, scaledHeight);
                    if (showCheckerboard) {
                        paintCheckerboard(deviceGraphics, imageBounds);
                    }
                    deviceGraphics.drawImage(image, imageBounds.x, imageBounds.y, scaledWidth, scaledHeight, null);
                });
    }

    /** Paints {@code image} scaled to {@code area}. */
    public static void paintScaled(Graphics g, BufferedImage image, Rect area) {
        g.drawImage(image, area.x(), area.y(), area.width(), area.height(), null);
    }

    /** Returns {@code scale} rounded down to an integer, or unchanged if it is below 1. */
    public static double floorScale(double scale) {
        return scale >= 1 ? Math.floor(scale) : scale;
    }

    public static Rectangle toRectangle(Rect area) {
        return new Rectangle(area.x(), area.y(), area.width(), area.height());
    }

    public static Rect toRect(Rectangle area) {
        return new Rect(area.x, area.y, area.width, area.height);
    }

    public static void paintCheckerboard(Graphics g, Rectangle area) {
        int squareSize = UIScale.scale(CHECKER_SIZE);
        g.setColor(Theme.getCheckerColor(false));
        g.fillRect(area.x, area.y, area.width, area.height);
        g.setColor(Theme.getCheckerColor(true));
        for (int y = 0; y < area.height; y += squareSize) {
            for (int x = (y / squareSize + 1) % 2 * squareSize; x < area.width; x += 2 * squareSize) {
                g.fillRect(
                        area.x + x,
                        area.y + y,
                        Math.min(squareSize, area.width - x),
                        Math.min(squareSize, area.height - y));
            }
        }
    }

    private static BufferedImage wrapPixels(ArgbImage source, DirectColorModel model) {
        DataBufferInt buffer = new DataBufferInt(source.getPixels(), source.getPixels().length);
        return new BufferedImage(
                model,
                Raster.createPackedRaster(
                        buffer, source.getWidth(), source.getHeight(), source.getWidth(), model.getMasks(), null),
                false,
                null);
    }
}
