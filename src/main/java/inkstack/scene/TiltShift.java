package inkstack.scene;

import inkstack.color.Argb;
import inkstack.raster.ArgbImage;

/**
 * A tilt-shift effect that blurs the top and bottom of a finished image. It is the only pass that produces colors
 * outside the palette. Not thread-safe.
 */
public final class TiltShift {
    private static final int PASS_COUNT = 4;
    /** The fraction of the height, around the center, that is not blurred. */
    private static final double SHARP_FRACTION = 0.36;

    private static final int RED_BLUE_MASK = 0x00ff00ff;
    private static final int GREEN_MASK = 0x0000ff00;
    /** The weight of each neighbor at full strength, in 256ths. */
    private static final int NEIGHBOR_WEIGHT = 64;

    private int[] previousRow = new int[0];

    /** Blurs {@code image} in place, preserving alpha. */
    public void apply(ArgbImage image) {
        int width = image.getWidth();
        int[] pixels = image.getPixels();
        if (previousRow.length < width) {
            previousRow = new int[width];
        }
        for (int pass = 0; pass < PASS_COUNT; pass++) {
            System.arraycopy(pixels, 0, previousRow, 0, width);
            for (int row = 0; row < image.getHeight(); row++) {
                double centerDistance = Math.abs(2 * (row + 0.5) / image.getHeight() - 1);
                double strength = (centerDistance - SHARP_FRACTION) / (1 - SHARP_FRACTION) * PASS_COUNT - pass;
                if (strength > 0) {
                    blurRow(pixels, row * width, width, row + 1 < image.getHeight() ? width : 0, (int)
                            (Math.min(1, strength) * NEIGHBOR_WEIGHT));
                } else {
                    System.arraycopy(pixels, row * width, previousRow, 0, width);
                }
            }
        }
    }

    private void blurRow(int[] pixels, int start, int width, int nextRowOffset, int weight) {
        for (int x = 0; x < width; x++) {
            int center = pixels[start + x];
            pixels[start + x] = blendPixel(previousRow[x], center, pixels[start + x + nextRowOffset], weight);
            previousRow[x] = center;
        }
        int left = pixels[start];
        for (int x = 0; x < width; x++) {
            int center = pixels[start + x];
            pixels[start + x] = blendPixel(left, center, pixels[start + Math.min(width - 1, x + 1)], weight);
            left = center;
        }
    }

    private static int blendPixel(int previous, int center, int next, int weight) {
        return (center & Argb.BLACK)
                | blendChannels(previous, center, next, weight, RED_BLUE_MASK)
                | blendChannels(previous, center, next, weight, GREEN_MASK);
    }

    private static int blendChannels(int previous, int center, int next, int weight, int channelMask) {
        int roundingBias = channelMask & 0x00808080;
        return ((((previous & channelMask) + (next & channelMask)) * weight
                                + (center & channelMask) * (256 - 2 * weight)
                                + roundingBias)
                        >>> 8)
                & channelMask;
    }
}
