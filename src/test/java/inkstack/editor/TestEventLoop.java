package inkstack.editor;

import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** An executor whose events run on the test thread, which acts as the event thread. */
public final class TestEventLoop implements Executor {
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();

    @Override
    public void execute(Runnable event) {
        events.add(event);
    }

    public void runNext() throws InterruptedException {
        Objects.requireNonNull(events.poll(30, TimeUnit.SECONDS), "No event was posted within 30 seconds")
                .run();
    }

    public void runUntil(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            runNext();
        }
    }
}
