package inkstack.io.core;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Tracks the temporary files of all {@link StagedFile}s, so that an exit in the middle of a write leaves none. Thread-safe. */
public final class TemporaryFiles {
    /** The directories that were created for each temporary file. */
    private static final Map<Path, List<Path>> DIRECTORIES_BY_FILE = new ConcurrentHashMap<>();

    /** Creating and committing files take the read lock, and the exit takes the write lock. */
    private static final ReadWriteLock EXIT_LOCK = new ReentrantReadWriteLock();

    private TemporaryFiles() {}

    /** Creates the file at the absolute path {@code file}, and its missing directories. */
    static OutputStream createFile(Path file) throws IOException {
        EXIT_LOCK.readLock().lock();
        try {
            List<Path> missingDirectories = new ArrayList<>();
            for (Path directory = file.getParent();
                    directory != null && !Files.isDirectory(directory);
                    directory = directory.getParent()) {
                missingDirectories.add(directory);
            }
            if (!missingDirectories.isEmpty()) {
                Files.createDirectories(missingDirectories.getFirst());
            }
            OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
            DIRECTORIES_BY_FILE.put(file, missingDirectories);
            return out;
        } finally {
            EXIT_LOCK.readLock().unlock();
        }
    }

    /** Deletes a file of {@link #createFile}, unless it was renamed or could not be created. */
    static void deleteFile(Path file) throws IOException {
        if (DIRECTORIES_BY_FILE.containsKey(file)) {
            Files.deleteIfExists(file);
            DIRECTORIES_BY_FILE.remove(file);
        }
    }

    /** Runs {@code commit}, which {@link #deleteAllAtExit} waits for. */
    public static void runCommit(Runnable commit) {
        EXIT_LOCK.readLock().lock();
        try {
            commit.run();
        } finally {
            EXIT_LOCK.readLock().unlock();
        }
    }

    /**
     * Deletes the uncommitted files, and the directories that were created only for them. Every later write blocks
     * permanently, so call it only when the JVM is exiting, after the last write that must complete.
     */
    @SuppressWarnings("LockNotBeforeTry")
    public static void deleteAllAtExit() {
        EXIT_LOCK.writeLock().lock();
        List<Path> paths = new ArrayList<>(DIRECTORIES_BY_FILE.keySet());
        DIRECTORIES_BY_FILE.values().forEach(paths::addAll);
        paths.sort(Comparator.reverseOrder());
        for (Path path : paths) {
            try {
                Files.deleteIfExists(path);
            } catch (IOException _) {
                // The directory holds committed files.
            }
        }
    }
}
