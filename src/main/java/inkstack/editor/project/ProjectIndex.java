package inkstack.editor.project;

import inkstack.document.Sprite;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SharedPalettes;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.FileWatcher;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The entries of the open project, which are listed in the background. Confined to the event thread. */
public final class ProjectIndex {
    private final Editor editor;
    private final BackgroundExecutor executor;
    private final ObservableProperty<List<ProjectEntry>> entries = new ObservableProperty<>(List.of());
    private final ObservableProperty<Boolean> loading = new ObservableProperty<>(false);
    private List<ProjectEntry> paletteEntries = List.of();

    private FileWatcher watcher;

    public ProjectIndex(Editor editor) {
        this.editor = editor;
        watcher = new FileWatcher(editor, this::refresh);
        executor = editor.createCoalescingExecutor("Project scan");
        editor.onDocumentSaved(_ -> refresh());
        editor.onFilesMoved(_ -> refresh());
        editor.getProjectDirectory().bind(directory -> {
            watcher.close();
            watcher = new FileWatcher(editor, this::refresh);
            entries.set(List.of());
            loading.set(directory.isPresent());
            refresh();
        });
    }

    public ObservableProperty<List<ProjectEntry>> getEntries() {
        return entries;
    }

    /** Returns a property that is true until the first listing of a project is complete. */
    public ObservableProperty<Boolean> getLoadingProperty() {
        return loading;
    }

    /** Lists the directory again. {@link #getEntries} changes only if a file has. */
    public void refresh() {
        Optional<Path> directory = editor.getProjectDirectory().get();
        Consumer<Path> directoryListener = watcher::addDirectory;
        directory.ifPresent(path ->
                executor.submit(() -> ProjectEntry.scanDirectory(path, directoryListener), scanned -> {
                    if (directory.equals(editor.getProjectDirectory().get())) {
                        paletteEntries = scanned.stream()
                                .filter(entry -> entry.kind() == ProjectEntry.Kind.PALETTE)
                                .toList();
                        entries.set(scanned);
                        loading.set(false);
                    }
                }));
    }

    /** Stops following the disk. */
    public void close() {
        watcher.close();
    }

    /** Returns the open document of a sprite entry, whose unsaved state is shown instead of the file. */
    private Optional<EditorDocument> findDocument(ProjectEntry entry) {
        return editor.getDocuments().stream()
                .filter(document -> DocumentSource.of(document)
                        .filter(source -> source.path().normalize().equals(entry.file()))
                        .isPresent())
                .findFirst();
    }

    /** Returns a value that changes, by {@code equals}, whenever the appearance of {@code entry} may have. */
    public Object getVersion(ProjectEntry entry) {
        return switch (entry.kind()) {
            case PALETTE -> entry;
            case SCENE -> entries.get();
            case SPRITE ->
                findDocument(entry)
                        .<Object>map(document -> document.getCommittedSnapshot().sprite())
                        .orElseGet(() -> List.of(
                                entry,
                                paletteEntries,
                                editor.getSharedPalettes().getSnapshot()));
        };
    }

    /** Returns a supplier, for any thread, of the current sprite of {@code entry}. It throws if the file is invalid. */
    public Supplier<Sprite> createSpriteLoader(ProjectEntry entry) {
        Optional<Sprite> openSprite = findDocument(entry)
                .map(document -> document.getCommittedSnapshot().sprite());
        SharedPalettes.Snapshot palettes = editor.getSharedPalettes().getSnapshot();
        return () ->
                openSprite.orElseGet(() -> palettes.openSprite(entry.file()).sprite());
    }
}
