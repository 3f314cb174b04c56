package inkstack.editor.files;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.TestEventLoop;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.testing.SpriteFixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskChangesTest {
    private final TestEventLoop events = new TestEventLoop();
    private final Sprite sprite = SpriteFixtures.createAnimation(parseImage("12"));

    @TempDir
    Path directory;

    private Editor editor;
    private Path file;
    private EditorDocument document;

    @BeforeEach
    void openDocument() {
        editor = new Editor(directory.resolve("data"), events);
        file = directory.resolve("hero.aseprite");
        AsepriteWriter.save(sprite, file);
        document = editor.openDocument(PendingImport.read(file).toDocument(false));
    }

    private void reloadDocument() throws InterruptedException {
        DiskChanges.reloadDocument(editor, document, _ -> {});
        events.runUntil(() -> editor.getTasks().getRunningTasks().get().isEmpty());
    }

    @Test
    void failedReloadMarksDocumentUnsaved() throws Exception {
        Files.write(file, new byte[10]);
        reloadDocument();

        assertThat(document.isModified()).isTrue();
        assertThat(SpriteFixtures.flattenFrame(document.getSprite(), 0)).isEqualTo(parseImage("12"));
    }

    @Test
    void deletedFileMarksDocumentUnsaved() throws Exception {
        DiskChanges.markUnsavedIfStale(document);
        assertThat(document.isModified()).isFalse();

        Files.delete(file);
        DiskChanges.markUnsavedIfStale(document);
        assertThat(document.isModified()).isTrue();
    }

    @Test
    void reloadReplacesPreviewSettingsAndUndoRestoresThem() throws Exception {
        ViewSettings localSettings = ViewSettings.DEFAULT.withView("stack");
        document.setViewSetting(ViewSettings.SETTING, localSettings);
        AsepriteWriter.save(
                sprite.withSetting(ViewSettings.SETTING, ViewSettings.DEFAULT.withRole(SpriteRole.PROP, "tree.png")),
                file);
        reloadDocument();
        document.beginTransaction("Pencil").commit();

        assertThat(document.isModified()).isFalse();
        assertThat(document.getSprite().getSetting(ViewSettings.SETTING))
                .isEqualTo(ViewSettings.DEFAULT.withRole(
                        SpriteRole.PROP, directory.resolve("tree.png").toString()));
        document.undo();
        assertThat(document.getSprite().getSetting(ViewSettings.SETTING)).isEqualTo(localSettings);
        assertThat(document.isModified()).isTrue();
    }
}
