package inkstack.editor.project;

import inkstack.document.Sprite;
import inkstack.export.RoleFileResolver;
import inkstack.export.preset.ExportPreset;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.RealPaths;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Maps paths from before a move of files and directories to after it. Thread-safe. */
final class PathMapping {
    /** Each target by its source, and by the real path of its source. */
    private final Map<Path, Path> targetsBySource = new HashMap<>();

    private final Map<Path, Path> cachedResults = new ConcurrentHashMap<>();

    /** {@code moves} holds absolute, normalized paths. */
    PathMapping(Map<Path, Path> moves) {
        moves.forEach((source, target) -> {
            targetsBySource.put(source, target);
            targetsBySource.put(resolveDirectoryLinks(source), target);
        });
    }

    /** Returns the absolute, normalized path of {@code file} after the move. */
    Path mapPath(Path file) {
        return cachedResults.computeIfAbsent(
                file.toAbsolutePath().normalize(),
                path -> findTarget(path)
                        .or(() -> findTarget(resolveDirectoryLinks(path)))
                        .orElse(path));
    }

    boolean isMoved(Path file) {
        return !mapPath(file).equals(file.toAbsolutePath().normalize());
    }

    /**
     * Returns the text that replaces {@code reference}, a path that is absolute or relative to the file {@code owner}.
     * Returns {@code reference} itself if it stays valid.
     */
    String mapReference(String reference, Path owner) {
        try {
            Path path = Path.of(reference.replace('\\', '/'));
            Path target = mapPath(owner.resolveSibling(path));
            Path newOwner = mapPath(owner);
            if (newOwner.resolveSibling(path).normalize().equals(target)) {
                return reference;
            }
            return path.isAbsolute() ? target.toString() : FileNames.relativizeFromFile(newOwner, target);
        } catch (InvalidPathException _) {
            // A path that is valid only on another system is preserved for that system.
            return reference;
        }
    }

    /** Maps the reference image, the palette link, the views' files and the presets' outputs. */
    static Sprite mapSprite(Sprite sprite, UnaryOperator<String> mapper) {
        Sprite mapped = RoleFileResolver.mapPaths(sprite, mapper);
        List<ExportPreset> presets = ExportPreset.readAll(sprite);
        List<ExportPreset> newPresets = presets.stream()
                .map(preset -> preset.withOutput(mapper.apply(preset.output())))
                .toList();
        return newPresets.equals(presets) ? mapped : ExportPreset.writeAll(mapped, newPresets);
    }

    private Optional<Path> findTarget(Path path) {
        for (Path ancestor = path; ancestor != null; ancestor = ancestor.getParent()) {
            Path target = targetsBySource.get(ancestor);
            if (target != null) {
                return Optional.of(target.resolve(ancestor.relativize(path)));
            }
        }
        return Optional.empty();
    }

    private static Path resolveDirectoryLinks(Path path) {
        Path directory = path.getParent();
        try {
            return directory == null ? path : RealPaths.of(directory).resolve(path.getFileName());
        } catch (FileException _) {
            return path;
        }
    }
}
