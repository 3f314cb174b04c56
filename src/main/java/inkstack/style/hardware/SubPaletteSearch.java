package inkstack.style.hardware;

import inkstack.color.Palette;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.EdgeBitmasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Packs color sets into sub-palettes so that each set is contained in one of them.
 *
 * <p>The problem is NP-complete. This is a complete backtracking search that assigns the most constrained set first,
 * and stops at a step limit. Bitmasks of sets hold set {@code 64 * w + i} in bit {@code i} of word {@code w}.
 */
final class SubPaletteSearch {
    /** The outcome, with the sub-palettes if the sets fit; otherwise an empty list. */
    record Result(SubPalettePacking.Outcome outcome, List<ColorIdSet> palettes) {
        boolean isFeasible() {
            return outcome == SubPalettePacking.Outcome.FITS;
        }
    }

    /** The reusable storage of one search depth. */
    private static final class Level {
        /** The sets that no sub-palette contains yet. */
        final long[] pendingSets;
        /** The sub-palette that this level extends. */
        final MissingColorCounts extendedPalette;

        Level(int wordCount, int capacity) {
            pendingSets = new long[wordCount];
            extendedPalette = new MissingColorCounts(wordCount, capacity);
        }
    }

    private final int capacity;
    /** Sorted by descending size. */
    private final ColorIdSet[] sets;

    private final ColorIdSet allColorIds;
    private final long[][] setsByColorId = new long[Palette.MAX_SIZE][];
    private final MissingColorCounts[] palettes;
    /** The pending sets that fit only one sub-palette, in the current call of {@link #assignSets}. */
    private final long[] forcedSets;

    /** Scratch space for a bitmask of sets. */
    private final long[] fittingSets;

    private final List<Level> levels = new ArrayList<>();
    private boolean orderByOverlap;
    private long remainingSteps;

    private SubPaletteSearch(ColorIdSet[] sets, int paletteCount, int capacity) {
        this.sets = sets;
        this.capacity = capacity;
        forcedSets = new long[Math.ceilDiv(sets.length, Long.SIZE)];
        fittingSets = new long[forcedSets.length];
        palettes = new MissingColorCounts[paletteCount];
        Arrays.fill(palettes, MissingColorCounts.ofEmptyPalette(sets, capacity));
        allColorIds = Arrays.stream(sets).reduce(ColorIdSet.EMPTY, ColorIdSet::union);
        for (int colorId : allColorIds.toArray()) {
            setsByColorId[colorId] = new long[forcedSets.length];
        }
        for (int index = 0; index < sets.length; index++) {
            ColorIdSet set = sets[index];
            for (int colorId = set.findNextId(0); colorId >= 0; colorId = set.findNextId(colorId + 1)) {
                setsByColorId[colorId][index / Long.SIZE] |= 1L << index;
            }
        }
    }

    /** Runs the search. No set may be larger than {@code capacity}. */
    static Result run(Collection<ColorIdSet> sets, int paletteCount, int capacity, long steps) {
        SubPaletteSearch search = new SubPaletteSearch(sortLargestFirst(sets, capacity), paletteCount, capacity);
        if (search.computeMinSlots() > paletteCount * capacity) {
            return new Result(SubPalettePacking.Outcome.IMPOSSIBLE, List.of());
        }
        // Ordering by overlap finds a packing fastest; ordering by constraint proves infeasibility fastest.
        Result result = search.solve(true, steps / 2);
        return result.outcome() == SubPalettePacking.Outcome.UNDECIDED ? search.solve(false, steps / 2) : result;
    }

    /** Sorts by descending size, with a stable counting sort. */
    private static ColorIdSet[] sortLargestFirst(Collection<ColorIdSet> sets, int capacity) {
        int[] starts = new int[capacity + 2];
        sets.forEach(set -> starts[capacity - set.size() + 1]++);
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        ColorIdSet[] sorted = new ColorIdSet[sets.size()];
        sets.forEach(set -> sorted[starts[capacity - set.size()]++] = set);
        return sorted;
    }

    /**
     * Returns a lower bound on the slots needed. A color that co-occurs with more colors than one sub-palette holds
     * must be in several.
     */
    private int computeMinSlots() {
        int[] colorIds = allColorIds.toArray();
        int slotCount = 0;
        for (int colorId : colorIds) {
            int neighborCount = 0;
            for (int otherId : colorIds) {
                neighborCount +=
                        otherId != colorId && intersects(setsByColorId[colorId], setsByColorId[otherId]) ? 1 : 0;
            }
            slotCount += Math.max(1, Math.ceilDiv(neighborCount, Math.max(1, capacity - 1)));
        }
        return slotCount;
    }

