package inkstack.ui.files;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.stack.FrameSliceConverter;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.PendingImport;
import inkstack.editor.files.RecentFiles;
import inkstack.editor.stack.StackCommands;
import inkstack.export.preset.ProjectFile;
import inkstack.export.sheetimport.NumberedImages;
import inkstack.io.SpriteFiles;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.FileException;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.SharedPaletteFile;
import inkstack.io.palette.PaletteFiles;
import inkstack.modeling.voxelize.ModelFile;
import inkstack.scenegraph.SceneFile;
import inkstack.ui.palette.PaletteBrowser;
import inkstack.ui.palette.SharedPaletteDialog;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens files and images as documents, prompting for conversion options and reporting conversion warnings. */
public final class FileOpener {
    private final Workbench workbench;
    private final Editor editor;
    private final RecentFiles recentFiles;
    private @Nullable Consumer<Path> modelImporter;

    /** The sprites, scenes, palette files and error messages that result from reading a list of files. */
    private record LoadResults(
            List<PendingImport> imports, List<LoadedScene> scenes, List<Path> paletteFiles, List<String> failures) {
        void loadFile(Path file) {
            try {
                if (SceneFile.isSceneFile(file)) {
                    scenes.add(LoadedScene.read(file));
                } else if (SharedPaletteFile.isPaletteFile(file) || PaletteFiles.isPalette(file)) {
                    paletteFiles.add(file);
                } else {
                    imports.add(PendingImport.read(file));
                }
            } catch (FileException failure) {
                addFailure(file, failure.getReason());
            }
        }

        void addFailure(Path file, String reason) {
            failures.add("“" + file + "” was not opened: " + reason + ".");
        }
    }

