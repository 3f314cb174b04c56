package inkstack.editor.files;

import inkstack.editor.UserPreferences;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The files last opened or saved, newest first. */
public final class RecentFiles {
    private static final int CAPACITY = 12;

    private static final String DIRECTORY_KEY = "files.folder";

    private final UserPreferences preferences;

    private final String keyPrefix;

    public RecentFiles(UserPreferences preferences) {
        this(preferences, "files.recent.");
    }

    private RecentFiles(UserPreferences preferences, String keyPrefix) {
        this.preferences = preferences;
        this.keyPrefix = keyPrefix;
    }

    /** Returns the list of project directories. */
    public static RecentFiles ofProjects(UserPreferences preferences) {
        return new RecentFiles(preferences, "projects.recent.");
    }

    public List<Path> getFiles() {
        List<Path> files = new ArrayList<>();
        for (int index = 0; index < CAPACITY; index++) {
            String text = preferences.get(keyPrefix + index, "");
            try {
                if (!text.isEmpty()) {
                    files.add(Path.of(text));
                }
            } catch (InvalidPathException _) {
                preferences.remove(keyPrefix + index);
            }
        }
        return files;
    }

    public void add(Path file) {
        storeFiles(Stream.concat(Stream.of(file.toAbsolutePath()), getFiles().stream())
                .distinct()
                .toList());
    }

    public void replaceAll(UnaryOperator<Path> mapper) {
        storeFiles(getFiles().stream().map(mapper).distinct().toList());
    }

    public void remove(Path file) {
        storeFiles(getFiles().stream()
                .filter(other -> !other.equals(file.toAbsolutePath()))
                .toList());
    }

    /** Returns the last used directory, the default for documents with no file. Initially the user's home directory. */
    public Path getLastDirectory() {
        File lastDirectory = new File(preferences.get(DIRECTORY_KEY, ""));
        return lastDirectory.isDirectory() && lastDirectory.isAbsolute()
                ? lastDirectory.toPath()
                : Path.of(System.getProperty("user.home"));
    }

    public void updateLastDirectory(Path file) {
        preferences.put(DIRECTORY_KEY, Objects.requireNonNullElse(file.getParent(), file));
    }

    public void clear() {
        storeFiles(List.of());
    }

    private void storeFiles(List<Path> files) {
        for (int index = 0; index < CAPACITY; index++) {
            if (index < files.size()) {
                preferences.put(keyPrefix + index, files.get(index));
            } else {
                preferences.remove(keyPrefix + index);
            }
        }
    }
}
