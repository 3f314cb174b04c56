package inkstack.editor.files;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.edit.SpriteTransforms;
import inkstack.raster.IndexedImage;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Detects pixel art that was upscaled by an integer factor, as is common on the web. */
public final class UpscaleDetector {
    /** The minimum downscaled size, so that a few solid blocks are not detected as a tiny sprite. */
    private static final int MIN_LONGER_SIDE = 8;

    private UpscaleDetector() {}

    /** Returns the largest factor by which {@code sprite} can be downscaled losslessly; 1 if there is none. */
    public static int detectScaleFactor(Sprite sprite) {
        int factor = sprite.tilesets().isEmpty() ? computeGcd(sprite.width(), sprite.height()) : 1;
        for (Layer layer : sprite.getAllLayers()) {
            for (Cel cel : layer.cels().getDistinctCels()) {
                for (int edge : new int[] {
                    cel.x(), cel.y(), cel.image().getWidth(), cel.image().getHeight()
                }) {
                    factor = computeGcd(factor, Math.abs(edge));
                }
                factor = computeEdgeGcd(factor, cel.image());
            }
        }
        return Math.max(sprite.width(), sprite.height()) / factor < MIN_LONGER_SIDE ? 1 : factor;
    }

    public static Sprite downscaleSprite(Sprite sprite, int factor) {
        return SpriteTransforms.scale(sprite, sprite.width() / factor, sprite.height() / factor);
    }

    private static int computeEdgeGcd(int initialFactor, IndexedImage image) {
        int factor = initialFactor;
        // A true color has nonzero alpha, so it never equals an index.
        int[] identityTable = IntStream.range(0, Palette.MAX_SIZE).toArray();
        int[] previousRow = new int[image.getWidth()];
        int[] row = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight() && factor > 1; y++) {
            image.copyColors(0, y, row.length, identityTable, row, 0);
            if (!Arrays.equals(row, previousRow)) {
                factor = computeGcd(factor, y);
                for (int x = 1; x < row.length; x++) {
                    factor = row[x] == row[x - 1] ? factor : computeGcd(factor, x);
                }
                System.arraycopy(row, 0, previousRow, 0, row.length);
            }
        }
        return factor;
    }

    private static int computeGcd(int first, int second) {
        return second == 0 ? first : computeGcd(second, first % second);
    }
}
