package inkstack.ui.files;

import inkstack.document.InvalidRequestException;
import inkstack.editor.StatusBarModel;
import inkstack.editor.files.BackupService;
import inkstack.editor.files.ErrorLog;
import inkstack.io.core.FileException;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Logs and displays uncaught exceptions, and keeps the editor running so that documents can be saved. */
final class ErrorReporter implements Thread.UncaughtExceptionHandler {
    private static final int RESERVE_BYTES = 4 << 20;
    private static final Duration REPEAT_SUPPRESSION_INTERVAL = Duration.ofMinutes(1);

    private final Workbench workbench;
    private final BackupService backupService;
    private final Runnable saveAll;
    private final ErrorLog log;
    /**
     * The last occurrence of each error. An exception during painting recurs on every repaint, but gets only one
     * dialog.
     */
    private final Map<String, Instant> lastOccurrences = new ConcurrentHashMap<>();
    /** Released on {@link OutOfMemoryError}, to free heap for the dialog and a save. */
    private final AtomicReference<byte @Nullable []> memoryReserve = new AtomicReference<>(new byte[RESERVE_BYTES]);

    private boolean dialogVisible;

    private ErrorReporter(Workbench workbench, BackupService backupService, Runnable saveAll) {
        this.workbench = workbench;
        this.backupService = backupService;
        this.saveAll = saveAll;
        log = new ErrorLog(workbench.getEditor().getUserDataDirectory().resolve("errors.log"));
    }

    static void install(Workbench workbench, BackupService backupService, Runnable saveAll) {
        Thread.UncaughtExceptionHandler previousHandler = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler(new ErrorReporter(workbench, backupService, saveAll));
        workbench.onClosed(() -> Thread.setDefaultUncaughtExceptionHandler(previousHandler));
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        boolean outOfMemory = error instanceof OutOfMemoryError;
        if (outOfMemory) {
            memoryReserve.set(null);
        }
        StatusBarModel status = workbench.getEditor().getStatus();
        if (error instanceof InvalidRequestException invalidRequest) {
            SwingUtilities.invokeLater(() -> status.showWarning(String.valueOf(invalidRequest.getMessage())));
            return;
        }
        String summary = outOfMemory
                ? "Inkstack ran out of memory, and the operation did not finish. Close other documents to free memory."
                : "An internal error occurred, and the operation did not finish:\n\n" + error;
        if (isRepeat(error)) {
            SwingUtilities.invokeLater(() -> status.showWarning(
                    outOfMemory ? "not enough memory" : "the internal error occurred again; see " + log.file()));
            return;
        }
        String message = summary + "\n\nYour documents are still open, and can be saved. " + logError(thread, error);
        SwingUtilities.invokeLater(() -> showErrorDialog(message));
    }

    /**
     * Returns whether the same error occurred within {@link #REPEAT_SUPPRESSION_INTERVAL}. All out-of-memory errors
     * count as the same.
     */
    private boolean isRepeat(Throwable error) {
        String errorKey = error instanceof OutOfMemoryError
                ? "memory"
                : error.getClass() + " " + Arrays.stream(error.getStackTrace()).findFirst();
        Instant currentTime = Instant.now();
        Instant previousTime = lastOccurrences.put(errorKey, currentTime);
        return previousTime != null
                && previousTime.plus(REPEAT_SUPPRESSION_INTERVAL).isAfter(currentTime);
    }

    /**
     * Appends {@code error} to the log. Returns a sentence that names the log file, or the reason that writing it
     * failed.
     */
    private String logError(Thread thread, Throwable error) {
        error.printStackTrace();
        try {
            log.append(thread.getName(), error);
            return "The details are in " + log.file() + ".";
        } catch (IOException failure) {
            return "The log could not be written (" + new FileException(log.file(), failure).getMessage() + ").";
        }
    }

    private void showErrorDialog(String message) {
        backupService.writeBackups();
        if (dialogVisible) {
            return;
        }
        dialogVisible = true;
        try {
            if (Dialogs.showOptionDialog(
                            workbench.getWindow(),
                            "Something Went Wrong",
                            Dialogs.createMessage(message),
                            "Save All",
                            "Continue")
                    == 0) {
                saveAll.run();
            }
        } finally {
            dialogVisible = false;
        }
    }
}
