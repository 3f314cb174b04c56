package inkstack.io.layered;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;

/**
 * A factor from 0 to 255 for each canvas pixel. Sprites have no layer masks, so decoders multiply them into the alpha.
 *
 * @param image holds the factors in its alpha channel, with its top-left pixel at (left, top)
 * @param outsideFactor the factor outside the image
 */
public record AlphaMask(ArgbImage image, int left, int top, int outsideFactor) {
    public static final String WARNING = "masks and clipping were applied to the pixels";

    /** Modifies {@code target}, whose top-left pixel is at canvas position (targetLeft, targetTop). */
    public void applyTo(ArgbImage target, int targetLeft, int targetTop) {
        int[] pixels = target.getPixels();
        Rect bounds = Rect.ofSize(image.getWidth(), image.getHeight());
        for (int y = 0, offset = 0; y < target.getHeight(); y++) {
            int maskY = targetTop + y - top;
            for (int x = 0; x < target.getWidth(); x++, offset++) {
                int maskX = targetLeft + x - left;
                int factor = bounds.contains(maskX, maskY) ? Argb.alpha(image.get(maskX, maskY)) : outsideFactor;
                pixels[offset] = Argb.withAlpha(pixels[offset], BlendMode.multiply(Argb.alpha(pixels[offset]), factor));
            }
        }
    }
}
