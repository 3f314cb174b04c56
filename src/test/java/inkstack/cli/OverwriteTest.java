package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import inkstack.export.registry.ExporterRegistry;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which existing files a command replaces or deletes. */
class OverwriteTest {
    private CliExportFixture cli;

    @BeforeEach
    void createSprites(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        cli.saveSprite("one.aseprite", SpriteFixtures.createAnimation(parseImage("1")));
        cli.saveSprite(
                "four.aseprite",
                SpriteFixtures.createAnimation(parseImage("1"), parseImage("2"), parseImage("3"), parseImage("4")));
    }

    @Test
    void keepsSpriteNamedAsOutputOfAnotherFormat() throws IOException {
        byte[] expected = Files.readAllBytes(cli.resolvePath("four.aseprite"));
        assertThat(cli.runExpectingError("sheet -o @a.png --data @four.aseprite @one.aseprite"))
                .contains("four.aseprite", "--overwrite");
        for (String kind : ExporterRegistry.getIds()) {
            if (!kind.equals("aseprite")) {
                cli.runExpectingError("export @one.aseprite -o @four.aseprite --as " + kind);
            }
        }
        assertThat(cli.resolvePath("four.aseprite")).hasBinaryContent(expected);
        assertThat(cli.listFiles()).containsExactly("four.aseprite", "one.aseprite");
    }

    @Test
    void replacesUnrelatedDataFileOnlyWithOverwrite() throws IOException {
        Files.writeString(cli.resolvePath("level.json"), "{\"enemies\": 3}");
        String command = "sheet @one.aseprite -o @level.png --format json-hash";
        assertThat(cli.runExpectingError(command)).contains("level.json");
        assertThat(cli.readJson("level.json").keySet()).containsExactly("enemies");
        assertThat(cli.resolvePath("level.png")).doesNotExist();
        cli.runExpectingSuccess(command + " --overwrite");
        assertThat(cli.readJson("level.json").keySet()).containsExactly("frames", "meta");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a-page2.png", "a-lookup.png"})
    void keepsUnrelatedImageWithSecondaryName(String name) throws IOException {
        cli.runExpectingSuccess("sheet @four.aseprite -o @a.png --format json-array");
        cli.runExpectingSuccess("export @one.aseprite --scale 7 -o @" + name);
        assertThat(
                        cli.runExpectingError(
                                "sheet @four.aseprite -o @a.png --format json-array --layout packed --max-size 1 --swaps index-lookup"))
                .contains(name);
        assertThat(cli.readImage(name).getWidth()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json-array", "json-hash", "phaser", "pixi", "godot", "libgdx", "tiled", "none"})
    void replacesEarlierOutputsOfEachSheetFormat(String format) throws IOException {
        cli.runExpectingSuccess("sheet @one.aseprite -o @a.png --format " + format);
        cli.runExpectingSuccess("sheet @four.aseprite -o @a.png --columns 4 --format " + format);
        assertThat(CliExportFixture.getSamples(cli.readImage("a.png"))).containsExactly(1, 2, 3, 4);
        Files.delete(cli.resolvePath("a.png"));
        cli.runExpectingSuccess("sheet @one.aseprite -o @a.png --format " + format);
    }

    @Test
    void replacesTileSetOnlyIfItBelongsToMap() throws IOException {
        String command = "export samples/island.aseprite -o @map.tmx";
        Files.writeString(cli.resolvePath("map.tsx"), "<?xml version=\"1.0\"?>\n<tileset name=\"mine\"/>");
        assertThat(cli.runExpectingError(command)).contains("map.tsx");
        Files.delete(cli.resolvePath("map.tsx"));
        cli.runExpectingSuccess(command);
        int width = cli.readImage("map-tiles.png").getWidth();
        cli.runExpectingSuccess(command + " --scale 2");
        assertThat(cli.readImage("map-tiles.png").getWidth()).isEqualTo(2 * width);
    }

    @Test
    void keepsAtlasWhenOneInputFails() throws IOException {
        cli.runExpectingSuccess("sheet @one.aseprite @four.aseprite -o @a.png --data @a.json");
        String expectedData = cli.readText("a.json");
        byte[] expectedImage = Files.readAllBytes(cli.resolvePath("a.png"));
        assertThat(cli.runExpectingError("sheet @one.aseprite @mistyped.aseprite -o @a.png --data @a.json"))
                .contains("mistyped.aseprite", "a.png was not written");
        assertThat(cli.resolvePath("a.json")).hasContent(expectedData);
        assertThat(cli.resolvePath("a.png")).hasBinaryContent(expectedImage);
    }

    @Test
    void deletesOnlyUnmodifiedStalePagesThatItWrote() throws IOException {
        cli.runExpectingSuccess("sheet @four.aseprite -o @a.png --layout packed --max-size 1");
        assertThat(cli.listFiles()).contains("a-page2.png", "a-page3.png", "a-page4.png");
        cli.runExpectingSuccess("export @one.aseprite --scale 7 -o @a-page3.png");
        Files.copy(cli.resolvePath("a-page4.png"), cli.resolvePath("a-page5.png"));
        cli.runExpectingSuccess("sheet @four.aseprite -o @a.png --layout packed");
        assertThat(cli.listFiles())
                .filteredOn(name -> name.endsWith(".png"))
                .isEqualTo(List.of("a-page3.png", "a-page5.png", "a.png"));
    }

    @Test
    void deletesStaleDataPages() throws IOException {
        String command = "sheet @four.aseprite -o @a.png --layout packed --format pixi";
        cli.runExpectingSuccess(command + " --max-size 1");
        assertThat(cli.listFiles()).contains("a-page4.json");
        cli.runExpectingSuccess(command);
        assertThat(cli.listFiles()).noneMatch(name -> name.contains("page"));
        assertThat(cli.runExpectingError(command + " --max-size 1 --data -")).contains("several data files");
    }

    @Test
    void keepsSpriteNamedAsPaletteOutput() throws IOException {
        Path sprite = Files.copy(cli.resolvePath("one.aseprite"), cli.resolvePath("one.ase"));
        assertThat(cli.runExpectingError("ramp --base 3b5dc9 -o @one.ase")).contains("one.ase", "--overwrite");
        assertThat(sprite).hasSameBinaryContentAs(cli.resolvePath("one.aseprite"));
    }

    @Test
    void printsDataToStandardOutput() throws IOException {
        cli.runExpectingSuccess("sheet @four.aseprite -o @out/a.png --data -");
        var data = JsonParser.parseString(cli.getStdout()).getAsJsonObject();
        assertThat(data.getAsJsonArray("frames")).hasSize(4);
        assertThat(data.getAsJsonObject("meta").get("image").getAsString()).isEqualTo("a.png");
        assertThat(cli.listFiles()).containsExactly("four.aseprite", "one.aseprite", "out/a.png");
        assertThat(cli.runExpectingError("export @one.aseprite --as gif -o -")).contains("must name a file");
    }
}
