package inkstack.io.aseprite;

import static inkstack.io.aseprite.AsepriteFileBuilder.compressZlib;
import static inkstack.io.aseprite.AsepriteFileBuilder.encodeProperties;
import static inkstack.io.aseprite.AsepriteFileBuilder.pack;
import static inkstack.io.aseprite.AsepriteFileBuilder.parseHex;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.QuantizationOptions;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.UserData;
import inkstack.io.core.LoadedSprite;
import inkstack.testing.SpriteFixtures;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Tests {@link AsepriteReader} against files built from the format specification. */
class AsepriteReaderTest {
    private static LoadedSprite load(AsepriteFileBuilder file) {
        LoadedSprite loaded = new AsepriteReader().decode(file.toBytes()).convert(QuantizationOptions.DEFAULT);
        SpriteFixtures.assertValid(loaded.sprite());
        return loaded;
    }

    private static int[] flattenColors(Sprite sprite, int frame) {
        return Composition.of(sprite, frame).renderArgb().getPixels();
    }

    private static void assertRejected(AsepriteFileBuilder file, String expectedMessage) {
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining(expectedMessage);
    }

    private static AsepriteFileBuilder createIndexedFile() {
        return new AsepriteFileBuilder(2, 1, 8).addPalette("000000ff", "ff0000ff", "00ff00ff", "0000ffff");
    }

    @Test
    void rgbFilePreservesColorsAndPaletteOrder() {
        LoadedSprite loaded = load(new AsepriteFileBuilder(3, 1, 32)
                .addPalette("0000ffff", "00ff00ff")
                .addLayer()
                .addCel(0, 0, 0, 3, 1, parseHex("00ff00ff 11223380 55555500")));
        assertThat(flattenColors(loaded.sprite(), 0)).containsExactly(0xff00ff00, 0x80112233, 0);
        assertThat(loaded.sprite().palette().toArray()).containsExactly(0, 0xff0000ff, 0xff00ff00, 0x80112233);
        assertThat(loaded.fidelity()).isEqualTo(LoadedSprite.Fidelity.NATIVE);
        assertThat(loaded.warnings()).isEmpty();
    }

    @Test
    void rampsKeepColorsAfterExternalRgbConversion() {
        byte[] ramps =
                pack("swdws", "setting/colors", 0x11, 1, 0xd, "{\"ramps\":[{\"name\":\"leaf\",\"indices\":[1]}]}");
        Sprite sprite = load(new AsepriteFileBuilder(1, 1, 32)
                        .addChunk(0x2008, "dzdbzs", 1, 8, 1, 2, 7, "inkstack/document")
                        .addPalette("0000ffff", "00ff00ff")
                        .addChunk(0x2020, "dx", 4, encodeProperties(1, 1, ramps))
                        .addLayer())
                .sprite();
        assertThat(sprite.palette()
                        .get(sprite.colorScheme().ramps().getFirst().indices().getFirst()))
                .isEqualTo(0xff00ff00);
    }

    @Test
    void readsGrayscaleAsValueThenAlpha() {
        assertThat(flattenColors(
                        load(new AsepriteFileBuilder(2, 1, 16).addLayer().addCel(0, 0, 0, 2, 1, parseHex("80ff 4020")))
                                .sprite(),
                        0))
                .containsExactly(0xff808080, 0x20404040);
    }

