package inkstack.ui.project;

import inkstack.editor.project.FileMoveService;
import inkstack.editor.project.ProjectEntry;
import inkstack.io.core.FileNames;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Prompts for the new path of files in the project, and moves them. */
record MoveDialogs(Workbench workbench, FileMoveService moveService) {
    /** The extension is retained, since it determines the kind of the file. */
    void renameFile(ProjectEntry entry) {
        Dialogs.showInputDialog(workbench.getWindow(), "Rename", "Name", entry.getName())
                .ifPresent(name -> {
                    boolean hasExtension = FileNames.foldCase(name).endsWith(FileNames.foldCase(entry.getExtension()));
                    Path target = moveService.resolveTarget(
                            getDirectoryPrefix(entry) + name + (hasExtension ? "" : entry.getExtension()));
                    moveService.moveFiles(Map.of(entry.file(), target));
                });
    }

    void moveFiles(List<ProjectEntry> entries) {
        promptForDirectory("Move To", entries.getFirst())
                .ifPresent(directory -> moveService.moveFiles(entries.stream()
                        .map(ProjectEntry::file)
                        .collect(Collectors.toMap(file -> file, file -> directory.resolve(file.getFileName())))));
    }

    /** Renames the directory that contains {@code entry}. */
    void renameDirectory(ProjectEntry entry) {
        promptForDirectory("Rename Directory", entry)
                .ifPresent(
                        directory -> moveService.moveFiles(Map.of(entry.file().resolveSibling(""), directory)));
    }

    private Optional<Path> promptForDirectory(String title, ProjectEntry entry) {
        String prefix = getDirectoryPrefix(entry);
        return Dialogs.showInputDialog(
                        workbench.getWindow(),
                        title,
                        "Directory in the project",
                        prefix.isEmpty() ? "." : prefix.substring(0, prefix.length() - 1))
                .map(moveService::resolveTarget);
    }

    private static String getDirectoryPrefix(ProjectEntry entry) {
        return entry.relativePath().substring(0, entry.relativePath().lastIndexOf('/') + 1);
    }
}
