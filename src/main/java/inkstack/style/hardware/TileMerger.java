package inkstack.style.hardware;

import inkstack.style.rule.AnalyzedFrame;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Reduces a layout's tile count by repeatedly replacing the pattern whose removal causes the least error. */
public final class TileMerger {
    /** The maximum number of lighter patterns, and of darker ones, that a pattern is compared with. */
    private static final int MAX_NEIGHBORS = 400;

    private static final int MIN_NEIGHBORS = 50;
    /**
     * The comparison budget. With many patterns each has fewer neighbors, which suffices because early merges are near
     * duplicates.
     */
    private static final int MAX_COMPARISONS = 1_000_000;

    /** A pattern and the tiles that use it, including those of the patterns merged into it. */
    private static final class PatternGroup {
        final List<TilePattern> orientations;
        /** The pattern's {@link PatternErrorMetric#computeQuadrantMeans} in each sub-palette. */
        final float[][] quadrantMeans;

        final List<Integer> tiles = new ArrayList<>();
        final int[] usesByPalette;
        double lightness;

        PatternGroup(TilePattern pattern, boolean allowFlips, List<PatternErrorMetric> palettes) {
            orientations = TilePattern.getOrientations(allowFlips).stream()
                    .map(pattern::flip)
                    .toList();
            quadrantMeans = palettes.stream()
                    .map(palette -> palette.computeQuadrantMeans(pattern))
                    .toArray(float[][]::new);
            usesByPalette = new int[palettes.size()];
        }

        int[] getUsedPalettes() {
            return IntStream.range(0, usesByPalette.length)
                    .filter(palette -> usesByPalette[palette] > 0)
                    .toArray();
        }
    }

    /** A candidate merge. {@code useCount} is the tile count of {@code source} when {@code cost} was computed. */
    private record Merge(PatternGroup source, int useCount, PatternGroup target, double cost) {}

    private static final Comparator<PatternGroup> DARKEST_FIRST = Comparator.<PatternGroup>comparingDouble(
                    group -> group.lightness)
            .thenComparingInt(group -> group.tiles.getFirst());

    private final TileData layout;
    private final List<TileData.Tile> tiles;
    private final List<PatternErrorMetric> metrics;
    /** The remaining groups, darkest first. */
    private final List<PatternGroup> groups = new ArrayList<>();

    private TileMerger(AnalyzedFrame frame, TileData layout, boolean allowFlips) {
        this.layout = layout;
        tiles = new ArrayList<>(layout.tiles());
        metrics = layout.palettes().stream()
                .map(colorIds -> new PatternErrorMetric(frame, colorIds))
                .toList();
        PatternTable table = PatternTable.of(tiles, allowFlips);
        table.patterns().forEach(pattern -> groups.add(new PatternGroup(pattern, allowFlips, metrics)));
        for (int tile = 0; tile < tiles.size(); tile++) {
            PatternGroup group = groups.get(table.entries().get(tile).patternIndex());
            group.tiles.add(tile);
            group.usesByPalette[tiles.get(tile).palette()]++;
        }
        for (PatternGroup group : groups) {
            TileData.Tile firstTile = tiles.get(group.tiles.getFirst());
            group.lightness = metrics.get(firstTile.palette()).sumLightness(firstTile.values());
        }
        groups.sort(DARKEST_FIRST);
    }

    /**
     * Merges patterns until at most {@code maxTiles} tiles are used. {@code layout} must be complete. No cell changes
     * its sub-palette.
     */
    public static TileData mergeTiles(AnalyzedFrame frame, TileData layout, boolean allowFlips, int maxTiles) {
        int excess = layout.countTiles(allowFlips) - maxTiles;
        return excess <= 0
                ? layout
                : new TileMerger(frame, layout, allowFlips)
                        .removePatterns(Math.ceilDiv(excess, layout.colorModel().getTilesPerPattern()));
    }

