package inkstack.color;

import inkstack.util.Keyed;

/**
 * The layer blend modes of W3C Compositing and Blending, plus addition, subtract and divide. The ordinals are the
 * {@code .aseprite} mode numbers.
 */
public enum BlendMode implements Keyed {
    NORMAL("normal"),
    MULTIPLY("multiply"),
    SCREEN("screen"),
    OVERLAY("overlay"),
    DARKEN("darken"),
    LIGHTEN("lighten"),
    COLOR_DODGE("color-dodge"),
    COLOR_BURN("color-burn"),
    HARD_LIGHT("hard-light"),
    SOFT_LIGHT("soft-light"),
    DIFFERENCE("difference"),
    EXCLUSION("exclusion"),
    HUE("hue"),
    SATURATION("saturation"),
    COLOR("color"),
    LUMINOSITY("luminosity"),
    ADDITION("addition"),
    SUBTRACT("subtract"),
    DIVIDE("divide");

    private final String key;

    BlendMode(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /**
     * Composites {@code source} over {@code backdrop} in this mode. All colors are non-premultiplied ARGB.
     *
     * @param opacity the factor applied to the source alpha, from 0 to 255
     */
    public int composite(int backdrop, int source, int opacity) {
        int sourceAlpha = multiply(Argb.alpha(source), opacity);
        int backdropAlpha = Argb.alpha(backdrop);
        if (sourceAlpha == 0) {
            return backdrop;
        }
        if (backdropAlpha == 0 || (sourceAlpha == 255 && this == NORMAL)) {
            return Argb.withAlpha(source, sourceAlpha);
        }
        int blendedColor =
                this == NORMAL ? source : interpolateRgb(source, blendRgb(backdrop, source), backdropAlpha, 255);
        int alpha = sourceAlpha + backdropAlpha - multiply(sourceAlpha, backdropAlpha);
        return Argb.withAlpha(interpolateRgb(backdrop, blendedColor, sourceAlpha, alpha), alpha);
    }

    /** Returns {@code first * second / 255}, rounded, for operands from 0 to 255. */
    public static int multiply(int first, int second) {
        return (first * second + 127) / 255;
    }

    private int blendRgb(int backdrop, int source) {
        return switch (this) {
            case HUE -> withLuma(source, computeSaturation(backdrop), computeLuma(backdrop));
            case SATURATION -> withLuma(backdrop, computeSaturation(source), computeLuma(backdrop));
            case COLOR -> withLuma(source, computeSaturation(source), computeLuma(backdrop));
            case LUMINOSITY -> withLuma(backdrop, computeSaturation(backdrop), computeLuma(source));
            default ->
                Argb.of(
                        blendChannel(Argb.red(backdrop), Argb.red(source)),
                        blendChannel(Argb.green(backdrop), Argb.green(source)),
                        blendChannel(Argb.blue(backdrop), Argb.blue(source)));
        };
    }

    private int blendChannel(int backdrop, int source) {
        return switch (this) {
            case MULTIPLY -> multiply(backdrop, source);
            case SCREEN -> backdrop + source - multiply(backdrop, source);
            case OVERLAY -> HARD_LIGHT.blendChannel(source, backdrop);
            case DARKEN -> Math.min(backdrop, source);
            case LIGHTEN -> Math.max(backdrop, source);
            case COLOR_DODGE -> divide(backdrop, 255 - source);
            case COLOR_BURN -> 255 - divide(255 - backdrop, source);
            case HARD_LIGHT ->
                source < 128 ? multiply(backdrop, 2 * source) : SCREEN.blendChannel(backdrop, 2 * source - 255);
            case SOFT_LIGHT -> (int) Math.round(255 * blendSoftLight(backdrop / 255.0, source / 255.0));
            case DIFFERENCE -> Math.abs(backdrop - source);
            case EXCLUSION -> backdrop + source - 2 * multiply(backdrop, source);
            case ADDITION -> Math.min(255, backdrop + source);
            case SUBTRACT -> Math.max(0, backdrop - source);
            case DIVIDE -> divide(backdrop, source);
            case NORMAL, HUE, SATURATION, COLOR, LUMINOSITY -> source;
        };
    }

    private static int divide(int dividend, int divisor) {
        if (dividend == 0) {
            return 0;
        }
        return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
    }

    private static double blendSoftLight(double backdrop, double source) {
        if (source <= 0.5) {
            return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
        }
        double curveValue = backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : Math.sqrt(backdrop);
        return backdrop + (2 * source - 1) * (curveValue - backdrop);
    }

    /**
     * Returns the color with the hue of {@code color} and the given luma and saturation (max minus min channel).
     * Saturation is reduced to stay in gamut.
     */
    private static int withLuma(int color, int saturation, double luma) {
        double colorLuma = computeLuma(color);
        double scale = computeSaturation(color) == 0 ? 0 : (double) saturation / computeSaturation(color);
        if (scale > 0) {
            scale = Math.min(
                    scale,
                    Math.min(
                            luma / (colorLuma - getMinChannel(color)),
                            (255 - luma) / (getMaxChannel(color) - colorLuma)));
        }
        return Argb.of(
                (int) Math.round(luma + (Argb.red(color) - colorLuma) * scale),
                (int) Math.round(luma + (Argb.green(color) - colorLuma) * scale),
                (int) Math.round(luma + (Argb.blue(color) - colorLuma) * scale));
    }

    private static double computeLuma(int color) {
        return 0.3 * Argb.red(color) + 0.59 * Argb.green(color) + 0.11 * Argb.blue(color);
    }

    private static int computeSaturation(int color) {
        return getMaxChannel(color) - getMinChannel(color);
    }

    private static int getMaxChannel(int color) {
        return Math.max(Argb.red(color), Math.max(Argb.green(color), Argb.blue(color)));
    }

    private static int getMinChannel(int color) {
        return Math.min(Argb.red(color), Math.min(Argb.green(color), Argb.blue(color)));
    }

    private static int interpolateRgb(int from, int to, int numerator, int denominator) {
        int result = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = (from >> shift & 0xff) * (denominator - numerator) + (to >> shift & 0xff) * numerator;
            result |= ((sum + denominator / 2) / denominator) << shift;
        }
        return result;
    }
}
