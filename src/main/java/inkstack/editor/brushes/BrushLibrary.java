package inkstack.editor.brushes;

import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The saved brushes: one JSON file each in the user data directory, so that two running editors lose none of each other's. */
public final class BrushLibrary {
    /** A brush and the file that stores it. */
    public record Entry(Path file, SavedBrush brush) {}

    private final ToolManager toolManager;
    private final BrushSettings settings;
    private final Path directory;

    public BrushLibrary(ToolManager toolManager) {
        this.toolManager = toolManager;
        settings = new BrushSettings(toolManager);
        directory = toolManager.getEditor().getUserDataDirectory().resolve("brushes");
    }

    /** Reads the brushes, oldest first. An unreadable file is reported in the status bar, and stays on disk. */
    public List<Entry> readEntries() {
        if (!Files.isDirectory(directory)) {
            return List.of();
        }
        List<Entry> entries = new ArrayList<>();
        try (Stream<Path> files = Files.list(directory)) {
            files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".json"))
                    .sorted()
                    .forEach(file ->
                            toolManager.getEditor().getStatus().runReportingErrors(() -> entries.add(readEntry(file))));
        } catch (IOException exception) {
            throw new FileException(directory, exception);
        }
        return List.copyOf(entries);
    }

    /** Saves the current brush and its options as a new last entry. */
    public void saveCurrentBrush(String name) {
        long sequenceNumber = System.currentTimeMillis();
        while (Files.exists(getFile(sequenceNumber))) {
            sequenceNumber++;
        }
        try {
            Files.createDirectories(directory);
        } catch (IOException exception) {
            throw new FileException(directory, exception);
        }
        writeBrush(
                getFile(sequenceNumber),
                new SavedBrush(
                        name, toolManager.getOptions().customBrush.get().orElse(null), settings.captureValues()));
    }

    public void renameEntry(Entry entry, String newName) {
        writeBrush(entry.file(), entry.brush().withName(newName));
    }

    public void deleteEntry(Entry entry) {
        try {
            Files.deleteIfExists(entry.file());
        } catch (IOException exception) {
            throw new FileException(entry.file(), exception);
        }
    }

    /** Makes {@code brush} current, and selects the pencil unless the selected tool uses the brush. */
    public void selectBrush(SavedBrush brush) {
        settings.applyValues(brush.settings());
        toolManager.getOptions().customBrush.set(Optional.ofNullable(brush.image()));
        if (!toolManager.getSelectedTool().get().hasTrait(ToolDescriptor.Trait.BRUSH)) {
            toolManager.selectTool("pencil");
        }
        toolManager.getEditor().getStatus().showMessage("Brush: " + brush.name());
    }

    private Path getFile(long sequenceNumber) {
        return directory.resolve("brush-" + sequenceNumber + ".json");
    }

    private Entry readEntry(Path file) {
        return FileException.callWithFileContext(file, () -> {
            SavedBrush brush = BrushFile.parseBrush(new String(AtomicFile.read(file), StandardCharsets.UTF_8));
            settings.validateValues(brush.settings());
            return new Entry(file, brush);
        });
    }

    private static void writeBrush(Path file, SavedBrush brush) {
        AtomicFile.write(file, BrushFile.formatBrush(brush).getBytes(StandardCharsets.UTF_8));
    }
}
