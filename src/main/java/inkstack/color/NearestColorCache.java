package inkstack.color;

import java.util.Arrays;

/**
 * A direct-mapped cache of {@link NearestColorSearch} results. As a {@link Ditherer}, it maps each pixel to its nearest
 * entry.
 */
final class NearestColorCache implements Ditherer {
    private static final int CACHE_BITS = 16;

    private final NearestColorSearch nearestSearch;
    private final int[] cachedColors = new int[1 << CACHE_BITS];
    private final byte[] cachedIndices = new byte[1 << CACHE_BITS];

    NearestColorCache(NearestColorSearch nearestSearch) {
        this.nearestSearch = nearestSearch;
        Arrays.fill(cachedIndices, (byte) nearestSearch.findNearestIndex(Argb.TRANSPARENT));
    }

    int findNearestIndex(int color) {
        int slot = Argb.hash(color, CACHE_BITS);
        if (cachedColors[slot] != color) {
            cachedColors[slot] = color;
            cachedIndices[slot] = (byte) nearestSearch.findNearestIndex(color);
        }
        return cachedIndices[slot] & 0xff;
    }

    @Override
    public void mapRow(int[] pixels, int offset, int y, byte[] indices) {
        for (int x = 0; x < indices.length; x++) {
            indices[x] = (byte) findNearestIndex(pixels[offset + x]);
        }
    }
}
