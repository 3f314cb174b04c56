package inkstack.ui.export;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.EditorDocument;
import inkstack.editor.export.DocumentExportState;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileFingerprint;
import inkstack.editor.files.RecentFiles;
import inkstack.export.preset.ExportPreset;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.sheet.SheetFormat;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.raster.Resampler;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

/** Tests the export and sheet import dialogs in a window. */
class ExportWindowTest extends AbstractWindowTest {
    @Test
    void presetRunsOnSaveAndMatchesCommandLineOutput() throws IOException {
        CliExportFixture cli = new CliExportFixture(tempDirectory);
        Path file = cli.saveSprite("hero.aseprite", CliExportFixture.createNoiseSprite(new Random(1), 16, 16, 4));
        EditorDocument document = openSprite(AsepriteReader.read(file));
        runOnEventThread(() -> new DocumentSource(file, FileFingerprint.of(file), false).attachTo(document));

        pressShortcut("ctrl E");
        DialogFixture dialog = waitForDialog(ExportDialog.TITLE);
        waitUntil(
                "the preview", () -> dialog.label("Summary").target().getText().startsWith("32 × 32, 100% full"));
        dialog.button("New Preset").click();
        dialog.checkBox("Trim empty edges").check();
        dialog.comboBox("Data for").selectItem(List.of(SheetFormat.values()).indexOf(SheetFormat.GODOT));
        dialog.checkBox("On save").check();
        dialog.button("Keep Presets").click();
        waitUntil("the preset", () -> ExportPreset.readAll(editor.getSprite()).size() == 1);
        assertThat(cli.listFiles()).containsExactly("hero.aseprite");
        runCommand("file.save");
        waitUntil(
                "the export",
                () -> editor.getStatus().getMessage().get().getText().startsWith("Exported"));

        cli.runExpectingSuccess("sheet @hero.aseprite -o @cli/hero-sheet.png --layout grid --trim --format godot");
        assertThat(cli.resolvePath("hero-sheet.png")).hasSameBinaryContentAs(cli.resolvePath("cli/hero-sheet.png"));
        assertThat(cli.resolvePath("hero-sheet.tres")).hasSameBinaryContentAs(cli.resolvePath("cli/hero-sheet.tres"));
        Files.delete(cli.resolvePath("hero-sheet.png"));
        runCommand("export.repeat");
        waitUntil(
                "the repeat",
                () -> Files.exists(cli.resolvePath("hero-sheet.png"))
                        && editor.getTasks().getRunningTasks().get().isEmpty());
    }

    @Test
    void comboBoxKeepsFocusWhenOptionVisibilityChanges() {
        openSprite(SpriteFixtures.createAnimation(parseImage("123")));
        runCommand("export.as.sheet");
        DialogFixture dialog = waitForDialog(ExportDialog.TITLE);
        JCheckBox trimCheckBox = dialog.checkBox("Trim empty edges").target();
        JComboBox<?> formatComboBox = dialog.comboBox("Data for").focus().target();
        runOnEventThread(() -> formatComboBox.selectWithKeyChar('t'));
        waitUntil("the options of a tile set", () -> !trimCheckBox.isShowing());
        robot.waitForIdle();
        dialog.comboBox("Data for").requireFocused();
        dialog.button("Cancel").click();
    }

    @Test
    void unsavedDocumentExportsToLastUsedDirectoryAndRetainsIt() {
        RecentFiles recentFiles = new RecentFiles(editor.getPreferences());
        runOnEventThread(() -> recentFiles.updateLastDirectory(tempDirectory.resolve("other.aseprite")));
        EditorDocument document = openSprite(SpriteFixtures.createAnimation(parseImage("123")));
        runCommand("export.as.png");
        waitForDialog(ExportDialog.TITLE).button("Export").click();
        waitUntil(
                "the export",
                () -> editor.getStatus().getMessage().get().getText().startsWith("Exported"));
        assertThat(tempDirectory.resolve("test.png")).exists();
        runOnEventThread(() -> recentFiles.updateLastDirectory(userDataDirectory.resolve("other.aseprite")));
        assertThat(queryOnEventThread(() ->
                        DocumentExportState.of(editor, document).getBaseFile().getParent()))
                .isEqualTo(tempDirectory);
    }

    @Test
    void disablesExportButtonWhileSettingsAreInvalid() {
        openSprite(SpriteFixtures.createAnimation(parseImage("123")));
        runCommand("export.as.nes");
        DialogFixture dialog = waitForDialog(ExportDialog.TITLE);
        JButton exportButton = dialog.button("Export").target();
        waitUntil("the Export button to be disabled", () -> !exportButton.isEnabled());
        dialog.comboBox("Export as").selectItem(ExporterRegistry.getIds().indexOf("png"));
        waitUntil("the Export button to be enabled", exportButton::isEnabled);
        dialog.button("Cancel").click();
    }

    @Test
    void dimetricMapDefaultsToTiledExport() throws IOException {
        CliExportFixture cli = new CliExportFixture(tempDirectory);
        Path file = Files.copy(Path.of("samples/island.aseprite"), cli.resolvePath("island.aseprite"));
        EditorDocument document = openSprite(AsepriteReader.read(file));
        runOnEventThread(() -> new DocumentSource(file, FileFingerprint.of(file), false).attachTo(document));
        runCommand("export.dialog");
        waitForDialog(ExportDialog.TITLE).button("Export").click();
        waitUntil(
                "the export",
                () -> editor.getStatus().getMessage().get().getText().startsWith("Exported"));
        cli.runExpectingSuccess("export @island.aseprite -o @cli/island.tmx");
        for (String name : List.of("island.tmx", "island.tsx", "island-tiles.png")) {
            assertThat(cli.resolvePath(name)).hasSameBinaryContentAs(cli.resolvePath("cli/" + name));
        }
        assertThat(queryOnEventThread(document::isModified)).isFalse();
    }

    @Test
    void sheetImportOpensFramesAsNewDocument() {
        openSprite(SpriteFixtures.createAnimation(Resampler.resize(parseImage("123"), 48, 16)));
        runCommand("import.cut");
        waitForDialog(SheetImportDialog.TITLE).button("Import").click();
        waitUntil("the frames", () -> editor.getDocuments().size() == 2);
        assertThat(getActiveSprite().getFrameCount()).isEqualTo(3);
        assertThat(SpriteFixtures.flattenFrame(getActiveSprite(), 2).get(0, 0)).isEqualTo(3);
    }
}
