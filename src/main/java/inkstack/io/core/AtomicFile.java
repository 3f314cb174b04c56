package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import inkstack.util.JsonComments;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads whole files and replaces them atomically: after any failure, a file has either its old or its new content. */
public final class AtomicFile {
    public static final long MAX_READ_BYTES = 2_000_000_000;

    private AtomicFile() {}

    /** Writes a file's content without closing the stream. */
    @FunctionalInterface
    public interface ContentWriter {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Parses a file's bytes. Throws {@link InvalidRequestException} with a message that omits the path. */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(byte[] content);
    }

    /**
     * Reads all bytes of a file.
     *
     * @throws FileException if the file cannot be read or does not fit in memory
     */
    public static byte[] read(Path file) {
        try {
            requireRegularFileOrAbsent(file, file);
            long size = Files.size(file);
            if (size > MAX_READ_BYTES) {
                throw new FileException(file, "file size is " + size + " bytes; expected at most 2 GB");
            }
            if (size > HeapGuard.getLimitBytes()) {
                throw new FileException(file, HeapGuard.formatOutOfMemoryMessage(size));
            }
            return Files.readAllBytes(file);
        } catch (IOException exception) {
            throw new FileException(file, exception);
        }
    }

    /** Reads and parses a file, prepending its path to any error message. */
    public static <T> T read(Path file, Parser<T> parser) {
        return FileException.callWithFileContext(file, () -> parser.parse(read(file)));
    }

    /**
     * Returns the UTF-8 bytes of {@code json} with the comments of {@code source}, if that is a readable file; see {@link
     * JsonComments#copyComments}.
     */
    public static byte[] encodeWithComments(String json, Path source) {
        String sourceText = Files.isRegularFile(source) && Files.isReadable(source)
                ? new String(read(source), StandardCharsets.UTF_8)
                : "";
        return JsonComments.copyComments(sourceText, json).getBytes(StandardCharsets.UTF_8);
    }

    public static void write(Path file, byte[] content) {
        write(file, out -> out.write(content));
    }

    /**
     * Writes a temporary file in the same directory, syncs it, and renames it over {@code file}. Creates missing
     * directories, preserves permissions, and follows symbolic links.
     *
     * @throws FileException if writing fails; the old file is then unchanged
     */
    public static void write(Path file, ContentWriter content) {
        try (StagedFile staged = stageWithoutSync(file, content)) {
            staged.commit();
        }
    }

    /**
     * Writes and syncs the temporary file without renaming it, so that the caller can check the old file just before
     * committing.
     */
    public static StagedFile stage(Path file, ContentWriter content) {
        StagedFile staged = stageWithoutSync(file, content);
        try {
            staged.sync();
            return staged;
        } catch (FileException exception) {
            staged.close();
            throw exception;
        }
    }

    /** Like {@link #stage}, but leaves syncing to {@link StagedFile#commitAll}. */
    public static StagedFile stageWithoutSync(Path file, ContentWriter content) {
        try {
            return new StagedFile(file, content);
        } catch (IOException exception) {
            throw new FileException(file, exception);
        } catch (InvalidRequestException exception) {
            throw FileException.wrap(file, exception);
        }
    }

    static void requireRegularFileOrAbsent(Path file, Path target) {
        if (!Files.isRegularFile(target) && Files.exists(target)) {
            throw new FileException(
                    file,
                    Files.isDirectory(target)
                            ? "path is a directory; expected a regular file"
                            : "path is a device or pipe; expected a regular file");
        }
    }
}
