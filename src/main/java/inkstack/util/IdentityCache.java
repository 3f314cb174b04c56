package inkstack.util;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Caches values derived from immutable objects until the key is garbage-collected. Thread-safe.
 *
 * <p>Keys are compared by identity and weakly referenced. A value must not reference its key, or neither is collected.
 */
public final class IdentityCache<K, V> {
    private final Map<WeakIdentityKey, V> values = new ConcurrentHashMap<>();
    private final ReferenceQueue<Object> referenceQueue = new ReferenceQueue<>();

    /**
     * Returns the cached value, computing and storing it if absent. Concurrent callers may each run
     * {@code mappingFunction}.
     */
    public V computeIfAbsent(K key, Function<? super K, ? extends V> mappingFunction) {
        V value = values.get(new WeakIdentityKey(key, null));
        if (value == null) {
            value = mappingFunction.apply(key);
            put(key, value);
        }
        return value;
    }

    /** Stores a value for {@code key}, replacing any previous one. */
    public void put(K key, V value) {
        for (Reference<?> clearedReference = referenceQueue.poll();
                clearedReference != null;
                clearedReference = referenceQueue.poll()) {
            values.remove((WeakIdentityKey) clearedReference);
        }
        values.put(new WeakIdentityKey(key, referenceQueue), value);
    }

    @SuppressWarnings("ReferenceEquality")
    private static final class WeakIdentityKey extends WeakReference<Object> {
        private final int hash;

        WeakIdentityKey(Object referent, @Nullable ReferenceQueue<Object> queue) {
            super(referent, queue);
            hash = System.identityHashCode(referent);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other || (other instanceof WeakIdentityKey that && get() != null && get() == that.get());
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
