package inkstack.raster;

import java.util.stream.IntStream;

/**
 * Fills a framebuffer row with ground texels sampled along a straight line through a repeating texture, without depth
 * testing. Does not allocate after its first frame; not thread-safe.
 */
public final class AffineSpanFiller {
    private static final int FRACTION_BITS = 32;
    private static final double FIXED_POINT_ONE = 1L << FRACTION_BITS;
    private static final int GROUND_CELL = Framebuffer.packCell(Framebuffer.FARTHEST, Surface.UP, 0);
    private static final int BLOCK_BITS = Integer.numberOfTrailingZeros(TextureBlocks.BLOCK_SIZE);
    private static final int BLOCK_MASK = TextureBlocks.BLOCK_SIZE - 1;

    /** The sequence 0, 1, 2, ...: the JIT vectorizes the offset loop only if it loads column numbers from an array. */
    private int[] columnNumbers = new int[0];

    private int[] texelOffsets = new int[0];
    private double u;
    private double v;
    private double du;
    private double dv;

    /** Sets the sampling line: the texture position at column 0 and its change per column, all in texels. */
    public void setMapping(double firstU, double firstV, double uPerColumn, double vPerColumn) {
        u = firstU;
        v = firstV;
        du = uPerColumn;
        dv = vPerColumn;
    }

    /**
     * Draws the columns from {@code left} (inclusive) to {@code right} (exclusive) at the background depth with
     * {@link Surface#UP}, skipping transparent texels. The span must be inside the framebuffer.
     */
    public void drawSpan(Framebuffer framebuffer, Texture texture, int row, int left, int right) {
        if (left >= right) {
            return;
        }

        if (texture.isFullyOpaque()
                && texture.hasPowerOfTwoSize()
                && Math.min(texture.getWidth(), texture.getHeight()) >= TextureBlocks.BLOCK_SIZE) {
            if (columnNumbers.length < framebuffer.getWidth()) {
                columnNumbers = IntStream.range(0, framebuffer.getWidth()).toArray();
                texelOffsets = new int[columnNumbers.length];
            }
            computeTexelOffsets(texture, left, right);
            fetchTexels(texture.getBlocks().texels, framebuffer.getCells(), row * framebuffer.getWidth(), left, right);
        } else {
            drawAnySize(texture, framebuffer.getCells(), row * framebuffer.getWidth(), left, right);
        }
    }

    /**
     * Computes each pixel's offset in the {@link TextureBlocks}. A block is one cache line, so sampling in any
     * direction causes few cache misses. Coordinates are 32-bit fractions of the texture size that wrap by overflow.
     */
    private void computeTexelOffsets(Texture texture, int left, int right) {
        int columnBits = Integer.numberOfTrailingZeros(texture.getWidth());
        int columnShift = Integer.SIZE - columnBits;
        int rowShift = Integer.SIZE - Integer.numberOfTrailingZeros(texture.getHeight());
        int firstU = toFixedFraction(u, texture.getWidth());
        int firstV = toFixedFraction(v, texture.getHeight());
        int uStep = toFixedFraction(du, texture.getWidth());
        int vStep = toFixedFraction(dv, texture.getHeight());
        System.arraycopy(columnNumbers, left, texelOffsets, left, right - left);
        for (int column = left; column < right; column++) {
            int x = (firstU + texelOffsets[column] * uStep) >>> columnShift;
            int y = (firstV + texelOffsets[column] * vStep) >>> rowShift;
            texelOffsets[column] = ((y & ~BLOCK_MASK) << columnBits)
                    | (((x & ~BLOCK_MASK) | (y & BLOCK_MASK)) << BLOCK_BITS)
                    | (x & BLOCK_MASK);
        }
    }

    private void fetchTexels(byte[] texels, int[] cells, int rowStart, int left, int right) {
        // Masking with the array's length lets the JIT eliminate the bounds check.
        int mask = texels.length - 1;
        for (int column = left; column < right; column++) {
            cells[rowStart + column] = GROUND_CELL | (texels[texelOffsets[column] & mask] & 0xff);
        }
    }

    private void drawAnySize(Texture texture, int[] cells, int rowStart, int left, int right) {
        byte[] texels = texture.getTexels();
        int transparentIndex = texture.getTransparentIndex();
        int width = texture.getWidth();
        long endU = (long) width << FRACTION_BITS;
        long endV = (long) texture.getHeight() << FRACTION_BITS;
        long uStep = toWrappedFixedPoint(du, width) - endU;
        long vStep = toWrappedFixedPoint(dv, texture.getHeight()) - endV;
        long x = toWrappedFixedPoint(u + left * du, width);
        long y = toWrappedFixedPoint(v + left * dv, texture.getHeight());
        for (int cellIndex = rowStart + left; cellIndex < rowStart + right; cellIndex++) {
            int index = texels[(int) (y >> FRACTION_BITS) * width + (int) (x >> FRACTION_BITS)] & 0xff;
            if (index != transparentIndex) {
                cells[cellIndex] = GROUND_CELL | index;
            }
            x += uStep;
            x += (x >> 63) & endU;
            y += vStep;
            y += (y >> 63) & endV;
        }
    }

    private static int toFixedFraction(double coordinate, int size) {
        return (int) (long) Math.rint(coordinate / size * FIXED_POINT_ONE);
    }

    /** Converts to fixed point modulo {@code size}, so that one step wraps at most once. */
    private static long toWrappedFixedPoint(double coordinate, int size) {
        return Math.floorMod(
                Math.round((coordinate - size * Math.floor(coordinate / size)) * FIXED_POINT_ONE),
                (long) size << FRACTION_BITS);
    }
}
