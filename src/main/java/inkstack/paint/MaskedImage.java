package inkstack.paint;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;

/**
 * A masked region of pixels copied from an image.
 *
 * @param image the pixels within the mask's bounds
 * @param mask the position and shape of the region; never empty
 */
public record MaskedImage(IndexedImage image, Mask mask) {
    public static MaskedImage of(IndexedImage source, Mask mask) {
        return new MaskedImage(source.crop(mask.getBounds()), mask);
    }

    public static MaskedImage of(IndexedImage source) {
        return new MaskedImage(source, Mask.of(source.getBounds()));
    }

    public Rect getBounds() {
        return mask.getBounds();
    }

    public MaskedImage withPosition(int left, int top) {
        return new MaskedImage(
                image, mask.translate(left - getBounds().x(), top - getBounds().y()));
    }

    /** Returns {@code target} with the non-transparent pixels of this region drawn over it. */
    public IndexedImage drawOn(IndexedImage target) {
        Rect area = getBounds();
        IndexedImage.Builder builder = target.toBuilder();
        mask.forEachSpan((y, left, right) -> builder.drawSpan(image, area.x(), area.y(), y, left, right));
        return builder.build();
    }
}
