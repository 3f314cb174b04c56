package inkstack.editor.files;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.CelPixels;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.TestEventLoop;
import inkstack.testing.SpriteFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupServiceTest {
    private final TestEventLoop events = new TestEventLoop();

    @TempDir
    Path userDataDirectory;

    private Editor editor;
    private BackupService backupService;
    private EditorDocument document;

    @BeforeEach
    void openDocument() {
        editor = new Editor(userDataDirectory, events);
        backupService = new BackupService(editor, Duration.ZERO);
        document =
                editor.openDocument(new EditorDocument("<html>hero", SpriteFixtures.createAnimation(parseImage(".."))));
    }

    @AfterEach
    void closeService() {
        backupService.close();
    }

    /** Draws {@code row} and runs the backup's start and completion events. */
    private void drawAndBackUp(String row) throws InterruptedException {
        document.editSprite("Draw", sprite -> CelPixels.write(sprite, 0, 0, parseImage(row)));
        events.runNext();
        events.runNext();
    }

    private List<OrphanedBackup> findOrphansFromAnotherEditor() {
        BackupService otherService = new BackupService(new Editor(userDataDirectory, events), Duration.ZERO);
        List<OrphanedBackup> orphans = otherService.findOrphanedBackups();
        orphans.forEach(otherService::releaseBackup);
        return orphans;
    }

    @Test
    void recoversLatestStateWithSourceFile() throws InterruptedException {
        DocumentSource source =
                new DocumentSource(userDataDirectory.resolve("hero.aseprite"), new FileFingerprint("then"), false);
        source.attachTo(document);
        drawAndBackUp("1.");
        drawAndBackUp("12");
        backupService.close();

        backupService = new BackupService(new Editor(userDataDirectory, events), Duration.ZERO);
        EditorDocument recovered = (EditorDocument)
                backupService.recoverBackup(backupService.findOrphanedBackups().getFirst());
        assertThat(SpriteFixtures.flattenFrame(recovered.getSprite(), 0)).isEqualTo(parseImage("12"));
        assertThat(recovered.isModified()).isTrue();
        assertThat(DocumentSource.of(recovered)).contains(source);
        backupService.close();
        assertThat(findOrphansFromAnotherEditor()).as("after a second crash").hasSize(1);
    }

    @Test
    void skipsBackupsOfRunningEditor() throws InterruptedException {
        drawAndBackUp("1.");
        assertThat(findOrphansFromAnotherEditor()).isEmpty();
        assertThat(backupService.findOrphanedBackups()).isEmpty();
        backupService.close();
        assertThat(findOrphansFromAnotherEditor())
                .singleElement()
                .extracting(orphan -> orphan.content().name())
                .isEqualTo("<html>hero");
    }

    @Test
    void backsUpOpenTransaction() throws InterruptedException {
        document.beginTransaction("Pencil").update(CelPixels.write(document.getSprite(), 0, 0, parseImage(".3")));
        events.runNext();
        backupService.close();
        assertThat(SpriteFixtures.flattenFrame(
                        (Sprite) findOrphansFromAnotherEditor()
                                .getFirst()
                                .content()
                                .value(),
                        0))
                .isEqualTo(parseImage(".3"));
    }

    @Test
    void deletesBackupOnSaveOrClose() throws InterruptedException {
        drawAndBackUp("1.");
        document.markSaved(document.getRevision());
        drawAndBackUp("2.");
        editor.closeDocument(document);
        backupService.close();
        assertThat(userDataDirectory.resolve("backups")).isEmptyDirectory();
    }

    @Test
    void reportsBackupWriteFailure() throws IOException, InterruptedException {
        Files.createFile(userDataDirectory.resolve("backups"));
        drawAndBackUp("1.");
        assertThat(editor.getStatus().getMessage().get().getText()).contains("cannot be backed up");
    }

    @Test
    void listsAndDiscardsCorruptBackup() throws IOException {
        Files.write(
                Files.createDirectories(userDataDirectory.resolve("backups/old"))
                        .resolve("sprite.aseprite"),
                new byte[9]);
        OrphanedBackup orphan = backupService.findOrphanedBackups().getFirst();
        assertThat(orphan.errorMessage()).isEqualTo("not an .aseprite file; expected magic number 0xa5e0 at offset 4");
        backupService.discardBackup(orphan);
        backupService.close();
        assertThat(userDataDirectory.resolve("backups")).isEmptyDirectory();
    }

    @Test
    void flushWritesLatestStateWithoutEventThread() {
        document.editSprite("Draw", sprite -> CelPixels.write(sprite, 0, 0, parseImage("1.")));
        document.beginTransaction("Pencil").update(CelPixels.write(document.getSprite(), 0, 0, parseImage("12")));
        backupService.flushPending();
        backupService.close();

        assertThat(findOrphansFromAnotherEditor())
                .extracting(orphan ->
                        SpriteFixtures.flattenFrame((Sprite) orphan.content().value(), 0))
                .containsExactly(parseImage("12"));
    }

    @Test
    void recoveryReopensProject(@TempDir Path projectDirectory) throws InterruptedException {
        editor.getProjectDirectory().set(Optional.of(projectDirectory));
        drawAndBackUp("1.");
        backupService.close();

        Editor nextEditor = new Editor(userDataDirectory, events);
        backupService = new BackupService(nextEditor, Duration.ZERO);
        backupService.recoverBackup(backupService.findOrphanedBackups().getFirst());

        assertThat(nextEditor.getProjectDirectory().get()).contains(projectDirectory);
    }

    @Test
    void backupStoresUnmodifiedFilesAndThePinnedScene(@TempDir Path directory) throws Exception {
        Path sceneFile = Files.writeString(directory.resolve("town.scene.json"), "{\"version\": 1, \"nodes\": []}");
        editor.getPinnedScene()
                .set(Optional.of(editor.addDocument(LoadedScene.read(sceneFile).toDocument())));
        new DocumentSource(directory.resolve("hero.aseprite"), new FileFingerprint("then"), false).attachTo(document);
        drawAndBackUp("1.");
        backupService.close();

        SessionState session =
                findOrphansFromAnotherEditor().getFirst().content().session();
        assertThat(session.unmodifiedFiles()).containsExactly(sceneFile);
        Editor nextEditor = new Editor(userDataDirectory, events);
        SceneDocument scene =
                nextEditor.openDocument(LoadedScene.read(sceneFile).toDocument());
        session.restorePinnedScene(nextEditor);
        assertThat(nextEditor.getPinnedScene().get()).contains(scene);
    }
}
