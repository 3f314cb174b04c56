package inkstack.ui.tiles;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Palette;
import inkstack.document.Tileset;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.tiles.TileBrush;
import inkstack.editor.tiles.TilePaletteLayout;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Displays the tiles of the active tileset for selection. A drag selects a block as a stamp, and Shift+click a range of
 * ids.
 */
final class TilePalette extends JPanel implements Scrollable {
    private static final long serialVersionUID = 1;
    private static final int CELL_SIZE = 32;
    private static final int PADDING = 2;

    private final transient Editor editor;
    private int pressedTile;

    TilePalette(Editor editor) {
        this.editor = editor;
        Widgets.withName(this, "Tile palette");
        setToolTipText("");
        MouseHandler mouseHandler = new MouseHandler();
        addMouseListener(mouseHandler);
        addMouseMotionListener(mouseHandler);
        editor.onChange(this::updateLayout);
        Listeners.onResized(this, this::updateLayout);
        ObservableProperty<List<Integer>> selectedTiles = new ObservableProperty<>(List.of());
        editor.onChange(() -> selectedTiles.set(getBrush().getTiles()));
        selectedTiles.onChange(() -> SwingUtilities.invokeLater(this::scrollToSelection));
    }

    /** Handles tile selection, double-click editing and the context menu. */
    private final class MouseHandler extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            int tile = getTileAt(event);
            if (tile == 0) {
                return;
            }
            boolean isRightButton = SwingUtilities.isRightMouseButton(event);
            if (event.isShiftDown() && !getBrush().getTiles().isEmpty()) {
                int firstTile = getBrush().getTiles().getFirst();
                getBrush()
                        .selectTiles(IntStream.rangeClosed(Math.min(firstTile, tile), Math.max(firstTile, tile))
                                .boxed()
                                .toList());
            } else if (!isRightButton || !getBrush().getTiles().contains(tile)) {
                getBrush().selectTiles(List.of(tile));
            }
            pressedTile = isRightButton || event.isShiftDown() ? 0 : tile;
            if (isRightButton) {
                CommandMenus.createPopupMenu(
                                editor.getCommands(),
                                "tiles.edit",
                                "tiles.duplicate",
                                "tiles.animate",
                                "tiles.new-terrain",
                                "",
                                "tiles.delete")
                        .show(TilePalette.this, event.getX(), event.getY());
            } else if (event.getClickCount() == 2) {
                editor.getCommands().run("tiles.edit");
            } else if (Stream.of("tool.tile-fill", "tool.tile-stamp")
                    .noneMatch(id ->
                            editor.getCommands().isChecked(editor.getCommands().get(id)))) {
                editor.getCommands().run("tool.tile-stamp");
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (pressedTile > 0 && getTileAt(event) > 0) {
                findLayout()
                        .ifPresent(layout -> getBrush().selectTiles(layout.createStamp(pressedTile, getTileAt(event))));
                scrollRectToVisible(new Rectangle(event.getPoint()));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            pressedTile = 0;
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(Theme.getCanvasColor());
        g.fillRect(0, 0, getWidth(), getHeight());
        getBrush().getTileset().ifPresent(tileset -> {
            Rectangle clip = g.getClipBounds();
            Palette palette = editor.getDisplayedPalette();
            Set<Integer> selectedTiles = Set.copyOf(getBrush().getTiles());
            TilePaletteLayout layout = createLayout(tileset);
            Dimension cellSize = getCellSize();
            for (int row = clip.y / cellSize.height; row * cellSize.height < clip.getMaxY(); row++) {
                for (int column = clip.x / cellSize.width; column * cellSize.width < clip.getMaxX(); column++) {
                    int tile = layout.getTileAt(column, row);
                    if (tile > 0) {
                        paintTile(
                                g,
                                tileset,
                                tile,
                                getCellBounds(new Point(column, row)),
                                palette,
                                selectedTiles.contains(tile));
                    }
                }
            }
        });
    }

    private void paintTile(
            Graphics g, Tileset tileset, int tile, Rectangle cellBounds, Palette palette, boolean selected) {
        Rectangle imageBounds = new Rectangle(cellBounds);
        imageBounds.grow(-UIScale.scale(getPadding()), -UIScale.scale(getPadding()));
        g.setColor(Theme.getCheckerColor(false));
        g.fillRect(imageBounds.x, imageBounds.y, imageBounds.width, imageBounds.height);
        PixelArtGraphics.paintFitted(
                g, PixelArtGraphics.toBufferedImage(tileset.getTileImage(tile), palette), imageBounds, false);
        if (selected) {
            g.setColor(Theme.getAccentColor());
            FlatUIUtils.paintOutline(
                    (Graphics2D) g,
                    cellBounds.x,
                    cellBounds.y,
                    cellBounds.width,
                    cellBounds.height,
                    UIScale.scale(Math.max(1f, getPadding())),
                    0);
        }
        if (tileset.metadata().animations().stream().anyMatch(animation -> animation.tile() == tile)) {
            Icons.getIcon("play").paintIcon(this, g, cellBounds.x - 2, cellBounds.y - 2);
        }
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return getTileAt(event) == 0 ? null : "Tile " + getTileAt(event) + ": double-click to edit it in its own tab";
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                getCellSize().width * Math.max(1, getBlockColumnCount()),
                getCellSize().height
                        * findLayout().map(TilePaletteLayout::getRowCount).orElse(0));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getCellSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visibleBounds, int orientation, int direction) {
        return getCellSize().height / 2;
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visibleBounds, int orientation, int direction) {
        return visibleBounds.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() > getPreferredSize().height;
    }

