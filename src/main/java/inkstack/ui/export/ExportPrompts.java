package inkstack.ui.export;

import inkstack.editor.export.ExportService;
import inkstack.export.preset.ExportPreset;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Shows the confirmation dialogs that an export requires. */
record ExportPrompts(Workbench workbench) implements ExportService.Prompts {
    @Override
    public boolean confirmWriteOutside(ExportPreset preset, Path projectDirectory, List<Path> files) {
        return showConfirmation(
                "Export Outside the Project",
                "The preset “" + preset.name()
                        + "” writes to files that are not regular project files in "
                        + projectDirectory
                        + ":",
                files,
                "Allow");
    }

    @Override
    public boolean confirmRunOnSave(List<ExportPreset> presets, List<Path> files) {
        String names = presets.stream().map(preset -> "“" + preset.name() + "”").collect(Collectors.joining(", "));
        return showConfirmation(
                "Export on Every Save",
                (presets.size() == 1 ? "The preset " : "The presets ") + names
                        + " came with this file. Each save would write:",
                files,
                "Allow");
    }

    @Override
    public boolean confirmOverwrite(List<Path> files) {
        return showConfirmation(
                "Replace Files",
                files.size() == 1
                        ? "This export would replace a file that it did not write, or that has changed since:"
                        : "This export would replace files that it did not write, or that have changed since:",
                files,
                "Replace");
    }

    private boolean showConfirmation(String title, String message, List<Path> files, String confirmLabel) {
        String itemLines =
                files.stream().map(file -> file.normalize().toString()).collect(Collectors.joining("\n"));
        // The decline button is the default, so that an accidental Enter grants no permission.
        return Dialogs.showOptionDialog(
                        workbench.getWindow(),
                        title,
                        Dialogs.createMessage(message + "\n\n" + itemLines),
                        "Don’t " + confirmLabel,
                        confirmLabel)
                == 1;
    }
}
