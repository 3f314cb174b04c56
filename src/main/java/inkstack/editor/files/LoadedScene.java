package inkstack.editor.files;

import inkstack.editor.SceneDocument;
import inkstack.io.core.FileNames;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Function;

/** A scene file that has been read and is not open yet. The asset paths of {@code scene} are absolute. */
public record LoadedScene(DocumentSource source, Scene scene) {
    /**
     * Reads {@code file}, but none of its assets. Call it off the event thread.
     *
     * @throws inkstack.io.core.FileException naming the node and the field, if the content is invalid
     */
    public static LoadedScene read(Path file) {
        // Fingerprint first, so that a write during the read is detected as a change.
        DocumentSource source = new DocumentSource(file, FileFingerprint.of(file), false);
        return new LoadedScene(
                source,
                mapAssetPaths(
                        SceneFile.read(file),
                        source.path(),
                        asset -> asset.normalize().toString()));
    }

    /** Returns the text to write to {@code file}, with asset paths relative to it. */
    static String formatForFile(Scene scene, Path file) {
        return SceneFile.format(mapAssetPaths(scene, file, asset -> FileNames.relativizeFromFile(file, asset)));
    }

    public SceneDocument toDocument() {
        SceneDocument document = new SceneDocument("", scene);
        source.attachTo(document);
        return document;
    }

    private static Scene mapAssetPaths(Scene scene, Path sceneFile, Function<Path, String> formatter) {
        return scene.mapFiles(path -> {
            try {
                return formatter.apply(sceneFile.resolveSibling(path.replace('\\', '/')));
            } catch (InvalidPathException _) {
                // A path that is valid only on another system is preserved for that system.
                return path;
            }
        });
    }
}
