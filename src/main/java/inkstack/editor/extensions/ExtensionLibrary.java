package inkstack.editor.extensions;

import inkstack.document.InvalidRequestException;
import inkstack.io.container.ZipArchive;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Installs, lists and removes extensions. It runs no script. Each method does file I/O, and works on any thread. */
public final class ExtensionLibrary {
    public static final String FILE_EXTENSION = "aseprite-extension";

    /** The file in an extension's directory that holds {@code plugin.preferences}. It survives an upgrade. */
    public static final String PREFERENCES_NAME = "__pref.lua";

    private static final long MAX_TOTAL_BYTES = 128L << 20;
    private static final int MAX_FILE_COUNT = 10_000;

    private final Path directory;

    /** A validated package that is not installed yet. The keys of {@code contents} are relative paths. */
    public record Archive(Extension extension, Map<Path, byte[]> contents) {}

    public ExtensionLibrary(Path userDataDirectory) {
        directory = userDataDirectory.resolve("extensions").toAbsolutePath().normalize();
    }

    /** Returns the installed extensions by name. {@code errorHandler} receives a message for each unreadable one. */
    public List<Extension> listExtensions(Consumer<String> errorHandler) {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        List<Extension> extensions = new ArrayList<>();
        try (Stream<Path> entries = Files.list(directory)) {
            for (Path entry : entries.sorted().toList()) {
                Path manifest = entry.resolve(Extension.MANIFEST_NAME);
                if (Files.isRegularFile(manifest)
                        && !entry.getFileName().toString().startsWith(".")) {
                    try {
                        extensions.add(readInstalledExtension(entry, manifest));
                    } catch (InvalidRequestException failure) {
                        errorHandler.accept(String.valueOf(failure.getMessage()));
                    }
                }
            }
        } catch (IOException failure) {
            errorHandler.accept(String.valueOf(new FileException(directory, failure).getMessage()));
        }
        return List.copyOf(extensions);
    }

    private Extension readInstalledExtension(Path entry, Path manifest) {
        Extension extension = AtomicFile.read(manifest, content -> Extension.parse(content, directory));
        if (!extension.directory().equals(entry)) {
            throw new InvalidRequestException(
                    "extension directory is " + entry + "; expected " + extension.directory());
        }
        return extension;
    }

    /** Reads and validates a package, whose files may be in one top-level directory. Throws {@link FileException}. */
    public Archive readArchive(Path file) {
        return AtomicFile.read(file, content -> {
            ZipArchive zip = new ZipArchive(content);
            String manifestName = zip.getEntryNames().stream()
                    .filter(name -> name.matches("([^/\\\\]+[/\\\\])?package\\.json"))
                    .min(Comparator.comparingInt(String::length))
                    .orElseThrow(() -> new InvalidRequestException("the archive has no " + Extension.MANIFEST_NAME));
            Extension extension = Extension.parse(zip.readEntry(manifestName, 1 << 20), directory);
            String prefix = manifestName.substring(0, manifestName.length() - Extension.MANIFEST_NAME.length());
            Map<Path, byte[]> contents = readContents(zip, prefix, extension.directory());
            Stream.concat(extension.scriptFiles().stream(), extension.paletteFiles().stream())
                    .map(extension.directory()::relativize)
                    .filter(path -> !contents.containsKey(path))
                    .findFirst()
                    .ifPresent(path -> {
                        throw new InvalidRequestException("the archive lacks “" + path + "”, which its manifest lists");
                    });
            return new Archive(extension, contents);
        });
    }

    private static Map<Path, byte[]> readContents(ZipArchive zip, String prefix, Path target) {
        List<String> names = zip.getEntryNames().stream()
                .filter(name -> name.startsWith(prefix) && !name.endsWith("/") && !name.endsWith("\\"))
                .toList();
        if (names.size() > MAX_FILE_COUNT) {
            throw new InvalidRequestException(
                    "the archive has " + names.size() + " files; expected at most " + MAX_FILE_COUNT);
        }
        Map<Path, byte[]> contents = new HashMap<>();
        long remainingBytes = MAX_TOTAL_BYTES;
        for (String name : names) {
            Path path = target.relativize(Extension.resolveInside(target, name.substring(prefix.length())));
            byte[] bytes = zip.readEntry(name, remainingBytes);
            remainingBytes -= bytes.length;
            contents.put(path, bytes);
        }
        return contents;
    }

    /** Installs {@code archive}. An extension of the same name is replaced only after all files are written. */
    public void installArchive(Archive archive) {
        Path target = archive.extension().directory();
        try {
            Path workDirectory = Files.createTempDirectory(Files.createDirectories(directory), ".install");
            try {
                Path staged = workDirectory.resolve("new");
                for (Map.Entry<Path, byte[]> entry : archive.contents().entrySet()) {
                    Path file = staged.resolve(entry.getKey());
                    Files.createDirectories(Objects.requireNonNull(file.getParent()));
                    Files.write(file, entry.getValue());
                }
                if (Files.isRegularFile(target.resolve(PREFERENCES_NAME))) {
                    Files.copy(
                            target.resolve(PREFERENCES_NAME),
                            staged.resolve(PREFERENCES_NAME),
                            StandardCopyOption.REPLACE_EXISTING);
                }
                if (Files.exists(target)) {
                    Files.move(target, workDirectory.resolve("old"));
                }
                Files.move(staged, target);
            } finally {
                deleteTree(workDirectory);
            }
        } catch (IOException failure) {
            throw new FileException(target, failure);
        }
    }

    /** Deletes the extension's directory. Links are deleted, not followed. */
    public void removeExtension(Extension extension) {
        try {
            deleteTree(extension.directory());
        } catch (IOException failure) {
            throw new FileException(extension.directory(), failure);
        }
    }

    private static void deleteTree(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList().reversed()) {
                Files.delete(path);
            }
        }
    }
}
