package inkstack.export.sheet;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.color.ColorCycle;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorScheme;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.TerrainSet;
import inkstack.document.TileAnimation;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the sheet data formats of each supported engine. */
class SheetDataFormatsTest {
    private static final String SPECIAL_CHARACTER_NAME = "../a:\"b\"\\ <&> ход";

    private CliExportFixture cli;

    /** Creates a sprite with one pixel that moves along the top row of a 4×3 canvas. */
    private static Sprite createMovingPixelSprite(String tag, Tag.Direction direction) {
        return SpriteFixtures.createAnimation(
                        parseImage("1...", "....", "...."),
                        parseImage(".2..", "....", "...."),
                        parseImage("..3.", "....", "...."))
                .withFrames(List.of(new AnimationFrame(80), new AnimationFrame(40), new AnimationFrame(200)))
                .withTags(List.of(new Tag(tag, 0, 2).withPlayback(direction, 0)))
                .withPivot(new Point(2, 3))
                .withRegions(List.of(new Region("hit", new Rect(1, 0, 2, 1))));
    }

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    @Test
    void jsonContainsTagsPivotsRegionsAndRelativeImagePath() throws IOException {
        cli.saveSprite("in.aseprite", createMovingPixelSprite(SPECIAL_CHARACTER_NAME, Tag.Direction.PING_PONG));
        cli.runExpectingSuccess("sheet @in.aseprite -o @art/s.png --data @data/s.json --format json-hash --scale 2");
        JsonObject meta = cli.readJson("data/s.json").getAsJsonObject("meta");
        assertThat(meta.get("image").getAsString()).isEqualTo("../art/s.png");
        assertThat(meta.getAsJsonArray("frameTags")
                        .get(0)
                        .getAsJsonObject()
                        .get("name")
                        .getAsString())
                .isEqualTo(SPECIAL_CHARACTER_NAME);
        assertThat(meta.get("slices"))
                .isEqualTo(
                        JsonParser.parseString("[{name: hit, keys: [{frame: 0, bounds: {x: 2, y: 0, w: 4, h: 2}}]}]"));
        assertThat(cli.readJson("data/s.json")
                        .getAsJsonObject("frames")
                        .getAsJsonObject("in 2.aseprite")
                        .get("pivot"))
                .isEqualTo(JsonParser.parseString("{x: 0.5, y: 1}"));
    }

    @Test
    void phaserDataHasNumberedFramesAndTagPerVariant() throws IOException {
        cli.saveSprite(
                "in.aseprite",
                SpriteSheetTest.withVariants(
                        createMovingPixelSprite("walk", Tag.Direction.REVERSE), AsciiImages.PALETTE));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format phaser --swaps baked");
        assertThat(cli.readJson("s.json").getAsJsonObject("frames").keySet())
                .containsExactly("0", "1", "2", "3", "4", "5", "6", "7", "8");
        assertThat(cli.readJson("s.json")
                        .getAsJsonObject("meta")
                        .getAsJsonArray("frameTags")
                        .get(1))
                .isEqualTo(JsonParser.parseString("{name: 'red/walk', from: 3, to: 5, direction: reverse}"));
        cli.runExpectingSuccess("sheet @in.aseprite -o @{variant}.png --format phaser");
        assertThat(cli.readText("ghost.json")).contains("\"ghost/walk\"");
    }

    @Test
    void godotDataExpandsPingPongWithRelativeDurationsAndMargins() throws IOException {
        cli.saveSprite("in.aseprite", createMovingPixelSprite(SPECIAL_CHARACTER_NAME, Tag.Direction.PING_PONG));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format godot --trim");
        assertThat(cli.readText("s.tres"))
                .startsWith("[gd_resource type=\"SpriteFrames\" format=3]")
                .contains(
                        "path=\"s.png\"",
                        "region = Rect2(2, 0, 1, 1)\nmargin = Rect2(2, 0, 3, 2)",
                        "\"speed\": 25.0",
                        "&\"../a:\\\"b\\\"\\\\ <&> ход\"",
                        "Vector2(2, 3)")
                .containsSubsequence(
                        "\"duration\": 2.0",
                        "_0\")",
                        "\"duration\": 1.0",
                        "_1\")",
                        "\"duration\": 5.0",
                        "_2\")",
                        "\"duration\": 1.0",
                        "_1\")",
                        "\"loop\": true");
    }

    @Test
    void libgdxDataUsesBottomOriginAndSanitizedNames() throws IOException {
        cli.saveSprite("in.aseprite", createMovingPixelSprite("a:b\nc", Tag.Direction.REVERSE));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format libgdx --trim");
        assertThat(cli.readText("s.atlas")).startsWith("""
                s.png
                size: 3, 1
                format: RGBA8888
                filter: Nearest, Nearest
                repeat: none
                a_b_c
                  index: 0
                  bounds: 2, 0, 1, 1
                  offsets: 2, 2, 4, 3
                  duration: 200
                  pivot: 2, 0
                  region.hit: 1, 2, 2, 1
                a_b_c
                  index: 1
                """);
    }

