package inkstack.style.advisory;

import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.PixelFixBuilder;
import inkstack.style.rule.PointSets;
import inkstack.style.rule.QuickFix;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Detects a frame in which more than {@code maxPercent} of the opaque pixels are checkerboard dither. */
public record DitherRule(int maxPercent) implements StyleRule {
    /** A block row plus the column to its left fits in one word of {@link EdgeBitmasks}. */
    private static final Rect BLOCK_SIZE = Rect.ofSize(Long.SIZE - 1, 32);

    private static final int MIN_DITHER_PIXELS = 24;
    /** The radius within which the fix searches for a solid color, in pixels. */
    private static final int SOLID_SEARCH_RADIUS = 6;

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        EdgeBitmasks edgeMasks = EdgeBitmasks.of(frame);
        List<LazyMask> blocks = frame.computePerBlock(this, BLOCK_SIZE, 3, area -> findDitherPixels(edgeMasks, area));
        long opaqueCount = EdgeBitmasks.countPixels(frame.getBounds(), edgeMasks::getOpaqueBits);
        long ditherCount = blocks.stream().mapToLong(LazyMask::count).sum();
        int percent = (int) (100 * ditherCount / Math.max(1, opaqueCount));
        if (percent <= maxPercent || ditherCount < MIN_DITHER_PIXELS) {
            return RuleResult.of(List.of());
        }
        LazyMask pixels = LazyMask.union(blocks);
        return RuleResult.of(List.of(new RuleViolation(
                pixels,
                percent + "% of the frame is checkerboard dither (max " + maxPercent + "%)",
                new QuickFix(
                        "Flatten the dither",
                        fixBuilder -> flattenDither(pixels.mask().get(), fixBuilder)),
                RuleViolation.WHOLE_FRAME)));
    }

    private static void flattenDither(Mask ditherMask, PixelFixBuilder fixBuilder) {
        PointSets.forEach(
                ditherMask,
                (x, y) -> fixBuilder.setPixel(
                        x, y, findSolidColorId(fixBuilder.getFrame(), ditherMask, new Point(x, y))));
    }

    private static LazyMask findDitherPixels(EdgeBitmasks edgeMasks, Rect area) {
        long[] rows = new long[area.height()];
        long columnBits = 0;
        long rowBits = 0;
        int pixelCount = 0;
        long blocksAbove = 0;
        for (int row = -1; row < rows.length; row++) {
            long blocks = getDitherBits(edgeMasks, area.x() - 1, area.y() + row);
            long coveringBlocks = blocks | blocksAbove;
            long pixels = (coveringBlocks | coveringBlocks >>> 1) & EdgeBitmasks.createLowMask(area.width());
            if (row >= 0 && pixels != 0) {
                rows[row] = pixels;
                columnBits |= pixels;
                rowBits |= 1L << row;
                pixelCount += Long.bitCount(pixels);
            }
            blocksAbove = blocks;
        }
        if (pixelCount == 0) {
            return LazyMask.EMPTY;
        }
        Rect bounds = Rect.ofEdges(
                Long.numberOfTrailingZeros(columnBits),
                Long.numberOfTrailingZeros(rowBits),
                Long.SIZE - Long.numberOfLeadingZeros(columnBits),
                Long.SIZE - Long.numberOfLeadingZeros(rowBits));
        return new LazyMask(
                bounds.translate(area.x(), area.y()),
                pixelCount,
                () -> Mask.ofRows(area, row -> BitSet.valueOf(new long[] {rows[row]})));
    }

    /**
     * Returns the 2×2 checker blocks that have checker neighbors on both axes. This excludes diagonal lines, which form
     * isolated blocks.
     */
    private static long getDitherBits(EdgeBitmasks edgeMasks, int x, int y) {
        long checkerBits = getCheckerBits(edgeMasks, x, y);
        return checkerBits == 0
                ? 0
                : checkerBits
                        & (getCheckerBits(edgeMasks, x - 1, y) | getCheckerBits(edgeMasks, x + 1, y))
                        & (getCheckerBits(edgeMasks, x, y - 1) | getCheckerBits(edgeMasks, x, y + 1));
    }

    /** Returns a bitmask of the pixels at the top left of a 2×2 block of two alternating colors. */
    private static long getCheckerBits(EdgeBitmasks edgeMasks, int x, int y) {
        long edgeBits = edgeMasks.getDifferenceBits(x, y, 1, 0);
        return edgeBits == 0
                ? 0
                : edgeBits
                        & edgeMasks.getEqualBits(x, y, 1, 1)
                        & edgeMasks.getEqualBits(x + 1, y, -1, 1)
                        & edgeMasks.getOpaqueBits(x, y)
                        & edgeMasks.getOpaqueBits(x + 1, y);
    }

    /** Returns whichever of the two alternating colors has the nearer solid area, or the darker one if neither has. */
    private static int findSolidColorId(AnalyzedFrame frame, Mask ditherMask, Point position) {
        int pixelId = frame.getColorId(position);
        int alternateId = frame.findMostFrequentColorId(PointSets.NEIGHBORS_4.stream()
                .map(step -> position.translate(step.x(), step.y()))
                .filter(neighbor -> ditherMask.contains(neighbor.x(), neighbor.y()))
                .toList());
        for (int radius = 1; radius <= SOLID_SEARCH_RADIUS; radius++) {
            List<Point> solidPixels = new ArrayList<>();
            for (int y = position.y() - radius; y <= position.y() + radius; y++) {
                // Scan only the outer ring; smaller radii contained no solid pixel.
                int step = radius == 1 || Math.abs(y - position.y()) == radius ? 1 : 2 * radius;
                for (int x = position.x() - radius; x <= position.x() + radius; x += step) {
                    int colorId = frame.getColorId(x, y);
                    if ((colorId == pixelId || colorId == alternateId) && !ditherMask.contains(x, y)) {
                        solidPixels.add(new Point(x, y));
                    }
                }
            }
            if (!solidPixels.isEmpty()) {
                return frame.findMostFrequentColorId(solidPixels);
            }
        }
        return frame.getLightness(pixelId) <= frame.getLightness(alternateId) ? pixelId : alternateId;
    }
}
