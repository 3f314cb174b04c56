package inkstack.script.session;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.RealPaths;
import java.nio.file.Files;
import java.nio.file.Path;

/** Applies the host's permission policy. Every file access and every program of a script passes through it. */
public record ScriptAccess(ScriptHost host) {
    /** Returns the absolute path of {@code name} with links and {@code ..} resolved. No permission is checked. */
    public Path resolvePath(String name) {
        return RealPaths.of(host.getWorkingDirectory().resolve(name));
    }

    /** Returns the resolved path of {@code name}. Throws {@link InvalidRequestException} if reading is refused. */
    public Path requireReadable(String name) {
        return requirePath(ScriptPermission.Kind.READ, resolvePath(name));
    }

    /** Returns the resolved path of {@code name}. Throws {@link InvalidRequestException} if writing is refused. */
    public Path requireWritable(String name) {
        return requirePath(ScriptPermission.Kind.WRITE, resolvePath(name));
    }

    /** Like {@link #requireWritable}, for deleting or renaming: a link in the last component is not followed. */
    public Path requireRemovable(String name) {
        Path path = host.getWorkingDirectory().resolve(name).toAbsolutePath();
        Path parent = path.getParent();
        return requirePath(
                ScriptPermission.Kind.WRITE,
                parent != null && Files.isSymbolicLink(path)
                        ? RealPaths.of(parent).resolve(path.getFileName())
                        : RealPaths.of(path));
    }

    /** Throws {@link InvalidRequestException} if running the shell command is refused. */
    public void requireExecutable(String command) {
        requirePermission(new ScriptPermission(ScriptPermission.Kind.EXECUTE, command));
    }

    private Path requirePath(ScriptPermission.Kind kind, Path path) {
        requirePermission(new ScriptPermission(kind, path.toString()));
        return path;
    }

    private void requirePermission(ScriptPermission permission) {
        if (!host.isPermitted(permission)) {
            throw new InvalidRequestException("the script is not permitted to " + permission.describe());
        }
    }
}
