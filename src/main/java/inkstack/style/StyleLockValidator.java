package inkstack.style;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.style.rule.SearchBudget;
import inkstack.util.ObjectIdentity;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Validates edits against the error-level rules of a locked style. A sprite that already violates a rule may be edited
 * if the excess does not increase. Thread-safe. It caches its last reports, so each step of a stroke is checked
 * incrementally.
 */
public final class StyleLockValidator {
    private String cachedProfile = "";
    private @Nullable StyleChecker cachedChecker;
    private @Nullable StyleReport baseReport;
    private @Nullable StyleReport lastAcceptedReport;

    /** Returns a user-facing reason to reject the edit; empty if it is allowed. */
    public synchronized Optional<String> findViolation(Sprite original, Sprite edited, int frame) {
        StyleChecker checker = findChecker(original);
        if (checker == null) {
            return Optional.empty();
        }
        if (baseReport == null || baseReport.analyzedFrame().getFrameIndex() != frame) {
            baseReport = checker.checkFrame(original, frame, SearchBudget.QUICK);
            lastAcceptedReport = baseReport;
        } else if (!ObjectIdentity.isSame(baseReport.analyzedFrame().getSprite(), original)) {
            baseReport = checker.recheckFrame(baseReport, original);
        }
        StyleReport editedReport = checker.recheckFrame(Objects.requireNonNull(lastAcceptedReport), edited);
        Optional<String> violation = findRegression(baseReport, editedReport);
        lastAcceptedReport = violation.isEmpty() ? editedReport : lastAcceptedReport;
        return violation;
    }

    /**
     * Returns the first violation that an edit of pixels, palette, layers or frames adds to any frame. A frame that only
     * moved in the timeline is not checked, and neither is an edit that changes the style itself.
     *
     * @param currentFrame the frame on the canvas, which the message does not name
     */
    public synchronized Optional<String> findViolationInAnyFrame(Sprite original, Sprite edited, int currentFrame) {
        StyleChecker checker = findChecker(original);
        if (checker == null || !DocumentStyle.of(original).equals(DocumentStyle.of(edited))) {
            return Optional.empty();
        }
        Set<FrameContent> checkedFrames = IntStream.range(0, original.getFrameCount())
                .mapToObj(frame -> FrameContent.of(original, frame))
                .collect(Collectors.toCollection(HashSet::new));
        for (int frame = 0; frame < edited.getFrameCount(); frame++) {
            if (!checkedFrames.add(FrameContent.of(edited, frame))) {
                continue;
            }
            Optional<String> violation = frame == currentFrame && frame < original.getFrameCount()
                    ? findViolation(original, edited, frame)
                    : findViolationUncached(checker, original, edited, frame);
            if (violation.isPresent()) {
                return Optional.of(violation.get() + (frame == currentFrame ? "" : ", in frame " + (frame + 1)));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> findViolationUncached(
            StyleChecker checker, Sprite original, Sprite edited, int frame) {
        StyleReport editedReport = checker.checkFrame(edited, frame, SearchBudget.QUICK);
        return editedReport.findings().isEmpty()
                ? Optional.empty()
                : findRegression(
                        checker.checkFrame(original, Math.min(frame, original.getFrameCount() - 1), SearchBudget.QUICK),
                        editedReport);
    }

    /** Returns a checker of the exact rules, or null if the sprite has no locked style. */
    private @Nullable StyleChecker findChecker(Sprite sprite) {
        DocumentStyle style = DocumentStyle.of(sprite);
        if (!style.locked()) {
            return null;
        }
        if (!style.profile().equals(cachedProfile)) {
            cachedChecker = loadProfile(style)
                    .map(profile -> new StyleChecker(profile.withErrorRulesOnly()))
                    .orElse(null);
            cachedProfile = style.profile();
            baseReport = null;
        }
        return cachedChecker;
    }

    /** Returns empty for an unreadable profile, so that the lock does not block replacing it. The style panel reports the error. */
    private static Optional<StyleProfile> loadProfile(DocumentStyle style) {
        try {
            return style.loadProfile();
        } catch (InvalidRequestException _) {
            return Optional.empty();
        }
    }

    private static Optional<String> findRegression(StyleReport baseReport, StyleReport editedReport) {
        for (RuleKind rule : editedReport.results().keySet()) {
            if (getExcess(editedReport, rule) > getExcess(baseReport, rule)
                    || hasNewSubject(baseReport, editedReport, rule)) {
                Set<String> knownMessages = baseReport.getFindings(rule).stream()
                        .map(StyleFinding::getMessage)
                        .collect(Collectors.toSet());
                List<StyleFinding> findings = editedReport.getFindings(rule);
                return Optional.of("Stopped by the style lock: "
                        + findings.stream()
                                .map(StyleFinding::getMessage)
                                .filter(message -> !knownMessages.contains(message))
                                .findFirst()
                                .orElse(findings.getFirst().getMessage()));
            }
        }
        return Optional.empty();
    }

    /**
     * Returns whether a new cell or color violates {@code rule}. Fixing one does not compensate for breaking another.
     */
    private static boolean hasNewSubject(StyleReport baseReport, StyleReport editedReport, RuleKind rule) {
        boolean isPerItemRule =
                rule == RuleKind.MASTER_PALETTE || rule == RuleKind.CELL_COLORS || rule == RuleKind.SPRITE_COLORS;
        return isPerItemRule
                && !baseReport.getFindings(rule).stream()
                        .map(StyleFinding::getKey)
                        .collect(Collectors.toSet())
                        .containsAll(editedReport.getFindings(rule).stream()
                                .map(StyleFinding::getKey)
                                .toList());
    }

    private static long getExcess(StyleReport report, RuleKind rule) {
        return Objects.requireNonNull(report.results().get(rule)).excess();
    }
}
