package inkstack.editor.files;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.CelPixels;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.StatusMessage;
import inkstack.editor.TestEventLoop;
import inkstack.export.ReferenceImageSettings;
import inkstack.io.aseprite.AsepriteFileBuilder;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveServiceTest {
    private final TestEventLoop events = new TestEventLoop();

    @TempDir
    Path tempDirectory;

    private Editor editor;
    private SaveService saveService;
    private EditorDocument document;

    @BeforeEach
    void openDocument() {
        editor = new Editor(tempDirectory.resolve("home"), events);
        saveService = new SaveService(editor);
        document = editor.openDocument(new EditorDocument("Sprite 1", SpriteFixtures.createAnimation(parseImage("."))));
    }

    private void drawRow(String row) {
        document.editSprite("Draw", sprite -> CelPixels.write(sprite, 0, 0, parseImage(row)));
    }

    private void awaitTasks() throws InterruptedException {
        events.runUntil(() -> editor.getTasks().getRunningTasks().get().isEmpty());
    }

    @Test
    void omitsRolesOfUnsavedDocuments() throws InterruptedException {
        editor.openDocument(new EditorDocument("Tree", SpriteFixtures.createAnimation(parseImage("1"))));
        document.setViewSetting(
                ViewSettings.SETTING,
                ViewSettings.DEFAULT
                        .withRole(SpriteRole.PROP, "Tree")
                        .withRole(
                                SpriteRole.FLOOR,
                                tempDirectory.resolve("grass.png").toString()));
        saveService.saveDocument(document, tempDirectory.resolve("a.aseprite"), () -> {});
        awaitTasks();
        assertThat(AsepriteReader.read(tempDirectory.resolve("a.aseprite"))
                        .getSetting(ViewSettings.SETTING)
                        .roles())
                .isEqualTo(Map.of(SpriteRole.FLOOR, "grass.png"));
        assertThat(document.getSprite().getSetting(ViewSettings.SETTING).roles())
                .containsEntry(SpriteRole.PROP, "Tree");
    }

    @Test
    void savesReferenceImagePathRelativeToSprite() throws InterruptedException, IOException {
        Path projectDirectory = Files.createDirectories(tempDirectory.resolve("project"));
        document.editSprite(
                "Reference",
                sprite -> sprite.withSetting(
                        ReferenceImageSettings.SETTING,
                        new ReferenceImageSettings(
                                projectDirectory.resolve("photos/cat.png").toString(), true, 50, 100, 0, 0)));
        saveService.saveDocument(document, projectDirectory.resolve("a.aseprite"), () -> {});
        awaitTasks();
        Path movedDirectory = Files.move(projectDirectory, tempDirectory.resolve("moved"));
        EditorDocument reopened = editor.openDocument(
                PendingImport.read(movedDirectory.resolve("a.aseprite")).toDocument(false));
        assertThat(reopened.getSprite()
                        .getSetting(ReferenceImageSettings.SETTING)
                        .file())
                .isEqualTo(movedDirectory.resolve("photos/cat.png").toString());

        saveService.saveDocument(reopened, tempDirectory.resolve("b.aseprite"), () -> {});
        awaitTasks();
        assertThat(AsepriteReader.read(tempDirectory.resolve("b.aseprite"))
                        .getSetting(ReferenceImageSettings.SETTING)
                        .file())
                .isEqualTo("moved/photos/cat.png");
    }

    @Test
    void suggestedPathKeepsSeedSuffix() {
        assertThat(SaveService.suggestSavePath(new EditorDocument("Ship 7.2", document.getSprite())))
                .isEqualTo(Path.of("Ship 7.2.aseprite"));
        assertThat(SaveService.suggestSavePath(new EditorDocument("tiles.2bpp", document.getSprite())))
                .isEqualTo(Path.of("tiles.aseprite"));
    }

    @Test
    void editDuringSaveLeavesDocumentModified() throws InterruptedException {
        Path file = tempDirectory.resolve("a.aseprite");
        drawRow("1");
        saveService.saveDocument(document, file, () -> {});
        drawRow("2");
        awaitTasks();
        assertThat(SpriteFixtures.flattenFrame(AsepriteReader.read(file), 0)).isEqualTo(parseImage("1"));
        assertThat(document.isModified()).isTrue();
        document.undo();
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void queuedSavesRunInOrder() throws InterruptedException {
        List<Document<?>> savedDocuments = new ArrayList<>();
        editor.onDocumentSaved(savedDocuments::add);
        Path file = tempDirectory.resolve("a.aseprite");
        for (String row : List.of("1", "2", "3")) {
            drawRow(row);
            saveService.saveDocument(
                    document, SaveService.getSaveTarget(document).orElse(file), () -> {});
            assertThat(SaveService.getSaveTarget(document)).contains(file);
        }
        awaitTasks();
        assertThat(SpriteFixtures.flattenFrame(AsepriteReader.read(file), 0)).isEqualTo(parseImage("3"));
        assertThat(document.isModified()).isFalse();
        assertThat(DocumentSource.of(document).orElseThrow().isChangedOnDisk()).isFalse();
        assertThat(savedDocuments).hasSize(3);
    }

    @Test
    void failedSaveShowsErrorAndLeavesDocumentModified() throws IOException, InterruptedException {
        drawRow("1");
        AtomicBoolean saved = new AtomicBoolean();
        saveService.saveDocument(
                document,
                Files.createFile(tempDirectory.resolve("plain")).resolve("a.aseprite"),
                () -> saved.set(true));
        awaitTasks();
        assertThat(editor.getStatus().getMessage().get().getKind()).isEqualTo(StatusMessage.Kind.FAILURE);
        assertThat(editor.getStatus().getMessage().get().getText())
                .contains("a.aseprite", "was not saved", "already exists");
        assertThat(List.of(
                        saved.get(),
                        document.isModified(),
                        SaveService.getSaveTarget(document).isPresent()))
                .containsExactly(false, true, false);
    }

    @Test
    void neverOverwritesConvertedSource() throws IOException, InterruptedException {
        Path source = Files.write(
                tempDirectory.resolve("hero.aseprite"),
                new AsepriteFileBuilder(1, 1, 8)
                        .addPalette(Collections.nCopies(257, "000000ff").toArray(String[]::new))
                        .addLayer()
                        .toBytes());
        EditorDocument converted =
                editor.openDocument(PendingImport.read(source).toDocument(false));
        assertThat(SaveService.getSaveTarget(converted)).isEmpty();
        assertThat(SaveService.suggestSavePath(converted)).isEqualTo(tempDirectory.resolve("hero-converted.aseprite"));
        saveService.saveDocument(converted, SaveService.suggestSavePath(converted), () -> {});
        awaitTasks();
        assertThatThrownBy(
                        () -> saveService.saveDocument(converted, tempDirectory.resolve("./hero.aseprite"), () -> {}))
                .hasMessageContaining("was converted");
        assertThatThrownBy(() ->
                        saveService.saveDocument(document, tempDirectory.resolve("hero-converted.aseprite"), () -> {}))
                .hasMessageContaining("another tab");
    }

    @Test
    void saveDeletesOnlyStaleTempFiles() throws IOException, InterruptedException {
        Path staleTempFile = Files.setLastModifiedTime(
                Files.createFile(tempDirectory.resolve(".inkstack-1.tmp")), FileTime.fromMillis(0));
        Path unrelatedFile =
                Files.setLastModifiedTime(Files.createFile(tempDirectory.resolve("notes.tmp")), FileTime.fromMillis(0));
        Path recentTempFile = Files.createFile(tempDirectory.resolve(".inkstack-2.tmp"));
        saveService.saveDocument(document, tempDirectory.resolve("a.aseprite"), () -> {});
        awaitTasks();
        assertThat(Stream.of(staleTempFile, unrelatedFile, recentTempFile).filter(Files::exists))
                .containsExactly(unrelatedFile, recentTempFile);
    }

    @Test
    void listsRecentFilesNewestFirstWithoutDuplicates() {
        RecentFiles recentFiles = new RecentFiles(editor.getPreferences());
        IntStream.concat(IntStream.range(0, 20), IntStream.of(18))
                .forEach(number -> recentFiles.add(tempDirectory.resolve("n" + number)));
        assertThat(recentFiles.getFiles())
                .hasSize(12)
                .startsWith(tempDirectory.resolve("n18"), tempDirectory.resolve("n19"), tempDirectory.resolve("n17"));
    }

    @Test
    void roleFilledByDocumentItselfRefersToSavedFile() throws InterruptedException {
        document.setViewSetting(
                ViewSettings.SETTING, ViewSettings.DEFAULT.withRole(SpriteRole.PROP, document.getName()));
        saveService.saveDocument(document, tempDirectory.resolve("tree.aseprite"), () -> {});
        awaitTasks();

        assertThat(AsepriteReader.read(tempDirectory.resolve("tree.aseprite"))
                        .getSetting(ViewSettings.SETTING)
                        .roles())
                .isEqualTo(Map.of(SpriteRole.PROP, "tree.aseprite"));
        assertThat(document.isModified()).isFalse();
    }
}
