package inkstack.style.hardware;

import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.BudgetUsage;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.List;

/** Requires that the unique patterns fit in {@code maxTiles} tiles, counted in the same layout that is exported. */
public record TileCountRule(HardwareColorModel colorModel, int maxTiles, boolean allowFlips) implements StyleRule {

    public TileData getLayout(AnalyzedFrame frame) {
        return frame.computeIfAbsent(this, _ -> TileData.of(frame, colorModel, allowFlips, maxTiles));
    }

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        // Skip the layout of a frame larger than any map if its tile signatures alone exceed the limit.
        boolean isOversized = (long) frame.getWidth() * frame.getHeight()
                        > (long) HardwareColorModel.MAX_MAP_TILES
                                * HardwareColorModel.TILE_SIZE.width()
                                * HardwareColorModel.TILE_SIZE.height()
                && !TileData.isSlotOrderIrrelevant(frame, colorModel);
        if (isOversized) {
            PatternOccurrences occurrences = TileSignature.findOccurrences(frame, colorModel, allowFlips);
            if (countTiles(occurrences) > maxTiles) {
                SubPalettePacking packing = SubPalettePacking.of(frame, colorModel);
                return createOverflowResult(
                        frame,
                        occurrences,
                        "at least " + countTiles(occurrences) + " tiles",
                        AttributeCells.of(frame, colorModel).cellCounts().keySet().stream()
                                .allMatch(packing::containsSet));
            }
        }
        TileData layout = getLayout(frame);
        PatternOccurrences occurrences = layout.findOccurrences(allowFlips);
        if (countTiles(occurrences) <= maxTiles) {
            return RuleResult.of(List.of()).withUsages(createUsage(occurrences));
        }
        boolean isProven = colorModel.paletteCount() == 1
                || PaletteSlotAllocator.computeMinTileCount(frame, colorModel, allowFlips) > maxTiles;
        return createOverflowResult(
                frame,
                occurrences,
                countTiles(occurrences) + " tiles"
                        + (isProven ? "" : " in the best order of sub-palettes that was found"),
                layout.isComplete());
    }

    private int countTiles(PatternOccurrences occurrences) {
        return occurrences.getPatternCount() * colorModel.getTilesPerPattern();
    }

    private BudgetUsage createUsage(PatternOccurrences occurrences) {
        String suffix = colorModel.paletteCount() > 1
                ? (allowFlips ? "; recolored and flipped copies count once" : "; recolored copies count once")
                : allowFlips ? "; flipped copies count once" : "";
        return new BudgetUsage("Tiles", countTiles(occurrences), maxTiles, "Different 8×8 patterns" + suffix);
    }

    private RuleResult createOverflowResult(
            AnalyzedFrame frame, PatternOccurrences occurrences, String countText, boolean mergeable) {
        int excess = countTiles(occurrences) - maxTiles;
        LazyMask excessPixels = occurrences.findRarestPixels(
                Math.ceilDiv(excess, colorModel.getTilesPerPattern()), frame.getChangedArea());
        QuickFix fix = mergeable ? new QuickFix("Merge similar tiles", this::mergeTiles) : null;
        return new RuleResult(
                List.of(new RuleViolation(excessPixels, "Frame uses " + countText + " (max " + maxTiles + ")", fix)),
                List.of(createUsage(occurrences)),
                excess,
                true);
    }

    private void mergeTiles(PixelFixBuilder fixBuilder) {
        TileData merged =
                TileMerger.mergeTiles(fixBuilder.getFrame(), getLayout(fixBuilder.getFrame()), allowFlips, maxTiles);
        merged.forEachPixel((x, y, palette, value) -> fixBuilder.setPixel(x, y, merged.getColorId(palette, value)));
    }
}
