package inkstack.editor;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Runs jobs in submission order on one daemon thread, and passes each result or failure to the event thread. All of the
 * editor's background work uses it. The thread terminates while it is idle, so an instance needs no disposal.
 */
public sealed class BackgroundExecutor permits CoalescingExecutor {
    private static final int IDLE_TIMEOUT_SECONDS = 5;

    private final Executor eventThread;
    private final ThreadPoolExecutor executor;

    /** Creates an executor with minimum priority, for work that must not delay drawing. */
    public BackgroundExecutor(String name, Executor eventThread) {
        this(name, eventThread, Thread.MIN_PRIORITY, new LinkedBlockingQueue<>());
    }

    /** A job that is submitted while {@code queue} is full replaces the oldest queued job. */
    @SuppressWarnings("ThreadPriorityCheck") // Priority affects only scheduling; no result depends on it.
    BackgroundExecutor(String name, Executor eventThread, int priority, BlockingQueue<Runnable> queue) {
        this.eventThread = eventThread;
        executor = new ThreadPoolExecutor(
                1,
                1,
                IDLE_TIMEOUT_SECONDS,
                TimeUnit.SECONDS,
                queue,
                Thread.ofPlatform().name(name).daemon().priority(priority).factory(),
                new ThreadPoolExecutor.DiscardOldestPolicy());
        executor.allowCoreThreadTimeOut(true);
    }

    /** Runs {@code job}, then exactly one of the two handlers on the event thread. */
    public <T> void submit(Callable<T> job, Consumer<T> resultHandler, Consumer<Throwable> failureHandler) {
        executor.execute(() -> {
            Runnable completion;
            try {
                T result = job.call();
                completion = () -> resultHandler.accept(result);
            } catch (Throwable failure) {
                completion = () -> failureHandler.accept(failure);
            }
            eventThread.execute(completion);
        });
    }

    /** Submits a job whose failure goes to {@link #reportFailure}. */
    public <T> void submit(Callable<T> job, Consumer<T> resultHandler) {
        submit(job, resultHandler, BackgroundExecutor::reportFailure);
    }

    /** Submits a job without a result, whose failure goes to {@code failureHandler} on the event thread. */
    public void execute(Runnable job, Consumer<Throwable> failureHandler) {
        submit(Executors.callable(job, true), _ -> {}, failureHandler);
    }

    /** Submits a job without a result, whose failure goes to {@link #reportFailure}. */
    public void execute(Runnable job) {
        execute(job, BackgroundExecutor::reportFailure);
    }

    /** Blocks until the jobs submitted so far have run, or {@code timeout} has passed. Needs no event thread. */
    public void awaitSubmittedJobs(Duration timeout) {
        CompletableFuture.supplyAsync(() -> true, executor)
                .completeOnTimeout(false, timeout.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Passes {@code failure} to the uncaught exception handler, which shows it to the user. */
    public static void reportFailure(Throwable failure) {
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
    }
}
