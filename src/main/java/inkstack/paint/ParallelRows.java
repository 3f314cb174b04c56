package inkstack.paint;

import inkstack.util.ParallelJobs;

/** Processes horizontal bands of an image in parallel. */
final class ParallelRows {
    /** A multiple of eight, so that no {@link FloodFill} block spans two bands. */
    private static final int ROWS_PER_BAND = 128;

    /** Processes the rows from {@code top} (inclusive) to {@code bottom} (exclusive). */
    @FunctionalInterface
    interface Job {
        void run(int top, int bottom);
    }

    private ParallelRows() {}

    static void forEachBand(int height, Job job) {
        ParallelJobs.streamIndices(Math.ceilDiv(height, ROWS_PER_BAND))
                .forEach(band -> job.run(band * ROWS_PER_BAND, Math.min(height, (band + 1) * ROWS_PER_BAND)));
    }
}
