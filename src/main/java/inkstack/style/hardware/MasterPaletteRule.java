package inkstack.style.hardware;

import inkstack.color.Argb;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.ColorUsageStatistics;
import inkstack.style.rule.Gamut;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.ArrayList;
import java.util.List;

/** Requires that every color is in the console's gamut. */
public record MasterPaletteRule(Gamut gamut) implements StyleRule {
    @Override
    public RuleResult check(AnalyzedFrame frame) {
        ColorUsageStatistics statistics = ColorUsageStatistics.of(frame);
        List<RuleViolation> violations = new ArrayList<>();
        statistics.getColorIds().stream()
                .filter(colorId -> !gamut.contains(frame.getColor(colorId)))
                .forEach(colorId -> {
                    int nearestColor = gamut.findNearest(frame.getColor(colorId));
                    String expected = gamut.masterPalette() == null
                            ? "a " + 3 * gamut.bitsPerChannel() + "-bit color"
                            : "in the master palette";
                    violations.add(new RuleViolation(
                            statistics.getPixels(ColorIdSet.of(colorId)),
                            frame.formatColor(colorId) + " is not " + expected + "; the nearest is #"
                                    + Argb.toHex(nearestColor),
                            new QuickFix(
                                    "Snap to #" + Argb.toHex(nearestColor),
                                    fixBuilder -> fixBuilder.replaceColor(colorId, nearestColor)),
                            frame.formatColor(colorId)));
                });
        return RuleResult.ofPixelViolations(violations);
    }
}
