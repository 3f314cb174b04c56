package inkstack.export.preset;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileNames;
import inkstack.io.core.ProjectFileScanner;
import inkstack.io.core.SharedPaletteFile;
import inkstack.io.palette.PaletteFiles;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the documents in a set of files and directories, and watches them for changes. */
public final class DocumentWatcher {

    private static final long POLL_INTERVAL_MILLIS = 200;

    private final List<Path> roots;
    private final boolean isWatching;
    /** The states of the documents, and of the inputs of project files. */
    private Map<Path, String> documentStates = Map.of();
    /**
     * The other files that builds have read. Entries are never removed, so that fixing one after a failed build
     * triggers a rebuild.
     */
    private final Map<Path, String> dependencyStates = new HashMap<>();

    /** {@code isWatching} is whether {@link #awaitChange} will be called. */
    public DocumentWatcher(List<Path> roots, boolean isWatching) {
        this.isWatching = isWatching;
        this.roots = List.copyOf(roots);
    }

    /**
     * Returns the root files and the documents and project files at any depth in the root directories; see
     * {@link inkstack.io.core.ProjectFileScanner}.
     */
    public List<Path> listDocuments() {
        List<Path> files = findFiles();
        if (isWatching) {
            documentStates = readDocumentStates(files);
            dependencyStates.replaceAll((dependency, _) -> IncrementalBuildCache.getFileState(dependency));
        }
        return files.stream()
                .filter(file -> roots.contains(file) || !SharedPaletteFile.isPaletteFile(file))
                .toList();
    }

    /** Adds a file that a build read to those that {@link #awaitChange} watches. */
    public void watchDependency(Path dependency) {
        dependencyStates.computeIfAbsent(dependency, IncrementalBuildCache::getFileState);
    }

    /**
     * Blocks until a document or dependency has changed since the last listing and is stable for one poll interval.
     * Polling works on every platform, on network drives, and with programs that save by renaming.
     */
    public void awaitChange() throws InterruptedException {
        List<Map<Path, String>> baselineStates = List.of(documentStates, dependencyStates);
        List<Map<Path, String>> previousStates = baselineStates;
        while (true) {
            Thread.sleep(POLL_INTERVAL_MILLIS);
            List<Map<Path, String>> currentStates =
                    List.of(readDocumentStates(findFiles()), readFileStates(dependencyStates.keySet().stream()));
            if (currentStates.equals(previousStates) && !currentStates.equals(baselineStates)) {
                return;
            }
            previousStates = currentStates;
        }
    }

    /** Includes the shared palettes, so that fixing one that failed the first build triggers the next. */
    private List<Path> findFiles() {
        Set<Path> visited = new HashSet<>();
        return roots.stream()
                .flatMap(root -> Files.isDirectory(root) ? findDocuments(root) : Stream.of(root))
                .filter(file -> visited.add(file.toAbsolutePath().normalize()))
                .toList();
    }

    private static Map<Path, String> readDocumentStates(List<Path> documents) {
        return readFileStates(Stream.concat(
                documents.stream(),
                documents.stream().filter(ProjectFile::isProjectFile).flatMap(DocumentWatcher::findInputs)));
    }

    private static Stream<Path> findInputs(Path projectFile) {
        try {
            return ProjectFile.read(projectFile).exports().stream()
                    .flatMap(export -> export.findInputs(ProjectFile.getDirectory(projectFile)).stream())
                    .map(ProjectExport.Input::file)
                    .toList()
                    .stream();
        } catch (InvalidRequestException _) {
            // The build reports the error, and a fix changes the state of the project file.
            return Stream.empty();
        }
    }

    private static Map<Path, String> readFileStates(Stream<Path> files) {
        Map<Path, String> states = new HashMap<>();
        files.forEach(file -> states.computeIfAbsent(file, IncrementalBuildCache::getFileState));
        return states;
    }

    private static Stream<Path> findDocuments(Path directory) {
        return ProjectFileScanner.findFiles(
                directory,
                file -> isSprite(file) || ProjectFile.isProjectFile(file) || SharedPaletteFile.isPaletteFile(file),
                _ -> {},
                LinkOption.NOFOLLOW_LINKS)
                .stream();
    }

    /** Adobe swatch files also use the {@code .ase} extension. */
    private static boolean isSprite(Path file) {
        return List.of("aseprite", "ase").contains(FileNames.getExtension(file)) && !PaletteFiles.isPalette(file);
    }
}
