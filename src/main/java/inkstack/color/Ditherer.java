package inkstack.color;

/**
 * Maps rows of ARGB pixels to palette indices. Exact palette colors and non-opaque colors are not dithered.
 *
 * <p>Not thread-safe. Distances are measured in OKLab, and colors are averaged in sRGB.
 */
public interface Ditherer {
    /**
     * Maps {@code indices.length} pixels, starting at {@code pixels[offset]}, into {@code indices}.
     *
     * @param y the row number; the rows of an image must be passed in order, from 0
     */
    void mapRow(int[] pixels, int offset, int y, byte[] indices);

    /**
     * Creates a ditherer for the given options.
     *
     * @param nearestSearch a search over {@code palette}
     */
    static Ditherer of(DitherOptions dither, Palette palette, NearestColorSearch nearestSearch) {
        NearestColorCache cache = new NearestColorCache(nearestSearch);
        return switch (dither.method()) {
            case NONE -> cache;
            case BAYER2 -> new KnollDitherer(dither, 4, palette, cache);
            case BAYER4 -> new KnollDitherer(dither, 16, palette, cache);
            case BAYER8, BLUE_NOISE -> new KnollDitherer(dither, 64, palette, cache);
            case FLOYD_STEINBERG -> new FloydSteinbergDitherer(palette, cache);
            case TWO_NEAREST, PATTERN, PATTERN_2X1, PATTERN_4X2 -> new TwoColorDitherer(dither, palette, nearestSearch);
        };
    }
}
