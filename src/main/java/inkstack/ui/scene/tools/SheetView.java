package inkstack.ui.scene.tools;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.editor.scene.tools.AssetCatalog;
import inkstack.editor.scene.tools.SheetSelection;
import inkstack.parameter.Size;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.DragSupport;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import inkstack.util.ObjectIdentity;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Shows the selected image, in which a drag selects a rectangle of cells. The selection can be dragged out of it. */
final class SheetView {
    /** Carries the current {@link SheetSelection}, within this program. */
    static final DataFlavor SELECTION_FLAVOR = new DataFlavor(
            DataFlavor.javaJVMLocalObjectMimeType + ";class=" + SheetSelection.class.getName(), "Sheet selection");

    private static final List<Double> ZOOM_STEPS = List.of(0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0);
    private static final int MAX_INITIAL_ZOOM = 4;
    private static final int MIN_GRID_PIXELS = 8;
    private static final List<String> EMPTY_LINES =
            List.of("Choose an image, or drop files on the view.", "The project's images are listed.");

    private final ObservableProperty<Optional<SheetSelection>> selection;
    private final Runnable selectionHandler;
    private final PaintedPanel canvas = new PaintedPanel("Sheet", 0, 0, this::paintSheet);
    private final JScrollPane scrollPane = new JScrollPane(canvas);
    private @Nullable SheetSelection displayed;
    private @Nullable BufferedImage image;
    private double zoom = 1;

    SheetView(AssetCatalog catalog, Runnable selectionHandler) {
        selection = catalog.getSelection();
        this.selectionHandler = selectionHandler;
        scrollPane.setBorder(BorderFactory.createEmptyBorder());
        scrollPane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        scrollPane.getHorizontalScrollBar().setUnitIncrement(UIScale.scale(16));
        MouseHandler handler = new MouseHandler();
        canvas.addMouseHandler(handler);
        canvas.addMouseWheelListener(handler);
        selection.bind(current -> current.ifPresent(this::showSelection));
    }

    JComponent getComponent() {
        return scrollPane;
    }

    /** Zooms about the center of the visible area. */
    void addZoomSteps(int stepCount) {
        Rectangle visible = canvas.getVisibleRect();
        zoomAt(stepCount, (int) visible.getCenterX(), (int) visible.getCenterY());
    }

    private void zoomAt(int stepCount, int x, int y) {
        Rectangle visible = canvas.getVisibleRect();
        double previousZoom = zoom;
        zoom = ZOOM_STEPS.get(Math.clamp(ZOOM_STEPS.indexOf(zoom) + (long) stepCount, 0, ZOOM_STEPS.size() - 1));
        resizeCanvas();
        visible.translate((int) (x * (zoom / previousZoom - 1)), (int) (y * (zoom / previousZoom - 1)));
        canvas.scrollRectToVisible(visible);
    }

    private void showSelection(SheetSelection current) {
        SheetSelection previous = displayed;
        displayed = current;
        if (previous == null || !ObjectIdentity.isSame(previous.image(), current.image())) {
            image = PixelArtGraphics.toBufferedImage(current.image());
            boolean isOtherFile = previous == null || !previous.file().equals(current.file());
            if (isOtherFile) {
                zoom = Math.clamp(
                        Math.min(
                                scrollPane.getWidth() / current.image().getWidth(),
                                scrollPane.getHeight() / current.image().getHeight()),
                        1,
                        MAX_INITIAL_ZOOM);
            }
            resizeCanvas();
            if (isOtherFile) {
                canvas.scrollRectToVisible(new Rectangle(1, 1));
                if (!current.isWholeImage()) {
                    canvas.scrollRectToVisible(toPixels(current.area()));
                }
            }
        }
        canvas.repaint();
    }

    private void resizeCanvas() {
        if (displayed != null) {
            canvas.setPreferredSize(toPixels(displayed.getImageBounds()).getSize());
            canvas.revalidate();
            scrollPane.validate();
            canvas.repaint();
        }
    }

