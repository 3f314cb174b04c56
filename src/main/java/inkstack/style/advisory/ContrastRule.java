package inkstack.style.advisory;

import inkstack.color.Argb;
import inkstack.color.ColorVisionFilter;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.ColorUsageStatistics;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.Gamut;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Detects distinct colors that share a long border but are indistinguishable in grayscale or to a color-blind viewer.
 *
 * @param gamut the colors available for a fix
 */
public record ContrastRule(Gamut gamut) implements StyleRule {
    private static final Rect BLOCK_SIZE = Rect.ofSize(Long.SIZE, 64);
    /** The OKLab distance below which a difference is assumed to be intentionally subtle. */
    private static final double MIN_DISTINCT_DISTANCE = 0.11;

    private static final double MIN_LIGHTNESS_CONTRAST = 0.03;
    private static final double MIN_SIMULATED_DISTANCE = 0.05;
    private static final int MIN_BORDER_LENGTH = 12;
    /** The minimum fraction of the rarer color's border that must touch the other color. */
    private static final double MIN_BORDER_FRACTION = 0.25;

    private static final double FIX_LIGHTNESS_STEP = 0.1;

    /** The number of pixel edges shared by two color ids. */
    private record Border(int first, int second, int length) {}

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        BorderCounter counter = new BorderCounter(frame);
        countBordersByBlock(frame, counter)
                .forEach(block ->
                        block.forEach(border -> counter.add(border.first(), border.second(), border.length())));
        List<Border> sharedBorders = counter.drain();
        int[] totalLengths = new int[Palette.MAX_SIZE];
        for (Border border : sharedBorders) {
            totalLengths[border.first()] += border.length();
            totalLengths[border.second()] += border.length();
        }
        List<RuleViolation> violations = new ArrayList<>();
        for (Border border : sharedBorders) {
            int rarerId =
                    totalLengths[border.first()] < totalLengths[border.second()] ? border.first() : border.second();
            int otherId = border.first() + border.second() - rarerId;
            if (border.length() >= MIN_BORDER_LENGTH
                    && border.length() >= MIN_BORDER_FRACTION * totalLengths[rarerId]) {
                findLowContrastCondition(frame.getColor(border.first()), frame.getColor(border.second()))
                        .ifPresent(condition -> violations.add(createViolation(frame, rarerId, otherId, condition)));
            }
        }
        return RuleResult.of(violations);
    }

    private static List<List<Border>> countBordersByBlock(AnalyzedFrame frame, BorderCounter counter) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        return frame.computePerBlock(ContrastRule.class, BLOCK_SIZE, 1, area -> {
            for (int y = area.y(); y < area.getBottom(); y++) {
                counter.addRow(edgeMasks, area, y, 1, 0);
                counter.addRow(edgeMasks, area, y, 0, 1);
            }

            return counter.drain();
        });
    }

    /** Accumulates the border length of each pair of color ids. */
    private static final class BorderCounter {
        private final AnalyzedFrame frame;
        private final int paletteSize;
        private final int[] lengths;
        private final BitSet usedPairs = new BitSet();

        BorderCounter(AnalyzedFrame frame) {
            this.frame = frame;
            paletteSize = frame.getPalette().size();
            lengths = new int[paletteSize * paletteSize];
        }

        /** Adds the borders between the pixels of row {@code y} of a block and their neighbors at ({@code dx}, {@code dy}). */
        void addRow(EdgeBitmasks edgeMasks, Rect block, int y, int dx, int dy) {
            IndexedImage image = frame.getImage();
            for (long bits = edgeMasks.getDifferenceBits(block.x(), y, dx, dy)
                            & edgeMasks.getOpaqueBits(block.x(), y)
                            & edgeMasks.getOpaqueBits(block.x() + dx, y + dy);
                    bits != 0;
                    bits &= bits - 1) {
                int x = block.x() + Long.numberOfTrailingZeros(bits);
                add(frame.toColorId(image.get(x, y)), frame.toColorId(image.get(x + dx, y + dy)), 1);
            }
        }

        void add(int colorId, int otherId, int length) {
            int pair = Math.min(colorId, otherId) * paletteSize + Math.max(colorId, otherId);
            if (lengths[pair] == 0) {
                usedPairs.set(pair);
            }
            lengths[pair] += length;
        }
        /** Returns the accumulated borders in color id order, and resets the counts. */
        List<Border> drain() {
            List<Border> sharedBorders = new ArrayList<>();
            usedPairs.stream().forEach(pair -> {
                sharedBorders.add(new Border(pair / paletteSize, pair % paletteSize, lengths[pair]));
                lengths[pair] = 0;
            });
            usedPairs.clear();
            return sharedBorders;
        }
    }

    private static Optional<String> findLowContrastCondition(int first, int second) {
        if (OkLab.of(first).distance(OkLab.of(second)) < MIN_DISTINCT_DISTANCE) {
            return Optional.empty();
        }
        if (Math.abs(OkLab.of(first).l() - OkLab.of(second).l()) < MIN_LIGHTNESS_CONTRAST) {
            return Optional.of("in gray");
        }
        return Stream.of(ColorVisionFilter.DEUTERANOPIA, ColorVisionFilter.PROTANOPIA, ColorVisionFilter.TRITANOPIA)
                .filter(vision -> OkLab.of(vision.applyAsInt(first)).distance(OkLab.of(vision.applyAsInt(second)))
                        < MIN_SIMULATED_DISTANCE)
                .findFirst()
                .map(vision -> "for a viewer with " + vision.getKey());
    }

    /** Returns the pixels of {@code colorId} that share an edge with {@code otherId}. */
    private static LazyMask findAdjacentPixels(AnalyzedFrame frame, Rect area, int colorId, int otherId) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        List<Point> points = new ArrayList<>();
        for (Point step : PointSets.NEIGHBORS_4) {
            EdgeBitmasks.forEachPixel(area, (x, y) -> edgeMasks.getDifferenceBits(x, y, step.x(), step.y()), (x, y) -> {
                if (frame.getColorId(x, y) == colorId && frame.getColorId(x + step.x(), y + step.y()) == otherId) {
                    points.add(new Point(x, y));
                }
            });
        }
        return LazyMask.of(PointSets.toMask(points));
    }

    private RuleViolation createViolation(AnalyzedFrame frame, int colorId, int otherId, String condition) {
        Rect colorBounds =
                ColorUsageStatistics.of(frame).getPixels(ColorIdSet.of(colorId)).bounds();
        LazyMask border = LazyMask.union(frame.computePerBlock(
                List.of(ContrastRule.class, colorId, otherId),
                BLOCK_SIZE,
                1,
                area -> findAdjacentPixels(frame, area.intersect(colorBounds), colorId, otherId)));
        OkLab color = frame.getOkLab(colorId);
        double lightnessStep = color.l() >= frame.getLightness(otherId) ? FIX_LIGHTNESS_STEP : -FIX_LIGHTNESS_STEP;
        QuickFix fix = Stream.of(1, -1, 2, -2)
                .map(steps -> gamut.findNearest(
                        new OkLab(frame.getLightness(otherId) + steps * lightnessStep, color.a(), color.b()).toArgb()))
                .filter(newColor ->
                        Math.abs(OkLab.of(newColor).l() - frame.getLightness(otherId)) > FIX_LIGHTNESS_STEP / 2
                                && findLowContrastCondition(newColor, frame.getColor(otherId))
                                        .isEmpty())
                .findFirst()
                .map(newColor -> new QuickFix(
                        "Change to #" + Argb.toHex(newColor), fixBuilder -> fixBuilder.replaceColor(colorId, newColor)))
                .orElse(null);
        return new RuleViolation(
                border,
                frame.formatColor(colorId) + " touches " + frame.formatColor(otherId) + ", and they merge " + condition,
                fix,
                frame.formatColors(ColorIdSet.of(colorId, otherId)));
    }
}
