package inkstack.ui.widgets;

import com.formdev.flatlaf.util.SystemFileChooser;
import inkstack.editor.Editor;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.RecentFiles;
import inkstack.io.core.FileNames;
import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The system file dialog for one file type. It opens in the active document's directory, or else in the directory last
 * used, which the open project replaces if it is outside that.
 */
public final class NativeFileChooser {

    private Component owner;
    private final List<String> extensions;
    private final RecentFiles recentFiles;
    private final SystemFileChooser chooser = new SystemFileChooser();

    /**
     * Creates a chooser.
     *
     * @param extensions lowercase and without a dot; the first is appended to a saved name that has none of them;
     *     empty for any file
     */
    public NativeFileChooser(Workbench workbench, String title, String filterDescription, List<String> extensions) {
        this(workbench, title, extensions);
        // A filter matches only the last part of an extension such as "scene.json".
        if (!extensions.isEmpty()) {
            chooser.setFileFilter(new SystemFileChooser.FileNameExtensionFilter(
                    filterDescription,
                    extensions.stream()
                            .map(extension -> FileNames.getExtension("." + extension))
                            .toArray(String[]::new)));
        }
    }

    /** Creates a chooser whose {@link #showOpenDialog} selects a directory. */
    public NativeFileChooser(Workbench workbench, String title) {
        this(workbench, title, List.of());
        chooser.setFileSelectionMode(SystemFileChooser.DIRECTORIES_ONLY);
    }

    private NativeFileChooser(Workbench workbench, String title, List<String> extensions) {
        owner = workbench.getWindow();
        this.extensions = extensions;
        Editor editor = workbench.getEditor();
        recentFiles = new RecentFiles(editor.getPreferences());
        chooser.setDialogTitle(title);
        chooser.setCurrentDirectory(DocumentSource.of(editor.getActiveDocument())
                .map(source -> source.path().toFile().getParentFile())
                .orElseGet(() -> editor.getProjectDirectory()
                        .get()
                        .filter(project -> !recentFiles.getLastDirectory().startsWith(project))
                        .orElseGet(recentFiles::getLastDirectory)
                        .toFile()));
    }

    /** Replaces the main window as the owner, for a chooser that a dialog opens. */
    public void setOwner(Component newOwner) {
        owner = newOwner;
    }

    public void setDirectory(Path directory) {
        chooser.setCurrentDirectory(directory.toFile());
    }

    public Optional<Path> showOpenDialog() {
        return getApprovedFile(chooser.showOpenDialog(owner));
    }

    public List<Path> showOpenMultipleDialog() {
        chooser.setMultiSelectionEnabled(true);
        return showOpenDialog().isEmpty()
                ? List.of()
                : Arrays.stream(chooser.getSelectedFiles()).map(File::toPath).toList();
    }

    /**
     * Shows the save dialog, which confirms before replacing a file. {@code suggestedPath} is an absolute path or a
     * file name.
     */
    public Optional<Path> showSaveDialog(Path suggestedPath) {
        chooser.setSelectedFile(
                suggestedPath.isAbsolute()
                        ? suggestedPath.toFile()
                        : new File(chooser.getCurrentDirectory(), suggestedPath.toString()));
        return getApprovedFile(chooser.showSaveDialog(owner)).flatMap(this::withExtension);
    }

    private Optional<Path> getApprovedFile(int dialogResult) {
        if (dialogResult != SystemFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        Path file = chooser.getSelectedFile().toPath().toAbsolutePath();
        recentFiles.updateLastDirectory(file);
        return Optional.of(file);
    }

    /**
     * Appends the default extension if it is missing. The system dialog confirmed replacing only the typed name, so the
     * extended name is confirmed here.
     */
    private Optional<Path> withExtension(Path typedPath) {
        String name = String.valueOf(typedPath.getFileName());
        if (extensions.isEmpty()
                || extensions.stream()
                        .anyMatch(extension -> name.toLowerCase(Locale.ROOT).endsWith("." + extension))) {
            return Optional.of(typedPath);
        }
        // A system dialog retains only the last part of an extension such as "scene.json" when the name is retyped.
        String lastPart = "." + FileNames.getExtension("name." + extensions.getFirst());
        String baseName = name.toLowerCase(Locale.ROOT).endsWith(lastPart)
                ? name.substring(0, name.length() - lastPart.length())
                : name;
        Path pathWithExtension = typedPath.resolveSibling(baseName + "." + extensions.getFirst());
        boolean canWrite = !Files.exists(pathWithExtension)
                || Dialogs.showConfirmDialog(
                        owner,
                        "Replace File",
                        Dialogs.createMessage("“" + pathWithExtension.getFileName() + "” already exists. Replace it?"),
                        "Replace");
        return canWrite ? Optional.of(pathWithExtension) : Optional.empty();
    }
}
