package inkstack.export.sheet;

import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;

/** Packs rows of boxes onto shelves. A row that is too wide wraps, and a full page starts a new one. */
final class ShelfPacker {
    private ShelfPacker() {}

    /** Returns the placements of each page. {@code rows} contains indices into {@code boxes}. */
    static List<List<PackedRectangle>> pack(List<List<Integer>> rows, List<PixelSize> boxes, int maxExtent) {
        return pack(rows, boxes, maxExtent, maxExtent);
    }

    /** A box that is wider than {@code maxWidth} gets a shelf of its own. */
    static List<List<PackedRectangle>> pack(
            List<List<Integer>> rows, List<PixelSize> boxes, int maxWidth, int maxHeight) {
        List<List<PackedRectangle>> pages = new ArrayList<>();
        int top = 0;
        for (List<Integer> shelf : wrapRows(rows, boxes, maxWidth)) {
            int height = 0;
            for (int boxIndex : shelf) {
                height = Math.max(height, boxes.get(boxIndex).height());
            }
            if (pages.isEmpty() || top + height > maxHeight) {
                pages.add(new ArrayList<>());
                top = 0;
            }
            int left = 0;
            for (int boxIndex : shelf) {
                pages.getLast().add(new PackedRectangle(boxIndex, new Point(left, top)));
                left += boxes.get(boxIndex).width();
            }
            top += height;
        }
        return pages;
    }

    private static List<List<Integer>> wrapRows(List<List<Integer>> rows, List<PixelSize> boxes, int maxExtent) {
        List<List<Integer>> shelves = new ArrayList<>();
        for (List<Integer> row : rows) {
            int remainingWidth = 0;
            for (int boxIndex : row) {
                if (boxes.get(boxIndex).width() > remainingWidth) {
                    shelves.add(new ArrayList<>());
                    remainingWidth = maxExtent;
                }
                shelves.getLast().add(boxIndex);
                remainingWidth -= boxes.get(boxIndex).width();
            }
        }
        return shelves;
    }
}