    @Test
    void gameMakerStripHasFrameCountSuffixAndRejectsTrim() throws IOException {
        cli.saveSprite("in.aseprite", createMovingPixelSprite("walk", Tag.Direction.PING_PONG));
        cli.runExpectingSuccess("sheet @in.aseprite -o @{tag}.png --format gamemaker");
        assertThat(cli.readImage("walk_strip4.png").getWidth()).isEqualTo(16);
        assertThat(cli.getStderr()).contains("per-frame durations");
        assertThat(cli.runExpectingError("sheet @in.aseprite -o @s.png --format gamemaker --trim"))
                .contains("trim");
    }

    @Test
    void tiledMarginAndSpacingIncludeExtrusion() throws Exception {
        cli.saveSprite("in.aseprite", createMovingPixelSprite(SPECIAL_CHARACTER_NAME, Tag.Direction.FORWARD));
        cli.runExpectingSuccess("sheet @in.aseprite -o @s.png --format tiled --extrude 2");
        assertThat(evaluateXpath(
                        "s.tsx", "concat(/*/@margin, ' ', /*/@spacing, ' ', /*/@columns, ' ', //frame[3]/@duration)"))
                .isEqualTo("2 4 3 200");
        assertThat(evaluateXpath("s.tsx", "//tile/@type")).isEqualTo(SPECIAL_CHARACTER_NAME);
    }

    @Test
    void dimetricMapPreservesIdsFlipsHeightsTerrainsAndCycles() throws Exception {
        List<Tileset.Tile> tiles = IntStream.range(0, 17)
                .mapToObj(tile -> new Tileset.Tile(IndexedImage.builder(8, 6, 0)
                        .set(3, 3, tile == 2 ? 9 : Math.min(tile, 1))
                        .build()))
                .toList();
        Tileset tileset = new Tileset(
                0,
                SPECIAL_CHARACTER_NAME,
                tiles,
                new TilesetMetadata(
                        TileLayout.DIMETRIC,
                        List.of(new TerrainSet(
                                "water",
                                TerrainSet.Kind.CORNER,
                                IntStream.rangeClosed(1, 16).boxed().toList(),
                                0)),
                        List.of(new TileAnimation(3, List.of(3, 4), 150)),
                        List.of()),
                UserData.NONE);
        TileGrid grid = new TileGrid(2, 1, new int[] {2, TileGrid.packCell(5, Orientation.of(false, true, false))});
        Sprite sprite = Sprite.createBlank(32, 32, AsciiImages.PALETTE, 0)
                .withTilesets(List.of(tileset))
                .withLayers(List.of(Layer.createTilemapLayer(0, "ground", 0), Layer.createTilemapLayer(1, "upper", 0)))
                .withColorScheme(
                        ColorScheme.NONE.withCycles(List.of(new ColorCycle("waves", List.of(9, 10), 120, false))));
        sprite = TileMap.createAt(tileset, grid, 4, 8)
                .writeToSprite(TileMap.createAt(tileset, grid, 4, 10).writeToSprite(sprite, 0, 0), 1, 0);
        cli.saveSprite("in.aseprite", sprite);
        cli.runExpectingSuccess("export @in.aseprite -o @map.tmx");
        String cells = "3,2147483654";
        assertThat(evaluateXpath("map.tmx", "normalize-space(//layer[1]/data)")).isEqualTo(cells);
        assertThat(
                        evaluateXpath(
                                "map.tmx",
                                "concat(/*/@orientation, ' ', /*/@tileheight, ' ', //layer[2]/@offsety, ' ', //objectgroup/@offsety)"))
                .isEqualTo("isometric 4 -2 -4");
        assertThat(evaluateXpath(
                        "map.tsx", "concat(/*/@tileheight, ' ', //grid/@height, ' ', //wangtile[@tileid=2]/@wangid)"))
                .isEqualTo("6 4 0,1,0,2,0,2,0,2");
        assertThat(
                        evaluateXpath(
                                "map.tsx",
                                "concat(//tile[@id=3]//frame[2]/@tileid, ' ', //tile[@id=2]//frame[2]/@tileid, ' ', //tile[@id=2]//frame[2]/@duration)"))
                .isEqualTo("4 18 120");
        assertThat(evaluateXpath("map.tsx", "/*/@name")).isEqualTo(SPECIAL_CHARACTER_NAME);
        assertThat(cli.readImage("map-tiles.png").getRGB(2 * 8 + 3, 6 + 3)).isEqualTo(AsciiImages.PALETTE.get(10));

        cli.saveSprite(
                "in.aseprite", tileset.append(List.of(tiles.get(1).image())).writeToSprite(sprite));
        cli.runExpectingSuccess("export @in.aseprite -o @map.tmx");
        assertThat(evaluateXpath("map.tmx", "normalize-space(//layer[1]/data)")).isEqualTo(cells);
    }

    private String evaluateXpath(String file, String expression) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        expression,
                        DocumentBuilderFactory.newInstance()
                                .newDocumentBuilder()
                                .parse(cli.resolvePath(file).toFile()));
    }
}
