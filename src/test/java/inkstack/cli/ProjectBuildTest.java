package inkstack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.io.core.AtomicFile;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack build} on the exports of {@code inkstack.json}. */
class ProjectBuildTest {
    private static final String ATLAS = """
            {"inputs": ["art/**"], "output": "build/atlas.png", "as": "sheet",
             "options": {"format": "json-hash", "frame-names": "{path}"}}""";
    private static final String PNG_EACH = """
            {"inputs": ["art/**.aseprite"], "output": "build/{path}.png"}""";

    @TempDir
    Path stateDirectory;

    private CliExportFixture cli;
    private String buildCommand;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
        buildCommand = "build @game --state " + stateDirectory;
        saveSprite("hero/idle", 1);
        saveSprite("enemy/idle", 2);
    }

    @Test
    void rebuildsSceneMeshWhenAssetChanges() throws IOException {
        String export = """
                {"inputs": ["town.scene.json"], "output": "build/{name}.glb"}""";
        Files.writeString(cli.resolvePath("game/town.scene.json"), """
                {"version": 1, "nodes": [{"name": "hero", "type": "billboard", "source": "art/hero/idle.aseprite"}]}""");
        writeProject(export);
        for (int colorIndex : List.of(3, 4)) {
            saveSprite("hero/idle", colorIndex);
            cli.runExpectingSuccess(buildCommand);
            cli.runExpectingSuccess("export @game/town.scene.json -o @expected" + colorIndex + "/town.glb");
            assertThat(cli.resolvePath("game/build/town.glb"))
                    .hasSameBinaryContentAs(cli.resolvePath("expected" + colorIndex + "/town.glb"));
        }
        cli.runExpectingSuccess(buildCommand);
        assertThat(cli.getStdout()).isEmpty();
        writeProject(export.replace(".glb", ".png"));
        assertThat(cli.runExpectingError(buildCommand)).contains("a scene cannot be exported as png");
    }

    @Test
    void rebuildsAtlasWhenInputsOrOptionsChange() throws IOException {
        writeProject(ATLAS);
        Files.writeString(cli.resolvePath("game/art/notes.txt"), "not a sprite");
        assertThat(buildFrameNames()).containsExactly("enemy/idle", "hero/idle");
        assertThat(CliExportFixture.getSamples(cli.readImage("game/build/atlas.png")))
                .containsExactly(2, 1);
        cli.runExpectingSuccess(buildCommand);
        assertThat(cli.getStdout()).isEmpty();

        saveSprite("coin", 3, 4);
        assertThat(buildFrameNames()).containsExactly("coin/0", "coin/1", "enemy/idle", "hero/idle");
        Files.delete(cli.resolvePath("game/art/coin.aseprite"));
        assertThat(buildFrameNames()).containsExactly("enemy/idle", "hero/idle");
        writeProject(ATLAS.replace("{path}", "{path}-{tag}-{frame}"));
        assertThat(buildFrameNames()).containsExactly("enemy/idle-default-0", "hero/idle-default-0");
        saveSprite("hero/idle", 5);
        cli.runExpectingSuccess(buildCommand);
        assertThat(CliExportFixture.getSamples(cli.readImage("game/build/atlas.png")))
                .containsExactly(2, 5);
    }

    @Test
    void rebuildsOnlyOutputOfChangedInput() throws IOException {
        writeProject(PNG_EACH);
        cli.runExpectingSuccess(buildCommand);
        saveSprite("hero/idle", 7);
        cli.runExpectingSuccess(buildCommand);
        assertThat(cli.getStdout().lines().map(Path::of)).containsExactly(cli.resolvePath("game/build/hero/idle.png"));
        assertThat(CliExportFixture.getSamples(cli.readImage("game/build/hero/idle.png")))
                .containsExactly(7);
        cli.runExpectingSuccess(buildCommand);
        assertThat(cli.getStderr()).contains("0 built, 2 unchanged");
    }

    @Test
    void rebuildsWhenSharedPaletteChanges() throws IOException {
        String palette = "{\"version\": 1, \"colors\": [{\"id\": 7, \"color\": \"#%06x\"}]}";
        Path paletteFile = cli.resolvePath("game/team.palette.json");
        Files.writeString(paletteFile, palette.formatted(AsciiImages.PALETTE.get(1) & 0xffffff));
        cli.runExpectingSuccess(
                "export @game/art/hero/idle.aseprite --link @game/team.palette.json -o @game/art/linked.aseprite");
        writeProject(PNG_EACH);
        cli.runExpectingSuccess(buildCommand);

        Files.writeString(paletteFile, palette.formatted(0x123456) + "\n");
        cli.runExpectingSuccess(buildCommand);
        assertThat(cli.getStdout().lines().map(Path::of)).containsExactly(cli.resolvePath("game/build/linked.png"));
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("game/build/linked.png")))
                .containsExactly(0xff123456);
    }

    @Test
    void linksInputsToPaletteOfExport() throws IOException {
        Files.writeString(
                cli.resolvePath("game/team.palette.json"), """
                {"version": 1, "colors": [{"id": 7, "color": "#%06x"}],
                 "variants": [{"name": "Blue", "colors": {"7": "#000080"}}]}""".formatted(AsciiImages.PALETTE.get(1) & 0xffffff));
        writeProject(PNG_EACH.replace("\"output", "\"link\": \"team.palette.json\", \"variant\": \"Blue\", \"output"));
        cli.runExpectingSuccess(buildCommand);
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("game/build/hero/idle.png")))
                .containsExactly(0xff000080);
    }

    @Test
    void excludesOwnOutputsFromInputs() throws IOException {
        writeProject(ATLAS.replace("art/**", "**").replace("{path}", "{name}"));
        assertThat(buildFrameNames()).containsExactly("idle", "idle-2");
        cli.runExpectingSuccess(buildCommand);
        assertThat(cli.getStdout()).isEmpty();
    }

    @Test
    void damagedInputFailsAtlasButNotOutputsOfOtherInputs() throws IOException {
        writeProject(ATLAS + "," + PNG_EACH);
        Files.writeString(cli.resolvePath("game/art/hero/idle.aseprite"), "damaged");
        assertThat(cli.runExpectingError(buildCommand)).contains("idle.aseprite");
        assertThat(cli.listFiles())
                .filteredOn(name -> name.contains("build/"))
                .containsExactly("game/build/enemy/idle.png");
    }

    @Test
    void requiresConsentToWriteOutsideProjectOrReplaceOtherFiles() throws IOException {
        writeProject(ATLAS.replace("build/atlas.png", "../atlas.png"));
        assertThat(cli.runExpectingError(buildCommand)).contains("--trust");
        assertThat(cli.resolvePath("atlas.png")).doesNotExist();
        cli.runExpectingSuccess(buildCommand + " --trust");
        assertThat(cli.resolvePath("atlas.png")).exists();

        writeProject(ATLAS.replace("build/atlas.png", "inkstack.png"));
        assertThat(cli.runExpectingError(buildCommand)).contains("inkstack.json, which is a protected file");

        writeProject(ATLAS);
        AtomicFile.write(cli.resolvePath("game/build/atlas.json"), new byte[] {'x'});
        assertThat(cli.runExpectingError(buildCommand)).contains("--overwrite");
        assertThat(cli.readText("game/build/atlas.json")).isEqualTo("x");
        cli.runExpectingSuccess(buildCommand + " --overwrite");
    }

    @Test
    @Timeout(60)
    void watchModeBuildsAddedImage() throws Exception {
        writeProject(ATLAS);
        Thread watcher = new Thread(() -> cli.run(buildCommand + " --watch"));
        watcher.start();
        try {
            waitForOutputLines(2);
            Path image = stateDirectory.resolve("coin.png");
            Files.copy(cli.resolvePath("game/build/atlas.png"), image);
            Files.move(image, cli.resolvePath("game/art/coin.png"));
            waitForOutputLines(4);
        } finally {
            watcher.interrupt();
            watcher.join();
        }
        assertThat(cli.readJson("game/build/atlas.json")
                        .getAsJsonObject("frames")
                        .keySet())
                .contains("coin");
    }

    @Test
    @Timeout(60)
    void watchModeAtlasFollowsChangedSpriteAndPalette() throws Exception {
        String palette = "{\"version\": 1, \"colors\": [{\"id\": 7, \"color\": \"#%06x\"}]}";
        Path paletteFile = cli.resolvePath("game/team.palette.json");
        Files.writeString(paletteFile, palette.formatted(AsciiImages.PALETTE.get(1) & 0xffffff));
        cli.runExpectingSuccess(
                "export @game/art/hero/idle.aseprite --link @game/team.palette.json -o @game/art/linked.aseprite");
        writeProject(ATLAS);
        cli = new CliExportFixture(cli.resolvePath(""));
        Thread watcher = new Thread(() -> cli.run(buildCommand + " --watch"));
        watcher.start();
        try {
            waitForOutputLines(2);
            saveSprite("enemy/idle", 3, 3);
            waitForOutputLines(4);
            AtomicFile.write(paletteFile, (palette.formatted(0x123456) + "\n").getBytes(StandardCharsets.UTF_8));
            waitForOutputLines(6);
        } finally {
            watcher.interrupt();
            watcher.join();
        }
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("game/build/atlas.png")))
                .containsExactly(
                        AsciiImages.PALETTE.get(3), AsciiImages.PALETTE.get(3), AsciiImages.PALETTE.get(1), 0xff123456);
    }

    private void waitForOutputLines(int lineCount) throws InterruptedException {
        while (cli.getStdout().lines().count() < lineCount) {
            Thread.sleep(20);
        }
    }

    private Set<String> buildFrameNames() throws IOException {
        cli.runExpectingSuccess(buildCommand);
        return cli.readJson("game/build/atlas.json").getAsJsonObject("frames").keySet();
    }

    private void writeProject(String exports) throws IOException {
        Files.writeString(cli.resolvePath("game/inkstack.json"), "{\"version\": 1, \"exports\": [" + exports + "]}");
    }

    /** Saves a sprite of one pixel, with a frame for each of {@code colorIndices}. */
    private void saveSprite(String path, int... colorIndices) {
        List<IndexedImage> frames = Arrays.stream(colorIndices)
                .mapToObj(index -> AsciiImages.parseImage(Integer.toString(index)))
                .toList();
        cli.saveSprite("game/art/" + path + ".aseprite", Sprite.ofFrames(frames, AsciiImages.PALETTE));
    }

    @Test
    void globOfWholeProjectSkipsOutputsOfOtherExports() throws IOException {
        writeProject(ATLAS.replace("art/**", "**") + ", " + PNG_EACH);
        assertThat(buildFrameNames()).containsExactly("art/enemy/idle", "art/hero/idle");

        saveSprite("hero/idle", 3);
        assertThat(buildFrameNames()).containsExactly("art/enemy/idle", "art/hero/idle");
    }

    @Test
    void globMatchesScenesByTheirExtension() throws IOException {
        for (String name : List.of("town", "race")) {
            Files.writeString(
                    cli.resolvePath("game/" + name + ".scene.json"),
                    "{\"version\": 1, \"nodes\": [{\"type\": \"box\"}]}");
        }
        writeProject("{\"inputs\": [\"*.scene.json\"], \"output\": \"build/{name}.glb\"}");

        cli.runExpectingSuccess(buildCommand);

        assertThat(cli.listFiles()).contains("game/build/town.glb", "game/build/race.glb");
    }
}
