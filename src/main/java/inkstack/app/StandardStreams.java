package inkstack.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kinds of file that the standard streams are connected to. Only POSIX systems, which have /dev/fd, report them. */
final class StandardStreams {
    static final boolean IS_POSIX = Files.isDirectory(Path.of("/dev/fd"));

    private static final Path OUTPUT = Path.of("/dev/fd/1");
    private static final Path ERROR = Path.of("/dev/fd/2");

    // The file types of st_mode, from sys/stat.h.
    private static final int S_IFMT = 0xf000;
    private static final int S_IFIFO = 0x1000;
    private static final int S_IFCHR = 0x2000;
    private static final int S_IFSOCK = 0xc000;

    private StandardStreams() {}

    /** Returns whether standard input and output are both terminals. */
    // Java 25 returns null without a terminal, unlike Java 22 to 24.
    @SuppressWarnings("SystemConsoleNull")
    static boolean hasConsole() {
        return System.console() != null;
    }

    /** Returns whether another process reads standard output. Some shells and Node.js use sockets as pipes. */
    static boolean isOutputPiped() {
        int fileType = readFileType(OUTPUT);
        return fileType == S_IFIFO || fileType == S_IFSOCK;
    }

    /** Returns whether standard error is a character device: a terminal, or /dev/null. */
    static boolean isErrorDevice() {
        return readFileType(ERROR) == S_IFCHR;
    }

    /** Returns whether standard output and standard error are known to be different files. */
    static boolean isOutputSeparate() {
        try {
            return !Files.isSameFile(OUTPUT, ERROR);
        } catch (IOException _) {
            return false;
        }
    }

    /** Returns 0 if the type is unknown. */
    private static int readFileType(Path stream) {
        try {
            return IS_POSIX ? (int) Files.getAttribute(stream, "unix:mode") & S_IFMT : 0;
        } catch (IOException | UnsupportedOperationException _) {
            return 0;
        }
    }
}
