package inkstack.ui.widgets;

import javax.swing.Timer;

/** Runs an action on the event thread once per call to {@link #schedule}. The action may reschedule the timer. */
public final class OneShotTimer {
    private final Timer timer;

    public OneShotTimer(Runnable action) {
        timer = new Timer(0, _ -> action.run());
        timer.setRepeats(false);
        // A coalescing timer can lose an event when it is restarted from its own listener.
        timer.setCoalesce(false);
    }

    /** Schedules the action to run after {@code delayMillis}, replacing any pending run. */
    public void schedule(long delayMillis) {
        timer.setInitialDelay((int) delayMillis);
        timer.restart();
    }

    public boolean isScheduled() {
        return timer.isRunning();
    }

    public void cancel() {
        timer.stop();
    }
}
