package inkstack.color;

import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Restricts edited colors to the gamut of a hardware platform or master palette.
 *
 * @param label the display name
 * @param snapFunction maps an ARGB color to the nearest allowed one; the alpha of its result is ignored
 */
public record GamutConstraint(String label, IntUnaryOperator snapFunction) {
    /** Allows every color. */
    public static final GamutConstraint NONE = new GamutConstraint("Any color", IntUnaryOperator.identity());
    /** The 15-, 12-, 9- and 6-bit RGB gamuts. */
    public static final List<GamutConstraint> BIT_DEPTHS = List.of(
            ofBitDepth(5, "SNES, GBA"),
            ofBitDepth(4, "Amiga"),
            ofBitDepth(3, "Mega Drive"),
            ofBitDepth(2, "Master System"));

    private static GamutConstraint ofBitDepth(int bitsPerChannel, String hardwareName) {
        return new GamutConstraint(
                3 * bitsPerChannel + "-bit (" + hardwareName + ")", color -> roundToBitDepth(color, bitsPerChannel));
    }

    /** Returns the nearest opaque color whose channels have {@code bitsPerChannel} bits, scaled to 0 to 255. */
    public static int roundToBitDepth(int color, int bitsPerChannel) {
        double step = 255.0 / ((1 << bitsPerChannel) - 1);
        return ChannelAdjustments.mapRgb(color, value -> (int) Math.round(Math.round(value / step) * step));
    }

    /** Returns a constraint that allows only the colors of {@code masterPalette}, matched in OKLab. */
    public static GamutConstraint ofMasterPalette(NamedPalette masterPalette) {
        NearestColorSearch search = new NearestColorSearch(masterPalette.palette(), -1);
        return new GamutConstraint(
                masterPalette.name(), color -> masterPalette.palette().get(search.findNearestIndex(OkLab.of(color))));
    }

    /** Returns the nearest allowed color, with the alpha of {@code color}. */
    public int snapColor(int color) {
        return Argb.withAlpha(snapFunction.applyAsInt(color), Argb.alpha(color));
    }
}
