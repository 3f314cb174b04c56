package inkstack.style;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.rule.RuleViolation;

/** A rule violation, with the rule that reported it and its frame index. */
public record StyleFinding(RuleKind rule, int frame, RuleViolation violation) {
    public Severity getSeverity() {
        return rule.getSeverity();
    }

    public Mask getPixels() {
        return violation.getPixels();
    }

    public Rect getBounds() {
        return violation.extent().bounds();
    }

    /** Returns the pixel count. Unlike {@link #getPixels}, this and {@link #getBounds} do not build the mask. */
    public int getPixelCount() {
        return violation.extent().count();
    }

    public String getMessage() {
        return violation.message();
    }

    public boolean hasFix() {
        return violation.fix() != null;
    }

    /**
     * Returns the key under which a dismissal is stored. It omits the frame, so one dismissal applies to the whole
     * animation.
     */
    public String getKey() {
        return rule.getKey() + " " + violation.getSubject();
    }
}
