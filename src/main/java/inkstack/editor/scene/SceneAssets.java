package inkstack.editor.scene;

import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SharedPalettes;
import inkstack.editor.Signal;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileWatcher;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The source of assets for every scene that the editor draws. A file that is open in a tab is supplied from its
 * document, with each stroke; any other is read from disk, and again when it changes. Confined to the event thread.
 */
public final class SceneAssets {
    /**
     * The immutable state to pass to {@link LiveAssetLibrary#synchronize}.
     *
     * @param openSprites by the absolute path of the document's file
     * @param diskVersion changes whenever a file may have changed
     */
    public record Snapshot(Map<Path, Sprite> openSprites, SharedPalettes.Snapshot palettes, int diskVersion) {}

    private final Editor editor;
    private final ObservableProperty<Integer> diskVersion = new ObservableProperty<>(0);
    private final FileWatcher watcher;

    public SceneAssets(Editor editor) {
        this.editor = editor;
        watcher = new FileWatcher(editor, this::checkFiles);
    }

    /** Creates the asset cache of one rendering thread. */
    public LiveAssetLibrary createLibrary() {
        return new LiveAssetLibrary(watcher);
    }

    public Snapshot getSnapshot() {
        Map<Path, Sprite> openSprites = new HashMap<>();
        for (EditorDocument document : editor.getDocuments()) {
            DocumentSource.of(document).ifPresent(source -> openSprites.put(source.path(), document.getSprite()));
        }
        return new Snapshot(openSprites, editor.getSharedPalettes().getSnapshot(), diskVersion.get());
    }

    /** Calls {@code listener} now, and whenever {@link #getSnapshot} changes. */
    public Signal.Subscription watchSnapshot(Runnable listener) {
        Signal.Subscription documentSubscription = editor.watchValue(
                () -> List.of(
                        getSnapshot().openSprites(), editor.getSharedPalettes().getSnapshot()),
                _ -> listener.run());
        Signal.Subscription diskSubscription = diskVersion.onChange(listener);
        return () -> {
            documentSubscription.cancel();
            diskSubscription.cancel();
        };
    }

    /** Makes each library compare its files with the disk. Needed for changes that the system does not report, as on a network drive. */
    public void checkFiles() {
        diskVersion.update(version -> version + 1);
    }

    /** Stops watching files. */
    public void close() {
        watcher.close();
    }
}