    private Rectangle toPixels(Rect texels) {
        return new Rectangle((int) (texels.x() * zoom), (int) (texels.y() * zoom), (int) (texels.width() * zoom), (int)
                (texels.height() * zoom));
    }

    private void paintSheet(Graphics2D graphics, Rectangle area) {
        SheetSelection current = displayed;
        if (current == null) {
            graphics.setColor(Theme.getMutedTextColor());
            for (int index = 0; index < EMPTY_LINES.size(); index++) {
                graphics.drawString(
                        EMPTY_LINES.get(index),
                        UIScale.scale(6),
                        (index + 2) * graphics.getFontMetrics().getHeight());
            }
            return;
        }
        Rectangle bounds = toPixels(current.getImageBounds());
        PixelArtGraphics.paintCheckerboard(graphics, bounds);
        graphics.drawImage(image, 0, 0, bounds.width, bounds.height, null);
        Size cellSize = current.cellSize();
        if (Math.min(cellSize.width(), cellSize.height()) * zoom >= MIN_GRID_PIXELS) {
            graphics.setColor(Theme.withAlpha(Color.BLACK, 40));
            for (int x = cellSize.width(); x < current.image().getWidth(); x += cellSize.width()) {
                graphics.fillRect((int) (x * zoom), 0, 1, bounds.height);
            }
            for (int y = cellSize.height(); y < current.image().getHeight(); y += cellSize.height()) {
                graphics.fillRect(0, (int) (y * zoom), bounds.width, 1);
            }
        }
        Rectangle selected = toPixels(current.area());
        List<Color> borderColors = List.of(Color.WHITE, Color.WHITE, Color.BLACK);
        for (int margin = 0; margin < borderColors.size(); margin++) {
            graphics.setColor(borderColors.get(margin));
            graphics.drawRect(
                    selected.x - margin,
                    selected.y - margin,
                    selected.width + 2 * margin - 1,
                    selected.height + 2 * margin - 1);
        }
    }

    private final class MouseHandler extends MouseAdapter {
        private @Nullable MouseEvent press;

        /** The selection before the press, if the press was inside it. */
        private @Nullable SheetSelection pressedSelection;

        @Override
        public void mousePressed(MouseEvent event) {
            press = event;
            pressedSelection = selection
                    .get()
                    .filter(current ->
                            !current.isWholeImage() && toPixels(current.area()).contains(event.getPoint()))
                    .orElse(null);
            if (SwingUtilities.isLeftMouseButton(event)) {
                selectCells(event, event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            MouseEvent start = press;
            if (start == null) {
                return;
            }
            Rectangle visible = canvas.getVisibleRect();
            if (!SwingUtilities.isLeftMouseButton(start)) {
                visible.translate(start.getX() - event.getX(), start.getY() - event.getY());
                canvas.scrollRectToVisible(visible);
            } else if (pressedSelection != null && !visible.contains(event.getPoint())) {
                selection.set(Optional.of(pressedSelection));
                press = null;
                DragSupport.beginDrag(canvas, start, SELECTION_FLAVOR, pressedSelection);
            } else {
                selectCells(start, event);
                canvas.scrollRectToVisible(new Rectangle(event.getX(), event.getY(), 1, 1));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (press != null
                    && SwingUtilities.isLeftMouseButton(event)
                    && selection.get().isPresent()) {
                selectionHandler.run();
            }
            press = null;
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (ShortcutKeys.isCommandDown(event)) {
                zoomAt(-event.getWheelRotation(), event.getX(), event.getY());
            } else {
                scrollPane.dispatchEvent(SwingUtilities.convertMouseEvent(canvas, event, scrollPane));
            }
        }

        private void selectCells(MouseEvent from, MouseEvent to) {
            selection.update(
                    value -> value.map(current -> current.selectCells(toCell(current, from), toCell(current, to))));
        }

        private Point toCell(SheetSelection current, MouseEvent event) {
            return new Point((int) (event.getX() / zoom / current.cellSize().width()), (int)
                    (event.getY() / zoom / current.cellSize().height()));
        }
    }
}
