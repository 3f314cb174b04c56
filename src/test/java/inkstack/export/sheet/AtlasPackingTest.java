package inkstack.export.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import inkstack.color.Argb;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.UserData;
import inkstack.io.SpriteFiles;
import inkstack.raster.Rect;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtlasPackingTest {
    private final Random random = new Random(1);
    private CliExportFixture cli;
    private Sprite wide;
    private Sprite tall;

    @BeforeEach
    void saveSprites(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        wide = Sprite.of(AsciiImages.createNoise(random, 9, 2, 8, 0), AsciiImages.PALETTE);
        tall = Sprite.of(AsciiImages.createNoise(random, 2, 9, 8, 0), AsciiImages.PALETTE);
        cli.saveSprite("art/beam.aseprite", wide);
        cli.saveSprite("art/props/pole.aseprite", tall);
    }

    @Test
    void storesRotatedFrameClockwise() throws IOException {
        cli.runExpectingSuccess("sheet @art -o @atlas.png --format pixi --rotate --frame-names {path}");

        JsonObject frames = cli.readJson("atlas.json").getAsJsonObject("frames");
        JsonObject area = frames.getAsJsonObject("props/pole").getAsJsonObject("frame");
        BufferedImage page = cli.readImage("atlas.png");
        assertThat(page.getWidth() * page.getHeight()).isEqualTo(36);
        assertThat(frames.getAsJsonObject("beam").get("rotated").getAsBoolean()).isFalse();
        assertThat(frames.getAsJsonObject("props/pole").get("rotated").getAsBoolean())
                .isTrue();
        assertThat(List.of(area.get("w").getAsInt(), area.get("h").getAsInt())).containsExactly(2, 9);
        int[] stored = CliExportFixture.getArgbPixels(
                page.getSubimage(area.get("x").getAsInt(), area.get("y").getAsInt(), 9, 2));
        assertThat(IntStream.range(0, 18)
                        .map(pixel -> stored[pixel % 2 * 9 + 8 - pixel / 2])
                        .toArray())
                .isEqualTo(CliExportFixture.getArgbPixels(tall, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"json-array", "json-hash", "pixi", "libgdx"})
    void readsBackRotatedFrames(String format) throws IOException {
        String dataFile = format.equals("libgdx") ? "atlas.atlas" : "atlas.json";
        cli.runExpectingSuccess("sheet @art -o @atlas.png --rotate --extrude 1 --maps normal --format " + format);
        Sprite loaded = SpriteFiles.open(cli.resolvePath(dataFile)).sprite();

        assertThat(cli.readText(dataFile)).containsPattern("rotated?\"?: true");
        assertThat(CliExportFixture.getArgbPixels(loaded, 0))
                .isEqualTo(CliExportFixture.getArgbPixels(wide.withSize(9, 9), 0));
        assertThat(CliExportFixture.getArgbPixels(loaded, 1))
                .isEqualTo(CliExportFixture.getArgbPixels(tall.withSize(9, 9), 0));
        assertThat(Arrays.stream(CliExportFixture.getArgbPixels(cli.readImage("atlas-normal.png")))
                        .map(Argb::alpha)
                        .toArray())
                .isEqualTo(Arrays.stream(CliExportFixture.getArgbPixels(cli.readImage("atlas.png")))
                        .map(Argb::alpha)
                        .toArray());
    }

    @Test
    void keepsNinePatchUpright() throws IOException {
        Region panel = new Region(
                "panel", List.of(new Region.Key(0, tall.getBounds(), new Rect(0, 1, 1, 1), null)), UserData.NONE);
        cli.saveSprite("art/props/pole.aseprite", tall.withRegions(List.of(panel)));
        cli.runExpectingSuccess("sheet @art -o @atlas.png --format json-hash --rotate --frame-names {name}");

        JsonObject frames = cli.readJson("atlas.json").getAsJsonObject("frames");
        assertThat(frames.getAsJsonObject("pole").get("rotated").getAsBoolean()).isFalse();
        assertThat(frames.getAsJsonObject("beam").get("rotated").getAsBoolean()).isTrue();
    }

    @Test
    void rotatesToFitFixedWidth() throws IOException {
        cli.runExpectingSuccess("sheet @art -o @atlas.png --format pixi --rotate --width 4");
        assertThat(cli.readImage("atlas.png").getHeight()).isEqualTo(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"godot", "phaser"})
    void rejectsRotationThatTargetCannotRead(String format) {
        assertThat(cli.runExpectingError("sheet @art -o @atlas.png --rotate --format " + format))
                .contains("rotate", "libGDX");
    }

    @Test
    void excludesOwnOutputsFromDirectory() throws IOException {
        String command =
                "sheet @art -o @art/atlas.png --format json-hash --layout packed --max-size 9 --maps normal --frame-names {path}";
        cli.runExpectingSuccess(command);
        cli.runExpectingSuccess(command);

        assertThat(cli.resolvePath("art/atlas-page2-normal.png")).exists();
        assertThat(cli.readJson("art/atlas.json").getAsJsonObject("frames").keySet())
                .containsExactly("beam", "props/pole");
    }

    @Test
    void mirrorsDirectoryInOutputPaths() throws IOException {
        cli.runExpectingSuccess("export @art -o @out/{path}.png");
        assertThat(cli.listFiles()).contains("out/beam.png", "out/props/pole.png");
    }

    @Test
    void buildsDirectoryFromProjectFile() throws IOException {
        Files.writeString(cli.resolvePath("inkstack.json"), """
                {"version": 1, "exports": [{"inputs": ["art"], "output": "build/atlas.png", "as": "sheet",
                  "options": {"layout": "packed", "rotate": true, "format": "pixi", "frame-names": "{path}"}}]}
                """);
        cli.runExpectingSuccess("build @inkstack.json");
        cli.runExpectingSuccess("sheet @art -o @atlas.png --format pixi --rotate --frame-names {path}");

        assertThat(cli.resolvePath("build/atlas.png")).hasSameBinaryContentAs(cli.resolvePath("atlas.png"));
        assertThat(cli.readText("build/atlas.json")).isEqualTo(cli.readText("atlas.json"));
    }
}
