package inkstack.editor.palette;

import inkstack.color.BuiltInPalettes;
import inkstack.color.NamedPalette;
import inkstack.document.InvalidRequestException;
import inkstack.editor.Editor;
import inkstack.editor.extensions.ExtensionLibrary;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.palette.PaletteFiles;
import inkstack.util.NameSuffixes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The available palettes: those in the user's palette directory, those of extensions, then the built-in ones. */
public final class PaletteLibrary {
    private final Path directory;
    private final ExtensionLibrary extensions;

    /** The loaded palettes, and an error message for each unreadable file. */
    public record LoadResult(List<NamedPalette> palettes, List<String> errorMessages) {}

    public PaletteLibrary(Editor editor) {
        directory = editor.getUserDataDirectory().resolve("palettes");
        extensions = new ExtensionLibrary(editor.getUserDataDirectory());
    }

    public Path getDirectory() {
        return directory;
    }

    public LoadResult loadPalettes() {
        List<NamedPalette> palettes = new ArrayList<>();
        List<String> errorMessages = new ArrayList<>();
        List<Path> files = new ArrayList<>(listFiles());
        extensions.listExtensions(errorMessages::add).forEach(extension -> files.addAll(extension.paletteFiles()));
        for (Path file : files) {
            try {
                palettes.add(PaletteFiles.resolve(file.toString()));
            } catch (InvalidRequestException exception) {
                errorMessages.add(String.valueOf(exception.getMessage()));
            }
        }
        palettes.addAll(BuiltInPalettes.getAll());
        return new LoadResult(List.copyOf(palettes), List.copyOf(errorMessages));
    }

    /** Saves {@code palette} in the user's palette directory under a unique name, and returns the file. */
    public Path savePalette(NamedPalette palette) {
        String stem = NameSuffixes.makeUnique(
                palette.name().replaceAll("[^\\p{L}\\p{N} _-]", "_"),
                listFiles().stream().map(FileNames::getBaseName).toList());
        Path file = directory.resolve(stem + ".gpl");
        PaletteFiles.write(palette, file);
        return file;
    }

    private List<Path> listFiles() {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(directory)) {
            return entries.filter(file -> Files.isRegularFile(file)
                            && !FileNames.getBaseName(file).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException exception) {
            throw new FileException(directory, exception);
        }
    }
}
