package inkstack.editor.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** The size and modification time of a file, used to detect writes by other programs. */
public record FileFingerprint(String text) {
    /** The fingerprint of a missing or inaccessible file. */
    public static final FileFingerprint ABSENT = new FileFingerprint("");

    public static FileFingerprint of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileFingerprint(attributes.size() + " bytes at " + attributes.lastModifiedTime());
        } catch (IOException _) {
            return ABSENT;
        }
    }
}
