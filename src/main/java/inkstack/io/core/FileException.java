package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/** Thrown when a file cannot be read or written. The message has the form {@code path: reason}. */
public final class FileException extends InvalidRequestException {
    private static final long serialVersionUID = 1;
    private final String reason;

    public FileException(Path file, String reason) {
        super(file + ": " + reason);
        this.reason = reason;
    }

    /** Creates an exception whose reason is a user-readable description of {@code cause}. */
    public FileException(Path file, IOException cause) {
        this(file, describeCause(cause));
        initCause(cause);
    }

    /**
     * Returns {@code exception} with the path prepended to its message, unless it is already a {@code FileException}.
     */
    public static FileException wrap(Path file, InvalidRequestException exception) {
        return exception instanceof FileException fileException
                ? fileException
                : new FileException(file, Objects.requireNonNull(exception.getMessage()));
    }

    /**
     * Runs {@code operation}, rethrowing an {@link InvalidRequestException} or {@link OutOfMemoryError} as a
     * {@code FileException} for {@code file}.
     */
    public static <T> T callWithFileContext(Path file, Supplier<T> operation) {
        try {
            return operation.get();
        } catch (InvalidRequestException exception) {
            throw wrap(file, exception);
        } catch (OutOfMemoryError error) {
            throw new FileException(file, HeapGuard.formatOutOfMemoryMessage());
        }
    }

    /** Returns the message without the path. */
    public String getReason() {
        return reason;
    }

    static String describeCause(IOException exception) {
        String description = switch (exception) {
            case NoSuchFileException _ -> "no such file or directory";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException conflict -> "“" + conflict.getFile() + "” already exists";
            case FileSystemException fileSystemException -> fileSystemException.getReason();
            default -> exception.getMessage();
        };
        return Objects.requireNonNullElse(description, "unknown I/O error");
    }
}
