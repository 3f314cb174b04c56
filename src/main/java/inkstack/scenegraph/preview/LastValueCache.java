package inkstack.scenegraph.preview;

import inkstack.raster.IndexedImage;
import inkstack.util.ObjectIdentity;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A single-entry cache that recomputes its value when the keys change. */
public final class LastValueCache<T> {
    private Object[] cachedKeys = {};
    private @Nullable T cachedValue;

    /**
     * Returns the cached value, calling {@code factory} if {@code keys} changed. Images are compared by identity, for
     * speed; other keys by {@code equals}.
     */
    public T get(Supplier<T> factory, Object... keys) {
        if (cachedValue == null || !matchesKeys(keys)) {
            cachedValue = factory.get();
            cachedKeys = keys;
        }
        return cachedValue;
    }

    private boolean matchesKeys(Object[] keys) {
        int matchCount = 0;
        while (matchCount < Math.min(keys.length, cachedKeys.length)
                && isSameKey(cachedKeys[matchCount], keys[matchCount])) {
            matchCount++;
        }
        return matchCount == keys.length && matchCount == cachedKeys.length;
    }

    private static boolean isSameKey(Object cachedKey, Object key) {
        return ObjectIdentity.isSame(cachedKey, key) || (!(cachedKey instanceof IndexedImage) && cachedKey.equals(key));
    }
}
