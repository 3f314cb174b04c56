package inkstack.style.hardware;

import inkstack.raster.Rect;
import inkstack.style.rule.LazyMask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Maps each tile of a frame to its unique pattern. Patterns are indexed in order of first use. */
final class PatternOccurrences {
    private static final int NONE = -1;

    private final List<? extends PositionedTile> tiles;
    private final int[] patternIndexByTile;
    private final int[] useCounts;
    private final int[] firstTileIndices;
    private int patternCount;

    /** A tile at a position in the frame. */
    sealed interface PositionedTile permits TileData.Tile, TileSignature {
        Rect area();

        /** Returns the pattern that tiles must share to share memory; null for an empty sprite, which uses none. */
        @Nullable
        TilePattern getStoredPattern(HardwareColorModel colorModel, boolean allowFlips);
    }

    PatternOccurrences(List<? extends PositionedTile> tiles, HardwareColorModel colorModel, boolean allowFlips) {
        this.tiles = tiles;
        patternIndexByTile = new int[tiles.size()];
        useCounts = new int[tiles.size()];
        firstTileIndices = new int[tiles.size()];
        // An open-addressing table of pattern indices plus one. This runs after every stroke, and HashMap nodes would
        // dominate its allocations.
        int[] table = new int[Integer.highestOneBit(3 * tiles.size() + 1)];
        TilePattern[] patterns = new TilePattern[tiles.size()];
        for (int tileIndex = 0; tileIndex < tiles.size(); tileIndex++) {
            TilePattern pattern = tiles.get(tileIndex).getStoredPattern(colorModel, allowFlips);
            if (pattern == null) {
                patternIndexByTile[tileIndex] = NONE;
                continue;
            }
            int slot = pattern.hashCode() & (table.length - 1);
            while (table[slot] != 0 && !pattern.equals(patterns[table[slot] - 1])) {
                slot = (slot + 1) & (table.length - 1);
            }
            if (table[slot] == 0) {
                firstTileIndices[patternCount] = tileIndex;
                patterns[patternCount] = pattern;
                table[slot] = ++patternCount;
            }
            patternIndexByTile[tileIndex] = table[slot] - 1;
            useCounts[patternIndexByTile[tileIndex]]++;
        }
    }

    int getPatternCount() {
        return patternCount;
    }

    /**
     * Returns all occurrences of the {@code count} rarest patterns. Ties prefer patterns in {@code changedArea}, then
     * those lowest in the frame.
     */
    LazyMask findRarestPixels(int count, Rect changedArea) {
        boolean[] selected = selectRarest(count, changedArea);
        List<Rect> runs = new ArrayList<>();
        for (int tileIndex = 0; tileIndex < patternIndexByTile.length; tileIndex++) {
            if (patternIndexByTile[tileIndex] != NONE && selected[patternIndexByTile[tileIndex]]) {
                Rect area = tiles.get(tileIndex).area();
                boolean isAdjacent = !runs.isEmpty()
                        && runs.getLast().y() == area.y()
                        && runs.getLast().getRight() == area.x();
                runs.add(isAdjacent ? runs.removeLast().union(area) : area);
            }
        }
        return LazyMask.ofAreas(runs);
    }

    /** Selects by counting sort, since nearly all patterns have one of a few ranks. */
    private boolean[] selectRarest(int count, Rect changedArea) {
        int[] ranks = new int[patternCount];
        for (int patternIndex = 0; patternIndex < patternCount; patternIndex++) {
            ranks[patternIndex] = 2 * useCounts[patternIndex]
                    + (tiles.get(firstTileIndices[patternIndex])
                                    .area()
                                    .intersect(changedArea)
                                    .isEmpty()
                            ? 1
                            : 0);
        }
        int[] countByRank = new int[Arrays.stream(ranks).max().orElse(0) + 1];
        for (int rank : ranks) {
            countByRank[rank]++;
        }
        int lastRank = 0;
        int remainingCount = count;
        while (remainingCount > countByRank[lastRank]) {
            remainingCount -= countByRank[lastRank++];
        }
        boolean[] selected = new boolean[patternCount];
        for (int patternIndex = patternCount - 1; patternIndex >= 0; patternIndex--) {
            selected[patternIndex] =
                    ranks[patternIndex] < lastRank || (ranks[patternIndex] == lastRank && remainingCount-- > 0);
        }
        return selected;
    }
}
