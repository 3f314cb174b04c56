package inkstack.style.rule;

import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** The cached rule computations for one frame and its predecessor. Thread-safe. */
final class AnalysisCache {
    private final Rect bounds;
    private final Rect changedArea;
    private final Map<Object, Object> previousEntries;
    private final Map<Object, Object> entries = new ConcurrentHashMap<>();

    AnalysisCache(Rect bounds) {
        this(bounds, bounds, Map.of());
    }

    private AnalysisCache(Rect bounds, Rect changedArea, Map<Object, Object> previousEntries) {
        this.bounds = bounds;
        this.changedArea = changedArea;
        this.previousEntries = previousEntries;
    }
    /** Returns the cache for a frame that differs from this one only within {@code area}. */
    AnalysisCache createSuccessor(Rect area) {
        return new AnalysisCache(bounds, area, entries);
    }

    Rect getChangedArea() {
        return changedArea;
    }

    @SuppressWarnings("unchecked") // A key is only ever used with one type of value.
    <T> T computeIfAbsent(Object key, Function<Optional<T>, T> compute) {
        T value = (T) entries.get(key);
        if (value == null) {
            value = compute.apply(Optional.ofNullable((T) previousEntries.get(key)));
            entries.put(key, value);
        }
        return value;
    }

    <T> List<T> computePerBlock(Object key, Rect blockSize, int radius, Function<Rect, T> compute) {
        return this.<List<T>>computeIfAbsent(
                List.of(key, blockSize),
                previous -> previous.map(previousValues -> updateBlocks(previousValues, blockSize, radius, compute))
                        .orElseGet(() -> {
                            List<T> values = new ArrayList<>();
                            forEachBlock(bounds, blockSize, (area, _) -> values.add(compute.apply(area)));
                            return values;
                        }));
    }

    private <T> List<T> updateBlocks(List<T> previousValues, Rect blockSize, int radius, Function<Rect, T> compute) {
        Map<Integer, T> changedValues = new HashMap<>();
        if (!changedArea.isEmpty()) {
            forEachBlock(changedArea.grow(radius).intersect(bounds), blockSize, (area, blockIndex) -> {
                T value = compute.apply(area);
                if (!value.equals(previousValues.get(blockIndex))) {
                    changedValues.put(blockIndex, value);
                }
            });
        }
        if (changedValues.isEmpty()) {
            return previousValues;
        }
        List<T> values = new ArrayList<>(previousValues);
        changedValues.forEach(values::set);
        return values;
    }
    /** Visits the blocks that intersect {@code area}, each with its row-major index. */
    private void forEachBlock(Rect area, Rect blockSize, ObjIntConsumer<Rect> visitor) {
        int columnCount = Math.ceilDiv(bounds.width(), blockSize.width());
        for (int row = area.y() / blockSize.height(); row * blockSize.height() < area.getBottom(); row++) {
            for (int column = area.x() / blockSize.width(); column * blockSize.width() < area.getRight(); column++) {
                visitor.accept(
                        new Rect(
                                column * blockSize.width(),
                                row * blockSize.height(),
                                Math.min(blockSize.width(), bounds.width() - column * blockSize.width()),
                                Math.min(blockSize.height(), bounds.height() - row * blockSize.height())),
                        row * columnCount + column);
            }
        }
    }
}
