package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import inkstack.document.ColorMode;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.Tileset;
import inkstack.io.SpriteFiles;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code inkstack -b} against Aseprite's manual and the invocations of public importers. */
class BatchInterpreterTest {
    private CliExportFixture cli;
    private Sprite hero;

    /** Frame i has a 2×3 body at (1 + i, 3). The hat is 1 pixel at (2, 1), only in frames 0 and 1. */
    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        Sprite body = Sprite.ofFrames(
                IntStream.range(0, 4)
                        .mapToObj(frame -> createImage(new Rect(1 + frame, 3, 2, 3), 1 + frame))
                        .toList(),
                AsciiImages.PALETTE);
        Sprite hat = Sprite.ofFrames(
                IntStream.range(0, 4)
                        .mapToObj(frame -> createImage(new Rect(2, 1, frame < 2 ? 1 : 0, 1), 7))
                        .toList(),
                AsciiImages.PALETTE);
        hero = body.withLayers(List.of(
                        body.layers().getFirst().withId(0).withName("Body"),
                        Layer.createGroup(
                                1,
                                "Head",
                                List.of(hat.layers().getFirst().withId(2).withName("Hat"))),
                        body.layers().getFirst().withId(3).withName("Guide").withFlag(Layer.Flag.HIDDEN, true)))
                .withTags(List.of(new Tag("idle", 0, 1), new Tag("run", 2, 3)))
                .withRegions(List.of(new Region("face", new Rect(2, 1, 4, 3))))
                .withGrid(Rect.ofSize(4, 4));
        cli.saveSprite("hero.ase", hero);
    }

    private static IndexedImage createImage(Rect area, int colorIndex) {
        IndexedImage.Builder image = IndexedImage.builder(8, 8, 0);
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                image.set(x, y, colorIndex);
            }
        }
        return image.build();
    }

    private JsonObject exportData(String arguments) {
        cli.runExpectingSuccess("-b --format json-array --data= " + arguments);
        return JsonParser.parseString(cli.getStdout()).getAsJsonObject();
    }

    /** Returns the values of {@code key} in each element, with a rectangle as its numbers between colons. */
    private static String joinValues(JsonElement array, String key) {
        return array.getAsJsonArray().asList().stream()
                .map(element -> element.getAsJsonObject().get(key))
                .map(BatchInterpreterTest::formatValue)
                .collect(Collectors.joining(";"));
    }

    private static String formatValue(JsonElement value) {
        return value instanceof JsonObject object
                ? object.asMap().values().stream().map(JsonElement::getAsString).collect(Collectors.joining(":"))
                : value.getAsString();
    }

    private List<String> listOutputs() throws IOException {
        return cli.listFiles().stream().filter(name -> !name.equals("hero.ase")).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @hero.ase | hero 0.ase;hero 1.ase;hero 2.ase;hero 3.ase
            --oneframe @hero.ase | hero.ase
            --frame-range '[0,0]' @hero.ase | hero.ase
            --frame-tag run @hero.ase | hero #run 0.ase;hero #run 1.ase
            @hero.ase --tag run | hero 0.ase;hero 1.ase;hero 2.ase;hero 3.ase
            --split-layers --frame-range 1,2 --ignore-empty @hero.ase | hero (Body) 0.ase;hero (Body) 1.ase;hero (Hat) 0.ase
            --tag run --frame-range 1,9 @hero.ase --filename-format {tagframe001}/{duration} | 002/100
            --oneframe --split-layers --all-layers @hero.ase --filename-format {group}/{layer} | /Body;Head/Hat;/Guide
            --split-tags @hero.ase --filename-format={name}:{outertag}{frame1} | hero.ase:idle1;hero.ase:idle2;hero.ase:run1;hero.ase:run2
            """)
    void namesFrames(String arguments, String expectedNames) {
        assertThat(joinValues(exportData(arguments).get("frames"), "filename")).isEqualTo(expectedNames);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @hero.ase | 32:8 | 0:0:8:8;8:0:8:8;16:0:8:8;24:0:8:8
            --split-tags @hero.ase | 16:16 | 0:0:8:8;8:0:8:8;0:8:8:8;8:8:8:8
            --split-tags @hero.ase --sheet-type columns | 16:16 | 0:0:8:8;0:8:8:8;8:0:8:8;8:8:8:8
            @hero.ase --sheet-type rows --sheet-columns 3 | 24:16 | 0:0:8:8;8:0:8:8;16:0:8:8;0:8:8:8
            @hero.ase --sheet-type columns --sheet-rows 3 | 16:24 | 0:0:8:8;0:8:8:8;0:16:8:8;8:0:8:8
            @hero.ase --sheet-width 20 | 20:16 | 0:0:8:8;8:0:8:8;0:8:8:8;8:8:8:8
            @hero.ase --sheet-pack --sheet-height 9 | 32:9 | 0:0:8:8;8:0:8:8;16:0:8:8;24:0:8:8
            --tag run @hero.ase --border-padding 3 --shape-padding 2 --inner-padding 1 | 28:16 | 3:3:10:10;15:3:10:10
            @hero.ase --sheet-pack | 16:16 | 0:0:8:8;8:0:8:8;0:8:8:8;8:8:8:8
            --tag run @hero.ase --trim --sheet-pack --sheet-height 3 --sheet-width 9 | 9:3 | 0:0:2:3;2:0:2:3
            --tag run @hero.ase --trim --sheet-pack --sheet-height 6 | 2:6 | 0:0:2:3;0:3:2:3
            --tag run @hero.ase --extrude | 20:10 | 1:1:8:8;11:1:8:8
            --layer Head/Hat @hero.ase --merge-duplicates | 16:8 | 0:0:8:8;0:0:8:8;8:0:8:8;8:0:8:8
            --oneframe --split-grid @hero.ase --ignore-empty | 8:4 | 0:0:4:4;4:0:4:4
            --oneframe @hero.ase --scale 1.5 | 12:12 | 0:0:12:12
            --oneframe @hero.ase --crop 1,1,5,2 | 5:2 | 0:0:5:2
            """)
    void laysOutFrames(String arguments, String expectedSize, String expectedAreas) {
        JsonObject data = exportData(arguments);
        assertThat(formatValue(data.getAsJsonObject("meta").get("size"))).isEqualTo(expectedSize);
        assertThat(joinValues(data.get("frames"), "frame")).isEqualTo(expectedAreas);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --trim | 1:1:2:5;2:1:2:5;3:3:2:3;4:3:2:3
            --trim-sprite | 1:1:5:5;1:1:5:5;1:1:5:5;1:1:5:5
            --trim-by-grid | 0:0:4:8;0:0:4:8;0:0:8:8;4:0:4:8
            """)
    void reportsTrimmedAreaOnOriginalCanvas(String option, String expectedAreas) {
        JsonElement frames = exportData(option + " @hero.ase").get("frames");
        assertThat(joinValues(frames, "spriteSourceSize")).isEqualTo(expectedAreas);
        assertThat(joinValues(frames, "sourceSize")).isEqualTo("8:8;8:8;8:8;8:8");
    }

    @Test
    void writesOnlyRequestedListsAndEachTagOnce() {
        assertThat(exportData("@hero.ase").getAsJsonObject("meta").keySet())
                .containsExactly("app", "version", "format", "size", "scale");
        JsonObject meta = exportData(
                        "--split-layers @hero.ase --list-tags --list-layers --list-slices --tagname-format {title}-{tag}")
                .getAsJsonObject("meta");
        assertThat(joinValues(meta.get("frameTags"), "name")).isEqualTo("hero-idle;hero-run");
        assertThat(joinValues(meta.get("frameTags"), "to")).isEqualTo("1;3");
        assertThat(joinValues(meta.get("layers"), "name")).isEqualTo("Body;Head;Hat");
        assertThat(joinValues(meta.get("slices"), "name")).isEqualTo("face");
    }

    @Test
    void sheetBeforeFileEqualsSheetCommand() throws IOException {
        cli.runExpectingSuccess("--batch --sheet @out/a.png --data @a.json --trim --sheet-pack @hero.ase");
        cli.runExpectingSuccess("sheet @hero.ase -o @b.png --layout packed --trim --merge");
        assertThat(cli.resolvePath("out/a.png")).hasSameBinaryContentAs(cli.resolvePath("b.png"));
        assertThat(cli.readJson("a.json").getAsJsonObject("frames").keySet()).contains("hero 3.ase");
        assertThat(cli.readJson("a.json").getAsJsonObject("meta").get("image").getAsString())
                .isEqualTo("out/a.png");
    }

    @Test
    void formatGivesColorMode() {
        assertThat(exportData("@hero.ase").getAsJsonObject("meta").get("format").getAsString())
                .isEqualTo("I8");
        cli.saveSprite("rgb.ase", ColorMode.RGB.applyTo(hero));
        assertThat(exportData("@rgb.ase").getAsJsonObject("meta").get("format").getAsString())
                .isEqualTo("RGBA8888");
    }

    @Test
    void printsListings() {
        cli.runExpectingSuccess("--all-layers -b --list-layer-hierarchy @hero.ase");
        assertThat(cli.getStdout()).isEqualTo("Body\nHead/\n  Hat\nGuide\n");
        cli.runExpectingSuccess("--list-layers -list-tags --list-slices @hero.ase");
        assertThat(cli.getStdout()).isEqualTo("Body\nHead\nHat\nidle\nrun\nface\n");
        assertThat(cli.getStderr()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @hero.ase --save-as @f098.png | f098.png;f099.png;f100.png;f101.png
            --tag run @hero.ase --save-as @f.png | f1.png;f2.png
            --oneframe @hero.ase --save-as @f7.png | f7.png
            --tag idle --split-layers @hero.ase --save-as @o1.png | o (Body) 1.png;o (Body) 2.png;o (Hat) 1.png;o (Hat) 2.png
            --split-tags @hero.ase --save-as @o.gif | o #idle.gif;o #run.gif
            --layer Hat --ignore-empty @hero.ase --save-as @{tag}/{tagframe}.png | idle/0.png;idle/1.png
            --oneframe @hero.ase --filename-format {path}/{title}-{layer}-{frame}.{extension} --save-as @o.png | o-Body-0.png;o-Hat-0.png
            --split-slices @hero.ase --save-as @o.gif | o (face).gif
            @hero.ase --filename-format {path}/{tag}.gif --save-as @unused | idle.gif;run.gif
            @hero.ase --sheet @s.gif | s.gif
            """)
    void namesSavedFiles(String arguments, String expectedFiles) throws IOException {
        cli.runExpectingSuccess("-b " + arguments);
        assertThat(listOutputs()).containsExactly(expectedFiles.split(";"));
    }

    @Test
    void appliesEditsInOrder() throws IOException {
        Files.writeString(cli.resolvePath("p.hex"), "000000\n112233\n445566\n778899\n010101\n020202\n030303\n040404\n");
        cli.runExpectingSuccess(
                "-b --oneframe @hero.ase --save-as @a.png --scale 2 --palette @p.hex --save-as @b.png --trim --color-mode rgb --save-as @c.png");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("a.png")))
                .isEqualTo(CliExportFixture.getArgbPixels(hero, 0));
        assertThat(cli.readImage("b.png").getRGB(2, 11)).isEqualTo(0xff112233);
        BufferedImage trimmed = cli.readImage("c.png");
        assertThat(List.of(
                        trimmed.getWidth(),
                        trimmed.getHeight(),
                        trimmed.getRaster().getNumBands()))
                .containsExactly(4, 10, 4);
    }

    @Test
    void mapsRgbSpriteToPaletteOnlyWhenIndexed() throws IOException {
        Files.writeString(cli.resolvePath("p.hex"), "123456\n");
        cli.runExpectingSuccess(
                "-b --oneframe @hero.ase --color-mode rgb --palette @p.hex --save-as @a.png --color-mode indexed --save-as @b.png");
        assertThat(cli.readImage("a.png").getRGB(1, 3)).isEqualTo(AsciiImages.PALETTE.get(1));
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("b.png"))).containsOnly(0, 0xff123456);
    }

    @Test
    void exportsEveryTileAtItsIndex() throws IOException {
        List<Tileset.Tile> tiles = Stream.of(0, 5, 6)
                .map(index -> new Tileset.Tile(createImage(Rect.ofSize(8, 8), index)))
                .toList();
        cli.saveSprite(
                "map.ase",
                hero.withTilesets(List.of(new Tileset(0, "Tiles", tiles, hero.userData())))
                        .withLayers(List.of(Layer.createTilemapLayer(0, "Map", 0))));
        cli.runExpectingSuccess("-b --export-tileset --sheet @t.png @map.ase");
        int[] pixels = CliExportFixture.getArgbPixels(cli.readImage("t.png"));
        assertThat(List.of(pixels.length, pixels[0], pixels[8], pixels[16]))
                .containsExactly(24 * 8, 0, AsciiImages.PALETTE.get(5), AsciiImages.PALETTE.get(6));
    }

    @Test
    void readsShellExpandedSequenceOnce() throws IOException {
        Sprite noise = CliExportFixture.createNoiseSprite(new Random(1), 6, 5, 4);
        cli.saveSprite("noise.ase", noise);
        cli.runExpectingSuccess("-b @noise.ase --save-as @w8.png");
        cli.runExpectingSuccess("-b @w10.png @w11.png @w8.png @w9.png --sheet-type vertical --sheet @s.png");
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("s.png")))
                .isEqualTo(IntStream.range(0, 4)
                        .flatMap(frame -> IntStream.of(CliExportFixture.getArgbPixels(noise, frame)))
                        .toArray());
        assertThat(joinValues(exportData("--oneframe @w8.png @w9.png").get("frames"), "filename"))
                .isEqualTo("w8.png;w9.png");
    }

    @Test
    void previewWritesNothing() throws IOException {
        cli.runExpectingSuccess("-p @hero.ase --save-as @new/a.gif --sheet @new/s.png");
        assertThat(cli.getStdout().lines())
                .containsExactly(
                        "would write " + cli.resolvePath("new/a.gif"), "would write " + cli.resolvePath("new/s.png"));
        assertThat(cli.resolvePath("new")).doesNotExist();
    }

    @Test
    void replacesInputOnlyWithWholeSprite() {
        for (String arguments : List.of("--layer Body", "--oneframe", "--tag run")) {
            cli.runExpectingError("-b " + arguments + " @hero.ase --save-as @hero.ase");
        }
        cli.runExpectingSuccess("-b @hero.ase --scale 2 --save-as @hero.ase");
        Sprite saved = SpriteFiles.open(cli.resolvePath("hero.ase")).sprite();
        assertThat(List.of(
                        saved.width(),
                        saved.getFrameCount(),
                        saved.getAllLayers().size()))
                .containsExactly(16, 4, 4);
        // The saved file is still a source, which an export may not replace.
        cli.saveSprite("other.ase", hero);
        cli.runExpectingError("export @other.ase -o @hero.ase");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --tag swim @hero.ase --sheet @o.png | unknown tag “swim”
            --layer Tail @hero.ase --save-as @o.gif | unknown layer “Tail”
            --slice hand @hero.ase --save-as @o.gif | unknown slice “hand”
            --frame-range 4,5 @hero.ase --save-as @o.gif | FROM from 0 to 3
            @hero.ase --crop 9,9,2,2 --save-as @o.gif | overlaps the 8×8 canvas
            @hero.ase --scale -2 --save-as @o.gif | a positive number
            @hero.ase --save-as @o-{fram}.png | unknown placeholder {fram}
            @hero.ase --sheet @o.png --sheet-width 16 --sheet-height 8 | height of 16 pixels
            @hero.ase --save-as @o.gif --sheet @o.png --format xml | json-hash, json-array
            --export-tileset @hero.ase --sheet @o.png | no tilemap layer
            --save-as @o.gif @hero.ase | expected a file before --save-as
            @hero.ase --save-as @o.gif --shet x | unknown option “--shet”
            @hero.ase --sheet | --sheet requires a value
            @missing.ase --sheet @o.png | no such file
            """)
    void rejectsInvalidCommandWithoutWriting(String arguments, String expectedMessage) throws IOException {
        assertThat(cli.runExpectingError("-b " + arguments)).contains(expectedMessage);
        assertThat(listOutputs()).isEmpty();
    }
}
