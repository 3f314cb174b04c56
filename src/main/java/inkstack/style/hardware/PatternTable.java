package inkstack.style.hardware;

import inkstack.raster.Orientation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The unique patterns in order of first use, and each tile's reference to one. */
public record PatternTable(List<TilePattern> patterns, List<Entry> entries) {
    /** A tile's reference to pattern {@code patternIndex}, with its flip. */
    public record Entry(int patternIndex, Orientation flip) {}

    /** Deduplicates {@code tiles}. Callers should omit fully transparent sprites, which need no pattern. */
    public static PatternTable of(List<TileData.Tile> tiles, boolean allowFlips) {
        List<TilePattern> patterns = new ArrayList<>();
        Map<TilePattern, Entry> entriesByPattern = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (TileData.Tile tile : tiles) {
            if (!entriesByPattern.containsKey(tile.values())) {
                for (Orientation flip : TilePattern.getOrientations(allowFlips)) {
                    entriesByPattern.putIfAbsent(tile.values().flip(flip), new Entry(patterns.size(), flip));
                }
                patterns.add(tile.values());
            }
            entries.add(Objects.requireNonNull(entriesByPattern.get(tile.values())));
        }
        return new PatternTable(patterns, entries);
    }
}
