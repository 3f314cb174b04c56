package inkstack.style.advisory;

import inkstack.color.Ramp;
import inkstack.style.hardware.ColorSubsetSelector;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.ColorUsageStatistics;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Detects a material (a named ramp) of which a frame uses more than {@code maxValues} colors. The darkest color counts
 * as line art and is excluded.
 */
public record MaterialValuesRule(int maxValues) implements StyleRule {
    @Override
    public RuleResult check(AnalyzedFrame frame) {
        ColorUsageStatistics statistics = ColorUsageStatistics.of(frame);
        BitSet usedIndices = statistics.getUsedIndices();
        int lineColorId = statistics.getColorIds().stream()
                .boxed()
                .min(Comparator.comparingDouble(frame::getLightness))
                .orElse(AnalyzedFrame.TRANSPARENT);
        List<RuleViolation> violations = new ArrayList<>();
        for (Ramp ramp : frame.getSprite().colorScheme().ramps()) {
            ColorIdSet values = ColorIdSet.of(ramp.indices().stream()
                            .filter(usedIndices::get)
                            .mapToInt(frame::toColorId)
                            .toArray())
                    .without(lineColorId);
            if (values.size() > maxValues) {
                violations.add(createViolation(frame, statistics, ramp, values));
            }
        }
        return RuleResult.of(violations);
    }

    private RuleViolation createViolation(
            AnalyzedFrame frame, ColorUsageStatistics statistics, Ramp ramp, ColorIdSet values) {
        ColorIdSet retainedIds = ColorSubsetSelector.selectColorIds(
                frame, values, statistics.getPixelCounts(), maxValues, AnalyzedFrame.TRANSPARENT);
        LazyMask excessPixels = statistics.getPixels(values.minus(retainedIds));
        int[] candidateIds = retainedIds.toArray();
        return new RuleViolation(
                excessPixels,
                "“" + ramp.name() + "” shows " + values.size() + " values (max " + maxValues + " per material)",
                new QuickFix(
                        "Reduce to " + TextFormatting.formatCount(maxValues, "value"),
                        fixBuilder -> PointSets.forEach(
                                excessPixels.mask().get(),
                                (x, y) -> fixBuilder.setPixel(
                                        x,
                                        y,
                                        fixBuilder
                                                .getFrame()
                                                .findNearestColorId(
                                                        fixBuilder.getFrame().getColorId(x, y), candidateIds)))),
                ramp.name());
    }
}
