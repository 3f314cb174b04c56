package inkstack.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackgroundExecutorTest {
    @Test
    void deliversResultsAndFailuresInOrderThroughTheEventThread() {
        Queue<Runnable> events = new ConcurrentLinkedQueue<>();
        BackgroundExecutor executor = new BackgroundExecutor("Test", events::add);
        List<Object> results = new ArrayList<>();
        Error error = new OutOfMemoryError();
        executor.submit(() -> "first", results::add, _ -> results.add("unexpected failure"));
        executor.submit(
                () -> {
                    throw error;
                },
                _ -> results.add("unexpected result"),
                results::add);
        executor.submit(() -> "third", results::add);
        executor.awaitSubmittedJobs(Duration.ofMinutes(1));
        assertThat(results).isEmpty();
        events.forEach(Runnable::run);
        assertThat(results).containsExactly("first", error, "third");
    }

    @Test
    void rejectsStateChangeOutsideTheEventThread(@TempDir Path userDataDirectory) {
        Editor editor = new Editor(userDataDirectory, Runnable::run);
        editor.enforceEventThread(() -> false);
        assertThatIllegalStateException()
                .isThrownBy(() -> editor.getForeground().set(0))
                .withMessageContaining(Thread.currentThread().getName());
    }
}
