package inkstack.ui.script.dialog;

import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What dialogs need from the script that owns them. */
public interface ScriptContext {
    Workbench getWorkbench();

    /** Returns the script's name as the user sees it. */
    String getTitle();

    /** Queues {@code event} for the script's thread. Thread-safe. */
    void postEvent(ScriptEvent event);

    /** Blocks the script's thread until {@code action} has run on the event thread. Throws if the script was stopped. */
    <T> T callOnEventThread(Supplier<T> action);

    default void runOnEventThread(Runnable action) {
        callOnEventThread(() -> {
            action.run();
            return true;
        });
    }

    /** Handles events on the script's thread, inside the running call, until {@code condition} is true. */
    void handleEventsUntil(BooleanSupplier condition);

    /** Returns a property, for the event thread, that tells whether a modal dialog must offer to stop the script. */
    ObservableProperty<Boolean> getStopOffered();

    /** Grants access to a file that the user selected. Thread-safe. */
    void grantFile(Path file, boolean isWritable);

    /** Ends the script and reverts its running call. Call it on the event thread. */
    void stop();
}
