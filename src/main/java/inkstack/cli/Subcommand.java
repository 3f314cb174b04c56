package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.export.OutputNameConflictException;
import inkstack.export.OverwriteException;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Base class of commands. Results go to {@link #getOut} and all other messages to standard error. An
 * {@link InvalidRequestException} ends the command with its message and status 2.
 */
public abstract class Subcommand {
    static final int HELP_WIDTH = 100;

    private final CommandSpec spec = CommandSpec.create();

    /** Subclasses declare their arguments on this object in their field initializers. */
    protected final CommandArguments arguments = new CommandArguments(spec);

    private PrintWriter out = new PrintWriter(Writer.nullWriter());
    private PrintWriter err = out;

    private final AtomicInteger lossCount = new AtomicInteger();
    private Consumer<String> statusListener = _ -> {};
    private volatile String fileStatus = "";
    private int exitStatus;

    /** {@code summary} begins the help text; its first line appears in the command list. */
    protected Subcommand(String summary) {
        spec.usageMessage()
                .description(summary.split("\n", -1))
                .width(HELP_WIDTH)
                .sortOptions(false)
                .abbreviateSynopsis(true);
    }

    protected abstract void run();

    /** Completes and returns the picocli model. Call it once. */
    final CommandSpec toSpec() {
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .order(Short.MAX_VALUE)
                .build());
    }

    /** Runs the command after its arguments have been parsed, and returns the exit status. */
    final int execute(PrintWriter resultWriter, PrintWriter messageWriter) {
        out = resultWriter;
        err = messageWriter;
        reportFileStatus("");
        try {
            run();
        } catch (RuntimeException exception) {
            printMessage("inkstack: " + formatError(exception));
            raiseExitStatus(Cli.EXIT_BAD_INPUT);
        }
        return exitStatus;
    }

    final Subcommand setStatusListener(Consumer<String> listener) {
        statusListener = listener;
        return this;
    }

    /** Appends {@code detail} to the status of {@link #forEachFile}, if that is running. May be called on any thread. */
    final void reportDetail(String detail) {
        statusListener.accept(fileStatus.isEmpty() ? detail : fileStatus + ", " + detail);
    }

    private void reportFileStatus(String status) {
        fileStatus = status;
        statusListener.accept(status.isEmpty() ? "running" : status);
    }

    /** Hides the status until the next report, while the command waits for the user or for a change. */
    protected final void reportIdle() {
        statusListener.accept("");
    }

    protected final PrintWriter getOut() {
        return out;
    }

    /** Prints a message that is not a result, such as progress, to standard error. */
    protected final void printMessage(String message) {
        err.println(message);
    }

    /** Prints a description of lost data, which {@code --strict} makes an error. May be called on any thread. */
    protected final void reportLoss(String message) {
        lossCount.incrementAndGet();
        printMessage(message);
    }

    /** Returns the number of losses reported since the previous call. */
    final int resetLossCount() {
        return lossCount.getAndSet(0);
    }

    /** Returns a consumer that calls {@link #reportLoss} for each warning, prefixed with {@code file}. */
    protected final Consumer<String> createWarningSink(Path file) {
        return warning -> reportLoss(file + ": " + warning);
    }

    /** Ensures that the exit status is at least {@code minStatus}. */
    protected final void raiseExitStatus(int minStatus) {
        exitStatus = Math.max(exitStatus, minStatus);
    }

    /**
     * Runs {@code action} for each file. A failure is reported with the file's path and sets status 2, and the
     * remaining files are still processed.
     */
    protected final void forEachFile(List<Path> files, Consumer<Path> action) {
        int fileNumber = 0;
        for (Path file : files) {
            reportFileStatus("file " + ++fileNumber + " of " + files.size());
            try {
                action.accept(file);
            } catch (OutputNameConflictException fatal) {
                throw fatal;
            } catch (RuntimeException exception) {
                reportError(file, exception);
            }
        }
        reportFileStatus("");
    }

    /** Prints {@code exception} with the path of {@code file}, and sets status 2. */
    protected final void reportError(Path file, RuntimeException exception) {
        printMessage("inkstack: " + (exception instanceof FileException ? "" : file + ": ") + formatError(exception));
        raiseExitStatus(Cli.EXIT_BAD_INPUT);
    }

    static String formatError(Exception exception) {
        return switch (exception) {
            case InvalidPathException invalidPath -> FileNames.describeInvalidPath(invalidPath);
            case OverwriteException _ -> exception.getMessage() + "; add --overwrite to allow that";
            case InvalidRequestException _ -> String.valueOf(exception.getMessage());
            default -> "internal error (" + exception + ")";
        };
    }
}
