package inkstack.style.advisory;

import inkstack.paint.MaskOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ConnectedComponent;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import inkstack.util.Keyed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks each shape's outline against one policy. Edges on the canvas border are exempt. */
public record OutlineRule(Policy policy) implements StyleRule {
    private static final double MAX_DARK_LIGHTNESS = 0.42;
    /** The minimum lightness difference that reads as another shade. */
    private static final double MIN_SHADE_DIFFERENCE = 0.08;

    private static final int MIN_INTERIOR_PIXELS = 12;
    private static final double MIN_OUTLINE_FRACTION = 0.75;

    /** The required outline style. */
    public enum Policy implements Keyed {
        /** A dark outline on all sides. */
        DARK("dark"),
        /** Any color on the lit side; never lighter than the interior on the shadow side (bottom and right). */
        SELECTIVE("selective"),
        /** No dark line around the shape. */
        NONE("none");

        private final String key;

        Policy(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        if (frame.getImage().getTransparentIndex() == IndexedImage.OPAQUE) {
            return RuleResult.of(List.of());
        }
        List<List<RuleViolation>> violationsByShape = ConnectedComponent.computePerComponent(
                        frame,
                        this,
                        component ->
                                checkShape(frame.withoutCache(), component, BoundaryPixel.findAll(frame, component)))
                .stream()
                .flatMap(Optional::stream)
                .toList();
        return RuleResult.ofRegions(
                violationsByShape,
                violationsByShape.size(),
                failedShapeCount -> failedShapeCount + " of the " + violationsByShape.size() + " shapes "
                        + switch (policy) {
                            case DARK -> "lack a whole dark outline";
                            case SELECTIVE -> "have a light edge on the shadow side";
                            case NONE -> "have a dark outline, and this style has none";
                        });
    }

    /**
     * Returns the shape's violations; empty for shapes too thin to have an outline, such as sparks, letters and lines.
     */
    private Optional<List<RuleViolation>> checkShape(
            AnalyzedFrame frame, ConnectedComponent component, List<BoundaryPixel> boundary) {
        List<BoundaryPixel> outlinePixels = boundary.stream()
                .filter(pixel -> !pixel.transparentNeighbors().isEmpty())
                .toList();
        if (outlinePixels.size() < MIN_INTERIOR_PIXELS || isThin(component.pixels(), boundary.size())) {
            return Optional.empty();
        }
        return Optional.of(
                switch (policy) {
                    case DARK -> checkDarkOutline(frame, component, outlinePixels);
                    case SELECTIVE -> checkSelectiveOutline(frame, outlinePixels);
                    case NONE -> checkNoOutline(frame, component, outlinePixels);
                });
    }

    /**
     * Returns whether the interior is too small. Each boundary pixel excludes at most two more, so large shapes skip
     * the erosion.
     */
    private static boolean isThin(Mask shape, int boundaryCount) {
        return shape.countPixels() - 3 * boundaryCount < MIN_INTERIOR_PIXELS
                && MaskOperations.shrink(shape, 1, false).countPixels() < MIN_INTERIOR_PIXELS;
    }

