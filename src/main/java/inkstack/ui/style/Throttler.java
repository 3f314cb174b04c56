package inkstack.ui.style;

import inkstack.ui.widgets.MonotonicClock;
import inkstack.ui.widgets.OneShotTimer;

/**
 * Throttles an action on the event thread: it runs immediately or, if it ran too recently, once when the interval ends.
 */
final class Throttler {
    private final Runnable action;
    private final OneShotTimer timer = new OneShotTimer(this::runNow);
    private long lastRunMillis = Long.MIN_VALUE / 2;

    Throttler(Runnable action) {
        this.action = action;
    }

    /** Runs or schedules the action, so that it starts at least {@code minIntervalMillis} after its last run. */
    void requestRun(long minIntervalMillis) {
        long delayMillis = lastRunMillis + minIntervalMillis - MonotonicClock.getTimeMillis();
        if (delayMillis <= 0) {
            runNow();
        } else if (!timer.isScheduled()) {
            timer.schedule(delayMillis);
        }
    }

    private void runNow() {
        timer.cancel();
        lastRunMillis = MonotonicClock.getTimeMillis();
        action.run();
    }
}