    private void updateLayout() {
        Dimension preferredSize = getPreferredSize();
        Dimension viewportSize =
                getParent() == null ? new Dimension() : getParent().getSize();
        if (Math.max(preferredSize.width, viewportSize.width) != getWidth()
                || Math.max(preferredSize.height, viewportSize.height) != getHeight()) {
            revalidate();
        }
        repaint();
    }

    private void scrollToSelection() {
        if (pressedTile == 0 && getBrush().hasTiles()) {
            findLayout()
                    .ifPresent(layout -> scrollRectToVisible(getCellBounds(
                            layout.getPosition(getBrush().getTiles().getFirst()))));
        }
    }

    private int getBlockColumnCount() {
        return getBrush()
                .getTileset()
                .map(tileset -> tileset.metadata().getMaxBlockColumnCount())
                .orElse(0);
    }

    /** Returns the space around each tile. The tiles of a sheet touch, so that multi-tile images have no gaps. */
    private int getPadding() {
        return getBlockColumnCount() > 0 ? 0 : PADDING;
    }

    private int getViewportWidth() {
        return getParent() == null ? 0 : getParent().getWidth();
    }

    /**
     * Returns the size of one cell. Small tiles are scaled up by an integer factor while the widest block fits, and very large ones are scaled
     * down.
     */
    private Dimension getCellSize() {
        Rect tileBounds = getBrush()
                .getTileset()
                .map(tileset -> tileset.getTileImage(0).getBounds())
                .orElse(Rect.ofSize(CELL_SIZE, CELL_SIZE));
        int maxCellWidth = getBlockColumnCount() == 0
                ? CELL_SIZE
                : Math.min(CELL_SIZE, UIScale.unscale(getViewportWidth()) / getBlockColumnCount());
        double zoom = Math.min(
                Math.max(1, maxCellWidth / tileBounds.width()),
                2.0 * CELL_SIZE / Math.max(tileBounds.width(), tileBounds.height()));
        return UIScale.scale(new Dimension(
                (int) Math.ceil(tileBounds.width() * zoom) + 2 * getPadding(),
                (int) Math.ceil(tileBounds.height() * zoom) + 2 * getPadding()));
    }

    private TilePaletteLayout createLayout(Tileset tileset) {
        return new TilePaletteLayout(tileset, Math.max(1, getViewportWidth() / getCellSize().width));
    }

    private Optional<TilePaletteLayout> findLayout() {
        return getBrush().getTileset().map(this::createLayout);
    }

    private Rectangle getCellBounds(Point cell) {
        Dimension cellSize = getCellSize();
        return new Rectangle(cell.x() * cellSize.width, cell.y() * cellSize.height, cellSize.width, cellSize.height);
    }

    /** Returns the id of the tile under the pointer, or 0 if there is none. */
    private int getTileAt(MouseEvent event) {
        return findLayout()
                .map(layout -> layout.getTileAt(
                        Math.floorDiv(event.getX(), getCellSize().width),
                        Math.floorDiv(event.getY(), getCellSize().height)))
                .orElse(0);
    }

    private TileBrush getBrush() {
        return TileBrush.of(editor.getDocument());
    }
}
