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
import java.util.Set;
import java.util.stream.Stream;

/**
 * Detects a run that breaks an otherwise regular line or silhouette and, if {@code checkDoubledCorners} is true,
 * doubled corners in thin lines.
 */
public record JaggyRule(boolean checkDoubledCorners) implements LocalRule {
    private static final int CONTEXT_RUN_COUNT = 3;

    @Override
    public int getRadius() {
        return EdgeRunSequence.computeRadius(CONTEXT_RUN_COUNT);
    }

    @Override
    public List<RuleViolation> checkBlock(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect block) {
        return Stream.concat(
                        EdgeRunSequence.findViolations(
                                frame,
                                edgeMasks,
                                block,
                                CONTEXT_RUN_COUNT,
                                JaggyRule::isOutlier,
                                JaggyRule::isJaggy,
                                JaggyRule::createViolation)
                                .stream(),
                        checkDoubledCorners
                                ? DoubledCornerDetector.findViolations(frame, edgeMasks, block).stream()
                                : Stream.empty())
                .toList();
    }

    /** Returns whether a run is much shorter or longer than two neighbors of similar length. */
    private static boolean isOutlier(int previousLength, int length, int nextLength) {
        int shorter = Math.min(previousLength, nextLength);
        int longer = Math.max(previousLength, nextLength);
        return longer - shorter <= 1
                && ((shorter - length >= 2 && shorter >= 2 * length) || (length - longer >= 2 && length >= 2 * longer));
    }

    private static boolean isJaggy(EdgeRunSequence sequence, EdgeRunSequence.EdgeKind edge) {
        boolean isShorter = sequence.getRunLength(0) < sequence.getRunLength(1);
        // Run lengths that converge on the outlier from both sides form an S-curve.
        int sign = isShorter ? 1 : -1;
        if (computeLengthTrend(sequence, -1) * sign > 0 && computeLengthTrend(sequence, 1) * sign > 0) {
            return false;
        }
        boolean isRegular = sequence.getRunLength(-2) > 0
                && sequence.getRunLength(2) > 0
                && Math.abs(computeLengthTrend(sequence, -1)) + Math.abs(computeLengthTrend(sequence, 1)) <= 1;
        if (edge == EdgeRunSequence.EdgeKind.SILHOUETTE) {
            // If there is detail just inside, a long run in the silhouette is probably a feature, such as a shoulder.
            return isRegular
                    && (isShorter
                            || Stream.of(1, 2, 3)
                                    .allMatch(depth -> sequence.truncate(1)
                                                    .getColorIdsAtDepth(depth)
                                                    .size()
                                            == 1));
        }
        Set<Integer> colorsAbove = sequence.getColorIdsAtDepth(-1);
        Set<Integer> colorsBelow = sequence.getColorIdsAtDepth(1);
        boolean isIsolated = colorsAbove.equals(colorsBelow)
                && colorsAbove.equals(sequence.getColorIdsAtDepth(-2))
                && colorsAbove.equals(sequence.getColorIdsAtDepth(2));
        return colorsAbove.size() == 1
                && colorsBelow.size() == 1
                && ((isRegular && sequence.runs().size() > 2 * CONTEXT_RUN_COUNT) || isIsolated);
    }

    /** Returns the length of the second run on {@code side} minus that of the first; 0 if there is no second run. */
    private static int computeLengthTrend(EdgeRunSequence sequence, int side) {
        return sequence.getRunLength(2 * side) == 0 ? 0 : sequence.getRunLength(2 * side) - sequence.getRunLength(side);
    }

    private static RuleViolation createViolation(EdgeRunSequence tracedSequence) {
        EdgeRunSequence sequence = tracedSequence.truncate(2);
        int totalLength = sequence.runs().stream()
                .mapToInt(EdgeRunSequence.Run::getLength)
                .sum();
        int runCount = sequence.runs().size();
        Mask pixels = PointSets.toMask(sequence.getPoints(sequence.getRun(0)));
        return new RuleViolation(
                pixels,
                "The line at " + RectFormatting.formatPosition(pixels.getBounds()) + " steps "
                        + sequence.formatLengths() + ": the run of " + sequence.getRunLength(0) + " breaks its rhythm",
                new QuickFix(
                        "Even the line",
                        fixBuilder -> sequence.redrawSteps(
                                runIndex -> (2 * (runIndex + 1) * totalLength + runCount) / (2 * runCount),
                                fixBuilder)));
    }
}
