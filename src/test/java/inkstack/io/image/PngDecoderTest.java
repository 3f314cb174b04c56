package inkstack.io.image;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.io.core.DecodeResult;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests {@link PngDecoder} against ImageIO output and hand-built files. */
class PngDecoderTest {
    private static DecodeResult decode(PngFileBuilder file) {
        return new PngDecoder().decode(file.toBytes());
    }

    private static int[] decodeColors(PngFileBuilder file) {
        return decode(file).getImages().getFirst().getPixels();
    }

    @Test
    void trueColorMatchesImageIoOutput() throws IOException {
        Random random = new Random(2);
        for (int iteration = 0; iteration < 60; iteration++) {
            var image = new BufferedImage(
                    1 + random.nextInt(19),
                    1 + random.nextInt(19),
                    iteration % 3 == 0 ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
            int[] pixels = random.ints((long) image.getWidth() * image.getHeight())
                    .map(color -> image.getColorModel().hasAlpha() ? color : color | Argb.BLACK)
                    .toArray();
            image.setRGB(0, 0, image.getWidth(), image.getHeight(), pixels, 0, image.getWidth());
            assertThat(new PngDecoder()
                            .decode(ImageIoFixtures.encode(image, "png", iteration % 2 == 0))
                            .getImages()
                            .getFirst()
                            .getPixels())
                    .isEqualTo(pixels);
        }
    }

    @Test
    void interlacedIndicesMatchImageIoOutput() throws IOException {
        Random random = new Random(3);
        for (int side = 1; side < 12; side++) {
            IndexedImage image = AsciiImages.createNoise(random, side, 12 - side, 16, IndexedImage.OPAQUE);
            assertThat(SpriteFixtures.flattenFrame(
                            new PngDecoder()
                                    .decode(ImageIoFixtures.encode(
                                            ImageIoFixtures.toBufferedImage(image, AsciiImages.PALETTE), "png", true))
                                    .toSprite(),
                            0))
                    .isEqualTo(image);
        }
    }

    @Test
    void decodesMultiBlockImageAndRejectsCorruptOne() throws IOException {
        IndexedImage image = AsciiImages.createNoise(new Random(6), 701, 900, 16, IndexedImage.OPAQUE);
        for (boolean interlaced : new boolean[] {false, true}) {
            byte[] file = ImageIoFixtures.encode(
                    ImageIoFixtures.toBufferedImage(image, AsciiImages.PALETTE), "png", interlaced);
            assertThat(SpriteFixtures.flattenFrame(new PngDecoder().decode(file).toSprite(), 0))
                    .isEqualTo(image);
        }
        byte[] rows = createNoiseScanlines(999, 700);
        assertThatThrownBy(() -> decode(new PngFileBuilder(999, 701, 8, 0)
                        .addImageData(HexFormat.of().formatHex(rows))))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageStartingWith("image data is too short");
        rows[690_000] = 5;
        assertThatThrownBy(() -> decode(new PngFileBuilder(999, 700, 8, 0)
                        .addImageData(HexFormat.of().formatHex(rows))))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessage("invalid PNG filter type 5 in row 690; expected 0-4");
    }

    private static byte[] createNoiseScanlines(int width, int height) {
        byte[] rows = new byte[(1 + width) * height];
        new Random(1).nextBytes(rows);
        for (int y = 0; y < height; y++) {
            rows[y * (1 + width)] = 0;
        }
        return rows;
    }

    @Test
    void reversesEveryFilterType() {
        int[] grays = Arrays.stream(decodeColors(
                        new PngFileBuilder(2, 5, 8, 0).addImageData("00 0a14  01 0102  02 ff10  03 0501  04 0101")))
                .map(Argb::blue)
                .toArray();
        assertThat(grays).containsExactly(10, 20, 1, 3, 0, 19, 5, 13, 6, 14);
    }

    @Test
    void preservesDuplicateEntriesAndTransparentIndex() {
        Sprite sprite = decode(new PngFileBuilder(5, 1, 2, 3)
                        .addChunk("PLTE", "ff0000 00ff00 ff0000 123456")
                        .addChunk("tRNS", "ff80ff00")
                        .addImageData("00 1b80"))
                .toSprite();
        assertThat(sprite.palette().toArray()).containsExactly(0xffff0000, 0x8000ff00, 0xffff0000, 0x00123456);
        assertThat(SpriteFixtures.flattenFrame(sprite, 0)).isEqualTo(parseImage(3, "012.2"));
    }

    @Test
    void opaqueImageBecomesBackgroundLayer() {
        Sprite sprite =
                decode(new PngFileBuilder(1, 1, 8, 2).addImageData("00 000000")).toSprite();
        assertThat(sprite.layers().getFirst().hasFlag(Layer.Flag.BACKGROUND)).isTrue();
        assertThat(Composition.of(sprite, 0).renderArgb().getPixels()).containsExactly(Argb.BLACK);
    }

    @Test
    void ignoresGammaChunk() {
        assertThat(decodeColors(new PngFileBuilder(1, 1, 8, 0)
                        .addChunk("gAMA", "000186a0")
                        .addImageData("00 80")))
                .containsExactly(0xff808080);
        assertThat(decodeColors(new PngFileBuilder(1, 1, 8, 4).addImageData("00 8040")))
                .containsExactly(0x40808080);
    }

    @Test
    void colorKeyIsTransparentAtEveryDepth() {
        assertThat(decodeColors(
                        new PngFileBuilder(2, 1, 4, 0).addChunk("tRNS", "0003").addImageData("00 35")))
                .containsExactly(0, 0xff555555);
        assertThat(decodeColors(new PngFileBuilder(2, 1, 8, 2)
                        .addChunk("tRNS", "00ff000000ff")
                        .addImageData("00 ff00ff ff00fe")))
                .containsExactly(0, 0xffff00fe);
        assertThat(decodeColors(
                        new PngFileBuilder(2, 1, 16, 0).addChunk("tRNS", "1234").addImageData("00 1234 1235")))
                .containsExactly(0, 0xff121212);
    }

    @Test
    void warnsAboutSixteenBitsOnlyIfPrecisionIsLost() {
        assertThat(decode(new PngFileBuilder(1, 1, 16, 2).addImageData("00 1111 2222 3333"))
                        .getWarnings())
                .isEmpty();
        assertThat(decode(new PngFileBuilder(1, 1, 16, 2).addImageData("00 1111 2222 3334"))
                        .getWarnings())
                .containsExactly("channels were reduced to 8 bits");
    }

    @Test
    void blendsAndDisposesIndexedFrames() {
        DecodeResult decoded = decode(PngFileBuilder.createAnimation());
        Sprite sprite = decoded.toSprite();
        assertThat(IntStream.range(0, 4).mapToObj(frame -> SpriteFixtures.flattenFrame(sprite, frame)))
                .containsExactly(parseImage(1, "03"), parseImage(1, "02"), parseImage(1, "23"), parseImage(1, ".."));
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(33, 50, 100, 65_535);
        assertThat(decoded.getWarnings()).singleElement().asString().contains("shortened");
    }

    @Test
    void blendsTranslucentFramesAndSkipsDefaultImage() {
        DecodeResult decoded = decode(new PngFileBuilder(1, 1, 8, 6)
                .addChunk("acTL", "00000002 00000000")
                .addImageData("00 00ff00ff")
                .addFrameControl(0, 1, 1, 10, 0, 0)
                .addFrameData("00 ff0000ff")
                .addFrameControl(0, 1, 1, 10, 0, 1)
                .addFrameData("00 0000ff80"));
        assertThat(decoded.getImages().get(1).getPixels()).containsExactly(0xff7f0080);
        assertThat(decoded.getImages().get(0).getPixels()).containsExactly(0xffff0000);
        assertThat(decoded.getWarnings()).singleElement().asString().contains("default image");
    }

    @Test
    void rejectsCorruptFiles() {
        assertThatThrownBy(() -> decode(new PngFileBuilder(1, 1, 8, 0).addImageData("00".repeat(5000))))
                .hasMessageContaining("image data is too long");
        assertThatThrownBy(() -> decode(new PngFileBuilder(16384, 16384, 16, 6).addImageData("00")))
                .hasMessageContaining("image data is too short");
        assertThatThrownBy(() -> decode(new PngFileBuilder(20000, 1, 1, 0))).hasMessageContaining("20000×1");
        assertThatThrownBy(() -> decode(new PngFileBuilder(1, 1, 8, 0).addChunk("acTL", "00010000 00000000")))
                .hasMessageContaining("65536 frames");
        byte[] corrupt = new PngFileBuilder(1, 1, 8, 3)
                .addChunk("PLTE", "ff0000")
                .addImageData("00 00")
                .toBytes();
        corrupt[42] ^= 1;
        assertThatThrownBy(() -> new PngDecoder().decode(corrupt)).hasMessageContaining("CRC of PNG chunk PLTE");
    }
}
