package inkstack.ui.script;

import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.io.core.ProjectFileScanner;
import inkstack.script.BundledScript;
import inkstack.ui.widgets.Workbench;
import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps one command for each script in the project's and the user's {@code scripts} directory. */
final class ScriptMenu {
    private static final String DIRECTORY_NAME = "scripts";
    private static final int PROJECT_GROUP = 10;
    private static final int USER_GROUP = 20;
    private static final int BUNDLED_GROUP = 25;

    private final Editor editor;
    private final ScriptLauncher launcher;
    private final CommandGroup commands;
    private final BackgroundExecutor executor;
    private final Path userDirectory;

    ScriptMenu(Workbench workbench, ScriptLauncher launcher) {
        this.launcher = launcher;
        editor = workbench.getEditor();
        commands = new CommandGroup(editor.getCommands());
        new CommandGroup(editor.getCommands())
                .setCommands(BundledScript.ALL.stream()
                        .map(script -> Command.of(
                                        "scripts.bundled." + script.name(),
                                        script.title(),
                                        () -> launcher.runBundledScript(script))
                                .setMenuPosition(MenuPosition.Menu.SCRIPTS.getSubmenuPosition(BUNDLED_GROUP, "")))
                        .toList());
        executor = new BackgroundExecutor("Script scan", editor.getEventThread());
        userDirectory = editor.getUserDataDirectory().resolve(DIRECTORY_NAME).toAbsolutePath();
    }

    void rescan() {
        Optional<Path> projectScripts = editor.getProjectDirectory().get().map(path -> path.resolve(DIRECTORY_NAME));
        executor.submit(
                () -> Stream.concat(
                                // The id holds the directory, so that a key never runs another project's script.
                                projectScripts.stream()
                                        .flatMap(path -> createCommands(path, "project." + path + "/", PROJECT_GROUP)),
                                createCommands(userDirectory, "user.", USER_GROUP))
                        .toList(),
                commands::setCommands);
    }

    /** A subdirectory becomes a submenu. */
    private Stream<Command> createCommands(Path directory, String idPrefix, int group) {
        if (!Files.isDirectory(directory)) {
            return Stream.empty();
        }
        return ProjectFileScanner.findFiles(
                        directory,
                        file -> FileNames.getExtension(file).equalsIgnoreCase("lua"),
                        failure -> launcher.getOutput().appendWarning(failure.getMessage() + "\n"))
                .stream()
                .map(file -> {
                    String path = FileNames.relativizeFromDirectory(directory, file);
                    String submenu = path.substring(0, Math.max(0, path.lastIndexOf('/')));
                    return Command.of(
                                    "scripts." + idPrefix + path,
                                    FileNames.getBaseName(file),
                                    () -> launcher.runFile(file, Optional.of(directory)))
                            .setMenuPosition(
                                    MenuPosition.Menu.SCRIPTS.getSubmenuPosition(group, submenu.replace("/", " › ")));
                });
    }

    void openUserDirectory() {
        executor.execute(
                () -> {
                    try {
                        Files.createDirectories(userDirectory);
                        Desktop.getDesktop().open(userDirectory.toFile());
                    } catch (IOException failure) {
                        throw new FileException(userDirectory, failure);
                    }
                },
                _ -> editor.getStatus().showError("Cannot open a file manager. Scripts go in " + userDirectory));
    }
}
