package inkstack.style.advisory;

import inkstack.document.TileLayout;
import inkstack.paint.LineRasterizer;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Detects gaps and overlaps between adjacent copies of a flat dimetric tile. The tile is the whole frame if that is
 * twice as wide as high, and otherwise each cell of {@code tileSize}. Cells that contain no diamond are skipped.
 */
public record SeamRule(Rect tileSize) implements StyleRule {
    /** The fraction of its area by which a diamond may deviate from the ideal shape. */
    private static final double TOLERANCE = 0.15;

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        List<RuleViolation> violations =
                frame.getWidth() == 2 * frame.getHeight() ? checkCell(frame, frame.getBounds()) : List.of();
        if (violations.isEmpty()) {
            violations =
                    frame.computePerBlock(this, tileSize, 0, area -> checkCell(frame.withoutCache(), area)).stream()
                            .flatMap(List::stream)
                            .toList();
        }
        return RuleResult.of(violations);
    }

    private static List<RuleViolation> checkCell(AnalyzedFrame frame, Rect cell) {
        if (cell.width() < 8 || !TileLayout.DIMETRIC.supportsTileSize(cell.width(), cell.height())) {
            return List.of();
        }
        Rect footprint =
                TileLayout.DIMETRIC.getFootprint(cell.width(), cell.height()).translate(cell.x(), cell.y());
        List<Point> gaps = new ArrayList<>();
        List<Point> overlaps = new ArrayList<>();
        int mismatchCount = 0;
        for (int y = cell.y(); y < cell.getBottom(); y++) {
            for (int x = cell.x(); x < cell.getRight(); x++) {
                boolean isInside = TileLayout.DIMETRIC
                        .findCell(x - cell.x(), y - cell.y(), cell.width(), cell.height())
                        .equals(Point.ORIGIN);
                boolean isOpaque = frame.getColorId(x, y) != AnalyzedFrame.TRANSPARENT;
                if (isInside == isOpaque) {
                    continue;
                }
                if (++mismatchCount > TOLERANCE * footprint.width() * footprint.height() / 2) {
                    return List.of();
                }
                // Any shape may tile: a pixel is a violation only if the adjacent copy does not compensate for it.
                int wrappedX =
                        footprint.x() + Math.floorMod(x - footprint.x() + footprint.width() / 2, footprint.width());
                int wrappedY =
                        footprint.y() + Math.floorMod(y - footprint.y() + footprint.height() / 2, footprint.height());
                if (footprint.contains(x, y)
                        && isOpaque == (frame.getColorId(wrappedX, wrappedY) != AnalyzedFrame.TRANSPARENT)) {
                    (isOpaque ? overlaps : gaps).add(new Point(x, y));
                }
            }
        }
        List<RuleViolation> violations = new ArrayList<>();
        if (!gaps.isEmpty()) {
            violations.add(new RuleViolation(
                    PointSets.toMask(gaps),
                    "Repeated, the tile at " + RectFormatting.formatPosition(cell) + " leaves a gap of "
                            + TextFormatting.formatCount(gaps.size(), "pixel"),
                    new QuickFix(
                            "Fill the gap",
                            fixBuilder -> gaps.forEach(position ->
                                    fixBuilder.setPixel(position, findInwardColorId(frame, position, footprint))))));
        }
        if (!overlaps.isEmpty()) {
            violations.add(new RuleViolation(
                    PointSets.toMask(overlaps),
                    "Repeated, the tile at " + RectFormatting.formatPosition(cell) + " overlaps its neighbors by "
                            + TextFormatting.formatCount(overlaps.size(), "pixel"),
                    new QuickFix(
                            "Trim the overlap",
                            fixBuilder -> overlaps.forEach(
                                    position -> fixBuilder.setPixel(position, AnalyzedFrame.TRANSPARENT)))));
        }
        return List.copyOf(violations);
    }

    /** Returns the first opaque color id on the line from {@code start} to the diamond's center. */
    private static int findInwardColorId(AnalyzedFrame frame, Point start, Rect footprint) {
        Point center = new Point(footprint.x() + footprint.width() / 2, footprint.y() + footprint.height() / 2);
        return Stream.concat(LineRasterizer.rasterizeLine(start, center).stream(), Stream.of(center.translate(-1, -1)))
                .mapToInt(frame::getColorId)
                .filter(colorId -> colorId != AnalyzedFrame.TRANSPARENT)
                .findFirst()
                .orElse(AnalyzedFrame.TRANSPARENT);
    }
}