    private static boolean intersects(long[] first, long[] second) {
        for (int word = 0; word < first.length; word++) {
            if ((first[word] & second[word]) != 0) {
                return true;
            }
        }
        return false;
    }

    private Result solve(boolean isOrderedByOverlap, long steps) {
        orderByOverlap = isOrderedByOverlap;
        remainingSteps = steps;
        long[] allSets = new long[forcedSets.length];
        Arrays.setAll(allSets, word -> EdgeBitmasks.createLowMask(sets.length - word * Long.SIZE));
        if (assignSets(allSets, sets.length, 0, 0, palettes[0], allColorIds)) {
            return new Result(
                    SubPalettePacking.Outcome.FITS,
                    Arrays.stream(palettes)
                            .map(MissingColorCounts::getPalette)
                            .filter(palette -> !palette.isEmpty())
                            .toList());
        }
        return new Result(
                remainingSteps < 0 ? SubPalettePacking.Outcome.UNDECIDED : SubPalettePacking.Outcome.IMPOSSIBLE,
                List.of());
    }

    /**
     * Assigns the {@code pendingCount} sets of {@code pendingSets} recursively, after {@code grownPalette} received a
     * set and with {@code usedCount} sub-palettes in use. {@code unassignedIds} are the colors that are in no sub-palette.
     */
    private boolean assignSets(
            long[] pendingSets,
            int pendingCount,
            int depth,
            int usedCount,
            MissingColorCounts grownPalette,
            ColorIdSet unassignedIds) {
        remainingSteps -= (long) (pendingCount + 8) * (usedCount + 1);
        if (remainingSteps < 0) {
            return false;
        }
        if (depth == levels.size()) {
            levels.add(new Level(forcedSets.length, capacity));
        }
        Level level = levels.get(depth);
        // Empty sub-palettes are interchangeable, so they count as one choice.
        int choiceCount = Math.min(palettes.length, usedCount + 1);
        int remainingCount = filterPendingSets(pendingSets, level.pendingSets, grownPalette, choiceCount);
        if (remainingCount <= 0 || unassignedIds.size() > countFreeSlots()) {
            return remainingCount == 0;
        }
        ColorIdSet set = selectNextSet(level.pendingSets, choiceCount);
        for (int paletteIndex : sortPalettesByGrowth(set, choiceCount)) {
            MissingColorCounts previousPalette = palettes[paletteIndex];
            level.extendedPalette.assignUnion(previousPalette, set, setsByColorId);
            palettes[paletteIndex] = level.extendedPalette;
            if (assignSets(
                    level.pendingSets,
                    remainingCount,
                    depth + 1,
                    Math.max(usedCount, paletteIndex + 1),
                    level.extendedPalette,
                    unassignedIds.minus(set))) {
                return true;
            }
            palettes[paletteIndex] = previousPalette;
            if (remainingSteps < 0) {
                break;
            }
        }
        return false;
    }

    /**
     * Writes the sets that {@code grownPalette} does not contain to {@code remainingSets}, and updates {@link #forcedSets}.
     * Returns their count, or -1 if one of them fits no sub-palette.
     */
    private int filterPendingSets(
            long[] pendingSets, long[] remainingSets, MissingColorCounts grownPalette, int choiceCount) {
        Arrays.fill(fittingSets, 0);
        Arrays.fill(forcedSets, -1L);
        for (int paletteIndex = 0; paletteIndex < choiceCount; paletteIndex++) {
            long[] fitting = palettes[paletteIndex].findSetsMissingAtMost(capacity);
            for (int word = 0; word < fitting.length; word++) {
                forcedSets[word] &= ~(fittingSets[word] & fitting[word]);
                fittingSets[word] |= fitting[word];
            }
        }
        long[] containedSets = grownPalette.findSetsMissingAtMost(0);
        int remainingCount = 0;
        for (int word = 0; word < pendingSets.length; word++) {
            long remaining = pendingSets[word] & ~containedSets[word];
            if ((remaining & ~fittingSets[word]) != 0) {
                return -1;
            }
            remainingSets[word] = remaining;
            forcedSets[word] &= remaining;
            remainingCount += Long.bitCount(remaining);
        }
        return remainingCount;
    }

    private int countFreeSlots() {
        int freeSlotCount = 0;
        for (MissingColorCounts palette : palettes) {
            freeSlotCount += palette.getFreeSlotCount();
        }
        return freeSlotCount;
    }

