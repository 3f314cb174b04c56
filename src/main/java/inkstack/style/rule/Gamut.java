package inkstack.style.rule;

import inkstack.color.Argb;
import inkstack.color.ChannelAdjustments;
import inkstack.color.GamutConstraint;
import inkstack.color.NearestColorSearch;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.util.IdentityCache;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The colors that a console can display.
 *
 * @param masterPalette its fixed palette; null if it has none
 * @param bitsPerChannel the channel depth, used if there is no master palette
 */
public record Gamut(@Nullable Palette masterPalette, int bitsPerChannel) {
    public static final Gamut ANY = new Gamut(null, 8);

    private static final IdentityCache<Palette, NearestColorSearch> SEARCH_CACHE = new IdentityCache<>();

    /**
     * Returns whether {@code color} is displayable, ignoring alpha. Channels may be expanded to 8 bits by rounding,
     * shifting or bit replication.
     */
    public boolean contains(int color) {
        int opaque = Argb.withAlpha(color, 255);
        if (masterPalette != null) {
            return Arrays.stream(masterPalette.toArray()).anyMatch(entry -> entry == opaque);
        }
        int unusedBits = 8 - bitsPerChannel;
        return opaque == GamutConstraint.roundToBitDepth(color, bitsPerChannel)
                || opaque == ChannelAdjustments.mapRgb(color, value -> value >> unusedBits << unusedBits)
                || opaque
                        == ChannelAdjustments.mapRgb(color, value -> replicateBits(value >> unusedBits << unusedBits));
    }

    /** Returns the nearest displayable color, preserving alpha. */
    public int findNearest(int color) {
        if (contains(color)) {
            return color;
        }
        int nearestColor = masterPalette == null
                ? GamutConstraint.roundToBitDepth(color, bitsPerChannel)
                : findNearestInPalette(masterPalette, OkLab.of(color));
        return Argb.withAlpha(nearestColor, Argb.alpha(color));
    }

    /** Converts an 8-bit channel of a displayable color to the console's channel value. */
    public int toChannelLevel(int channel) {
        return channel >> (8 - bitsPerChannel);
    }

    private static int findNearestInPalette(Palette masterPalette, OkLab target) {
        // A cached value must not refer to its key, so the search gets a copy of the palette.
        return masterPalette.get(SEARCH_CACHE
                .computeIfAbsent(masterPalette, key -> new NearestColorSearch(Palette.of(key.toArray()), -1))
                .findNearestIndex(target));
    }

    private int replicateBits(int highBits) {
        int value = 0;
        for (int shift = 0; shift < 8; shift += bitsPerChannel) {
            value |= highBits >> shift;
        }
        return value;
    }
}
