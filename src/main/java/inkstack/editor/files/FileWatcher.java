package inkstack.editor.files;

import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reports that files were created, written or deleted. It has no thread until the first file is added. Thread-safe. */
public final class FileWatcher {
    private final BackgroundExecutor executor;
    private final Runnable listener;
    private final Set<Path> files = ConcurrentHashMap.newKeySet();
    private final Set<Path> directories = ConcurrentHashMap.newKeySet();
    private final Map<Path, Registration> registrations = new HashMap<>();
    private @Nullable WatchService service;

    /** {@code fileKey} distinguishes the watched directory from a later one at its path; null if the platform has none. */
    private record Registration(WatchKey watchKey, @Nullable Object fileKey) {}

    /** {@code listener} runs on the event thread. */
    public FileWatcher(Editor editor, Runnable listener) {
        executor = new BackgroundExecutor("File watcher", editor.getEventThread());
        this.listener = listener;
    }

    /** Does nothing if the directory of {@code file} is missing or cannot be watched. */
    public void addFile(Path file) {
        files.add(file);
        registerDirectory(file.resolveSibling(""));
    }

    /** Watches every direct entry of {@code directory}. Does nothing if it is missing or cannot be watched. */
    public void addDirectory(Path directory) {
        directories.add(directory);
        registerDirectory(directory);
    }

    private synchronized void registerDirectory(Path directory) {
        try {
            if (service == null) {
                service = FileSystems.getDefault().newWatchService();
                submitWait(service);
            }
            // A registration waits for the service's own thread, so a valid one is not repeated.
            Object fileKey =
                    Files.readAttributes(directory, BasicFileAttributes.class).fileKey();
            Registration previous = registrations.get(directory);
            if (previous == null || !previous.watchKey().isValid() || !Objects.equals(previous.fileKey(), fileKey)) {
                WatchKey watchKey = directory.register(
                        service,
                        StandardWatchEventKinds.ENTRY_CREATE,
                        StandardWatchEventKinds.ENTRY_MODIFY,
                        StandardWatchEventKinds.ENTRY_DELETE);
                registrations.put(directory, new Registration(watchKey, fileKey));
            }
        } catch (IOException | ClosedWatchServiceException _) {
            // The owner also checks its files when the window is activated.
        }
    }

    public synchronized void close() {
        try {
            if (service != null) {
                service.close();
            }
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    private void submitWait(WatchService openService) {
        executor.submit(() -> waitForChange(openService), isChanged -> {
            if (isChanged) {
                submitWait(openService);
                listener.run();
            }
        });
    }

    /** Blocks until one of the files changes. Returns false if the service is closed first. */
    private boolean waitForChange(WatchService openService) throws InterruptedException {
        try {
            boolean isChanged = false;
            while (!isChanged) {
                WatchKey key = openService.take();
                // An overflow event has no path.
                isChanged = key.pollEvents().stream()
                        .anyMatch(event -> directories.contains((Path) key.watchable())
                                || !(event.context() instanceof Path name)
                                || files.contains(((Path) key.watchable()).resolve(name)));
                key.reset();
            }
            return true;
        } catch (ClosedWatchServiceException _) {
            return false;
        }
    }
}
