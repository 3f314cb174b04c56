package inkstack.editor.files;

import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.io.core.FileException;
import inkstack.util.ObjectIdentity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Maintains a backup of each modified document. The event thread only submits snapshots; a background thread writes
 * them.
 */
public final class BackupService {
    /** The delay from the first change to the backup. Later changes do not restart it. */
    public static final Duration DELAY = Duration.ofSeconds(2);

    private static final Duration IO_TIMEOUT = Duration.ofMinutes(1);

    private final Editor editor;
    private final Path backupDirectory;
    private final Executor delayedExecutor;
    /** Single-threaded, so that the writes and the deletion of a backup run in order. */
    private final BackgroundExecutor ioExecutor;

    private final Map<Document<?>, Entry> entries = new ConcurrentHashMap<>();
    /** The backup directories locked by this process. Never probed: reopening a lock file would release the lock. */
    private final Set<Path> ownedDirectories = ConcurrentHashMap.newKeySet();

    private boolean scheduled;
    private boolean failing;
    private boolean closed;

    private static final class Entry {
        final DocumentBackup backup;

        volatile DocumentBackup.@Nullable Content written;

        /** The document's newest unsaved state, for {@link #flushPending} to read off the event thread. */
        volatile DocumentBackup.@Nullable Content latest;

        boolean writing;

        Entry(DocumentBackup backup) {
            this.backup = backup;
        }

        /** Returns whether the backup holds the value of {@code content} and its source, which Save writes after recovery. */
        boolean isUpToDate(DocumentBackup.Content content) {
            DocumentBackup.Content stored = written;
            return stored != null
                    && ObjectIdentity.isSame(stored.value(), content.value())
                    && Objects.equals(stored.source(), content.source())
                    && Objects.equals(stored.paletteBase(), content.paletteBase())
                    && stored.session().equals(content.session());
        }
    }

    public BackupService(Editor editor, Duration delay) {
        this.editor = editor;
        backupDirectory = editor.getUserDataDirectory().resolve("backups");
        ioExecutor = new BackgroundExecutor("Backups", editor.getEventThread());
        delayedExecutor = job -> CompletableFuture.delayedExecutor(
                        delay.toMillis(), TimeUnit.MILLISECONDS, editor.getEventThread())
                .execute(job);
        editor.onChange(this::synchronizeBackups);
        editor.getPinnedScene().onChange(this::synchronizeBackups);
    }

    /** Starts backing up all modified documents immediately. */
    public void writeBackups() {
        for (Document<?> document : editor.getOpenDocuments()) {
            if (needsBackup(document)) {
                writeBackup(document, entries.computeIfAbsent(document, _ -> new Entry(createBackup())));
            }
        }
    }

    /**
     * Writes every backup that is out of date, and waits up to a minute for the disk. For a shutdown hook: it may be
     * called on any thread, and does not use the event thread.
     */
    public void flushPending() {
        ioExecutor.execute(() -> entries.values().forEach(BackupService::writeLatest));
        ioExecutor.awaitSubmittedJobs(IO_TIMEOUT);
    }

    private static void writeLatest(Entry entry) {
        DocumentBackup.Content content = entry.latest;
        if (content != null && !entry.isUpToDate(content)) {
            try {
                entry.backup.write(content);
            } catch (FileException exception) {
                // The window can no longer show it, and the other documents still need their backups.
                System.err.println("Backup of “" + content.name() + "” failed: " + exception.getMessage());
            }
        }
    }

    /** Finds, locks and reads the backups left by crashed editors. Blocks on I/O; call it off the event thread. */
    public List<OrphanedBackup> findOrphanedBackups() {
        if (!Files.isDirectory(backupDirectory)) {
            return List.of();
        }
        try (Stream<Path> directories = Files.list(backupDirectory)) {
            List<OrphanedBackup> orphans = new ArrayList<>();
            for (Path candidate : directories.sorted().toList()) {
                if (ownedDirectories.add(candidate)) {
                    DocumentBackup.tryAcquire(candidate)
                            .ifPresentOrElse(
                                    backup -> orphans.add(OrphanedBackup.read(backup)),
                                    () -> ownedDirectories.remove(candidate));
                }
            }
            return List.copyOf(orphans);
        } catch (IOException exception) {
            throw new FileException(backupDirectory, exception);
        }
    }

