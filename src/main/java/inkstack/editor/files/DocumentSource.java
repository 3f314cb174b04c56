package inkstack.editor.files;

import inkstack.editor.Document;
import inkstack.editor.DocumentLocal;
import inkstack.export.ImageFileFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that a document was last read from or saved to.
 *
 * @param converted whether loading lost data, in which case the file must not be overwritten
 * @param imageFormat the format to write the file back in; null for the document's own format, and if {@code converted}
 */
public record DocumentSource(
        Path path,
        FileFingerprint fingerprint,
        boolean converted,
        @Nullable ImageFileFormat imageFormat) {
    private static final DocumentLocal<Optional<DocumentSource>> SOURCE = new DocumentLocal<>(Optional::empty);
    private static final DocumentLocal<Optional<Path>> CONVERTED_FILE = new DocumentLocal<>(Optional::empty);

    public DocumentSource {
        path = path.toAbsolutePath();
    }

    /** Creates a source that is not written back as an image. */
    public DocumentSource(Path path, FileFingerprint fingerprint, boolean converted) {
        this(path, fingerprint, converted, null);
    }

    /** Returns this source for a document that no longer represents the whole file. */
    public DocumentSource toConverted() {
        return new DocumentSource(path, fingerprint, true);
    }

    /** Returns the source of {@code document}; empty if it was never loaded or saved. */
    public static Optional<DocumentSource> of(Document<?> document) {
        return SOURCE.get(document);
    }

    /** Returns whether the source of {@code document} {@linkplain #refersTo refers to} {@code file}. */
    public static boolean isSourceOf(Document<?> document, Path file) {
        return of(document).filter(source -> source.refersTo(file)).isPresent();
    }

    /** How preview settings refer to {@code document}: by its absolute path, or by its title if it has no file. */
    public static String getRoleName(Document<?> document) {
        return of(document).map(source -> source.path().normalize().toString()).orElse(document.getName());
    }

    /** Whether {@code document} was converted from {@code file}, even if it has been saved elsewhere since. */
    public static boolean wasConvertedFrom(Document<?> document, Path file) {
        return CONVERTED_FILE
                .get(document)
                .filter(source -> isSameFile(source, file))
                .isPresent();
    }

    public void attachTo(Document<?> document) {
        SOURCE.set(document, Optional.of(this));
        if (converted) {
            CONVERTED_FILE.set(document, Optional.of(path));
        } else {
            if (wasConvertedFrom(document, path)) {
                CONVERTED_FILE.set(document, Optional.empty());
            }
            document.setFile(path);
        }
    }

    /** Returns whether {@code file} is this source, following symbolic links. */
    public boolean refersTo(Path file) {
        return isSameFile(path, file);
    }

    /** Returns whether the file still has the fingerprint of this source. */
    public boolean isCurrent() {
        return fingerprint.equals(FileFingerprint.of(path));
    }

    /** Returns whether another program has modified the file. A deleted file counts as unmodified. */
    public boolean isChangedOnDisk() {
        FileFingerprint currentFingerprint = FileFingerprint.of(path);
        return !currentFingerprint.equals(fingerprint) && !currentFingerprint.equals(FileFingerprint.ABSENT);
    }

    private static boolean isSameFile(Path first, Path second) {
        try {
            return Files.isSameFile(first, second);
        } catch (IOException _) {
            return false;
        }
    }
}
