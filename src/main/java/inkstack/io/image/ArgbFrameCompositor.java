package inkstack.io.image;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.raster.Rect;

/** Composites delta frames in order onto an initially transparent ARGB canvas. */
final class ArgbFrameCompositor {
    private final Rect bounds;

    private final int[] canvas;
    private Rect disposedArea = Rect.EMPTY;
    private int[] disposalPixels = new int[0];

    ArgbFrameCompositor(Rect bounds) {
        this.bounds = bounds;

        canvas = new int[bounds.width() * bounds.height()];
    }

    /** Returns the backing array, not a copy. */
    int[] getCanvas() {
        return canvas;
    }

    void applyDelta(DeltaFrame delta) {
        for (int row = 0; row < disposedArea.height(); row++) {
            System.arraycopy(
                    disposalPixels,
                    row * disposedArea.width(),
                    canvas,
                    getRowOffset(disposedArea, row),
                    disposedArea.width());
        }
        Rect visibleArea = delta.area().intersect(bounds);

        disposedArea = delta.disposal() == DeltaFrame.Disposal.KEEP ? Rect.EMPTY : visibleArea;
        disposalPixels = new int[disposedArea.width() * disposedArea.height()];
        for (int row = 0; row < visibleArea.height() && delta.disposal() == DeltaFrame.Disposal.RESTORE; row++) {
            System.arraycopy(
                    canvas,
                    getRowOffset(visibleArea, row),
                    disposalPixels,
                    row * visibleArea.width(),
                    visibleArea.width());
        }
        if (!visibleArea.isEmpty()) {
            drawDelta(delta, visibleArea);
        }
    }

    /**
     * Draws the visible part of a delta. Its origin is never negative, so only its right and bottom edges can be
     * clipped.
     */
    private void drawDelta(DeltaFrame delta, Rect visibleArea) {
        int[] pixels = delta.pixels().decodeColors();
        for (int row = 0; row < visibleArea.height(); row++) {
            int sourceOffset = row * delta.area().width();
            int targetOffset = getRowOffset(visibleArea, row);
            for (int x = 0; x < visibleArea.width(); x++) {
                int color = pixels[sourceOffset + x];
                if (!delta.blendsOver() || Argb.isOpaque(color)) {
                    canvas[targetOffset + x] = color;
                } else if (color != Argb.TRANSPARENT) {
                    canvas[targetOffset + x] = BlendMode.NORMAL.composite(canvas[targetOffset + x], color, 255);
                }
            }
        }
    }

    private int getRowOffset(Rect area, int row) {
        return (area.y() + row) * bounds.width() + area.x();
    }
}
