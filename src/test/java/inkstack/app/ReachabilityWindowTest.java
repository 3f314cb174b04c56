package inkstack.app;

import inkstack.editor.Command;
import inkstack.editor.Document;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.templates.SampleDocument;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.testing.AbstractWindowTest;
import inkstack.ui.widgets.Workbench;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checks that the garbage collector can reclaim what the user has closed. */
class ReachabilityWindowTest extends AbstractWindowTest {
    @Test
    void releasesClosedDocuments() throws IOException {
        WeakReference<Document<?>> sprite = new WeakReference<>(openSprite(SampleDocument.WITCH.load()));
        dragThroughPixels(2, 2, 6, 6);
        showEveryPanel();
        WeakReference<Document<?>> stack = new WeakReference<>(openSprite(SampleDocument.CAMPER.load()));
        runCommand("stack.3d-view");
        showEveryPanel();
        WeakReference<Document<?>> scene = new WeakReference<>(openScene(workbench));
        showEveryPanel();

        runOnEventThread(() -> editor.getOpenDocuments().forEach(editor::closeDocument));

        waitUntilCollected("the sprite", sprite);
        waitUntilCollected("the stack", stack);
        waitUntilCollected("the scene", scene);
    }

    @Test
    void releasesClosedWindow() throws IOException {
        waitUntilCollected("the editor of the closed window", openAndCloseWindow());
    }

    private WeakReference<?> openAndCloseWindow() throws IOException {
        Workbench other = queryOnEventThread(() -> EditorApp.openWindow(tempDirectory.resolve("data"), List.of()));
        openScene(other);
        runOnEventThread(() -> other.getEditor().openDocument(new EditorDocument("test", SampleDocument.WITCH.load())));
        waitUntil("the panels", other.getReadyProperty()::get);
        runOnEventThread(other.getWindow()::dispose);
        runCommand("view.theme-light");
        // Replaces Swing's references to the last focused component.
        openSprite(SampleDocument.WITCH.load());
        return new WeakReference<>(other.getEditor());
    }

    private SceneDocument openScene(Workbench target) throws IOException {
        AsepriteWriter.save(SampleDocument.WITCH.load(), tempDirectory.resolve("witch.aseprite"));
        Path file = Files.writeString(tempDirectory.resolve("town.scene.json"), """
                {"version": 1, "nodes": [{"type": "billboard", "source": "witch.aseprite"}]}""");
        SceneDocument document = LoadedScene.read(file).toDocument();
        runOnEventThread(() -> {
            target.getEditor().openDocument(document);
            document.selectNodes(
                    List.of(document.getScene().getNodes().getFirst().id()));
        });
        return document;
    }

    private void showEveryPanel() {
        for (Command command : queryOnEventThread(editor.getCommands()::getCommandsIncludingDynamic)) {
            if (command.getId().startsWith("panel.")) {
                runOnEventThread(() -> {
                    if (!editor.getCommands().isChecked(command)) {
                        editor.getCommands().run(command);
                    }
                });
            }
        }
    }

    private static void waitUntilCollected(String description, WeakReference<?> reference) {
        waitUntil(description + " to be collected", () -> {
            System.gc();
            return reference.refersTo(null);
        });
    }
}
