package inkstack.export;

import inkstack.io.core.AtomicFile;
import inkstack.style.BuiltInProfiles;
import inkstack.style.ProfileJson;
import inkstack.style.StyleProfile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes style profile files. */
public final class ProfileFiles {
    private ProfileFiles() {}

    /** Returns the built-in profile of that name, or else reads the file at that path. */
    public static StyleProfile resolve(String nameOrFile) {
        boolean isFile = !BuiltInProfiles.contains(nameOrFile)
                && (!nameOrFile.matches("[\\w-]+") || Files.exists(Path.of(nameOrFile)));
        return isFile ? read(Path.of(nameOrFile)) : BuiltInProfiles.get(nameOrFile);
    }

    public static StyleProfile read(Path file) {
        return AtomicFile.read(file, bytes -> ProfileJson.read(new String(bytes, StandardCharsets.UTF_8)));
    }

    public static void write(StyleProfile profile, Path file) {
        AtomicFile.write(file, AtomicFile.encodeWithComments(ProfileJson.write(profile), file));
    }
}
