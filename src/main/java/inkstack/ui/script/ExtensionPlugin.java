package inkstack.ui.script;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.google.gson.annotations.SerializedName;
import inkstack.editor.Command;
import inkstack.editor.MenuPosition;
import inkstack.editor.Signal;
import inkstack.editor.UserPreferences;
import inkstack.editor.extensions.Extension;
import inkstack.editor.extensions.ExtensionLibrary;
import inkstack.io.core.AtomicFile;
import inkstack.script.ScriptRuntime;
import inkstack.script.lua.LuaCallback;
import inkstack.script.lua.LuaFunctions;
import inkstack.script.lua.LuaTable;
import inkstack.ui.script.dialog.ScriptEvent;
import inkstack.ui.script.host.ScriptIdentity;
import inkstack.ui.script.host.ScriptProcess;
import inkstack.ui.widgets.OneShotTimer;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The scripts of one extension. Its commands are stored when it runs, so that the menu can list them while Lua is not
 * loaded; the first use of one starts it. Confined to the event thread.
 */
final class ExtensionPlugin {
    private static final int MENU_GROUP = 30;
    private static final int EXIT_TIMEOUT_MILLIS = 3000;

    /** The event target of {@code plugin.lua}. */
    private static final int TARGET_ID = -1;

    private final Workbench workbench;
    private final ScriptLauncher launcher;
    private final Extension extension;
    private final UserPreferences preferences;
    private final CommandGroup commands;
    private @Nullable ScriptProcess process;
    private boolean isExiting;

    /** A command as {@code plugin.lua} reports it. Its state, {@code isEnabled} and {@code isChecked}, is not stored. */
    private record Entry(
            @SerializedName("id") String id,
            @SerializedName("title") String title,
            @SerializedName("submenu") String submenu) {}

    ExtensionPlugin(Workbench workbench, ScriptLauncher launcher, Extension extension) {
        this.workbench = workbench;
        this.launcher = launcher;
        this.extension = extension;
        preferences = workbench.getEditor().getPreferences();
        commands = new CommandGroup(workbench.getCommands());
        showStoredCommands();
    }

    Extension getExtension() {
        return extension;
    }

    private String getKey(String suffix) {
        return "extensions." + extension.name() + "." + suffix;
    }

    boolean startsWithEditor() {
        return Boolean.parseBoolean(preferences.get(getKey("autostart"), "false"));
    }

    void setStartsWithEditor(boolean starts) {
        preferences.put(getKey("autostart"), starts);
    }

    private void showStoredCommands() {
        commands.setCommands(preferences.parseOptional(getKey("commands"), ExtensionPlugin::parseEntries).stream()
                .flatMap(List::stream)
                .map(this::createCommand)
                .toList());
    }

    private static Optional<List<Entry>> parseEntries(String json) {
        try {
            return Optional.ofNullable(new Gson().fromJson(json, Entry[].class)).map(List::of);
        } catch (JsonParseException _) {
            return Optional.empty();
        }
    }

    private Command createCommand(Entry entry) {
        return Command.of(
                        getKey(entry.id()),
                        entry.title(),
                        () -> start().postEvent(new ScriptEvent(
                                TARGET_ID, "command", Map.of("id", entry.id()), ScriptEvent.Kind.ACTION)))
                .setKeywords(List.of(extension.displayName()))
                .setMenuPosition(MenuPosition.Menu.SCRIPTS.getSubmenuPosition(MENU_GROUP, entry.submenu()));
    }

    private void setCommands(List<LuaTable> tables) {
        if (isExiting) {
            return;
        }
        List<Entry> entries = new ArrayList<>();
        List<Command> newCommands = new ArrayList<>();
        for (LuaTable table : tables) {
            entries.add(new Entry(table.getString("id"), table.getString("title"), table.getString("submenu")));
            Command command = createCommand(entries.getLast()).setEnabledCondition(() -> table.getBoolean("isEnabled"));
            newCommands.add(
                    table.has("isChecked")
                            ? command.setCheckedCondition(() -> table.getBoolean("isChecked"))
                            : command);
        }
        commands.setCommands(newCommands);
        preferences.put(getKey("commands"), new Gson().toJson(entries));
    }

    /** Returns the process, after starting it and calling {@code init} if it was not running. */
    ScriptProcess start() {
        if (process != null) {
            return process;
        }
        Optional<Path> directory = Optional.of(extension.directory());
        ScriptProcess newProcess = launcher.createProcess(
                new ScriptIdentity(extension.displayName(), extension.scriptFiles(), directory, directory), true);
        process = newProcess;
        newProcess.onEnd(() -> {
            process = null;
            if (!isExiting) {
                showStoredCommands();
            }
        });
        newProcess.start(runtime -> initializePlugin(runtime, newProcess));
        return newProcess;
    }

    /** Runs on the script's thread. */
    private void initializePlugin(ScriptRuntime runtime, ScriptProcess owner) {
        Path preferencesFile = extension.directory().resolve(ExtensionLibrary.PREFERENCES_NAME);
        AtomicReference<LuaCallback> initializer = new AtomicReference<>();
        LuaFunctions functions = runtime.getFunctions();
        functions.addProcedure("setPluginInitializer", arguments -> initializer.set(arguments.getCallback(1)));
        functions.addProcedure(
                "setPluginCommands",
                arguments -> owner.runOnEventThread(() -> setCommands(arguments.getList(1, LuaTable::getTable))));
        functions.addProcedure(
                "writePluginPreferences", arguments -> AtomicFile.write(preferencesFile, arguments.getBytes(1)));
        runtime.loadModule("extension", "import 'plugin'");
        runtime.call(
                Objects.requireNonNull(initializer.get()),
                Map.of(
                        "name", extension.name(),
                        "displayName", extension.displayName(),
                        "version", extension.version(),
                        "path", extension.directory().toString()),
                extension.scriptFiles().stream().map(Path::toString).toList(),
                Files.exists(preferencesFile) ? AtomicFile.read(preferencesFile) : null);
    }

    /** Removes the commands, calls the scripts' {@code exit} with a timeout, and then runs {@code completion}. */
    void exit(Runnable completion) {
        isExiting = true;
        commands.setCommands(List.of());
        ScriptProcess runningProcess = process;
        if (runningProcess == null) {
            completion.run();
            return;
        }
        // The task keeps the program alive if its window has closed.
        Signal.Subscription task = workbench
                .getEditor()
                .getTasks()
                .showExternalTask("Closing " + extension.displayName(), runningProcess::stop);
        OneShotTimer timeout = new OneShotTimer(runningProcess::stop);
        timeout.schedule(EXIT_TIMEOUT_MILLIS);
        runningProcess.onEnd(() -> {
            timeout.cancel();
            completion.run();
            task.cancel();
        });
        runningProcess.postEvent(new ScriptEvent(TARGET_ID, "exit", Map.of(), ScriptEvent.Kind.ACTION));
        runningProcess.postCall(_ -> {}, runningProcess::end);
    }

    /** Deletes what the preferences store about this extension. */
    void deleteSettings() {
        List.of("commands", "autostart").forEach(suffix -> preferences.remove(getKey(suffix)));
    }
}
