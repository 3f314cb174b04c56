package inkstack.ui.style;

import inkstack.style.RuleKind;
import inkstack.style.Severity;
import inkstack.style.StyleFinding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One row of the findings list: a rule's heading, or one finding under it. */
record FindingRow(List<StyleFinding> findings, boolean heading) {
    /** The maximum number of rows under one heading. The heading still counts and fixes all findings. */
    private static final int MAX_ROWS_PER_RULE = 200;

    static List<FindingRow> of(List<StyleFinding> findings, Set<RuleKind> collapsedRules) {
        List<FindingRow> rows = new ArrayList<>();
        findings.stream()
                .collect(Collectors.groupingBy(StyleFinding::rule, TreeMap::new, Collectors.toList()))
                .forEach((rule, group) -> {
                    rows.add(new FindingRow(group, true));
                    group.stream()
                            .limit(collapsedRules.contains(rule) ? 0 : MAX_ROWS_PER_RULE)
                            .forEach(finding -> rows.add(new FindingRow(List.of(finding), false)));
                });
        return rows;
    }

    StyleFinding getFirstFinding() {
        return findings.getFirst();
    }

    List<StyleFinding> getFixableFindings() {
        return findings.stream().filter(StyleFinding::hasFix).toList();
    }

    /**
     * Returns whether the row has a Fix button. The heading of a single finding has none, because the finding's row has
     * it.
     */
    boolean hasFixButton() {
        return (!heading || findings.size() > 1) && findings.stream().anyMatch(StyleFinding::hasFix);
    }

    boolean hasDismissButton() {
        return (!heading || findings.size() > 1) && getFirstFinding().getSeverity() == Severity.ADVICE;
    }
}
