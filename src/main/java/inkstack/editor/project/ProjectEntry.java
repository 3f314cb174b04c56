package inkstack.editor.project;

import inkstack.editor.files.FileFingerprint;
import inkstack.export.preset.ProjectDirectory;
import inkstack.io.core.FileNames;
import inkstack.io.core.ProjectFileScanner;
import inkstack.io.core.SharedPaletteFile;
import inkstack.io.palette.PaletteFiles;
import inkstack.scenegraph.SceneFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A file that the project panel lists.
 *
 * @param file absolute and normalized
 * @param relativePath from the project directory, with forward slashes
 */
public record ProjectEntry(Path file, String relativePath, Kind kind, FileFingerprint fingerprint) {
    public enum Kind {
        SPRITE,
        SCENE,
        PALETTE;

        /** Returns the kind of {@code file}; empty for a file that is not listed. */
        static Optional<Kind> of(Path file) {
            if (SceneFile.isSceneFile(file)) {
                return Optional.of(SCENE);
            }
            if (SharedPaletteFile.isPaletteFile(file) || PaletteFiles.isPalette(file)) {
                return Optional.of(PALETTE);
            }
            return ProjectDirectory.isSpriteFile(file) ? Optional.of(SPRITE) : Optional.empty();
        }
    }

    /** Lists the entries at any depth in {@code directory}, sorted by path. Call it off the event thread. {@code directoryListener} receives each directory. */
    static List<ProjectEntry> scanDirectory(Path directory, Consumer<Path> directoryListener) {
        List<ProjectEntry> entries = new ArrayList<>();
        for (Path file : ProjectFileScanner.findAllFiles(directory, directoryListener)) {
            Kind.of(file)
                    .ifPresent(kind -> entries.add(new ProjectEntry(
                            file, FileNames.relativizeFromDirectory(directory, file), kind, FileFingerprint.of(file))));
        }
        entries.sort(Comparator.comparing(ProjectEntry::relativePath, String.CASE_INSENSITIVE_ORDER));
        return List.copyOf(entries);
    }

    /** Returns a test for the entries whose paths contain every word of {@code query}, in any letter case. */
    public static Predicate<ProjectEntry> createFilter(String query) {
        List<String> words = List.of(FileNames.foldCase(query).strip().split("\\s+"));
        return entry -> words.stream().allMatch(FileNames.foldCase(entry.relativePath)::contains);
    }

    /** Returns the extension with its period and in its letter case, such as {@code .png} or {@code .scene.json}. */
    public String getExtension() {
        int length = kind == Kind.SCENE
                ? SceneFile.EXTENSION.length()
                : SharedPaletteFile.isPaletteFile(file)
                        ? SharedPaletteFile.EXTENSION.length()
                        : FileNames.getExtension(file).length() + 1;
        return relativePath.substring(relativePath.length() - length);
    }

    /** Returns the file name without {@link #getExtension}. */
    public String getName() {
        return relativePath.substring(
                relativePath.lastIndexOf('/') + 1,
                relativePath.length() - getExtension().length());
    }
}
