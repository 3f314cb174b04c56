package inkstack.io.encode;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.io.InMemoryOutput;
import inkstack.io.awt.PluginFixtures;
import inkstack.io.awt.PluginFormat;
import inkstack.io.core.DecodeResult;
import inkstack.io.image.QoiDecoder;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TgaAndQoiWriterTest {
    @Test
    void encodesAndDecodesEveryQoiOperation() {
        int[] pixels = {0xff000000, 0xff000000, 0xff01ff00, 0xff0b090c, 0xff804020, 0x80804020, 0xff01ff00};
        byte[] expected = PluginFixtures.parseHex(
                "716f6966 00000007 00000001 0400 c1 76 aa8a fe804020 ff80402080 33 0000000000000001");
        assertThat(InMemoryOutput.capture(out -> QoiWriter.write(EncodableImage.of(new ArgbImage(7, 1, pixels)), out)))
                .isEqualTo(expected);
        assertThat(new QoiDecoder().decode(expected).getImages().getFirst().getPixels())
                .isEqualTo(pixels);
    }

    @Test
    void preservesPixelsOfLongRunsNoiseAndBlankImages() {
        Random random = new Random(1);
        int[] mixed = IntStream.range(0, 900)
                .map(offset -> offset < 290
                        ? Argb.WHITE
                        : offset < 600 ? random.nextInt() | 1 << 24 : 0xff000000 + random.nextInt(3))
                .toArray();
        for (int[] pixels : List.of(mixed, new int[900])) {
            EncodableImage image = EncodableImage.of(new ArgbImage(300, 3, pixels));
            for (DecodeResult decoded : List.of(
                    new QoiDecoder().decode(InMemoryOutput.capture(out -> QoiWriter.write(image, out))),
                    PluginFormat.TGA.decode(InMemoryOutput.capture(out -> TgaWriter.write(image, out))))) {
                assertThat(decoded.getImages().getFirst().getPixels()).isEqualTo(pixels);
            }
        }
    }

    @Test
    void preservesIndicesOfOpaqueImageInTga() {
        Palette palette = Palette.of(0xff102030, 0xff405060, 0xff102030);
        IndexedImage image = IndexedImage.of(2, 2, IndexedImage.OPAQUE, new byte[] {2, 2, 0, 1});
        Sprite sprite = PluginFormat.TGA
                .decode(InMemoryOutput.capture(out -> TgaWriter.write(EncodableImage.of(image, palette), out)))
                .toSprite();
        assertThat(sprite.palette()).isEqualTo(palette);
        assertThat(SpriteFixtures.flattenFrame(sprite, 0)).isEqualTo(image);
    }
}
