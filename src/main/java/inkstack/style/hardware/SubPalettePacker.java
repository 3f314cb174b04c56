package inkstack.style.hardware;

import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.SearchBudget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Searches for the {@link SubPalettePacking} of one frame, starting from the packing before the last edit. */
final class SubPalettePacker {
    /** The divisor of the search budget for searches that only refine the result. */
    private static final int REFINEMENT_BUDGET_DIVISOR = 64;

    /** The step limit of a search that only decides which cells to report. */
    private static final long MAX_ATTRIBUTION_STEPS = 200_000;
    /** A packing, with the inputs that it was computed for. */
    record CachedPacking(SubPalettePacking packing, AttributeCells cells, SearchBudget budget) {}

    private final AnalyzedFrame frame;
    private final HardwareColorModel colorModel;
    private final AttributeCells cells;
    private final Optional<CachedPacking> previous;
    private final Map<Integer, Map<ColorIdSet, Integer>> cellCountsByBackdrop = new HashMap<>();

    SubPalettePacker(AnalyzedFrame frame, HardwareColorModel colorModel, Optional<CachedPacking> previous) {
        this.frame = frame;
        this.colorModel = colorModel;
        this.previous = previous;
        cells = AttributeCells.of(frame, colorModel);
    }

    CachedPacking pack() {
        return new CachedPacking(
                previous.filter(this::isStillValid).map(CachedPacking::packing).orElseGet(this::findPacking),
                cells,
                frame.getBudget());
    }
    /**
     * Returns whether a cached packing is still valid, as after most strokes. An undecided one is retried with another
     * budget, or if the palette is laid out in rows.
     */
    private boolean isStillValid(CachedPacking cached) {
        return hasSameCapacity(cached.cells())
                && cached.cells()
                        .cellCounts()
                        .keySet()
                        .equals(cells.cellCounts().keySet())
                && (cached.packing().outcome() != SubPalettePacking.Outcome.UNDECIDED
                        || (cached.budget() == frame.getBudget()
                                && TileData.fromIndices(frame, colorModel).isEmpty()));
    }

    private boolean hasSameCapacity(AttributeCells other) {
        return other.capacity() == cells.capacity()
                && Set.copyOf(other.backdrops()).equals(Set.copyOf(cells.backdrops()));
    }

