package inkstack.editor.generate;

import inkstack.color.ColorAverage;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import java.util.Arrays;

/** Downsamples a map with a box filter, because nearest-neighbor sampling would break thin roads and walls. */
final class MapDownsampler {
    private MapDownsampler() {}

    /** Returns {@code image} reduced to at most {@code maxSide} pixels per side, or unchanged if it already fits. */
    static ArgbImage downsample(ArgbImage image, int maxSide) {
        int longestSide = Math.max(image.getWidth(), image.getHeight());
        if (longestSide <= maxSide) {
            return image;
        }
        int width = Math.max(1, image.getWidth() * maxSide / longestSide);
        int height = Math.max(1, image.getHeight() * maxSide / longestSide);
        int[] pixels = new int[width * height];
        Arrays.setAll(pixels, index -> {
            int left = index % width * image.getWidth() / width;
            int top = index / width * image.getHeight() / height;
            return computeMeanColor(
                    image,
                    new Rect(
                            left,
                            top,
                            (index % width + 1) * image.getWidth() / width - left,
                            (index / width + 1) * image.getHeight() / height - top));
        });
        return new ArgbImage(width, height, pixels);
    }

    private static int computeMeanColor(ArgbImage image, Rect area) {
        ColorAverage average = new ColorAverage();
        for (int y = area.y(); y < area.y() + area.height(); y++) {
            for (int x = area.x(); x < area.x() + area.width(); x++) {
                average.add(image.getPixels()[y * image.getWidth() + x], 1);
            }
        }
        return average.takeMean();
    }
}
