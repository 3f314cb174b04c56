package inkstack.ui.script;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.ui.script.host.ScriptPermissions;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Installs the Scripts menu, the console and extensions. Lua is not loaded until the user runs a script. */
public final class ScriptsFeature {
    private ScriptsFeature() {}

    /** Returns the launcher, through which other features can run scripts. */
    public static ScriptLauncher install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        ScriptLauncher launcher = new ScriptLauncher(workbench);
        ScriptMenu menu = new ScriptMenu(workbench, launcher);
        ExtensionManager extensions = new ExtensionManager(workbench, launcher);
        MenuPosition runPosition = MenuPosition.Menu.SCRIPTS.getGroupPosition(50);
        MenuPosition setupPosition = MenuPosition.Menu.SCRIPTS.getGroupPosition(60);
        Stream.of(
                        Command.of(
                                        "scripts.run-file",
                                        "Run Script File…",
                                        () -> new NativeFileChooser(
                                                        workbench, "Run Script", "Lua scripts", List.of("lua"))
                                                .showOpenDialog()
                                                .ifPresent(file -> launcher.runFile(file, Optional.empty())))
                                .setMenuPosition(runPosition),
                        Command.of("scripts.repeat", "Run Last Script", launcher::repeatLastRun)
                                .setEnabledCondition(launcher::hasLastRun)
                                .setMenuPosition(runPosition),
                        Command.of("scripts.console", "Script Console", launcher::showConsole)
                                .setMenuPosition(runPosition),
                        Command.of("scripts.open-directory", "Open Scripts Folder", menu::openUserDirectory)
                                .setMenuPosition(setupPosition),
                        Command.of("scripts.rescan", "Rescan Scripts", menu::rescan)
                                .setMenuPosition(setupPosition),
                        Command.of(
                                        "scripts.extensions",
                                        "Extensions…",
                                        () -> ExtensionsDialog.showDialog(workbench, extensions))
                                .setMenuPosition(setupPosition),
                        Command.of("scripts.install-extension", "Install Extension…", extensions::promptForInstall)
                                .setMenuPosition(setupPosition),
                        Command.of("scripts.reset-permissions", "Reset Script Permissions", () -> {
                                    ScriptPermissions.revokeAll(editor.getPreferences());
                                    editor.getStatus()
                                            .showMessage("Scripts will ask again the next time that they run");
                                })
                                .setMenuPosition(setupPosition))
                .map(command -> command.allowWithoutDocument().setKeywords(List.of("lua", "plugin")))
                .forEach(workbench.getCommands()::add);
        workbench
                .getCommands()
                .addDynamicGroup(MenuPosition.Menu.SCRIPTS.getGroupPosition(55), launcher::listStopCommands);
        workbench.onShown(() -> {
            editor.getProjectDirectory().bind(_ -> menu.rescan());
            workbench.getWindow().addWindowFocusListener(new WindowAdapter() {
                @Override
                public void windowGainedFocus(WindowEvent event) {
                    if (event.getOppositeWindow() == null) {
                        menu.rescan();
                    }
                }
            });
            extensions.loadExtensions();
        });
        workbench.onClosed(() -> {
            launcher.stopScripts();
            extensions.exitPlugins();
        });
        return launcher;
    }
}
