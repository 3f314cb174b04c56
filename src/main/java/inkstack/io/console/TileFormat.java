package inkstack.io.console;

/** Console encodings of an 8×8 tile. In a bit plane, the most significant bit is the leftmost pixel. */
public enum TileFormat {
    /** Eight rows of the low plane, then eight of the high. */
    NES(2),
    /** Low and high plane alternate by row. */
    GAME_BOY(2),
    /** The Game Boy layout for planes 0 and 1, followed by the same layout for planes 2 and 3. */
    SNES(4),
    /** Two pixels per byte, the left one in the high nibble. */
    GENESIS(4),
    /** One byte per pixel. */
    MODE7(8);

    public static final int TILE_SIZE = 8;

    private final int bitsPerPixel;

    TileFormat(int bitsPerPixel) {
        this.bitsPerPixel = bitsPerPixel;
    }

    public int getBytesPerTile() {
        return bitsPerPixel * TILE_SIZE;
    }

    /** Returns the number of distinct pixel values. */
    public int getValueCount() {
        return 1 << bitsPerPixel;
    }

    /** Encodes one tile from 64 pixel values in row-major order. */
    public byte[] encode(byte[] values) {
        byte[] tile = new byte[getBytesPerTile()];
        for (int pixelIndex = 0; pixelIndex < TILE_SIZE * TILE_SIZE; pixelIndex++) {
            for (int plane = 0; plane < bitsPerPixel; plane++) {
                int bitOffset = getBitOffset(pixelIndex, plane);
                tile[bitOffset / 8] |= (byte) ((values[pixelIndex] >> plane & 1) << (7 - bitOffset % 8));
            }
        }
        return tile;
    }

    /** Returns the value of one pixel. {@code pixelIndex} is 0-63 in row-major order. */
    public int decode(byte[] data, int tileIndex, int pixelIndex) {
        int value = 0;
        for (int plane = 0; plane < bitsPerPixel; plane++) {
            int bitOffset = getBitOffset(pixelIndex, plane);
            value |= (data[tileIndex * getBytesPerTile() + bitOffset / 8] >> (7 - bitOffset % 8) & 1) << plane;
        }
        return value;
    }

    /** Returns the offset of one bit of a pixel, counted from the most significant bit of the tile's first byte. */
    private int getBitOffset(int pixelIndex, int plane) {
        int x = pixelIndex % TILE_SIZE;
        int y = pixelIndex / TILE_SIZE;
        return switch (this) {
            case NES -> (plane * TILE_SIZE + y) * 8 + x;
            case GAME_BOY, SNES -> (plane / 2 * 2 * TILE_SIZE + 2 * y + plane % 2) * 8 + x;
            case GENESIS, MODE7 -> pixelIndex * bitsPerPixel + bitsPerPixel - 1 - plane;
        };
    }
}
