package inkstack.style.hardware;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdSet;
import inkstack.style.rule.ConnectedComponent;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Requires one pixel size throughout the frame. A region counts as upscaled only if all its edges are on a coarser grid
 * and form a pattern less regular than a checkerboard or brickwork.
 */
public record MixelsRule() implements StyleRule {
    private static final int WINDOW_SIDE = 16;
    private static final int MAX_COMPONENT_SIDE = 64;
    private static final int MAX_SCALE = 8;
    private static final int MIN_DISTINCT_LINES = 4;
    /**
     * A region needs a corner at nearly every edge crossing; that count is clamped between this and
     * {@link #SUFFICIENT_CORNERS}.
     */
    private static final int MIN_CORNERS = 8;

    private static final int SUFFICIENT_CORNERS = 14;

    /**
     * A region with its detected pixel size. {@code origin} is a corner of its pixel grid; {@code scale} is 0 if
     * undetermined.
     */
    private record ScaledRegion(Rect area, int scale, Point origin) {}

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        // Few frames have an upscaled region, and most other regions are rejected after a few rows.
        if (measureRegions(frame, 2).isEmpty()) {
            return RuleResult.of(List.of());
        }
        List<ScaledRegion> regions = measureRegions(frame, 1);
        // Weight by scale, because fewer upscaled regions have enough edges to be detected.
        long[] areaByScale = new long[MAX_SCALE + 1];
        regions.forEach(region -> areaByScale[region.scale()] +=
                (long) region.scale() * region.area().width() * region.area().height());
        if (Arrays.stream(areaByScale).filter(area -> area > 0).count() < 2) {
            return RuleResult.of(List.of());
        }
        int dominantScale = IntStream.rangeClosed(1, MAX_SCALE)
                .reduce((best, scale) -> areaByScale[scale] > areaByScale[best] ? scale : best)
                .orElseThrow();
        Point gridOrigin = regions.stream()
                .filter(region -> region.scale() == dominantScale)
                .findFirst()
                .orElseThrow()
                .origin();
        List<RuleViolation> violations = new ArrayList<>();
        for (ScaledRegion region : regions) {
            if (region.scale() != dominantScale) {
                QuickFix fix = region.scale() < dominantScale
                        ? new QuickFix(
                                "Redraw with " + dominantScale + "×" + dominantScale + " pixels",
                                fixBuilder -> resampleToGrid(
                                        fixBuilder.getFrame(), region.area(), dominantScale, gridOrigin, fixBuilder))
                        : null;
                violations.add(new RuleViolation(
                        LazyMask.ofColorIds(frame, region.area(), ColorIdSet.ALL),
                        "Pixels here are " + region.scale() + "×" + region.scale() + ", and elsewhere " + dominantScale
                                + "×" + dominantScale,
                        fix));
            }
        }
        return RuleResult.of(violations);
    }

    /** Measures small components whole, and large ones window by window. Omits the regions below {@code minScale}, which is 1 or 2. */
    private static List<ScaledRegion> measureRegions(AnalyzedFrame frame, int minScale) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        Function<Rect, ScaledRegion> measure = area -> minScale > 1 && hasAdjacentColumnEdges(edgeMasks, area)
                ? new ScaledRegion(area, 0, Point.ORIGIN)
                : measureScale(frame, edgeMasks, area);
        Object cacheKey = List.of(MixelsRule.class, minScale);
        List<ConnectedComponent> components = ConnectedComponent.findAll(frame);
        List<Optional<ScaledRegion>> componentRegions = ConnectedComponent.computePerComponent(
                frame, cacheKey, component -> measureComponent(frame, component.getBounds(), measure));
        List<ScaledRegion> windows = frame.computePerBlock(cacheKey, Rect.ofSize(WINDOW_SIDE, WINDOW_SIDE), 0, measure);
        List<ScaledRegion> regions = new ArrayList<>();
        BitSet largeComponentWindows = new BitSet();
        int columnCount = Math.ceilDiv(frame.getWidth(), WINDOW_SIDE);
        for (int index = 0; index < components.size(); index++) {
            ConnectedComponent component = components.get(index);
            Rect area = component.getBounds();
            if (componentRegions.get(index).isPresent()) {
                regions.add(componentRegions.get(index).get());
                continue;
            }
            for (int row = area.y() / WINDOW_SIDE; row * WINDOW_SIDE < area.getBottom(); row++) {
                for (int column = area.x() / WINDOW_SIDE; column * WINDOW_SIDE < area.getRight(); column++) {
                    Rect window = windows.get(row * columnCount + column).area();
                    if (windows.get(row * columnCount + column).scale() >= minScale
                            && component
                                    .pixels()
                                    .contains(window.x() + window.width() / 2, window.y() + window.height() / 2)) {
                        largeComponentWindows.set(row * columnCount + column);
                    }
                }
            }
        }
        largeComponentWindows.stream().mapToObj(windows::get).forEach(regions::add);
        regions.removeIf(region -> region.scale() < minScale);
        return regions;
    }

    private static Optional<ScaledRegion> measureComponent(
            AnalyzedFrame frame, Rect area, Function<Rect, ScaledRegion> measure) {
        if (Math.max(area.width(), area.height()) > MAX_COMPONENT_SIDE) {
            return Optional.empty();
        }
        ScaledRegion region = measure.apply(area.grow(1).intersect(frame.getBounds()));
        boolean isSmall = Math.min(area.width(), area.height()) < WINDOW_SIDE
                || Math.max(area.width(), area.height()) < 2 * WINDOW_SIDE;
        return region.scale() > 1 || isSmall
                ? Optional.of(new ScaledRegion(area, region.scale(), region.origin()))
                : Optional.empty();
    }

    /** Returns whether two adjacent columns, of the first 64, have a color change, which rules out every scale above 1. */
    private static boolean hasAdjacentColumnEdges(EdgeBitmasks edgeMasks, Rect area) {
        long innerBits = EdgeBitmasks.createLowMask(area.width()) & ~1L;
        long columnBits = 0;
        for (int y = area.y(); y < area.getBottom() && (columnBits & columnBits >>> 1) == 0; y++) {
            columnBits |= edgeMasks.getDifferenceBits(area.x(), y, -1, 0) & innerBits;
        }
        return (columnBits & columnBits >>> 1) != 0;
    }

    private static ScaledRegion measureScale(AnalyzedFrame frame, EdgeBitmasks edgeMasks, Rect area) {
        Rect inner = Rect.ofEdges(area.x() + 1, area.y() + 1, area.getRight(), area.getBottom());
        int cornerCount = EdgeBitmasks.countPixels(inner, (x, y) -> {
            long leftEdgeBits = edgeMasks.getDifferenceBits(x, y, -1, 0);
            return (leftEdgeBits ^ edgeMasks.getDifferenceBits(x, y - 1, -1, 0))
                    | (leftEdgeBits & edgeMasks.getDifferenceBits(x, y, 0, -1));
        });
        if (cornerCount < MIN_CORNERS) {
            return new ScaledRegion(area, 0, Point.ORIGIN);
        }
        boolean[] columnEdges = new boolean[area.width()];
        boolean[] rowEdges = new boolean[area.height()];
        for (int x = area.x(); x < area.getRight(); x += Long.SIZE) {
            long areaBits = EdgeBitmasks.createLowMask(area.getRight() - x);
            long columnBits = 0;
            for (int y = area.y(); y < area.getBottom(); y++) {
                columnBits |= edgeMasks.getDifferenceBits(x, y, -1, 0);
                rowEdges[y - area.y()] |= y > area.y() && (edgeMasks.getDifferenceBits(x, y, 0, -1) & areaBits) != 0;
            }
            for (long bits = columnBits & areaBits; bits != 0; bits &= bits - 1) {
                columnEdges[x - area.x() + Long.numberOfTrailingZeros(bits)] = true;
            }
        }
        columnEdges[0] = false;
        EdgeSpacing columns = EdgeSpacing.of(columnEdges);
        EdgeSpacing rows = EdgeSpacing.of(rowEdges);
        int spacing = columns.spacing();
        boolean isConclusive = spacing == rows.spacing()
                && spacing <= MAX_SCALE
                && cornerCount >= Math.min(SUFFICIENT_CORNERS, columns.count() * rows.count() - 1)
                && hasDistinctLines(rowEdges, area.width(), (row, x) -> frame.getColorId(area.x() + x, area.y() + row))
                && hasDistinctLines(
                        columnEdges, area.height(), (column, y) -> frame.getColorId(area.x() + column, area.y() + y));
        return new ScaledRegion(
                area, isConclusive ? spacing : 0, new Point(area.x() + columns.first(), area.y() + rows.first()));
    }

    /** Returns whether enough rows, or columns, are distinct. One with no preceding edge repeats the previous one. */
    private static boolean hasDistinctLines(boolean[] isEdge, int length, IntBinaryOperator colorIdAt) {
        Set<Integer> hashes = new HashSet<>();
        for (int line = 0; line < isEdge.length && hashes.size() < MIN_DISTINCT_LINES; line++) {
            if (line == 0 || isEdge[line]) {
                int hash = 0;
                for (int offset = 0; offset < length; offset++) {
                    hash = 31 * hash + colorIdAt.applyAsInt(line, offset);
                }
                hashes.add(hash);
            }
        }
        return hashes.size() == MIN_DISTINCT_LINES;
    }

    /**
     * The color changes along one axis. {@code spacing} is the greatest common divisor of the distances between them.
     */
    private record EdgeSpacing(int first, int count, int spacing) {
        static EdgeSpacing of(boolean[] isEdge) {
            int first = 0;
            int count = 0;
            int spacing = 0;
            for (int offset = 0; offset < isEdge.length; offset++) {
                if (isEdge[offset]) {
                    first = count++ == 0 ? offset : first;
                    spacing = spacing == 1 ? 1 : computeGcd(spacing, offset - first);
                }
            }
            return new EdgeSpacing(first, count, spacing);
        }
    }

    private static int computeGcd(int first, int second) {
        return second == 0 ? first : computeGcd(second, first % second);
    }

    private static void resampleToGrid(
            AnalyzedFrame frame, Rect area, int scale, Point gridOrigin, PixelFixBuilder fixBuilder) {
        for (int top = area.y() - Math.floorMod(area.y() - gridOrigin.y(), scale);
                top < area.getBottom();
                top += scale) {
            for (int left = area.x() - Math.floorMod(area.x() - gridOrigin.x(), scale);
                    left < area.getRight();
                    left += scale) {
                List<Point> block =
                        PointSets.of(Mask.of(new Rect(left, top, scale, scale).intersect(frame.getBounds())));
                int colorId = frame.findMostFrequentColorId(block);
                block.forEach(position -> fixBuilder.setPixel(position, colorId));
            }
        }
    }
}