    private static List<RuleViolation> checkDarkOutline(
            AnalyzedFrame frame, ConnectedComponent component, List<BoundaryPixel> outlinePixels) {
        List<Point> darkPixels = findDarkPixels(frame, outlinePixels);
        List<BoundaryPixel> lightPixels = outlinePixels.stream()
                .filter(pixel -> !isDark(frame, pixel.colorId()))
                .toList();
        if (darkPixels.size() < MIN_OUTLINE_FRACTION * outlinePixels.size()) {
            Optional<Integer> colorId = darkPixels.isEmpty()
                    ? findDarkestColorId(frame)
                    : Optional.of(frame.findMostFrequentColorId(darkPixels));
            return List.of(new RuleViolation(
                    PointSets.toMask(
                            lightPixels.stream().map(BoundaryPixel::position).toList()),
                    "The shape at " + RectFormatting.formatPosition(component.getBounds()) + " has "
                            + (darkPixels.isEmpty() ? "no dark outline" : "only part of a dark outline"),
                    colorId.map(outlineColorId -> new QuickFix(
                                    "Outline the shape",
                                    fixBuilder -> lightPixels.forEach(pixel -> pixel.transparentNeighbors()
                                            .forEach(neighbor -> fixBuilder.setPixel(neighbor, outlineColorId)))))
                            .orElse(null)));
        }
        int outlineColorId = frame.findMostFrequentColorId(darkPixels);
        List<RuleViolation> violations = new ArrayList<>();
        // Skip the bottom row: artists often leave it open so that a figure touches the ground.
        Map<Point, List<Point>> neighborsByPixel = new LinkedHashMap<>();
        lightPixels.stream()
                .filter(pixel -> pixel.position().y() < component.getBounds().getBottom() - 1)
                .forEach(pixel -> neighborsByPixel.put(pixel.position(), pixel.transparentNeighbors()));
        for (List<Point> gap : PointSets.findConnectedGroups(neighborsByPixel.keySet())) {
            List<Point> outsidePixels = gap.stream()
                    .flatMap(position -> neighborsByPixel.getOrDefault(position, List.of()).stream())
                    .distinct()
                    .toList();
            Mask pixels = PointSets.toMask(gap);
            violations.add(new RuleViolation(
                    pixels,
                    "The dark outline is broken at " + RectFormatting.formatPosition(pixels.getBounds()),
                    new QuickFix(
                            "Complete the outline",
                            fixBuilder -> closeGap(frame, gap, outsidePixels, outlineColorId, fixBuilder))));
        }
        return List.copyOf(violations);
    }

    /** Fills the gap if the outline has a hole there, and otherwise recolors the pixels that interrupt it. */
    private static void closeGap(
            AnalyzedFrame frame,
            List<Point> gap,
            List<Point> outsidePixels,
            int outlineColorId,
            PixelFixBuilder fixBuilder) {
        boolean isHole = outsidePixels.size() <= gap.size()
                && outsidePixels.stream()
                        .anyMatch(point -> PointSets.NEIGHBORS_4.stream()
                                .anyMatch(offset ->
                                        frame.getColorId(point.translate(offset.x(), offset.y())) == outlineColorId));
        (isHole ? outsidePixels : gap).forEach(point -> fixBuilder.setPixel(point, outlineColorId));
    }

    private static List<RuleViolation> checkSelectiveOutline(AnalyzedFrame frame, List<BoundaryPixel> outlinePixels) {
        Map<Point, Integer> innerColorIds = new LinkedHashMap<>();
        for (BoundaryPixel pixel : outlinePixels) {
            int innerColorId = findInnerShadowColorId(frame, pixel);
            if (innerColorId != AnalyzedFrame.TRANSPARENT && isLighter(frame, pixel.colorId(), innerColorId)) {
                innerColorIds.put(pixel.position(), innerColorId);
            }
        }
        return PointSets.findConnectedGroups(innerColorIds.keySet()).stream()
                .filter(OutlineRule::isContour)
                .map(segment -> {
                    Mask pixels = PointSets.toMask(segment);
                    return new RuleViolation(
                            pixels,
                            "On the shadow side at " + RectFormatting.formatPosition(pixels.getBounds())
                                    + ", the edge is lighter than the shape",
                            new QuickFix(
                                    "Darken the edge",
                                    fixBuilder -> segment.forEach(position -> fixBuilder.setPixel(
                                            position, Objects.requireNonNull(innerColorIds.get(position))))));
                })
                .toList();
    }

