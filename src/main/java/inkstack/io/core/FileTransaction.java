package inkstack.io.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Replaces and deletes files, and keeps a backup of each until it is closed so that all can be rolled back. */
final class FileTransaction implements AutoCloseable {
    private static final int MAX_RETRY_COUNT = 20;
    private static final Duration RETRY_INTERVAL = Duration.ofMillis(50);

    /** {@code backup} is null if {@code target} did not exist. */
    private record Change(Path target, @Nullable Path backup) {}

    /** Most recent first. */
    private final Deque<Change> changes = new ArrayDeque<>();

    /** Renames atomically. Retries for one second while access is denied, as Windows does for an open file. */
    static void moveWithRetry(Path source, Path target) throws IOException {
        for (int retryCount = 0; ; retryCount++) {
            try {
                Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException failure) {
                // A sharing violation has no subclass of its own.
                if (!(failure instanceof AccessDeniedException) && failure.getClass() != FileSystemException.class) {
                    throw failure;
                }
                if (retryCount == MAX_RETRY_COUNT) {
                    throw new IOException(
                            "the file cannot be replaced (" + FileException.describeCause(failure)
                                    + "); another program, such as a game or a virus scanner, probably has it open",
                            failure);
                }
                LockSupport.parkNanos(RETRY_INTERVAL.toNanos());
            }
        }
    }

    /** Moves {@code source} over {@code target}, which exists at every moment if it existed before. */
    void replaceFile(Path source, Path target) throws IOException {
        Path backup = Files.exists(target) ? createBackup(target) : null;
        try {
            moveWithRetry(source, target);
        } catch (IOException failure) {
            deleteBackup(backup);
            throw failure;
        }
        changes.push(new Change(target, backup));
    }

    void deleteFile(Path target) throws IOException {
        Path backup = createBackupPath(target);
        moveWithRetry(target, backup);
        changes.push(new Change(target, backup));
    }

    /** Reverts all changes. Returns a clause for each file that could not be restored; its backup stays on disk. */
    String rollBack() {
        StringBuilder errors = new StringBuilder();
        while (!changes.isEmpty()) {
            Change change = changes.pop();
            Path backup = change.backup();
            try {
                if (backup == null) {
                    Files.delete(change.target());
                } else {
                    moveWithRetry(backup, change.target());
                }
            } catch (IOException _) {
                errors.append("; rollback of ").append(change.target()).append(" failed");
                if (backup != null) {
                    errors.append(", and its previous content is in ").append(backup);
                }
            }
        }
        return errors.toString();
    }

    @Override
    public void close() {
        changes.forEach(change -> deleteBackup(change.backup()));
    }

    /** The backup keeps the modification time, so that {@code make} sees a rolled-back file as out of date. */
    private static Path createBackup(Path target) throws IOException {
        Path backup = createBackupPath(target);
        // On Windows a hard link would share the target's lock, and could then not be deleted.
        if (target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try {
                return Files.createLink(backup, target);
            } catch (FileSystemException _) {
                // FAT and some network file systems have no hard links.
            }
        }
        return Files.copy(target, backup, StandardCopyOption.COPY_ATTRIBUTES);
    }

    private static Path createBackupPath(Path target) {
        return target.resolveSibling(
                ".inkstack-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".bak");
    }

    private static void deleteBackup(@Nullable Path backup) {
        try {
            if (backup != null) {
                Files.delete(backup);
            }
        } catch (IOException _) {
            // A leftover backup does not affect the result.
        }
    }
}
