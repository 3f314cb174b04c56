package inkstack.editor.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.editor.Editor;
import inkstack.editor.SceneDocument;
import inkstack.editor.TestEventLoop;
import inkstack.io.core.FileException;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFilesTest {
    private static final String TEXT = """
            {"version": 1, "author": "Ada", "nodes": [{"name": "hero", "type": "billboard", "source": "art/hero.png"}]}
            """;

    private final TestEventLoop events = new TestEventLoop();

    @TempDir
    Path directory;

    private Path file;
    private Editor editor;
    private SceneDocument document;

    @BeforeEach
    void openScene() throws IOException {
        file = Files.writeString(directory.resolve("town.scene.json"), TEXT);
        editor = new Editor(directory.resolve("data"), events);
        document = editor.openDocument(LoadedScene.read(file).toDocument());
    }

    private void saveAndWait(Path target) throws InterruptedException {
        new SaveService(editor).saveDocument(document, target, () -> {});
        waitForTasks();
    }

    private void waitForTasks() throws InterruptedException {
        while (!editor.getTasks().getRunningTasks().get().isEmpty()) {
            events.runNext();
        }
    }

    private void rotateHero() {
        document.editScene("Rotate", scene -> scene.updateNode(0, node -> node.with(NodeProperties.YAW, 90.0)));
    }

    @Test
    void keepsAssetPathsValidOverSaveAsAndUndo() throws Exception {
        rotateHero();
        assertThat(document.isModified()).isTrue();
        Path copy = Files.createDirectory(directory.resolve("levels")).resolve("copy.scene.json");
        saveAndWait(copy);
        assertThat(document.isModified()).isFalse();
        assertThat(document.getName()).isEqualTo("copy.scene.json");
        assertThat(Files.readString(copy)).contains("\"../art/hero.png\"", "\"author\": \"Ada\"", "\"yaw\": 90");

        document.undo();
        saveAndWait(copy);
        assertThat(Files.readString(copy)).contains("\"../art/hero.png\"").doesNotContain("yaw");
        assertThat(Files.readString(file)).isEqualTo(TEXT);
    }

    @Test
    void selectionIsNoEditButIsRestoredByUndo() {
        document.selectNodes(List.of(0, 99));
        assertThat(document.isModified()).isFalse();
        assertThat(document.getHistory().getStepCount()).isZero();
        document.editScene("Delete", scene -> scene.removeNodes(_ -> true));
        assertThat(document.getSnapshot().selectedIds()).isEmpty();
        document.undo();
        assertThat(document.getSnapshot().selectedIds()).containsExactly(0);
        assertThat(document.isModified()).isFalse();
    }

    @Test
    void reloadsAsOneUndoStep() throws Exception {
        Files.writeString(file, TEXT.replace("\"hero\"", "\"witch\""));
        DiskChanges.reloadScene(editor, document, () -> {});
        waitForTasks();
        assertThat(document.getScene().findNode("witch")).isPresent();
        assertThat(document.isModified()).isFalse();
        document.undo();
        assertThat(document.getScene().findNode("hero")).isPresent();
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void recoversSceneWithItsFileAndAssetPaths() {
        BackupService backups = new BackupService(editor, Duration.ofDays(1));
        rotateHero();
        backups.flushPending();
        backups.close();

        BackupService nextBackups =
                new BackupService(new Editor(directory.resolve("data"), events), Duration.ofDays(1));
        SceneDocument recovered = (SceneDocument)
                nextBackups.recoverBackup(nextBackups.findOrphanedBackups().getFirst());
        assertThat(recovered.getScene()).isEqualTo(document.getScene());
        assertThat(recovered.getScene().listFiles())
                .containsExactly(directory.resolve("art/hero.png").toString());
        assertThat(recovered.getFile()).contains(file);
        assertThat(recovered.isModified()).isTrue();
        nextBackups.discardAllAndClose();
        assertThat(directory.resolve("data/backups")).isEmptyDirectory();
    }

    @Test
    void reportsDamageByFileNodeAndField() throws IOException {
        Files.writeString(file, TEXT.replace("\"source\"", "\"scale\": \"large\", \"source\""));
        assertThatThrownBy(() -> LoadedScene.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("town.scene.json", "hero", "scale");
    }

    @Test
    void suggestsSceneExtensionForNewScene() {
        assertThat(SaveService.suggestSavePath(new SceneDocument("Scene 2", document.getScene())))
                .hasToString("Scene 2" + SceneFile.EXTENSION);
    }

    @Test
    void saveAndSaveAsRetainComments() throws Exception {
        Files.writeString(file, TEXT.replace("[{", "[\n// The player\n{"));
        rotateHero();
        for (Path target : List.of(file, directory.resolve("copy.scene.json"))) {
            saveAndWait(target);
            assertThat(Files.readString(target)).contains("    // The player\n    {\"name\": \"hero\"", "\"yaw\": 90");
        }
    }
}
