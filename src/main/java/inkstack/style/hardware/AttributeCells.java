package inkstack.style.hardware;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.RuleViolation;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The attribute cells of a frame, with the color ids in each.
 *
 * @param cellCounts the number of cells with each set of color ids, in order of first occurrence
 * @param capacity the number of colors per sub-palette, excluding the shared color
 * @param backdrops the candidates for the shared color, most likely first; only {@link AnalyzedFrame#TRANSPARENT} if
 *     there is none
 */
public record AttributeCells(
        List<Cell> cells, Map<ColorIdSet, Integer> cellCounts, int capacity, List<Integer> backdrops) {
    /** One attribute cell or hardware sprite. */
    public record Cell(Rect area, ColorIdSet colorIds, boolean hasTransparency) {}

    public static AttributeCells of(AnalyzedFrame frame, HardwareColorModel colorModel) {
        return frame.<AttributeCells>computeIfAbsent(List.of(AttributeCells.class, colorModel), previous -> {
            List<Cell> cells =
                    frame.computePerBlock(Cell.class, colorModel.cellSize(), 0, area -> readCell(frame, area));
            return previous.filter(previousCells -> ObjectIdentity.isSame(previousCells.cells, cells))
                    .orElseGet(() -> summarizeCells(cells, colorModel));
        });
    }

    private static Cell readCell(AnalyzedFrame frame, Rect area) {
        IndexedImage image = frame.getImage();
        long[] words = new long[4];
        boolean hasTransparency = false;
        int previousIndex = -1;
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                int index = image.get(x, y);
                if (index != previousIndex) {
                    previousIndex = index;
                    int colorId = frame.toColorId(index);
                    if (colorId == AnalyzedFrame.TRANSPARENT) {
                        hasTransparency = true;
                    } else {
                        words[colorId >> 6] |= 1L << colorId;
                    }
                }
            }
        }
        return new Cell(area, new ColorIdSet(words[0], words[1], words[2], words[3]), hasTransparency);
    }

    private static AttributeCells summarizeCells(List<Cell> cells, HardwareColorModel colorModel) {
        Map<ColorIdSet, Integer> cellCounts = new LinkedHashMap<>();
        boolean hasTransparency = false;
        for (int runStart = 0, runEnd = 0; runStart < cells.size(); runStart = runEnd) {
            ColorIdSet colorIds = cells.get(runStart).colorIds();
            for (; runEnd < cells.size() && cells.get(runEnd).colorIds().equals(colorIds); runEnd++) {
                hasTransparency |= cells.get(runEnd).hasTransparency();
            }
            cellCounts.merge(colorIds, runEnd - runStart, Integer::sum);
        }
        // Transparent pixels use value 0 on every console, so a frame that has them has no backdrop color.
        boolean hasBackdrop =
                colorModel.colorZeroMode() == HardwareColorModel.ColorZeroMode.BACKDROP && !hasTransparency;
        return new AttributeCells(
                cells,
                cellCounts,
                hasTransparency ? colorModel.getSlotCount() - 1 : colorModel.colorsPerPalette(),
                hasBackdrop
                        ? findBackdropCandidates(cellCounts, colorModel.colorsPerPalette())
                        : List.of(AnalyzedFrame.TRANSPARENT));
    }
    /** Returns the index in {@link #cells} of the cell that contains the top-left corner of {@code area}. */
    public static int getCellIndex(AnalyzedFrame frame, HardwareColorModel colorModel, Rect area) {
        Rect cell = colorModel.cellSize();
        return area.y() / cell.height() * Math.ceilDiv(frame.getWidth(), cell.width()) + area.x() / cell.width();
    }
    /**
     * Returns the violations that {@code cellChecker} finds. Only edited cells are rechecked while {@code cacheKey},
     * which must include all other inputs of the check, stays equal.
     */
    List<RuleViolation> findViolations(
            AnalyzedFrame frame,
            HardwareColorModel colorModel,
            Object cacheKey,
            Function<Cell, Optional<RuleViolation>> cellChecker) {
        List<RuleViolation> violations = new ArrayList<>();
        for (Optional<RuleViolation> violation : frame.computePerBlock(
                List.of(cacheKey, capacity, getBackdrop()),
                colorModel.cellSize(),
                0,
                area -> cellChecker.apply(cells.get(getCellIndex(frame, colorModel, area))))) {
            if (violation.isPresent()) {
                violations.add(violation.get());
            }
        }
        return violations;
    }

    public int getBackdrop() {
        return backdrops.getFirst();
    }
    /**
     * Returns the number of colors over one cell's limit. Where it is 0 for all cells, it is so with any of the
     * {@link #backdrops}.
     */
    public int countExcessColors(ColorIdSet colorIds) {
        return Math.max(0, colorIds.size() - (colorIds.contains(getBackdrop()) ? 1 : 0) - capacity);
    }
    /** Returns the colors that occur in the most full cells. A full cell is valid only if it contains the backdrop. */
    private static List<Integer> findBackdropCandidates(Map<ColorIdSet, Integer> cellCounts, int capacity) {
        int[] fullCellCounts = new int[Palette.MAX_SIZE];
        int[] totalCellCounts = new int[Palette.MAX_SIZE];
        cellCounts.forEach((colorIds, count) -> {
            for (int colorId : colorIds.toArray()) {
                totalCellCounts[colorId] += count;
                fullCellCounts[colorId] += colorIds.size() == capacity + 1 ? count : 0;
            }
        });
        int maxCount = Arrays.stream(fullCellCounts).max().orElseThrow();
        return IntStream.range(0, totalCellCounts.length)
                .filter(colorId -> totalCellCounts[colorId] > 0 && fullCellCounts[colorId] == maxCount)
                .boxed()
                .sorted(Comparator.comparingInt(colorId -> -totalCellCounts[colorId]))
                .toList();
    }
}
