package inkstack.ui.widgets;

import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import inkstack.io.core.FileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A bounded cache of values that are computed in the background for the entries that are painted. Confined to the event
 * thread. It has no queue: each completed batch repaints the view, which requests what is still visible.
 */
public final class BackgroundCache<V> {
    private static final int BATCH_SIZE = 6;

    /** Exactly one of {@code value} and {@code errorMessage} is null. */
    public record Result<V>(
            Object version, @Nullable V value, @Nullable String errorMessage) {}

    private record Request<V>(Object version, Supplier<V> loader) {
        Result<V> load() {
            try {
                return new Result<>(version, loader.get(), null);
            } catch (FileException failure) {
                return new Result<>(version, null, failure.getReason());
            } catch (RuntimeException failure) {
                // Not rethrown, because the next paint would repeat it.
                return new Result<>(version, null, String.valueOf(failure.getMessage()));
            }
        }
    }

    private final int capacity;
    private final BackgroundExecutor executor;
    private final Runnable onLoaded;
    /** In order of access. */
    private final LinkedHashMap<Path, Result<V>> results = new LinkedHashMap<>(16, 0.75f, true);

    private final Map<Path, Request<V>> requests = new LinkedHashMap<>();
    private boolean isLoading;

    public BackgroundCache(Editor editor, int capacity, Runnable onLoaded) {
        this.capacity = capacity;
        this.onLoaded = onLoaded;
        executor = new BackgroundExecutor("Thumbnails", editor.getEventThread());
    }

    /**
     * Returns the cached result for {@code file}, even if it is out of date. If its version is not {@code version},
     * schedules the loader that {@code loaderFactory} returns.
     */
    public Optional<Result<V>> getResult(Path file, Object version, Supplier<Supplier<V>> loaderFactory) {
        Result<V> result = results.get(file);
        if ((result == null || !result.version.equals(version)) && !isLoading && requests.size() < BATCH_SIZE) {
            if (requests.isEmpty()) {
                SwingUtilities.invokeLater(this::loadRequests);
            }
            requests.put(file, new Request<>(version, loaderFactory.get()));
        }
        return Optional.ofNullable(result);
    }

    private void loadRequests() {
        Map<Path, Request<V>> batch = Map.copyOf(requests);
        requests.clear();
        isLoading = true;
        executor.submit(
                () -> batch.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, request -> request.getValue().load())),
                loaded -> {
                    isLoading = false;
                    results.putAll(loaded);
                    while (results.size() > capacity) {
                        results.pollFirstEntry();
                    }
                    onLoaded.run();
                });
    }
}
