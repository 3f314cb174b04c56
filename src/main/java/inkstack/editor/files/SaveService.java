package inkstack.editor.files;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.Document;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.export.ImageFileFormat;
import inkstack.export.RoleFileResolver;
import inkstack.export.SpriteFeature;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.ImageComments;
import inkstack.io.core.StagedFile;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.ViewSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Saves documents in the background. Saves of one document run in request order. */
public final class SaveService {
    private static final DocumentLocal<SaveQueue> SAVE_QUEUE = new DocumentLocal<>(SaveQueue::new);

    private final Editor editor;

    /** The save queue of one document. */
    private static final class SaveQueue {
        /** Unfinished saves; the first is running. */
        final Deque<Runnable> pending = new ArrayDeque<>();

        /** The destination of the last queued save. */
        @Nullable
        Path latestTarget;
    }

    public SaveService(Editor editor) {
        this.editor = editor;
    }

    /** Returns the file that Save writes without prompting; empty if Save As is required. */
    public static Optional<Path> getSaveTarget(Document<?> document) {
        return isSaveInProgress(document)
                ? Optional.ofNullable(SAVE_QUEUE.get(document).latestTarget)
                : DocumentSource.of(document)
                        .filter(source -> !source.converted())
                        .map(DocumentSource::path);
    }

    /**
     * Returns the default for Save As: the document's file, or a new name beside the image or converted file that it was
     * read from.
     */
    public static Path suggestSavePath(Document<?> document) {
        return getSaveTarget(document)
                .filter(file -> findImageFormat(document, file).isEmpty())
                .orElseGet(() -> {
                    String stem = FileNames.sanitize(document.getBaseName());
                    Path name = Path.of(stem + (document instanceof SceneDocument ? SceneFile.EXTENSION : ".aseprite"));
                    return DocumentSource.of(document)
                            .map(source -> source.refersTo(source.path().resolveSibling(name))
                                    ? source.path().resolveSibling(stem + "-converted.aseprite")
                                    : source.path().resolveSibling(name))
                            .orElse(name);
                });
    }

    /** Returns the format in which {@code document} is saved to {@code file}, if that is the image it was read from. */
    public static Optional<ImageFileFormat> findImageFormat(Document<?> document, Path file) {
        return DocumentSource.of(document)
                .filter(source -> source.path().equals(file.toAbsolutePath()) || source.refersTo(file))
                .map(DocumentSource::imageFormat);
    }

    /** Commits any pending edit of {@code document}, and returns what it has that {@code file} cannot store. */
    public Set<SpriteFeature> findUnsupportedFeatures(Document<?> document, Path file) {
        editor.commitPendingInput(document);
        document.commitTransaction();
        return document instanceof EditorDocument spriteDocument
                ? findImageFormat(document, file)
                        .map(format -> format.findLosses(spriteDocument.getSprite()))
                        .orElse(Set.of())
                : Set.of();
    }

    /** Returns whether a save is in progress, during which the file may be newer than its {@link DocumentSource}. */
    public static boolean isSaveInProgress(Document<?> document) {
        return !SAVE_QUEUE.get(document).pending.isEmpty();
    }

    /**
     * Checks that {@code document} may be saved to {@code file}.
     *
     * @throws InvalidRequestException if an open document was converted from the file, or another document uses it
     */
    public void requireReplaceable(Document<?> document, Path file) {
        for (Document<?> openDocument : editor.getOpenDocuments()) {
            if (DocumentSource.wasConvertedFrom(openDocument, file)) {
                throw new InvalidRequestException(
                        "“" + file.getFileName()
                                + "” was converted when it was opened, and saving over it would lose the original. Choose another name.");
            }
        }
        if (DocumentSource.of(document).filter(source -> source.refersTo(file)).isEmpty()) {
            requireNotOpen(file);
        }
    }

    /** Throws {@link InvalidRequestException} if {@code file} is the source of an open document. */
    public void requireNotOpen(Path file) {
        if (editor.getOpenDocuments().stream().anyMatch(document -> DocumentSource.isSourceOf(document, file))) {
            throw new InvalidRequestException(
                    "“" + file.getFileName() + "” is open in another tab. Close that first, or choose another name.");
        }
    }

    /**
     * Saves the current state of {@code document}. {@code successCallback} runs only on success; on failure an error is
     * shown and the document stays modified.
     *
     * @throws InvalidRequestException if {@link #requireReplaceable} fails, or {@link #findUnsupportedFeatures} finds any
     */
    public void saveDocument(Document<?> document, Path file, Runnable successCallback) {
        Set<SpriteFeature> unsupportedFeatures = findUnsupportedFeatures(document, file);
        if (!unsupportedFeatures.isEmpty()) {
            throw new InvalidRequestException("“" + file.getFileName() + "” cannot store "
                    + SpriteFeature.formatNames(unsupportedFeatures) + ". Save the sprite as .aseprite.");
        }
        enqueueWrite(document, file, /* isComplete= */ true, successCallback);
    }

    /**
     * Like {@link #saveDocument}, once the user has accepted the result of {@link #findUnsupportedFeatures}. The document stays
     * modified, and {@code successCallback} does not run, unless only pixels outside the canvas are lost.
     */
    public void saveWithLosses(Document<?> document, Path file, Runnable successCallback) {
        boolean isComplete =
                Set.of(SpriteFeature.OFF_CANVAS_PIXELS).containsAll(findUnsupportedFeatures(document, file));
        enqueueWrite(document, file, isComplete, isComplete ? successCallback : () -> {});
    }

