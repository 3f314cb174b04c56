package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.INDEX;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.document.palette.PaletteLink;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteEditController;
import inkstack.operation.palette.PaletteOperations;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Area;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/**
 * The grid of palette entries. A click sets the active color, a drag selects a range, and a drag that starts on the
 * selection moves it.
 */
final class SwatchGrid {
    private final PaletteEditController controller;
    private final Editor editor;
    private final ObservableProperty<Integer> hoveredIndex;
    private final PaintedPanel view = new PaintedPanel("Swatches", 0, 0, (g, _) -> paint(g));
    private final JScrollPane scrollPane = Widgets.createScrollPane(view);
    private SwatchLayout layout = new SwatchLayout(1, 1, 1);
    private int dropIndex = -1;

    /** Creates the grid. {@code hoveredIndex} is set to the entry under the pointer, or -1. */
    SwatchGrid(PaletteEditController controller, ObservableProperty<Integer> hoveredIndex, Runnable onDoubleClick) {
        this.controller = controller;
        this.hoveredIndex = hoveredIndex;
        editor = controller.getEditor();
        view.addMouseHandler(new MouseHandler(onDoubleClick));
        Listeners.onResized(scrollPane, this::updateLayout);
        editor.watchValue(() -> editor.getSprite().palette().size(), _ -> updateLayout());
        editor.watchValue(
                () -> List.of(
                        getDisplayedPalette(),
                        editor.getSprite().colorScheme(),
                        editor.getSprite().getSetting(PaletteLink.SETTING).ids(),
                        editor.getSprite().transparentIndex(),
                        editor.getForeground().get(),
                        editor.getBackground().get()),
                _ -> view.repaint());
        editor.getForeground()
                .onChange(() -> view.scrollRectToVisible(
                        layout.getCellBounds(editor.getForeground().get())));
        controller.onSelectionChange(view::repaint);
        hoveredIndex.onChange(view::repaint);
    }

    JComponent getComponent() {
        return scrollPane;
    }

    private Palette getDisplayedPalette() {
        return controller
                .getPalette()
                .map(editor.getDisplayOptions().getVisionFilter().get());
    }

    private void updateLayout() {
        int colorCount = editor.getSprite().palette().size();
        layout = SwatchLayout.fitToSize(colorCount, scrollPane.getWidth(), scrollPane.getHeight());
        if (layout.getHeight() > scrollPane.getHeight()) {
            layout = SwatchLayout.fitToSize(
                    colorCount,
                    scrollPane.getWidth() - scrollPane.getVerticalScrollBar().getPreferredSize().width,
                    scrollPane.getHeight());
        }
        view.setPreferredSize(new Dimension(0, layout.getHeight()));
        view.revalidate();
        view.repaint();
    }

    private void paint(Graphics2D g) {
        Palette colors = getDisplayedPalette();
        ColorScheme scheme = editor.getSprite().colorScheme();
        int transparentIndex = editor.getSprite().transparentIndex();
        for (int index = 0; index < colors.size(); index++) {
            SwatchPainter.paintSwatch(g, colors.get(index), layout.getCellBounds(index));
        }
        scheme.ramps().forEach(ramp -> paintRampMarker(g, ramp, colors));
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        paintTransparentMarker(g, layout.getCellBounds(transparentIndex), colors.get(transparentIndex));
        scheme.cycles()
                .forEach(cycle -> cycle.indices()
                        .forEach(index -> paintCycleMarker(g, layout.getCellBounds(index), colors.get(index))));
        PaletteLink.find(editor.getSprite())
                .ifPresent(link -> colors.getIndices().stream()
                        .filter(link::isShared)
                        .forEach(index -> paintSharedMarker(g, layout.getCellBounds(index), colors.get(index))));
        paintActiveColorMarker(g, editor.getForeground().get(), colors, 1);
        paintActiveColorMarker(g, editor.getBackground().get(), colors, -1);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        if (hoveredIndex.get() >= 0 && hoveredIndex.get() < colors.size()) {
            SwatchPainter.paintOutline(g, Theme.getTextColor(), layout.getCellBounds(hoveredIndex.get()));
        }
        paintSelection(g);
        if (dropIndex >= 0) {
            Rectangle cell = layout.getCellBounds(Math.min(dropIndex, colors.size() - 1));
            Rectangle caret = new Rectangle(
                    Math.max(0, (dropIndex < colors.size() ? cell.x : cell.x + cell.width) - 3),
                    cell.y,
                    5,
                    cell.height);
            SwatchPainter.paintSwatch(g, Argb.WHITE, caret);
            SwatchPainter.paintOutline(g, Color.BLACK, caret);
        }
    }

    /** Underlines the entries of {@code ramp}. The line is continuous across adjacent entries. */
    private void paintRampMarker(Graphics2D g, Ramp ramp, Palette colors) {
        int inset = Math.max(2, layout.cellSize() / 6);
        for (int index : ramp.indices()) {
            Rectangle cell = layout.getCellBounds(index);
            int left = cell.x + (ramp.indices().contains(index - 1) ? 0 : inset);
            int right = cell.x + cell.width + (ramp.indices().contains(index + 1) ? 1 : -inset);
            g.setColor(Theme.withAlpha(SwatchPainter.getContrastColor(colors.get(index)), 150));
            g.fillRect(left, cell.y + cell.height - inset, right - left, UIScale.scale(1));
        }
    }

    private static void paintTransparentMarker(Graphics2D g, Rectangle cell, int color) {
        int radius = Math.max(2, cell.width / 5);
        int x = (int) cell.getCenterX();
        int y = (int) cell.getCenterY();
        g.setColor(SwatchPainter.getContrastColor(color));
        g.drawOval(x - radius, y - radius, 2 * radius, 2 * radius);
        g.drawLine(x - radius, y + radius, x + radius, y - radius);
    }

