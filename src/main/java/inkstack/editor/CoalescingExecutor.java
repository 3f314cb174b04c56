package inkstack.editor;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;

/** An executor that queues at most one job. A newer job replaces it, and the handlers of the replaced job never run. */
public final class CoalescingExecutor extends BackgroundExecutor {
    CoalescingExecutor(String name, Executor eventThread) {
        super(name, eventThread, Thread.MIN_PRIORITY, new ArrayBlockingQueue<>(1));
    }
}
