package inkstack.ui.export;

import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SharedPalettes;
import inkstack.editor.export.DocumentExportState;
import inkstack.editor.scene.tools.SheetAnalyzer;
import inkstack.export.sheetimport.GridImportOptions;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.io.core.LoadedSprite;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Imports a sprite sheet as a new animated document, using its JSON data if it has any and a grid otherwise. */
final class SheetImporter {
    /** A loaded sheet. {@code suggestedOptions} is null if JSON data has already split it into frames. */
    private record SheetSource(
            String name,
            Sprite sheet,
            List<String> conversionWarnings,
            List<String> notes,
            @Nullable GridImportOptions suggestedOptions) {}

    private final Workbench workbench;
    private final Editor editor;

    SheetImporter(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    void importFile() {
        List<String> extensions = Stream.concat(SpriteFiles.EXTENSIONS.stream(), Stream.of("json", "atlas"))
                .toList();
        new NativeFileChooser(workbench, SheetImportDialog.TITLE, "Sprite sheets and JSON data", extensions)
                .showOpenDialog()
                .ifPresent(this::importFile);
    }

    void importFile(Path file) {
        editor.getTasks().submitJob("Reading " + file.getFileName(), _ -> findDataFile(file), dataFile -> {
            int buttonIndex = dataFile.isEmpty()
                    ? 1
                    : Dialogs.showOptionDialog(
                            workbench.getWindow(),
                            "Sheet Data",
                            Dialogs.createMessage("“" + dataFile.get().getFileName()
                                    + "” describes this sheet's frames, timing and tags."),
                            "Use It",
                            "Cut by Grid",
                            "Cancel");
            if (buttonIndex == 0 || buttonIndex == 1) {
                editor.getTasks()
                        .submitJob(
                                "Reading " + file.getFileName(),
                                _ -> readSource(buttonIndex == 0 ? dataFile.orElseThrow() : file),
                                this::completeImport);
            }
        });
    }

    /** Imports the active document's sprite as a sheet. The active document is not modified. */
    void importDocument() {
        Sprite sheet = editor.getSprite();
        String name = FileNames.getBaseName(
                DocumentExportState.of(editor, editor.getDocument()).getBaseFile());
        editor.getTasks()
                .submitJob(
                        "Detecting the grid",
                        _ -> new SheetSource(
                                name, sheet, List.of(), List.of(), SheetAnalyzer.suggestImport(name, sheet)),
                        this::completeImport);
    }

    /** Returns the JSON data or the atlas with the same base name that refers to {@code image}. */
    private static Optional<Path> findDataFile(Path image) {
        return Stream.of(".json", ".atlas")
                .map(extension -> image.resolveSibling(FileNames.getBaseName(image) + extension))
                .filter(file -> !file.equals(image)
                        && SpriteFiles.listReferencedFiles(file).contains(image))
                .findFirst();
    }

    private static SheetSource readSource(Path file) {
        String name = FileNames.getBaseName(file);
        boolean hasFrameData = !SpriteFiles.listReferencedFiles(file).isEmpty();
        LoadedSprite loaded = new SharedPalettes.Snapshot(Map.of()).openSprite(file);
        return new SheetSource(
                name,
                loaded.sprite(),
                loaded.warnings(),
                loaded.notes(),
                hasFrameData ? null : SheetAnalyzer.suggestImport(name, loaded.sprite()));
    }

    private void completeImport(SheetSource source) {
        Sprite sheet = source.sheet;
        if (source.suggestedOptions == null) {
            openDocument(source, sheet);
        } else {
            new SheetImportDialog(sheet, source.suggestedOptions)
                    .showDialog(workbench)
                    .ifPresent(settings -> editor.getTasks()
                            .submitJob(
                                    "Splitting " + source.name,
                                    _ -> settings.applyTo(sheet),
                                    frames -> openDocument(source, frames)));
        }
    }

    private void openDocument(SheetSource source, Sprite frames) {
        editor.openDocument(new EditorDocument(source.name, frames)).markUnsaved();
        editor.getStatus()
                .showMessage(Stream.concat(
                                Stream.of("Imported " + TextFormatting.formatCount(frames.getFrameCount(), "frame")),
                                source.notes.stream())
                        .collect(Collectors.joining("; ")));
        Dialogs.showConversionWarnings(workbench, source.name, source.conversionWarnings, "");
    }
}
