package inkstack.color;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Counts the visible colors of images in constant memory. Counts are exact up to {@link #MAX_EXACT_COLORS} distinct
 * colors; beyond that, colors are grouped into bins that track their mean. Not thread-safe.
 */
public final class ColorHistogram {
    /** The largest number of distinct colors that is counted exactly. */
    public static final int MAX_EXACT_COLORS = 30_000;

    private static final int SLOT_BITS = 16;
    private static final int OPAQUE_BIN_COUNT = 1 << 15;
    private static final int TRANSLUCENT_BIN_COUNT = 1 << 16;
    /** Each bin stores its pixel count and the sums of red, green, blue and alpha. */
    private static final int BIN_STRIDE = 5;

    private final int[] colors = new int[1 << SLOT_BITS];
    private final long[] counts = new long[1 << SLOT_BITS];
    private int distinctColorCount;
    private long[] bins = {};
    private boolean hasTransparentPixels;

    /** An ARGB color, or the mean color of a bin, and its number of pixels. */
    public record Entry(int color, long pixelCount) {}

    /** Counts every ARGB pixel in the array. */
    public void add(int[] pixels) {
        // The JIT compiles short calls sooner than one long loop, which matters for a single CLI run.
        int chunkSize = 1024;
        for (int from = 0; from < pixels.length; from += chunkSize) {
            addRuns(pixels, from, Math.min(pixels.length, from + chunkSize));
        }
    }

    private void addRuns(int[] pixels, int from, int to) {
        for (int start = from, end = from; start < to; start = end) {
            while (end < to && pixels[end] == pixels[start]) {
                end++;
            }
            add(pixels[start], end - start);
        }
    }

    /** Counts {@code pixelCount} pixels of one ARGB color. An alpha of 0 only sets {@link #hasTransparentPixels}. */
    public void add(int color, long pixelCount) {
        if (Argb.alpha(color) == 0) {
            hasTransparentPixels = true;
        } else if (isExact()) {
            addExactColor(color, pixelCount);
        } else {
            addToBin(color, pixelCount);
        }
    }

    /** Returns whether colors are still counted individually rather than in bins. */
    public boolean isExact() {
        return distinctColorCount <= MAX_EXACT_COLORS;
    }

    /** Returns whether more than {@code count}, at most {@link #MAX_EXACT_COLORS}, distinct visible colors were added. */
    public boolean exceedsColorCount(int count) {
        return distinctColorCount > count;
    }

    /** Returns whether any pixel with an alpha of 0 was added. */
    public boolean hasTransparentPixels() {
        return hasTransparentPixels;
    }

    /**
     * Returns the visible colors, or the bin means if the histogram is not exact. The order is independent of insertion
     * order.
     */
    public List<Entry> getEntries() {
        List<Entry> entries = new ArrayList<>();
        if (isExact()) {
            for (int slot = 0; slot < colors.length; slot++) {
                if (colors[slot] != Argb.TRANSPARENT) {
                    entries.add(new Entry(colors[slot], counts[slot]));
                }
            }
            entries.sort(Comparator.comparingInt(Entry::color));
        }
        for (int binOffset = 0; binOffset < bins.length; binOffset += BIN_STRIDE) {
            if (bins[binOffset] > 0) {
                entries.add(new Entry(
                        Argb.of(
                                computeBinMean(binOffset, 1),
                                computeBinMean(binOffset, 2),
                                computeBinMean(binOffset, 3),
                                computeBinMean(binOffset, 4)),
                        bins[binOffset]));
            }
        }
        return entries;
    }

    private int computeBinMean(int binOffset, int channel) {
        return (int) ((bins[binOffset + channel] + bins[binOffset] / 2) / bins[binOffset]);
    }

    private void addExactColor(int color, long pixelCount) {
        int slot = Argb.hash(color, SLOT_BITS);
        while (colors[slot] != color && colors[slot] != Argb.TRANSPARENT) {
            slot = (slot + 1) % colors.length;
        }
        counts[slot] += pixelCount;
        if (colors[slot] == Argb.TRANSPARENT) {
            colors[slot] = color;
            if (++distinctColorCount > MAX_EXACT_COLORS) {
                convertToBins();
            }
        }
    }

    private void convertToBins() {
        bins = new long[(OPAQUE_BIN_COUNT + TRANSLUCENT_BIN_COUNT) * BIN_STRIDE];
        for (int slot = 0; slot < colors.length; slot++) {
            addToBin(colors[slot], counts[slot]);
        }
    }

    private void addToBin(int color, long pixelCount) {
        int red = Argb.red(color);
        int green = Argb.green(color);
        int blue = Argb.blue(color);
        int alpha = Argb.alpha(color);
        int binIndex = alpha == 255
                ? (red >> 3) << 10 | (green >> 3) << 5 | blue >> 3
                : OPAQUE_BIN_COUNT + ((alpha >> 4) << 12 | (red >> 4) << 8 | (green >> 4) << 4 | blue >> 4);
        int binOffset = binIndex * BIN_STRIDE;
        bins[binOffset] += pixelCount;
        bins[binOffset + 1] += pixelCount * red;
        bins[binOffset + 2] += pixelCount * green;
        bins[binOffset + 3] += pixelCount * blue;
        bins[binOffset + 4] += pixelCount * alpha;
    }
}
