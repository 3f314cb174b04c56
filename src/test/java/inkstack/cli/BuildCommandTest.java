package inkstack.cli;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.document.Sprite;
import inkstack.export.PngExporter;
import inkstack.export.preset.ExportPreset;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.sheet.SheetExporter;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.core.AtomicFile;
import inkstack.scenegraph.preview.PreviewRequestFixtures;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code inkstack build}: incremental builds, permissions and watch mode. */
class BuildCommandTest {
    private static final ExportPreset PNG_PRESET =
            ExportPreset.of(new PngExporter()).withOutput("out/{name}.png");

    @TempDir
    Path stateDirectory;

    private CliExportFixture cli;

    @BeforeEach
    void setUp(@TempDir Path directory) {
        cli = new CliExportFixture(directory);
    }

    @Test
    void buildsDirectoryIncrementally() throws IOException {
        saveDocument("art/a.aseprite", "1", PNG_PRESET, ExportPreset.of(ExporterRegistry.getById("aseprite")));
        saveDocument("art/deep/b.aseprite", "2", PNG_PRESET);
        cli.runExpectingSuccess(formatBuildCommand("@art"));
        assertThat(cli.getStdout().lines()).hasSize(3);
        cli.runExpectingSuccess(formatBuildCommand("@art"));
        assertThat(cli.getStdout()).isEmpty();
        assertThat(cli.getStderr()).contains("0 built, 2 unchanged, 1 with no presets");

        saveDocument("art/deep/b.aseprite", "3", PNG_PRESET);
        cli.runExpectingSuccess(formatBuildCommand("@art"));
        assertThat(cli.getStdout().strip()).endsWith("b.png").hasLineCount(1);
        assertThat(CliExportFixture.getSamples(cli.readImage("art/deep/out/b.png")))
                .containsExactly(3);

        Files.delete(cli.resolvePath("art/out/a.png"));
        cli.runExpectingSuccess(formatBuildCommand("@art"));
        assertThat(cli.resolvePath("art/out/a.png")).exists();
    }

    @Test
    void skippedDocumentReservesItsOutputPaths() {
        saveDocument("a.aseprite", "1", PNG_PRESET);
        cli.runExpectingSuccess(formatBuildCommand("@"));
        saveDocument("b.aseprite", "2", PNG_PRESET.withOutput("out/a.png"));
        assertThat(cli.runExpectingError(formatBuildCommand("@"))).contains("two outputs");
    }