    /**
     * Returns the darkest color id just inside a pixel that faces down or right; {@link AnalyzedFrame#TRANSPARENT} if
     * it faces up or left.
     */
    private static int findInnerShadowColorId(AnalyzedFrame frame, BoundaryPixel pixel) {
        Point position = pixel.position();
        int darkestId = AnalyzedFrame.TRANSPARENT;
        for (Point point : pixel.transparentNeighbors()) {
            if (point.x() < position.x() || point.y() < position.y()) {
                return AnalyzedFrame.TRANSPARENT;
            }
            int colorId = frame.getColorId(2 * position.x() - point.x(), 2 * position.y() - point.y());
            if (colorId != AnalyzedFrame.TRANSPARENT
                    && (darkestId == AnalyzedFrame.TRANSPARENT
                            || frame.getLightness(colorId) < frame.getLightness(darkestId))) {
                darkestId = colorId;
            }
        }
        return darkestId;
    }

    /** Returns false for a few pixels, which are a highlight, and for a straight edge, which is a tile boundary. */
    private static boolean isContour(List<Point> segment) {
        Rect bounds = PointSets.toMask(segment).getBounds();
        return segment.size() >= 4 && bounds.width() > 1 && bounds.height() > 1;
    }

    private static List<RuleViolation> checkNoOutline(
            AnalyzedFrame frame, ConnectedComponent component, List<BoundaryPixel> outlinePixels) {
        List<Point> darkPixels = findDarkPixels(frame, outlinePixels);
        if (darkPixels.size() < MIN_OUTLINE_FRACTION * outlinePixels.size()) {
            return List.of();
        }
        List<Point> contrastingPixels = darkPixels.stream()
                .filter(position -> hasLighterNeighbor(frame, position))
                .toList();
        if (contrastingPixels.size() < MIN_OUTLINE_FRACTION * outlinePixels.size()) {
            return List.of();
        }
        return List.of(new RuleViolation(
                PointSets.toMask(contrastingPixels),
                "The shape at " + RectFormatting.formatPosition(component.getBounds())
                        + " has a dark outline, and this style has none",
                new QuickFix(
                        "Remove the outline",
                        fixBuilder -> contrastingPixels.forEach(position -> fixBuilder.setPixel(
                                position, frame.findMostFrequentColorId(findLighterNeighbors(frame, position)))))));
    }

    private static List<Point> findLighterNeighbors(AnalyzedFrame frame, Point position) {
        return PointSets.NEIGHBORS_8.stream()
                .map(offset -> position.translate(offset.x(), offset.y()))
                .filter(other -> isLighter(frame, frame.getColorId(other), frame.getColorId(position)))
                .toList();
    }

    private static boolean hasLighterNeighbor(AnalyzedFrame frame, Point position) {
        for (Point offset : PointSets.NEIGHBORS_8) {
            if (isLighter(
                    frame,
                    frame.getColorId(position.x() + offset.x(), position.y() + offset.y()),
                    frame.getColorId(position))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLighter(AnalyzedFrame frame, int colorId, int other) {
        return colorId != AnalyzedFrame.TRANSPARENT
                && frame.getLightness(colorId) > frame.getLightness(other) + MIN_SHADE_DIFFERENCE;
    }

    private static Optional<Integer> findDarkestColorId(AnalyzedFrame frame) {
        return IntStream.range(0, frame.getPalette().size())
                .map(frame::toColorId)
                .filter(colorId -> colorId != AnalyzedFrame.TRANSPARENT && isDark(frame, colorId))
                .boxed()
                .min(Comparator.comparingDouble(frame::getLightness));
    }

    private static List<Point> findDarkPixels(AnalyzedFrame frame, List<BoundaryPixel> outlinePixels) {
        return outlinePixels.stream()
                .filter(pixel -> isDark(frame, pixel.colorId()))
                .map(BoundaryPixel::position)
                .toList();
    }

    private static boolean isDark(AnalyzedFrame frame, int colorId) {
        return frame.getLightness(colorId) <= MAX_DARK_LIGHTNESS;
    }
}
