package inkstack.editor;

import inkstack.document.PixelRatio;
import inkstack.paint.SubpixelPoint;
import inkstack.raster.Rect;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Where the sprite lies on the canvas, in device pixels, so that art pixels are even at any display scale. One value
 * serves painting, grids and hit tests.
 *
 * @param zoom device pixels for one square sprite pixel: an integer, or the reciprocal of a power of two
 * @param originX where the sprite's left edge is
 * @param width the canvas's own size
 * @param pixelRatio multiplies {@code zoom} on each axis
 */
public record Viewport(double zoom, int originX, int originY, int width, int height, PixelRatio pixelRatio) {
    /** The viewport of a document that has not been displayed yet. */
    public static final Viewport UNINITIALIZED = new Viewport(1, 0, 0, 0, 0);

    private static final List<Double> ZOOM_STEPS = List.of(
            1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0,
            96.0, 128.0);
    private static final int FIT_MARGIN = 8;

    /** For square pixels. */
    public Viewport(double zoom, int originX, int originY, int width, int height) {
        this(zoom, originX, originY, width, height, PixelRatio.SQUARE);
    }

    /** Reduces {@code ratio} to its lowest terms, so that 4:2 and 2:1 zoom alike. */
    public Viewport withPixelRatio(PixelRatio ratio) {
        int divisor = BigInteger.valueOf(ratio.width())
                .gcd(BigInteger.valueOf(ratio.height()))
                .intValue();
        return new Viewport(
                zoom,
                originX,
                originY,
                width,
                height,
                new PixelRatio(ratio.width() / divisor, ratio.height() / divisor));
    }

    /** The width of one sprite pixel, in device pixels. */
    public double getScaleX() {
        return zoom * pixelRatio.width();
    }

    /** The height of one sprite pixel, in device pixels. */
    public double getScaleY() {
        return zoom * pixelRatio.height();
    }

    /** Pans by {@code dx} and {@code dy} in sprite pixels. */
    public Viewport panBySpritePixels(double dx, double dy) {
        return panBy((int) Math.round(dx * getScaleX()), (int) Math.round(dy * getScaleY()));
    }

    public double toSpriteX(double deviceX) {
        return (deviceX - originX) / getScaleX();
    }

    public double toSpriteY(double deviceY) {
        return (deviceY - originY) / getScaleY();
    }

    /** Returns the sprite position at the center of the viewport. */
    public SubpixelPoint getCenter() {
        return new SubpixelPoint(toSpriteX(width / 2.0), toSpriteY(height / 2.0));
    }

    public int toDeviceX(double spriteX) {
        return originX + (int) Math.floor(spriteX * getScaleX());
    }

    public int toDeviceY(double spriteY) {
        return originY + (int) Math.floor(spriteY * getScaleY());
    }

    /** Returns the device pixels covered by {@code area}, rounded outward. */
    public Rect toDevice(Rect area) {
        return Rect.ofEdges(
                toDeviceX(area.x()),
                toDeviceY(area.y()),
                originX + (int) Math.ceil(area.getRight() * getScaleX()),
                originY + (int) Math.ceil(area.getBottom() * getScaleY()));
    }

    /** Returns the sprite pixels covered by {@code deviceArea}, rounded outward. */
    public Rect toSprite(Rect deviceArea) {
        return Rect.ofEdges(
                (int) Math.floor(toSpriteX(deviceArea.x())),
                (int) Math.floor(toSpriteY(deviceArea.y())),
                (int) Math.ceil(toSpriteX(deviceArea.getRight())),
                (int) Math.ceil(toSpriteY(deviceArea.getBottom())));
    }

    /** Returns the visible area in sprite coordinates. */
    public Rect getVisibleArea() {
        return toSprite(Rect.ofSize(width, height));
    }

    public Viewport panBy(int dx, int dy) {
        return new Viewport(zoom, originX + dx, originY + dy, width, height, pixelRatio);
    }

    /** Returns a resized viewport with the same center. */
    public Viewport withSize(int newWidth, int newHeight) {
        return new Viewport(
                zoom,
                originX + newWidth / 2 - width / 2,
                originY + newHeight / 2 - height / 2,
                newWidth,
                newHeight,
                pixelRatio);
    }

    /** Returns a viewport at {@code newZoom} in which sprite point ({@code x}, {@code y}) keeps its screen position. */
    public Viewport zoomTo(double newZoom, double x, double y) {
        return new Viewport(
                newZoom,
                (int) Math.round(originX + x * pixelRatio.width() * (zoom - newZoom)),
                (int) Math.round(originY + y * pixelRatio.height() * (zoom - newZoom)),
                width,
                height,
                pixelRatio);
    }

    /** Zooms one step about a sprite point: in for a positive {@code direction}, otherwise out. */
    public Viewport stepZoom(int direction, double x, double y) {
        Optional<Double> nextZoom = direction > 0
                ? ZOOM_STEPS.stream().filter(step -> step > zoom).findFirst()
                : ZOOM_STEPS.stream().filter(step -> step < zoom).max(Double::compare);
        return zoomTo(nextZoom.orElse(zoom), x, y);
    }

    /**
     * Returns a viewport centered on {@code area}, at the largest integer zoom or zoom-out step that shows all of it.
     */
    public Viewport zoomToFit(Rect area) {
        double maxZoom = Math.min(
                (double) (width - FIT_MARGIN) / area.width() / pixelRatio.width(),
                (double) (height - FIT_MARGIN) / area.height() / pixelRatio.height());
        double fitZoom = maxZoom >= 1
                ? Math.min(Math.floor(maxZoom), 64)
                : ZOOM_STEPS.stream()
                        .filter(step -> step <= maxZoom)
                        .max(Double::compare)
                        .orElse(ZOOM_STEPS.getFirst());
        return new Viewport(fitZoom, 0, 0, width, height, pixelRatio).centerOn(area);
    }

    public Viewport centerOn(Rect area) {
        return new Viewport(
                zoom,
                (int) Math.round((width - (area.x() + area.getRight()) * getScaleX()) / 2),
                (int) Math.round((height - (area.y() + area.getBottom()) * getScaleY()) / 2),
                width,
                height,
                pixelRatio);
    }

    /** Returns a viewport panned by the minimum distance that keeps an edge of {@code area} visible. */
    public Viewport panToKeepVisible(Rect area) {
        Rect deviceArea = toDevice(area);
        int margin = Math.min(24, Math.min(deviceArea.width(), deviceArea.height()));
        return panBy(
                Math.max(0, margin - deviceArea.getRight()) + Math.min(0, width - margin - deviceArea.x()),
                Math.max(0, margin - deviceArea.getBottom()) + Math.min(0, height - margin - deviceArea.y()));
    }
}
