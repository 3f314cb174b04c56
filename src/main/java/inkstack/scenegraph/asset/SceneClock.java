package inkstack.scenegraph.asset;

import java.util.Arrays;

/**
 * The time of the current frame. Everything periodic reads it here, which records when the next frame is due and how
 * long a seamless loop is. Times are milliseconds; {@code offsetMillis} is added to the time.
 */
public final class SceneClock {
    /** The wait time when nothing is animated. */
    public static final long NEVER = Long.MAX_VALUE;

    private long timeMillis;
    private long loopMillis;
    private long waitMillis = NEVER;
    private long longestPeriod;

    /** Starts a frame. */
    public void setTime(long newTimeMillis) {
        timeMillis = newTimeMillis;
        waitMillis = NEVER;
        longestPeriod = 0;
    }

    public long getTime() {
        return timeMillis;
    }

    /** Stretches each period so that it divides {@code newLoopMillis}; 0 turns this off. */
    public void setLoopMillis(long newLoopMillis) {
        loopMillis = newLoopMillis;
    }

    /** Returns the time until something that was read in this frame changes: 0 for continuous motion, or {@link #NEVER}. */
    public long getWaitMillis() {
        return waitMillis;
    }

    /** Returns the longest period that was read in this frame. */
    public long getLongestPeriod() {
        return longestPeriod;
    }

    /** Returns the elapsed fraction of the period, from 0 to less than 1. */
    public double getPhase(long periodMillis, long offsetMillis) {
        waitMillis = 0;
        return (double) getTimeInPeriod(periodMillis, offsetMillis) / periodMillis;
    }

    /** Returns a counter from 0 to {@code stepCount - 1} that advances every {@code stepMillis}. */
    public int getStep(int stepCount, int stepMillis, long offsetMillis) {
        return getStepInPeriod(stepCount, (long) stepCount * stepMillis, offsetMillis);
    }

    /** Returns a counter from 0 to {@code stepCount - 1} that repeats every {@code periodMillis}. */
    public int getStepInPeriod(int stepCount, long periodMillis, long offsetMillis) {
        if (stepCount < 2) {
            return 0;
        }
        long time = getTimeInPeriod(periodMillis, offsetMillis);
        long step = time * stepCount / periodMillis;
        scheduleFrame(Math.ceilDiv((step + 1) * periodMillis, stepCount) - time, periodMillis);
        return (int) step;
    }

    /** Returns the current step of a loop whose steps end at the ascending times {@code endMillis}. */
    public int getStep(long[] endMillis, long offsetMillis) {
        if (endMillis.length < 2) {
            return 0;
        }
        long period = endMillis[endMillis.length - 1];
        long time = getTimeInPeriod(period, offsetMillis);
        int searchResult = Arrays.binarySearch(endMillis, time);
        int step = Math.abs(searchResult + 1);
        scheduleFrame(endMillis[step] - time, period);
        return step;
    }

    private long getTimeInPeriod(long period, long offsetMillis) {
        longestPeriod = Math.max(longestPeriod, period);
        long time = loopMillis == 0 ? timeMillis : timeMillis * countRepeats(period) % loopMillis * period / loopMillis;
        return Math.floorMod(time + offsetMillis, period);
    }

    private void scheduleFrame(long delayMillis, long period) {
        waitMillis = Math.min(
                waitMillis,
                loopMillis == 0 ? delayMillis : Math.ceilDiv(delayMillis * loopMillis, countRepeats(period) * period));
    }

    private long countRepeats(long period) {
        return Math.max(1, Math.round((double) loopMillis / period));
    }
}
