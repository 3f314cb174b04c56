package inkstack.export.sheet;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetMetadataTest {
    private CliExportFixture cli;

    @BeforeEach
    void createCli(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    private void assertJson(JsonElement actual, String expected) {
        assertThat(actual).isEqualTo(JsonParser.parseString(expected));
    }

    private JsonObject exportMeta(Sprite sprite, String options) throws IOException {
        cli.saveSprite("in.aseprite", sprite);
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --data @s.json" + options);
        return cli.readJson("s.json").getAsJsonObject("meta");
    }

    /** An 8×6 canvas with one pixel at (3, 2), and a nine-patch at (1, 1, 6, 4) with borders 1, 2, 1, 2 and a pivot at (4, 3). */
    private void savePanel() {
        cli.saveSprite(
                "in.aseprite",
                SpriteFixtures.createAnimation(
                                parseImage("........", "........", "...1....", "........", "........", "........"))
                        .withRegions(List.of(new Region(
                                "panel",
                                List.of(new Region.Key(0, new Rect(1, 1, 6, 4), new Rect(1, 1, 3, 1), new Point(3, 2))),
                                UserData.NONE))));
    }

    @Test
    void splitTagsWritesOneSliceWithRenumberedKeys() throws IOException {
        Region region = new Region(
                "hit",
                List.of(
                        new Region.Key(1, new Rect(0, 0, 1, 1), null, null),
                        new Region.Key(3, new Rect(1, 0, 1, 1), null, null)),
                UserData.NONE);
        Sprite sprite = SpriteFixtures.createAnimation(
                        parseImage("1."), parseImage("2."), parseImage("3."), parseImage("4."))
                .withTags(List.of(new Tag("c", 2, 3), new Tag("d", 3, 3), new Tag("a", 0, 0), new Tag("b", 0, 1)))
                .withRegions(List.of(region));
        assertJson(exportMeta(sprite, " --split-tags").get("slices"), """
                [{name: hit, keys: [
                  {frame: 0, bounds: {x: 0, y: 0, w: 1, h: 1}}, {frame: 1, bounds: {x: 1, y: 0, w: 1, h: 1}},
                  {frame: 3, bounds: {x: 0, y: 0, w: 0, h: 0}}, {frame: 5, bounds: {x: 0, y: 0, w: 1, h: 1}}]}]""");
    }

    @Test
    void writesVersionCelsAndHslBlendNames() throws IOException {
        Sprite sprite = SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"), parseImage("3"))
                .withTags(List.of(new Tag("late", 2, 2), new Tag("early", 0, 1)))
                .withUserData(UserData.NONE.withText("boss"))
                .mapLayers(layer -> layer.withName("Body")
                        .withBlending(BlendMode.LUMINOSITY, 255)
                        .withCel(1, new Cel(1, 0, 0, parseImage("2"), null, 128, 2, UserData.NONE.withText("step"))));
        JsonObject meta = exportMeta(sprite, " --split-tags");
        assertJson(meta.get("version"), "'1.0'");
        assertJson(meta.get("data"), "boss");
        assertJson(
                meta.get("layers"),
                "[{name: Body, opacity: 255, blendMode: hsl_luminosity, cels: [{frame: 2, opacity: 128, zIndex: 2, data: step}]}]");
    }

    @Test
    void preservesCelUserDataWhereLayersWouldBeMergedOnReading() throws IOException {
        Sprite sprite = SpriteFixtures.createLayered(parseImage("12"), parseImage("34"), parseImage("56"))
                .mapImageCels(
                        cel -> new Cel(cel.id(), 0, 0, cel.image(), null, 255, 0, UserData.NONE.withText("step")));
        assertJson(
                exportMeta(sprite, " --colors 8")
                        .getAsJsonArray("layers")
                        .get(0)
                        .getAsJsonObject()
                        .get("cels"),
                "[{frame: 0, data: step}]");
    }

    @Test
    void writesSlicePivotAndNinePatchForPhaser() throws IOException {
        savePanel();
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format phaser --trim --border 2");
        JsonObject frames = cli.readJson("s.json").getAsJsonObject("frames");
        assertJson(frames.getAsJsonObject("0").get("pivot"), "{x: 0.5, y: 0.5}");
        assertJson(frames.getAsJsonObject("panel").get("frame"), "{x: 2, y: 2, w: 6, h: 4}");
        assertJson(frames.getAsJsonObject("panel").get("scale9Borders"), "{x: 1, y: 1, w: 3, h: 1}");
    }

    @Test
    void writesSlicePivotAndNinePatchForPixi() throws IOException {
        savePanel();
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format pixi");
        JsonObject frames = cli.readJson("s.json").getAsJsonObject("frames");
        assertJson(frames.getAsJsonObject("in 0.aseprite").get("anchor"), "{x: 0.5, y: 0.5}");
        assertJson(frames.getAsJsonObject("panel").get("frame"), "{x: 1, y: 1, w: 6, h: 4}");
        assertJson(frames.getAsJsonObject("panel").get("borders"), "{left: 1, top: 1, right: 2, bottom: 2}");
    }

    @Test
    void writesSlicePivotAndNinePatchForLibGdxAndGodot() throws IOException {
        savePanel();
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format libgdx");
        assertThat(cli.readText("s.atlas"))
                .contains(
                        "  pivot: 4, 3\n",
                        "  pivot.panel: 4, 3\n",
                        "\npanel\n  bounds: 1, 1, 6, 4\n  split: 1, 2, 1, 2\n");
        cli.runExpectingSuccess("sheet @in.aseprite -o @g.png --format godot");
        assertThat(cli.readText("g.tres"))
                .contains(
                        "metadata/pivots = {\n\"default\": Vector2(4, 3)\n}",
                        "metadata/region_pivots = {\n\"default\": {\"panel\": [Vector2(4, 3)]}\n}",
                        "metadata/region_centers = {\n\"default\": {\"panel\": [Rect2(1, 1, 3, 1)]}\n}");
    }

    @Test
    void writesOneLinkedPixiFilePerPage() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                SpriteFixtures.createAnimation(parseImage("11", "11"), parseImage("22", "22"))
                        .withTags(List.of(new Tag("die", 0, 1).withPlayback(Tag.Direction.REVERSE, 1))));
        cli.runExpectingSuccess("sheet @in.aseprite -o @art/s.png --data @data/d.json --format pixi --max-size 2");
        JsonObject first = cli.readJson("data/d.json");
        JsonObject second = cli.readJson("data/d-page2.json");
        assertJson(first.get("animations"), "{die: ['in 1.aseprite', 'in 0.aseprite']}");
        assertJson(first.getAsJsonObject("meta").get("playOnce"), "[die]");
        assertJson(first.getAsJsonObject("meta").get("related_multi_packs"), "['d-page2.json']");
        assertJson(second.getAsJsonObject("meta").get("related_multi_packs"), "['d.json']");
        assertJson(second.getAsJsonObject("meta").get("image"), "'../art/s-page2.png'");
        assertThat(first.getAsJsonObject("frames").keySet()).containsExactly("in 0.aseprite");
        assertThat(second.getAsJsonObject("frames").keySet()).containsExactly("in 1.aseprite");
        cli.runExpectingSuccess("sheet @in.aseprite -o @gdx.png --format libgdx");
        assertThat(cli.readText("gdx.atlas")).contains("  loop: 0\n");
    }

    @Test
    void writesTiledBlendModesAndListsUnsupportedOnes() throws IOException {
        Tileset tileset = new Tileset(0, "tiles", List.of(new Tileset.Tile(parseImage("..", ".."))), UserData.NONE);
        List<Layer> layers = new ArrayList<>();
        for (BlendMode mode : List.of(BlendMode.NORMAL, BlendMode.ADDITION, BlendMode.COLOR_DODGE, BlendMode.HUE)) {
            layers.add(Layer.createTilemapLayer(layers.size(), "L" + layers.size(), 0)
                    .withBlending(mode, 255));
        }
        layers.add(Layer.createGroup(4, "G", List.of()).withBlending(BlendMode.MULTIPLY, 255));
        cli.saveSprite(
                "in.aseprite",
                Sprite.createBlank(2, 2, AsciiImages.PALETTE, 0)
                        .withTilesets(List.of(tileset))
                        .withLayers(layers));
        cli.runExpectingSuccess("export @in.aseprite -o @map.tmx");
        assertThat(Pattern.compile("name=\"(\\w+)\".* mode=\"(.*?)\"")
                        .matcher(cli.readText("map.tmx"))
                        .results()
                        .map(match -> match.group(1) + " " + match.group(2)))
                .containsExactly("L1 add", "L2 color-dodge");
        assertThat(cli.getStderr().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("no hue blend mode", "L3"),
                        line -> assertThat(line).contains("groups", "“G”"));
    }
}
