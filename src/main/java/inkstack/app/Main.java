package inkstack.app;

import inkstack.cli.Cli;
import inkstack.io.core.FileNames;
import inkstack.io.core.TemporaryFiles;
import java.awt.GraphicsEnvironment;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Starts the editor or runs a command. A command loads no AWT or Swing class that it does not need. */
public final class Main {
    private Main() {}

    static Cli createCli(PrintWriter out, PrintWriter err) {
        return new Cli(out, err).addCommand("play", PlayCommand::new);
    }

    public static void main(String[] args) {
        // A terminal shows text in its own encoding. Redirected results are data, such as JSON, and are always UTF-8.
        // Looking up the console loads service providers, so it is skipped if both encodings are equal.
        Charset outputCharset = System.out.charset().equals(StandardCharsets.UTF_8) || !StandardStreams.hasConsole()
                ? StandardCharsets.UTF_8
                : System.out.charset();
        PrintWriter standardOutput = new PrintWriter(System.out, true, outputCharset);
        PrintWriter standardError =
                new PrintWriter(new AsciiQuoteWriter(new OutputStreamWriter(System.err, System.err.charset())));
        // On Windows, only standard output can be identified as a terminal.
        TerminalProgress progress = new TerminalProgress(StandardStreams.IS_POSIX ? standardError : standardOutput);
        PrintWriter out =
                new PrintWriter(
                        StandardStreams.isOutputSeparate() ? standardOutput : progress.wrapWriter(standardOutput),
                        true) {
                    // A write to a pipe fails only if its reader, such as head, needs no more.
                    @Override
                    public boolean checkError() {
                        return standardOutput.checkError() && !StandardStreams.isOutputPiped();
                    }
                };
        PrintWriter err = new PrintWriter(progress.wrapWriter(standardError), true);

        Cli cli = createCli(out, err);
        Optional<String> encodingError = findEncodingError(args);
        if (encodingError.isPresent()) {
            err.println("inkstack: " + encodingError.get());
            System.exit(Cli.EXIT_BAD_INPUT);
        } else if (!cli.shouldOpenEditor(args)) {
            HeapMonitor.startMonitoring();
            deleteTemporaryFilesOnExit();
            progress.startRefreshing(Main::canShowProgress);
            int exitStatus = cli.setStatusListener(progress::setStatus).run(args);
            // System.exit initializes logging, which costs a short command a tenth of its time. Returning does not.
            if (exitStatus != 0 || hasOtherUserThread()) {
                System.exit(exitStatus);
            }
        } else if (GraphicsEnvironment.isHeadless()) {
            err.println("inkstack: the editor needs a display. See 'inkstack --help' for the commands that do not.");
            System.exit(Cli.EXIT_BAD_INPUT);
        } else {
            EditorApp.launch(Arrays.stream(args).map(Path::of).toList());
        }
    }

    /** Covers Ctrl+C and SIGTERM. */
    static void deleteTemporaryFilesOnExit() {
        Runtime.getRuntime().addShutdownHook(new Thread(TemporaryFiles::deleteAllAtExit));
    }

    /** Returns whether a thread, such as a window's, would keep the JVM running after {@link #main} returns. */
    private static boolean hasOtherUserThread() {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!thread.isDaemon() && !thread.equals(Thread.currentThread())) {
                return true;
            }
        }
        return false;
    }

    /** The reader of a pipe, such as a pager, may be using the terminal itself. */
    private static boolean canShowProgress() {
        return StandardStreams.IS_POSIX
                ? StandardStreams.isErrorDevice() && !StandardStreams.isOutputPiped()
                : StandardStreams.hasConsole();
    }

    /** The JVM has already replaced the characters of these strings that the locale's encoding lacks. */
    private static Optional<String> findEncodingError(String[] args) {
        for (String argument : args) {
            Optional<String> error = FileNames.findEncodingError(argument);
            if (error.isPresent()) {
                return error;
            }
        }
        return FileNames.findEncodingError(System.getProperty("user.dir"));
    }
}
