package inkstack.ui.lighting;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.ui.lighting.LightingRenderer.LightPosition;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;

/** Shows images of one size in a grid, with a light that is dragged over any of them. */
final class LightingView {
    /** The size of a grid cell relative to its image, which leaves space for the light. */
    private static final double CELL_SCALE = 1.15;

    private static final int LIGHT_RADIUS = 6;
    private static final Color LIGHT_COLOR = new Color(0xffe38a);

    private final ObservableProperty<LightPosition> light;
    private final PaintedPanel panel = new PaintedPanel("Lit sprite", 200, 96, this::paintImages);
    private List<BufferedImage> images = List.of();
    private boolean showsLight;

    /** The image relative to which the light is dragged and drawn. */
    private int activeIndex;

    LightingView(ObservableProperty<LightPosition> light) {
        this.light = light;
        panel.setToolTipText("Drag to move the light");
        panel.setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
        panel.addMouseHandler(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                List<Rectangle> bounds = computeImageBounds();
                activeIndex = IntStream.range(0, bounds.size())
                        .boxed()
                        .min(Comparator.comparingDouble(index -> event.getPoint()
                                .distance(
                                        bounds.get(index).getCenterX(),
                                        bounds.get(index).getCenterY())))
                        .orElse(0);
                moveLight(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                moveLight(event);
            }
        });
    }

    JComponent getComponent() {
        return panel;
    }

    void setImages(List<BufferedImage> newImages, boolean isLit) {
        images = newImages;
        showsLight = isLit;
        activeIndex = activeIndex < images.size() ? activeIndex : 0;
        panel.repaint();
    }

    private void moveLight(MouseEvent event) {
        if (!images.isEmpty()) {
            Rectangle bounds = computeImageBounds().get(activeIndex);
            light.update(position -> new LightPosition(
                    (event.getX() - bounds.getX()) / bounds.width,
                    (event.getY() - bounds.getY()) / bounds.height,
                    position.distance()));
            panel.repaint();
        }
    }

    /** Uses the column count at which the images are largest. A zoom above 1 is an integer. */
    private List<Rectangle> computeImageBounds() {
        if (images.isEmpty()) {
            return List.of();
        }
        int columnCount = IntStream.rangeClosed(1, images.size())
                .boxed()
                .max(Comparator.comparingDouble(this::computeZoom))
                .orElseThrow();
        double zoom = PixelArtGraphics.floorScale(computeZoom(columnCount));
        int width = Math.max(1, (int) (images.getFirst().getWidth() * zoom));
        int height = Math.max(1, (int) (images.getFirst().getHeight() * zoom));
        int cellWidth = panel.getWidth() / columnCount;
        int cellHeight = panel.getHeight() / Math.ceilDiv(images.size(), columnCount);
        return IntStream.range(0, images.size())
                .mapToObj(index -> new Rectangle(
                        index % columnCount * cellWidth + (cellWidth - width) / 2,
                        index / columnCount * cellHeight + (cellHeight - height) / 2,
                        width,
                        height))
                .toList();
    }

    private double computeZoom(int columnCount) {
        double cellWidth = (double) panel.getWidth() / columnCount;
        double cellHeight = (double) panel.getHeight() / Math.ceilDiv(images.size(), columnCount);
        return Math.min(
                        cellWidth / images.getFirst().getWidth(),
                        cellHeight / images.getFirst().getHeight())
                / CELL_SCALE;
    }

    private void paintImages(Graphics2D g, Rectangle area) {
        g.setColor(Theme.getCheckerColor(false));
        g.fill(area);
        List<Rectangle> allBounds = computeImageBounds();
        for (int index = 0; index < images.size(); index++) {
            Rectangle bounds = allBounds.get(index);
            g.drawImage(images.get(index), bounds.x, bounds.y, bounds.width, bounds.height, null);
        }
        if (showsLight && !images.isEmpty()) {
            Rectangle bounds = allBounds.get(activeIndex);
            int radius = UIScale.scale(LIGHT_RADIUS);
            int left = Math.clamp(Math.round(bounds.x + light.get().x() * bounds.width), 0, area.width) - radius;
            int top = Math.clamp(Math.round(bounds.y + light.get().y() * bounds.height), 0, area.height) - radius;
            g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            g.setColor(LIGHT_COLOR);
            g.fillOval(left, top, 2 * radius, 2 * radius);
            g.setColor(Color.BLACK);
            g.drawOval(left, top, 2 * radius, 2 * radius);
        }
    }
}
