package inkstack.style;

import inkstack.document.Sprite;
import inkstack.style.rule.SearchBudget;
import java.util.List;

/** Applies all available quick fixes of a profile, preserving layers. */
public final class StyleAutoFixer {
    /** A fix can cause a new violation, such as an outline that adds a color, so the rules run in several passes. */
    private static final int MAX_PASSES = 6;

    private StyleAutoFixer() {}

    /** Returns {@code sprite} with all fixes applied. Violations that have no fix remain, so check the result. */
    public static Sprite fixAllFrames(Sprite sprite, StyleProfile profile) {
        StyleChecker checker = new StyleChecker(profile);
        Sprite result = sprite;
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            result = fixFrame(result, frame, profile, checker);
        }
        return result;
    }

    private static Sprite fixFrame(Sprite sprite, int frame, StyleProfile profile, StyleChecker checker) {
        StyleReport report = checker.checkFrame(sprite, frame, SearchBudget.THOROUGH);
        for (int pass = 0; pass < MAX_PASSES && report.findings().stream().anyMatch(StyleFinding::hasFix); pass++) {
            for (RuleKind rule : profile.rules().keySet()) {
                // The last passes apply only error-level fixes, which have priority over advice.
                if (rule.getSeverity() == Severity.ERROR || pass < MAX_PASSES / 2) {
                    List<StyleFinding> fixableFindings = report.getFindings(rule).stream()
                            .filter(StyleFinding::hasFix)
                            .toList();
                    report = fixableFindings.isEmpty()
                            ? report
                            : checker.recheckFrame(report, report.applyFixes(fixableFindings));
                }
            }
        }
        return report.analyzedFrame().getSprite();
    }
}
