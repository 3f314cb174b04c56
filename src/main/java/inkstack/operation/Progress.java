package inkstack.operation;

import java.util.function.DoubleConsumer;

/** Reports the progress of a long computation to whoever started it, without a parameter on every call. */
public final class Progress {
    /** Receives the completed fraction, from 0 to 1. It may throw to cancel the computation. */
    public static final ScopedValue<DoubleConsumer> LISTENER = ScopedValue.newInstance();

    private Progress() {}

    /** Does nothing if {@link #LISTENER} is unbound on this thread. */
    public static void report(int completedCount, int totalCount) {
        if (LISTENER.isBound()) {
            LISTENER.get().accept((double) completedCount / totalCount);
        }
    }
}
