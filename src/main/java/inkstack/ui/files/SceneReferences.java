package inkstack.ui.files;

import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Handles the references from open scenes to the files of open sprites after a save. */
final class SceneReferences {
    private final Workbench workbench;
    private final Editor editor;

    SceneReferences(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    /**
     * Offers to replace {@code previousSource} with {@code newFile} in the open scenes, as one undo step in each. Does
     * nothing if they are the same file, or if no open scene refers to {@code previousSource}.
     */
    void promptToReplaceFile(DocumentSource previousSource, Path newFile) {
        if (previousSource.refersTo(newFile)) {
            return;
        }
        List<SceneDocument> scenes = editor.getSceneDocuments().stream()
                .filter(scene -> usesSource(scene, previousSource))
                .toList();
        if (scenes.isEmpty()) {
            return;
        }
        String message = "“" + previousSource.path() + "” is used in " + formatNames(scenes)
                + ". Use the new file there, so that your edits continue to show?";
        if (Dialogs.showOptionDialog(
                        workbench.getWindow(),
                        "Sprite Used in a Scene",
                        Dialogs.createMessage(message),
                        "Use New File",
                        "Keep Old File")
                == 0) {
            String newPath = newFile.toAbsolutePath().normalize().toString();
            for (SceneDocument document : scenes) {
                document.editScene(
                        "Replace Sprite File",
                        scene -> scene.mapFiles(path -> isSourcePath(path, previousSource) ? newPath : path));
            }
        }
    }

    /** Shows a warning if {@code savedScene} uses sprites that have unsaved changes, as after painting in the viewport. */
    void reportUnsavedSprites(SceneDocument savedScene) {
        List<? extends Document<?>> sprites = editor.getDocuments().stream()
                .filter(sprite -> sprite.isModified()
                        && DocumentSource.of(sprite)
                                .filter(source -> usesSource(savedScene, source))
                                .isPresent())
                .toList();
        if (!sprites.isEmpty()) {
            editor.getStatus()
                    .showWarning("Saved " + savedScene.getName() + ", but not the changes to " + formatNames(sprites)
                            + ". File › Save All saves sprites too.");
        }
    }

    private static boolean usesSource(SceneDocument document, DocumentSource source) {
        return document.getScene().listFiles().stream().anyMatch(path -> isSourcePath(path, source));
    }

    private static boolean isSourcePath(String assetPath, DocumentSource source) {
        try {
            return source.refersTo(Path.of(assetPath));
        } catch (InvalidPathException _) {
            return false;
        }
    }

    private static String formatNames(List<? extends Document<?>> documents) {
        return documents.stream()
                .map(document -> "“" + document.getName() + "”")
                .collect(Collectors.joining(", "));
    }
}