    @Test
    void referenceLayerDoesNotAffectVisibleColors() {
        byte[] photo = new byte[40 * 40 * 4];
        new Random(1).nextBytes(photo);
        LoadedSprite loaded = load(new AsepriteFileBuilder(2, 1, 32)
                .addLayer("Photo", 3 | 64, 0, 0)
                .addLayer()
                .addCel(0, 0, 0, 40, 40, photo)
                .addCel(1, 0, 0, 2, 1, parseHex("102030ff 102031ff")));
        assertThat(flattenColors(loaded.sprite(), 0)).containsExactly(0xff102030, 0xff102031);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.sprite().getAllLayers())
                .extracting(Layer::hasTrueColor)
                .containsExactly(true, false);
    }

    @Test
    void hiddenGroupDoesNotAffectVisibleColors() {
        byte[] photo = new byte[40 * 40 * 4];
        new Random(1).nextBytes(photo);
        LoadedSprite loaded = load(new AsepriteFileBuilder(2, 1, 32)
                .addLayer("Drafts", 2, 1, 0)
                .addLayer("Photo", 3, 0, 1)
                .addLayer()
                .addCel(1, 0, 0, 40, 40, photo)
                .addCel(2, 0, 0, 2, 1, parseHex("102030ff 102031ff")));
        assertThat(flattenColors(loaded.sprite(), 0)).containsExactly(0xff102030, 0xff102031);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.sprite().getAllLayers())
                .extracting(Layer::hasTrueColor)
                .containsExactly(false, true, false);
    }

    @Test
    void readsLegacySixBitPaletteRawCelsAndGlobalDuration() {
        Sprite sprite = load(new AsepriteFileBuilder(2, 1, 8)
                        .setHeader(0, 0, 3)
                        .addChunk(0x0011, "wbbx", 1, 1, 2, parseHex("3f0000 002000"))
                        .addChunk(0x2004, "wwwzwbzs", 3, 0, 0, 4, 0, 0, 3, "Opacity is not valid")
                        .addChunk(0x2005, "wwwbwzwwx", 0, 0, 0, 255, 0, 7, 2, 1, parseHex("0102")))
                .sprite();
        assertThat(flattenColors(sprite, 0)).containsExactly(0xffff0000, 0xff008200);
        assertThat(sprite.frames().getFirst().durationMillis()).isEqualTo(70);
    }

    @Test
    void paletteChunkOverridesLegacyPaletteChunk() {
        assertThat(load(createIndexedFile()
                                .addChunk(0x0004, "wbbx", 1, 0, 1, parseHex("123456"))
                                .addLayer())
                        .sprite()
                        .palette()
                        .get(0))
                .isEqualTo(0xff000000);
    }

    @Test
    void paletteChangeAppliesToSubsequentFrames() {
        AsepriteFileBuilder file = createIndexedFile().addLayer().addCel(0, 0, 0, 1, 1, parseHex("01"));
        file.addFrame()
                .addChunk(0x2019, "dddzwx", 4, 1, 1, 8, 0, parseHex("abcdefff"))
                .addChunk(0x2005, "wwwbwzw", 0, 0, 0, 255, 1, 7, 0);
        file.addFrame().addChunk(0x2005, "wwwbwzw", 0, 1, 0, 255, 1, 7, 0);
        Sprite sprite = load(file).sprite();
        assertThat(List.of(flattenColors(sprite, 0)[0], flattenColors(sprite, 1)[0], flattenColors(sprite, 2)[1]))
                .containsExactly(0xffff0000, 0xffabcdef, 0xffabcdef);
        assertThat(sprite.getLayer(0).cels().areLinked(0, 1)).isTrue();
        assertThat(sprite.getLayer(0).cels().areLinked(0, 2))
                .as("a link at another position")
                .isFalse();
    }

    @Test
    void transparentIndexIsOpaqueInBackgroundLayer() {
        Sprite sprite = load(createIndexedFile()
                        .setHeader(1, 3, 4)
                        .addLayer("Ground", 3 | 8, 0, 0)
                        .addLayer()
                        .addCel(0, 0, 0, 2, 1, parseHex("0303"))
                        .addCel(1, 0, 0, 2, 1, parseHex("0300")))
                .sprite();
        assertThat(flattenColors(sprite, 0)).containsExactly(0xff0000ff, 0xff000000);
    }

    @Test
    void padsPaletteToMaxUsedIndex() {
        for (int offset = 0; offset < 19; offset++) {
            byte[] row = new byte[19];
            row[offset] = (byte) (4 + 13 * offset);
            assertThat(load(createIndexedFile().addLayer().addCel(0, 0, 0, 19, 1, row))
                            .sprite()
                            .palette()
                            .size())
                    .isEqualTo(5 + 13 * offset);
        }
    }

    @Test
    void appliesGroupOpacityOnlyWithHeaderFlag() {
        AsepriteFileBuilder file = createIndexedFile()
                .addLayer("Group", 3, 1, 0)
                .addLayer("Inside", 3, 0, 1)
                .addLayer()
                .addCel(1, 0, 0, 1, 1, parseHex("01"));
        assertThat(load(file).sprite().layers())
                .extracting(layer -> layer.children().size())
                .containsExactly(1, 0);
        assertThat(flattenColors(load(file).sprite(), 0)[0]).isEqualTo(0xffff0000);
        assertThat(flattenColors(load(file.setHeader(3, 0, 4)).sprite(), 0)[0]).isZero();
    }

    @Test
    void flipsTilesByDeclaredBitMasks() {
        byte[] tiles = compressZlib(parseHex("00000000 01020300"));
        Sprite sprite = load(new AsepriteFileBuilder(8, 2, 8)
                        .addChunk(0x2023, "dddwwwzsdx", 9, 6, 2, 2, 2, 1, 14, "Set", tiles.length, tiles)
                        .addChunk(0x2004, "wwwzwbzsd", 3, 2, 0, 4, 0, 255, 3, "Map", 9)
                        .addTilemapCel(0, 4, 1, pack("dddd", 1, 0x80000001, 0x40000001, 0x20000001)))
                .sprite();
        assertThat(SpriteFixtures.flattenFrame(sprite, 0)).isEqualTo(parseImage("12213.13", "3..3122."));
    }

    @Test
    void legacyTilesetHasNoEmptyTile() {
        byte[] tiles = compressZlib(parseHex("0203"));
        Sprite sprite = load(new AsepriteFileBuilder(3, 1, 8)
                        .addChunk(0x2023, "dddwwwzsdx", 0, 2, 2, 1, 1, 0, 14, "Set", tiles.length, tiles)
                        .addChunk(0x2004, "wwwzwbzsd", 3, 2, 0, 4, 0, 255, 3, "Map", 0)
                        .addTilemapCel(0, 3, 1, pack("ddd", 0, -1, 1)))
                .sprite();
        assertThat(SpriteFixtures.flattenFrame(sprite, 0)).isEqualTo(parseImage("2.3"));
    }

    @Test
    void assignsTagUserDataInOrderAndClampsRanges() {
        Sprite sprite = load(createIndexedFile()
                        .addChunk(
                                0x2018,
                                "wzwwbwzxswwbwzxs",
                                2,
                                8,
                                0,
                                9,
                                2,
                                3,
                                6,
                                parseHex("00000000"),
                                "walk",
                                0,
                                0,
                                0,
                                0,
                                6,
                                parseHex("11223300"),
                                "idle")
                        .addChunk(0x2020, "dsx", 3, "first", parseHex("ff000080"))
                        .addLayer())
                .sprite();
        assertThat(sprite.tags())
                .containsExactly(
                        new Tag(
                                "walk",
                                0,
                                0,
                                Tag.Direction.PING_PONG,
                                3,
                                UserData.NONE.withText("first").withColor(0x80ff0000)),
                        new Tag("idle", 0, 0, Tag.Direction.FORWARD, 0, UserData.NONE.withColor(0xff112233)));
    }

    @Test
    void oversizedPaletteMarksFileConverted() {
        LoadedSprite loaded = load(new AsepriteFileBuilder(1, 1, 8)
                .addPalette(Collections.nCopies(300, "102030ff").toArray(String[]::new))
                .addLayer());
        assertThat(loaded.isConverted()).isTrue();
        assertThat(loaded.warnings()).singleElement().asString().contains("256");
    }

    @Test
    void rejectsStreamWithWrongDecompressedSize() {
        assertRejected(
                createIndexedFile().addLayer().addCel(0, 0, 0, 2, 1, new byte[1 << 20]), "image data is too long");
        assertRejected(createIndexedFile().addLayer().addCel(0, 0, 0, 2, 2, new byte[3]), "image data is too short");
        assertRejected(
                createIndexedFile().addLayer().addCel(0, 0, 0, 65535, 65535, new byte[3]), "image data is too short");
    }

    @Test
    void rejectsCountsExceedingFileSize() {
        assertRejected(
                createIndexedFile().addChunk(0x2022, "dddsz", Integer.MAX_VALUE, 0, 0, "box", 20),
                "region keys: 2147483647");
        assertRejected(
                createIndexedFile().addChunk(0x2020, "dx", 4, encodeProperties(0, -1, new byte[9])),
                "properties: 4294967295");
        assertRejected(
                createIndexedFile().addChunk(0x2023, "dddwwwzsdd", 0, 5, -1, 16, 16, 1, 14, "Elsewhere", 1, 0),
                "memory");
        assertRejected(new AsepriteFileBuilder(16385, 1, 8), "16385×1");
    }

    @Test
    void rejectsExcessiveNesting() {
        AsepriteFileBuilder groups = createIndexedFile();
        for (int level = 0; level <= SpriteLimits.MAX_GROUP_DEPTH; level++) {
            groups.addLayer("Group", 3, 1, level);
        }
        assertThat(load(groups).sprite().getAllLayers()).hasSize(65);
        assertRejected(groups.addLayer("One more", 3, 0, 65), "depth of at most 64");

        byte[] nested = pack("swd", "", 0x12, 0);
        for (int level = 1; level < 128; level++) {
            nested = pack("swdx", "", 0x12, 1, nested);
        }
        assertThat(load(createIndexedFile().addChunk(0x2020, "dx", 4, encodeProperties(0, 1, nested)))
                        .warnings())
                .isEmpty();
        assertRejected(
                createIndexedFile()
                        .addChunk(0x2020, "dx", 4, encodeProperties(0, 1, pack("swdx", "", 0x12, 1, nested))),
                "expected at most 128");
    }

    @Test
    void rejectsFileTruncatedAtAnyOffset() {
        byte[] complete = AsepriteFileBuilder.withForeignData().toBytes();
        for (int length = 6; length < complete.length; length++) {
            byte[] truncated = Arrays.copyOf(complete, length);
            assertThatThrownBy(() -> new AsepriteReader().decode(truncated))
                    .hasMessageStartingWith("file is truncated");
        }
    }
}
