package inkstack.raster;

import inkstack.util.LongByteView;
import java.util.Arrays;

/**
 * One bit per framebuffer pixel, set where a pixel has been drawn. The margin around the framebuffer counts as covered.
 */
final class CoverageBuffer {
    private static final int BLOCK_SIZE = TextureBlocks.BLOCK_SIZE;

    /**
     * Vertical strips of eight columns with one byte per row, so that any eight rows form one long. There is a margin
     * of one block on every side.
     */
    private byte[] strips = new byte[0];

    private int stripLength;

    void reset(Framebuffer framebuffer) {
        stripLength = framebuffer.getHeight() + 2 * BLOCK_SIZE;
        int size = stripLength * (framebuffer.getWidth() / BLOCK_SIZE + 3);
        strips = strips.length == size ? strips : new byte[size];
        Arrays.fill(strips, (byte) -1);
        for (int left = 0; left < framebuffer.getWidth(); left += BLOCK_SIZE) {
            int stripOffset = getOffset(left, 0);
            Arrays.fill(strips, stripOffset, stripOffset + framebuffer.getHeight(), (byte)
                    (-1 << Math.min(BLOCK_SIZE, framebuffer.getWidth() - left)));
        }
    }

    /**
     * Marks the pixels of a {@link TextureBlocks} block as covered, and returns those that were previously uncovered.
     * The block must intersect the framebuffer.
     */
    long coverBlock(long blockMask, int left, int top) {
        int offset = getOffset(left, top);
        int shift = left & (BLOCK_SIZE - 1);
        long firstStripMask = LongByteView.ONE_PER_BYTE * (0xff >> shift);
        long firstStripBits = LongByteView.get(strips, offset);
        long secondStripBits = LongByteView.get(strips, offset + stripLength);
        LongByteView.set(strips, offset, firstStripBits | (blockMask & firstStripMask) << shift);
        LongByteView.set(
                strips, offset + stripLength, secondStripBits | (blockMask & ~firstStripMask) >>> (BLOCK_SIZE - shift));
        return blockMask
                & ~((firstStripBits >>> shift & firstStripMask)
                        | (secondStripBits << (BLOCK_SIZE - shift) & ~firstStripMask));
    }

    private int getOffset(int x, int y) {
        return ((x >> 3) + 1) * stripLength + y + BLOCK_SIZE;
    }
}
