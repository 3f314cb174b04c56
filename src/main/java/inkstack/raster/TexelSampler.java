package inkstack.raster;

/** A texture that is computed per pixel, such as a tile map too large to store as one image. In a {@link Rasterizer#beginBatch batch} it is called concurrently, until the batch finishes. */
@FunctionalInterface
public interface TexelSampler {
    /**
     * Returns a palette index, or a negative value for a transparent texel.
     *
     * @param u the fraction of the width, from 0 to 2³² − 1
     * @param v the fraction of the height, in the same range
     */
    int sampleTexel(long u, long v);
}
