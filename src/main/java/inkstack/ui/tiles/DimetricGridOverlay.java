package inkstack.ui.tiles;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.TileLayout;
import inkstack.editor.Editor;
import inkstack.editor.Viewport;
import inkstack.operation.tiles.DimetricGridSettings;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.Arrays;

/** Paints the 2:1 grid and, while painting wraps around a diamond, the adjacent copies of that diamond. */
final class DimetricGridOverlay implements CanvasHost.Overlay {
    private static final int MIN_CELL_PIXELS = 12;
    private static final int NEIGHBOR_DIM_ALPHA = 40;

    private final Editor editor;

    DimetricGridOverlay(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void paint(Graphics2D g, Viewport viewport) {
        Sprite sprite = editor.getSprite();
        DimetricGridSettings.findWrapBounds(sprite, editor.getDisplayedFrame())
                .ifPresent(diamondBounds -> paintNeighbors(g, viewport, diamondBounds));
        if (sprite.getSetting(DimetricGridSettings.SETTING).grid()) {
            paintGrid(g, viewport, DimetricGridSettings.getCellBounds(editor.getSnapshot()));
        }
    }

    private void paintNeighbors(Graphics2D g, Viewport viewport, Rect diamondBounds) {
        Composition composition = Composition.of(editor.getSprite(), editor.getDisplayedFrame());
        ArgbImage dimmedTile = composition.renderArgb(
                editor.getDisplayedPalette()
                        .map(color -> Argb.withAlpha(
                                BlendMode.NORMAL.composite(color, Argb.BLACK, NEIGHBOR_DIM_ALPHA), Argb.alpha(color))),
                diamondBounds);

        Rect neighborhood = new Rect(
                        -diamondBounds.width(),
                        -diamondBounds.height(),
                        3 * diamondBounds.width(),
                        3 * diamondBounds.height())
                .translate(diamondBounds.x(), diamondBounds.y());
        int[] pixels = new int[neighborhood.width() * neighborhood.height()];
        IndexedImage spritePixels = composition.renderIndexed(neighborhood);
        Rect canvasBounds = editor.getSprite().getBounds();
        Arrays.setAll(pixels, i -> {
            int x = i % neighborhood.width();
            int y = i / neighborhood.width();
            Point cell = TileLayout.DIMETRIC.findCell(
                    x - diamondBounds.width(),
                    y - diamondBounds.height(),
                    diamondBounds.width(),
                    diamondBounds.height());
            // Pixels drawn outside the diamond, such as a block's sides or a stray pixel, stay visible.
            if (Math.max(Math.abs(cell.x()), Math.abs(cell.y())) != 1
                    || (canvasBounds.contains(neighborhood.x() + x, neighborhood.y() + y)
                            && spritePixels.isOpaqueAt(x, y))) {
                return Argb.TRANSPARENT;
            }
            Point offset = TileLayout.DIMETRIC.getCellPosition(
                    cell.x(), cell.y(), diamondBounds.width(), diamondBounds.height());
            return dimmedTile.get(x - diamondBounds.width() - offset.x(), y - diamondBounds.height() - offset.y());
        });
        Rect deviceBounds = viewport.toDevice(neighborhood);
        PixelArtGraphics.paintScaled(
                g,
                PixelArtGraphics.toBufferedImage(new ArgbImage(neighborhood.width(), neighborhood.height(), pixels)),
                deviceBounds);
    }

    /**
     * Paints the grid lines of both slopes. Each line is identified by its intersection with the canvas's left edge.
     */
    private void paintGrid(Graphics2D g, Viewport viewport, Rect cell) {
        if (cell.width() * viewport.zoom() < MIN_CELL_PIXELS) {
            return;
        }
        Sprite sprite = editor.getSprite();
        Rect canvasBounds = viewport.toDevice(sprite.getBounds());
        Graphics2D lineGraphics = (Graphics2D) g.create();
        lineGraphics.clipRect(canvasBounds.x(), canvasBounds.y(), canvasBounds.width(), canvasBounds.height());
        lineGraphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        lineGraphics.setColor(Theme.withAlpha(Theme.getAccentColor(), 170));
        double deltaY = sprite.width() / 2.0;
        for (int direction : new int[] {1, -1}) {
            double interceptY = cell.y() - direction * (cell.x() + cell.width() / 2) / 2.0;
            for (double y = interceptY - Math.ceil((interceptY + deltaY) / cell.height()) * cell.height();
                    y < sprite.height() + deltaY;
                    y += cell.height()) {
                lineGraphics.drawLine(
                        canvasBounds.x(),
                        viewport.toDeviceY(y),
                        canvasBounds.getRight(),
                        viewport.toDeviceY(y + direction * deltaY));
            }
        }
        lineGraphics.dispose();
    }
}
