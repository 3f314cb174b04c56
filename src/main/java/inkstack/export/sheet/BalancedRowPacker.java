package inkstack.export.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Partitions boxes into rows of similar width, each with boxes of similar height. For an animation's trimmed frames,
 * which have similar sizes, this packs better than gap filling.
 */
final class BalancedRowPacker {
    private static final int SWAPS_PER_BOX = 40;
    private static final int MAX_SWAPS = 5000;
    /**
     * The longest row is estimated as the mean width plus this many standard deviations. Unlike the true maximum, the
     * estimate improves with every step toward balance.
     */
    private static final double STANDARD_DEVIATIONS = 1.5;

    private final int[] boxWidths;
    private final int[] boxHeights;
    /** The box indices in row order. */
    private final int[] order;

    private final int[] rowByPosition;
    private final int[] rowStarts;
    private final int[] widths;
    private final int[] heights;
    private final long totalWidth;

    private BalancedRowPacker(List<Integer> tallestFirst, List<PixelSize> boxes, int rowCount) {
        boxWidths = boxes.stream().mapToInt(PixelSize::width).toArray();
        boxHeights = boxes.stream().mapToInt(PixelSize::height).toArray();
        order = tallestFirst.stream().mapToInt(Integer::intValue).toArray();
        totalWidth = Arrays.stream(order).mapToLong(box -> boxWidths[box]).sum();
        rowByPosition = new int[order.length];
        rowStarts = new int[rowCount + 1];
        widths = new int[rowCount];
        heights = new int[rowCount];
        long left = 0;
        for (int position = 0; position < order.length; position++) {
            int width = boxWidths[order[position]];
            rowByPosition[position] = (int) ((left + width / 2) * rowCount / totalWidth);
            rowStarts[rowByPosition[position] + 1]++;
            left += width;
        }
        for (int row = 0; row < rowCount; row++) {
            rowStarts[row + 1] += rowStarts[row];
            measureRow(row);
        }
    }

    /** Returns the box indices of each row. */
    static List<List<Integer>> partition(List<Integer> tallestFirst, List<PixelSize> boxes, int rowCount) {
        BalancedRowPacker packer = new BalancedRowPacker(tallestFirst, boxes, rowCount);
        packer.balanceRows();
        return IntStream.range(0, rowCount)
                .mapToObj(row -> Arrays.stream(packer.order, packer.rowStarts[row], packer.rowStarts[row + 1])
                        .boxed()
                        .toList())
                .toList();
    }

    /** Randomly swaps boxes between nearby rows, keeping each swap that does not increase the estimated area. */
    private void balanceRows() {
        Random random = new Random(0);
        int maxSwapDistance = Math.ceilDiv(2 * order.length, widths.length);
        double minArea = estimateArea();
        for (int swaps = Math.min(MAX_SWAPS, SWAPS_PER_BOX * order.length); swaps > 0; swaps--) {
            int first = random.nextInt(order.length);
            int second = Math.min(order.length - 1, first + 1 + random.nextInt(maxSwapDistance));
            swap(first, second);
            double area = estimateArea();
            if (area <= minArea) {
                minArea = area;
            } else {
                swap(first, second);
            }
        }
    }

    private void swap(int first, int second) {
        int box = order[first];
        order[first] = order[second];
        order[second] = box;
        if (rowByPosition[first] != rowByPosition[second]) {
            replaceBox(rowByPosition[first], box, order[first]);
            replaceBox(rowByPosition[second], order[first], box);
        }
    }

    private void replaceBox(int row, int oldBox, int newBox) {
        if (boxHeights[oldBox] == heights[row] && boxHeights[newBox] < heights[row]) {
            measureRow(row);
        } else {
            widths[row] += boxWidths[newBox] - boxWidths[oldBox];
            heights[row] = Math.max(heights[row], boxHeights[newBox]);
        }
    }

    private void measureRow(int row) {
        widths[row] = 0;
        heights[row] = 0;
        for (int position = rowStarts[row]; position < rowStarts[row + 1]; position++) {
            widths[row] += boxWidths[order[position]];
            heights[row] = Math.max(heights[row], boxHeights[order[position]]);
        }
    }

    private double estimateArea() {
        double mean = (double) totalWidth / widths.length;
        double sumOfSquares = 0;
        long height = 0;
        for (int row = 0; row < widths.length; row++) {
            sumOfSquares += (widths[row] - mean) * (widths[row] - mean);
            height += heights[row];
        }
        return height * (mean + STANDARD_DEVIATIONS * Math.sqrt(sumOfSquares / widths.length));
    }
}
