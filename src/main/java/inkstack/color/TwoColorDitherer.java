package inkstack.color;

import java.util.Arrays;

/** Dithers between the two nearest entries only where they are about equally near, so flat areas stay flat. */
final class TwoColorDitherer implements Ditherer {
    private static final int CACHE_BITS = 16;

    private final DitherOptions dither;
    private final NearestColorSearch nearestSearch;
    private final double[] lightnessByIndex;

    // A direct-mapped cache of the mixes for opaque colors.
    private final int[] cachedColors = new int[1 << CACHE_BITS];
    private final byte[] darkerIndices = new byte[1 << CACHE_BITS];
    private final byte[] lighterIndices = new byte[1 << CACHE_BITS];
    private final double[] lighterFractions = new double[1 << CACHE_BITS];

    TwoColorDitherer(DitherOptions dither, Palette palette, NearestColorSearch nearestSearch) {
        this.dither = dither;
        this.nearestSearch = nearestSearch;
        lightnessByIndex = Arrays.stream(palette.toArray())
                .mapToDouble(color -> OkLab.of(color).l())
                .toArray();
    }

    @Override
    public void mapRow(int[] pixels, int offset, int y, byte[] indices) {
        for (int x = 0; x < indices.length; x++) {
            int color = pixels[offset + x];
            if (!Argb.isOpaque(color)) {
                indices[x] = x > 0 && color == pixels[offset + x - 1]
                        ? indices[x - 1]
                        : (byte) nearestSearch.findNearestIndex(color);
                continue;
            }
            int slot = Argb.hash(color, CACHE_BITS);
            if (cachedColors[slot] != color) {
                cacheMix(color, slot);
            }
            indices[x] = dither.selectsSecondColor(lighterFractions[slot], x, y)
                    ? lighterIndices[slot]
                    : darkerIndices[slot];
        }
    }

    /** Orders the entries by lightness, so that the pattern keeps its phase where the nearest entry changes. */
    private void cacheMix(int color, int slot) {
        NearestColorSearch.ColorMix mix = nearestSearch.findTwoNearest(OkLab.of(color));
        boolean firstIsDarker = lightnessByIndex[mix.first()] <= lightnessByIndex[mix.second()];
        cachedColors[slot] = color;
        darkerIndices[slot] = (byte) (firstIsDarker ? mix.first() : mix.second());
        lighterIndices[slot] = (byte) (firstIsDarker ? mix.second() : mix.first());
        lighterFractions[slot] = firstIsDarker ? mix.secondFraction() : 1 - mix.secondFraction();
    }
}
