package inkstack.style.advisory;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.LocalRule;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleViolation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Detects banding: two one-pixel lines of adjacent shades whose runs align along a stepped edge, which reads as one
 * thick, blurred line.
 */
public record BandingRule() implements LocalRule {
    private static final int MIN_RUN_COUNT = 4;
    private static final double MIN_LIGHTNESS_STEP = 0.03;

    @Override
    public int getRadius() {
        return EdgeRunSequence.computeRadius(MIN_RUN_COUNT) + 2;
    }

    @Override
    public List<RuleViolation> checkBlock(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect block) {
        List<RuleViolation> violations = new ArrayList<>();
        for (EdgeRunSequence sequence : EdgeRunSequence.traceAll(
                frame,
                edgeMasks,
                block,
                EdgeRunSequence.EdgeKind.LINE,
                MIN_RUN_COUNT,
                (previousLength, length, nextLength) -> previousLength > 1 && length > 1 && nextLength > 1)) {
            for (int side = -1; side <= 1; side += 2) {
                checkSide(frame, sequence, side).ifPresent(violations::add);
            }
        }
        return violations;
    }

    /**
     * Returns the violation on one side of a line. Each band is reported once: at its second run, from the darker line.
     */
    private static Optional<RuleViolation> checkSide(AnalyzedFrame frame, EdgeRunSequence sequence, int side) {
        OrientedEdgeImage view = sequence.view();
        int bandColorId =
                view.getColorId(sequence.getRun(0).start(), sequence.getRun(0).v() + side);
        int outerColorId =
                view.getColorId(sequence.getRun(0).start(), sequence.getRun(0).v() + 2 * side);
        if (!isAscendingLightness(frame, sequence.getColorId(), bandColorId, outerColorId)
                || hasAlignedRun(sequence, -2, side, bandColorId)) {
            return Optional.empty();
        }
        int endOffset = -1;
        while (hasAlignedRun(sequence, endOffset, side, bandColorId)) {
            endOffset++;
        }
        if (endOffset + 1 < MIN_RUN_COUNT) {
            return Optional.empty();
        }
        List<Point> pixels = IntStream.range(-1, endOffset)
                .mapToObj(sequence::getRun)
                .flatMap(run ->
                        sequence.getPoints(new EdgeRunSequence.Run(run.start(), run.end(), run.v() + side)).stream())
                .toList();
        Mask mask = PointSets.toMask(pixels);
        return Optional.of(new RuleViolation(
                mask,
                "Banding at " + RectFormatting.formatPosition(mask.getBounds()) + ": " + frame.formatColor(bandColorId)
                        + " follows " + frame.formatColor(sequence.getColorId()) + " step for step",
                new QuickFix(
                        "Merge the band",
                        fixBuilder -> findBandPixels(fixBuilder.getFrame(), sequence, pixels.getFirst(), side)
                                .forEach(position -> fixBuilder.setPixel(position, outerColorId)))));
    }

    /** Returns all pixels of the band, which may extend beyond the traced runs. */
    private static List<Point> findBandPixels(AnalyzedFrame frame, EdgeRunSequence sequence, Point start, int side) {
        Point step = sequence.view().toPoint(0, side);
        int bandColorId = frame.getColorId(start);
        return PointSets.findConnected(
                start,
                position -> frame.getColorId(position) == bandColorId
                        && frame.getColorId(position.translate(-step.x(), -step.y())) == sequence.getColorId()
                        && frame.getColorId(position.translate(step.x(), step.y())) != bandColorId,
                Integer.MAX_VALUE);
    }

    private static boolean isAscendingLightness(AnalyzedFrame frame, int dark, int middle, int light) {
        return middle != AnalyzedFrame.TRANSPARENT
                && light != AnalyzedFrame.TRANSPARENT
                && frame.getLightness(middle) - frame.getLightness(dark) > MIN_LIGHTNESS_STEP
                && frame.getLightness(light) - frame.getLightness(middle) > MIN_LIGHTNESS_STEP;
    }

    private static boolean hasAlignedRun(EdgeRunSequence sequence, int offset, int side, int bandColorId) {
        if (sequence.getRunLength(offset) < 2) {
            return false;
        }
        EdgeRunSequence.Run run = sequence.getRun(offset);
        OrientedEdgeImage view = sequence.view();
        int v = run.v() + side;
        return view.getColorId(run.start() - 1, v) != bandColorId
                && view.getColorId(run.end(), v) != bandColorId
                && IntStream.range(run.start(), run.end())
                        .allMatch(u ->
                                view.getColorId(u, v) == bandColorId && view.getColorId(u, v + side) != bandColorId);
    }
}