    private SubPalettePacking findPacking() {
        Optional<SubPalettePacking> extendedPacking = previous.map(CachedPacking::packing)
                .flatMap(this::extendPacking)
                .or(() -> TileData.fromIndices(frame, colorModel)
                        .map(TileData::toPacking)
                        .flatMap(this::extendPacking));
        if (extendedPacking.isPresent()) {
            return extendedPacking.get();
        }
        boolean isProvenInfeasible = true;
        for (int backdrop : cells.backdrops()) {
            int budgetDivisor = cells.backdrops().size() == 1
                    ? 1
                    : 2
                            * (backdrop == cells.getBackdrop()
                                    ? 1
                                    : cells.backdrops().size());
            // With too few steps to fill the sub-palettes once, a search can only prove infeasibility, which requires a
            // proof for every backdrop.
            if (!isProvenInfeasible
                    && frame.getBudget().getMaxSteps() / budgetDivisor
                            < (long) cells.cellCounts().size() * colorModel.paletteCount() * cells.capacity()) {
                break;
            }
            Set<ColorIdSet> sets = getCellCounts(backdrop).keySet();
            SubPaletteSearch.Result result = runSearch(sets, colorModel.paletteCount(), budgetDivisor);
            if (result.isFeasible()) {
                return minimizePalettes(sets, backdrop, result.palettes());
            }
            isProvenInfeasible &= result.outcome() == SubPalettePacking.Outcome.IMPOSSIBLE;
        }
        int backdrop = previous.map(cached -> cached.packing().backdrop())
                .filter(cells.backdrops()::contains)
                .orElse(cells.getBackdrop());
        return new SubPalettePacking(
                isProvenInfeasible ? SubPalettePacking.Outcome.IMPOSSIBLE : SubPalettePacking.Outcome.UNDECIDED,
                backdrop,
                findPartialPacking(backdrop));
    }
    /** Extends {@code initialPacking} to all cells; empty if that would require moving colors. */
    private Optional<SubPalettePacking> extendPacking(SubPalettePacking initialPacking) {
        List<ColorIdSet> palettes = new ArrayList<>(initialPacking.palettes());
        boolean fits = cells.backdrops().contains(initialPacking.backdrop())
                && palettes.stream().allMatch(palette -> palette.size() <= cells.capacity())
                && getCellCounts(initialPacking.backdrop()).keySet().stream().allMatch(set -> tryInsert(set, palettes));
        return fits
                ? Optional.of(minimizePalettes(
                        getCellCounts(initialPacking.backdrop()).keySet(), initialPacking.backdrop(), palettes))
                : Optional.empty();
    }
    /**
     * Returns the cell count of each color set without {@code backdrop}, in order of first occurrence. Sets too large
     * for a sub-palette are omitted.
     */
    private Map<ColorIdSet, Integer> getCellCounts(int backdrop) {
        return cellCountsByBackdrop.computeIfAbsent(backdrop, _ -> {
            Map<ColorIdSet, Integer> cellCounts = new LinkedHashMap<>();
            cells.cellCounts().forEach((colorIds, count) -> {
                ColorIdSet colorSet = colorIds.without(backdrop);
                if (!colorSet.isEmpty() && colorSet.size() <= cells.capacity()) {
                    cellCounts.merge(colorSet, count, Integer::sum);
                }
            });
            return cellCounts;
        });
    }
    /** Removes unused colors, then reduces the sub-palette count while a short search succeeds. */
    private SubPalettePacking minimizePalettes(Set<ColorIdSet> sets, int backdrop, List<ColorIdSet> initialPalettes) {
        List<ColorIdSet> palettes = removeUnusedColors(initialPalettes, sets);
        while (palettes.size() > 1) {
            SubPaletteSearch.Result result = runSearch(sets, palettes.size() - 1, REFINEMENT_BUDGET_DIVISOR);
            if (!result.isFeasible()) {
                break;
            }
            palettes = result.palettes();
        }
        return new SubPalettePacking(SubPalettePacking.Outcome.FITS, backdrop, palettes);
    }
    /** Packs previously fitting sets first, then frequent ones, so that new or rare sets are the ones reported. */
    private List<ColorIdSet> findPartialPacking(int backdrop) {
        record PrioritizedSet(ColorIdSet set, boolean isNew, int cellCount) {}
        List<PrioritizedSet> prioritizedSets = new ArrayList<>();
        getCellCounts(backdrop)
                .forEach((set, count) -> prioritizedSets.add(new PrioritizedSet(
                        set, previous.isEmpty() || !previous.get().packing().containsSet(set), count)));
        prioritizedSets.sort(Comparator.comparing(PrioritizedSet::isNew)
                .thenComparingInt(entry -> -entry.cellCount())
                .thenComparingInt(entry -> -entry.set().size()));
        List<ColorIdSet> packedSets = new ArrayList<>();
        List<ColorIdSet> palettes = new ArrayList<>(previous.filter(
                        cached -> cached.cells().capacity() == cells.capacity()
                                && cached.packing().backdrop() == backdrop)
                .map(cached -> removeUnusedColors(
                        cached.packing().palettes(), getCellCounts(backdrop).keySet()))
                .orElse(List.of()));
        long steps = Math.min(MAX_ATTRIBUTION_STEPS, frame.getBudget().getMaxSteps() / (2 * REFINEMENT_BUDGET_DIVISOR));
        int searchCount = 0;
        for (PrioritizedSet entry : prioritizedSets) {
            packedSets.add(entry.set());
            if (tryInsert(entry.set(), palettes)) {
                continue;
            }
            SubPaletteSearch.Result repacked = searchCount++ < REFINEMENT_BUDGET_DIVISOR
                    ? SubPaletteSearch.run(packedSets, colorModel.paletteCount(), cells.capacity(), steps)
                    : null;
            if (repacked != null && repacked.isFeasible()) {
                palettes = new ArrayList<>(repacked.palettes());
            } else {
                packedSets.removeLast();
            }
        }
        return palettes;
    }
    /** Returns the sub-palettes reduced to the colors of the sets that they contain. */
    private static List<ColorIdSet> removeUnusedColors(List<ColorIdSet> palettes, Set<ColorIdSet> sets) {
        List<ColorIdSet> usedPalettes = new ArrayList<>(Collections.nCopies(palettes.size(), ColorIdSet.EMPTY));
        for (ColorIdSet set : sets) {
            for (int paletteIndex = 0; paletteIndex < palettes.size(); paletteIndex++) {
                if (palettes.get(paletteIndex).containsAll(set)) {
                    usedPalettes.set(
                            paletteIndex, usedPalettes.get(paletteIndex).union(set));
                    break;
                }
            }
        }
        return usedPalettes.stream().filter(palette -> !palette.isEmpty()).toList();
    }
    /** Adds {@code set} to the sub-palette that grows least, without moving other colors. Returns whether it fit. */
    private boolean tryInsert(ColorIdSet set, List<ColorIdSet> palettes) {
        int paletteIndex = -1;
        int minGrowth = Integer.MAX_VALUE;
        for (int index = 0; index < palettes.size() && minGrowth > 0; index++) {
            int size = palettes.get(index).getUnionSize(set);
            int growth = size - palettes.get(index).size();
            if (size <= cells.capacity() && growth < minGrowth) {
                minGrowth = growth;
                paletteIndex = index;
            }
        }
        if (paletteIndex < 0) {
            return palettes.size() < colorModel.paletteCount() && palettes.add(set);
        }
        palettes.set(paletteIndex, palettes.get(paletteIndex).union(set));
        return true;
    }

    private SubPaletteSearch.Result runSearch(Collection<ColorIdSet> sets, int count, int budgetDivisor) {
        return SubPaletteSearch.run(
                sets, count, cells.capacity(), frame.getBudget().getMaxSteps() / budgetDivisor);
    }
}
