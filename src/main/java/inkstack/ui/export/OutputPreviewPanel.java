package inkstack.ui.export;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.export.ExportDryRun;
import inkstack.raster.Rect;
import inkstack.ui.widgets.OneShotTimer;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Displays an export output scaled to fit: a sheet with outlined cells, or a playing animation. */
final class OutputPreviewPanel extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int MARGIN = 8;
    private static final int MIN_OUTLINED_CELL_SIZE = 6;

    private final transient OneShotTimer frameTimer = new OneShotTimer(this::advanceFrame);
    private transient ExportDryRun.@Nullable OutputPreview preview;
    private String message = "";
    private int frameIndex;

    OutputPreviewPanel(int width, int height) {
        setPreferredSize(UIScale.scale(new Dimension(width, height)));
    }

    void setPreview(ExportDryRun.OutputPreview newPreview) {
        preview = newPreview;
        message = "";
        frameIndex = -1;
        advanceFrame();
    }

    /** Displays {@code text} instead of an image. */
    void showPlaceholder(String text) {
        preview = null;
        message = text;
        repaint();
    }

    private void advanceFrame() {
        if (preview != null) {
            frameIndex = (frameIndex + 1) % preview.images().size();

            if (preview.images().size() > 1 && isDisplayable()) {
                frameTimer.schedule(preview.durationsMillis().get(frameIndex));
            }
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(Theme.getCanvasColor());
        g.fillRect(0, 0, getWidth(), getHeight());
        ExportDryRun.OutputPreview currentPreview = preview;
        if (currentPreview == null) {
            g.setColor(Theme.getMutedTextColor());
            FlatUIUtils.drawString(
                    this, g, message, (getWidth() - g.getFontMetrics().stringWidth(message)) / 2, getHeight() / 2);
            return;
        }
        int margin = UIScale.scale(MARGIN);
        HiDPIUtils.paintAtScale1x(
                (Graphics2D) g,
                margin,
                margin,
                getWidth() - 2 * margin,
                getHeight() - 2 * margin,
                (deviceGraphics, x, y, width, height, _) ->
                        paintPreview(deviceGraphics, currentPreview, new Rectangle(x, y, width, height)));
    }

    private void paintPreview(Graphics2D g, ExportDryRun.OutputPreview currentPreview, Rectangle availableBounds) {
        double fitScale = Math.min(
                (double) availableBounds.width / currentPreview.width(),
                (double) availableBounds.height / currentPreview.height());
        double zoom = PixelArtGraphics.floorScale(fitScale);
        Rectangle imageBounds = scaleBounds(Rect.ofSize(currentPreview.width(), currentPreview.height()), zoom, 0, 0);
        imageBounds.setLocation(
                availableBounds.x + (availableBounds.width - imageBounds.width) / 2,
                availableBounds.y + (availableBounds.height - imageBounds.height) / 2);
        PixelArtGraphics.paintCheckerboard(g, imageBounds);
        g.drawImage(
                PixelArtGraphics.toBufferedImage(currentPreview.images().get(frameIndex)),
                imageBounds.x,
                imageBounds.y,
                imageBounds.width,
                imageBounds.height,
                null);
        g.setColor(Theme.withAlpha(Theme.getAccentColor(), 170));
        for (Rect cell : currentPreview.cells()) {
            Rectangle outline = scaleBounds(cell, zoom, imageBounds.x, imageBounds.y);
            if (Math.max(outline.width, outline.height) >= MIN_OUTLINED_CELL_SIZE) {
                g.drawRect(outline.x, outline.y, outline.width, outline.height);
            }
        }
    }

    private static Rectangle scaleBounds(Rect area, double zoom, int left, int top) {
        int x = (int) (area.x() * zoom);
        int y = (int) (area.y() * zoom);
        return new Rectangle(
                left + x,
                top + y,
                Math.max(1, (int) (area.getRight() * zoom) - x),
                Math.max(1, (int) (area.getBottom() * zoom) - y));
    }
}
