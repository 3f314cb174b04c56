package inkstack.export.sheet;

import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A region with a nine-patch center, in one frame.
 *
 * @param bounds on the canvas, and clipped to it
 * @param center relative to {@code bounds}, and inside them
 */
record NinePatch(String name, Rect bounds, Rect center) {
    /** The nine-patches whose center is on the canvas in {@code frame}, in region order. */
    static List<NinePatch> findAll(Sprite sprite, int frame) {
        List<NinePatch> patches = new ArrayList<>();
        for (Region region : sprite.regions()) {
            Region.Key key = region.findKey(frame).orElse(null);
            if (key != null && key.center() != null) {
                Rect bounds = key.bounds().intersect(sprite.getBounds());
                Rect center = key.center()
                        .translate(key.bounds().x(), key.bounds().y())
                        .intersect(bounds);
                if (!center.isEmpty()) {
                    patches.add(new NinePatch(region.name(), bounds, center.translate(-bounds.x(), -bounds.y())));
                }
            }
        }
        return patches;
    }

    /** The first nine-patch that covers the whole canvas, which an engine can apply to the frame itself. */
    static Optional<NinePatch> findFullFrame(Sprite sprite, int frame) {
        for (NinePatch patch : findAll(sprite, frame)) {
            if (patch.bounds.equals(sprite.getBounds())) {
                return Optional.of(patch);
            }
        }
        return Optional.empty();
    }

    /** Its rectangle on the page of its frame's {@code cell}. Trimming never removes a part of it. */
    Rect toPageArea(SpriteSheet.Cell cell) {
        return bounds.translate(
                cell.area().x() - cell.offset().x(),
                cell.area().y() - cell.offset().y());
    }

    int getRightBorder() {
        return bounds.width() - center.getRight();
    }

    int getBottomBorder() {
        return bounds.height() - center.getBottom();
    }
}
