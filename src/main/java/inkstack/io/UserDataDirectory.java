package inkstack.io;

import java.nio.file.Path;
import java.util.Map;

/** Locates the user data directory, which holds preferences, palettes, backups and the error log. */
public final class UserDataDirectory {
    private UserDataDirectory() {}

    public static Path getPath() {
        return resolveDataDirectory(
                System.getProperty("os.name"), System.getenv(), Path.of(System.getProperty("user.home")));
    }

    static Path resolveDataDirectory(String osName, Map<String, String> environment, Path userHome) {
        if (osName.startsWith("Windows")) {
            return resolveBaseDirectory(environment.getOrDefault("APPDATA", ""), userHome, "AppData/Roaming")
                    .resolve("Inkstack", "data");
        }
        if (osName.startsWith("Mac")) {
            return userHome.resolve("Library", "Application Support", "Inkstack");
        }
        return resolveBaseDirectory(environment.getOrDefault("XDG_DATA_HOME", ""), userHome, ".local/share")
                .resolve("inkstack");
    }

    private static Path resolveBaseDirectory(String variableValue, Path userHome, String defaultDirectory) {
        return variableValue.isEmpty()
                ? userHome.resolve(defaultDirectory)
                : userHome.getFileSystem().getPath(variableValue);
    }
}