    private TileData removePatterns(int count) {
        PriorityQueue<Merge> queue = new PriorityQueue<>(Comparator.comparingDouble(Merge::cost));
        ParallelJobs.streamElements(groups)
                .filter(group -> !(layout.colorModel().isSpriteMode()
                        && group.orientations.getFirst().isBlank()))
                .map(this::findCheapestMerge)
                .toList()
                .forEach(merge -> merge.ifPresent(queue::add));
        int removedCount = 0;
        while (removedCount < count && !queue.isEmpty()) {
            Merge merge = queue.remove();
            int useCount = merge.source().tiles.size();
            if (merge.target().tiles.isEmpty()
                    || (merge.useCount() != useCount && merge.source().getUsedPalettes().length > 1)) {
                findCheapestMerge(merge.source()).ifPresent(queue::add);
            } else if (merge.useCount() != useCount) {
                // Within one sub-palette, additional tiles scale the cost of every candidate equally.
                queue.add(new Merge(
                        merge.source(), useCount, merge.target(), merge.cost() * useCount / merge.useCount()));
            } else {
                applyMerge(merge);
                removedCount++;
            }
        }
        return new TileData(layout.colorModel(), layout.backdrop(), layout.palettes(), rebuildTiles());
    }

    private Optional<Merge> findCheapestMerge(PatternGroup source) {
        int index = indexOf(source);
        int[] palettes = source.getUsedPalettes();
        int neighborCount = Math.clamp(MAX_COMPARISONS / groups.size(), MIN_NEIGHBORS, MAX_NEIGHBORS);
        PatternGroup best = null;
        double minCost = PatternErrorMetric.UNUSED_SLOT_ERROR;
        // Search outward by lightness: similar patterns come first, so the lower bound rejects most others.
        for (int step = 1; step <= 2 * neighborCount && minCost > 0; step++) {
            int otherIndex = index + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
            for (int flip = 0;
                    otherIndex >= 0 && otherIndex < groups.size() && flip < source.orientations.size();
                    flip++) {
                double cost = computeCost(source, palettes, groups.get(otherIndex), flip, minCost);
                if (cost < minCost) {
                    minCost = cost;
                    best = groups.get(otherIndex);
                }
            }
        }
        return best == null ? Optional.empty() : Optional.of(new Merge(source, source.tiles.size(), best, minCost));
    }

    /**
     * Returns the error of drawing all tiles of {@code source} as a flip of {@code target}. Exact only below
     * {@code cutoff}.
     */
    private double computeCost(PatternGroup source, int[] palettes, PatternGroup target, int flip, double cutoff) {
        double lowerBound = 0;
        for (int i = 0; i < palettes.length && lowerBound < cutoff; i++) {
            int palette = palettes[i];
            lowerBound += source.usesByPalette[palette]
                    * PatternErrorMetric.computeLowerBound(
                            source.quadrantMeans[palette], target.quadrantMeans[palette], flip);
        }
        if (lowerBound >= cutoff) {
            return lowerBound;
        }
        double cost = 0;
        for (int i = 0; i < palettes.length && cost < cutoff; i++) {
            int useCount = source.usesByPalette[palettes[i]];
            cost += useCount
                    * metrics.get(palettes[i])
                            .computeError(
                                    source.orientations.getFirst(),
                                    target.orientations.get(flip),
                                    (cutoff - cost) / useCount);
        }
        return cost;
    }

    private int indexOf(PatternGroup group) {
        return Collections.binarySearch(groups, group, DARKEST_FIRST);
    }

    private void applyMerge(Merge merge) {
        PatternGroup source = merge.source();
        PatternGroup target = merge.target();
        groups.remove(indexOf(source));
        target.tiles.addAll(source.tiles);
        Arrays.setAll(target.usesByPalette, palette -> target.usesByPalette[palette] + source.usesByPalette[palette]);
        source.tiles.clear();
    }

    /** Returns the tiles, each with the flip of its group's pattern that is nearest to its original. */
    private List<TileData.Tile> rebuildTiles() {
        for (PatternGroup group : groups) {
            for (int tileIndex : group.tiles) {
                TileData.Tile tile = tiles.get(tileIndex);
                TilePattern nearest = group.orientations.contains(tile.values())
                        ? tile.values()
                        : Collections.min(
                                group.orientations,
                                Comparator.comparingDouble(pattern -> metrics.get(tile.palette())
                                        .computeError(tile.values(), pattern, Double.MAX_VALUE)));
                tiles.set(tileIndex, new TileData.Tile(tile.area(), tile.palette(), nearest));
            }
        }
        return tiles;
    }
}
