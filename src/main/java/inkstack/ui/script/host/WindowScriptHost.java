package inkstack.ui.script.host;

import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptHost;
import inkstack.script.session.ScriptPermission;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Widgets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The window as the host of one script. */
record WindowScriptHost(
        ScriptProcess process,
        DocumentBridge bridge,
        ScriptPermissions permissions,
        ScriptOutput output,
        Path workingDirectory)
        implements ScriptHost {
    @Override
    public void print(String text) {
        output.appendOutput(text);
    }

    @Override
    public void warn(String message) {
        output.appendWarning(message + "\n");
    }

    @Override
    public boolean isPermitted(ScriptPermission permission) {
        return permissions.isPermitted(permission);
    }

    @Override
    public void onModuleLoaded(String file, byte[] source) {
        permissions.addModule(file, source);
    }

    @Override
    public Path getWorkingDirectory() {
        return workingDirectory;
    }

    @Override
    public boolean isUiAvailable() {
        return true;
    }

    @Override
    public int showAlert(String title, List<String> lines, List<String> buttons) {
        List<String> labels = new ArrayList<>(buttons.isEmpty() ? List.of("OK") : buttons);
        labels.replaceAll(label -> label.replaceAll("&(.)", "$1"));
        labels.replaceAll(label -> label.isEmpty() ? " " : label);

        boolean offersStop = process.countAlert();
        refresh();
        return process.callOnEventThread(() -> {
            JPanel content = new JPanel(new MigLayout("insets 0, wrap, fillx", "[grow, fill]"));
            content.add(Dialogs.createMessage(String.join("\n", lines)));
            if (offersStop) {
                content.add(
                        Widgets.createButton("Stop Script", () -> {
                            SwingUtilities.getWindowAncestor(content).dispose();
                            process.stop();
                        }),
                        "growx 0");
            }
            return 1
                    + Dialogs.showOptionDialog(
                            process.getWorkbench().getWindow(), title, content, labels.toArray(String[]::new));
        });
    }

    @Override
    public void showTip(String text) {
        process.runOnEventThread(
                () -> process.getWorkbench().getEditor().getStatus().showMessage(text));
    }

    @Override
    public void refresh() {
        bridge.readSources();
        process.runOnEventThread(bridge::showPreview);
    }

    @Override
    public boolean runCommand(String name, LuaTable parameters) {
        if (name.equals("Undo") || name.equals("Redo")) {
            process.runOnEventThread(() -> bridge.traverseHistory(name.equals("Undo") ? -1 : 1));
            return true;
        }
        Optional<String> commandId = CommandNames.findViewCommandId(name, parameters);
        commandId.ifPresent(id -> process.runOnEventThread(
                () -> process.getWorkbench().getCommands().run(id)));
        return commandId.isPresent();
    }
}
