package inkstack.export.sheet;

import inkstack.raster.Point;
import java.util.List;

/** The position of one box on a page. */
record PackedRectangle(int boxIndex, Point position) {
    /** Returns the maximum right and bottom edges of the boxes. */
    static PixelSize computeUsedSize(List<PackedRectangle> page, List<PixelSize> boxes) {
        int right = 0;
        int bottom = 0;
        for (PackedRectangle placement : page) {
            right = Math.max(
                    right,
                    placement.position.x() + boxes.get(placement.boxIndex).width());
            bottom = Math.max(
                    bottom,
                    placement.position.y() + boxes.get(placement.boxIndex).height());
        }
        return new PixelSize(right, bottom);
    }
}
