package inkstack.editor;

import java.util.function.Supplier;

/**
 * A variable with one value per document, as a {@link ThreadLocal} has one per thread. Only the holder of this object
 * can access the values. They are neither saved nor undone, and are collected with their document. Confined to the event
 * thread.
 */
public final class DocumentLocal<T> {
    private final Supplier<T> initialValueFactory;

    public DocumentLocal(Supplier<T> initialValueFactory) {
        this.initialValueFactory = initialValueFactory;
    }

    @SuppressWarnings("unchecked") // Only this object stores values under its own key.
    public T get(Document<?> document) {
        return (T) document.getLocalValues().computeIfAbsent(this, _ -> initialValueFactory.get());
    }

    public void set(Document<?> document, T value) {
        document.getLocalValues().put(this, value);
    }
}
