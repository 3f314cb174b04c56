package inkstack.editor.files;

import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.SceneSnapshot;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Handles files that another program has changed. A document whose file has changed counts as unsaved. */
public final class DiskChanges {
    private DiskChanges() {}

    /** Marks {@code document} unsaved if its file was changed or removed since it was last read or written. */
    public static void markUnsavedIfStale(Document<?> document) {
        if (!SaveService.isSaveInProgress(document)
                && DocumentSource.of(document)
                        .filter(origin -> !origin.isCurrent())
                        .isPresent()) {
            document.markUnsaved();
        }
    }

    /**
     * Reads the file of {@code document} in the background, and replaces its sprite as one undo step. The document is
     * unsaved until that succeeds, so it stays unsaved after a failure or a cancellation.
     *
     * @param onReloaded runs on the event thread, on success only
     */
    public static void reloadDocument(Editor editor, EditorDocument document, Consumer<PendingImport> onReloaded) {
        readSource(editor, document, PendingImport::read, imported -> {
            document.replaceSprite(
                    "Reload",
                    editor.getSharedPalettes()
                            .prepareReload(document, imported.loadedSprite().sprite()));
            markReloaded(document, Objects.requireNonNull(imported.source()));
            onReloaded.accept(imported);
        });
    }

    /** As {@link #reloadDocument}, for a scene. It clears the selection, since files do not store node ids. */
    public static void reloadScene(Editor editor, SceneDocument document, Runnable onReloaded) {
        readSource(editor, document, LoadedScene::read, loaded -> {
            document.editSnapshot("Reload", _ -> new SceneSnapshot(loaded.scene(), Set.of()));
            markReloaded(document, loaded.source());
            onReloaded.run();
        });
    }

    private static <T> void readSource(
            Editor editor, Document<?> document, Function<Path, T> reader, Consumer<T> resultHandler) {
        Path file = DocumentSource.of(document).orElseThrow().path();
        document.markUnsaved();
        editor.getTasks().submitJob("Reloading " + document.getName(), _ -> reader.apply(file), result -> {
            editor.commitPendingInput(document);
            resultHandler.accept(result);
        });
    }

    private static void markReloaded(Document<?> document, DocumentSource source) {
        source.attachTo(document);
        document.markSaved(document.getRevision());
    }
}
