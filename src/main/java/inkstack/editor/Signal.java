package inkstack.editor;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A list of listeners for a change event that carries no data. */
public final class Signal {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** A handle for removing one listener, for example when a dialog closes. */
    @FunctionalInterface
    public interface Subscription {
        void cancel();
    }

    public Subscription subscribe(Runnable listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
