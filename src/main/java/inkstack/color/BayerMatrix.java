package inkstack.color;

/** The Bayer ordered-dither matrices of size 2, 4 and 8. They tile the plane, including negative coordinates. */
public final class BayerMatrix {
    private BayerMatrix() {}

    /**
     * Returns the order in which pixel (x, y) turns on, from 0 to {@code size * size - 1}.
     *
     * @param size the matrix size: 2, 4 or 8
     */
    public static int getRank(int size, int x, int y) {
        // It has no loop, so that the JIT can vectorize its callers.
        int diagonal = x ^ y;
        int rankOf64 = (diagonal & 1) << 5
                | (y & 1) << 4
                | (diagonal & 2) << 2
                | (y & 2) << 1
                | (diagonal & 4) >> 1
                | (y & 4) >> 2;
        return (rankOf64 * (size * size)) >> 6;
    }

    /**
     * Returns the threshold of pixel (x, y), between -0.5 and 0.5. The mean is zero, so dithering preserves brightness.
     *
     * @param size the matrix size: 2, 4 or 8
     */
    public static double getThreshold(int size, int x, int y) {
        return (getRank(size, x, y) + 0.5) / (size * size) - 0.5;
    }
}
