package inkstack.io.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Recursively finds the files of a project, skipping hidden entries and {@code node_modules}. */
public final class ProjectFileScanner {
    private final Predicate<Path> filter;
    private final Consumer<FileException> errorHandler;
    private final Consumer<Path> directoryListener;
    private final LinkOption[] linkOptions;
    private final Set<Path> visited = new HashSet<>();
    private final List<Path> matches = new ArrayList<>();

    private ProjectFileScanner(
            Predicate<Path> filter,
            Consumer<FileException> errorHandler,
            Consumer<Path> directoryListener,
            LinkOption[] linkOptions) {
        this.directoryListener = directoryListener;
        this.filter = filter;
        this.errorHandler = errorHandler;
        this.linkOptions = linkOptions;
    }

    /**
     * Returns the files at any depth that match {@code filter}, sorted by name. {@code errorHandler} is called for each
     * directory that cannot be listed.
     */
    public static List<Path> findFiles(
            Path directory, Predicate<Path> filter, Consumer<FileException> errorHandler, LinkOption... linkOptions) {
        return new ProjectFileScanner(filter, errorHandler, _ -> {}, linkOptions).visitDirectory(directory);
    }

    /** Returns all files without following links, and passes each directory to {@code directoryListener} before listing it. */
    public static List<Path> findAllFiles(Path directory, Consumer<Path> directoryListener) {
        return new ProjectFileScanner(
                        _ -> true, _ -> {}, directoryListener, new LinkOption[] {LinkOption.NOFOLLOW_LINKS})
                .visitDirectory(directory);
    }

    private List<Path> visitDirectory(Path directory) {
        directoryListener.accept(directory);
        for (Path entry : listEntries(directory)) {
            String name = String.valueOf(entry.getFileName());
            if (name.startsWith(".") || name.equals("node_modules")) {
                continue;
            }
            if (Files.isDirectory(entry, linkOptions)) {
                visitDirectory(entry);
            } else if (filter.test(entry)) {
                matches.add(entry);
            }
        }
        return matches;
    }

    /** Returns the sorted entries, or an empty list if the directory was already visited through a link. */
    private List<Path> listEntries(Path directory) {
        try (Stream<Path> entries = Files.list(directory)) {
            return visited.add(directory.toRealPath()) ? entries.sorted().toList() : List.of();
        } catch (IOException exception) {
            errorHandler.accept(new FileException(directory, exception));
            return List.of();
        }
    }
}