    private void enqueueWrite(Document<?> document, Path file, boolean isComplete, Runnable successCallback) {
        requireReplaceable(document, file);
        if (document instanceof EditorDocument spriteDocument) {
            // The sprite is written even if its palette is not; the document then stays modified.
            try {
                editor.getSharedPalettes().savePalettes(spriteDocument);
            } catch (InvalidRequestException exception) {
                editor.getStatus().showError(String.valueOf(exception.getMessage()));
            }
        }
        ImageFileFormat imageFormat = findImageFormat(document, file).orElse(null);
        AtomicFile.ContentWriter writer = createWriter(document, file, imageFormat);
        Object revision = document.getRevision();
        Deque<Runnable> queue = SAVE_QUEUE.get(document).pending;
        SAVE_QUEUE.get(document).latestTarget = file;
        queue.add(() -> editor.getTasks()
                .submitJob(
                        "Saving " + file.getFileName(),
                        progress -> {
                            try {
                                DocumentSource savedSource = writeFile(writer, file, imageFormat, progress);
                                // Not in the task's result handler, which a late Cancel would skip although the file is
                                // written.
                                editor.getEventThread().execute(() -> {
                                    savedSource.attachTo(document);
                                    if (isComplete) {
                                        document.markSaved(revision);
                                    } else {
                                        document.markUnsaved();
                                    }
                                    editor.notifyDocumentSaved(document);
                                });
                                return savedSource;
                            } finally {
                                editor.getEventThread().execute(() -> startNextSave(queue));
                            }
                        },
                        _ -> {
                            editor.getStatus()
                                    .showMessage(
                                            isComplete
                                                    ? "Saved " + file.getFileName()
                                                    : "Wrote " + file.getFileName()
                                                            + ". The sprite holds more, and is still unsaved.");
                            successCallback.run();
                        }));
        if (queue.size() == 1) {
            queue.getFirst().run();
        }
    }

    /** The other open documents that fill a preview role of {@code document} and have no file to refer to. */
    public List<EditorDocument> findUnsavedRoleDocuments(EditorDocument document) {
        Collection<String> roleNames =
                document.getSprite().getSetting(ViewSettings.SETTING).roles().values();
        return editor.getDocuments().stream()
                .filter(openDocument -> !openDocument.equals(document)
                        && DocumentSource.of(openDocument).isEmpty()
                        && roleNames.contains(openDocument.getName()))
                .toList();
    }

    /** Omits the roles of {@link #findUnsavedRoleDocuments}. A role that {@code document} itself fills refers to {@code file}. */
    private Sprite removeUnsavedRoles(EditorDocument document, Path file) {
        Sprite sprite = document.getSprite();
        ViewSettings settings = sprite.getSetting(ViewSettings.SETTING);
        String ownName = DocumentSource.getRoleName(document);
        ViewSettings filteredSettings = RoleFileResolver.mapPaths(
                settings, name -> name.equals(ownName) ? file.toAbsolutePath().toString() : name);
        for (EditorDocument unsaved : findUnsavedRoleDocuments(document)) {
            filteredSettings = filteredSettings.withoutRoleFile(unsaved.getName());
        }
        return filteredSettings.equals(settings) ? sprite : sprite.withSetting(ViewSettings.SETTING, filteredSettings);
    }

    /** Captures the current content of {@code document}. The returned writer may run on any thread. */
    private AtomicFile.ContentWriter createWriter(
            Document<?> document, Path file, @Nullable ImageFileFormat imageFormat) {
        return switch (document) {
            case EditorDocument spriteDocument
            when imageFormat != null -> {
                Sprite sprite = RoleFileResolver.forDocument(file).relocatePaths(spriteDocument.getSprite(), file);
                yield out -> imageFormat.write(sprite, Files.exists(file) ? AtomicFile.read(file) : new byte[0], out);
            }
            case EditorDocument spriteDocument -> {
                Sprite sprite = ImageComments.moveToNote(removeUnsavedRoles(spriteDocument, file));
                yield out ->
                        AsepriteWriter.write(RoleFileResolver.forDocument(file).relocatePaths(sprite, file), out);
            }
            case SceneDocument sceneDocument -> {
                Scene scene = sceneDocument.getScene();
                Path commentSource =
                        DocumentSource.of(document).map(DocumentSource::path).orElse(file);
                yield out ->
                        out.write(AtomicFile.encodeWithComments(LoadedScene.formatForFile(scene, file), commentSource));
            }
        };
    }

    private static DocumentSource writeFile(
            AtomicFile.ContentWriter writer,
            Path file,
            @Nullable ImageFileFormat imageFormat,
            DoubleConsumer progress) {
        try (StagedFile stagedFile = AtomicFile.stage(file, writer)) {
            progress.accept(1);
            stagedFile.commit();
            // The backup is deleted next, so the new file must be durable.
            stagedFile.syncDirectory();
            stagedFile.deleteStaleTempFiles();
            return new DocumentSource(file, FileFingerprint.of(file), false, imageFormat);
        } catch (FileException exception) {
            throw new InvalidRequestException("“" + file.getFileName() + "” was not saved: " + exception.getReason()
                    + ".\n\nYour changes are still open, and nothing in "
                    + file.toAbsolutePath().getParent() + " has changed. Use Save As to write them elsewhere.");
        }
    }

    private static void startNextSave(Deque<Runnable> queue) {
        queue.removeFirst();
        if (!queue.isEmpty()) {
            queue.getFirst().run();
        }
    }
}
