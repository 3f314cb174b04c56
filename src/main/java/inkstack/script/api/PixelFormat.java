package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import java.util.Arrays;

/** The layout of a pixel value in scripts, for each {@code ColorMode} constant. */
enum PixelFormat {
    /** Red in the low byte, then green, blue and alpha. */
    RGB(0, 4),
    /** The gray level in the low byte, then alpha. */
    GRAY(1, 2),
    INDEXED(2, 1),
    /** A tile index, with flip flags in the three high bits. */
    TILEMAP(4, 4);

    final int code;
    final int bytesPerPixel;

    PixelFormat(int code, int bytesPerPixel) {
        this.code = code;
        this.bytesPerPixel = bytesPerPixel;
    }

    static PixelFormat fromCode(int code) {
        return Arrays.stream(values())
                .filter(format -> format.code == code)
                .findFirst()
                .orElseThrow(() -> new InvalidRequestException("color mode is " + code + "; expected a ColorMode"));
    }

    static PixelFormat of(ColorMode mode) {
        return switch (mode) {
            case RGB -> RGB;
            case GRAYSCALE -> GRAY;
            case INDEXED -> INDEXED;
        };
    }

    ColorMode toColorMode() {
        return switch (this) {
            case RGB -> ColorMode.RGB;
            case GRAY -> ColorMode.GRAYSCALE;
            case INDEXED -> ColorMode.INDEXED;
            case TILEMAP -> throw new InvalidRequestException("color mode is TILEMAP; expected RGB, GRAY or INDEXED");
        };
    }

    /** Returns whether a pixel is a color, not a reference. */
    boolean hasColors() {
        return this == RGB || this == GRAY;
    }

    /** Converts a pixel of a format that {@link #hasColors}. */
    int toArgb(int pixel) {
        return this == GRAY
                ? Argb.of(pixel & 0xff, pixel & 0xff, pixel & 0xff, pixel >> 8 & 0xff)
                : Integer.rotateRight(Integer.reverseBytes(pixel), 8);
    }

    /** Reverses {@link #toArgb}. A gray pixel has the color's Rec. 709 luma. */
    int fromArgb(int argb) {
        return this == GRAY
                ? (2126 * Argb.red(argb) + 7152 * Argb.green(argb) + 722 * Argb.blue(argb)) / 10_000
                        | Argb.alpha(argb) << 8
                : RGB.toArgb(argb);
    }
}
