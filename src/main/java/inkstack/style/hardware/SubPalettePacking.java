package inkstack.style.hardware;

import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import java.util.List;

/**
 * The result of packing a frame's cells into sub-palettes. Cells with too many colors for any sub-palette are ignored.
 *
 * @param palettes the sub-palettes without the backdrop; if not all cells fit, ones that fit most cells
 */
public record SubPalettePacking(Outcome outcome, int backdrop, List<ColorIdSet> palettes) {
    /**
     * The search outcome. {@code FITS} and {@code IMPOSSIBLE} are proven; {@code UNDECIDED} means that the budget ran
     * out.
     */
    public enum Outcome {
        FITS,
        IMPOSSIBLE,
        UNDECIDED
    }

    public static SubPalettePacking of(AnalyzedFrame frame, HardwareColorModel colorModel) {
        return frame.<SubPalettePacker.CachedPacking>computeIfAbsent(
                        List.of(SubPalettePacking.class, colorModel),
                        previous -> new SubPalettePacker(frame, colorModel, previous).pack())
                .packing();
    }

    public boolean containsSet(ColorIdSet colorIds) {
        ColorIdSet cellIds = colorIds.without(backdrop);
        for (ColorIdSet palette : palettes) {
            if (palette.containsAll(cellIds)) {
                return true;
            }
        }
        return cellIds.isEmpty();
    }

    /** Returns whether a cell with {@code colorIds} could be added without moving any color. */
    boolean hasCapacityFor(ColorIdSet colorIds, int maxPaletteCount, int capacity) {
        return palettes.size() < maxPaletteCount
                || palettes.stream().anyMatch(palette -> palette.getUnionSize(colorIds.without(backdrop)) <= capacity);
    }

    /** Returns the color ids of the sub-palette with the least error for {@code cell}, including the backdrop. */
    ColorIdSet findNearestPalette(AnalyzedFrame frame, AttributeCells.Cell cell, int capacity) {
        ColorIdSet cellIds = cell.colorIds().without(backdrop);
        int[] pixelCounts = frame.countPixelsByColor(cell.area());
        if (palettes.isEmpty()) {
            return ColorSubsetSelector.selectColorIds(frame, cell.colorIds(), pixelCounts, capacity, backdrop);
        }
        ColorIdSet backdropIds = ColorIdSet.of(backdrop);
        ColorIdSet best = ColorIdSet.EMPTY;
        double minError = Double.MAX_VALUE;
        for (ColorIdSet palette : palettes) {
            ColorIdSet candidateIds =
                    fillFreeSlots(palette, cellIds, pixelCounts, capacity).union(backdropIds);
            double error = computeError(frame, cellIds, pixelCounts, candidateIds);
            if (error < minError) {
                minError = error;
                best = candidateIds;
            }
        }
        return best;
    }

    /** Returns {@code palette} with its free slots filled by the cell's most frequent other colors. */
    private static ColorIdSet fillFreeSlots(ColorIdSet palette, ColorIdSet cellIds, int[] pixelCounts, int capacity) {
        ColorIdSet extended = palette;
        while (extended.size() < capacity && !extended.containsAll(cellIds)) {
            int mostFrequentId = -1;
            for (int colorId : cellIds.minus(extended).toArray()) {
                mostFrequentId = mostFrequentId < 0 || pixelCounts[colorId] > pixelCounts[mostFrequentId]
                        ? colorId
                        : mostFrequentId;
            }
            extended = extended.union(ColorIdSet.of(mostFrequentId));
        }
        return extended;
    }

    private static double computeError(AnalyzedFrame frame, ColorIdSet cellIds, int[] pixelCounts, ColorIdSet palette) {
        ColorIdSet missingIds = cellIds.minus(palette);
        double sum = 0;
        for (int colorId = missingIds.findNextId(0); colorId >= 0; colorId = missingIds.findNextId(colorId + 1)) {
            double minError = Double.MAX_VALUE;
            for (int otherId = palette.findNextId(0); otherId >= 0; otherId = palette.findNextId(otherId + 1)) {
                minError = Math.min(minError, frame.getColorError(colorId, otherId));
            }
            sum += pixelCounts[colorId] * minError;
        }
        return sum;
    }
}
