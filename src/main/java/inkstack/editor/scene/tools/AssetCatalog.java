package inkstack.editor.scene.tools;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.scene.SceneAssets;
import inkstack.export.OutputManifest;
import inkstack.export.preset.ProjectFile;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.parameter.Size;
import inkstack.raster.Rect;
import inkstack.scenegraph.Scene;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The images that can be added to the active scene, and the selection in one of them. Confined to the event thread. */
public final class AssetCatalog {
    private static final int MAX_DIRECTORY_DEPTH = 3;
    private static final int MAX_FILE_COUNT = 1000;

    /** Bounds the search of a large directory, such as the user's home. */
    private static final int MAX_VISITED_ENTRY_COUNT = 20_000;

    private final Editor editor;
    private final SceneAssets assets;
    private final BackgroundExecutor listExecutor;
    private final BackgroundExecutor loadExecutor;
    private final Set<Path> addedFiles = new LinkedHashSet<>();
    private final ObservableProperty<List<Path>> files = new ObservableProperty<>(List.of());
    private final ObservableProperty<Optional<SheetSelection>> selection = new ObservableProperty<>(Optional.empty());

    /** The last selection in each file, without its image. */
    private final Map<Path, UnaryOperator<SheetSelection>> selectionRestorers = new HashMap<>();

    public AssetCatalog(Editor editor, SceneAssets assets) {
        this.editor = editor;
        this.assets = assets;
        listExecutor = editor.createCoalescingExecutor("Scene asset list");
        loadExecutor = new BackgroundExecutor("Scene assets", editor.getEventThread());
        selection.onChange(() -> selection.get().ifPresent(this::rememberSelection));
        editor.onFilesMoved(this::mapPaths);
    }

    private void mapPaths(UnaryOperator<Path> pathMapper) {
        List<Path> movedFiles = addedFiles.stream().map(pathMapper).toList();
        addedFiles.clear();
        Map.copyOf(selectionRestorers)
                .forEach((file, restorer) -> selectionRestorers.put(pathMapper.apply(file), restorer));
        selection
                .get()
                .map(SheetSelection::file)
                .filter(file -> !pathMapper.apply(file).equals(file))
                .ifPresent(file -> {
                    selection.set(Optional.empty());
                    loadSelection(pathMapper.apply(file), moved -> selection.set(Optional.of(moved)));
                });
        addFiles(movedFiles);
    }

    public static boolean isSpriteFile(Path file) {
        return SpriteFiles.EXTENSIONS.contains(FileNames.getExtension(file));
    }

    /** Returns the absolute paths of the added files, the open sprites, those in the scene's directory and project, and those that the scene uses. */
    public ObservableProperty<List<Path>> getFiles() {
        return files;
    }

    public ObservableProperty<Optional<SheetSelection>> getSelection() {
        return selection;
    }

    /** Returns the selection, or throws {@link InvalidRequestException} if there is none. */
    public SheetSelection requireSelection() {
        return selection
                .get()
                .orElseThrow(() -> new InvalidRequestException("no image is selected; choose one in the Assets panel"));
    }

    /** Lists {@code newFiles} until the program exits. */
    public void addFiles(List<Path> newFiles) {
        addedFiles.addAll(newFiles);
        refreshFiles();
    }

