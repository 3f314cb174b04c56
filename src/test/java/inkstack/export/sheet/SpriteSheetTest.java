package inkstack.export.sheet;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests sprite sheet export through the command line. */
class SpriteSheetTest {
    private CliExportFixture cli;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    @Test
    void sheetAndDataRebuildEveryFrameUnderAnyOptions() throws IOException {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            Sprite sprite = CliExportFixture.createNoiseSprite(random, 14, 10, 4 + random.nextInt(12))
                    .withTags(List.of(new Tag("a", 0, 2), new Tag("b", 1, 2)));
            sprite = sprite.withCel(0, 1, null).withCel(0, 3, sprite.getLayer(0).getCel(0));
            sprite = seed % 4 == 0 ? sprite.updateLayer(0, layer -> layer.withBlending(BlendMode.NORMAL, 128)) : sprite;
            int spacing = random.nextInt(3);
            int border = random.nextInt(3);
            int extrude = random.nextInt(2);
            boolean hasMaxSize = random.nextBoolean();
            boolean powerOfTwo = random.nextBoolean();
            cli.saveSprite("in.aseprite", sprite);
            cli.runExpectingSuccess(
                    "sheet @in.aseprite -o @s.png --data @s.json --layout %s --spacing %d --border %d --extrude %d"
                                    .formatted(
                                            List.of(SheetLayout.values())
                                                    .get(seed % SheetLayout.values().length)
                                                    .getKey(),
                                            spacing,
                                            border,
                                            extrude)
                            + (random.nextBoolean() ? " --trim" : "")
                            + (random.nextBoolean() ? " --merge" : "")
                            + (hasMaxSize ? " --max-size 40" : "")
                            + (powerOfTwo ? " --power-of-two" : ""));
            List<JsonObject> entries = readFrameEntries();
            assertThat(entries).hasSize(sprite.getFrameCount());
            for (int frame = 0; frame < entries.size(); frame++) {
                JsonObject entry = entries.get(frame);
                BufferedImage page = readPageImage(entry);
                Rect area = readRect(entry, "frame");
                assertThat(reconstructFrame(entry))
                        .as("seed %d", seed)
                        .isEqualTo(CliExportFixture.getArgbPixels(sprite, frame));
                assertThat(Rect.ofSize(page.getWidth(), page.getHeight()).contains(area.grow(border + extrude)))
                        .isTrue();
                assertThat(!hasMaxSize || Math.max(page.getWidth(), page.getHeight()) <= 40)
                        .isTrue();
                assertThat(!powerOfTwo || Integer.bitCount(page.getWidth() * page.getHeight()) == 1)
                        .isTrue();
                assertThat(entries)
                        .filteredOn(other -> Objects.equals(other.get("page"), entry.get("page")))
                        .extracting(other -> readRect(other, "frame"))
                        .allMatch(other -> other.equals(area)
                                || area.grow(spacing + 2 * extrude)
                                        .intersect(other)
                                        .isEmpty());
            }
        }
    }

    @Test
    void guttersAreTransparentWhenIndexZeroIsOpaque() throws IOException {
        cli.saveSprite("in.aseprite", SpriteFixtures.createAnimation(parseImage(3, "0"), parseImage(3, "1")));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --spacing 1");
        assertThat(CliExportFixture.getSamples(cli.readImage("s.png"))).containsExactly(0, 3, 1);
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("s.png"))).containsExactly(Argb.BLACK, 0, 0xffbe4a2f);
        assertThat(cli.listFiles()).containsExactly("in.aseprite", "s.png");
    }

    @Test
    void addsTransparentEntryForGuttersOfOpaqueSprite() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                SpriteFixtures.createAnimation(
                        parseImage(IndexedImage.OPAQUE, "0"), parseImage(IndexedImage.OPAQUE, "1")));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --spacing 1");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("s.png"))).containsExactly(Argb.BLACK, 0, 0xffbe4a2f);
    }

    @Test
    void extrusionFillsCornersOutsideFrameBounds() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                Sprite.ofFrames(
                        Collections.nCopies(10, Resampler.resize(parseImage("12", "34"), 16, 16)),
                        AsciiImages.PALETTE));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --data @s.json --extrude 1");
        BufferedImage sheet = cli.readImage("s.png");
        assertThat(List.of(sheet.getWidth(), sheet.getHeight())).containsExactly(180, 18);
        assertThat(readRect(readFrameEntries().get(1), "frame")).isEqualTo(new Rect(19, 1, 16, 16));
        int[] indices = CliExportFixture.getSamples(sheet);
        assertThat(List.of(indices[0], indices[17], indices[17 * 180], indices[18 * 180 - 1]))
                .containsExactly(1, 2, 3, 4);
    }

    @Test
    void trimmingKeepsExtremePixels() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                SpriteFixtures.createAnimation(
                        IndexedImage.builder(9, 9, 0).set(0, 0, 1).set(5, 5, 1).build()));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --data @s.json --trim");
        assertThat(readRect(readFrameEntries().get(0), "frame")).isEqualTo(Rect.ofSize(6, 6));
    }

    @Test
    void mergesLinkedCelAndListsItInEveryFrame() throws IOException {
        Sprite body = SpriteFixtures.createAnimation(
                parseImage("...", "1.."), parseImage("...", ".2."), parseImage("...", "..3"));
        Cel head = new Cel(0, 1, 0, parseImage("4"));
        Sprite sprite = body.withLayers(List.of(
                body.getLayer(0).withName("body"),
                Layer.createImageLayer(1, "head").withCels(CelTrack.of(3, _ -> head))));
        cli.saveSprite("in.aseprite", sprite);
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --data @s.json --split-layers --trim --merge");
        assertThat(CliExportFixture.getSamples(cli.readImage("s.png"))).containsExactly(1, 2, 3, 4);
        List<JsonObject> entries = readFrameEntries();
        assertThat(entries.get(4).get("filename").getAsString()).isEqualTo("in (head) 1.aseprite");
        for (int frame = 0; frame < 3; frame++) {
            int[] below = reconstructFrame(entries.get(frame));
            int[] above = reconstructFrame(entries.get(3 + frame));
            assertThat(IntStream.range(0, 6)
                            .map(offset -> above[offset] == 0 ? below[offset] : above[offset])
                            .toArray())
                    .isEqualTo(CliExportFixture.getArgbPixels(sprite, frame));
        }
    }

    @Test
    void combinesDifferentSizesAndPalettesInOneAtlas() throws IOException {
        for (int colorCount : new int[] {8, 200}) {
            Random random = new Random(colorCount);
            List<Sprite> sprites = Stream.of(30, 40)
                    .map(side -> Sprite.of(
                            AsciiImages.createNoise(random, side, side, colorCount, side / 10),
                            Palette.of(random.ints(colorCount)
                                    .map(color -> color | Argb.BLACK)
                                    .toArray())))
                    .toList();
            cli.saveSprite("a.aseprite", sprites.get(0));
            cli.saveSprite("b.aseprite", sprites.get(1));
            cli.runExpectingSuccess(
                    "sheet @a.aseprite @b.aseprite -o @s.png --data @s.json --layout packed --spacing 1 --border 1");
            assertThat(reconstructFrame(readFrameEntries().get(0)))
                    .isEqualTo(CliExportFixture.getArgbPixels(sprites.get(0), 0));
            assertThat(reconstructFrame(readFrameEntries().get(1)))
                    .isEqualTo(CliExportFixture.getArgbPixels(sprites.get(1), 0));
            assertThat(cli.readJson("s.json")
                            .getAsJsonObject("meta")
                            .get("format")
                            .getAsString())
                    .isEqualTo(colorCount == 8 ? "I8" : "RGBA8888");
        }
    }

    @Test
    void packingIsTightAndNeverOverlaps() {
        Random random = new Random(5);
        List<PixelSize> boxes = Stream.generate(() -> new PixelSize(4 + random.nextInt(60), 4 + random.nextInt(60)))
                .limit(200)
                .toList();
        List<PackedRectangle> page = RectanglePacker.pack(boxes, new PackingSettings(0, 0, 0, false, 0))
                .getFirst();
        PixelSize size = PackedRectangle.computeUsedSize(page, boxes);
        BitSet covered = new BitSet();
        for (PackedRectangle placement : page) {
            for (int y = 0; y < boxes.get(placement.boxIndex()).height(); y++) {
                int start = (placement.position().y() + y) * size.width()
                        + placement.position().x();
                covered.set(start, start + boxes.get(placement.boxIndex()).width());
            }
        }
        assertThat((long) covered.cardinality())
                .isEqualTo(boxes.stream().mapToLong(PixelSize::getArea).sum())
                .isGreaterThan(size.getArea() * 96 / 100);
    }

    @Test
    void indexAndColorLookupsMatchBakedPixels() throws IOException {
        Sprite sprite = withVariants(CliExportFixture.createNoiseSprite(new Random(7), 12, 12, 4), AsciiImages.PALETTE);
        cli.saveSprite("in.aseprite", sprite);
        cli.runExpectingSuccess("sheet @in.aseprite -o @baked-{variant}.png --spacing 1");
        cli.runExpectingSuccess("sheet @in.aseprite -o @index.png --spacing 1 --swaps index-lookup");
        cli.runExpectingSuccess("sheet @in.aseprite -o @color.png --spacing 1 --swaps color-lookup --data @s.json");
        int[] byIndex = CliExportFixture.getArgbPixels(cli.readImage("index-lookup.png"));
        List<Integer> byColor = Arrays.stream(CliExportFixture.getArgbPixels(cli.readImage("color-lookup.png")))
                .boxed()
                .toList();
        List<String> rows = List.of("base", "red", "ghost");
        assertThat(cli.readJson("s.json")
                        .getAsJsonObject("meta")
                        .getAsJsonObject("lookup")
                        .getAsJsonArray("rows"))
                .extracting(JsonElement::getAsString)
                .isEqualTo(rows);
        for (String variant : rows) {
            int row = rows.indexOf(variant);
            int[] baked = CliExportFixture.getArgbPixels(cli.readImage("baked-" + variant + ".png"));
            assertThat(Arrays.stream(CliExportFixture.getSamples(cli.readImage("index.png")))
                            .map(index -> byIndex[256 * row + index])
                            .toArray())
                    .isEqualTo(baked);
            assertThat(Arrays.stream(CliExportFixture.getArgbPixels(cli.readImage("color.png")))
                            .map(color -> byColor.get(16 * row + byColor.indexOf(color)))
                            .toArray())
                    .isEqualTo(baked);
        }
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("baked-red.png")))
                .contains(0xffff0000)
                .isNotEqualTo(CliExportFixture.getArgbPixels(cli.readImage("baked-base.png")));
    }

    @Test
    void colorLookupRejectsDuplicateColorsWithDifferentVariants() throws IOException {
        Palette duplicatePalette = AsciiImages.PALETTE.withColor(1, AsciiImages.PALETTE.get(2));
        cli.saveSprite(
                "both.aseprite", withVariants(SpriteFixtures.createAnimation(parseImage("12")), duplicatePalette));
        assertThat(cli.runExpectingError("sheet @both.aseprite -o @s.png --swaps color-lookup"))
                .contains("entries 1 and 2", "index lookup");
        cli.saveSprite("one.aseprite", withVariants(SpriteFixtures.createAnimation(parseImage("2")), duplicatePalette));
        cli.runExpectingSuccess("sheet @one.aseprite -o @s.png --swaps color-lookup");
        assertThat(cli.readImage("s-lookup.png").getRGB(1, 1)).isEqualTo(0xffff0000);
    }

    static Sprite withVariants(Sprite sprite, Palette palette) {
        return sprite.withPalette(palette)
                .withColorScheme(ColorScheme.NONE.withVariants(List.of(
                        new PaletteVariant("red", new TreeMap<>(Map.of(2, 0xffff0000))),
                        new PaletteVariant("ghost", new TreeMap<>(Map.of(0, 0x80ffffff, 5, 0xff010203))))));
    }

    private List<JsonObject> readFrameEntries() throws IOException {
        return cli.readJson("s.json").getAsJsonArray("frames").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private BufferedImage readPageImage(JsonObject entry) throws IOException {
        int page = entry.has("page") ? entry.get("page").getAsInt() : 0;
        return cli.readImage(page == 0 ? "s.png" : "s-page" + (page + 1) + ".png");
    }

    private int[] reconstructFrame(JsonObject entry) throws IOException {
        Rect area = readRect(entry, "frame");
        Rect sourceBounds = readRect(entry, "spriteSourceSize");
        JsonObject size = entry.getAsJsonObject("sourceSize");
        BufferedImage frame =
                new BufferedImage(size.get("w").getAsInt(), size.get("h").getAsInt(), BufferedImage.TYPE_INT_ARGB);
        frame.setRGB(
                sourceBounds.x(),
                sourceBounds.y(),
                area.width(),
                area.height(),
                CliExportFixture.getArgbPixels(
                        readPageImage(entry).getSubimage(area.x(), area.y(), area.width(), area.height())),
                0,
                area.width());
        return CliExportFixture.getArgbPixels(frame);
    }

    private static Rect readRect(JsonObject entry, String key) {
        JsonObject box = entry.getAsJsonObject(key);
        return new Rect(
                box.get("x").getAsInt(),
                box.get("y").getAsInt(),
                box.get("w").getAsInt(),
                box.get("h").getAsInt());
    }
}
