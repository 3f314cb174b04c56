package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** A parsed map or atlas, whose pixels are in the image files that it names. */
public interface ReferencingFile {
    /** Returns the images, tile sets and linked pages that {@link #loadSprite} depends on. */
    List<Path> getReferencedFiles();

    /**
     * Assembles the sprite.
     *
     * @param imageLoader reads a file as an image, and never as another map or atlas
     * @throws InvalidRequestException if an image is unreadable or does not match the data
     */
    LoadedSprite loadSprite(Function<Path, LoadedSprite> imageLoader);

    /**
     * Reads and parses a referenced file.
     *
     * @throws InvalidRequestException with the path in its reason, so that the caller can add that of the referencing file
     */
    static <T> T readReference(Path file, AtomicFile.Parser<T> parser) {
        try {
            return AtomicFile.read(file, parser);
        } catch (FileException failure) {
            throw new InvalidRequestException("cannot read " + failure.getMessage());
        }
    }

    /**
     * Resolves a path that {@code owner} contains. A file that does not exist is sought in the directory of
     * {@code owner}, since some programs write their user's absolute path. Leading separators are ignored, so that
     * {@code name} cannot address a network share.
     */
    static Path resolveReference(Path owner, String name) {
        String relativeName = name.replace('\\', '/').replaceFirst("^/+", "");
        try {
            Path path = owner.resolveSibling(relativeName);
            return Files.exists(path)
                    ? path
                    : owner.resolveSibling(relativeName.substring(relativeName.lastIndexOf('/') + 1));
        } catch (InvalidPathException _) {
            throw new InvalidRequestException("“" + name + "” is not a valid file name");
        }
    }
}
