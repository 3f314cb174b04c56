package inkstack.ui.script.host;

import inkstack.script.ScriptRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The calls that wait for a script's thread. Thread-safe. */
final class CallQueue {
    /**
     * A call into Lua.
     *
     * @param locks whether the documents are busy while it runs
     * @param coalescingKey if not null, this call replaces a queued one with an equal key
     * @param completion runs on the event thread after the call has succeeded or failed
     */
    record Call(
            Consumer<ScriptRuntime> body,
            boolean locks,
            @Nullable Object coalescingKey,
            Runnable completion) {}

    private final List<Call> calls = new ArrayList<>();
    private boolean isClosed;

    /** A call is never moved past one that has no key, so a drag keeps its order with the presses around it. */
    synchronized void add(Call call) {
        for (int index = calls.size() - 1; call.coalescingKey() != null && index >= 0; index--) {
            Object key = calls.get(index).coalescingKey();
            if (key == null) {
                break;
            }
            if (key.equals(call.coalescingKey())) {
                calls.set(index, call);
                return;
            }
        }
        calls.add(call);
        notifyAll();
    }

    /** Waits for a call. Throws {@link CancellationException} once the queue is closed. */
    synchronized Call take() {
        try {
            while (calls.isEmpty() && !isClosed) {
                wait();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            isClosed = true;
        }
        if (isClosed) {
            throw new CancellationException("the script was cancelled");
        }
        return calls.removeFirst();
    }

    synchronized boolean isEmpty() {
        return calls.isEmpty();
    }

    synchronized void close() {
        isClosed = true;
        notifyAll();
    }
}
