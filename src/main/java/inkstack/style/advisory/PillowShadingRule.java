package inkstack.style.advisory;

import inkstack.paint.MaskOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ConnectedComponent;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Detects pillow shading: a shape whose lightness increases in rings from its outline to its center. */
public record PillowShadingRule() implements StyleRule {
    private static final int MIN_SIDE = 10;
    private static final int MAX_SIDE = 256;
    private static final int MIN_SHADE_COUNT = 3;
    private static final double MIN_DEPTH_CORRELATION = 0.8;
    /** The correlation of lightness with position above which the shape counts as directionally lit. */
    private static final double MAX_DIRECTION_CORRELATION = 0.2;
    /** A shape with a lighter boundary is emissive, such as a flame, and correctly brightest at its center. */
    private static final double MAX_BOUNDARY_LIGHTNESS = 0.45;

    private record Sample(Point position, int depth, int colorId) {}

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        return RuleResult.of(
                ConnectedComponent.computePerComponent(
                                frame, this, component -> checkShape(frame.withoutCache(), edgeMasks, component))
                        .stream()
                        .flatMap(Optional::stream)
                        .toList());
    }

    private static Optional<RuleViolation> checkShape(
            AnalyzedFrame frame, EdgeBitmasks edgeMasks, ConnectedComponent component) {
        Rect area = component.getBounds();
        if (Math.min(area.width(), area.height()) < MIN_SIDE
                || Math.max(area.width(), area.height()) > MAX_SIDE
                || frame.getImage().getTransparentIndex() == IndexedImage.OPAQUE) {
            return Optional.empty();
        }
        if (computeBoundaryLightness(frame, edgeMasks, component) > MAX_BOUNDARY_LIGHTNESS) {
            return Optional.empty();
        }
        Mask interiorMask = MaskOperations.shrink(component.pixels(), 1, true);
        if (!isShadedWithoutDirection(frame, interiorMask)) {
            return Optional.empty();
        }
        List<Sample> interior = sampleInterior(frame, interiorMask);
        Correlation depthCorrelation = new Correlation();
        interior.forEach(sample -> depthCorrelation.add(frame.getLightness(sample.colorId()), sample.depth()));
        if (depthCorrelation.getCoefficient() < MIN_DEPTH_CORRELATION) {
            return Optional.empty();
        }
        return Optional.of(new RuleViolation(
                interiorMask,
                "The shape at " + RectFormatting.formatPosition(area)
                        + " has pillow shading: rings from its outline inward, with no light direction",
                new QuickFix(
                        "Light it from the upper left",
                        fixBuilder -> relightShape(frame, area, interior, fixBuilder))));
    }

    private static double computeBoundaryLightness(
            AnalyzedFrame frame, EdgeBitmasks edgeMasks, ConnectedComponent component) {
        DoubleSummaryStatistics boundaryLightness = new DoubleSummaryStatistics();
        EdgeBitmasks.forEachPixel(component.getBounds(), edgeMasks::getBoundaryBits, (x, y) -> {
            if (component.pixels().contains(x, y)) {
                boundaryLightness.accept(frame.getLightness(frame.getColorId(x, y)));
            }
        });
        return boundaryLightness.getAverage();
    }

    /** Returns every pixel inside the outline, with its distance from the outline. */
    private static List<Sample> sampleInterior(AnalyzedFrame frame, Mask interior) {
        List<Sample> samples = new ArrayList<>();
        Mask remaining = interior;
        for (int depth = 1; !remaining.isEmpty(); depth++) {
            Mask eroded = MaskOperations.shrink(remaining, 1, depth % 2 == 0);
            for (Point position : PointSets.of(remaining.subtract(eroded))) {
                samples.add(new Sample(position, depth, frame.getColorId(position)));
            }
            remaining = eroded;
        }
        return samples;
    }

    private static boolean isShadedWithoutDirection(AnalyzedFrame frame, Mask interior) {
        BitSet colorIds = new BitSet();
        Correlation horizontal = new Correlation();
        Correlation vertical = new Correlation();
        Rect bounds = interior.getBounds();
        PointSets.forEach(interior, (x, y) -> {
            int colorId = frame.getColorId(x, y);
            colorIds.set(colorId);
            horizontal.add(frame.getLightness(colorId), x - bounds.x());
            vertical.add(frame.getLightness(colorId), y - bounds.y());
        });
        return colorIds.cardinality() >= MIN_SHADE_COUNT
                && Math.hypot(horizontal.getCoefficient(), vertical.getCoefficient()) <= MAX_DIRECTION_CORRELATION;
    }

    /** Accumulates the Pearson correlation of pairs of values. */
    private static final class Correlation {
        private int count;
        private double sumX;
        private double sumY;
        private double sumXX;
        private double sumYY;
        private double sumXY;

        void add(double x, double y) {
            count++;
            sumX += x;
            sumY += y;
            sumXX += x * x;
            sumYY += y * y;
            sumXY += x * y;
        }

        /** Returns 0 if either value is constant. */
        double getCoefficient() {
            double varianceProduct = (sumXX - sumX * sumX / count) * (sumYY - sumY * sumY / count);
            return varianceProduct < 1e-12 ? 0 : (sumXY - sumX * sumY / count) / Math.sqrt(varianceProduct);
        }
    }

    /** Redistributes the existing shades, in the same amounts, by distance from a light at the upper left. */
    private static void relightShape(
            AnalyzedFrame frame, Rect area, List<Sample> interior, PixelFixBuilder fixBuilder) {
        List<Integer> lightestFirst = interior.stream()
                .map(Sample::colorId)
                .sorted(Comparator.<Integer>comparingDouble(frame::getLightness).reversed())
                .toList();
        Function<Sample, Double> distance = sample -> Math.hypot(
                (sample.position().x() + 0.5 - area.x()) / area.width() - 0.33,
                (sample.position().y() + 0.5 - area.y()) / area.height() - 0.33);
        List<Sample> nearestFirst =
                interior.stream().sorted(Comparator.comparing(distance)).toList();
        for (int i = 0; i < interior.size(); i++) {
            fixBuilder.setPixel(nearestFirst.get(i).position(), lightestFirst.get(i));
        }
    }
}
