package inkstack.style.hardware;

import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.BudgetUsage;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.ColorUsageStatistics;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.Arrays;
import java.util.List;

/**
 * Limits a frame to {@code maxColors} colors, plus one accent color that covers at most {@code accentPercent} of the
 * pixels.
 */
public record FrameColorsRule(int maxColors, int accentPercent) implements StyleRule {
    @Override
    public RuleResult check(AnalyzedFrame frame) {
        ColorUsageStatistics statistics = ColorUsageStatistics.of(frame);
        ColorIdSet colorIds = statistics.getColorIds();
        int limit = colorIds.size() > maxColors && hasAccent(statistics) ? maxColors + 1 : maxColors;
        BudgetUsage usage = new BudgetUsage("Colors", colorIds.size(), limit, "Different colors in this frame");
        if (colorIds.size() <= limit) {
            return RuleResult.of(List.of()).withUsages(usage);
        }
        ColorIdSet retainedIds = ColorSubsetSelector.selectColorIds(
                frame, colorIds, statistics.getPixelCounts(), limit, AnalyzedFrame.TRANSPARENT);
        String accentSuffix =
                accentPercent > 0 ? ", plus an accent on at most " + accentPercent + "% of the pixels" : "";
        RuleViolation violation = new RuleViolation(
                statistics.getPixels(colorIds.minus(retainedIds)),
                "Frame uses " + colorIds.size() + " colors (max " + maxColors + accentSuffix + ")",
                new QuickFix(
                        "Reduce to " + limit + " colors",
                        fixBuilder ->
                                fixBuilder.restrictColors(fixBuilder.getFrame().getBounds(), retainedIds)));
        return RuleResult.of(List.of(violation)).withUsages(usage).withExcess(colorIds.size() - limit);
    }

    private boolean hasAccent(ColorUsageStatistics statistics) {
        if (accentPercent == 0) {
            return false;
        }
        int[] sortedCounts = Arrays.stream(statistics.getPixelCounts()).sorted().toArray();
        return 100
                        * Arrays.stream(sortedCounts, 0, sortedCounts.length - maxColors)
                                .asLongStream()
                                .sum()
                <= accentPercent * Arrays.stream(sortedCounts).asLongStream().sum();
    }
}
