package inkstack.io.core;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The new content of a file, written to a temporary file in the same directory. Closing it without {@link #commit}
 * discards it.
 */
public final class StagedFile implements AutoCloseable {
    private static final String TEMP_PREFIX = ".inkstack-";
    private static final String TEMP_SUFFIX = ".tmp";

    private static final int BUFFER_BYTES = 1 << 16;
    private static final int MAX_CONCURRENT_SYNCS = 32;

    private final Path file;
    private final Path target;
    private final Path tempFile;
    private boolean synced;
    private @Nullable IOException syncFailure;

    StagedFile(Path file, AtomicFile.ContentWriter content) throws IOException {
        this.file = file;
        FileNames.requireWritableName(file);
        target = RealPaths.of(file);
        AtomicFile.requireRegularFileOrAbsent(file, target);
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new FileException(file, "file is read-only");
        }
        Path directory = Objects.requireNonNull(target.getParent());

        tempFile = directory.resolve(
                TEMP_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + TEMP_SUFFIX);
        boolean complete = false;
        try (OutputStream out = new BufferedOutputStream(TemporaryFiles.createFile(tempFile), BUFFER_BYTES)) {
            if (exists) {
                copyPermissions();
            }
            content.writeTo(out);
            out.flush();
            complete = true;
        } finally {
            if (!complete) {
                TemporaryFiles.deleteFile(tempFile);
            }
        }
    }

    /** Returns the temporary file that holds the new content until it is committed. */
    public Path getTemporaryPath() {
        return tempFile;
    }

    /**
     * Commits all {@code files} and deletes {@code obsoleteFiles}.
     *
     * @throws FileException after rolling back the files that were already replaced or deleted
     */
    public static void commitAll(List<StagedFile> files, List<Path> obsoleteFiles) {
        TemporaryFiles.runCommit(() -> syncAndReplaceFiles(files, obsoleteFiles));
    }

    private static void syncAndReplaceFiles(List<StagedFile> files, List<Path> obsoleteFiles) {
        // A disk syncs many files concurrently in about the time of one.
        if (files.size() > 2) {
            try (ExecutorService syncExecutor = Executors.newFixedThreadPool(MAX_CONCURRENT_SYNCS)) {
                files.forEach(file -> syncExecutor.execute(file::trySync));
            }
        }
        for (StagedFile file : files) {
            file.sync();
        }
        try (FileTransaction transaction = new FileTransaction()) {
            for (StagedFile file : files) {
                try {
                    transaction.replaceFile(file.tempFile, file.target);
                } catch (IOException exception) {
                    throw rollBack(transaction, file.file, exception);
                }
            }
            for (Path file : obsoleteFiles) {
                try {
                    transaction.deleteFile(file);
                } catch (IOException exception) {
                    throw rollBack(transaction, file, exception);
                }
            }
        }
    }

    private static FileException rollBack(FileTransaction transaction, Path failedFile, IOException cause) {
        return new FileException(failedFile, FileException.describeCause(cause) + transaction.rollBack());
    }

    /** Blocks until the content is on disk. */
    void sync() {
        if (!synced) {
            trySync();
        }
        if (syncFailure != null) {
            throw new FileException(file, syncFailure);
        }
    }

    /** Records a failure, because the operating system reports it only once. */
    private void trySync() {
        try (FileChannel channel = FileChannel.open(tempFile, StandardOpenOption.WRITE)) {
            channel.force(true);
        } catch (IOException exception) {
            syncFailure = exception;
        }
        synced = true;
    }

    /** Atomically replaces the target file. */
    public void commit() {
        TemporaryFiles.runCommit(() -> {
            sync();
            try {
                FileTransaction.moveWithRetry(tempFile, target);
            } catch (IOException exception) {
                throw new FileException(file, exception);
            }
        });
    }

    /** Makes a {@link #commit} durable across power loss, on platforms that can sync a directory. */
    public void syncDirectory() {
        try (FileChannel directory = FileChannel.open(target.resolveSibling("."))) {
            directory.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a directory. The file is complete regardless.
        }
    }

    /**
     * Deletes temporary files that killed processes left in the same directory. Files older than one day cannot belong
     * to a running write.
     */
    public void deleteStaleTempFiles() {
        Instant cutoff = Instant.now().minus(Duration.ofDays(1));
        try (DirectoryStream<Path> tempFiles =
                Files.newDirectoryStream(target.resolveSibling("."), TEMP_PREFIX + "*" + TEMP_SUFFIX)) {
            for (Path candidate : tempFiles) {
                if (Files.getLastModifiedTime(candidate).toInstant().isBefore(cutoff)) {
                    Files.delete(candidate);
                }
            }
        } catch (IOException | DirectoryIteratorException ignored) {
            // Stale files are harmless, and the next save retries.
        }
    }

    @Override
    public void close() {
        try {
            TemporaryFiles.deleteFile(tempFile);
        } catch (IOException exception) {
            throw new FileException(tempFile, exception);
        }
    }

    private void copyPermissions() throws IOException {
        PosixFileAttributeView attributeView = Files.getFileAttributeView(tempFile, PosixFileAttributeView.class);
        if (attributeView == null) {
            return;
        }
        PosixFileAttributes oldAttributes = Files.readAttributes(target, PosixFileAttributes.class);
        try {
            attributeView.setPermissions(oldAttributes.permissions());
            attributeView.setGroup(oldAttributes.group());
            attributeView.setOwner(oldAttributes.owner());
        } catch (FileSystemException ignored) {
            // Only root can change the owner, and FAT has no permissions. Neither should fail the save.
        }
    }
}
