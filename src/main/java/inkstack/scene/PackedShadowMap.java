package inkstack.scene;

import inkstack.raster.Framebuffer;

/**
 * The copy of {@link SunShadows}' two maps that lighting samples. It has 16 bits per texel and interleaves four rows, so that
 * a cache line holds a block of 8×4 texels and sampling in any direction causes few cache misses.
 */
final class PackedShadowMap {
    /** The number of low bits of a framebuffer depth that a texel omits. */
    static final int OMITTED_DEPTH_BITS = 1;

    private static final int ROW_GROUP_BITS = 2;
    private static final int ROW_GROUP_MASK = (1 << ROW_GROUP_BITS) - 1;

    /** The layer that shades meshes, followed by the one that shades sprites. */
    final char[] texels;

    /** The offset of the second layer. */
    final int spriteLayerOffset;

    PackedShadowMap(int width, int height) {
        spriteLayerOffset = width * ((height + ROW_GROUP_MASK) & ~ROW_GROUP_MASK);
        texels = new char[2 * spriteLayerOffset];
    }

    /** Returns the offset of texel (x, y) within a layer of a map that is {@code width} texels wide. */
    static int computeOffset(int x, int y, int width) {
        return (y & ~ROW_GROUP_MASK) * width + (x << ROW_GROUP_BITS) + (y & ROW_GROUP_MASK);
    }

    /** Copies a rectangle, given by its edges, to the layer at {@code layerOffset}. */
    void copyArea(Framebuffer source, int layerOffset, int left, int top, int right, int bottom) {
        int[] cells = source.getCells();
        int width = source.getWidth();
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                texels[layerOffset + computeOffset(x, y, width)] =
                        (char) (Framebuffer.unpackDepth(cells[y * width + x]) >> OMITTED_DEPTH_BITS);
            }
        }
    }
}
