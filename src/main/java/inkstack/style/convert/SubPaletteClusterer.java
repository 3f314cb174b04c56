package inkstack.style.convert;

import inkstack.style.hardware.ColorSubsetSelector;
import inkstack.style.rule.ColorIdSet;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds sub-palettes for cells that cannot be packed exactly, using k-means with cells as points and sub-palettes as
 * centers. Each new sub-palette is seeded from a cell with high error.
 */
final class SubPaletteClusterer {
    private static final int MAX_ITERATIONS = 5;
    private static final int SEED_CANDIDATE_COUNT = 8;

    /** The colors of one cell, with their pixel counts. */
    static final class CellColors {
        private final int[] colors;
        private final int[] pixelCounts;

        CellColors(ColorIdSet usedColors, int[] countByColor) {
            colors = usedColors.toArray();
            pixelCounts =
                    Arrays.stream(colors).map(color -> countByColor[color]).toArray();
        }
    }

    /**
     * A sub-palette for each cell. Each sub-palette lists candidate indices, starting with the backdrop if there is
     * one.
     */
    record Assignment(List<int[]> palettes, List<Integer> paletteOfCell, double error) {}

    private final ColorSubsetSelector selector;
    private final int colorCount;
    private final List<CellColors> cells;
    private final int capacity;
    private final int backdrop;
    private final List<int[]> palettes = new ArrayList<>();
    private final int[] paletteOfCell;
    private final double[] errors;

    /**
     * Creates a clusterer. {@code backdrop} is a candidate shared by all sub-palettes outside {@code capacity};
     * negative for none.
     */
    SubPaletteClusterer(
            ColorSubsetSelector selector, int colorCount, List<CellColors> cells, int capacity, int backdrop) {
        this.selector = selector;
        this.colorCount = colorCount;
        this.cells = cells;
        this.capacity = capacity;
        this.backdrop = backdrop;
        paletteOfCell = new int[cells.size()];
        errors = new double[cells.size()];
    }

    Assignment clusterCells(int maxPaletteCount) {
        palettes.add(selectPalette(_ -> true));
        double error = assignCells();
        while (palettes.size() < maxPaletteCount && error > 0) {
            int seedCell = findBestSeedCell();
            palettes.add(selectPalette(cell -> cell == seedCell));
            error = refinePalettes();
        }
        return new Assignment(palettes, Arrays.stream(paletteOfCell).boxed().toList(), error);
    }

    /**
     * Returns the cell, among those with the highest error, whose own sub-palette would reduce the total error most.
     */
    private int findBestSeedCell() {
        int[] worstCells = IntStream.range(0, cells.size())
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> -errors[cell]))
                .limit(SEED_CANDIDATE_COUNT)
                .mapToInt(Integer::intValue)
                .toArray();
        double[] gains = ParallelJobs.streamIndices(worstCells.length)
                .mapToDouble(index -> computeSeedGain(worstCells[index]))
                .toArray();
        return worstCells[
                IntStream.range(0, worstCells.length)
                        .reduce((best, next) -> gains[next] > gains[best] ? next : best)
                        .orElseThrow()];
    }

    private double computeSeedGain(int seed) {
        double[] seedErrors = computeMinErrors(selectPalette(cell -> cell == seed));
        return IntStream.range(0, cells.size())
                .mapToDouble(cell -> Math.max(0, errors[cell] - computeCellError(cells.get(cell), seedErrors)))
                .sum();
    }

    private double refinePalettes() {
        double error = assignCells();
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            for (int palette = 0; palette < palettes.size(); palette++) {
                int paletteIndex = palette;
                palettes.set(palette, selectPalette(cell -> paletteOfCell[cell] == paletteIndex));
            }
            double previousError = error;
            error = assignCells();
            if (error >= previousError) {
                break;
            }
        }
        return error;
    }

    private int[] selectPalette(IntPredicate isMember) {
        int[] weights = new int[colorCount];
        IntStream.range(0, cells.size()).filter(isMember).mapToObj(cells::get).forEach(cell -> {
            for (int i = 0; i < cell.colors.length; i++) {
                weights[cell.colors[i]] += cell.pixelCounts[i];
            }
        });
        int[] selectedColors = selector.selectSubset(weights, capacity, backdrop);
        return selectedColors.length == 0 ? new int[] {0} : selectedColors;
    }

    private double assignCells() {
        Arrays.fill(errors, Double.MAX_VALUE);
        for (int palette = 0; palette < palettes.size(); palette++) {
            double[] minErrors = computeMinErrors(palettes.get(palette));
            for (int cell = 0; cell < cells.size(); cell++) {
                double error = computeCellError(cells.get(cell), minErrors);
                if (error < errors[cell]) {
                    errors[cell] = error;
                    paletteOfCell[cell] = palette;
                }
            }
        }
        return Arrays.stream(errors).sum();
    }

    private double[] computeMinErrors(int[] palette) {
        return IntStream.range(0, colorCount)
                .mapToDouble(color -> selector.getError(selector.findNearest(palette, color), color))
                .toArray();
    }

    private static double computeCellError(CellColors cell, double[] minErrors) {
        double sum = 0;
        for (int i = 0; i < cell.colors.length; i++) {
            sum += cell.pixelCounts[i] * minErrors[cell.colors[i]];
        }
        return sum;
    }
}
