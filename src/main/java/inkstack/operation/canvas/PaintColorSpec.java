package inkstack.operation.canvas;

import inkstack.raster.IndexedImage;
import java.util.OptionalInt;

/**
 * A color to paint with.
 *
 * @param index the selected palette entry
 * @param mixedColor an ARGB color that is painted instead of that entry, and need not be in the palette
 */
public record PaintColorSpec(int index, OptionalInt mixedColor) {
    public static PaintColorSpec ofIndex(int index) {
        return new PaintColorSpec(index, OptionalInt.empty());
    }

    /** Returns the color of a pixel whose {@code trueColor} may be {@link IndexedImage#NO_TRUE_COLOR}. */
    public static PaintColorSpec ofPixel(int index, int trueColor) {
        return trueColor == IndexedImage.NO_TRUE_COLOR
                ? ofIndex(index)
                : new PaintColorSpec(index, OptionalInt.of(trueColor));
    }
}
