package inkstack.ui.widgets;

import java.util.concurrent.TimeUnit;

/** The time source of playback and throttling, which a change of the system clock does not affect. */
public final class MonotonicClock {
    private MonotonicClock() {}

    /** Returns the milliseconds since an arbitrary origin. */
    public static long getTimeMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }
}
