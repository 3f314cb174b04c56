package inkstack.style.hardware;

import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.BudgetUsage;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import inkstack.util.TextFormatting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Requires that each attribute cell or hardware sprite uses no more colors than one sub-palette holds.
 *
 * @param sharesPalettes whether the sub-palette count is also limited, so that a fix must not require another
 */
public record CellColorsRule(HardwareColorModel colorModel, boolean sharesPalettes) implements StyleRule {
    private static final int MAX_MARKED_EXCESS = 2;

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        AttributeCells cells = AttributeCells.of(frame, colorModel);
        boolean hasBackdrop = cells.getBackdrop() != AnalyzedFrame.TRANSPARENT;
        int limit = cells.capacity() + (hasBackdrop ? 1 : 0);
        int maxColorCount = 0;
        long excess = 0;
        for (Map.Entry<ColorIdSet, Integer> entry : cells.cellCounts().entrySet()) {
            int cellExcess = cells.countExcessColors(entry.getKey());
            maxColorCount = Math.max(
                    maxColorCount,
                    cellExcess > 0 ? limit + cellExcess : entry.getKey().size());
            excess += (long) cellExcess * entry.getValue();
        }
        Optional<SubPalettePacking> sharedPacking = sharesPalettes && excess > 0
                ? Optional.of(SubPalettePacking.of(frame, colorModel))
                        .filter(packing -> packing.backdrop() == cells.getBackdrop())
                : Optional.empty();
        List<RuleViolation> violations = excess == 0
                ? List.of()
                : cells.findViolations(
                        frame,
                        colorModel,
                        List.of(this, sharedPacking.map(SubPalettePacking::palettes)),
                        cell -> cells.countExcessColors(cell.colorIds()) > 0
                                ? Optional.of(createViolation(
                                        frame.withoutCache(),
                                        cell,
                                        cells.capacity(),
                                        cells.getBackdrop(),
                                        sharedPacking))
                                : Optional.empty());
        BudgetUsage usage = new BudgetUsage(
                "In a " + colorModel.getCellName(),
                maxColorCount,
                limit,
                "Colors in the fullest " + RectFormatting.formatSize(colorModel.cellSize()) + " "
                        + colorModel.getCellName() + (hasBackdrop ? ", the backdrop included" : ""));
        return RuleResult.of(violations).withUsages(usage).withExcess(excess);
    }

    private ColorIdSet selectRetainedColors(
            AnalyzedFrame frame,
            AttributeCells.Cell cell,
            int capacity,
            int backdrop,
            Optional<SubPalettePacking> sharedPacking) {
        ColorIdSet bestIds = ColorSubsetSelector.selectColorIds(
                frame, cell.colorIds(), frame.countPixelsByColor(cell.area()), capacity, backdrop);
        return sharedPacking
                .filter(packing -> !packing.hasCapacityFor(bestIds, colorModel.paletteCount(), capacity))
                .map(packing -> packing.findNearestPalette(frame, cell, capacity))
                .orElse(bestIds);
    }

    /**
     * Creates a violation that marks the colors that the fix removes, or all colors if the cell is far over the limit.
     */
    private RuleViolation createViolation(
            AnalyzedFrame frame,
            AttributeCells.Cell cell,
            int capacity,
            int backdrop,
            Optional<SubPalettePacking> sharedPacking) {
        ColorIdSet cellIds = cell.colorIds().without(backdrop);
        Supplier<ColorIdSet> retainedIds = () -> selectRetainedColors(frame, cell, capacity, backdrop, sharedPacking);
        ColorIdSet markedIds =
                cellIds.size() - capacity <= MAX_MARKED_EXCESS ? cellIds.minus(retainedIds.get()) : cellIds;
        String backdropSuffix =
                backdrop != AnalyzedFrame.TRANSPARENT ? " plus the backdrop " + frame.formatColor(backdrop) : "";
        String message = TextFormatting.capitalize(colorModel.getCellName()) + " at "
                + frame.formatPosition(cell.area()) + " uses "
                + TextFormatting.formatCount(cellIds.size(), "color") + backdropSuffix + " (max " + capacity + ")";
        return new RuleViolation(
                LazyMask.ofColorIds(frame, cell.area(), markedIds),
                message,
                new QuickFix(
                        "Reduce the " + colorModel.getCellName(),
                        fixBuilder -> fixBuilder.restrictColors(cell.area(), retainedIds.get())),
                frame.getPositionKey(cell.area()));
    }
}
