package inkstack.io.encode;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Sprite;
import inkstack.io.SpriteFiles;
import inkstack.io.core.AtomicFile;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@link PngWriter} and {@link ApngWriter} by decoding their output. */
class PngWriterTest {
    @Test
    void keepsIndicesAtEveryDepthAndWidth() throws IOException {
        Random random = new Random(1);
        for (int bits : new int[] {1, 2, 4, 8}) {
            for (int width = 1; width < 12; width++) {
                IndexedImage image = AsciiImages.createNoise(random, width, 3, 1 << bits, 1);
                EncodableImage encodable = EncodableImage.of(
                        image,
                        Palette.of(random.ints(1L << bits)
                                .map(color -> (color & 0x808080) | Argb.BLACK)
                                .toArray()));
                BufferedImage decoded = decodePng(encodePng(encodable, PngBitDepth.AUTO));
                assertThat(decoded.getColorModel().getPixelSize()).isEqualTo(bits);
                assertThat(CliExportFixture.getSamples(decoded))
                        .isEqualTo(IntStream.range(0, width * 3)
                                .map(offset -> image.get(offset % image.getWidth(), offset / image.getWidth()))
                                .toArray());
                assertThat(CliExportFixture.getArgbPixels(decoded))
                        .isEqualTo(encodable.colors().getPixels());
            }
        }
    }

    @Test
    void onlyTransparentIndexHasZeroAlpha() throws IOException {
        EncodableImage encodable =
                EncodableImage.of(parseImage(3, "0.1"), Palette.parse("102030 40506080 000000 ffffff"));
        for (PngBitDepth depth : List.of(PngBitDepth.BITS_2, PngBitDepth.BITS_8, PngBitDepth.RGBA)) {
            assertThat(CliExportFixture.getArgbPixels(decodePng(encodePng(encodable, depth))))
                    .containsExactly(0xff102030, 0, 0x80405060);
        }
    }

    @Test
    void lowDepthDropsUnusedEntriesAndRejectsUsedOnes() throws IOException {
        assertThat(CliExportFixture.getSamples(decodePng(
                        encodePng(EncodableImage.of(parseImage(".123"), AsciiImages.PALETTE), PngBitDepth.BITS_2))))
                .containsExactly(0, 1, 2, 3);
        assertThatThrownBy(
                        () -> encodePng(EncodableImage.of(parseImage(".124"), AsciiImages.PALETTE), PngBitDepth.BITS_2))
                .hasMessageContaining("index 4");
    }

    @Test
    void bandsFormOneValidZlibStream() throws IOException {
        IndexedImage image = AsciiImages.createNoise(new Random(2), 2047, 1100, 2, 0);
        ByteBuffer file = ByteBuffer.wrap(encodePng(EncodableImage.of(image, AsciiImages.PALETTE), PngBitDepth.BITS_8))
                .position(8);
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        int bandCount = 0;
        while (file.hasRemaining()) {
            int length = file.getInt();
            if (file.getInt() == 0x49444154) {
                stream.write(file.array(), file.position(), length);
                bandCount++;
            }
            file.position(file.position() + length + 4);
        }
        byte[] rows = new InflaterInputStream(new ByteArrayInputStream(stream.toByteArray())).readAllBytes();
        assertThat(bandCount).isEqualTo(4);
        assertThat(Arrays.equals(rows, image.crop(new Rect(-1, 0, 2048, 1100)).toBytes()))
                .isTrue();
    }

    @Test
    void filtersRowsLongerThanDeflateWindow() throws IOException {
        IndexedImage stripe = AsciiImages.createNoise(new Random(3), 40_000, 1, 16, 0);
        IndexedImage.Builder image = IndexedImage.builder(40_000, 30, 0);
        IntStream.range(0, 30).forEach(y -> image.paste(stripe, 0, y).set(7 * y, y, y % 16));
        EncodableImage encodable = EncodableImage.of(image.build(), AsciiImages.PALETTE);
        byte[] file = encodePng(encodable, PngBitDepth.BITS_8);
        assertThat(Arrays.equals(
                        CliExportFixture.getArgbPixels(decodePng(file)),
                        encodable.colors().getPixels()))
                .isTrue();
        // Unfiltered, each of the 30 rows would take 20 KB.
        assertThat(file.length).isLessThan(30_000);
    }

    @Test
    void apngPreservesAlphaDurationsAndFramePalettes(@TempDir Path directory) {
        List<EncodableImage> frames = List.of(
                EncodableImage.of(parseImage("1."), Palette.parse("000000 ff000080")),
                EncodableImage.of(parseImage(".1"), Palette.parse("000000 00ff00")));
        AtomicFile.write(
                directory.resolve("a.apng"),
                out -> ApngWriter.write(new ImageSequence(List.of(33, 40_000), frames::get, true), out));
        Sprite decoded = SpriteFiles.open(directory.resolve("a.apng")).sprite();
        assertThat(decoded.frames()).extracting(AnimationFrame::durationMillis).containsExactly(33, 40_000);
        assertThat(CliExportFixture.getArgbPixels(decoded, 0)).containsExactly(0x80ff0000, 0);
        assertThat(CliExportFixture.getArgbPixels(decoded, 1)).containsExactly(0, 0xff00ff00);
    }

    private static byte[] encodePng(EncodableImage encodable, PngBitDepth depth) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PngWriter.write(encodable, depth, out);
        return out.toByteArray();
    }

    private static BufferedImage decodePng(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }
}
