package inkstack.style.hardware;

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
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Requires that the colors of all cells fit the console's sub-palettes.
 *
 * @param reportsOversizedCells whether to report cells with too many colors for any sub-palette, if no other rule does
 */
public record SubPalettesRule(HardwareColorModel colorModel, boolean reportsOversizedCells) implements StyleRule {
    @Override
    public RuleResult check(AnalyzedFrame frame) {
        AttributeCells cells = AttributeCells.of(frame, colorModel);
        SubPalettePacking packing = SubPalettePacking.of(frame, colorModel);
        boolean isInfeasible = packing.outcome() == SubPalettePacking.Outcome.IMPOSSIBLE;
        String paletteList =
                packing.palettes().stream().map(frame::formatColors).collect(Collectors.joining(" / "));
        BudgetUsage usage = new BudgetUsage(
                "Sub-palettes",
                isInfeasible
                        ? colorModel.paletteCount() + 1
                        : packing.palettes().size(),
                colorModel.paletteCount(),
                isInfeasible
                        ? "More than " + colorModel.paletteCount() + " are needed"
                        : "Sets of colors that a " + colorModel.getCellName() + " picks from: " + paletteList);
        Predicate<ColorIdSet> isUnpacked = colorIds -> !packing.containsSet(colorIds)
                && (reportsOversizedCells
                        || colorIds.without(packing.backdrop()).size() <= cells.capacity());
        long unpackedCount = cells.cellCounts().entrySet().stream()
                .filter(entry -> isUnpacked.test(entry.getKey()))
                .mapToLong(Map.Entry::getValue)
                .sum();
        if (unpackedCount == 0) {
            return RuleResult.of(List.of()).withUsages(usage);
        }
        if (packing.outcome() == SubPalettePacking.Outcome.UNDECIDED) {
            RuleViolation violation = new RuleViolation(
                    LazyMask.ofAreas(List.of(frame.getBounds())),
                    "Undecided: the search for " + TextFormatting.formatCount(colorModel.paletteCount(), "sub-palette")
                            + " ran out of time. Lay the palette out in rows of " + colorModel.getSlotCount()
                            + ", one for each sub-palette, or convert the sprite",
                    null);
            return new RuleResult(List.of(violation), List.of(), unpackedCount, false);
        }
        return RuleResult.of(cells.findViolations(
                        frame,
                        colorModel,
                        List.of(this, packing),
                        cell -> isUnpacked.test(cell.colorIds())
                                ? Optional.of(createViolation(frame, cells, packing, cell))
                                : Optional.empty()))
                .withUsages(usage);
    }

    private RuleViolation createViolation(
            AnalyzedFrame frame, AttributeCells cells, SubPalettePacking packing, AttributeCells.Cell cell) {
        ColorIdSet cellIds = cell.colorIds().without(packing.backdrop());
        ColorIdSet nearestPalette = packing.findNearestPalette(frame, cell, cells.capacity());
        String problem = colorModel.paletteCount() == 1
                ? "do not fit the one sub-palette"
                : "fit no single one of the " + colorModel.paletteCount() + " sub-palettes";
        return new RuleViolation(
                LazyMask.ofColorIds(frame, cell.area(), cellIds.minus(nearestPalette)),
                "The colors of the " + colorModel.getCellName() + " at " + frame.formatPosition(cell.area()) + " "
                        + problem + ": " + frame.formatColors(cellIds),
                new QuickFix(
                        "Use the nearest sub-palette",
                        fixBuilder -> fixBuilder.restrictColors(cell.area(), nearestPalette)));
    }
}
