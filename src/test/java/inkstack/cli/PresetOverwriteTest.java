package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import inkstack.export.preset.ExportPreset;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.sheet.SheetFormat;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which existing files {@code build} replaces. */
class PresetOverwriteTest {
    private static final ExportPreset SHEET =
            createPreset("sheet", "out/a.png").withOption(SheetOptions.FORMAT, SheetFormat.JSON_ARRAY);

    @TempDir
    Path stateDirectory;

    private CliExportFixture cli;
    private int buildCount;

    @BeforeEach
    void createProject(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    @Test
    void untrustedPresetsReplaceNothingWithoutConsent() throws IOException {
        byte[] sprite =
                Files.readAllBytes(cli.saveSprite("blue.aseprite", SpriteFixtures.createAnimation(parseImage("2"))));
        cli.runExpectingSuccess("export @blue.aseprite -o @photo.png");
        Files.writeString(cli.resolvePath("main.js"), "start();");
        saveDocument(
                "1",
                createPreset("aseprite", "blue.aseprite"),
                createPreset("png", "photo.png"),
                SHEET.withOutput("x.png").withOption(SheetOptions.DATA, "main.js"));
        assertThat(cli.runExpectingError(createBuildCommand() + " --trust --force"))
                .contains("blue.aseprite", "photo.png", "main.js", "--overwrite");
        assertThat(cli.resolvePath("blue.aseprite")).hasBinaryContent(sprite);
        assertThat(cli.resolvePath("main.js")).hasContent("start();");
        assertThat(CliExportFixture.getSamples(cli.readImage("photo.png"))).containsExactly(2);
        assertThat(cli.listFiles()).containsExactly("a.aseprite", "blue.aseprite", "main.js", "photo.png");
        cli.runExpectingSuccess(createBuildCommand() + " --overwrite");
        assertThat(CliExportFixture.getSamples(cli.readImage("photo.png"))).containsExactly(1);
    }

    @Test
    void updatesOutdatedOutputsOnAnotherMachine() throws IOException {
        ExportPreset unity = createPreset("aseprite", "out/a.aseprite");
        saveDocument("1", SHEET, unity);
        cli.runExpectingSuccess(createBuildCommand());
        Files.writeString(
                cli.resolvePath("out/a.json"), cli.readText("out/a.json").replace("\n", "\r\n"));
        saveDocument("23", SHEET, unity);
        cli.runExpectingSuccess(createBuildCommand());
        assertThat(CliExportFixture.getSamples(cli.readImage("out/a.png"))).containsExactly(2, 3);
    }

    @Test
    void keepsOutputThatWasEditedAfterExport() throws IOException {
        saveDocument("1", SHEET);
        cli.runExpectingSuccess(createBuildCommand());
        cli.runExpectingSuccess("export @a.aseprite --scale 7 -o @out/a.png");
        assertThat(cli.runExpectingError(createBuildCommand())).contains("a.png");
        assertThat(cli.readImage("out/a.png").getWidth()).isEqualTo(7);
    }

    @Test
    void recognizesCurrentOutputsThatHaveNoManifest() throws IOException {
        saveDocument("1", SHEET);
        cli.runExpectingSuccess("sheet @a.aseprite -o @out/a.png --format json-hash");
        cli.runExpectingSuccess(createBuildCommand());
        assertThat(cli.readJson("out/a.json").get("frames").isJsonArray()).isTrue();
    }

    @Test
    void recognizesOutputsOfPreviousBuildOnThisMachine() throws IOException {
        String command = createBuildCommand();
        saveDocument("1", SHEET);
        cli.runExpectingSuccess(command);
        Files.delete(cli.resolvePath(".inkstack/a.aseprite.sha256"));
        saveDocument("2", SHEET);
        cli.runExpectingSuccess(command);
        assertThat(CliExportFixture.getSamples(cli.readImage("out/a.png"))).containsExactly(2);
    }

    @Test
    void updatesCommittedOutputsOnlyForCommittedPresets() throws Exception {
        saveDocument("1", SHEET);
        cli.runExpectingSuccess("sheet @a.aseprite -o @out/a.png --format json-array");
        saveDocument("23", SHEET);
        runGit("init");
        runGit("add", "out");
        assertThat(cli.runExpectingError(createBuildCommand())).contains("a.png", "a.json");
        runGit("add", "a.aseprite");
        cli.runExpectingSuccess(createBuildCommand());
        assertThat(CliExportFixture.getSamples(cli.readImage("out/a.png"))).containsExactly(2, 3);
        cli.runExpectingSuccess("export @a.aseprite --scale 70 -o @out/a.png");
        assertThat(cli.runExpectingError(createBuildCommand())).contains("a.png");
    }

    @Test
    void updatesCartridgeAfterConsentThoughItsCodeChanges() throws IOException {
        Path cartridge = Files.writeString(
                cli.resolvePath("game.p8"), "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\nx=1\n");
        cli.saveSprite("source.aseprite", SpriteFixtures.createAnimation(parseImage("1")));
        cli.runExpectingSuccess("export @source.aseprite --palette pico-8 -o @a.aseprite");
        cli.saveSprite(
                "a.aseprite",
                ExportPreset.writeAll(
                        AsepriteReader.read(cli.resolvePath("a.aseprite")),
                        List.of(createPreset("pico-8", "game.p8"))));
        assertThat(cli.runExpectingError(createBuildCommand())).contains("game.p8");
        cli.runExpectingSuccess(createBuildCommand() + " --overwrite");
        Files.writeString(
                cartridge, Files.readString(cartridge).replace("x=1", "x=2").split("__gfx__", 2)[0]);
        cli.runExpectingSuccess(createBuildCommand());
        assertThat(cli.readText("game.p8")).contains("x=2", "__gfx__");
    }

    private static ExportPreset createPreset(String kind, String output) {
        return ExportPreset.of(ExporterRegistry.getById(kind)).withOutput(output);
    }

    private void saveDocument(String row, ExportPreset... presets) {
        cli.saveSprite(
                "a.aseprite", ExportPreset.writeAll(SpriteFixtures.createAnimation(parseImage(row)), List.of(presets)));
    }

    /** Each command has an empty state directory, as on a CI runner. */
    private String createBuildCommand() {
        return "build @a.aseprite --state " + stateDirectory.resolve("state" + buildCount++);
    }

    private void runGit(String... arguments) throws InterruptedException {
        ProcessBuilder git = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(cli.resolvePath("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // Inside a Git hook these would name the enclosing repository.
        git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        try {
            assertThat(git.start().waitFor()).isZero();
        } catch (IOException _) {
            abort("git is not installed");
        }
    }
}
