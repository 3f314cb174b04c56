package inkstack.style.rule;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A maximal 8-connected set of opaque pixels. */
public record ConnectedComponent(Mask pixels) {
    private record CachedComponents(List<BitSet> opaqueRows, List<ConnectedComponent> components) {}

    /** Returns all components in row-major order. A component that an edit did not touch keeps its instance. */
    public static List<ConnectedComponent> findAll(AnalyzedFrame frame) {
        List<BitSet> opaqueRows = frame.getOpaqueRows();
        return frame.<CachedComponents>computeIfAbsent(
                        ConnectedComponent.class,
                        previous -> new CachedComponents(
                                opaqueRows,
                                previous.map(cached -> updateComponents(cached, opaqueRows, frame.getChangedArea()))
                                        .orElseGet(() -> {
                                            List<ConnectedComponent> components = new ArrayList<>();
                                            new ComponentExtractor(opaqueRows)
                                                    .extractComponents(frame.getBounds(), components);
                                            return sortByPosition(components);
                                        })))
                .components();
    }

    private static List<ConnectedComponent> updateComponents(
            CachedComponents cached, List<BitSet> opaqueRows, Rect changedArea) {
        if (ObjectIdentity.isSame(cached.opaqueRows(), opaqueRows)) {
            return cached.components();
        }
        List<ConnectedComponent> components = new ArrayList<>();
        Rect affectedArea = changedArea.grow(1);
        for (ConnectedComponent component : cached.components()) {
            if (component.getBounds().intersect(affectedArea).isEmpty()
                    || component
                            .pixels
                            .intersect(Mask.of(component.getBounds().intersect(affectedArea)))
                            .isEmpty()) {
                components.add(component);
            }
        }
        // Every remainder of a component that the edit touched is adjacent to the changed area.
        new ComponentExtractor(opaqueRows)
                .extractComponents(
                        affectedArea.intersect(Rect.ofSize(Integer.MAX_VALUE, opaqueRows.size())), components);
        return sortByPosition(components);
    }

    private static List<ConnectedComponent> sortByPosition(List<ConnectedComponent> components) {
        components.sort(Comparator.<ConnectedComponent>comparingInt(
                        component -> component.getBounds().y())
                .thenComparingInt(component -> component.getBounds().x())
                .thenComparingInt(component -> component.getBounds().width()));
        return components;
    }

    /** Returns a cached value for each component, recomputed only if a change is within one pixel of its bounds. */
    public static <T> List<T> computePerComponent(
            AnalyzedFrame frame, Object key, Function<ConnectedComponent, T> compute) {
        List<ConnectedComponent> components = findAll(frame);
        IdentityHashMap<ConnectedComponent, T> values = frame.<IdentityHashMap<ConnectedComponent, T>>computeIfAbsent(
                List.of(ConnectedComponent.class, key), previous -> {
                    IdentityHashMap<ConnectedComponent, T> newValues = new IdentityHashMap<>(components.size());
                    for (ConnectedComponent component : components) {
                        T cachedValue = previous.isPresent()
                                        && component
                                                .getBounds()
                                                .grow(1)
                                                .intersect(frame.getChangedArea())
                                                .isEmpty()
                                ? previous.get().get(component)
                                : null;
                        newValues.put(component, cachedValue != null ? cachedValue : compute.apply(component));
                    }
                    return newValues;
                });
        return components.stream()
                .map(component -> Objects.requireNonNull(values.get(component)))
                .toList();
    }

    public Rect getBounds() {
        return pixels.getBounds();
    }

    /** Extracts components by flood fill, copying only the rows that it visits. */
    private static final class ComponentExtractor {
        private final List<BitSet> opaqueRows;
        private final @Nullable BitSet[] unvisitedRows;

        ComponentExtractor(List<BitSet> opaqueRows) {
            this.opaqueRows = opaqueRows;
            unvisitedRows = new BitSet[opaqueRows.size()];
        }

        void extractComponents(Rect area, List<ConnectedComponent> components) {
            for (int y = area.y(); y < area.getBottom(); y++) {
                for (int x = getUnvisitedRow(y).nextSetBit(area.x());
                        x >= 0 && x < area.getRight();
                        x = getUnvisitedRow(y).nextSetBit(x)) {
                    components.add(extractComponent(x, y));
                }
            }
        }

        private ConnectedComponent extractComponent(int startX, int startY) {
            List<Rect> spans = new ArrayList<>(List.of(removeSpan(startX, startY)));
            Rect bounds = Rect.EMPTY;
            for (int queueIndex = 0; queueIndex < spans.size(); queueIndex++) {
                Rect span = spans.get(queueIndex);
                bounds = bounds.union(span);
                for (int y = span.y() - 1; y <= span.y() + 1; y += 2) {
                    if (y >= 0 && y < unvisitedRows.length) {
                        for (int x = getUnvisitedRow(y).nextSetBit(Math.max(0, span.x() - 1));
                                x >= 0 && x <= span.getRight();
                                x = getUnvisitedRow(y).nextSetBit(x)) {
                            spans.add(removeSpan(x, y));
                        }
                    }
                }
            }
            Mask.Builder pixels = Mask.builder(bounds);
            spans.forEach(span -> pixels.addSpan(span.y(), span.x(), span.getRight()));
            return new ConnectedComponent(pixels.build());
        }

        private Rect removeSpan(int x, int y) {
            BitSet row = getUnvisitedRow(y);
            Rect span = Rect.ofEdges(row.previousClearBit(x) + 1, y, row.nextClearBit(x), y + 1);
            row.clear(span.x(), span.getRight());
            return span;
        }

        private BitSet getUnvisitedRow(int y) {
            BitSet row = unvisitedRows[y];
            if (row == null) {
                row = (BitSet) opaqueRows.get(y).clone();
                unvisitedRows[y] = row;
            }
            return row;
        }
    }
}
