package inkstack.io.aseprite;

import static inkstack.io.aseprite.AllFieldsSpriteFixture.encodeAseprite;
import static inkstack.io.aseprite.AsepriteFileBuilder.encodeProperties;
import static inkstack.io.aseprite.AsepriteFileBuilder.pack;
import static inkstack.io.aseprite.AsepriteFileBuilder.parseHex;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.QuantizationOptions;
import inkstack.color.Ramp;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.SpriteSettings;
import inkstack.document.UserData;
import inkstack.io.core.LoadedSprite;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Tests that {@link AsepriteWriter} round-trips sprites and preserves foreign data. */
class AsepriteWriterTest {
    private static Sprite decode(byte[] file) {
        return new AsepriteReader().decode(file).toSprite();
    }

    @Test
    void roundTripsEveryModelField() {
        Sprite sprite = AllFieldsSpriteFixture.createSprite();
        SpriteFixtures.assertValid(sprite);
        assertThat(decode(encodeAseprite(sprite))).isEqualTo(SpriteFixtures.normalizeIds(sprite));
    }

    @Test
    void readsFormatVersion1Fixture() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("version-1.aseprite")) {
            Sprite sprite = decode(in.readAllBytes());
            assertThat(sprite).isEqualTo(SpriteFixtures.normalizeIds(AllFieldsSpriteFixture.createSprite()));
            assertThat(sprite.getPivot()).contains(new Point(2, 4));
            assertThat(sprite.colorScheme().ramps()).containsExactly(new Ramp("skin", List.of(4, 1, 2)));
        }
    }

    @Test
    void roundTripsImagesOfAnySize() {
        Random random = new Random(9);
        for (int iteration = 0; iteration < 12; iteration++) {
            int transparentIndex = random.nextInt(16);
            int width = 1 + random.nextInt(iteration == 0 ? 3000 : 300);
            Sprite sprite = SpriteFixtures.createLayered(
                    AsciiImages.createNoise(random, width, 1 + random.nextInt(400), 16, transparentIndex),
                    IndexedImage.createBlank(1100, 1000, transparentIndex));
            assertThat(decode(encodeAseprite(sprite))).isEqualTo(sprite);
        }
    }

    @Test
    void roundTripsRegionKeysWithAndWithoutPivot() {
        Rect box = Rect.ofSize(1, 1);
        Region region = new Region(
                "hand",
                List.of(
                        new Region.Key(0, box, null, Point.ORIGIN),
                        new Region.Key(1, box, null, null),
                        new Region.Key(2, box, null, new Point(3, 4))),
                UserData.NONE);
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"), parseImage("3"))
                .withRegions(List.of(region));
        assertThat(decode(encodeAseprite(sprite))).isEqualTo(sprite);
    }

    @Test
    void recompressesEditedCel() {
        Sprite loaded = decode(encodeAseprite(SpriteFixtures.createLayered(parseImage("12"), parseImage(".3"))));
        assertThat(SpriteFixtures.flattenFrame(
                        decode(encodeAseprite(CelPixels.write(loaded, 0, 0, parseImage("45")))), 0))
                .isEqualTo(parseImage("43"));
    }

    @Test
    void roundTripsSettingLongerThanMaxStringLength() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"))
                .withSettings(SpriteSettings.fromJsonMap(
                        Map.of("even", "🙂".repeat(40_000), "odd", "€" + "🙂€€".repeat(30_000), "empty", "")));
        assertThat(decode(encodeAseprite(sprite)).settings()).isEqualTo(sprite.settings());
    }

    @Test
    void preservesForeignData() {
        Sprite sprite = decode(AsepriteFileBuilder.withForeignData().toBytes());
        byte[] saved = encodeAseprite(sprite.withPivot(new Point(1, 1)));
        assertThat(saved)
                .containsSequence(pack("dbzs", 1, 1, 7, "shared.aseprite"))
                .containsSequence(pack("dbzs", 3, 2, 7, "acme/rigs"))
                .containsSequence(pack("ddswdwwswdswb", 3, 1, "bones", 0x11, 2, 0, 0xd, "hip", 0x12, 1, "fixed", 1, 1))
                .containsSequence(pack("ddswd", 0, 1, "health", 6, 12345))
                .containsSequence(pack("wwwdzdx", 0x2007, 2, 0, 0, 8, 4, parseHex("1cc0ffee")))
                .containsSequence(pack("dddwwwzsdd", 0, 15, 2, 1, 1, 5, 14, "Tiles", 1, 3))
                .containsSequence(pack(
                        "wwwwzwbzsx",
                        0x2004,
                        3 | 256,
                        0,
                        0,
                        4,
                        0,
                        255,
                        3,
                        "Body",
                        parseHex("0123456789abcdef0123456789abcdef")))
                .containsSequence(pack("wsdwds", 0x7777, "from the future", 24, 0x2020, 1, "its own note"))
                .containsSequence(pack("wddddd", 0x2006, 1, 0x18000, 0, 0x20000, 0x20000));
        assertThat(Arrays.copyOfRange(saved, 34, 36)).as("pixel ratio").containsExactly(2, 1);
        assertThat(sprite.getTileset(0).tiles().get(1).userData().text()).isEqualTo("solid");
        assertThat(decode(saved).withPivot(null)).isEqualTo(sprite);
    }

    @Test
    void preciseBoundsMoveWithCel() {
        Sprite sprite = decode(AsepriteFileBuilder.withForeignData().toBytes());
        assertThat(encodeAseprite(
                        sprite.withCel(0, 0, sprite.getLayer(0).getCel(0).withPosition(4, 2))))
                .containsSequence(pack("wddd", 0x2006, 1, 0x48000, 0x20000));
    }

    @Test
    void preservesPropertiesAndVersionOfNewerFormat() {
        byte[] encodedProperties =
                pack("swdwsswbswd", "setting/later", 0x11, 1, 0xd, "[1]", "version", 3, 99, "warp", 6, 77);
        LoadedSprite loaded = new AsepriteReader()
                .decode(new AsepriteFileBuilder(1, 1, 8)
                        .addChunk(0x2008, "dzdbzs", 1, 8, 1, 2, 7, "inkstack/document")
                        .addChunk(0x2020, "dx", 4, encodeProperties(1, 3, encodedProperties))
                        .addLayer()
                        .toBytes())
                .convert(QuantizationOptions.DEFAULT);
        assertThat(loaded.isConverted()).isFalse();
        assertThat(loaded.warnings()).singleElement().asString().contains("newer");
        assertThat(encodeAseprite(loaded.sprite())).containsSequence(encodedProperties);
    }

    @Test
    void writesFormatVersionProperty() {
        assertThat(encodeAseprite(AllFieldsSpriteFixture.createSprite()))
                .containsSequence(pack("s", "inkstack/document"))
                .containsSequence(pack("swd", "version", 6, 1));
    }

    @Test
    void rejectsValuesExceedingFormatLimits() {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"));
        assertThatThrownBy(() -> encodeAseprite(sprite.withCel(0, 0, new Cel(0, 40_000, 0, parseImage("1")))))
                .hasMessageContaining("is out of range");
        assertThatThrownBy(() -> encodeAseprite(sprite.withUserData(UserData.NONE.withText("x".repeat(70_000)))))
                .hasMessageContaining("70000 bytes long");
    }
}
