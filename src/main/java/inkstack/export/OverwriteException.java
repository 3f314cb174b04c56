package inkstack.export;

import inkstack.document.InvalidRequestException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** An export would replace files that are not its earlier outputs, and has no consent to do so. */
public final class OverwriteException extends InvalidRequestException {
    private static final long serialVersionUID = 1;

    private final transient List<Path> files;

    OverwriteException(List<Path> files) {
        super("the export would replace " + (files.size() == 1 ? "a file" : "files")
                + " that it did not write: "
                + files.stream().map(file -> file.normalize().toString()).collect(Collectors.joining(", ")));
        this.files = List.copyOf(files);
    }

    public List<Path> getFiles() {
        return files;
    }
}
