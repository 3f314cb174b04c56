package inkstack.io.aseprite;

import static inkstack.io.aseprite.AsepriteFileBuilder.compressZlib;
import static inkstack.io.aseprite.AsepriteFileBuilder.pack;
import static inkstack.io.aseprite.AsepriteFileBuilder.parseHex;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorMode;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.document.palette.ColorModeEdits;
import inkstack.io.InMemoryOutput;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;

/** Saves RGB and grayscale files in their own color mode. */
class ColorFileRoundTripTest {
    private static final int CEL_CHUNK = 0x2005;
    private static final int PALETTE_CHUNK = 0x2019;
    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;

    private static Sprite decode(byte[] content) {
        return new AsepriteReader().decode(content).toSprite();
    }

    private static byte[] encode(Sprite sprite) {
        return InMemoryOutput.capture(out -> AsepriteWriter.write(sprite, out));
    }

    private static IndexedImage getImage(Sprite sprite) {
        return sprite.layers().getFirst().getCel(0).image();
    }

    private static int[] flattenColors(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }

    /** Returns a stream that no recompression yields. */
    private static byte[] storeUncompressed(byte[] bytes) throws IOException {
        var out = new ByteArrayOutputStream();
        try (Deflater deflater = new Deflater(Deflater.NO_COMPRESSION);
                var stream = new DeflaterOutputStream(out, deflater)) {
            stream.write(bytes);
        }
        return out.toByteArray();
    }

