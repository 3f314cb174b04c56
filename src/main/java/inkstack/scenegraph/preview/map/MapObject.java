package inkstack.scenegraph.preview.map;

import inkstack.parameter.Size;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A rectangle of a map's layer that becomes one billboard.
 *
 * @param isStrip whether it is one column of a wider structure, such as a fence or a forest, and so must not rotate
 */
record MapObject(Rect bounds, boolean isStrip) {
    /** The maximum number of cells that a single object spans along a side. */
    private static final int MAX_CELLS = 6;

    /** Returns whether {@code bounds} is small enough for a single object. */
    static boolean isCompact(Rect bounds, Size cell) {
        return bounds.width() <= MAX_CELLS * cell.width() && bounds.height() <= MAX_CELLS * cell.height();
    }

    /** Partitions a layer's components into objects, from back to front. */
    static List<MapObject> findObjects(List<LayerMask.Component> components, Size cell) {
        List<MapObject> objects = new ArrayList<>();
        List<Rect> compactBounds = new ArrayList<>();
        for (LayerMask.Component component : components) {
            if (isCompact(component.bounds(), cell)) {
                addMerged(compactBounds, component.bounds(), cell);
            } else {
                addStrips(objects, component, cell);
            }
        }
        compactBounds.forEach(bounds -> objects.add(new MapObject(bounds, false)));
        objects.sort(
                Comparator.comparingInt((MapObject object) -> object.bounds().getBottom())
                        .thenComparingInt(object -> object.bounds().x()));
        return List.copyOf(objects);
    }

    /** Returns the object that this one is a part of, as a window is of a house, or a crown of the trunk below it. */
    Optional<MapObject> findSupport(List<MapObject> candidates) {
        Rect area = bounds.translate(0, 1);
        return candidates.stream()
                .filter(other -> other.bounds.getBottom() >= bounds.getBottom()
                        && !other.bounds.intersect(area).isEmpty())
                .max(Comparator.comparingInt(
                        other -> other.bounds.intersect(area).width()));
    }

    /** Merges rectangles that intersect, because each would show a part of the other's pixels. */
    private static void addMerged(List<Rect> rectangles, Rect added, Size cell) {
        Rect merged = added;
        // The rectangles are in reading order, so the scan stops at one that is too far above to be merged.
        for (int index = rectangles.size() - 1;
                index >= 0 && rectangles.get(index).y() >= added.y() - 2 * MAX_CELLS * cell.height();
                index--) {
            Rect other = rectangles.get(index);
            if (!other.intersect(merged).isEmpty() && isCompact(other.union(merged), cell)) {
                merged = merged.union(rectangles.remove(index));
                index = rectangles.size();
            }
        }
        rectangles.add(merged);
    }

    /** Cuts a component at the grid's columns. Each vertical run is anchored at its own bottom row. */
    private static void addStrips(List<MapObject> objects, LayerMask.Component component, Size cell) {
        Map<Integer, TreeMap<Integer, Rect>> spansByColumn = new TreeMap<>();
        for (Rect span : component.spans()) {
            for (int column = span.x() / cell.width(); column * cell.width() < span.getRight(); column++) {
                spansByColumn
                        .computeIfAbsent(column, _ -> new TreeMap<>())
                        .merge(
                                span.y(),
                                span.intersect(new Rect(column * cell.width(), span.y(), cell.width(), 1)),
                                Rect::union);
            }
        }
        for (TreeMap<Integer, Rect> spansByRow : spansByColumn.values()) {
            Rect run = Rect.EMPTY;
            for (Rect span : spansByRow.values()) {
                if (!run.isEmpty() && span.y() > run.getBottom()) {
                    addRun(objects, run, cell);
                    run = Rect.EMPTY;
                }
                run = run.union(span);
            }
            addRun(objects, run, cell);
        }
    }

    /** A run that is too tall for an object recedes, as the side of a fence does, so each of its cells is an object. */
    private static void addRun(List<MapObject> objects, Rect run, Size cell) {
        if (isCompact(run, cell)) {
            objects.add(new MapObject(run, true));
            return;
        }
        for (int top = run.y() - run.y() % cell.height(); top < run.getBottom(); top += cell.height()) {
            objects.add(new MapObject(run.intersect(new Rect(run.x(), top, run.width(), cell.height())), false));
        }
    }
}
