package inkstack.scenegraph.asset;

import inkstack.io.core.FileNames;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Operations on asset paths, which are stored with forward slashes on every platform. */
final class AssetPaths {
    private AssetPaths() {}

    /** Converts backslashes, and removes redundant segments. Returns other invalid paths unchanged. */
    static String normalize(String path) {
        try {
            return Path.of(path.replace('\\', '/')).normalize().toString().replace('\\', '/');
        } catch (InvalidPathException _) {
            return path;
        }
    }

    /** Returns the path of the file that {@code referencingPath} refers to as {@code name}. */
    static String resolveSibling(String referencingPath, String name) {
        return normalize(FileNames.parsePath(referencingPath)
                .resolveSibling(FileNames.parsePath(normalize(name)))
                .toString());
    }
}
