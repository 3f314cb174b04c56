package inkstack.testing;

import inkstack.color.BuiltInPalettes;
import inkstack.color.Palette;
import inkstack.raster.ArgbImage;
import java.util.stream.IntStream;

/** Renders console data according to the hardware documentation, independently of the exporter's code. */
public final class ReferenceConsoleRenderer {
    private ReferenceConsoleRenderer() {}

    public static ArgbImage renderNes(byte[] tiles, byte[] nametable, byte[] attributes, byte[] colors) {
        Palette masterPalette = BuiltInPalettes.get("nes");
        return new ArgbImage(
                256,
                240,
                IntStream.range(0, 256 * 240)
                        .map(pixel -> {
                            int x = pixel % 256;
                            int y = pixel / 256;
                            int row = 16 * (nametable[y / 8 * 32 + x / 8] & 0xff) + y % 8;
                            int value = (tiles[row] >> (7 - x % 8) & 1) + 2 * (tiles[row + 8] >> (7 - x % 8) & 1);
                            int palette = attributes[y / 32 * 8 + x / 32] >> ((y & 16) / 4 + (x & 16) / 8) & 3;
                            return masterPalette.get(colors[value == 0 ? 0 : 4 * palette + value]);
                        })
                        .toArray());
    }
}
