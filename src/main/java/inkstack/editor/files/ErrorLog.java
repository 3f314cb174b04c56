package inkstack.editor.files;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** A log of unexpected exceptions and their stack traces, for bug reports. */
public record ErrorLog(Path file) {
    /** The size above which the log is rotated to a single {@code .old} file. */
    private static final long MAX_BYTES = 1 << 20;

    public void append(String threadName, Throwable error) throws IOException {
        StringWriter entry = new StringWriter();
        entry.append(Instant.now() + " in “" + threadName + "”, on Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + System.lineSeparator());
        error.printStackTrace(new PrintWriter(entry));
        Files.createDirectories(file.resolveSibling("."));
        if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
            Files.move(file, file.resolveSibling(file.getFileName() + ".old"), StandardCopyOption.REPLACE_EXISTING);
        }
        Files.writeString(file, entry + System.lineSeparator(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
