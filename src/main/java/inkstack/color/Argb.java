package inkstack.color;

import java.util.HexFormat;

/**
 * Operations on colors packed into an {@code int} as {@code 0xAARRGGBB}: sRGB, not premultiplied. Each channel is from
 * 0 to 255.
 */
public final class Argb {
    /** Fully transparent black. */
    public static final int TRANSPARENT = 0;
    /** Opaque black. */
    public static final int BLACK = 0xff000000;
    /** Opaque white. */
    public static final int WHITE = 0xffffffff;

    private Argb() {}

    /** Packs an opaque color. Each channel must be from 0 to 255; the range is not checked. */
    public static int of(int red, int green, int blue) {
        return of(red, green, blue, 255);
    }

    /** Packs a color. Each channel must be from 0 to 255; the range is not checked. */
    public static int of(int red, int green, int blue, int alpha) {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    /** Returns the alpha channel, from 0 (transparent) to 255 (opaque). */
    public static int alpha(int color) {
        return color >>> 24;
    }

    /** Returns the red channel, from 0 to 255. */
    public static int red(int color) {
        return color >> 16 & 0xff;
    }

    /** Returns the green channel, from 0 to 255. */
    public static int green(int color) {
        return color >> 8 & 0xff;
    }

    /** Returns the blue channel, from 0 to 255. */
    public static int blue(int color) {
        return color & 0xff;
    }

    /** Returns {@code color} with its alpha replaced by {@code alpha}, from 0 to 255. */
    public static int withAlpha(int color, int alpha) {
        return alpha << 24 | (color & 0xffffff);
    }

    /** Returns whether the alpha of {@code color} is in the range 1 to 254. */
    public static boolean isTranslucent(int color) {
        return alpha(color) != 0 && !isOpaque(color);
    }

    /** Returns whether the alpha channel is 255. */
    public static boolean isOpaque(int color) {
        return alpha(color) == 255;
    }

    /** Returns the greatest absolute difference of a channel, including alpha: the Chebyshev distance. */
    public static int computeMaxDifference(int first, int second) {
        return Math.max(
                Math.max(Math.abs(alpha(first) - alpha(second)), Math.abs(red(first) - red(second))),
                Math.max(Math.abs(green(first) - green(second)), Math.abs(blue(first) - blue(second))));
    }

    /** Clamps a channel value to the range 0 to 255. */
    public static int clampChannel(int channel) {
        return Math.clamp(channel, 0, 255);
    }

    /**
     * Hashes a color to a slot index in a table of {@code 1 << bits} entries.
     *
     * @param bits the width of the result, from 1 to 31
     */
    public static int hash(int color, int bits) {
        return (color * 0x9e3779b1) >>> (Integer.SIZE - bits);
    }

    /**
     * Parses {@code rrggbb} or {@code rrggbbaa}, case-insensitively, with an optional leading {@code #}.
     *
     * @throws IllegalArgumentException if {@code text} has neither form
     */
    public static int parse(String text) {
        String digits = text.strip().replaceFirst("^#", "");
        if (!digits.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            throw new IllegalArgumentException("'" + text + "' is not a color; write it as rrggbb or rrggbbaa");
        }
        int value = HexFormat.fromHexDigits(digits);
        return digits.length() == 6 ? BLACK | value : Integer.rotateRight(value, 8);
    }

    /** Formats a color as lowercase {@code rrggbb}, or as {@code rrggbbaa} if it is not opaque. */
    public static String toHex(int color) {
        String digits = HexFormat.of().toHexDigits(Integer.rotateLeft(color, 8));
        return isOpaque(color) ? digits.substring(0, 6) : digits;
    }
}
