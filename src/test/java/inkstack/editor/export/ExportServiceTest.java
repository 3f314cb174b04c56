package inkstack.editor.export;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileFingerprint;
import inkstack.export.PngExporter;
import inkstack.export.ReferenceImageSettings;
import inkstack.export.preset.ExportPreset;
import inkstack.export.registry.ExporterRegistry;
import inkstack.export.sheet.SheetExporter;
import inkstack.export.sheet.SheetOptions;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.AtomicFile;
import inkstack.io.encode.PngBitDepth;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.CliExportFixture;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportServiceTest implements ExportService.Prompts {
    private static final ExportPreset OUTSIDE_PRESET =
            ExportPreset.of(new PngExporter()).withOutput("../a.png");
    private static final ExportPreset ON_SAVE_PRESET =
            OUTSIDE_PRESET.withOutput("a.png").withOnSave(true);

    @TempDir
    Path userDataDirectory;

    @TempDir
    Path tempDirectory;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final List<String> shownPrompts = new ArrayList<>();
    private final List<List<Path>> listedFiles = new ArrayList<>();
    private boolean promptResponse;
    private Editor editor;
    private ExportService exportService;

    @Test
    void untrustedPresetWritesOutsideProjectOnlyWithPermission() throws Exception {
        EditorDocument document = openDocument(OUTSIDE_PRESET);
        DocumentExportState.of(editor, document)
                .storePresets(
                        List.of(OUTSIDE_PRESET.withName("Mine now").withOption(PngExporter.DEPTH, PngBitDepth.RGBA)));
        runAllPresets(document);
        assertThat(tempDirectory.resolve("a.png")).doesNotExist();
        promptResponse = true;
        runAllPresets(document);
        assertThat(tempDirectory.resolve("a.png")).exists();
        runAllPresets(openDocument(OUTSIDE_PRESET));
        assertThat(shownPrompts).containsExactly("outside", "outside");
        runAllPresets(openDocument(OUTSIDE_PRESET.withOutput("../b.png")));
        assertThat(shownPrompts).hasSize(3);
    }

    @Test
    void untrustedPresetRunsOnSaveOnlyWithPermission() throws Exception {
        EditorDocument document = openDocument(ON_SAVE_PRESET);
        simulateSave(document);
        simulateSave(document);
        assertThat(tempDirectory.resolve("art/a.png")).doesNotExist();
        promptResponse = true;
        simulateSave(openDocument(ON_SAVE_PRESET));
        simulateSave(openDocument(ON_SAVE_PRESET));
        assertThat(tempDirectory.resolve("art/a.png")).exists();
        assertThat(shownPrompts).containsExactly("on save", "on save");
    }

    @Test
    void userCreatedPresetsNeverPrompt() throws Exception {
        ExportPreset userPreset = OUTSIDE_PRESET.withOnSave(true);
        EditorDocument document = openDocument();
        DocumentExportState.of(editor, document).storePresets(List.of(userPreset));
        simulateSave(document);
        Files.delete(tempDirectory.resolve("a.png"));
        simulateSave(openDocument(userPreset));
        assertThat(tempDirectory.resolve("a.png")).exists();
        assertThat(shownPrompts).isEmpty();
    }

    @Test
    void storesAbsoluteOutputPathAsRelative() {
        EditorDocument document = openDocument();
        new DocumentSource(tempDirectory.resolve("art/a.aseprite"), FileFingerprint.of(tempDirectory), false)
                .attachTo(document);
        DocumentExportState.of(editor, document)
                .storePresets(List.of(OUTSIDE_PRESET.withOutput(
                        tempDirectory.resolve("game/{name}.png").toString())));
        assertThat(ExportPreset.readAll(document.getSprite()))
                .extracting(ExportPreset::output)
                .containsExactly("../game/{name}.png");
    }

    @Test
    void exportKeepsModifiedFlagAndPromptsBeforeOverwrite() throws Exception {
        EditorDocument document = openDocument();
        document.markUnsaved();
        AtomicFile.write(tempDirectory.resolve("art/a.png"), new byte[] {7});
        DocumentExportState.of(editor, document).setOneOffPreset(ON_SAVE_PRESET);
        exportService.runPresets(document, List.of(ON_SAVE_PRESET));
        awaitTasks();
        assertThat(tempDirectory.resolve("art/a.png")).hasSize(1);
        promptResponse = true;
        for (int i = 0; i < 2; i++) {
            exportService.runPresets(document, List.of(ON_SAVE_PRESET));
            awaitTasks();
        }
        assertThat(shownPrompts).containsExactly("replace", "replace");
        assertThat(Files.size(tempDirectory.resolve("art/a.png"))).isGreaterThan(1);
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void receivedPresetReplacesUnrelatedFileOnlyWithConsent() throws Exception {
        Path script = tempDirectory.resolve("art/main.js");
        Path image = tempDirectory.resolve("art/x.png");
        AtomicFile.write(script, new byte[] {7});
        ExportPreset preset = ExportPreset.of(new SheetExporter())
                .withOutput("x.png")
                .withOption(SheetOptions.DATA, "main.js")
                .withOnSave(true);
        runAllPresets(openDocument(preset));
        assertThat(script).hasSize(1);
        assertThat(image).doesNotExist();

        promptResponse = true;
        simulateSave(openDocument(preset));
        assertThat(script).content().contains("frames");
        EditorDocument reopened = openDocument(preset);
        reopened.editSprite(
                "Resize",
                _ -> ExportPreset.writeAll(SpriteFixtures.createAnimation(parseImage("12")), List.of(preset)));
        simulateSave(reopened);
        assertThat(SpriteFiles.open(image).sprite().width()).isEqualTo(2);
        assertThat(shownPrompts).containsExactly("replace", "on save", "replace");
        assertThat(listedFiles).containsExactly(List.of(script), List.of(image, script), List.of(script));
    }

    @Test
    void exportedSpriteHasPathsRelativeToItselfFromWindowAndBuild() throws Exception {
        ExportPreset unity =
                ExportPreset.of(ExporterRegistry.getById("aseprite")).withOutput("unity/{name}.aseprite");
        EditorDocument document = openDocument(unity);
        Path source = tempDirectory.resolve("art/a.aseprite");
        // An open document holds absolute paths, and its file holds relative ones.
        document.editSprite("Link Files", sprite -> withLinkedFiles(sprite, tempDirectory + "/art/"));
        AsepriteWriter.save(withLinkedFiles(document.getSprite(), ""), source);
        runAllPresets(document);
        Path output = tempDirectory.resolve("art/unity/a.aseprite");
        Sprite exported = SpriteFiles.open(output).sprite();
        assertThat(exported.getSetting(ReferenceImageSettings.SETTING).file()).isEqualTo("../photo.png");
        assertThat(exported.getSetting(ViewSettings.SETTING).roles())
                .containsEntry(SpriteRole.WALL, "../blue.aseprite");

        byte[] expected = Files.readAllBytes(output);
        Files.delete(output);
        new CliExportFixture(tempDirectory).runExpectingSuccess("build @art/a.aseprite --state @state");
        assertThat(output).hasBinaryContent(expected);
    }

    private static Sprite withLinkedFiles(Sprite sprite, String pathPrefix) {
        return sprite.withSetting(
                        ReferenceImageSettings.SETTING,
                        new ReferenceImageSettings(pathPrefix + "photo.png", true, 50, 100, 0, 0))
                .withSetting(
                        ViewSettings.SETTING,
                        ViewSettings.DEFAULT.withRole(SpriteRole.WALL, pathPrefix + "blue.aseprite"));
    }

    /** Opens the document in a new editor, to simulate a later session. */
    private EditorDocument openDocument(ExportPreset... presets) {
        editor = new Editor(userDataDirectory, events::add);
        exportService = new ExportService(editor, this);
        EditorDocument document = editor.openDocument(new EditorDocument(
                "a", ExportPreset.writeAll(SpriteFixtures.createAnimation(parseImage("1")), List.of(presets))));
        document.setFile(tempDirectory.resolve("art/a.aseprite"));
        return document;
    }

    private void runAllPresets(EditorDocument document) throws InterruptedException {
        exportService.runPresets(document, ExportPreset.readAll(document.getSprite()));
        awaitTasks();
    }

    private void simulateSave(EditorDocument document) throws InterruptedException {
        exportService.runOnSavePresets(document);
        awaitTasks();
    }

    private void awaitTasks() throws InterruptedException {
        while (!editor.getTasks().getRunningTasks().get().isEmpty()) {
            events.take().run();
        }
    }

    private boolean recordPrompt(String promptName) {
        shownPrompts.add(promptName);
        return promptResponse;
    }

    @Override
    public boolean confirmWriteOutside(ExportPreset preset, Path projectDirectory, List<Path> files) {
        return recordPrompt("outside");
    }

    @Override
    public boolean confirmRunOnSave(List<ExportPreset> presets, List<Path> files) {
        listedFiles.add(files);
        return recordPrompt("on save");
    }

    @Override
    public boolean confirmOverwrite(List<Path> files) {
        listedFiles.add(files);
        return recordPrompt("replace");
    }
}
