package inkstack.ui.script.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Whom permissions are granted to.
 *
 * @param title the name in prompts and in the undo history
 * @param files the main scripts; a change of their paths or content, or of a module that they load, revokes the stored grants
 * @param readableDirectory the installed scripts that this one belongs to, if any
 * @param writableDirectory the directory of the extension, if this is one
 */
public record ScriptIdentity(
        String title, List<Path> files, Optional<Path> readableDirectory, Optional<Path> writableDirectory) {}
