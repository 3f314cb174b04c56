package inkstack.editor;

import inkstack.document.InvalidRequestException;
import inkstack.operation.Progress;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs long user-requested jobs off the event thread. Each appears in the status bar and can be cancelled. */
public final class BackgroundTasks {
    /**
     * A background job. It reports progress from 0 to 1; after cancellation, reporting throws
     * {@link CancellationException}.
     */
    @FunctionalInterface
    public interface Job<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    /** One running job. */
    public static final class Task {
        private final String label;
        private final Consumer<Task> abortHandler;
        private volatile double progress = -1;
        private volatile boolean cancelled;
        private boolean ended;

        private Task(String label, Consumer<Task> abortHandler) {
            this.label = label;
            this.abortHandler = abortHandler;
        }

        public String getLabel() {
            return label;
        }

        /** Returns the progress from 0 to 1, or a negative value while it is indeterminate. */
        public double getProgress() {
            return progress;
        }

        /** Stops the job at its next progress report and discards its result. */
        public void cancel() {
            cancelled = true;
            abort();
        }

        private void abort() {
            end(() -> abortHandler.accept(this));
        }

        private void end(Runnable finalAction) {
            if (!ended) {
                ended = true;
                finalAction.run();
            }
        }

        private void reportProgress(double fraction) {
            if (cancelled) {
                throw new CancellationException();
            }
            progress = fraction;
        }
    }

    private final Executor eventThread;
    private final StatusBarModel status;
    private final ObservableProperty<List<Task>> runningTasks = new ObservableProperty<>(List.of());

    BackgroundTasks(Executor eventThread, StatusBarModel status) {
        this.eventThread = eventThread;
        this.status = status;
    }

    public ObservableProperty<List<Task>> getRunningTasks() {
        return runningTasks;
    }

    /**
     * Starts {@code job} and passes its result to {@code resultHandler} on the event thread. An invalid request or I/O
     * error is shown instead.
     */
    public <T> Task submitJob(String label, Job<T> job, Consumer<T> resultHandler) {
        return startTask(new Task(label, _ -> {}), job, resultHandler);
    }

    /**
     * Starts a job without side effects, which need not be awaited after cancellation. {@code abortHandler} runs
     * instead of {@code resultHandler} as soon as the job fails or is cancelled.
     */
    <T> void submitPureJob(String label, Supplier<T> job, Consumer<T> resultHandler, Runnable abortHandler) {
        startTask(
                new Task(label, task -> {
                    if (task.cancelled) {
                        showCancelledMessage(task);
                    }
                    removeTask(task);
                    abortHandler.run();
                }),
                _ -> job.get(),
                resultHandler);
    }

    /** Lists work that runs on a thread of the caller, until the returned subscription is cancelled. */
    public Signal.Subscription showExternalTask(String label, Runnable cancelHandler) {
        Task task = new Task(label, _ -> cancelHandler.run());
        addTask(task);
        return () -> removeTask(task);
    }

    private void addTask(Task task) {
        runningTasks.update(
                tasks -> Stream.concat(tasks.stream(), Stream.of(task)).toList());
    }

    private <T> Task startTask(Task task, Job<T> job, Consumer<T> resultHandler) {
        addTask(task);
        new BackgroundExecutor(task.label, eventThread, Thread.NORM_PRIORITY, new LinkedBlockingQueue<>())
                .submit(
                        () -> ScopedValue.where(Progress.LISTENER, task::reportProgress)
                                .call(() -> job.run(task::reportProgress)),
                        result -> {
                            removeTask(task);
                            task.end(() -> status.runReportingErrors(() -> resultHandler.accept(result)));
                        },
                        failure -> {
                            removeTask(task);
                            switch (failure) {
                                case CancellationException _ -> showCancelledMessage(task);
                                case IOException _, InvalidRequestException _ ->
                                    status.showError(String.valueOf(failure.getMessage()));
                                default -> BackgroundExecutor.reportFailure(failure);
                            }
                            task.abort();
                        });
        return task;
    }

    private void showCancelledMessage(Task task) {
        status.showMessage(task.label + " was cancelled");
    }

    private void removeTask(Task task) {
        runningTasks.update(
                tasks -> tasks.stream().filter(other -> !other.equals(task)).toList());
    }
}
