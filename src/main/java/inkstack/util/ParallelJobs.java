package inkstack.util;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one entry point for data parallelism. Jobs run on the common pool and the calling thread, which blocks until they
 * finish; they must be independent of each other.
 */
public final class ParallelJobs {
    private static final long MIN_PARALLEL_BYTES = 1 << 20;

    private static final long BATCH_BYTES = 8 << 20;

    /** Receives job results on the calling thread. */
    @FunctionalInterface
    public interface Sink<T, E extends Exception> {
        void accept(T result) throws E;
    }

    private ParallelJobs() {}

    /** Returns a parallel stream of the indices 0 to {@code count - 1}. */
    public static IntStream streamIndices(int count) {
        return streamIndices(count, true);
    }

    /** Returns a stream of the indices 0 to {@code count - 1}, which is parallel if {@code allowParallel} is true. */
    public static IntStream streamIndices(int count, boolean allowParallel) {
        return allowParallel && count > 1 ? IntStream.range(0, count).parallel() : IntStream.range(0, count);
    }

    /** Returns whether jobs that together process {@code totalBytes} offset the threading overhead. */
    public static boolean isWorthwhile(long totalBytes) {
        return totalBytes >= MIN_PARALLEL_BYTES;
    }

    /** Returns an ordered parallel stream of {@code elements}. */
    public static <T> Stream<T> streamElements(List<T> elements) {
        return elements.size() > 1 ? elements.parallelStream() : elements.stream();
    }

    /** Returns a loop that runs {@code job} on all cores without allocating, for work that repeats each frame. */
    public static ParallelRowLoop createRowLoop(ParallelRowLoop.BandJob job) {
        return new ParallelRowLoop(
                job, ForkJoinPool.commonPool(), Runtime.getRuntime().availableProcessors());
    }

    /** Returns the number of jobs to run per batch: enough to occupy every core, within the memory limit. */
    public static int computeBatchSize(long bytesPerJob) {
        int coreCount = Runtime.getRuntime().availableProcessors();
        int targetSize = Math.clamp(BATCH_BYTES / bytesPerJob, coreCount, 8 * coreCount);
        return Math.clamp(Runtime.getRuntime().maxMemory() / 20 / bytesPerJob, 1, targetSize);
    }

    /** Like {@link #map}, but passes the results to {@code sink} in order, retaining only one batch at a time. */
    public static <T, E extends Exception> void forEachOrdered(
            int count, long bytesPerJob, IntFunction<T> job, Sink<T, E> sink) throws E {
        int batchSize = computeBatchSize(bytesPerJob);
        for (int batchStart = 0; batchStart < count; batchStart += batchSize) {
            int firstIndex = batchStart;
            for (T result : map(
                    Math.min(batchSize, count - firstIndex),
                    count * bytesPerJob,
                    index -> job.apply(firstIndex + index))) {
                sink.accept(result);
            }
        }
    }

    /**
     * Returns the results of {@code job} for the indices 0 to {@code count - 1}, in order. {@code totalBytes} estimates
     * the data that all jobs process; too little to offset the threading overhead runs sequentially.
     */
    public static <T> List<T> map(int count, long totalBytes, IntFunction<T> job) {
        return streamIndices(count, isWorthwhile(totalBytes)).mapToObj(job).toList();
    }
}
