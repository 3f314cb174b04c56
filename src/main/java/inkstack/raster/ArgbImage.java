package inkstack.raster;

import inkstack.color.Palette;
import java.util.Arrays;

/**
 * A true-color image, used as the input or output of palette conversion. It wraps a row-major ARGB array without
 * copying it.
 */
public final class ArgbImage {
    private final int width;
    private final int height;
    private final int[] pixels;

    /**
     * Wraps {@code pixels}.
     *
     * @throws IllegalArgumentException if {@code pixels.length} is not {@code width * height}
     */
    public ArgbImage(int width, int height, int[] pixels) {
        if (pixels.length != (long) width * height) {
            throw new IllegalArgumentException(
                    "pixel count is " + pixels.length + "; expected " + width + "×" + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Returns the colors of an image, including its true colors. Its transparent index becomes transparent black. */
    public static ArgbImage of(IndexedImage image, Palette palette) {
        int[] colors = palette.lookupTable(image.getTransparentIndex());
        int width = image.getWidth();
        int[] pixels = new int[Math.multiplyExact(width, image.getHeight())];
        for (int y = 0; y < image.getHeight(); y++) {
            image.copyColors(0, y, width, colors, pixels, y * width);
        }
        return new ArgbImage(width, image.getHeight(), pixels);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /** Returns the ARGB color of pixel (x, y), which must be inside the image. */
    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    /** Returns the backing array, not a copy. */
    public int[] getPixels() {
        return pixels;
    }

    /** Returns the first offset in {@code (from, to)} whose element differs from that at {@code from}, or {@code to}. */
    public static int findRunEnd(int[] pixels, int from, int to) {
        int color = pixels[from];
        // The vectorized comparison repays its call only on longer runs.
        int scalarEnd = Math.min(to, from + 8);
        for (int offset = from + 1; offset < scalarEnd; offset++) {
            if (pixels[offset] != color) {
                return offset;
            }
        }
        int length = Arrays.mismatch(pixels, scalarEnd - 1, to - 1, pixels, scalarEnd, to);
        return length < 0 ? to : scalarEnd + length;
    }
}