    /** Updates {@link #getFiles} and the selected image in the background. Does nothing unless a scene is active. */
    public void refreshFiles() {
        if (!(editor.getActiveDocument() instanceof SceneDocument document)) {
            return;
        }
        List<Path> knownFiles = Stream.concat(addedFiles.stream(), assets.getSnapshot().openSprites().keySet().stream())
                .toList();
        Optional<Path> sceneDirectory =
                DocumentSource.of(document).map(source -> source.path().getParent());
        List<Path> directories = Stream.concat(
                        sceneDirectory.stream(),
                        editor.getProjectDirectory().get().stream()
                                .filter(project ->
                                        sceneDirectory.orElse(project).startsWith(project)))
                .distinct()
                .toList();
        Scene scene = document.getScene();
        listExecutor.submit(
                () -> Stream.of(
                                knownFiles.stream(),
                                directories.stream().flatMap(path -> listDirectory(path).stream()),
                                scene.listFiles().stream()
                                        .map(File::new)
                                        .filter(File::isFile)
                                        .map(File::toPath))
                        .flatMap(Function.identity())
                        .filter(AssetCatalog::isSpriteFile)
                        .map(Path::normalize)
                        .distinct()
                        .sorted()
                        .toList(),
                files::set);
        selection
                .get()
                .ifPresent(current -> loadFile(
                        current.file(),
                        reloaded -> selection.update(latest -> latest.map(
                                value -> value.file().equals(reloaded.file()) ? value.transferTo(reloaded) : value)),
                        _ -> {}));
    }

    /** Loads {@code file} in the background, and passes the last or else the default selection in it to {@code resultHandler}. */
    public void loadSelection(Path file, Consumer<SheetSelection> resultHandler) {
        loadFile(
                file,
                loaded -> resultHandler.accept(selectionRestorers
                        .getOrDefault(file, UnaryOperator.identity())
                        .apply(loaded)),
                reason -> editor.getStatus().showWarning(reason));
    }

    /** Returns a job for any thread that yields the default selection in {@code file}, from its tab if it is open. */
    public Supplier<SheetSelection> createLoadJob(Path file) {
        SceneAssets.Snapshot snapshot = assets.getSnapshot();
        Sprite openSprite = snapshot.openSprites().get(file);
        return () -> SheetAnalyzer.analyzeSprite(
                file, openSprite == null ? snapshot.palettes().openSprite(file).sprite() : openSprite);
    }

    private void loadFile(Path file, Consumer<SheetSelection> resultHandler, Consumer<String> errorHandler) {
        loadExecutor.submit(createLoadJob(file)::get, resultHandler, failure -> {
            if (failure instanceof InvalidRequestException) {
                errorHandler.accept(String.valueOf(failure.getMessage()));
            } else {
                BackgroundExecutor.reportFailure(failure);
            }
        });
    }

    private void rememberSelection(SheetSelection current) {
        Rect bounds = current.getImageBounds();
        Size cellSize = current.cellSize();
        Rect area = current.area();
        AssetNodeKind nodeKind = current.nodeKind();
        selectionRestorers.put(
                current.file(),
                loaded -> loaded.getImageBounds().equals(bounds)
                        ? new SheetSelection(
                                loaded.file(),
                                loaded.image(),
                                cellSize,
                                area,
                                nodeKind,
                                loaded.sliceOrder(),
                                cellSize.equals(loaded.cellSize())
                                        ? loaded.facingLayout()
                                        : SheetSelection.FacingLayout.NONE)
                        : loaded);
    }

    /** Searches breadth first, and skips hidden and unreadable directories and the outputs of the project's exports. */
    private static List<Path> listDirectory(Path directory) {
        Predicate<Path> isOutput = ProjectFile.findNearest(directory.resolve(ProjectFile.FILE_NAME))
                .map(OutputManifest::createOutputFilter)
                .orElse(_ -> false);
        List<Path> imageFiles = new ArrayList<>();
        List<File> directories = List.of(directory.toFile());
        for (int depth = 0; depth < MAX_DIRECTORY_DEPTH; depth++) {
            List<File> entries = directories.stream()
                    .flatMap(parent -> Stream.ofNullable(parent.listFiles()).flatMap(Arrays::stream))
                    .filter(entry -> !entry.isHidden())
                    .limit(MAX_VISITED_ENTRY_COUNT)
                    .toList();
            entries.stream()
                    .filter(File::isFile)
                    .map(File::toPath)
                    .filter(AssetCatalog::isSpriteFile)
                    .filter(isOutput.negate())
                    .limit(MAX_FILE_COUNT - imageFiles.size())
                    .forEach(imageFiles::add);
            directories = entries.stream().filter(File::isDirectory).toList();
        }
        return imageFiles;
    }
}
