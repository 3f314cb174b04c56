package inkstack.ui.preview;

/** A monotonic clock that can be paused. */
final class PausableClock {
    private long accumulatedNanos;
    private long startNanos;
    private boolean running;

    void setRunning(boolean newRunning) {
        if (newRunning != running) {
            accumulatedNanos = getElapsedNanos();
            startNanos = System.nanoTime();
            running = newRunning;
        }
    }

    /** The {@link System#nanoTime} at which it would have read 0 without pauses. Valid while it runs. */
    long getStartNanos() {
        return startNanos - accumulatedNanos;
    }

    void copyFrom(PausableClock source) {
        accumulatedNanos = source.accumulatedNanos;
        startNanos = source.startNanos;
        running = source.running;
    }

    void reset() {
        accumulatedNanos = 0;
        running = false;
    }

    long getElapsedMillis() {
        return getElapsedNanos() / 1_000_000;
    }

    private long getElapsedNanos() {
        return accumulatedNanos + (running ? System.nanoTime() - startNanos : 0);
    }
}
