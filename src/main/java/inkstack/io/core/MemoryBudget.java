package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Accumulates the heap usage of one file during decoding, for formats in which blank rows are free and the total is
 * unknown in advance.
 */
public final class MemoryBudget {
    private final AtomicLong reservedBytes = new AtomicLong();

    /**
     * Adds {@code bytes} to the total. Thread-safe.
     *
     * @throws InvalidRequestException if the total exceeds {@link HeapGuard#getLimitBytes}
     */
    public void reserve(long bytes) {
        if (reservedBytes.addAndGet(bytes) > HeapGuard.getLimitBytes()) {
            throw new InvalidRequestException(HeapGuard.formatOutOfMemoryMessage());
        }
    }
}
