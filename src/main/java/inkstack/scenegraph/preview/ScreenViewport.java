package inkstack.scenegraph.preview;

import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The placement of a scaled screen in a window, in device pixels.
 *
 * @param screen the resolution to render at, which some scaling modes derive from the window size
 * @param scale window pixels per screen pixel; an integer unless the scaling is sharp-bilinear
 */
public record ScreenViewport(ScreenSettings screen, double scale, int windowWidth, int windowHeight) {
    /** The approximate screen height, in pixels, for fill scaling. */
    private static final int TARGET_FILL_HEIGHT = 190;
    /** The maximum height to which fill scaling grows the screen to fit a tall sprite. */
    private static final int MAX_FILL_HEIGHT = 400;

    /**
     * Computes the resolution and the scale.
     *
     * @param subjectHeight the height in pixels that fill scaling tries to keep visible
     * @param zoom added to the scale, without reducing it below 1; pixels outside the window are cropped
     */
    public static ScreenViewport of(ScreenSettings requested, int width, int height, int subjectHeight, int zoom) {
        double maxScale = Math.min((double) width / requested.width(), (double) height / requested.height());
        double baseScale = switch (requested.scaling()) {
            case FILL ->
                Math.min(
                        Math.max(2, (height + TARGET_FILL_HEIGHT / 2) / TARGET_FILL_HEIGHT),
                        Math.max(height / subjectHeight, 1 + height / MAX_FILL_HEIGHT));
            case INTEGER -> Math.max(1, Math.floor(maxScale));
            case VARIABLE_WIDTH -> Math.max(1, height / requested.height());
            case SHARP_BILINEAR -> maxScale;
        };
        double scale = Math.max(Math.min(1, baseScale), baseScale + zoom);
        boolean fillsWindow = requested.scaling() == ScreenSettings.Scaling.FILL;
        int screenWidth = fillsWindow || requested.scaling() == ScreenSettings.Scaling.VARIABLE_WIDTH
                ? computeScreenSize(width, scale)
                : requested.width();
        return new ScreenViewport(
                new ScreenSettings(
                        screenWidth,
                        fillsWindow ? computeScreenSize(height, scale) : requested.height(),
                        requested.scaling(),
                        requested.smoothScroll()),
                scale,
                width,
                height);
    }

    /** Returns a screen of the window's own resolution, for a view that scales the sprite itself. */
    public static ScreenViewport ofWindow(int width, int height, int zoom) {
        return new ScreenViewport(
                new ScreenSettings(
                        computeScreenSize(width, 1), computeScreenSize(height, 1), ScreenSettings.Scaling.FILL, false),
                Math.max(1, 1 + zoom),
                width,
                height);
    }

    /** Returns the bounds of the scaled screen, which can extend beyond the window. */
    public Rect getBounds() {
        int width = (int) Math.round(screen.width() * scale);
        int height = (int) Math.round(screen.height() * scale);
        return new Rect((windowWidth - width) / 2, (windowHeight - height) / 2, width, height);
    }

    /** Converts window coordinates to screen coordinates. */
    public Point toScreenPixel(int x, int y) {
        return new Point((int) Math.floor((x - getBounds().x()) / scale), (int)
                Math.floor((y - getBounds().y()) / scale));
    }

    /**
     * Fills {@code windowPixels}, in row-major order, with the scaled frame and letterbox bars. A pixel that spans two
     * source pixels blends them by area.
     */
    public void paint(RenderedFrame frame, int letterboxColor, int[] windowPixels) {
        Rect visibleBounds = getBounds().intersect(Rect.ofSize(windowWidth, windowHeight));
        ArgbImage source = frame.getImage();
        int[] columnSamples = computeSamplePositions(
                visibleBounds.x() - getBounds().x(),
                visibleBounds.width(),
                frame.getMargin(),
                frame.getScrollX(),
                source.getWidth());
        int[] rowSamples = computeSamplePositions(
                visibleBounds.y() - getBounds().y(),
                visibleBounds.height(),
                frame.getMargin(),
                frame.getScrollY(),
                source.getHeight());
        if (visibleBounds.width() < windowWidth || visibleBounds.height() < windowHeight) {
            Arrays.fill(windowPixels, letterboxColor);
        }
        for (int y = 0, offset = visibleBounds.y() * windowWidth + visibleBounds.x();
                y < rowSamples.length;
                y++, offset += windowWidth) {
            if (y > 0 && rowSamples[y] == rowSamples[y - 1]) {
                System.arraycopy(windowPixels, offset - windowWidth, windowPixels, offset, columnSamples.length);
                continue;
            }
            int rowStart = (rowSamples[y] >> 8) * source.getWidth();
            int[] sourcePixels = source.getPixels();
            int rowWeight = rowSamples[y] & 0xff;
            for (int x = 0; x < columnSamples.length; x++) {
                windowPixels[offset + x] = sampleRow(sourcePixels, rowStart, columnSamples[x]);
            }
            for (int x = 0; rowWeight != 0 && x < columnSamples.length; x++) {
                windowPixels[offset + x] = lerpArgb(
                        windowPixels[offset + x],
                        sampleRow(sourcePixels, rowStart + source.getWidth(), columnSamples[x]),
                        rowWeight);
            }
        }
    }

    /**
     * Returns a 24.8 fixed-point position per window pixel on one axis: the source pixel, and the weight of the next
     * one.
     */
    private int[] computeSamplePositions(int first, int count, int margin, double scroll, int sourceSize) {
        long shift = Math.round(scroll * scale);
        return IntStream.range(first, first + count)
                .map(position -> {
                    double sourcePosition = Math.max(0, (position + shift) / scale + margin);
                    int pixel = Math.min(sourceSize - 1, (int) (sourcePosition + 1e-9));
                    double nextWeight = pixel == sourceSize - 1 ? 0 : 1 + (sourcePosition - pixel - 1) * scale;
                    return pixel << 8 | (int) Math.clamp(Math.round(nextWeight * 256), 0, 255);
                })
                .toArray();
    }

    private static int sampleRow(int[] pixels, int rowStart, int columnSample) {
        int offset = rowStart + (columnSample >> 8);
        return (columnSample & 0xff) == 0
                ? pixels[offset]
                : lerpArgb(pixels[offset], pixels[offset + 1], columnSample & 0xff);
    }

    private static int lerpArgb(int first, int second, int weight) {
        int redBlue = ((first & 0xff00ff) * (256 - weight) + (second & 0xff00ff) * weight) >>> 8 & 0xff00ff;
        int alphaGreen = ((first >>> 8 & 0xff00ff) * (256 - weight) + (second >>> 8 & 0xff00ff) * weight) & 0xff00ff00;
        return alphaGreen | redBlue;
    }

    private static int computeScreenSize(int pixels, double scale) {
        return Math.clamp((int) Math.ceil(pixels / scale), 1, ScreenSettings.MAX_SIZE);
    }
}
