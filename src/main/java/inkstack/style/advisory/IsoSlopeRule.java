package inkstack.style.advisory;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.LocalRule;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleViolation;
import java.util.List;

/** Detects a run of one or three pixels in an edge that otherwise has a 2:1 slope. */
public record IsoSlopeRule() implements LocalRule {
    private static final int CONTEXT_RUN_COUNT = 4;
    private static final int MIN_REGULAR_RUNS = 5;

    @Override
    public int getRadius() {
        return EdgeRunSequence.computeRadius(CONTEXT_RUN_COUNT);
    }

    @Override
    public List<RuleViolation> checkBlock(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect block) {
        return EdgeRunSequence.findViolations(
                frame,
                edgeMasks,
                block,
                CONTEXT_RUN_COUNT,
                (previousLength, length, nextLength) ->
                        Math.abs(length - 2) == 1 && (previousLength == 2 || nextLength == 2),
                (sequence, _) -> breaksSlope(sequence),
                IsoSlopeRule::createViolation);
    }

    private static boolean breaksSlope(EdgeRunSequence sequence) {
        return !sequence.view().transposed()
                && sequence.getRunLength(-2) == 2
                && sequence.getRunLength(2) == 2
                && sequence.runs().stream().filter(run -> run.getLength() == 2).count() >= MIN_REGULAR_RUNS;
    }

    private static RuleViolation createViolation(EdgeRunSequence sequence) {
        Mask pixels = PointSets.toMask(sequence.getPoints(sequence.getRun(0)));
        // With fixed endpoints, all runs can have length 2 only if the deviations sum to zero.
        boolean isFixable =
                sequence.runs().stream().mapToInt(run -> run.getLength() - 2).sum() == 0;
        return new RuleViolation(
                pixels,
                "A run of " + sequence.getRunLength(0) + " at " + RectFormatting.formatPosition(pixels.getBounds())
                        + " leaves the 2:1 slope: " + sequence.formatLengths(),
                isFixable
                        ? new QuickFix(
                                "Redraw at 2:1",
                                fixBuilder -> sequence.redrawSteps(runIndex -> 2 * (runIndex + 1), fixBuilder))
                        : null);
    }
}
