package inkstack.export.preset;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileNames;
import inkstack.io.core.ProjectFileScanner;
import inkstack.scenegraph.SceneFile;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** An element of the {@code inputs} of a {@link ProjectExport}: a {@code java.nio} glob with forward slashes, or a directory. */
final class InputGlob {
    private static final Pattern SPECIAL_CHARACTER = Pattern.compile("[*?\\[{\\\\]");
    /** Matches the text before the first unescaped wildcard. */
    private static final Pattern LITERAL_START = Pattern.compile("(?:\\\\.|[^*?\\[{\\\\])*+");

    private final String text;
    private final String fixedPrefix;
    private final String pattern;
    private final boolean isLiteral;
    private final PathMatcher matcher;

    /** Throws {@link InvalidRequestException} if {@code text} is not a valid glob. */
    InputGlob(String text) {
        this.text = text;
        String literalStart =
                LITERAL_START.matcher(text).results().findFirst().orElseThrow().group();
        int prefixLength = literalStart.lastIndexOf('/') + 1;
        fixedPrefix = unescape(text.substring(0, prefixLength));
        pattern = text.substring(prefixLength);
        isLiteral = literalStart.length() == text.length();
        try {
            var _ = Path.of(isLiteral ? unescape(text) : fixedPrefix);
            matcher = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
        } catch (PatternSyntaxException | InvalidPathException _) {
            throw new InvalidRequestException("invalid input “" + text + "”; expected a glob such as art/**.png");
        }
    }

    /** Returns the glob with {@code mapper} applied to its fixed prefix or, if it has no wildcard, to its path. */
    String mapPath(UnaryOperator<String> mapper) {
        String path = isLiteral ? unescape(text) : fixedPrefix;
        String mapped = mapper.apply(path).replace(File.separatorChar, '/');
        if (mapped.equals(path)) {
            return text;
        }
        return escape(mapped) + (isLiteral ? "" : (mapped.isEmpty() ? "" : "/") + pattern);
    }

    /** Returns the glob that matches only {@code path}. */
    static String escape(String path) {
        return SPECIAL_CHARACTER.matcher(path).replaceAll("\\\\$0");
    }

    private static String unescape(String text) {
        return text.replaceAll("\\\\(.)", "$1");
    }

    /** Returns the directory that the fixed prefix names. */
    private Path resolveDirectory(Path projectDirectory) {
        return projectDirectory.resolve(fixedPrefix).normalize();
    }

    /** Returns the only file that this glob can match; empty if it has a wildcard. */
    private Optional<Path> resolveLiteral(Path projectDirectory) {
        return isLiteral
                ? Optional.of(resolveDirectory(projectDirectory).resolve(unescape(pattern)))
                : Optional.empty();
    }

    private Optional<Path> findLiteralDirectory(Path projectDirectory) {
        return resolveLiteral(projectDirectory).map(Path::normalize).filter(Files::isDirectory);
    }

    /** Returns whether this glob searches {@code directory} only as part of a directory above it. */
    boolean searchesAbove(Path projectDirectory, Path directory) {
        Path root = resolveLiteral(projectDirectory)
                .map(Path::normalize)
                .orElseGet(() -> resolveDirectory(projectDirectory));
        return directory.startsWith(root) && !directory.equals(root);
    }

    /** Returns whether the normalized path {@code file} matches. It need not exist. */
    boolean matches(Path projectDirectory, Path file) {
        Path directory = resolveDirectory(projectDirectory);
        if (findLiteralDirectory(projectDirectory).filter(file::startsWith).isPresent()) {
            return ProjectDirectory.isSpriteFile(file);
        }
        return file.startsWith(directory) && matcher.matches(directory.relativize(file));
    }

    /** Returns the matching sprite files, or scenes if the glob has their extension, sorted by their paths below the fixed prefix. */
    List<ProjectExport.Input> findInputs(Path projectDirectory) {
        Optional<Path> literalDirectory = findLiteralDirectory(projectDirectory);
        if (literalDirectory.isPresent()) {
            return new InputGlob("**").findInputs(literalDirectory.orElseThrow());
        }
        Path directory = resolveDirectory(projectDirectory);
        Predicate<Path> fileFilter = pattern.toLowerCase(Locale.ROOT).endsWith(SceneFile.EXTENSION)
                ? SceneFile::isSceneFile
                : ProjectDirectory::isSpriteFile;
        List<Path> files = resolveLiteral(projectDirectory)
                .map(List::of)
                .orElseGet(() -> ProjectFileScanner.findFiles(directory, fileFilter, failure -> {
                    // An unreadable directory must not silently drop its sprites from an atlas.
                    if (Files.exists(directory)) {
                        throw failure;
                    }
                }));
        SortedMap<String, ProjectExport.Input> inputsByPath = new TreeMap<>();
        for (Path file : files) {
            Path relativePath = directory.relativize(file);
            if (matcher.matches(relativePath)) {
                String pathText = relativePath.toString().replace(File.separatorChar, '/');
                String directoryText = pathText.substring(0, pathText.lastIndexOf('/') + 1);
                inputsByPath.put(pathText, new ProjectExport.Input(file, directoryText + FileNames.getBaseName(file)));
            }
        }
        return List.copyOf(inputsByPath.values());
    }
}
