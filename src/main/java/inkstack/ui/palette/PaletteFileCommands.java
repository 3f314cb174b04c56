package inkstack.ui.palette;

import inkstack.color.NamedPalette;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.palette.PaletteEditController;
import inkstack.editor.palette.PaletteLibrary;
import inkstack.io.palette.PaletteFiles;
import inkstack.io.palette.PaletteFormat;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The commands that load and save palettes. */
final class PaletteFileCommands {
    private final Workbench workbench;
    private final PaletteEditController controller;
    private final Editor editor;

    PaletteFileCommands(Workbench workbench, PaletteEditController controller) {
        this.workbench = workbench;
        this.controller = controller;
        editor = controller.getEditor();
    }

    void install() {
        MenuPosition menuPosition = MenuPosition.Menu.PALETTE.getGroupPosition(10);
        editor.getCommands()
                .add(
                        Command.of("palette.browse", "Browse Palettes…", () -> PaletteBrowser.showBrowser(workbench))
                                .setIcon("palette-library")
                                .setMenuPosition(menuPosition),
                        Command.of("palette.open", "Load Palette File…", this::loadPalette)
                                .setMenuPosition(menuPosition),
                        Command.of("palette.save", "Save Palette As…", this::savePalette)
                                .setMenuPosition(menuPosition),
                        Command.of("palette.keep", "Add to My Palettes…", this::addToLibrary)
                                .setMenuPosition(menuPosition));
    }

    private void loadPalette() {
        new NativeFileChooser(workbench, "Load Palette", "Palettes and images", PaletteFiles.EXTENSIONS)
                .showOpenDialog()
                .ifPresent(file -> PaletteBrowser.showBrowser(workbench, file));
    }

    private void savePalette(EditorDocument document) {
        NamedPalette palette = getCurrentPalette(document);
        List<String> extensions = Arrays.stream(PaletteFormat.values())
                .map(PaletteFormat::getExtension)
                .toList();
        new NativeFileChooser(workbench, "Save Palette", "Palettes (" + String.join(", ", extensions) + ")", extensions)
                .showSaveDialog(Path.of("palette.gpl"))
                .ifPresent(file -> editor.getTasks()
                        .submitJob(
                                "Saving the palette",
                                _ -> PaletteFiles.write(palette, file),
                                warnings -> reportSaved(file, warnings)));
    }

    private void reportSaved(Path file, List<String> warnings) {
        editor.getStatus()
                .showMessage(Stream.concat(Stream.of("Saved " + file.getFileName()), warnings.stream())
                        .collect(Collectors.joining("; ")));
    }

    private void addToLibrary(EditorDocument document) {
        NamedPalette palette = getCurrentPalette(document);
        Dialogs.showInputDialog(workbench.getWindow(), "Add to My Palettes", "Name", palette.name())
                .map(name -> new NamedPalette(name, "", palette.palette()))
                .ifPresent(namedPalette -> editor.getTasks()
                        .submitJob(
                                "Saving the palette",
                                _ -> new PaletteLibrary(editor).savePalette(namedPalette),
                                file -> editor.getStatus().showMessage("Saved " + file)));
    }

    private NamedPalette getCurrentPalette(EditorDocument document) {
        String baseName = document.getBaseName();
        return new NamedPalette(
                controller
                        .getVariant()
                        .map(variant -> baseName + " " + variant.name())
                        .orElse(baseName),
                "",
                controller.getPalette());
    }
}
