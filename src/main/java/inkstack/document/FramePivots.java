package inkstack.document;

import inkstack.raster.Point;
import java.util.Optional;

/** Selects the one pivot per frame that an engine reads. */
public final class FramePivots {
    private FramePivots() {}

    /** In canvas coordinates: the sprite's pivot or, if it has none, that of the first region with one in {@code frame}. */
    public static Optional<Point> findPivot(Sprite sprite, int frame) {
        Optional<Point> pivot = sprite.getPivot();
        for (int index = 0; pivot.isEmpty() && index < sprite.regions().size(); index++) {
            pivot = findRegionPivot(sprite.regions().get(index), frame);
        }
        return pivot;
    }

    /** In canvas coordinates. Empty if {@code region} is hidden in {@code frame} or has no pivot there. */
    public static Optional<Point> findRegionPivot(Region region, int frame) {
        Region.Key key = region.findKey(frame).orElse(null);
        return key == null || key.pivot() == null || key.bounds().isEmpty()
                ? Optional.empty()
                : Optional.of(
                        key.pivot().translate(key.bounds().x(), key.bounds().y()));
    }
}
