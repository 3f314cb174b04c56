package inkstack.raster;

import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Limits the memory of {@linkplain IndexedImage#createLazy lazy} images by evicting their pixels in first-in, first-out
 * order. Thread-safe.
 */
public final class PixelPool {
    private record Entry(LazyImageRows rows, long byteCount) {}

    private final Queue<Entry> entries = new ArrayDeque<>();
    private long remainingCapacity;

    /**
     * Creates an empty pool.
     *
     * @param capacity the limit in bytes, of which an indexed pixel takes 1. It must cover all images that are read together, or they are evicted and
     *     recomputed repeatedly.
     */
    public PixelPool(long capacity) {
        remainingCapacity = capacity;
    }

    synchronized void register(LazyImageRows rows, long byteCount) {
        remainingCapacity -= byteCount;
        while (remainingCapacity < 0 && !entries.isEmpty()) {
            Entry oldest = entries.remove();
            oldest.rows.evict();
            remainingCapacity += oldest.byteCount;
        }
        entries.add(new Entry(rows, byteCount));
    }
}
