package inkstack.paint;

import inkstack.document.SpriteLimits;
import inkstack.raster.Point;
import inkstack.raster.Rect;

/**
 * The transform of a {@link MaskedImage}: it is flipped, scaled to a size, and then rotated about its center.
 *
 * @param width negative for a horizontal flip; never 0
 * @param height negative for a vertical flip; never 0
 * @param degrees the clockwise rotation
 */
public record ImagePlacement(SubpixelPoint center, int width, int height, double degrees) {
    public ImagePlacement {
        degrees = Math.IEEEremainder(degrees, 360) + 0.0;
    }

    public static ImagePlacement of(Rect box) {
        return new ImagePlacement(
                new SubpixelPoint(box.x() + box.width() / 2.0, box.y() + box.height() / 2.0),
                box.width(),
                box.height(),
                0);
    }

    public ImagePlacement translate(double dx, double dy) {
        return new ImagePlacement(center.plus(dx, dy), width, height, degrees);
    }

    public ImagePlacement rotateAround(SubpixelPoint pivot, double deltaDegrees) {
        return new ImagePlacement(
                center.minus(pivot).rotate(deltaDegrees).plus(pivot.x(), pivot.y()),
                width,
                height,
                degrees + deltaDegrees);
    }

    /** Returns the placement flipped about its center along a canvas axis. */
    public ImagePlacement flip(boolean horizontally) {
        return new ImagePlacement(center, horizontally ? -width : width, horizontally ? height : -height, -degrees);
    }

    /**
     * Returns the canvas position of a point of the box. {@code u} and {@code v} range from -1 at one edge to 1 at the
     * other.
     */
    public SubpixelPoint getPoint(double u, double v) {
        return new SubpixelPoint(u * width / 2, v * height / 2).rotate(degrees).plus(center.x(), center.y());
    }

    /**
     * Returns the placement with the handle at ({@code u}, {@code v}) dragged to {@code target}.
     *
     * @param fromCenter true to anchor the center, false to anchor the opposite handle
     */
    public ImagePlacement resizeByHandle(
            int u, int v, SubpixelPoint target, boolean keepAspectRatio, boolean fromCenter) {
        SubpixelPoint anchor = fromCenter ? center : getPoint(-u, -v);
        SubpixelPoint localOffset = target.minus(anchor).rotate(-degrees);
        double factor = fromCenter ? 2 : 1;
        double scaleX = u == 0 ? 1 : factor * u * localOffset.x() / width;
        double scaleY = v == 0 ? 1 : factor * v * localOffset.y() / height;
        if (keepAspectRatio) {
            double scale = Math.max(Math.abs(u * scaleX), Math.abs(v * scaleY));
            scaleX = Math.copySign(scale, scaleX);
            scaleY = Math.copySign(scale, scaleY);
        }
        ImagePlacement resized =
                new ImagePlacement(anchor, clampSize(width * scaleX), clampSize(height * scaleY), degrees);
        return fromCenter
                ? resized
                : new ImagePlacement(resized.getPoint(u, v), resized.width, resized.height, degrees);
    }

    private static int clampSize(double length) {
        return (int) Math.copySign(Math.clamp(Math.rint(Math.abs(length)), 1, SpriteLimits.MAX_DIMENSION), length);
    }

    /** Returns whether the rotation is a multiple of 90°. */
    public boolean isAxisAligned() {
        return degrees % 90 == 0;
    }

    /** Returns the bounding box in pixels. */
    public Rect computeBounds() {
        double halfWidth = Math.max(
                Math.abs(getPoint(1, 1).x() - center.x()),
                Math.abs(getPoint(1, -1).x() - center.x()));
        double halfHeight = Math.max(
                Math.abs(getPoint(1, 1).y() - center.y()),
                Math.abs(getPoint(1, -1).y() - center.y()));
        Point corner = center.plus(-halfWidth, -halfHeight).toPixel();
        if (isAxisAligned()) {
            return new Rect(corner.x(), corner.y(), (int) Math.round(2 * halfWidth), (int) Math.round(2 * halfHeight));
        }
        return Rect.fromCorners(corner, center.plus(halfWidth, halfHeight).toPixel());
    }
}
