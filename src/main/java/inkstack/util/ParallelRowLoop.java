package inkstack.util;

import java.io.Serial;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A reusable loop over the rows of an image, in bands that the calling thread and idle pool threads claim one at a time.
 * A run allocates nothing, and does not wait for a pool thread that has claimed no band. One thread may run it at a time.
 * Created by {@link ParallelJobs#createRowLoop}.
 */
public final class ParallelRowLoop {
    private static final int PIXELS_PER_BAND = 4096;
    /** A smaller image does not offset the time to wake a thread. */
    private static final int MIN_PARALLEL_PIXELS = 1 << 15;

    private static final int MAX_SPIN_COUNT = 2000;

    /** The loop's body. Bands run concurrently and in any order. */
    @FunctionalInterface
    public interface BandJob {
        /**
         * Processes the rows from {@code top} (inclusive) to {@code bottom} (exclusive).
         *
         * @param workerIndex less than {@link #getWorkerCount}; no two concurrent calls have the same one
         */
        void processBand(int workerIndex, int top, int bottom);
    }

    private final BandJob job;
    private final ForkJoinPool pool;
    private final PoolWorker[] poolWorkers;
    /** Setting it publishes the fields below to the thread that claims a band. */
    private final AtomicInteger unclaimedCount = new AtomicInteger();

    private final AtomicInteger unfinishedCount = new AtomicInteger();
    private int rowCount;
    private int rowsPerBand;
    private @Nullable Thread caller;
    private volatile @Nullable Throwable failure;

    ParallelRowLoop(BandJob job, ForkJoinPool pool, int workerCount) {
        this.job = job;
        this.pool = pool;
        poolWorkers = new PoolWorker[workerCount - 1];
        for (int index = 0; index < poolWorkers.length; index++) {
            poolWorkers[index] = new PoolWorker(index + 1);
        }
    }

    /** Returns the maximum number of concurrent bands. */
    public int getWorkerCount() {
        return poolWorkers.length + 1;
    }

    /** Processes each row of an image once, and returns when all bands have finished. Rethrows an exception of the job. */
    public void run(int width, int height) {
        runBands(height, (long) width * height < MIN_PARALLEL_PIXELS ? height : Math.ceilDiv(PIXELS_PER_BAND, width));
    }

    /** Like {@link #run}, with bands of {@code bandHeight} rows. */
    public void runBands(int height, int bandHeight) {
        rowCount = height;
        rowsPerBand = bandHeight;
        caller = Thread.currentThread();
        failure = null;
        int bandCount = Math.ceilDiv(height, rowsPerBand);
        unfinishedCount.set(bandCount);
        unclaimedCount.set(bandCount);
        for (int index = 0; index < Math.min(poolWorkers.length, bandCount - 1); index++) {
            PoolWorker worker = poolWorkers[index];
            if (!worker.isSubmitted) {
                worker.isSubmitted = true;
                pool.execute(worker);
            }
        }
        processBands(0);
        for (int spinCount = 0; unfinishedCount.get() > 0; spinCount++) {
            if (spinCount < MAX_SPIN_COUNT) {
                Thread.onSpinWait();
            } else {
                LockSupport.park(this);
            }
        }
        switch (failure) {
            case null -> {}
            case Error error -> throw error;
            default -> throw (RuntimeException) failure;
        }
    }

    private void processBands(int workerIndex) {
        for (int band; (band = unclaimedCount.decrementAndGet()) >= 0; ) {
            Thread waitingThread = caller;
            try {
                job.processBand(workerIndex, band * rowsPerBand, Math.min(rowCount, (band + 1) * rowsPerBand));
            } catch (RuntimeException | Error exception) {
                failure = exception;
            }
            if (unfinishedCount.decrementAndGet() == 0 && workerIndex != 0) {
                LockSupport.unpark(waitingThread);
            }
        }
    }

    /** A task that never completes, so that it can be submitted again. */
    private final class PoolWorker extends ForkJoinTask<Boolean> {
        @Serial
        private static final long serialVersionUID = 1;

        private final int workerIndex;
        private volatile boolean isSubmitted;

        PoolWorker(int workerIndex) {
            this.workerIndex = workerIndex;
        }

        @Override
        protected boolean exec() {
            processBands(workerIndex);
            isSubmitted = false;
            return false;
        }

        @Override
        public Boolean getRawResult() {
            return false;
        }

        @Override
        protected void setRawResult(Boolean result) {}
    }
}