    /** Edits the body of the first chunk of {@code type} in a single-frame file, as another program would. */
    private static byte[] editChunk(byte[] file, int type, UnaryOperator<byte[]> editor) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int start = 144;
        while (in.getShort(start + 4) != type) {
            start += in.getInt(start);
        }
        int end = start + in.getInt(start);
        byte[] body = editor.apply(Arrays.copyOfRange(file, start + 6, end));
        byte[] edited = pack(
                "xdwxx",
                Arrays.copyOf(file, start),
                body.length + 6,
                type,
                body,
                Arrays.copyOfRange(file, end, file.length));
        return ByteBuffer.wrap(edited)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(0, edited.length)
                .putInt(128, edited.length - 128)
                .array();
    }

    private static byte[] replaceCel(byte[] file, int x, int width, byte[] pixels) {
        return editChunk(file, CEL_CHUNK, _ -> pack("wwwbwzwwx", 0, x, 0, 255, 2, 7, width, 1, compressZlib(pixels)));
    }

    private static byte[] replacePalette(byte[] file, String... rgba) {
        return editChunk(
                file,
                PALETTE_CHUNK,
                _ -> pack("dddzx", rgba.length, 0, rgba.length - 1, 8, parseHex("0000" + String.join("0000", rgba))));
    }

    /** Entries 1 and 3 are the same red, and only entry 3 has a variant color. */
    private static Sprite createSpriteWithEqualEntries() {
        return ColorMode.RGB
                .applyTo(Sprite.of(parseImage(0, "1323."), Palette.of(0xff000000, RED, GREEN, RED)))
                .withColorScheme(ColorScheme.NONE
                        .withRamps(List.of(new Ramp("leaf", List.of(3, 2))))
                        .withVariants(List.of(PaletteVariant.ofName("ice").withColor(3, BLUE))));
    }

    /** Returns the sprite stored in the test resource {@code version-2.aseprite}, so it must not change. */
    static Sprite createVersion2Sprite() {
        Sprite sprite = createSpriteWithEqualEntries();
        IndexedImage photo = parseImage(0, "2223.").toBuilder()
                .setTrueColor(0, 0, 2, 0xff01fe02)
                .setTrueColor(1, 0, 2, GREEN)
                .build();
        return sprite.withPalette(sprite.palette().withNames(List.of("", "", "grass")))
                .withTilesets(List.of(new Tileset(
                        0,
                        "Ground",
                        List.of(new Tileset.Tile(parseImage(0, "..")), new Tileset.Tile(parseImage(0, "31"))),
                        UserData.NONE)))
                .withLayers(List.of(
                        sprite.layers().getFirst(),
                        Layer.createImageLayer(1, "Photo").withCels(CelTrack.ofImages(List.of(photo)))));
    }

    private static void assertSameContent(Sprite actual, Sprite expected) {
        assertThat(ColorMode.of(actual)).isEqualTo(ColorMode.of(expected));
        assertThat(actual.withUserData(UserData.NONE)).isEqualTo(expected.withUserData(UserData.NONE));
    }

    @Test
    void readsFormatVersion2Fixture() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("version-2.aseprite")) {
            assertSameContent(decode(in.readAllBytes()), createVersion2Sprite());
        }
    }

    @Test
    void roundTripsEqualEntriesTrueColorsAndTiles() {
        byte[] saved = encode(createVersion2Sprite());
        assertThat(saved[12]).as("color depth").isEqualTo((byte) 32);
        assertThat(saved).containsSequence(pack("swd", "version", 6, 2));
        assertSameContent(decode(saved), createVersion2Sprite());
        assertThat(encode(decode(saved))).isEqualTo(saved);
    }

    @Test
    void keepsStoredPaletteAndBytesOfUnchangedCels() throws IOException {
        byte[] stream = storeUncompressed(parseHex("00ff00ff 11223380"));
        byte[] oldPalette = pack("dwwbbx", 16, 4, 1, 0, 2, parseHex("0000ff 00ff00"));
        Sprite sprite = decode(new AsepriteFileBuilder(2, 1, 32)
                .addChunk(4, "wbbx", 1, 0, 2, parseHex("0000ff 00ff00"))
                .addLayer()
                .addChunk(CEL_CHUNK, "wwwbwzwwx", 0, 0, 0, 255, 2, 7, 2, 1, stream)
                .toBytes());
        byte[] saved = encode(sprite);
        assertThat(saved).containsSequence(stream).containsSequence(oldPalette);
        assertThat(new String(saved, StandardCharsets.ISO_8859_1)).doesNotContain("inkstack");
        assertThat(encode(sprite.withPivot(new Point(1, 1)))).containsSequence(pack("swd", "version", 6, 1));
        assertThat(encode(sprite.withPalette(sprite.palette().append(RED))))
                .containsSequence(stream)
                .containsSequence(oldPalette);
    }

    @Test
    void newRgbFileHasNoPropertiesIfItsPaletteRestoresTheSprite() {
        Sprite sprite = ColorMode.RGB.applyTo(Sprite.of(parseImage(1, "20."), Palette.of(GREEN, 0, RED, BLUE)));
        assertThat(new String(encode(sprite), StandardCharsets.ISO_8859_1)).doesNotContain("inkstack");
        assertSameContent(decode(encode(sprite)), sprite);
    }

    @Test
    void keepsPaletteOrderWhenOnlyASettingIsAdded() {
        Sprite sprite = decode(new AsepriteFileBuilder(1, 1, 32)
                .addPalette("0000ffff", "00ff00ff")
                .addLayer()
                .addCel(0, 0, 0, 1, 1, parseHex("00ff00ff"))
                .toBytes());
        Sprite reopened = decode(encode(sprite.withPivot(new Point(1, 1))));
        assertThat(reopened.palette().toArray()).containsExactly(0, BLUE, GREEN);
        assertThat(reopened.transparentIndex()).isZero();
    }

    @Test
    void editedEntryChangesPixelsAndStoredPalette() {
        Sprite sprite = decode(new AsepriteFileBuilder(1, 1, 32)
                .addPalette("0000ffff", "00ff00ff")
                .addLayer()
                .addCel(0, 0, 0, 1, 1, parseHex("00ff00ff"))
                .toBytes());
        assertThat(encode(sprite.withPalette(sprite.palette().withColor(2, 0xff123456))))
                .containsSequence(parseHex("0000 0000ffff 0000 123456ff"))
                .containsSequence(compressZlib(parseHex("123456ff")));
    }

    @Test
    void editedCelKeepsColorsOfTransparentPixels() {
        Sprite sprite = decode(new AsepriteFileBuilder(3, 1, 32)
                .addLayer()
                .addCel(0, 0, 0, 3, 1, parseHex("00ff00ff 55667700 ff0000ff"))
                .toBytes());
        Cel cel = sprite.layers().getFirst().getCel(0);
        IndexedImage erased =
                cel.image().toBuilder().set(0, 0, sprite.transparentIndex()).build();
        assertThat(encode(sprite.withCel(0, 0, cel.withImage(erased))))
                .containsSequence(compressZlib(parseHex("00000000 55667700 ff0000ff")));
    }

    @Test
    void grayscaleStaysGrayscaleUntilItHasColor() {
        byte[] profile = pack("wwdzdx", 2, 0, 0, 8, 4, parseHex("1cc0ffee"));
        Sprite sprite = decode(new AsepriteFileBuilder(2, 1, 16)
                .addChunk(0x2007, "x", profile)
                .addLayer()
                .addCel(0, 0, 0, 2, 1, parseHex("40ff 9080"))
                .toBytes());
        Sprite edited =
                sprite.withPalette(sprite.palette().withColor(getImage(sprite).get(0, 0), 0xff414141));
        assertThat(encode(edited)).containsSequence(profile).containsSequence(compressZlib(parseHex("41ff 9080")));

        byte[] colored = encode(
                sprite.withPalette(sprite.palette().withColor(getImage(sprite).get(0, 0), RED)));
        assertThat(flattenColors(decode(colored), 0)).containsExactly(RED, 0x80909090);
        assertThat(new String(colored, StandardCharsets.ISO_8859_1))
                .doesNotContain(new String(profile, StandardCharsets.ISO_8859_1));
    }

    @Test
    void grayscaleConversionKeepsLightnessAndAlpha() {
        Sprite sprite = Sprite.of(parseImage(0, "12"), Palette.of(0, RED, 0x80ffffff));
        var converted = ColorModeEdits.convertSprite(sprite, ColorMode.GRAYSCALE);
        // The OKLab lightness of red is 0.628, which is that of sRGB gray 136.
        assertThat(encode(converted.sprite())).containsSequence(compressZlib(parseHex("88ff ff80")));
        assertThat(converted.conversionWarnings()).containsExactly("colors were converted to gray");
    }

    @Test
    void equalEntriesStayApartAfterAnotherProgramExpandsTheCel() {
        Sprite sprite = decode(replaceCel(
                encode(createSpriteWithEqualEntries()),
                -1,
                6,
                parseHex("0000ffff ff0000ff ff0000ff 00ff00ff 00ff00ff ff0000ff")));
        assertThat(sprite.palette().toArray()).containsExactly(0xff000000, RED, GREEN, RED, BLUE);
        assertThat(getImage(sprite)).isEqualTo(parseImage(0, "413221"));
        assertThat(sprite.colorScheme())
                .isEqualTo(createSpriteWithEqualEntries().colorScheme());
    }

    @Test
    void rampsSurviveAnotherProgramReorderingAndExtendingTheStoredPalette() {
        Sprite sprite = decode(replacePalette(
                encode(createSpriteWithEqualEntries()), "00ff00ff", "ff0000ff", "000000ff", "ff0000ff", "abcdefff"));
        assertThat(sprite.palette().toArray()).containsExactly(0xff000000, RED, GREEN, RED, 0xffabcdef);
        assertThat(getImage(sprite)).isEqualTo(parseImage(0, "1323."));
    }

    @Test
    void rampsFollowAColorThatAnotherProgramReplaced() {
        byte[] file =
                replacePalette(encode(createSpriteWithEqualEntries()), "000000ff", "ff0000ff", "008800ff", "ff0000ff");
        Sprite sprite = decode(replaceCel(file, 0, 5, parseHex("ff0000ff ff0000ff 008800ff ff0000ff 00000000")));
        assertThat(sprite.palette().toArray()).containsExactly(0xff000000, RED, 0xff008800, RED);
        assertThat(getImage(sprite)).isEqualTo(parseImage(0, "1323."));
    }

    @Test
    void rampsFollowTheirColorsAfterAnotherProgramConvertsToIndexed() {
        byte[] file = replacePalette(encode(createSpriteWithEqualEntries()), "00000000", "00ff00ff", "ff0000ff");
        file[12] = 8;
        Sprite sprite = decode(replaceCel(file, 0, 5, parseHex("02 02 01 02 00")));
        assertThat(sprite.colorScheme().ramps()).containsExactly(new Ramp("leaf", List.of(2, 1)));
        assertThat(sprite.colorScheme().applyVariant(sprite.palette(), "ice").get(2))
                .isEqualTo(BLUE);
        assertThat(sprite.layers().getFirst().getCel(0).userData()).isEqualTo(UserData.NONE);
        assertThat(encode(sprite)).containsSequence(pack("swd", "version", 6, 1));
    }

    @Test
    void colorsThatAnotherProgramAddsBeyondThePaletteStayExact() {
        byte[] pixels = new byte[4 * 400];
        new Random(1).nextBytes(pixels);
        int[] expected = new int[400];
        for (int x = 0; x < expected.length; x++) {
            pixels[4 * x + 3] = -1;
            expected[x] = Integer.rotateRight(ByteBuffer.wrap(pixels).getInt(4 * x), 8);
        }
        Sprite sprite = decode(replaceCel(encode(createSpriteWithEqualEntries()), 0, expected.length, pixels));
        assertThat(ArgbImage.of(getImage(sprite), sprite.palette()).getPixels()).isEqualTo(expected);
        assertThat(sprite.palette()).isEqualTo(createSpriteWithEqualEntries().palette());
    }

    @Test
    void backgroundKeepsTheColorOfTheTransparentIndex() {
        Sprite sprite = ColorMode.RGB.applyTo(Sprite.of(parseImage(IndexedImage.OPAQUE, "01"), Palette.of(BLUE, RED)));
        assertThat(encode(sprite)).containsSequence(compressZlib(parseHex("0000ffff ff0000ff")));
        assertSameContent(decode(encode(sprite)), sprite);
    }

    @Test
    void linkedCelsTakeTheColorsOfEachFramePalette() {
        Cel cel = new Cel(0, 0, 0, parseImage(0, "1"));
        Sprite sprite = Sprite.of(cel.image(), Palette.of(0, RED))
                .withFrames(List.of(AnimationFrame.DEFAULT, new AnimationFrame(100, Palette.of(0, BLUE))))
                .mapLayers(layer -> layer.withCels(CelTrack.of(2, _ -> cel)));
        Sprite reopened = decode(encode(ColorMode.RGB.applyTo(sprite)));
        assertThat(flattenColors(reopened, 0)).containsExactly(RED);
        assertThat(flattenColors(reopened, 1)).containsExactly(BLUE);
    }

    @Test
    void keepsTileFlipMasksAndUnusedGroupOpacity() {
        byte[] masks = pack("dddd", 0x1fffffff, 0x20000000, 0x40000000, 0x80000000);
        byte[] cells = compressZlib(pack("d", 0x20000001));
        byte[] tiles = compressZlib(parseHex("00000000 ff0000ff"));
        byte[] file = new AsepriteFileBuilder(1, 1, 32)
                .addChunk(0x2023, "dddwwwzsdx", 0, 6, 2, 1, 1, 1, 14, "Tiles", tiles.length, tiles)
                .addLayer("Group", 3, 1, 0)
                .addChunk(0x2004, "wwwzwbzsd", 3, 2, 1, 4, 0, 255, 3, "Map", 0)
                .addChunk(CEL_CHUNK, "wwwbwzwwwxzx", 1, 0, 0, 255, 3, 7, 1, 1, 32, masks, 10, cells)
                .toBytes();
        assertThat(encode(decode(file)))
                .containsSequence(pack("xzx", masks, 10, cells))
                .containsSequence(tiles)
                .containsSequence(pack("wbzs", 0, 0, 3, "Group"));
    }
}
