package inkstack.editor.tools;

import inkstack.raster.Point;

/** The endpoints of a drag. While Space is held, the start moves with the pointer. */
final class DragEndpoints {
    private Point start;
    private Point end;

    DragEndpoints(Point start) {
        this.start = start;
        end = start;
    }

    void moveTo(Point newEnd, boolean moveStart) {
        start = moveStart ? start.translate(newEnd.x() - end.x(), newEnd.y() - end.y()) : start;
        end = newEnd;
    }

    Point getStart() {
        return start;
    }

    Point getEnd() {
        return end;
    }

    /** Returns the end adjusted so that the endpoints span a square. */
    Point getSquareEnd() {
        int dx = end.x() - start.x();
        int dy = end.y() - start.y();
        int side = Math.max(Math.abs(dx), Math.abs(dy));
        return start.translate(dx < 0 ? -side : side, dy < 0 ? -side : side);
    }

    /** Returns {@code point} reflected through the start. */
    Point reflectThroughStart(Point point) {
        return new Point(2 * start.x() - point.x(), 2 * start.y() - point.y());
    }
}
