package inkstack.style.advisory;

import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ConnectedComponent;
import inkstack.style.rule.EdgeBitmasks;
import inkstack.style.rule.PointSets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * An opaque pixel that shares an edge with a transparent pixel or the canvas border.
 *
 * @param transparentNeighbors the transparent canvas pixels that share an edge with it
 */
record BoundaryPixel(Point position, int colorId, List<Point> transparentNeighbors) {
    /** Returns the boundary pixels of {@code component}, in row-major order. */
    static List<BoundaryPixel> findAll(AnalyzedFrame frame, ConnectedComponent component) {
        List<List<BoundaryPixel>> rows = frame.computePerBlock(
                BoundaryPixel.class, Rect.ofSize(frame.getWidth(), 1), 1, row -> findInRow(frame, row.y()));
        Rect area = component.getBounds();
        List<BoundaryPixel> boundary = new ArrayList<>();
        for (List<BoundaryPixel> row : rows.subList(area.y(), area.getBottom())) {
            int searchResult = Collections.binarySearch(
                    row,
                    new BoundaryPixel(new Point(area.x(), 0), AnalyzedFrame.TRANSPARENT, List.of()),
                    Comparator.comparingInt(pixel -> pixel.position.x()));
            for (int index = searchResult < 0 ? ~searchResult : searchResult;
                    index < row.size() && row.get(index).position.x() < area.getRight();
                    index++) {
                BoundaryPixel pixel = row.get(index);
                if (component.pixels().contains(pixel.position.x(), pixel.position.y())) {
                    boundary.add(pixel);
                }
            }
        }
        return boundary;
    }

    private static List<BoundaryPixel> findInRow(AnalyzedFrame frame, int row) {
        List<BoundaryPixel> boundary = new ArrayList<>();
        EdgeBitmasks.forEachPixel(
                new Rect(0, row, frame.getWidth(), 1), EdgeBitmasks.of(frame)::getBoundaryBits, (x, y) -> {
                    List<Point> transparentNeighbors = new ArrayList<>(2);
                    for (Point offset : PointSets.NEIGHBORS_4) {
                        if (frame.contains(x + offset.x(), y + offset.y())
                                && frame.getColorId(x + offset.x(), y + offset.y()) == AnalyzedFrame.TRANSPARENT) {
                            transparentNeighbors.add(offset.translate(x, y));
                        }
                    }
                    boundary.add(new BoundaryPixel(new Point(x, y), frame.getColorId(x, y), transparentNeighbors));
                });
        return boundary;
    }
}
