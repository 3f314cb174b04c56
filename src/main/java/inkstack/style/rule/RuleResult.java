package inkstack.style.rule;

import java.util.List;
import java.util.function.IntFunction;

/**
 * The result of one rule for one frame.
 *
 * @param excess the amount by which the rule is violated, in a rule-specific unit; the style lock rejects edits that
 *     increase it
 * @param decided false if a search exhausted its budget, in which case the violations report only that
 */
public record RuleResult(List<RuleViolation> violations, List<BudgetUsage> usages, long excess, boolean decided) {
    private static final int MIN_REGIONS_TO_MERGE = 8;

    public static RuleResult of(List<RuleViolation> violations) {
        return new RuleResult(violations, List.of(), violations.size(), true);
    }

    /**
     * Creates an advisory result from the violations of each region. If most regions fail, as with art in another
     * style, they are merged into one violation.
     *
     * @param summary returns the merged message for a number of failed regions
     */
    public static RuleResult ofRegions(
            List<List<RuleViolation>> violationsByRegion, int regionCount, IntFunction<String> summary) {
        List<RuleViolation> violations =
                violationsByRegion.stream().flatMap(List::stream).toList();
        int failedCount = (int) violationsByRegion.stream()
                .filter(regionViolations -> !regionViolations.isEmpty())
                .count();
        return of(
                failedCount >= MIN_REGIONS_TO_MERGE && 2 * failedCount > regionCount
                        ? List.of(RuleViolation.merge(violations, summary.apply(failedCount)))
                        : violations);
    }

    /** Creates a result whose excess is the number of violating pixels. */
    public static RuleResult ofPixelViolations(List<RuleViolation> violations) {
        return of(violations)
                .withExcess(violations.stream()
                        .mapToLong(violation -> violation.extent().count())
                        .sum());
    }

    public RuleResult withUsages(BudgetUsage... newUsages) {
        return new RuleResult(violations, List.of(newUsages), excess, decided);
    }

    public RuleResult withExcess(long newExcess) {
        return new RuleResult(violations, usages, Math.max(0, newExcess), decided);
    }
}
