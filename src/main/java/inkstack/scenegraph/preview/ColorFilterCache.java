package inkstack.scenegraph.preview;

import inkstack.color.Argb;
import java.util.function.IntUnaryOperator;

/** Applies a color filter to frames, evaluating it about once for each distinct color. */
final class ColorFilterCache {
    private static final int INDEX_BITS = 12;

    private final IntUnaryOperator filter;
    private final int[] inputs = new int[1 << INDEX_BITS];
    private final int[] outputs = new int[1 << INDEX_BITS];

    ColorFilterCache(IntUnaryOperator filter) {
        this.filter = filter;
    }

    IntUnaryOperator getFilter() {
        return filter;
    }

    /** Filters ARGB {@code pixels} in place. Transparent black is unchanged. */
    void filterPixels(int[] pixels) {
        for (int offset = 0; offset < pixels.length; offset++) {
            int color = pixels[offset];
            int index = (color * 0x9e3779b9) >>> (Integer.SIZE - INDEX_BITS);
            if (inputs[index] != color) {
                inputs[index] = color;
                outputs[index] = color == Argb.TRANSPARENT ? color : filter.applyAsInt(color);
            }
            pixels[offset] = outputs[index];
        }
    }
}
