package inkstack.export;

import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.RealPaths;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The files that were exported for one owner: a document with presets, or a multi-page sheet. It is stored beside the
 * owner as {@code .inkstack/NAME.sha256}, so it moves with a project. Each line holds a digest and a relative path.
 * A manifest is untrusted: an entry applies only to a file whose content matches its digest.
 */
public final class OutputManifest {
    private static final Pattern PAGE_SUFFIX = Pattern.compile("-page\\d+(?=\\.[^./]+$)");

    private final Path owner;
    private final Path file;
    private final SortedMap<String, String> digestsByName;
    private final List<ExportOutput> addedOutputs = new ArrayList<>();

    OutputManifest(Path owner) {
        this.owner = owner;
        file = RealPaths.of(owner.toAbsolutePath().resolveSibling(""))
                .resolve(".inkstack", owner.getFileName() + ".sha256");
        digestsByName = readEntries();
    }

    /**
     * Reads the manifest of {@code owner} before a move of files. Returns the action that, after the move, stores it for
     * the owner's new path. {@code mapper} returns the path that a file has after the move.
     */
    public static Runnable prepareMove(Path owner, UnaryOperator<Path> mapper) {
        OutputManifest previous = new OutputManifest(owner);
        Path newOwner = mapper.apply(owner);
        SortedMap<String, String> entries = new TreeMap<>();
        previous.digestsByName.forEach((name, digest) -> {
            if (previous.isExistingFile(name)) {
                entries.put(FileNames.relativizeFromFile(newOwner, mapper.apply(owner.resolveSibling(name))), digest);
            }
        });
        return () -> {
            try {
                OutputManifest moved = new OutputManifest(newOwner);
                if (!entries.isEmpty() && moved.isUnlinked() && previous.isUnlinked()) {
                    Files.deleteIfExists(previous.file);
                    moved.writeEntries(entries);
                }
            } catch (FileException | IOException _) {
                // Without an entry, the next export requests consent to replace its outputs.
            }
        };
    }

    /** Returns a test for the files that were exported for {@code owner}, and are unmodified since. It reads each listed file. */
    public static Predicate<Path> createOutputFilter(Path owner) {
        return new OutputManifest(owner)::matchesFile;
    }

    static boolean isExtraPage(ExportOutput output) {
        return !output.isPrimary()
                && PAGE_SUFFIX
                        .matcher(String.valueOf(output.path().getFileName()))
                        .find();
    }

    /** Ignores the line endings of text formats, which Git may convert on checkout. */
    static String computeDigest(Path path) {
        byte[] content = AtomicFile.read(path);
        return ContentType.detectType(path).isText()
                ? Sha256Digests.computeHex(new String(content, StandardCharsets.UTF_8).replace("\r\n", "\n"))
                : Sha256Digests.computeHex(content);
    }

    boolean containsPath(Path path) {
        return digestsByName.containsKey(FileNames.relativizeFromFile(owner, path));
    }

    /** Returns whether {@code path} is listed, and is unmodified since it was exported. */
    boolean matchesFile(Path path) {
        String digest = digestsByName.get(FileNames.relativizeFromFile(owner, path));
        return digest != null && Files.isRegularFile(path) && digest.equals(computeDigest(path));
    }

    void addOutputs(List<ExportOutput> outputs) {
        addedOutputs.addAll(outputs);
    }

    /** Returns the unmodified pages that an earlier export wrote for an added output, and that were not added again. */
    List<Path> findStalePages() {
        var addedNames = addedOutputs.stream()
                .map(output -> FileNames.relativizeFromFile(owner, output.path()))
                .collect(Collectors.toSet());
        return digestsByName.keySet().stream()
                .filter(name -> name.contains("-page")
                        && !addedNames.contains(name)
                        && addedNames.contains(PAGE_SUFFIX.matcher(name).replaceFirst("")))
                .map(owner::resolveSibling)
                .filter(this::matchesFile)
                .toList();
    }

    /** Records the added outputs, which must be committed, and drops the entries of files that no longer exist. */
    void saveEntries() {
        try {
            if (!isUnlinked()) {
                return;
            }
            SortedMap<String, String> previousEntries = readEntries();
            SortedMap<String, String> entries = new TreeMap<>(previousEntries);
            entries.keySet().removeIf(name -> !isExistingFile(name));
            addedOutputs.forEach(output ->
                    entries.put(FileNames.relativizeFromFile(owner, output.path()), computeDigest(output.path())));
            if (!entries.equals(previousEntries)) {
                writeEntries(entries);
            }
        } catch (FileException _) {
            // The outputs are complete. Without an entry, the next export requests consent to replace them.
        }
    }

    /** A symbolic link in an untrusted project must not redirect a write. */
    private boolean isUnlinked() {
        return RealPaths.of(file).equals(file);
    }

    private void writeEntries(SortedMap<String, String> entries) {
        AtomicFile.write(
                file,
                entries.entrySet().stream()
                        .map(entry -> entry.getValue() + "  " + entry.getKey() + "\n")
                        .collect(Collectors.joining())
                        .getBytes(StandardCharsets.UTF_8));
    }

    private boolean isExistingFile(String name) {
        try {
            return Files.exists(owner.resolveSibling(name));
        } catch (InvalidPathException _) {
            return false;
        }
    }

    /** Skips malformed lines, such as merge conflict markers. */
    private SortedMap<String, String> readEntries() {
        SortedMap<String, String> entries = new TreeMap<>();
        if (Files.isRegularFile(file)) {
            new String(AtomicFile.read(file), StandardCharsets.UTF_8).lines().forEach(line -> {
                int digestEnd = line.indexOf("  ");
                if (digestEnd >= 0) {
                    entries.put(line.substring(digestEnd + 2), line.substring(0, digestEnd));
                }
            });
        }
        return entries;
    }
}
