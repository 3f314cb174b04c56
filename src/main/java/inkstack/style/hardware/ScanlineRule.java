package inkstack.style.hardware;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.BudgetUsage;
import inkstack.style.rule.LayerPlanes;
import inkstack.style.rule.LazyMask;
import inkstack.style.rule.RuleResult;
import inkstack.style.rule.RuleViolation;
import inkstack.style.rule.StyleRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Requires that the frame can be displayed with hardware sprites. Sprites are arranged in rows at the best vertical
 * offset, and positioned horizontally to minimize their count. If layers are split, each has its own rows of sprites,
 * and a scanline crosses those of all layers.
 *
 * @param spriteSize the largest hardware sprite
 * @param pixelsPerLine the sprite pixels that a scanline can fetch, in slivers of 8; 0 if only sprites are counted
 */
public record ScanlineRule(Rect spriteSize, int maxSpritesPerLine, int maxSprites, int pixelsPerLine)
        implements StyleRule {
    private static final int SLIVER_WIDTH = 8;
    private static final int MAX_OFFSET_PASSES = 4;

    /** Rows {@code top} to {@code bottom} (exclusive) covered by the same sprites, with each sprite's left edge in ascending order. */
    private record Band(int top, int bottom, List<Integer> leftEdges) {
        int getSpriteCount() {
            return leftEdges.size();
        }
        /** Returns the area that the first {@code count} sprites leave uncovered. */
        Overflow getOverflow(int count) {
            return new Overflow(top, bottom, leftEdges.get(count));
        }
    }

    /** The part of scanlines {@code top} to {@code bottom} (exclusive) from column {@code left} rightward. */
    private record Overflow(int top, int bottom, int left) {}

    @Override
    public RuleResult check(AnalyzedFrame frame) {
        List<BitSet> lines = frame.getOpaqueRows();
        List<Band> bands = findBestBands(frame, lines);
        List<BitSet> canvasLines = mergeLines(frame);
        List<Band> lineBands = mergePlanes(frame, bands);
        int spriteCount = countSprites(bands);
        int maxLineCount = getMaxSpriteCount(lineBands);
        List<RuleViolation> violations = new ArrayList<>();
        long excess = Math.max(0, spriteCount - maxSprites);
        for (Band band : lineBands) {
            if (band.getSpriteCount() > maxSpritesPerLine) {
                // Merged bands vary in height, so their excess is counted per scanline.
                excess += (long) (band.getSpriteCount() - maxSpritesPerLine)
                        * (frame.getPlanes().isPresent() ? band.bottom() - band.top() : 1);
                violations.add(new RuleViolation(
                        createOverflowMask(canvasLines, List.of(band.getOverflow(maxSpritesPerLine))),
                        "Lines " + band.top() + " to " + (band.bottom() - 1) + " cross " + band.getSpriteCount()
                                + " sprites; only " + maxSpritesPerLine + " show, and the rest vanish or flicker",
                        null));
            }
        }
        if (spriteCount > maxSprites) {
            violations.add(new RuleViolation(
                    createOverflowMask(lines, findTotalOverflow(bands)),
                    "Frame uses " + spriteCount + " sprites (max " + maxSprites + ")",
                    null));
        }
        List<BudgetUsage> usages = new ArrayList<>(List.of(
                new BudgetUsage(
                        "On a line",
                        maxLineCount,
                        maxSpritesPerLine,
                        "Hardware sprites on the busiest line"
                                + (maxLineCount > 0 && maxLineCount <= maxSpritesPerLine
                                        ? ": " + maxSpritesPerLine / maxLineCount + " of these fit side by side"
                                        : "")),
                new BudgetUsage("Sprites", spriteCount, maxSprites, "Hardware sprites that this frame takes")));
        if (pixelsPerLine > 0) {
            excess += checkPixelsPerLine(frame, lines, violations, usages);
        }
        return new RuleResult(violations, usages, excess, true);
    }

    /**
     * Returns the bands of all planes. Each plane first takes the vertical offset that is best for it alone. While a
     * scanline overflows, each in turn then takes the one that is best beside the others.
     */
    private List<Band> findBestBands(AnalyzedFrame frame, List<BitSet> lines) {
        int planeHeight = getPlaneHeight(frame);
        List<Band> bandsByTop = computeBandsByTop(frame, lines, spriteSize);
        List<List<List<Band>>> layoutsByPlane = new ArrayList<>();
        List<List<Band>> selectedLayouts = new ArrayList<>();
        int[] lineCounts = new int[planeHeight];
        for (int planeTop = 0; planeTop < lines.size(); planeTop += planeHeight) {
            layoutsByPlane.add(createLayouts(lines, bandsByTop, planeTop, planeHeight));
            selectedLayouts.add(selectLayout(layoutsByPlane.getLast(), new int[planeHeight]));
            addLineCounts(lineCounts, selectedLayouts.getLast(), 1);
        }
        for (int pass = 0;
                pass < MAX_OFFSET_PASSES
                        && selectedLayouts.size() > 1
                        && Arrays.stream(lineCounts).anyMatch(count -> count > maxSpritesPerLine);
                pass++) {
            for (int plane = 0; plane < selectedLayouts.size(); plane++) {
                addLineCounts(lineCounts, selectedLayouts.get(plane), -1);
                selectedLayouts.set(plane, selectLayout(layoutsByPlane.get(plane), lineCounts));
                addLineCounts(lineCounts, selectedLayouts.get(plane), 1);
            }
        }
        return selectedLayouts.stream().flatMap(List::stream).toList();
    }

    /** Returns the bands of one plane at each vertical offset. */
    private List<List<Band>> createLayouts(List<BitSet> lines, List<Band> bandsByTop, int planeTop, int planeHeight) {
        List<List<Band>> layouts = new ArrayList<>();
        for (int offset = 0; offset < spriteSize.height(); offset++) {
            List<Band> bands = new ArrayList<>();
            for (int top = -offset; top < planeHeight; top += spriteSize.height()) {
                bands.add(
                        top >= 0
                                ? bandsByTop.get(planeTop + top)
                                : computeBand(
                                        lines, planeTop, top + spriteSize.height(), planeHeight, spriteSize.width()));
            }
            layouts.add(bands);
        }
        return layouts;
    }

    /** Returns the first layout with the fewest sprites on a scanline, added to {@code lineCounts}, then in total. */
    private static List<Band> selectLayout(List<List<Band>> layouts, int[] lineCounts) {
        return Collections.min(
                layouts,
                Comparator.<List<Band>>comparingInt(bands -> computeMaxLineCount(bands, lineCounts))
                        .thenComparingInt(ScanlineRule::countSprites));
    }

    private static int computeMaxLineCount(List<Band> bands, int[] lineCounts) {
        int maxCount = 0;
        for (Band band : bands) {
            for (int y = band.top(); y < band.bottom() && band.getSpriteCount() > 0; y++) {
                maxCount = Math.max(maxCount, lineCounts[y % lineCounts.length] + band.getSpriteCount());
            }
        }
        return maxCount;
    }

    private static void addLineCounts(int[] lineCounts, List<Band> bands, int sign) {
        for (Band band : bands) {
            for (int y = band.top(); y < band.bottom(); y++) {
                lineCounts[y % lineCounts.length] += sign * band.getSpriteCount();
            }
        }
    }

    /** Returns the bands of the canvas, each with the sprites of all planes that cross it. */
    private static List<Band> mergePlanes(AnalyzedFrame frame, List<Band> bands) {
        if (frame.getPlanes().isEmpty()) {
            return bands;
        }
        int planeHeight = getPlaneHeight(frame);
        List<List<Integer>> leftEdgesByLine = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(planeHeight)
                .toList();
        for (Band band : bands) {
            for (int y = band.top(); y < band.bottom(); y++) {
                leftEdgesByLine.get(y % planeHeight).addAll(band.leftEdges());
            }
        }
        List<Band> merged = new ArrayList<>();
        for (int y = 0; y < frame.getSprite().height(); y++) {
            List<Integer> leftEdges = leftEdgesByLine.get(y);
            Collections.sort(leftEdges);
            boolean isContinued = y > 0 && merged.getLast().leftEdges().equals(leftEdges);
            merged.add(new Band(isContinued ? merged.removeLast().top() : y, y + 1, leftEdges));
        }
        return merged;
    }

    /** Returns the columns of each scanline that are opaque in any plane. */
    private static List<BitSet> mergeLines(AnalyzedFrame frame) {
        List<BitSet> lines = frame.getOpaqueRows();
        if (frame.getPlanes().isEmpty()) {
            return lines;
        }
        List<BitSet> merged =
                Stream.generate(BitSet::new).limit(getPlaneHeight(frame)).toList();
        for (int y = 0; y < lines.size(); y++) {
            merged.get(y % merged.size()).or(lines.get(y));
        }
        return merged;
    }

    private static int getPlaneHeight(AnalyzedFrame frame) {
        return frame.getPlanes().map(LayerPlanes::planeHeight).orElse(frame.getHeight());
    }

    private List<Overflow> findTotalOverflow(List<Band> bands) {
        List<Overflow> overflows = new ArrayList<>();
        int remainingCount = maxSprites;
        for (Band band : bands) {
            if (band.getSpriteCount() > remainingCount) {
                overflows.add(band.getOverflow(remainingCount));
            }
            remainingCount = Math.max(0, remainingCount - band.getSpriteCount());
        }
        return overflows;
    }

    private long checkPixelsPerLine(
            AnalyzedFrame frame, List<BitSet> lines, List<RuleViolation> violations, List<BudgetUsage> usages) {
        List<Band> slivers = mergePlanes(frame, computeBandsByTop(frame, lines, Rect.ofSize(SLIVER_WIDTH, 1)));
        int maxSlivers = pixelsPerLine / SLIVER_WIDTH;
        int maxLinePixels = getMaxSpriteCount(slivers) * SLIVER_WIDTH;
        List<Band> overflowingLines = slivers.stream()
                .filter(line -> line.getSpriteCount() > maxSlivers)
                .toList();
        usages.add(new BudgetUsage(
                "Pixels per line", maxLinePixels, pixelsPerLine, "Sprite pixels on the busiest line, in slivers of 8"));
        if (!overflowingLines.isEmpty()) {
            violations.add(new RuleViolation(
                    createOverflowMask(
                            mergeLines(frame),
                            overflowingLines.stream()
                                    .map(line -> line.getOverflow(maxSlivers))
                                    .toList()),
                    "A scanline uses " + maxLinePixels + " sprite pixels (max " + pixelsPerLine + ")",
                    null));
        }
        return overflowingLines.stream()
                .mapToLong(band -> (long) (band.getSpriteCount() - maxSlivers) * (band.bottom() - band.top()))
                .sum();
    }

    private static List<Band> computeBandsByTop(AnalyzedFrame frame, List<BitSet> lines, Rect unitSize) {
        return frame.computePerBlock(
                List.of(Band.class, unitSize),
                Rect.ofSize(frame.getWidth(), 1),
                unitSize.height() - 1,
                line -> computeBand(lines, line.y(), unitSize.height(), getPlaneHeight(frame), unitSize.width()));
    }

    /** Returns the band of {@code height} rows from {@code top}, clipped to its plane. */
    private static Band computeBand(List<BitSet> lines, int top, int height, int planeHeight, int unitWidth) {
        int end = Math.min(top + height, (top / planeHeight + 1) * planeHeight);
        BitSet columns = new BitSet();
        lines.subList(top, end).forEach(columns::or);
        List<Integer> leftEdges = new ArrayList<>();
        for (int x = columns.nextSetBit(0); x >= 0; x = columns.nextSetBit(x + unitWidth)) {
            leftEdges.add(x);
        }
        return new Band(top, end, leftEdges);
    }

    private static int getMaxSpriteCount(List<Band> bands) {
        return bands.stream().mapToInt(Band::getSpriteCount).max().orElse(0);
    }

    private static int countSprites(List<Band> bands) {
        return bands.stream().mapToInt(Band::getSpriteCount).sum();
    }

    private static LazyMask createOverflowMask(List<BitSet> lines, List<Overflow> overflows) {
        Rect totalBounds = Rect.EMPTY;
        int count = 0;
        for (Overflow overflow : overflows) {
            for (int y = overflow.top(); y < overflow.bottom(); y++) {
                BitSet line = lines.get(y);
                int firstX = line.nextSetBit(overflow.left());
                if (firstX >= 0) {
                    totalBounds = totalBounds.union(Rect.ofEdges(firstX, y, line.length(), y + 1));
                    count += line.get(firstX, line.length()).cardinality();
                }
            }
        }
        Rect bounds = totalBounds;
        return new LazyMask(bounds, count, () -> {
            Mask.Builder mask = Mask.builder(bounds);
            for (Overflow overflow : overflows) {
                for (int y = overflow.top(); y < overflow.bottom(); y++) {
                    BitSet line = lines.get(y);
                    for (int x = line.nextSetBit(overflow.left()); x >= 0; ) {
                        int end = line.nextClearBit(x);
                        mask.addSpan(y, x, end);
                        x = line.nextSetBit(end);
                    }
                }
            }
            return mask.build();
        });
    }
}
