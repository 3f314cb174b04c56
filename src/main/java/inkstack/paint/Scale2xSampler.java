package inkstack.paint;

import inkstack.raster.IndexedImage;
import java.util.Arrays;

/**
 * Samples an image upscaled 8× by three Scale2x passes. Pixels are computed on demand, so the upscaled image is never
 * stored.
 */
final class Scale2xSampler {
    static final int OUTSIDE = -1;
    private static final int LEVEL_COUNT = 3;
    // Three passes read at most three pixels away, and samples are taken up to one pixel outside.
    private static final int MARGIN = 4;

    private final int width;
    private final int height;
    private final int stride;
    private final short[] pixels;
    private final boolean smooth;
    private final int transparentIndex;

    /** If {@code smooth} is false, sampling is nearest-neighbor. */
    Scale2xSampler(MaskedImage source, boolean smooth) {
        this.smooth = smooth;
        IndexedImage image = source.image();
        width = image.getWidth();
        height = image.getHeight();
        stride = width + 2 * MARGIN;
        pixels = new short[stride * (height + 2 * MARGIN)];
        Arrays.fill(pixels, (short) OUTSIDE);
        source.withPosition(0, 0).mask().forEachSpan((y, left, right) -> {
            for (int x = left; x < right; x++) {
                pixels[getOffset(x, y)] = (short) image.get(x, y);
            }
        });
        transparentIndex = image.getTransparentIndex();
    }

    /** Returns the palette index at a position in source pixel coordinates, or {@link #OUTSIDE}. */
    int sample(double x, double y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            return OUTSIDE;
        }
        int pixel = pixels[getOffset((int) x, (int) y)];
        if (!smooth || isUniformNeighborhood(getOffset((int) x, (int) y))) {
            return pixel;
        }
        int index = sampleLevel(LEVEL_COUNT, (int) (x * (1 << LEVEL_COUNT)), (int) (y * (1 << LEVEL_COUNT)));
        return pixel == OUTSIDE && index == transparentIndex ? OUTSIDE : index;
    }

    /** Returns whether a pixel equals its eight neighbors, in which case Scale2x does not change it. */
    private boolean isUniformNeighborhood(int centerOffset) {
        int difference = 0;
        for (int row = centerOffset - stride; row <= centerOffset + stride; row += stride) {
            difference |= (pixels[row - 1] ^ pixels[centerOffset])
                    | (pixels[row] ^ pixels[centerOffset])
                    | (pixels[row + 1] ^ pixels[centerOffset]);
        }
        return difference == 0;
    }

    /**
     * The Scale2x rule: a quadrant takes the index of its two adjacent neighbors if they are equal and differ from the
     * two opposite neighbors.
     */
    private int sampleLevel(int level, int x, int y) {
        if (level == 0) {
            // The mask's edge is smoothed like any other edge against transparency.
            int pixel = pixels[getOffset(x, y)];
            return pixel == OUTSIDE ? transparentIndex : pixel;
        }
        int column = x >> 1;
        int row = y >> 1;
        int towardX = 2 * (x & 1) - 1;
        int towardY = 2 * (y & 1) - 1;
        int center = sampleLevel(level - 1, column, row);
        int neighbor = sampleLevel(level - 1, column + towardX, row);
        boolean isCorner = neighbor != center
                && neighbor == sampleLevel(level - 1, column, row + towardY)
                && neighbor != sampleLevel(level - 1, column - towardX, row)
                && neighbor != sampleLevel(level - 1, column, row - towardY);
        return isCorner ? neighbor : center;
    }

    private int getOffset(int x, int y) {
        return (y + MARGIN) * stride + x + MARGIN;
    }
}