    private static void paintSharedMarker(Graphics2D g, Rectangle cell, int color) {
        int size = Math.max(3, cell.width / 6);
        g.setColor(Theme.withAlpha(SwatchPainter.getContrastColor(color), 190));
        g.fillRect(cell.x + 2, cell.y + cell.height - 2 * size - 2, size, size);
    }

    private static void paintCycleMarker(Graphics2D g, Rectangle cell, int color) {
        int size = Math.max(3, cell.width / 6);
        g.setColor(SwatchPainter.getContrastColor(color));
        g.fillOval(cell.x + cell.width - size - 2, cell.y + 2, size, size);
    }

    /**
     * Paints a triangle in the top left corner if {@code direction} is 1 (foreground), or in the bottom right corner if
     * it is -1 (background).
     */
    private void paintActiveColorMarker(Graphics2D g, int index, Palette colors, int direction) {
        Rectangle cell = layout.getCellBounds(index);
        int x = direction > 0 ? cell.x : cell.x + cell.width;
        int y = direction > 0 ? cell.y : cell.y + cell.height;
        int legLength = direction * cell.width * (direction > 0 ? 5 : 4) / 10;
        g.setColor(SwatchPainter.getContrastColor(colors.get(Math.min(index, colors.size() - 1))));
        g.fillPolygon(new int[] {x, x + legLength, x}, new int[] {y, y, y + legLength}, 3);
    }

    private void paintSelection(Graphics2D g) {
        Area selectionShape = new Area();
        for (int index : controller.getSelection()) {
            Rectangle cell = layout.getCellBounds(index);
            selectionShape.add(new Area(new Rectangle(cell.x, cell.y, layout.cellSize(), layout.cellSize())));
        }
        Graphics2D clippedGraphics = (Graphics2D) g.create();
        clippedGraphics.clip(selectionShape);
        clippedGraphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        clippedGraphics.setColor(Color.BLACK);
        clippedGraphics.setStroke(new BasicStroke(UIScale.scale(6f)));
        clippedGraphics.draw(selectionShape);
        clippedGraphics.setColor(Theme.getAccentColor());
        clippedGraphics.setStroke(new BasicStroke(UIScale.scale(4f)));
        clippedGraphics.draw(selectionShape);
        clippedGraphics.dispose();
    }

    /** Handles hovering, selection and drag-and-drop reordering. */
    private final class MouseHandler extends MouseAdapter {
        private final Runnable onDoubleClick;
        private int pressedIndex = -1;
        private boolean movingSelection;
        /**
         * The entry last clicked. It does not count as hovered until the pointer has left it, because the user selected
         * it to paint with.
         */
        private int clickedIndex = -1;

        MouseHandler(Runnable onDoubleClick) {
            this.onDoubleClick = onDoubleClick;
        }

        @Override
        public void mousePressed(MouseEvent event) {
            int index = layout.getIndexAt(event.getX(), event.getY());
            pressedIndex = -1;
            clickedIndex = index;
            hoveredIndex.set(-1);
            // Moves the focus out of any number field, so that the next key press runs a shortcut.
            view.getRootPane().requestFocusInWindow();
            if (index < 0) {
                controller.setSelection(List.of());
            } else if (SwingUtilities.isRightMouseButton(event)) {
                editor.getBackgroundColor().selectIndex(index);
            } else if (event.isShiftDown()) {
                selectRange(editor.getForeground().get(), index);
            } else if (ShortcutKeys.isCommandDown(event)) {
                toggleSelection(index);
            } else {
                pressedIndex = index;
                movingSelection = controller.getSelection().contains(index);
                editor.getForegroundColor().selectIndex(index);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            int index = layout.getNearestIndex(event.getX(), event.getY());
            clickedIndex = index;
            if (pressedIndex >= 0 && movingSelection) {
                dropIndex = index == pressedIndex ? -1 : layout.getInsertionIndexAt(event.getX(), event.getY());
                view.repaint();
            } else if (pressedIndex >= 0) {
                selectRange(pressedIndex, index);
            }
            view.scrollRectToVisible(layout.getCellBounds(index));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            int insertionIndex = dropIndex;
            List<Integer> movedIndices = controller.getSelection();
            dropIndex = -1;
            view.repaint();
            if (insertionIndex >= 0) {
                controller.reorderPalette(
                        editor.getDocument(),
                        PaletteOperations.MOVE
                                .with(PaletteOperations.INDICES, movedIndices)
                                .with(INDEX, insertionIndex));
            } else if (pressedIndex >= 0 && movingSelection) {
                controller.setSelection(List.of(pressedIndex));
            }
            if (pressedIndex >= 0 && event.getClickCount() == 2) {
                onDoubleClick.run();
            }
            pressedIndex = -1;
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            int index = layout.getIndexAt(event.getX(), event.getY());
            if (index != clickedIndex) {
                clickedIndex = -1;
                hoveredIndex.set(index);
            }
        }

        @Override
        public void mouseExited(MouseEvent event) {
            clickedIndex = -1;
            hoveredIndex.set(-1);
        }

        private void selectRange(int startIndex, int endIndex) {
            controller.setSelection(
                    IntStream.rangeClosed(Math.min(startIndex, endIndex), Math.max(startIndex, endIndex))
                            .boxed()
                            .toList());
        }

        private void toggleSelection(int index) {
            List<Integer> selection = new ArrayList<>(controller.getSelection());
            if (!selection.remove(Integer.valueOf(index))) {
                selection.add(index);
            }
            controller.setSelection(selection);
        }
    }
}
