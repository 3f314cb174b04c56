package inkstack.ui.timeline;

import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Renders the opaque bounds of a cel as a supersampled thumbnail on a solid background.
 *
 * @param maxZoom the largest integer factor by which a small image is scaled up, for high-density displays
 */
record CelThumbnailRenderer(Palette palette, int backgroundColor, int width, int height, int maxZoom) {
    private static final int SAMPLES_PER_AXIS = 2;

    ArgbImage renderThumbnail(IndexedImage image) {
        Rect contentBounds = image.computeOpaqueBounds();
        double fitStep = Math.max((double) contentBounds.width() / width, (double) contentBounds.height() / height);
        double step = fitStep >= 1 ? fitStep : 1 / Math.min(maxZoom, Math.floor(1 / fitStep));
        int[] sampleColumns = computeSampleCoordinates(contentBounds.x(), contentBounds.width(), width, step);
        int[] sampleRows = computeSampleCoordinates(contentBounds.y(), contentBounds.height(), height, step);
        int[] colors = palette.lookupTable(image.getTransparentIndex());
        Arrays.setAll(colors, index -> BlendMode.NORMAL.composite(backgroundColor, colors[index], 255));
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            for (int sample = 0; sample < SAMPLES_PER_AXIS * SAMPLES_PER_AXIS; sample++) {
                int x = sampleColumns[i % width * SAMPLES_PER_AXIS + sample % SAMPLES_PER_AXIS];
                int y = sampleRows[i / width * SAMPLES_PER_AXIS + sample / SAMPLES_PER_AXIS];
                int color = image.isOpaqueAt(x, y) ? sampleColor(image, x, y, colors) : backgroundColor;
                // Blending the nth sample with weight 1/n maintains the running mean.
                pixels[i] = BlendMode.NORMAL.composite(pixels[i], color, 255 / (sample + 1));
            }
        }
        return new ArgbImage(width, height, pixels);
    }

    private int sampleColor(IndexedImage image, int x, int y, int[] compositedColors) {
        int trueColor = image.getTrueColor(x, y);
        return trueColor == IndexedImage.NO_TRUE_COLOR
                ? compositedColors[image.get(x, y)]
                : BlendMode.NORMAL.composite(backgroundColor, trueColor, 255);
    }

    /**
     * Returns the source coordinates to sample along one axis, so that {@code length} pixels from {@code start} are
     * centered in {@code outputSize} pixels.
     */
    private static int[] computeSampleCoordinates(int start, int length, int outputSize, double step) {
        double origin = start + Math.floor((length - outputSize * step) / 2);
        return IntStream.range(0, outputSize * SAMPLES_PER_AXIS)
                .map(sample -> (int) Math.floor(origin + (sample + 0.5) * step / SAMPLES_PER_AXIS))
                .toArray();
    }
}
