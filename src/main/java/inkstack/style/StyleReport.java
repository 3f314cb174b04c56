package inkstack.style;

import inkstack.document.Sprite;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.BudgetUsage;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import java.util.List;
import java.util.SortedMap;

/** The result of checking one frame against a profile. {@code findings} excludes dismissed advice. */
public record StyleReport(
        AnalyzedFrame analyzedFrame, SortedMap<RuleKind, RuleResult> results, List<StyleFinding> findings) {
    public List<BudgetUsage> getBudgetUsages() {
        return results.values().stream()
                .flatMap(result -> result.usages().stream())
                .toList();
    }

    public List<StyleFinding> getFindings(RuleKind rule) {
        return findings.stream().filter(finding -> finding.rule() == rule).toList();
    }

    /** Returns false if a search exhausted its budget. */
    public boolean isDecided() {
        return results.values().stream().allMatch(RuleResult::decided);
    }

    /** Returns the checked sprite with the fixes of {@code selectedFindings} applied. */
    public Sprite applyFixes(List<StyleFinding> selectedFindings) {
        PixelFixBuilder fixBuilder = new PixelFixBuilder(analyzedFrame);
        for (StyleFinding finding : selectedFindings) {
            QuickFix fix = finding.violation().fix();
            if (fix != null) {
                fix.edit().accept(fixBuilder);
            }
        }
        return fixBuilder.buildSprite();
    }
}
