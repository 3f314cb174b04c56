package inkstack.script.session;

import inkstack.script.lua.LuaTable;
import java.nio.file.Path;
import java.util.List;

/** The program that runs scripts. Every method is called on the script's thread, and may block it. */
public interface ScriptHost {
    /** Receives the script's output. {@code text} includes its line breaks. */
    void print(String text);

    /** Receives a loss in a file that was read or written, or a message from the script's error stream, as one line. */
    void warn(String message);

    /** Decides each file access and each program. A refusal is an error in the script. */
    boolean isPermitted(ScriptPermission permission);

    /** Called before the script runs the {@code source} of another {@code file}, as with {@code require}. */
    default void onModuleLoaded(String file, byte[] source) {}

    /** Returns the directory that relative paths start from. */
    default Path getWorkingDirectory() {
        return Path.of("").toAbsolutePath();
    }

    /** Returns {@code app.isUIAvailable}. */
    default boolean isUiAvailable() {
        return false;
    }

    /** Shows {@code app.alert}, and returns the position of the chosen button, from 1; 0 for none. */
    default int showAlert(String title, List<String> lines, List<String> buttons) {
        lines.forEach(line -> print(line + "\n"));
        return 0;
    }

    /** Shows the text of {@code app.tip}. */
    default void showTip(String text) {
        print(text + "\n");
    }

    /** Called by {@code app.refresh}, when the session's snapshots contain every edit so far. */
    default void refresh() {}

    /**
     * Runs an {@code app.command} that the headless API lacks, or an {@code Undo} or {@code Redo} that reaches past the
     * script's own edits. The host may replace snapshots in the session.
     *
     * @return false if the host lacks the command too
     */
    default boolean runCommand(String name, LuaTable parameters) {
        return false;
    }

    /** Returns the maximum size of the Lua heap. */
    default long getMemoryLimitBytes() {
        return 1L << 30;
    }
}
