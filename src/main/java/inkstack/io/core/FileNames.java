package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Splits, relativizes and sanitizes file names. */
public final class FileNames {
    private static final String FORBIDDEN_CHARACTERS = "/\\:*?\"<>|";
    private static final int MAX_BYTES = 200;

    private FileNames() {}

    /** Holds the pattern so that it is compiled on first use. */
    private static final class WindowsDevices {
        static final Pattern NAME =
                Pattern.compile("(?i)(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9¹²³]) *(\\..*)?");

        private WindowsDevices() {}
    }

    /** Returns the file name without its extension. */
    public static String getBaseName(Path path) {
        String name = String.valueOf(path.getFileName());
        int dotIndex = name.lastIndexOf('.');
        return dotIndex > 0 ? name.substring(0, dotIndex) : name;
    }

    /** Returns the extension in lowercase without the dot, or an empty string if there is none. */
    public static String getExtension(String name) {
        int dotIndex = name.lastIndexOf('.');
        return dotIndex > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'))
                ? name.substring(dotIndex + 1).toLowerCase(Locale.ROOT)
                : "";
    }

    public static String getExtension(Path path) {
        return getExtension(path.toString());
    }

    public static void requireExtension(Path path, String extension) {
        if (!getExtension(path).equals(extension)) {
            throw new FileException(path, "invalid output file extension; expected ." + extension);
        }
    }

    /** Returns the path of {@code target} relative to the parent directory of {@code file}, with forward slashes. */
    public static String relativizeFromFile(Path file, Path target) {
        return relativizeFromDirectory(file.toAbsolutePath().normalize().resolveSibling(""), target);
    }

    /**
     * Returns the path of {@code target} relative to {@code directory}, with forward slashes, or its absolute path if
     * their roots differ.
     */
    public static String relativizeFromDirectory(Path directory, Path target) {
        Path basePath = directory.toAbsolutePath().normalize();
        Path targetPath = target.toAbsolutePath().normalize();
        return (basePath.getRoot().equals(targetPath.getRoot()) ? basePath.relativize(targetPath) : targetPath)
                .toString()
                .replace(targetPath.getFileSystem().getSeparator(), "/");
    }

    /**
     * Converts {@code text} to a file name that is valid on every platform: it contains no separator, and is never
     * {@code ..} or a device name.
     */
    public static String sanitize(String text) {
        StringBuilder sanitized = new StringBuilder();
        int byteCount = 0;
        for (int codePoint : text.codePoints().toArray()) {
            byteCount += Character.toString(codePoint).getBytes(StandardCharsets.UTF_8).length;
            if (byteCount > MAX_BYTES) {
                break;
            }
            sanitized.appendCodePoint(
                    Character.isISOControl(codePoint) || FORBIDDEN_CHARACTERS.indexOf(codePoint) >= 0
                            ? '_'
                            : codePoint);
        }
        String name = sanitized.toString();
        if (name.isEmpty() || name.endsWith(".") || name.endsWith(" ")) {
            return name + "_";
        }
        return WindowsDevices.NAME.matcher(name).matches() ? "_" + name : name;
    }

    /**
     * Rejects, on a Windows file system, a path that Windows would redirect: it opens a device for a reserved name, and
     * strips a trailing dot or space.
     */
    public static void requireWritableName(Path path) {
        if (!isOnWindows(path)) {
            return;
        }
        for (Path element : path) {
            String name = element.toString();
            if (WindowsDevices.NAME.matcher(name).matches()) {
                throw new FileException(path, "“" + name + "” is a reserved device name on Windows");
            }
            if ((name.endsWith(".") || name.endsWith(" ")) && !name.equals(".") && !name.equals("..")) {
                throw new FileException(path, "“" + name + "” ends in a dot or space, which Windows strips");
            }
        }
    }

    /** Whether names that differ only in letter case are distinct files in {@code directory}, which need not exist. */
    public static boolean isCaseSensitive(Path directory) {
        if (isOnWindows(directory)) {
            return false;
        }
        for (Path ancestor = directory.toAbsolutePath();
                ancestor.getParent() != null;
                ancestor = ancestor.getParent()) {
            String name = String.valueOf(ancestor.getFileName());
            String upperCase = name.toUpperCase(Locale.ROOT);
            String otherCase = name.equals(upperCase) ? name.toLowerCase(Locale.ROOT) : upperCase;
            if (!otherCase.equals(name) && Files.exists(ancestor)) {
                try {
                    return !Files.isSameFile(ancestor, ancestor.resolveSibling(otherCase));
                } catch (IOException | InvalidPathException _) {
                    return true;
                }
            }
        }
        return true;
    }

    /** Returns a key that is equal for names that a case-insensitive file system treats as one. */
    public static String foldCase(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Like {@link Path#of}, but throws {@link InvalidRequestException} if {@code text} is not a valid path. */
    public static Path parsePath(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException exception) {
            throw new InvalidRequestException(describeInvalidPath(exception));
        }
    }

    /** Returns the error message for {@code failure}, which names the locale if its encoding is the cause. */
    public static String describeInvalidPath(InvalidPathException failure) {
        return findEncodingError(failure.getInput())
                .orElse("“" + failure.getInput() + "” is not a valid path: " + failure.getReason());
    }

    /** Returns an error message if the locale's encoding of file names cannot represent {@code text}. */
    public static Optional<String> findEncodingError(String text) {
        Charset charset = Charset.forName(System.getProperty("sun.jnu.encoding"), StandardCharsets.UTF_8);
        // Windows passes file names as UTF-16, whatever the locale.
        return isOnWindows(Path.of("")) || charset.newEncoder().canEncode(text)
                ? Optional.empty()
                : Optional.of("the locale's encoding, " + charset + ", cannot represent “" + text
                        + "”; set a UTF-8 locale, such as LC_ALL=C.UTF-8");
    }

    private static boolean isOnWindows(Path path) {
        return path.getFileSystem().getSeparator().equals("\\");
    }
}
