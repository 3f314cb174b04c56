package inkstack.export.preset;

import inkstack.export.ExportOutput;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.io.core.RealPaths;
import inkstack.io.palette.PaletteFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The directory in which a document's presets may write without permission. */
public record ProjectDirectory(Path path) {
    private static final List<String> ROOT_MARKERS = List.of(
            ".git",
            "project.godot",
            "package.json",
            "pom.xml",
            "build.gradle",
            "build.gradle.kts",
            "ProjectSettings",
            ProjectFile.FILE_NAME);

    /**
     * Returns the nearest ancestor directory that contains a project root marker, excluding the user's home directory
     * and its ancestors; otherwise the document's directory.
     */
    public static ProjectDirectory of(Path document) {
        Path documentDirectory = RealPaths.of(document.toAbsolutePath().resolveSibling(""));
        Path userHome = RealPaths.of(Path.of(System.getProperty("user.home")));
        for (Path directory = documentDirectory;
                directory != null && directory.getParent() != null && !userHome.startsWith(directory);
                directory = directory.getParent()) {
            if (ROOT_MARKERS.stream().map(directory::resolve).anyMatch(Files::exists)) {
                return new ProjectDirectory(directory);
            }
        }
        return new ProjectDirectory(documentDirectory);
    }

    /**
     * Returns the real paths of the outputs outside this directory. Hidden files, such as Git hooks, and root markers
     * count as outside.
     */
    public List<Path> findExternalPaths(List<ExportOutput> outputs) {
        return outputs.stream()
                .map(output -> RealPaths.of(output.path()))
                .filter(realPath -> !containsUnprotected(realPath))
                .toList();
    }

    /** Returns whether {@code file} has the extension of a sprite or an image, and is not an Adobe palette. */
    public static boolean isSpriteFile(Path file) {
        return SpriteFiles.EXTENSIONS.contains(FileNames.getExtension(file)) && !PaletteFiles.isPalette(file);
    }

    private boolean containsUnprotected(Path realPath) {
        if (!realPath.startsWith(path)) {
            return false;
        }
        for (Path name : path.relativize(realPath)) {
            if (name.toString().startsWith(".") || ROOT_MARKERS.stream().anyMatch(name.toString()::equalsIgnoreCase)) {
                return false;
            }
        }
        return true;
    }
}
