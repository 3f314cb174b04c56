package inkstack.export;

import inkstack.document.InvalidRequestException;
import java.nio.file.Path;

/** Thrown when two outputs have the same path, or an output would overwrite an input. Aborts the whole batch. */
public final class OutputNameConflictException extends InvalidRequestException {
    private static final long serialVersionUID = 1;

    private final String shortMessage;

    OutputNameConflictException(Path path, String reason) {
        super(path + ": " + reason);
        shortMessage = reason + " (" + path.getFileName() + ")";
    }

    /** Returns the message with the file name instead of the full path. */
    public String getShortMessage() {
        return shortMessage;
    }

    static OutputNameConflictException forOverwrittenInput(Path path) {
        return new OutputNameConflictException(path, "the output would replace an input");
    }

    static OutputNameConflictException forDuplicateOutput(Path path) {
        return new OutputNameConflictException(
                path,
                "two outputs would have this name; add {frame}, {name}, {tag}, {layer}, {variant} or {outfit} to tell them apart");
    }
}
