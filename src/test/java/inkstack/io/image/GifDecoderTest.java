package inkstack.io.image;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.io.aseprite.AsepriteFileBuilder;
import inkstack.io.image.ImageIoFixtures.GifFrame;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests {@link GifDecoder} against files written by ImageIO. */
class GifDecoderTest {
    private static final int OPAQUE = IndexedImage.OPAQUE;

    private static Sprite encodeAndDecode(GifFrame... frames) throws IOException {
        Sprite sprite =
                new GifDecoder().decode(ImageIoFixtures.encodeGif(frames)).toSprite();
        SpriteFixtures.assertValid(sprite);
        return sprite;
    }

    private static List<IndexedImage> flattenFrames(Sprite sprite) {
        return IntStream.range(0, sprite.getFrameCount())
                .mapToObj(frame -> SpriteFixtures.flattenFrame(sprite, frame))
                .toList();
    }

    private static GifFrame createUndisposedFrame(IndexedImage image) {
        return new GifFrame(image, AsciiImages.PALETTE, 0, "doNotDispose", 0);
    }

    @Test
    void indicesMatchImageIoOutput() throws IOException {
        Random random = new Random(4);
        Palette doubledPalette = AsciiImages.PALETTE.append(AsciiImages.PALETTE.toArray());
        for (int iteration = 0; iteration < 30; iteration++) {
            IndexedImage image = AsciiImages.createNoise(
                    random,
                    1 + random.nextInt(200),
                    iteration < 10 ? 5 + iteration : 200,
                    iteration % 3 == 0 ? 32 : iteration % 3,
                    OPAQUE);
            Sprite sprite = new GifDecoder()
                    .decode(ImageIoFixtures.encode(
                            ImageIoFixtures.toBufferedImage(image, doubledPalette), "gif", iteration % 2 == 0))
                    .toSprite();
            assertThat(SpriteFixtures.flattenFrame(sprite, 0)).isEqualTo(image);
            assertThat(sprite.palette()).isEqualTo(doubledPalette);
        }
    }

    @Test
    void twoInterlacedRowsStayInOrder() {
        byte[] file = AsepriteFileBuilder.parseHex(
                "474946383961 0100 0200 80 0000 ff0000 00ff00 2c 0000 0000 0100 0200 40 02 02 440a 00 3b");
        assertThat(SpriteFixtures.flattenFrame(new GifDecoder().decode(file).toSprite(), 0))
                .isEqualTo(parseImage(OPAQUE, "0", "1"));
    }

    @Test
    void positionsAndDisposesDeltaFrames() throws IOException {
        Sprite sprite = encodeAndDecode(
                createUndisposedFrame(parseImage(5, "012.")),
                new GifFrame(parseImage(5, "7."), AsciiImages.PALETTE, 1, "restoreToPrevious", 3),
                new GifFrame(parseImage(5, "8"), AsciiImages.PALETTE, 0, "restoreToBackgroundColor", 25),
                createUndisposedFrame(parseImage(5, "...9")));
        assertThat(flattenFrames(sprite))
                .containsExactly(
                        parseImage(5, "012."), parseImage(5, "072."), parseImage(5, "812."), parseImage(5, ".129"));
        assertThat(sprite.frames()).extracting(AnimationFrame::durationMillis).containsExactly(100, 30, 250, 100);
    }

    @Test
    void deltaOnlyTransparencyYieldsOpaqueFrames() throws IOException {
        assertThat(flattenFrames(encodeAndDecode(
                        createUndisposedFrame(parseImage(OPAQUE, "01")), createUndisposedFrame(parseImage(0, ".2")))))
                .containsExactly(parseImage(OPAQUE, "01"), parseImage(OPAQUE, "02"));
    }

    @Test
    void choosesTransparentIndexUnusedByAllFrames() throws IOException {
        assertThat(flattenFrames(encodeAndDecode(
                        createUndisposedFrame(parseImage(0, "1..")), createUndisposedFrame(parseImage(1, ".0.")))))
                .containsExactly(parseImage(2, "1.."), parseImage(2, "10."));
    }

    @Test
    void preservesColorsOfLocalColorTables() throws IOException {
        Sprite sprite = encodeAndDecode(
                createUndisposedFrame(parseImage(0, "1.")),
                new GifFrame(parseImage(0, "1"), AsciiImages.PALETTE.withColor(1, 0xff010203), 1, "none", 0));
        assertThat(Composition.of(sprite, 1).renderArgb().getPixels())
                .containsExactly(AsciiImages.PALETTE.get(1), 0xff010203);
    }

    @Test
    void rejectsTruncatedFileUnlessOnlyTrailerIsMissing() throws IOException {
        byte[] complete = ImageIoFixtures.encodeGif(createUndisposedFrame(parseImage("123")));
        for (int length = 6; length < complete.length - 1; length++) {
            byte[] truncated = Arrays.copyOf(complete, length);
            assertThatThrownBy(() -> new GifDecoder().decode(truncated)).hasMessageStartingWith("file is truncated");
        }
        assertThat(new GifDecoder()
                        .decode(Arrays.copyOf(complete, complete.length - 1))
                        .getWarnings())
                .singleElement()
                .asString()
                .contains("trailer");
    }
}
