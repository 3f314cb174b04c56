package inkstack.style.rule;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Pixels that violate a rule.
 *
 * @param explicitSubject the result of {@link #getSubject}; null if that is the bounds
 */
public record RuleViolation(
        LazyMask extent,
        String message,
        @Nullable QuickFix fix,
        @Nullable String explicitSubject) {

    /** The subject of a violation that occurs at most once per frame. */
    public static final String WHOLE_FRAME = "frame";

    /** Creates a violation whose subject is its bounds. */
    public RuleViolation(LazyMask extent, String message, @Nullable QuickFix fix) {
        this(extent, message, fix, null);
    }

    public RuleViolation(Mask pixels, String message, @Nullable QuickFix fix) {
        this(LazyMask.of(pixels), message, fix);
    }

    /** Merges non-overlapping violations into one for the whole frame. */
    static RuleViolation merge(List<RuleViolation> violations, String message) {
        List<QuickFix> fixes = violations.stream()
                .map(RuleViolation::fix)
                .filter(Objects::nonNull)
                .toList();
        QuickFix combinedFix = fixes.isEmpty()
                ? null
                : new QuickFix(
                        fixes.getFirst().label(),
                        fixBuilder -> fixes.forEach(fix -> fix.edit().accept(fixBuilder)));
        return new RuleViolation(
                LazyMask.union(violations.stream().map(RuleViolation::extent).toList()),
                message,
                combinedFix,
                WHOLE_FRAME);
    }

    public Mask getPixels() {
        return extent.mask().get();
    }

    /** Identifies this violation among the rule's others across unrelated edits, so that it stays dismissed. */
    public String getSubject() {
        Rect area = extent.bounds();
        return explicitSubject != null
                ? explicitSubject
                : area.x() + "," + area.y() + " " + area.width() + "x" + area.height();
    }
}
