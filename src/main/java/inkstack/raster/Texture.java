package inkstack.raster;

import org.jspecify.annotations.Nullable;

/**
 * An image prepared for rasterization. Creating one copies no pixels; each memory layout is built on first use and
 * cached, so reuse the texture while its image is displayed. Immutable and thread-safe.
 */
public final class Texture {
    /**
     * A distinct instance that shares the original's rows, so that the texture can be cached with the original as a
     * weak key.
     */
    private final IndexedImage image;

    // Copies of the image's properties, which save a cache miss for each small polygon.
    private final int width;
    private final int height;
    private final int transparentIndex;

    private final boolean fullyOpaque;
    private volatile byte @Nullable [] texels;
    private volatile @Nullable TextureBlocks blocks;
    private volatile @Nullable Texture mirrored;
    private volatile @Nullable Rect opaqueBounds;
    private volatile int @Nullable [] rowExtents;

    private Texture(IndexedImage original) {
        image = original.toBuilder().build();
        width = image.getWidth();
        height = image.getHeight();
        transparentIndex = image.getTransparentIndex();
        fullyOpaque = image.isFullyOpaque();
    }

    /** Returns a new texture that shares the pixels of {@code image}. */
    public static Texture of(IndexedImage image) {
        return new Texture(image);
    }

    /** Returns an opaque 1×1 texture of one palette index, which fills a polygon with a flat color. */
    public static Texture flat(int index) {
        return of(IndexedImage.of(1, 1, IndexedImage.OPAQUE, new byte[] {(byte) index}));
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /** Returns the transparent index, or {@link IndexedImage#OPAQUE} if there is none. */
    public int getTransparentIndex() {
        return transparentIndex;
    }

    /** Returns whether no texel has the transparent index. */
    public boolean isFullyOpaque() {
        return fullyOpaque;
    }

    /**
     * Returns whether the width and height are powers of two greater than 1, so that the high bits of a fixed-point
     * coordinate select a texel.
     */
    public boolean hasPowerOfTwoSize() {
        return Integer.bitCount(getWidth()) == 1
                && Integer.bitCount(getHeight()) == 1
                && getWidth() > 1
                && getHeight() > 1;
    }

    /** Returns the palette index of texel (x, y), which must be inside the texture. */
    public int get(int x, int y) {
        return image.get(x, y);
    }

    /** Returns the cached bounds of the texels that are not transparent; empty if there are none. */
    public Rect getOpaqueBounds() {
        Rect result = opaqueBounds;
        if (result == null) {
            result = image.computeOpaqueBounds();
            opaqueBounds = result;
        }
        return result;
    }

    /** Returns the backing arrays, for inner loops. They must not be modified. */
    public byte[][] getRows() {
        return image.getRows();
    }

    /** Returns all texels in one cached row-major array, for inner loops. It must not be modified. */
    public byte[] getTexels() {
        byte[] result = texels;
        if (result == null) {
            result = image.toBytes();
            texels = result;
        }
        return result;
    }

    /** Returns this texture flipped horizontally. The result is cached. */
    public Texture getMirrored() {
        Texture result = mirrored;
        if (result == null) {
            result = of(Orientation.FLIP_HORIZONTAL.apply(image));
            mirrored = result;
        }
        return result;
    }

    /** Returns, for each row, the first opaque column and the column after the last; equal if there is none. */
    int[] getRowExtents() {
        int[] result = rowExtents;
        if (result == null) {
            result = new int[2 * getHeight()];
            for (int y = 0; y < getHeight(); y++) {
                byte[] row = getRows()[y];
                int start = IndexRowOperations.findNext(row, 0, getWidth(), getTransparentIndex(), true);
                int end = getWidth();
                while (end > start && (row[end - 1] & 0xff) == getTransparentIndex()) {
                    end--;
                }
                result[2 * y] = start;
                result[2 * y + 1] = end;
            }
            rowExtents = result;
        }
        return result;
    }

    TextureBlocks getBlocks() {
        TextureBlocks result = blocks;
        if (result == null) {
            result = new TextureBlocks(this);
            blocks = result;
        }
        return result;
    }
}
