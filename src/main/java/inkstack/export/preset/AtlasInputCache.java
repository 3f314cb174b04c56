package inkstack.export.preset;

import inkstack.io.core.LoadedSprite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Keeps the decoded inputs of atlases from one build to the next, so that a rebuild decodes only those that changed.
 * Thread-safe.
 */
public final class AtlasInputCache {
    /** A sprite, and the other files that it was read from. */
    record DecodedInput(LoadedSprite loaded, List<Path> dependencies) {}

    private record Key(Path file, String link) {}

    private record Entry(DecodedInput input, String fileState, List<String> dependencyStates) {}

    private final Map<Key, Entry> entries = new ConcurrentHashMap<>();

    /** The state of each dependency when this build first used it. */
    private final Map<Path, String> dependencyStates = new ConcurrentHashMap<>();

    private volatile Instant buildStart = Instant.now();

    void startBuild() {
        buildStart = Instant.now();
        dependencyStates.clear();
        entries.keySet().removeIf(key -> !Files.exists(key.file()));
    }

    /** Returns the result of {@code decoder}, or its last one if neither {@code file} nor a dependency has changed. */
    DecodedInput getOrDecode(Path file, String link, Supplier<DecodedInput> decoder) {
        Key key = new Key(file, link);
        String fileState = IncrementalBuildCache.getFileState(file);
        Entry entry = entries.get(key);
        if (entry != null
                && entry.fileState().equals(fileState)
                && entry.dependencyStates().equals(getDependencyStates(entry.input()))) {
            return entry.input();
        }
        DecodedInput input = decoder.get();
        entries.put(key, new Entry(input, fileState, getDependencyStates(input)));
        return input;
    }

    void removeInput(Path file, String link) {
        entries.remove(new Key(file, link));
    }

    private List<String> getDependencyStates(DecodedInput input) {
        return input.dependencies().stream()
                .map(path -> dependencyStates.computeIfAbsent(
                        path, _ -> IncrementalBuildCache.getDependencyState(path, buildStart)))
                .toList();
    }
}
