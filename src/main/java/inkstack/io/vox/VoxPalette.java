package inkstack.io.vox;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.io.core.ByteReader;
import java.util.Arrays;
import java.util.BitSet;

/** The 255 colors of a {@code .vox} file, as indices 1 to 255. Index 0 is empty space. */
final class VoxPalette {
    private VoxPalette() {}

    /**
     * Returns the palette for files without one: a 6×6×6 color cube without black, then ten-step ramps of red, green,
     * blue and gray.
     */
    static Palette createDefault() {
        int[] colors = new int[Palette.MAX_SIZE];
        int index = 1;
        for (int step = 0; step < 6 * 6 * 6 - 1; step++) {
            colors[index++] = Argb.of(0xff - step / 36 * 0x33, 0xff - step / 6 % 6 * 0x33, 0xff - step % 6 * 0x33);
        }
        for (int channelStep : new int[] {0x110000, 0x001100, 0x000011, 0x111111}) {
            for (int level = 14; level > 0; level--) {
                if (level % 3 != 0) {
                    colors[index++] = Argb.BLACK | level * channelStep;
                }
            }
        }
        return Palette.of(colors);
    }

    static Palette read(ByteReader chunk) {
        int[] colors = new int[Palette.MAX_SIZE];
        for (int index = 1; index < colors.length; index++) {
            colors[index] = chunk.readRgba();
        }
        return Palette.of(colors);
    }

    /**
     * Removes the trailing zero padding, and makes used entries with alpha 0 opaque, since a voxel exists regardless of
     * its alpha.
     */
    static Palette normalize(Palette storedPalette, BitSet usedIndices) {
        int[] colors = storedPalette.toArray();
        usedIndices.stream()
                .filter(index -> index > 0 && Argb.alpha(colors[index]) == 0)
                .forEach(index -> colors[index] |= Argb.BLACK);
        int size = colors.length;
        while (size > 2 && colors[size - 1] == Argb.TRANSPARENT) {
            size--;
        }
        return Palette.of(Arrays.copyOf(colors, size));
    }
}
