package inkstack.io.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Resolves symbolic links in paths that may not exist yet. */
public final class RealPaths {
    private static final int MAX_LINKS = 40;

    private RealPaths() {}

    /**
     * Returns the absolute path with symbolic links resolved, even if the file or its parent directories do not exist.
     *
     * @throws FileException on an I/O error or a link loop
     */
    public static Path of(Path path) {
        return resolveLinks(path.toAbsolutePath(), MAX_LINKS);
    }

    private static Path resolveLinks(Path path, int remainingLinks) {
        Path parent = path.getParent();
        try {
            if (parent == null || Files.exists(path)) {
                return path.toRealPath();
            }
            if (Files.isSymbolicLink(path)) {
                if (remainingLinks == 0) {
                    throw new FileException(
                            path, "symbolic link loop; expected at most " + MAX_LINKS + " levels of links");
                }
                return resolveLinks(path.resolveSibling(Files.readSymbolicLink(path)), remainingLinks - 1);
            }
        } catch (IOException exception) {
            throw new FileException(path, exception);
        }
        Path resolved = resolveLinks(parent, remainingLinks).resolve(path.getFileName());
        // A ".." after a missing directory may lead back to an existing link.
        return resolved.equals(resolved.normalize()) ? resolved : resolveLinks(resolved.normalize(), remainingLinks);
    }
}
