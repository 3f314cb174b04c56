package inkstack.editor;

import inkstack.document.InvalidRequestException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Serializes the edits of one document while one of them runs in the background. */
final class PendingEditQueue {
    private final Deque<Runnable> pendingActions = new ArrayDeque<>();
    private @Nullable String runningEditLabel;

    boolean isBusy() {
        return runningEditLabel != null;
    }

    void requireIdle() {
        if (runningEditLabel != null) {
            throw new InvalidRequestException("“" + runningEditLabel + "” has not finished yet");
        }
    }

    void beginEdit(String label) {
        runningEditLabel = label;
    }

    void enqueueAction(Runnable action) {
        pendingActions.add(action);
    }

    /** Runs {@code completion}, then the pending actions until one of them starts another background edit. */
    void completeEdit(Runnable completion) {
        runningEditLabel = null;
        try {
            completion.run();
        } finally {
            while (runningEditLabel == null && !pendingActions.isEmpty()) {
                pendingActions.remove().run();
            }
        }
    }

    /** Ends a failed or cancelled edit and discards the actions queued after it. */
    void discardPendingEdits() {
        runningEditLabel = null;
        pendingActions.clear();
    }
}
