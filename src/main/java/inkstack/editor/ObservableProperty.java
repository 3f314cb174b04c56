package inkstack.editor;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A value that notifies its listeners when it changes, as determined by {@code equals}. */
public final class ObservableProperty<T> {
    private final Signal changeSignal = new Signal();
    private T value;

    public ObservableProperty(T initialValue) {
        value = initialValue;
    }

    public T get() {
        return value;
    }

    public void set(T newValue) {
        if (!value.equals(newValue)) {
            value = newValue;
            changeSignal.fire();
        }
    }

    public void update(UnaryOperator<T> change) {
        set(change.apply(value));
    }

    /**
     * Returns a property bound in both directions to a component of this one. A change of this property is never written
     * back, so a value that {@code getter} rounds is preserved.
     */
    public <C> ObservableProperty<C> derive(Function<T, C> getter, BiFunction<T, C, T> updater) {
        ObservableProperty<C> child = new ObservableProperty<>(getter.apply(value));
        onChange(() -> child.set(getter.apply(value)));
        child.onChange(() -> {
            if (!child.get().equals(getter.apply(value))) {
                set(updater.apply(value, child.get()));
            }
        });
        return child;
    }

    public Signal.Subscription onChange(Runnable listener) {
        return changeSignal.subscribe(listener);
    }

    /** Calls {@code listener} with the current value immediately and after each change. */
    public Signal.Subscription bind(Consumer<T> listener) {
        listener.accept(value);
        return onChange(() -> listener.accept(value));
    }
}
