package inkstack.editor.tools;

import inkstack.document.Sprite;
import inkstack.editor.DisplayOptions;
import inkstack.editor.EditorDocument;
import inkstack.editor.input.PointerState;
import inkstack.paint.LineSlope;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.Point;
import inkstack.raster.Rect;

/** Snaps the pointer to the grid, and lines to regular pixel slopes. */
final class PointerSnapping {
    private final EditorDocument document;
    private final DisplayOptions displayOptions;
    private final StrokeHooks hooks;

    PointerSnapping(EditorDocument document, DisplayOptions displayOptions, StrokeHooks hooks) {
        this.document = document;
        this.displayOptions = displayOptions;
        this.hooks = hooks;
    }

    boolean isEnabled() {
        return displayOptions.getSnapToGrid().get()
                && !document.getSprite().grid().isEmpty();
    }

    Point getSnappedPixel(PointerState pointer) {
        return snapPosition(pointer.getPosition());
    }

    /** Returns the pixel at {@code position} or, if snapping is enabled, the nearest grid intersection. */
    Point snapPosition(SubpixelPoint position) {
        if (!isEnabled()) {
            return position.toPixel();
        }
        Rect grid = document.getSprite().grid();
        return new Point(
                snapToGridLine(position.x(), grid.x(), grid.width()),
                snapToGridLine(position.y(), grid.y(), grid.height()));
    }

    /** Returns the grid cell that contains {@code pixel}. */
    Rect getGridCellAt(Point pixel) {
        Rect grid = document.getSprite().grid().isEmpty()
                ? Sprite.DEFAULT_GRID
                : document.getSprite().grid();
        return new Rect(
                pixel.x() - Math.floorMod(pixel.x() - grid.x(), grid.width()),
                pixel.y() - Math.floorMod(pixel.y() - grid.y(), grid.height()),
                grid.width(),
                grid.height());
    }

    /**
     * Returns the end of a line from {@code start} toward {@code end}, snapped if {@code snapSlope} is true or the
     * hooks require dimetric lines.
     */
    Point snapLineEnd(Point start, Point end, boolean snapSlope) {
        if (start.equals(end)) {
            return end;
        }
        if (hooks.getDimetricLines().get().test(document.getSprite())) {
            return LineSlope.snap(start, end, LineSlope.DIMETRIC);
        }
        return snapSlope ? LineSlope.snap(start, end, LineSlope.STANDARD) : end;
    }

    private static int snapToGridLine(double coordinate, int origin, int spacing) {
        return origin + (int) Math.round((coordinate - origin) / spacing) * spacing;
    }
}
