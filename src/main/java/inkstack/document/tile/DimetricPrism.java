package inkstack.document.tile;

import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A prism in 2:1 dimetric projection, whose top may slope. Its vertices are on pixel corners and a face contains the
 * pixels whose centers it covers, so faces meet without gaps and every horizontal edge has steps of two pixels.
 *
 * @param farCorner the base vertex that is highest on screen
 * @param rightLength the length of the base toward the lower right, in rows; it spans twice as many columns
 * @param leftLength the length of the base toward the lower left, in rows
 * @param heights the heights of the far, right, near and left vertices, in pixels
 */
public record DimetricPrism(Point farCorner, int rightLength, int leftLength, List<Integer> heights) {
    /** Receives the pixels of a prism. */
    @FunctionalInterface
    public interface PixelConsumer {
        void accept(int x, int y, int index);
    }

    public DimetricPrism {
        heights = List.copyOf(heights);
    }

    public static DimetricPrism createBox(Point farCorner, int rightLength, int leftLength, int height) {
        return new DimetricPrism(farCorner, rightLength, leftLength, Collections.nCopies(4, height));
    }

    /**
     * Returns the box whose base has {@code first} as a corner and, as nearly as whole steps allow, {@code second} as
     * the opposite corner.
     */
    public static DimetricPrism fromCorners(Point first, Point second, int height) {
        int dx = second.x() - first.x();
        int dy = second.y() - first.y();
        int rightLength = (int) Math.round((2 * dy + dx) / 4.0);
        int leftLength = (int) Math.round((2 * dy - dx) / 4.0);
        int rightOffset = Math.min(0, rightLength);
        int leftOffset = Math.min(0, leftLength);
        return createBox(
                first.translate(2 * (rightOffset - leftOffset), rightOffset + leftOffset),
                Math.max(1, Math.abs(rightLength)),
                Math.max(1, Math.abs(leftLength)),
                height);
    }

    /** Emits each of the prism's pixels within {@code clip} once. */
    public void rasterize(DimetricFaceColors faceColors, Rect clip, PixelConsumer consumer) {
        List<Point> baseVertices = List.of(
                farCorner,
                farCorner.translate(2 * rightLength, rightLength),
                farCorner.translate(2 * (rightLength - leftLength), rightLength + leftLength),
                farCorner.translate(-2 * leftLength, leftLength));
        List<Point> topVertices = IntStream.range(0, 4)
                .mapToObj(vertex -> baseVertices.get(vertex).translate(0, -heights.get(vertex)))
                .toList();
        for (int x = Math.max(clip.x(), baseVertices.get(3).x());
                x < Math.min(clip.getRight(), baseVertices.get(1).x());
                x++) {
            int sideVertex = x < baseVertices.get(2).x() ? 3 : 1;
            int firstRow = findFirstRowBelow(topVertices.getFirst(), topVertices.get(x < farCorner.x() ? 3 : 1), x);
            int sideStartRow = findFirstRowBelow(topVertices.get(2), topVertices.get(sideVertex), x);
            int endRow = findFirstRowBelow(baseVertices.get(2), baseVertices.get(sideVertex), x);
            for (int y = Math.max(clip.y(), Math.min(firstRow, sideStartRow));
                    y < Math.min(clip.getBottom(), endRow);
                    y++) {
                consumer.accept(
                        x,
                        y,
                        y < sideStartRow ? faceColors.top() : sideVertex == 3 ? faceColors.left() : faceColors.right());
            }
        }
    }

    /** Returns the first row of column {@code x} whose center is on or below the edge. */
    private static int findFirstRowBelow(Point from, Point to, int x) {
        return (int) Math.ceil(from.y() + (x + 0.5 - from.x()) * (to.y() - from.y()) / (to.x() - from.x()) - 0.5);
    }
}
