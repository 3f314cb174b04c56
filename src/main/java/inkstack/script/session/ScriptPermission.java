package inkstack.script.session;

import inkstack.io.core.RealPaths;
import java.nio.file.Path;

/**
 * An access that a script requests.
 *
 * @param target for a file or directory, its absolute path with links and {@code ..} resolved; for {@link Kind#EXECUTE},
 *     the shell command
 */
public record ScriptPermission(Kind kind, String target) {
    /** The type of access. {@code WRITE} includes creating, renaming and deleting. */
    public enum Kind {
        READ,
        WRITE,
        EXECUTE
    }

    /** Returns whether this is an access to {@code directory} or to a file below it. */
    public boolean isInside(Path directory) {
        return kind != Kind.EXECUTE && Path.of(target).startsWith(RealPaths.of(directory));
    }

    /** Returns a verb phrase such as “write /art/hero.png”. */
    public String describe() {
        return switch (kind) {
            case READ -> "read " + target;
            case WRITE -> "write " + target;
            case EXECUTE -> "run " + target;
        };
    }
}
