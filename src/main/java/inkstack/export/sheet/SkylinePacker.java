package inkstack.export.sheet;

import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * Fills one page from the top with the skyline heuristic. It repeatedly takes the shallowest gap and inserts the
 * best-fitting box: first by matching the gap's width, then by aligning with a neighbor, then by the given order.
 */
final class SkylinePacker {
    private static final int PERFECT_SCORE = 3;

    private final int pageHeight;
    /** The remaining boxes, grouped by size. */
    private final int[] widths;

    private final int[] heights;
    private final List<Iterator<Integer>> boxIndices;
    private int groupCount;
    /** The skyline from left to right: segment {@code i} spans {@code edges[i]} to {@code edges[i + 1]}. */
    private final int[] edges;

    private final int[] depths;
    private int segmentCount = 1;

    private SkylinePacker(List<List<Integer>> bySize, List<PixelSize> boxes, int pageWidth, int pageHeight) {
        this.pageHeight = pageHeight;
        groupCount = bySize.size();
        widths = new int[groupCount];
        heights = new int[groupCount];
        boxIndices = new ArrayList<>(groupCount);
        for (int group = 0; group < groupCount; group++) {
            PixelSize box = boxes.get(bySize.get(group).getFirst());
            widths[group] = box.width();
            heights[group] = box.height();
            boxIndices.add(bySize.get(group).iterator());
        }
        edges = new int[Math.min(boxes.size(), pageWidth) + 3];
        depths = new int[edges.length];
        edges[1] = pageWidth;
    }

    /** Packs as many boxes as fit. {@code bySize} lists their indices grouped by size, in order of preference. */
    static List<PackedRectangle> pack(
            List<List<Integer>> bySize, List<PixelSize> boxes, int pageWidth, int pageHeight) {
        return new SkylinePacker(bySize, boxes, pageWidth, pageHeight).pack();
    }

    private List<PackedRectangle> pack() {
        List<PackedRectangle> placements = new ArrayList<>();
        while (groupCount > 0) {
            int gap = 0;
            for (int segment = 1; segment < segmentCount; segment++) {
                gap = depths[segment] < depths[gap] ? segment : gap;
            }
            int leftDepth = gap == 0 ? pageHeight : depths[gap - 1];
            int rightDepth = gap == segmentCount - 1 ? pageHeight : depths[gap + 1];
            int group = findBestFit(
                    edges[gap + 1] - edges[gap],
                    depths[gap],
                    Math.max(leftDepth, rightDepth),
                    Math.min(leftDepth, rightDepth));
            if (group >= 0) {
                placements.add(insertBox(group, gap, leftDepth >= rightDepth));
            } else if (segmentCount == 1) {
                break;
            } else {
                depths[gap] = Math.min(leftDepth, rightDepth);
            }
            mergeLevelSegments(gap);
        }
        return placements;
    }

    private int findBestFit(int gapWidth, int depth, int maxNeighborDepth, int minNeighborDepth) {
        int best = -1;
        int bestScore = -1;
        for (int group = 0; group < groupCount && bestScore < PERFECT_SCORE; group++) {
            int bottom = depth + heights[group];
            if (widths[group] <= gapWidth && bottom <= pageHeight) {
                int score = widths[group] == gapWidth
                        ? (bottom == maxNeighborDepth || bottom == minNeighborDepth ? PERFECT_SCORE : 2)
                        : bottom == maxNeighborDepth ? 1 : 0;
                if (score > bestScore) {
                    bestScore = score;
                    best = group;
                }
            }
        }
        return best;
    }

    private PackedRectangle insertBox(int group, int gap, boolean alignLeft) {
        int width = widths[group];
        int segment = gap;
        if (width < edges[gap + 1] - edges[gap]) {
            System.arraycopy(edges, gap, edges, gap + 1, segmentCount - gap + 1);
            System.arraycopy(depths, gap, depths, gap + 1, segmentCount - gap);
            segmentCount++;
            edges[gap + 1] = alignLeft ? edges[gap] + width : edges[gap + 2] - width;
            segment = alignLeft ? gap : gap + 1;
        }
        PackedRectangle placement =
                new PackedRectangle(boxIndices.get(group).next(), new Point(edges[segment], depths[segment]));
        depths[segment] += heights[group];
        if (!boxIndices.get(group).hasNext()) {
            groupCount--;
            boxIndices.remove(group);
            System.arraycopy(widths, group + 1, widths, group, groupCount - group);
            System.arraycopy(heights, group + 1, heights, group, groupCount - group);
        }
        return placement;
    }

    private void mergeLevelSegments(int segmentIndex) {
        for (int segment = Math.min(segmentCount - 1, segmentIndex + 2);
                segment >= Math.max(1, segmentIndex);
                segment--) {
            if (depths[segment] == depths[segment - 1]) {
                System.arraycopy(edges, segment + 1, edges, segment, segmentCount - segment);
                System.arraycopy(depths, segment + 1, depths, segment, segmentCount - segment - 1);
                segmentCount--;
            }
        }
    }
}
