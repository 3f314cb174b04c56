package inkstack.color;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Thread-safe functions of ARGB colors that change each channel independently. */
public final class ChannelAdjustments {
    /** The channel mask of red, green and blue. */
    public static final int RGB_MASK = 0x00ffffff;

    private ChannelAdjustments() {}

    /**
     * Returns a function that scales each channel's distance from middle gray, then offsets it. Both arguments are
     * percentages from -100 to 100: of that distance, and of the channel's range.
     */
    public static IntUnaryOperator ofBrightnessContrast(int brightness, int contrast) {
        return ofCurve(value ->
                (int) Math.round(((value - 127.5) * (100 + contrast) + 255.0 * brightness) / 100 + 127.5));
    }

    public static IntUnaryOperator ofInversion() {
        return color -> ~color;
    }

    /** Returns a function that maps all four channels by {@code curve}, whose results are clamped to 0 to 255. */
    public static IntUnaryOperator ofCurve(IntUnaryOperator curve) {
        int[] table = IntStream.range(0, 256).map(curve).map(Argb::clampChannel).toArray();
        return color -> Argb.of(
                table[Argb.red(color)], table[Argb.green(color)], table[Argb.blue(color)], table[Argb.alpha(color)]);
    }

    /** Returns the opaque color whose red, green and blue are {@code mapper} applied to those of {@code color}. */
    public static int mapRgb(int color, IntUnaryOperator mapper) {
        return Argb.of(
                mapper.applyAsInt(Argb.red(color)),
                mapper.applyAsInt(Argb.green(color)),
                mapper.applyAsInt(Argb.blue(color)));
    }

    /** Returns {@code adjustment} limited to the bits of {@code channelMask}. A color with an alpha of 0 is unchanged. */
    public static IntUnaryOperator restrictToChannels(IntUnaryOperator adjustment, int channelMask) {
        return color ->
                Argb.alpha(color) == 0 ? color : (adjustment.applyAsInt(color) & channelMask) | (color & ~channelMask);
    }
}
