package inkstack.color;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Knoll's pattern dithering, which suits irregular palettes. For each color it builds a mixing plan, a list of entries
 * whose average is that color, sorted by lightness; the threshold selects one entry.
 */
final class KnollDitherer implements Ditherer {
    private static final int CACHE_BITS = 16;
    private static final int COARSE_BITS = 6;
    private static final int ENTRY_HASH_BITS = 13;
    private static final int CHANNEL_LOW_BITS = 0x010101;
    /**
     * The accumulated error is limited to this multiple of the color's own error, or to the distance of neighboring
     * entries if greater. A higher limit adds unrelated colors to the mix.
     */
    private static final int ERROR_LIMIT_FACTOR = 2;

    private final DitherOptions dither;
    private final int levelCount;
    private final NearestColorCache nearestCache;
    // A rank is the position of a palette entry when sorted by lightness.
    private final int[] indexByRank;
    private final int[] colorByRank;
    private final int[] rankByIndex;
    private final int[] neighborDistanceByRank;
    private final int[] useCounts;
    private final BitSet usedRanks = new BitSet(Palette.MAX_SIZE);
    /** For each coarse RGB cell, the rank of the nearest entry plus 1; 0 if not yet computed. */
    private final short[] approximateRanks = new short[1 << (3 * COARSE_BITS)];

    private final boolean[] paletteColorFilter = new boolean[1 << ENTRY_HASH_BITS];
    private final int[] cachedColors = new int[1 << CACHE_BITS];
    private final byte[] plans;

    KnollDitherer(DitherOptions dither, int levelCount, Palette palette, NearestColorCache nearestCache) {
        this.dither = dither;
        this.levelCount = levelCount;
        this.nearestCache = nearestCache;
        List<Integer> sortedIndices = palette.sortByLightness(palette.getIndices());
        indexByRank = sortedIndices.stream().mapToInt(Integer::intValue).toArray();
        colorByRank = palette.selectEntries(sortedIndices).toArray();
        rankByIndex =
                palette.getIndices().stream().mapToInt(sortedIndices::indexOf).toArray();
        neighborDistanceByRank =
                Arrays.stream(colorByRank).map(this::computeNeighborDistance).toArray();
        for (int color : colorByRank) {
            paletteColorFilter[Argb.hash(color, ENTRY_HASH_BITS)] = true;
        }
        useCounts = new int[palette.size()];
        plans = new byte[levelCount << CACHE_BITS];
    }

    @Override
    public void mapRow(int[] pixels, int offset, int y, byte[] indices) {
        int[] levelByColumn = new int[Math.min(DitherOptions.THRESHOLD_PERIOD, indices.length)];
        for (int x = 0; x < levelByColumn.length; x++) {
            levelByColumn[x] = (int) ((0.5 - dither.getThreshold(x, y)) * levelCount);
        }
        for (int x = 0; x < indices.length; ) {
            int color = pixels[offset + x];
            int end = x + 1;
            while (end < indices.length && pixels[offset + end] == color) {
                end++;
            }
            if (Argb.isOpaque(color) && !isPaletteColor(color)) {
                for (int planOffset = getPlanOffset(roundToSevenBits(color)); x < end; x++) {
                    indices[x] = plans[planOffset + levelByColumn[x & (DitherOptions.THRESHOLD_PERIOD - 1)]];
                }
            } else {
                Arrays.fill(indices, x, end, (byte) nearestCache.findNearestIndex(color));
                x = end;
            }
        }
    }

    private boolean isPaletteColor(int color) {
        return paletteColorFilter[Argb.hash(color, ENTRY_HASH_BITS)]
                && colorByRank[rankByIndex[nearestCache.findNearestIndex(color)]] == color;
    }

    /**
     * Rounds to 7 bits per channel, preserving black and white. The difference is invisible after dithering, and
     * photographs need far fewer plans.
     */
    private static int roundToSevenBits(int color) {
        return (color & ~CHANNEL_LOW_BITS) | (color >> 7 & CHANNEL_LOW_BITS);
    }

    /** Returns the offset in {@link #plans} of the color's mixing plan, computing it on a cache miss. */
    private int getPlanOffset(int color) {
        int slot = Argb.hash(color, CACHE_BITS);
        int start = slot * levelCount;
        if (cachedColors[slot] != color) {
            cachedColors[slot] = color;
            int nearestIndex = nearestCache.findNearestIndex(color);
            if (colorByRank[rankByIndex[nearestIndex]] == color) {
                Arrays.fill(plans, start, start + levelCount, (byte) nearestIndex);
            } else {
                computePlan(color, rankByIndex[nearestIndex], start);
            }
        }
        return start;
    }

    /** Each selected entry compensates for the accumulated error, so only the first lookup must be exact. */
    private void computePlan(int color, int firstRank, int start) {
        int errorLimit = Math.max(
                neighborDistanceByRank[firstRank],
                ERROR_LIMIT_FACTOR * computeChebyshevDistance(color, colorByRank[firstRank]));
        int redError = 0;
        int greenError = 0;
        int blueError = 0;
        for (int level = 0, rank = firstRank; level < levelCount; level++) {
            if (useCounts[rank]++ == 0) {
                usedRanks.set(rank);
            }
            redError += Argb.red(color) - Argb.red(colorByRank[rank]);
            greenError += Argb.green(color) - Argb.green(colorByRank[rank]);
            blueError += Argb.blue(color) - Argb.blue(colorByRank[rank]);
            rank = findApproximateRank(
                    toCoarseChannel(Argb.red(color), redError, errorLimit),
                    toCoarseChannel(Argb.green(color), greenError, errorLimit),
                    toCoarseChannel(Argb.blue(color), blueError, errorLimit));
        }
        for (int rank = usedRanks.nextSetBit(0), writeOffset = start;
                rank >= 0;
                rank = usedRanks.nextSetBit(rank + 1)) {
            Arrays.fill(plans, writeOffset, writeOffset + useCounts[rank], (byte) indexByRank[rank]);
            writeOffset += useCounts[rank];
            useCounts[rank] = 0;
        }
        usedRanks.clear();
    }

    private int findApproximateRank(int red, int green, int blue) {
        int cellIndex = ((red << COARSE_BITS | green) << COARSE_BITS) | blue;
        if (approximateRanks[cellIndex] == 0) {
            approximateRanks[cellIndex] = (short) (1
                    + rankByIndex[
                            nearestCache.findNearestIndex(
                                    Argb.of(toFullChannel(red), toFullChannel(green), toFullChannel(blue)))]);
        }
        return approximateRanks[cellIndex] - 1;
    }

    private static int toCoarseChannel(int channel, int error, int errorLimit) {
        return Argb.clampChannel(channel + Math.clamp(error, -errorLimit, errorLimit)) >> (Byte.SIZE - COARSE_BITS);
    }

    /** Returns the distance from an entry to its second-nearest neighbor. */
    private int computeNeighborDistance(int color) {
        return Arrays.stream(colorByRank)
                .map(other -> computeChebyshevDistance(color, other))
                .distinct()
                .sorted()
                .limit(3)
                .max()
                .orElseThrow();
    }

    private static int computeChebyshevDistance(int first, int second) {
        return Math.max(
                Math.abs(Argb.red(first) - Argb.red(second)),
                Math.max(
                        Math.abs(Argb.green(first) - Argb.green(second)),
                        Math.abs(Argb.blue(first) - Argb.blue(second))));
    }

    private static int toFullChannel(int coarseChannel) {
        return coarseChannel * 255 / ((1 << COARSE_BITS) - 1);
    }
}
