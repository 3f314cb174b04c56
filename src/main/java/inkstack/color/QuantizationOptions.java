package inkstack.color;

import org.jspecify.annotations.Nullable;

/**
 * Options for converting true color to indexed color.
 *
 * @param maxColors the maximum number of visible colors, from 1 to 256; a transparent entry is added to these if the
 *     palette is not full
 * @param palette the target palette, or null to generate one. If it has more than {@code maxColors} colors, the best
 *     subset is selected.
 * @param dither how to approximate colors that are not in the palette
 * @param keepsTrueColor whether colors that do not fit in a palette are kept as true colors instead of being reduced
 */
public record QuantizationOptions(
        int maxColors, @Nullable Palette palette, DitherOptions dither, boolean keepsTrueColor) {
    /** Lossless: colors that do not fit in a palette are kept as true colors. */
    public static final QuantizationOptions DEFAULT =
            new QuantizationOptions(Palette.MAX_SIZE, null, DitherOptions.NONE);

    /**
     * Validates the options.
     *
     * @throws IllegalArgumentException if {@code maxColors} is not from 1 to 256
     */
    public QuantizationOptions {
        if (maxColors < 1 || maxColors > Palette.MAX_SIZE) {
            throw new IllegalArgumentException("color count is " + maxColors + "; expected 1 to 256");
        }
    }

    /** Creates options that keep true colors only if {@code maxColors} is 256 and {@code palette} is null. */
    public QuantizationOptions(int maxColors, @Nullable Palette palette, DitherOptions dither) {
        this(maxColors, palette, dither, maxColors == Palette.MAX_SIZE && palette == null);
    }

    /** Returns a copy that reduces the colors to a limit from 1 to 256. */
    public QuantizationOptions withMaxColors(int newMaxColors) {
        return new QuantizationOptions(newMaxColors, palette, dither, false);
    }

    /** Returns a copy with another target palette, or with none for null. */
    public QuantizationOptions withPalette(@Nullable Palette newPalette) {
        return new QuantizationOptions(maxColors, newPalette, dither, keepsTrueColor && newPalette == null);
    }

    /** Returns a copy with another dither. */
    public QuantizationOptions withDither(DitherOptions newDither) {
        return new QuantizationOptions(maxColors, palette, newDither, keepsTrueColor);
    }

    /** Returns whether these options accept any palette, so that an indexed image needs no conversion. */
    public boolean isUnconstrained() {
        return maxColors == Palette.MAX_SIZE && palette == null;
    }
}
