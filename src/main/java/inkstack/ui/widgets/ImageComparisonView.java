package inkstack.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Viewport;
import inkstack.raster.Rect;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Displays two images of equal size side by side, with shared wheel zoom and panning. */
public final class ImageComparisonView {
    private final PaintedPanel view = new PaintedPanel("Before and after", 760, 340, this::paint);
    private Viewport viewport = Viewport.UNINITIALIZED;
    private @Nullable BufferedImage originalImage;
    private @Nullable BufferedImage reducedImage;

    public ImageComparisonView() {
        MouseAdapter mouseHandler = new MouseAdapter() {
            private int lastX;
            private int lastY;

            @Override
            public void mousePressed(MouseEvent event) {
                lastX = event.getX();
                lastY = event.getY();
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                setViewport(viewport.panBy(event.getX() - lastX, event.getY() - lastY));
                mousePressed(event);
            }

            @Override
            public void mouseWheelMoved(MouseWheelEvent event) {
                if (event.getWheelRotation() != 0) {
                    setViewport(viewport.stepZoom(
                            -event.getWheelRotation(),
                            viewport.toSpriteX(event.getX() % (view.getWidth() / 2)),
                            viewport.toSpriteY(event.getY())));
                }
            }
        };
        view.addMouseHandler(mouseHandler);
        view.addMouseWheelListener(mouseHandler);
        view.setCursor(Cursor.getPredefinedCursor(Cursor.MOVE_CURSOR));
    }

    public JComponent getComponent() {
        return view;
    }

    public void setImages(BufferedImage original, BufferedImage reduced) {
        originalImage = original;
        reducedImage = reduced;
        view.repaint();
    }

    /** Fits the images to the view again. */
    public void resetZoom() {
        viewport = Viewport.UNINITIALIZED;
        view.repaint();
    }

    private void setViewport(Viewport newViewport) {
        if (originalImage != null) {
            viewport = newViewport.panToKeepVisible(Rect.ofSize(originalImage.getWidth(), originalImage.getHeight()));
            view.repaint();
        }
    }

    private void paint(Graphics2D g, Rectangle area) {
        int width = area.width / 2 - UIScale.scale(3);
        if (originalImage != null && viewport.width() != width) {
            Rect imageBounds = Rect.ofSize(originalImage.getWidth(), originalImage.getHeight());
            Viewport fitted = viewport.withSize(width, area.height).zoomToFit(imageBounds);
            // Dithering cannot be evaluated in a downscaled image, so the initial zoom is at least 100%.
            viewport = fitted.zoom() >= 1 ? fitted : new Viewport(1, 0, 0, width, area.height).centerOn(imageBounds);
        }
        paintSide((Graphics2D) g.create(0, 0, width, area.height), originalImage);
        paintSide((Graphics2D) g.create(area.width - width, 0, width, area.height), reducedImage);
    }

    private void paintSide(Graphics2D g, @Nullable BufferedImage image) {
        g.setColor(Theme.getCanvasColor());
        g.fillRect(0, 0, view.getWidth(), view.getHeight());
        if (image != null) {
            Rect deviceBounds = viewport.toDevice(Rect.ofSize(image.getWidth(), image.getHeight()));
            PixelArtGraphics.paintCheckerboard(
                    g, PixelArtGraphics.toRectangle(deviceBounds).intersection(new Rectangle(view.getSize())));
            PixelArtGraphics.paintScaled(g, image, deviceBounds);
        }
        g.dispose();
    }
}
