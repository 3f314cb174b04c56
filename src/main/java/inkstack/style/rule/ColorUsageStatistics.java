package inkstack.style.rule;

import inkstack.color.Palette;
import inkstack.paint.RowBitmasks;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The pixel count and bounds of each color in a frame. After an edit, only the changed blocks are recounted. */
public final class ColorUsageStatistics {
    private static final Rect BLOCK_SIZE = Rect.ofSize(64, 64);
    /** The count and bounds of one palette index in one block. */
    private record IndexUsage(int index, int count, int left, int top, int right, int bottom) {}

    private final AnalyzedFrame frame;
    private final BitSet usedIndices = new BitSet();
    private final UsageCounter colorUsage = new UsageCounter();

    private ColorUsageStatistics(AnalyzedFrame frame) {
        this.frame = frame.withoutCache();
        for (List<IndexUsage> block :
                frame.computePerBlock(IndexUsage.class, BLOCK_SIZE, 0, area -> countBlock(frame.getImage(), area))) {
            for (IndexUsage usage : block) {
                usedIndices.set(usage.index());
                int colorId = frame.toColorId(usage.index());
                if (colorId != AnalyzedFrame.TRANSPARENT) {
                    colorUsage.add(colorId, usage.count(), usage.left(), usage.top(), usage.right(), usage.bottom());
                }
            }
        }
    }

    public static ColorUsageStatistics of(AnalyzedFrame frame) {
        return frame.computeIfAbsent(ColorUsageStatistics.class, _ -> new ColorUsageStatistics(frame));
    }

    public ColorIdSet getColorIds() {
        return ColorIdSet.of(usedIndices.stream().map(frame::toColorId).toArray());
    }
    /** Returns the palette indices in use, including the transparent index. */
    public BitSet getUsedIndices() {
        return (BitSet) usedIndices.clone();
    }
    /** Returns the pixel count of each color id. */
    public int[] getPixelCounts() {
        return colorUsage.counts.clone();
    }

    public LazyMask getPixels(ColorIdSet colorIds) {
        Rect bounds = Rect.EMPTY;
        int count = 0;
        for (int colorId : colorIds.toArray()) {
            bounds = bounds.union(Rect.ofEdges(
                    colorUsage.lefts[colorId],
                    colorUsage.tops[colorId],
                    colorUsage.rights[colorId],
                    colorUsage.bottoms[colorId]));
            count += colorUsage.counts[colorId];
        }
        return LazyMask.ofColorIds(frame, bounds, count, colorIds);
    }

    private static List<IndexUsage> countBlock(IndexedImage image, Rect area) {
        int[] counts = new int[Palette.MAX_SIZE];
        long[] columnBits = new long[Palette.MAX_SIZE];
        long[] rowBits = new long[Palette.MAX_SIZE];
        byte[] row = new byte[Long.SIZE + 1];
        long areaBits = EdgeBitmasks.createLowMask(area.width());
        for (int y = 0; y < area.height(); y++) {
            image.copyRow(area.x(), area.y() + y, area.width(), row, 0);
            long runEnds = (RowBitmasks.computeDifferenceMask(row, 0, row, 1) & areaBits) | 1L << (area.width() - 1);
            for (int left = 0; runEnds != 0; runEnds &= runEnds - 1) {
                int last = Long.numberOfTrailingZeros(runEnds);
                int index = row[last] & 0xff;
                counts[index] += last + 1 - left;
                columnBits[index] |= 1L << left | 1L << last;
                rowBits[index] |= 1L << y;
                left = last + 1;
            }
        }
        List<IndexUsage> usages = new ArrayList<>();
        for (int index = 0; index < Palette.MAX_SIZE; index++) {
            if (counts[index] > 0) {
                usages.add(new IndexUsage(
                        index,
                        counts[index],
                        area.x() + Long.numberOfTrailingZeros(columnBits[index]),
                        area.y() + Long.numberOfTrailingZeros(rowBits[index]),
                        area.x() + Long.SIZE - Long.numberOfLeadingZeros(columnBits[index]),
                        area.y() + Long.SIZE - Long.numberOfLeadingZeros(rowBits[index])));
            }
        }
        return usages;
    }

    /** A pixel count and bounding box for each index below 256. */
    private static final class UsageCounter {
        final int[] counts = new int[Palette.MAX_SIZE];
        final int[] lefts = new int[Palette.MAX_SIZE];
        final int[] tops = new int[Palette.MAX_SIZE];
        final int[] rights = new int[Palette.MAX_SIZE];
        final int[] bottoms = new int[Palette.MAX_SIZE];

        UsageCounter() {
            Arrays.fill(lefts, Integer.MAX_VALUE);
            Arrays.fill(tops, Integer.MAX_VALUE);
        }

        void add(int index, int count, int left, int top, int right, int bottom) {
            counts[index] += count;
            lefts[index] = Math.min(lefts[index], left);
            tops[index] = Math.min(tops[index], top);
            rights[index] = Math.max(rights[index], right);
            bottoms[index] = Math.max(bottoms[index], bottom);
        }
    }
}
