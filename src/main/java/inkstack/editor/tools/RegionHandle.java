package inkstack.editor.tools;

import inkstack.document.Region;
import inkstack.editor.input.PointerState;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Objects;
import java.util.Optional;

/**
 * The part of a region that a drag changes.
 *
 * @param edgeX -1 for the left edge, 1 for the right edge, 0 for neither
 * @param edgeY -1 for the top edge, 1 for the bottom edge, 0 for neither
 */
record RegionHandle(Part part, int edgeX, int edgeY) {
    enum Part {
        INTERIOR("Move Region"),
        BOUNDS("Resize Region"),
        CENTER("Nine-Patch"),
        PIVOT("Region Pivot");

        final String undoLabel;

        Part(String undoLabel) {
            this.undoLabel = undoLabel;
        }
    }

    /** Returns the handle of {@code key} within {@code radius} sprite pixels of {@code pointer}, if any. */
    static Optional<RegionHandle> find(Region.Key key, PointerState pointer, double radius) {
        Rect bounds = key.bounds();
        if (bounds.isEmpty()) {
            return Optional.empty();
        }
        Point pivot = key.pivot();
        if (pivot != null
                && Math.abs(pointer.x() - bounds.x() - pivot.x()) <= radius
                && Math.abs(pointer.y() - bounds.y() - pivot.y()) <= radius) {
            return Optional.of(new RegionHandle(Part.PIVOT, 0, 0));
        }
        Rect center = key.center();
        return findEdges(Part.BOUNDS, bounds, pointer, radius)
                .or(() -> !bounds.contains(
                                pointer.getPixel().x(), pointer.getPixel().y())
                        ? Optional.empty()
                        : Optional.ofNullable(center)
                                .map(area -> new RegionHandle(
                                        Part.CENTER,
                                        findEdge(pointer.x() - bounds.x() - area.x(), area.width(), radius),
                                        findEdge(pointer.y() - bounds.y() - area.y(), area.height(), radius)))
                                .filter(RegionHandle::hasEdge)
                                .or(() -> Optional.of(new RegionHandle(Part.INTERIOR, 0, 0))));
    }

    private static Optional<RegionHandle> findEdges(Part part, Rect area, PointerState pointer, double radius) {
        double x = pointer.x() - area.x();
        double y = pointer.y() - area.y();
        return Optional.of(
                        new RegionHandle(part, findEdge(x, area.width(), radius), findEdge(y, area.height(), radius)))
                .filter(handle -> handle.hasEdge()
                        && Math.min(x, y) >= -radius
                        && Math.max(x - area.width(), y - area.height()) <= radius);
    }

    /** The middle half of a short span belongs to no edge, so that a small region can be moved. */
    private static int findEdge(double offset, int length, double radius) {
        double innerRadius = Math.min(radius, length / 4.0);
        if (offset >= -radius && offset <= innerRadius) {
            return -1;
        }
        return offset >= length - innerRadius && offset <= length + radius ? 1 : 0;
    }

    private boolean hasEdge() {
        return edgeX != 0 || edgeY != 0;
    }

    /** Returns {@code key} after a drag by {@code dx} and {@code dy} pixels. Resizing leaves the pivot at its canvas position. */
    Region.Key applyDrag(Region.Key key, int dx, int dy) {
        Rect bounds = key.bounds();
        Rect center = key.center();
        Point pivot = key.pivot();
        switch (part) {
            case INTERIOR -> bounds = bounds.translate(dx, dy);
            case BOUNDS -> {
                bounds = moveEdges(bounds, dx, dy);
                center = key.withSize(bounds.width(), bounds.height()).center();
                pivot = pivot == null
                        ? null
                        : new Point(
                                pivot.x() + key.bounds().x() - bounds.x(),
                                pivot.y() + key.bounds().y() - bounds.y());
            }
            case CENTER -> {
                Rect clipped = moveEdges(Objects.requireNonNull(center), dx, dy)
                        .intersect(Rect.ofSize(bounds.width(), bounds.height()));
                center = clipped.isEmpty() ? center : clipped;
            }
            case PIVOT -> pivot = new Point(Objects.requireNonNull(pivot).x() + dx, pivot.y() + dy);
        }
        return new Region.Key(key.frame(), bounds, center, pivot);
    }

    private Rect moveEdges(Rect area, int dx, int dy) {
        return Rect.ofEdges(
                edgeX < 0 ? Math.min(area.x() + dx, area.getRight() - 1) : area.x(),
                edgeY < 0 ? Math.min(area.y() + dy, area.getBottom() - 1) : area.y(),
                edgeX > 0 ? Math.max(area.getRight() + dx, area.x() + 1) : area.getRight(),
                edgeY > 0 ? Math.max(area.getBottom() + dy, area.y() + 1) : area.getBottom());
    }
}
