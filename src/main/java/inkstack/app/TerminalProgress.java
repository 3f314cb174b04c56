package inkstack.app;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Displays the status and elapsed time of a long command on the terminal's last line, and erases that line before any
 * other output. Thread-safe.
 */
final class TerminalProgress {
    private static final long DELAY_NANOS = 1_000_000_000;
    private static final long REFRESH_INTERVAL_NANOS = 200_000_000;

    /** In characters. A line that wraps cannot be erased with a carriage return. */
    private static final int MAX_STATUS_LENGTH = 40;

    private final PrintWriter terminal;
    private final List<PrintWriter> wrappedWriters = new ArrayList<>();
    private volatile String status = "";
    private int displayedLength;
    private boolean hasUnfinishedLine;
    private boolean isClosed;

    TerminalProgress(PrintWriter terminal) {
        this.terminal = terminal;
    }

    /** Starts a daemon thread that evaluates {@code isTerminal} after one second and, if it is true, displays the line. */
    void startRefreshing(BooleanSupplier isTerminal) {
        long startNanos = System.nanoTime();
        Thread thread = new Thread(
                () -> {
                    LockSupport.parkNanos(DELAY_NANOS);
                    if (isTerminal.getAsBoolean() && registerShutdownHook()) {
                        while (refreshLine(TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos))) {
                            LockSupport.parkNanos(REFRESH_INTERVAL_NANOS);
                        }
                    }
                },
                "terminal-progress");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns false if the JVM is already exiting. */
    private boolean registerShutdownHook() {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(this::close));
            return true;
        } catch (IllegalStateException shutdownInProgress) {
            return false;
        }
    }

    /** Sets the text of the next refresh. An empty {@code newStatus} hides the line. */
    void setStatus(String newStatus) {
        status = newStatus;
    }

    /** Returns a writer to {@code target} that keeps its text apart from the progress line. */
    synchronized Writer wrapWriter(PrintWriter target) {
        wrappedWriters.add(target);
        return new FilterWriter(target) {
            @Override
            public void write(int character) throws IOException {
                write(String.valueOf((char) character));
            }

            @Override
            public void write(char[] characters, int offset, int length) throws IOException {
                write(new String(characters, offset, length));
            }

            @Override
            public void write(String text, int offset, int length) throws IOException {
                synchronized (TerminalProgress.this) {
                    eraseLine();
                    target.write(text, offset, length);
                    if (length > 0) {
                        hasUnfinishedLine = text.charAt(offset + length - 1) != '\n';
                    }
                }
            }
        };
    }

    /** Redraws the line. Returns false after {@link #close}. */
    synchronized boolean refreshLine(long elapsedSeconds) {
        eraseLine();
        String text = status;
        if (!isClosed && !hasUnfinishedLine && !text.isEmpty()) {
            String line = text.substring(0, Math.min(text.length(), MAX_STATUS_LENGTH)) + ", " + elapsedSeconds + " s";
            wrappedWriters.forEach(PrintWriter::flush);
            terminal.print(line);
            terminal.flush();
            displayedLength = line.length();
        }
        return !isClosed;
    }

    /** Erases the line permanently. */
    synchronized void close() {
        isClosed = true;
        eraseLine();
    }

    private void eraseLine() {
        if (displayedLength > 0) {
            // The Windows console does not interpret escape sequences by default. The terminal may have echoed "^C".
            terminal.print("\r" + " ".repeat(displayedLength + 2) + "\r");
            terminal.flush();
            displayedLength = 0;
        }
    }
}
