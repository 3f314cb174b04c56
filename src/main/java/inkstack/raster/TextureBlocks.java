package inkstack.raster;

import inkstack.util.LongByteView;

/** A texture stored as 8×8 blocks. The blocks, and the texels within each, are in row-major order. */
final class TextureBlocks {
    static final int BLOCK_SIZE = 8;

    final int columnCount;
    final int rowCount;
    /** For each block, one bit per opaque texel, with the first texel in bit 0. */
    final long[] opaqueMasks;

    final byte[] texels;

    TextureBlocks(Texture texture) {
        columnCount = Math.ceilDiv(texture.getWidth(), BLOCK_SIZE);
        rowCount = Math.ceilDiv(texture.getHeight(), BLOCK_SIZE);
        opaqueMasks = new long[columnCount * rowCount];
        texels = new byte[opaqueMasks.length * Long.SIZE];
        byte[] paddedRow = new byte[columnCount * BLOCK_SIZE];
        for (int y = 0; y < texture.getHeight(); y++) {
            System.arraycopy(texture.getRows()[y], 0, paddedRow, 0, texture.getWidth());
            for (int x = 0, blockIndex = y / BLOCK_SIZE * columnCount;
                    x < paddedRow.length;
                    x += BLOCK_SIZE, blockIndex++) {
                long word = LongByteView.get(paddedRow, x);
                long bits =
                        LongByteView.packFlags(IndexRowOperations.getOpaqueFlags(word, texture.getTransparentIndex()));
                opaqueMasks[blockIndex] |= (bits & (0xff >> Math.max(0, x + BLOCK_SIZE - texture.getWidth())))
                        << (y % BLOCK_SIZE * BLOCK_SIZE);
                LongByteView.set(texels, blockIndex * Long.SIZE + y % BLOCK_SIZE * BLOCK_SIZE, word);
            }
        }
    }
}
