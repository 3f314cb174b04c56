package inkstack.editor.project;

import inkstack.document.Sprite;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.export.preset.ProjectFile;
import inkstack.scenegraph.Scene;
import inkstack.util.ObjectIdentity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Records the renames of layers, tags, variants and outfits in open sprites. When a sprite is saved, it updates the scenes
 * and project exports that use a former name. Confined to the event thread.
 */
public final class RenameTracker {
    private final Editor editor;
    private final DocumentLocal<Optional<Sprite>> previousSprites = new DocumentLocal<>(Optional::empty);
    private final DocumentLocal<Boolean> hasUnsavedRename = new DocumentLocal<>(() -> false);

    /** Oldest first. An undone rename is followed by its opposite. */
    private final List<NameReferenceUpdater.Rename> renames = new ArrayList<>();

    private final BackgroundExecutor executor;

    private RenameTracker(Editor editor) {
        this.editor = editor;
        executor = new BackgroundExecutor("Name references", editor.getEventThread());
    }

    public static void install(Editor editor) {
        RenameTracker tracker = new RenameTracker(editor);
        editor.onChange(() -> editor.getDocuments().forEach(tracker::recordRenames));
        editor.onDocumentSaved(document -> {
            if (tracker.hasUnsavedRename.get(document)) {
                tracker.hasUnsavedRename.set(document, document.isModified());
                DocumentSource.of(document)
                        .ifPresent(
                                source -> tracker.updateReferences(source.path().normalize()));
            }
        });
    }

    /** An edit is a rename if it changes one name and retains the others in order. */
    private void recordRenames(EditorDocument document) {
        Sprite sprite = document.getCommittedSnapshot().sprite();
        Sprite previous = previousSprites.get(document).orElse(sprite);
        previousSprites.set(document, Optional.of(sprite));
        if (ObjectIdentity.isSame(previous, sprite)) {
            return;
        }
        for (NameKind kind : NameKind.values()) {
            List<String> oldNames = kind.listNames(previous);
            List<String> newNames = kind.listNames(sprite);
            int[] changedIndices = IntStream.range(0, oldNames.size() == newNames.size() ? oldNames.size() : 0)
                    .filter(index -> !oldNames.get(index).equals(newNames.get(index)))
                    .toArray();
            if (changedIndices.length == 1) {
                renames.add(new NameReferenceUpdater.Rename(
                        kind, oldNames.get(changedIndices[0]), newNames.get(changedIndices[0])));
                hasUnsavedRename.set(document, true);
            }
        }
    }

    /** Rewrites the closed files of the project of {@code spriteFile}, and then edits the open scenes. */
    private void updateReferences(Path spriteFile) {
        NameReferenceUpdater updater = new NameReferenceUpdater(List.copyOf(renames));
        Optional<Path> openProject = editor.getProjectDirectory().get().filter(spriteFile::startsWith);
        List<Scene> openScenes =
                editor.getSceneDocuments().stream().map(SceneDocument::getScene).toList();
        Set<Path> openFiles = editor.getSceneDocuments().stream()
                .flatMap(document -> DocumentSource.of(document).stream())
                .map(source -> source.path().normalize())
                .collect(Collectors.toSet());
        List<String> errors = new ArrayList<>();
        executor.submit(
                () -> {
                    // Fills the updater's cache, so that the event thread need not read sprites.
                    openScenes.forEach(scene -> updater.updateScene(scene, spriteFile));
                    return openProject
                            .or(() -> ProjectFile.findNearest(spriteFile).map(ProjectFile::getDirectory))
                            .map(directory -> updater.updateFiles(directory, openFiles, errors::add))
                            .orElse(List.of());
                },
                updatedFiles -> {
                    List<String> names = new ArrayList<>();
                    updatedFiles.forEach(file -> names.add(String.valueOf(file.getFileName())));
                    for (SceneDocument document : editor.getSceneDocuments()) {
                        if (!updater.updateScene(document.getScene(), spriteFile)
                                .equals(document.getScene())) {
                            document.editScene("Follow Rename", scene -> updater.updateScene(scene, spriteFile));
                            names.add(document.getName() + " (not saved yet)");
                        }
                    }
                    if (!errors.isEmpty()) {
                        editor.getStatus().showWarning("former names may remain in " + String.join("; ", errors));
                    } else if (!names.isEmpty()) {
                        editor.getStatus().showMessage("Updated names in " + String.join(", ", names));
                    }
                });
    }
}