    @Test
    void rejectsOutputsOutsideProjectWithoutTrust() throws IOException {
        Files.createDirectories(cli.resolvePath("game/.git"));
        ExportPreset sheet = ExportPreset.of(new SheetExporter());
        for (ExportPreset externalPreset : List.of(
                PNG_PRESET.withOutput("../../a.png"),
                PNG_PRESET.withOutput(cli.resolvePath("a.png").toString()),
                PNG_PRESET.withOutput("missing/../../../a.png"),
                sheet.withOption(SheetOptions.DATA, "../../a.json"),
                sheet.withOption(SheetOptions.DATA, "../.git/config"),
                sheet.withOption(SheetOptions.DATA, "../package.json"))) {
            saveDocument("game/art/a.aseprite", "1", externalPreset);
            assertThat(cli.runExpectingError(formatBuildCommand("@game"))).contains("a.aseprite", "--trust");
            assertThat(cli.listFiles()).containsExactly("game/art/a.aseprite");
        }
        saveDocument("game/art/a.aseprite", "1", PNG_PRESET.withOutput("../assets/a.png"));
        cli.runExpectingSuccess(formatBuildCommand("@game"));
        saveDocument("game/art/a.aseprite", "1", PNG_PRESET.withOutput("../../a.png"));
        cli.runExpectingSuccess(formatBuildCommand("@game --trust"));
        assertThat(cli.listFiles())
                .containsExactly(
                        "a.png", "game/art/.inkstack/a.aseprite.sha256", "game/art/a.aseprite", "game/assets/a.png");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void rejectsSymbolicLinkOutOfProject() throws IOException {
        saveDocument("game/a.aseprite", "1", PNG_PRESET);
        Files.createSymbolicLink(cli.resolvePath("game/out"), Files.createDirectory(cli.resolvePath("elsewhere")));
        assertThat(cli.runExpectingError(formatBuildCommand("@game"))).contains("elsewhere");
    }

    @Test
    @Timeout(60)
    void watchModeRecoversFromCorruptDocument() throws Exception {
        saveDocument("a.aseprite", "1", PNG_PRESET);
        Thread watcher = new Thread(() -> cli.run(formatBuildCommand("@ --watch")));
        watcher.start();
        try {
            awaitOutput("a.png");
            AtomicFile.write(cli.resolvePath("a.aseprite"), new byte[] {1});
            while (!cli.getStderr().contains("a.aseprite")) {
                Thread.sleep(20);
            }
            saveDocument("a.aseprite", "2", PNG_PRESET.withOutput("again.png"));
            awaitOutput("again.png");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
        assertThat(CliExportFixture.getSamples(cli.readImage("again.png"))).containsExactly(2);
    }

    @Test
    void rebuildsViewWhenRoleFileChanges() throws IOException {
        saveSceneWithFloor(Argb.of(1, 254, 2));
        cli.runExpectingSuccess(formatBuildCommand("@scene.aseprite"));
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("scene-view.png")))
                .contains(Argb.of(1, 254, 2));
        cli.runExpectingSuccess(formatBuildCommand("@scene.aseprite"));
        assertThat(cli.getStderr()).contains("1 unchanged");

        cli.saveSprite("floor.ase", PreviewRequestFixtures.createSolidSprite(16, 16, Argb.of(2, 1, 254)));
        cli.runExpectingSuccess(formatBuildCommand("@scene.aseprite"));
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("scene-view.png")))
                .contains(Argb.of(2, 1, 254))
                .doesNotContain(Argb.of(1, 254, 2));
    }

    @Test
    void viewExportMatchesRenderAndProtectsRoleFiles() throws IOException {
        saveSceneWithFloor(Argb.WHITE);
        cli.runExpectingSuccess("export @scene.aseprite --as view --scale 2 -o @preset.png");
        cli.runExpectingSuccess("render @scene.aseprite --enlarge 2 -o @render.png");
        assertThat(cli.resolvePath("preset.png")).hasSameBinaryContentAs(cli.resolvePath("render.png"));

        Sprite scene = PreviewRequestFixtures.createSolidSprite(4, 2, Argb.BLACK);
        cli.saveSprite(
                "other.aseprite",
                scene.withSetting(
                        ViewSettings.SETTING,
                        PreviewRequestFixtures.createRequest(scene, "mode7")
                                .settings()
                                .withRole(SpriteRole.FLOOR, "render.png")));
        assertThat(cli.runExpectingError("export @other.aseprite --as view -o @render.png"))
                .contains("would replace an input");
    }

    @Test
    @Timeout(60)
    void watchModeRecoversFromCorruptRoleFile() throws Exception {
        saveSceneWithFloor(Argb.WHITE);
        Thread watcher = new Thread(() -> cli.run(formatBuildCommand("@scene.aseprite --watch")));
        watcher.start();
        try {
            awaitOutput("scene-view.png");
            AtomicFile.write(cli.resolvePath("floor.ase"), new byte[] {1});
            while (!cli.getStderr().contains("floor.ase")) {
                Thread.sleep(20);
            }
            cli.saveSprite("floor.ase", PreviewRequestFixtures.createSolidSprite(16, 16, Argb.of(2, 1, 254)));
            while (cli.getStdout().lines().count() < 2) {
                Thread.sleep(20);
            }
        } finally {
            watcher.interrupt();
            watcher.join();
        }
        assertThat(CliExportFixture.getArgbPixels(cli.readImage("scene-view.png")))
                .contains(Argb.of(2, 1, 254));
    }

    private void saveSceneWithFloor(int color) {
        cli.saveSprite("floor.ase", PreviewRequestFixtures.createSolidSprite(8, 8, color));
        Sprite scene = PreviewRequestFixtures.createSolidSprite(4, 2, Argb.BLACK);
        ViewSettings settings =
                PreviewRequestFixtures.createRequest(scene, "mode7").settings().withRole(SpriteRole.FLOOR, "floor.ase");
        cli.saveSprite(
                "scene.aseprite",
                ExportPreset.writeAll(
                        scene.withSetting(ViewSettings.SETTING, settings),
                        List.of(ExportPreset.of(ExporterRegistry.getById("view")))));
    }

    private void awaitOutput(String name) throws InterruptedException {
        while (!cli.getStdout().contains(name)) {
            Thread.sleep(20);
        }
    }

    private String formatBuildCommand(String arguments) {
        return "build --state " + stateDirectory + " " + arguments;
    }

    private void saveDocument(String name, String row, ExportPreset... presets) {
        cli.saveSprite(name, ExportPreset.writeAll(SpriteFixtures.createAnimation(parseImage(row)), List.of(presets)));
    }
}
