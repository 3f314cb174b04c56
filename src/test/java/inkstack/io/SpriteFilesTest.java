package inkstack.io;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.io.aseprite.AllFieldsSpriteFixture;
import inkstack.io.aseprite.AsepriteFileBuilder;
import inkstack.io.core.FileException;
import inkstack.io.core.LoadedSprite;
import inkstack.io.image.ImageIoFixtures;
import inkstack.io.image.PngFileBuilder;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests format detection, quantization and error reporting in {@link SpriteFiles}. */
class SpriteFilesTest {
    @TempDir
    Path directory;

    private Path writeFile(String name, byte[] content) throws IOException {
        return Files.write(directory.resolve(name), content);
    }

    private static BufferedImage createGrayImage(int width, int height, int... levels) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setPixels(0, 0, width, height, levels);
        return image;
    }

    @Test
    void detectsFormatFromContentAndMarksOnlyIndexedAsepriteNative() throws IOException {
        assertThat(SpriteFiles.open(writeFile(
                                "really-png.aseprite",
                                PngFileBuilder.createAnimation().toBytes()))
                        .isConverted())
                .isTrue();
        assertThat(SpriteFiles.open(writeFile(
                                "really-aseprite.png",
                                AllFieldsSpriteFixture.encodeAseprite(AllFieldsSpriteFixture.createSprite())))
                        .isConverted())
                .isFalse();
    }

    @Test
    void errorMessagesIncludePathAndCause() throws IOException {
        Map<String, Path> pathsByMessage = Map.of(
                "file is empty",
                writeFile("a.png", new byte[0]),
                "unsupported file format",
                writeFile("b.gif", AsepriteFileBuilder.pack("s", "shopping list")),
                "file is an Adobe palette",
                writeFile("c.ase", AsepriteFileBuilder.parseHex("41534546 00010000")),
                "file is truncated",
                writeFile(
                        "d.png", Arrays.copyOf(PngFileBuilder.createAnimation().toBytes(), 70)));
        pathsByMessage.forEach((cause, path) -> assertThatThrownBy(() -> SpriteFiles.open(path))
                .isInstanceOf(FileException.class)
                .hasMessageStartingWith(path + ": " + cause));
    }

    @Test
    void matchesPaletteAgainstOriginalColors() throws IOException {
        var image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB);
        int[] pixels = new Random(5).ints(1600).map(color -> color | Argb.BLACK).toArray();
        image.setRGB(0, 0, 40, 40, pixels, 0, 40);
        Path photo = writeFile("photo.png", ImageIoFixtures.encode(image, "png", false));
        assertThat(Composition.of(SpriteFiles.open(photo).sprite(), 0)
                        .renderArgb()
                        .getPixels())
                .isEqualTo(pixels);
        assertThat(SpriteFiles.open(photo, QuantizationOptions.DEFAULT.withMaxColors(256))
                        .fidelity())
                .isEqualTo(LoadedSprite.Fidelity.REDUCED);
        int[] expectedColors = Arrays.copyOf(pixels, 200);
        Sprite matched = SpriteFiles.open(photo, QuantizationOptions.DEFAULT.withPalette(Palette.of(expectedColors)))
                .sprite();
        assertThat(Composition.of(matched, 0).renderArgb().getPixels()).startsWith(expectedColors);
    }

    @Test
    void quantizesIndexedFile() throws IOException {
        LoadedSprite loaded = SpriteFiles.open(
                writeFile(
                        "a.aseprite",
                        AllFieldsSpriteFixture.encodeAseprite(SpriteFixtures.createAnimation(parseImage("3e")))),
                QuantizationOptions.DEFAULT.withPalette(Palette.of(Argb.BLACK, Argb.WHITE)));
        assertThat(Composition.of(loaded.sprite(), 0).renderArgb().getPixels()).containsExactly(Argb.WHITE, Argb.BLACK);
        assertThat(loaded.isConverted()).isTrue();
    }

    @Test
    void imageIoFormatsPreserveIndicesAndGrayLevels() throws IOException {
        IndexedImage indices = parseImage(IndexedImage.OPAQUE, "0f3", "221");
        assertThat(SpriteFixtures.flattenFrame(
                        SpriteFiles.open(writeFile(
                                        "a.bmp",
                                        ImageIoFixtures.encode(
                                                ImageIoFixtures.toBufferedImage(
                                                        indices, AsciiImages.PALETTE.resize(32)),
                                                "bmp",
                                                false)))
                                .sprite(),
                        0))
                .isEqualTo(indices);
        assertThat(SpriteFiles.decode(writeFile(
                                "a.tif", ImageIoFixtures.encode(createGrayImage(2, 1, 128, 7), "tiff", false)))
                        .getImages()
                        .getFirst()
                        .getPixels())
                .containsExactly(0xff808080, 0xff070707);
    }

    @Test
    void appliesExifOrientationAndRejectsTruncatedJpeg() throws IOException {
        byte[] jpeg = ImageIoFixtures.encode(
                createGrayImage(
                        16,
                        8,
                        IntStream.range(0, 128).map(i -> i % 16 < 8 ? 0 : 255).toArray()),
                "jpeg",
                false);
        byte[] clockwise = AsepriteFileBuilder.parseHex(
                "ffe1 001e 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000");
        ArgbImage rotated = SpriteFiles.decode(writeFile(
                        "a.jpg",
                        AsepriteFileBuilder.pack(
                                "xxx", Arrays.copyOf(jpeg, 20), clockwise, Arrays.copyOfRange(jpeg, 20, jpeg.length))))
                .getImages()
                .getFirst();
        assertThat(List.of(rotated.getWidth(), rotated.get(4, 2), rotated.get(4, 13)))
                .containsExactly(8, Argb.BLACK, Argb.WHITE);
        Path truncated = writeFile("cut.jpg", Arrays.copyOf(jpeg, jpeg.length - 4));
        assertThatThrownBy(() -> SpriteFiles.open(truncated)).hasMessageEndingWith("file is truncated");
    }
}
