package inkstack.testing;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.Random;

/** Creates images from text: a dot is transparent, and any other character is a palette index in base 36. */
public final class AsciiImages {
    /** Sixteen distinct opaque colors. */
    public static final Palette PALETTE = Palette.parse(
            "000000 be4a2f d77643 ead4aa 733e39 e43b44 feae34 63c74d 265c42 124e89 0099db 2ce8f5 ffffff 8b9bb4 181425 b55088");

    private AsciiImages() {}

    /** Parses {@code rows} with transparent index 0. */
    public static IndexedImage parseImage(String... rows) {
        return parseImage(0, rows);
    }

    public static IndexedImage parseImage(int transparentIndex, String... rows) {
        var image = IndexedImage.builder(rows[0].length(), rows.length, transparentIndex);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char symbol = rows[y].charAt(x);
                image.set(x, y, symbol == '.' ? transparentIndex : Character.digit(symbol, 36));
            }
        }
        return image.build();
    }

    /** Parses a mask that contains every character other than a dot. */
    public static Mask parseMask(String... rows) {
        var mask = Mask.builder(Rect.ofSize(rows[0].length(), rows.length));
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                if (rows[y].charAt(x) != '.') {
                    mask.add(x, y);
                }
            }
        }
        return mask.build();
    }

    /** Creates an image of random indices below {@code colorCount}. */
    public static IndexedImage createNoise(Random random, int width, int height, int colorCount, int transparentIndex) {
        byte[] indices = new byte[width * height];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (byte) random.nextInt(colorCount);
        }
        return IndexedImage.of(width, height, transparentIndex, indices);
    }
}
