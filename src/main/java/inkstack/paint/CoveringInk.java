package inkstack.paint;

/**
 * An ink that paints an index independent of the previous one.
 *
 * @param patternBits bit {@code 4 * y + x} is set for each pixel of a canvas-aligned 4×4 tile that {@code ink} paints
 */
record CoveringInk(Ink ink, int patternBits) implements Ink {
    static final int ALL_PIXELS = 0xffff;

    @Override
    public void paint(byte[] row, int y, int left, int right) {
        ink.paint(row, y, left, right);
    }

    @Override
    public boolean coversPixel(int x, int y) {
        return ((patternBits >> (4 * (y & 3) + (x & 3))) & 1) != 0;
    }
}