    /** Opens {@code orphan} as a modified document that reuses the same backup, and its project unless one is open. */
    public Document<?> recoverBackup(OrphanedBackup orphan) {
        DocumentBackup.Content content = Objects.requireNonNull(orphan.content());
        Document<?> document = content.toDocument();
        if (content.source() != null) {
            content.source().attachTo(document);
        }
        document.markUnsaved();
        if (content.paletteBase() != null && document instanceof EditorDocument spriteDocument) {
            editor.getSharedPalettes().restoreChanges(spriteDocument, content.paletteBase());
        }
        Entry entry = new Entry(orphan.backup());
        entry.written = content;
        editor.openDocument(document);
        // Register after opening: the backup of a document that is not open would be deleted.
        entries.put(document, entry);
        editor.getProjectDirectory()
                .update(current ->
                        current.or(() -> Optional.ofNullable(content.session().projectDirectory())
                                .filter(Files::isDirectory)));
        return document;
    }

    public void discardBackup(OrphanedBackup orphan) {
        deleteBackup(orphan.backup());
    }

    /** Releases {@code orphan} so that it is offered for recovery again. */
    public void releaseBackup(OrphanedBackup orphan) {
        orphan.backup().releaseLock();
        ownedDirectories.remove(orphan.backup().getDirectory());
    }

    /** Deletes the backups of all open documents and shuts down. Used when the user quits without saving. */
    public void discardAllAndClose() {
        entries.values().forEach(entry -> deleteBackup(entry.backup));
        entries.clear();
        close();
    }

    /** Waits for pending I/O and shuts down, leaving existing backups for recovery at the next start. */
    public void close() {
        entries.values().forEach(entry -> ioExecutor.execute(entry.backup::releaseLock));
        entries.clear();
        closed = true;
        ioExecutor.awaitSubmittedJobs(IO_TIMEOUT);
    }

    private void synchronizeBackups() {
        for (Document<?> document : List.copyOf(entries.keySet())) {
            // Keep the backup during a transaction that has no changes yet, as at the start of a drag.
            if (!editor.getOpenDocuments().contains(document)
                    || !(document.hasTransaction() || document.isModified())) {
                deleteBackup(Objects.requireNonNull(entries.remove(document)).backup);
            }
        }
        for (Document<?> document : editor.getOpenDocuments()) {
            if (!closed && document.isModified()) {
                entries.computeIfAbsent(document, _ -> new Entry(createBackup())).latest = captureContent(document);
            }
        }
        if (!scheduled && editor.getOpenDocuments().stream().anyMatch(this::needsBackup)) {
            scheduled = true;
            delayedExecutor.execute(() -> {
                scheduled = false;
                writeBackups();
            });
        }
    }

    private boolean needsBackup(Document<?> document) {
        Entry entry = entries.get(document);
        return !closed
                && (entry == null || (!entry.writing && !entry.isUpToDate(captureContent(document))))
                && document.isModified();
    }

    private DocumentBackup createBackup() {
        Path directory = backupDirectory.resolve(UUID.randomUUID().toString());
        ownedDirectories.add(directory);
        return new DocumentBackup(directory);
    }

    private DocumentBackup.Content captureContent(Document<?> document) {
        return new DocumentBackup.Content(
                document.getName(),
                DocumentSource.of(document).orElse(null),
                document.getContent(),
                document instanceof EditorDocument spriteDocument
                        ? editor.getSharedPalettes()
                                .findPaletteWithoutChanges(spriteDocument)
                                .orElse(null)
                        : null,
                SessionState.of(editor),
                Instant.now());
    }

    private void writeBackup(Document<?> document, Entry entry) {
        DocumentBackup.Content content = captureContent(document);
        entry.writing = true;
        ioExecutor.submit(
                () -> {
                    entry.backup.write(content);
                    return content;
                },
                _ -> {
                    entry.writing = false;
                    entry.written = content;
                    failing = false;
                    synchronizeBackups();
                },
                failure -> {
                    entry.writing = false;
                    switch (failure) {
                        case FileException _ -> reportFailure(String.valueOf(failure.getMessage()));
                        case OutOfMemoryError _ -> reportFailure("There is not enough memory.");
                        default -> BackgroundExecutor.reportFailure(failure);
                    }
                    synchronizeBackups();
                });
    }

    /** Shows the error once until a backup succeeds again. Retries continue. */
    private void reportFailure(String cause) {
        if (!failing) {
            editor.getStatus().showError("Unsaved work cannot be backed up, so save it soon.\n\n" + cause);
        }
        failing = true;
    }

    private void deleteBackup(DocumentBackup backup) {
        ioExecutor.execute(
                backup::delete,
                failure -> editor.getStatus().showWarning("a backup was not removed: " + failure.getMessage()));
    }
}