    FileOpener(Workbench workbench, RecentFiles recentFiles) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        this.recentFiles = recentFiles;
    }

    /** Sets the handler to which {@link #openFiles} passes 3D models. */
    public void setModelImporter(Consumer<Path> importer) {
        modelImporter = importer;
    }

    /** Returns the recently used files, newest first. */
    public List<Path> getRecentFiles() {
        return recentFiles.getFiles();
    }

    /**
     * Opens {@code files} in the background, continuing after a file that fails. A file that is already open is
     * activated. A directory or its {@code inkstack.json} becomes the open project.
     */
    public void openFiles(List<Path> files) {
        openFiles(files, _ -> {});
    }

    /** Like {@link #openFiles(List)}. {@code openedHandler} receives each document that is opened or activated. */
    public void openFiles(List<Path> files, Consumer<Document<?>> openedHandler) {
        List<Path> filesToLoad = new ArrayList<>();
        for (Path file : new LinkedHashSet<>(files)) {
            if (Files.isDirectory(file) || (file.endsWith(ProjectFile.FILE_NAME) && Files.exists(file))) {
                Path path = file.toAbsolutePath().normalize();
                editor.getProjectDirectory().set(Optional.of(Files.isDirectory(path) ? path : path.resolveSibling("")));
            } else if (ModelFile.isModelFile(file)) {
                // Deferred, because the files of the command line arrive before the importer is set.
                editor.getEventThread()
                        .execute(() -> Objects.requireNonNull(modelImporter, "modelImporter")
                                .accept(file));
            } else if (activateIfOpen(file)) {
                openedHandler.accept(editor.getActiveDocument());
            } else {
                filesToLoad.add(file);
            }
        }
        if (filesToLoad.isEmpty()) {
            return;
        }
        String label = "Opening "
                + (filesToLoad.size() == 1 ? filesToLoad.getFirst().getFileName() : filesToLoad.size() + " files");
        editor.getTasks()
                .submitJob(
                        label,
                        progress -> {
                            LoadResults results = new LoadResults(
                                    new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
                            for (int index = 0; index < filesToLoad.size(); index++) {
                                progress.accept(index == 0 ? -1 : (double) index / filesToLoad.size());
                                results.loadFile(filesToLoad.get(index));
                            }
                            return results;
                        },
                        deferWhileModal(results -> {
                            results.imports().forEach(pendingImport -> {
                                Document<?> previous = editor.getActiveDocument();
                                openImport(pendingImport);
                                if (!previous.equals(editor.getActiveDocument())) {
                                    openedHandler.accept(editor.getActiveDocument());
                                }
                            });
                            for (LoadedScene scene : results.scenes()) {
                                openScene(scene);
                                openedHandler.accept(editor.getActiveDocument());
                            }
                            for (Path palette : results.paletteFiles()) {
                                if (SharedPaletteFile.isPaletteFile(palette)) {
                                    editor.getStatus()
                                            .runReportingErrors(() ->
                                                    SharedPaletteDialog.showDialog(workbench, palette, List.of()));
                                } else if (editor.hasDocument()) {
                                    PaletteBrowser.showBrowser(workbench, palette);
                                } else {
                                    results.addFailure(palette, "a palette file needs an open sprite");
                                }
                            }
                            filesToLoad.stream().filter(Files::notExists).forEach(recentFiles::remove);
                            if (!results.failures().isEmpty()) {
                                editor.getStatus().showError(String.join("\n\n", results.failures()));
                            }
                        }));
    }

    /** Like {@link #openFiles}, but asks how to open each image that starts a numbered sequence. */
    void openFilesOrSequences(List<Path> files) {
        if (files.stream().noneMatch(NumberedImages::hasNumberedName)) {
            openFiles(files);
            return;
        }
        editor.getTasks()
                .submitJob("Finding numbered images", _ -> NumberedImages.findAll(files), deferWhileModal(groups -> {
                    Set<Path> separateFiles = new LinkedHashSet<>(files);
                    for (NumberedImages images : groups) {
                        if (images.isSequence() && !promptForSequence(images, files)) {
                            images.files().forEach(separateFiles::remove);
                        }
                    }
                    openFiles(List.copyOf(separateFiles));
                }));
    }

    /** Opens {@code images} as the user chooses. Returns true if its {@code requestedFiles} are to be opened separately instead. */
    private boolean promptForSequence(NumberedImages images, List<Path> requestedFiles) {
        boolean isSingleRequest = requestedFiles.stream()
                        .filter(Set.copyOf(images.files())::contains)
                        .count()
                == 1;
        int choice = Dialogs.showOptionDialog(
                workbench.getWindow(),
                "Numbered Images",
                Dialogs.createMessage("“" + images.getFirstFile().getFileName() + "” to “"
                        + images.files().getLast().getFileName()
                        + "” are a sequence of " + images.files().size()
                        + " images. Open them as the frames of one animation, or as"
                        + " the slices of a stack, bottom first?"),
                "Animation",
                "Stack",
                isSingleRequest ? "This Image Only" : "Separate Images",
                "Cancel");
        if (choice == 0 || choice == 1) {
            recentFiles.updateLastDirectory(images.getFirstFile());
            openImage(images.getName(), () -> {
                LoadedSprite loaded = images.loadAnimation();
                return DecodeResult.of(
                        choice == 0
                                ? loaded
                                : loaded.withSprite(
                                        StackCommands.withStackView(FrameSliceConverter.toSlices(loaded.sprite()))));
            });
        }
        return choice == 2;
    }

    /** A modal dialog applies its result to the active document, so no other document may open while it is showing. */
    private <T> Consumer<T> deferWhileModal(Consumer<T> consumer) {
        return result -> {
            if (!editor.getOpenDocuments().isEmpty()) {
                Dialogs.runAfterModalDialogs(
                        () -> editor.getStatus().runReportingErrors(() -> consumer.accept(result)));
            } else {
                consumer.accept(result);
            }
        };
    }

    void showOpenDialog() {
        openFilesOrSequences(new NativeFileChooser(
                        workbench,
                        "Open",
                        "Sprites, images, maps, scenes and models",
                        Stream.of(
                                        SpriteFiles.EXTENSIONS,
                                        SpriteFiles.DATA_EXTENSIONS,
                                        List.of(SceneFile.EXTENSION.substring(1)),
                                        ModelFile.EXTENSIONS)
                                .flatMap(List::stream)
                                .toList())
                .showOpenMultipleDialog());
    }

    /** Opens an image as a new document. {@code imageSupplier} runs on a background thread. */
    void openImage(String name, Supplier<DecodeResult> imageSupplier) {
        editor.getTasks()
                .submitJob(
                        "Opening " + name,
                        _ -> PendingImport.of(name, imageSupplier.get()),
                        deferWhileModal(this::openImport));
    }

    private boolean activateIfOpen(Path file) {
        // A converted source file that has changed on disk since its conversion is opened again.
        Optional<Document<?>> openDocument = editor.getOpenDocuments().stream()
                .filter(document -> DocumentSource.of(document)
                        .filter(source -> source.refersTo(file) && !(source.converted() && source.isChangedOnDisk()))
                        .isPresent())
                .findFirst();
        openDocument.ifPresent(editor::activateDocument);
        return openDocument.isPresent();
    }

    private void openScene(LoadedScene loaded) {
        if (!activateIfOpen(loaded.source().path())) {
            editor.openDocument(loaded.toDocument());
            recordOpenedFile(loaded.source().path());
        }
    }

    /** A document that is derived from the file and has none of its own is then saved beside it by default. */
    private void recordOpenedFile(Path file) {
        recentFiles.add(file);
        recentFiles.updateLastDirectory(file.toAbsolutePath());
    }

    private void openImport(PendingImport pendingImport) {
        if (pendingImport.source() != null
                && activateIfOpen(pendingImport.source().path())) {
            return;
        }
        int sizeChoice = pendingImport.scale() == 1 ? 1 : promptForSize(pendingImport);
        if (sizeChoice != 0 && sizeChoice != 1) {
            return;
        }
        EditorDocument document = pendingImport.toDocument(sizeChoice == 0);
        editor.openDocument(document);
        if (pendingImport.source() != null) {
            recordOpenedFile(pendingImport.source().path());
        }
        reportConversion(workbench, document, pendingImport);
    }

    static void reportConversion(Workbench workbench, Document<?> document, PendingImport pendingImport) {
        LoadedSprite loaded = pendingImport.loadedSprite();
        String saveNotice =
                DocumentSource.of(document).filter(DocumentSource::converted).isPresent()
                        ? "The original file is unchanged: Save asks for a new name."
                        : "";
        if (!loaded.warnings().isEmpty()) {
            Dialogs.showConversionWarnings(workbench, pendingImport.name(), loaded.warnings(), saveNotice);
        } else if (!saveNotice.isEmpty()) {
            workbench
                    .getEditor()
                    .getStatus()
                    .showMessage("“" + pendingImport.name() + "” was converted without color loss. " + saveNotice);
        }
    }

    /**
     * Prompts for the size at which to open an upscaled image. Returns 0 for its native size, 1 for the file's size,
     * and any other value if canceled.
     */
    private int promptForSize(PendingImport pendingImport) {
        Sprite sprite = pendingImport.loadedSprite().sprite();
        String fileSize = sprite.width() + "×" + sprite.height();
        String nativeSize = sprite.width() / pendingImport.scale() + "×" + sprite.height() / pendingImport.scale();
        ImagePreviewPanel preview = new ImagePreviewPanel(400, 200);
        int step = pendingImport.scale()
                * Math.max(1, Math.max(sprite.width(), sprite.height()) / pendingImport.scale() / 400);
        preview.setImage(PixelArtGraphics.toBufferedImage(
                Composition.of(sprite, 0).renderSubsampled(sprite.getFramePalette(0), sprite.getBounds(), step)));
        FormBuilder form = new FormBuilder()
                .addWideRow(preview)
                .addWideRow(Dialogs.createMessage("“" + pendingImport.name() + "” is " + nativeSize + " art, scaled up "
                        + pendingImport.scale()
                        + " times. At its original size it can be edited pixel by pixel, and is saved as a new file."));
        return Dialogs.showOptionDialog(
                workbench.getWindow(),
                "Scaled-Up Art",
                form.getPanel(),
                "Open at " + nativeSize,
                "Keep " + fileSize,
                "Cancel");
    }
}