    /** Returns the first set with the lowest {@linkplain #computeRank rank} among the forced sets or, if there is none,
     * among all pending sets or the most constrained ones, depending on the order. */
    private ColorIdSet selectNextSet(long[] pendingSets, int choiceCount) {
        boolean hasForcedSet = intersects(forcedSets, forcedSets);
        long[] candidateSets = hasForcedSet
                ? forcedSets
                : orderByOverlap ? pendingSets : findMostConstrainedSets(pendingSets, choiceCount);
        ColorIdSet bestSet = ColorIdSet.EMPTY;
        int bestRank = Integer.MAX_VALUE;
        int filteredGrowth = -1;
        long[][] setsWithinLimit = new long[choiceCount][];
        for (int word = 0; word < candidateSets.length; word++) {
            for (long candidates = candidateSets[word]; candidates != 0; candidates &= candidates - 1) {
                if (bestRank != Integer.MAX_VALUE) {
                    // No later set is larger, so only a growth beyond this limit can lower the rank.
                    int maxSize = sets[word * Long.SIZE + Long.numberOfTrailingZeros(candidates)].size();
                    int growthLimit = orderByOverlap ? Math.floorDiv(bestRank + maxSize - 1, 2) : -bestRank;
                    if (orderByOverlap ? growthLimit < 1 : growthLimit >= maxSize) {
                        return bestSet;
                    }
                    if (growthLimit != filteredGrowth) {
                        for (int paletteIndex = 0; paletteIndex < choiceCount; paletteIndex++) {
                            setsWithinLimit[paletteIndex] = palettes[paletteIndex].findSetsMissingAtMost(growthLimit);
                        }
                        filteredGrowth = growthLimit;
                    }
                    long withinLimit = 0;
                    for (long[] paletteSets : setsWithinLimit) {
                        withinLimit |= paletteSets[word];
                    }
                    candidates &= orderByOverlap ? withinLimit : ~withinLimit;
                    if (candidates == 0) {
                        break;
                    }
                }
                ColorIdSet set = sets[word * Long.SIZE + Long.numberOfTrailingZeros(candidates)];
                int rank = computeRank(set, choiceCount);
                if (rank < bestRank) {
                    bestRank = rank;
                    bestSet = set;
                }
            }
        }
        return bestSet;
    }

    /** Returns those of {@code pendingSets} that fit the fewest sub-palettes. */
    private long[] findMostConstrainedSets(long[] pendingSets, int choiceCount) {
        // The binary digits of each set's count of sub-palettes, least significant first.
        long[][] digits = new long[Integer.SIZE - Integer.numberOfLeadingZeros(choiceCount)][pendingSets.length];
        for (int paletteIndex = 0; paletteIndex < choiceCount; paletteIndex++) {
            long[] carries = fittingSets;
            System.arraycopy(palettes[paletteIndex].findSetsMissingAtMost(capacity), 0, carries, 0, carries.length);
            for (long[] digit : digits) {
                for (int word = 0; word < carries.length; word++) {
                    digit[word] ^= carries[word];
                    carries[word] &= ~digit[word];
                }
            }
        }
        long[] candidateSets = pendingSets;
        for (int bit = digits.length - 1; bit >= 0; bit--) {
            long[] lowerSets = digits[bit];
            for (int word = 0; word < lowerSets.length; word++) {
                lowerSets[word] = candidateSets[word] & ~lowerSets[word];
            }
            candidateSets = intersects(lowerSets, lowerSets) ? lowerSets : candidateSets;
        }
        return candidateSets;
    }

    /** Returns the priority of a set; the lowest rank is assigned next. Its growth is the fewest colors that it adds to a sub-palette. */
    private int computeRank(ColorIdSet set, int choiceCount) {
        int minGrowth = capacity;
        for (int paletteIndex = 0; paletteIndex < choiceCount; paletteIndex++) {
            int growth = palettes[paletteIndex].countMissingColors(set);
            if (growth <= palettes[paletteIndex].getFreeSlotCount()) {
                minGrowth = Math.min(minGrowth, growth);
            }
        }
        return orderByOverlap ? 2 * minGrowth - set.size() : -minGrowth;
    }

    /** Returns the indices of the sub-palettes that {@code set} fits, by ascending growth and then descending index. */
    private int[] sortPalettesByGrowth(ColorIdSet set, int choiceCount) {
        int[] keys = new int[choiceCount];
        int fittingCount = 0;
        for (int paletteIndex = 0; paletteIndex < choiceCount; paletteIndex++) {
            int growth = palettes[paletteIndex].countMissingColors(set);
            if (growth <= palettes[paletteIndex].getFreeSlotCount()) {
                keys[fittingCount++] = (growth + 1) * choiceCount - 1 - paletteIndex;
            }
        }
        Arrays.sort(keys, 0, fittingCount);
        int[] indices = new int[fittingCount];
        for (int position = 0; position < fittingCount; position++) {
            indices[position] = choiceCount - 1 - keys[position] % choiceCount;
        }
        return indices;
    }
}
