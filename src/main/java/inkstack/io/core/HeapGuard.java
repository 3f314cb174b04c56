package inkstack.io.core;

import inkstack.document.InvalidRequestException;

/** Rejects input that would not fit in the heap, before it is decoded. */
public final class HeapGuard {
    /** Heap usage of an array, excluding its elements. */
    public static final int ARRAY_OVERHEAD_BYTES = 24;

    private static final long MEBIBYTE = 1 << 20;
    private static final long MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

    private HeapGuard() {}

    /** Returns the maximum heap usage for one file. The rest is reserved for the application and other documents. */
    public static long getLimitBytes() {
        return Runtime.getRuntime().maxMemory() / 5 * 4;
    }

    public static void requireAvailable(long bytes) {
        if (bytes > getLimitBytes()) {
            throw new InvalidRequestException(formatOutOfMemoryMessage(bytes));
        }
    }

    /**
     * Returns {@code length} as an {@code int}.
     *
     * @throws InvalidRequestException if a byte array of that length cannot be allocated
     */
    public static int checkArrayLength(long length) {
        requireAvailable(length);
        if (length > MAX_ARRAY_LENGTH) {
            throw new InvalidRequestException("image size is " + length + " bytes; expected less than 2 GiB");
        }
        return (int) length;
    }

    static String formatOutOfMemoryMessage() {
        return "not enough memory: requires more than the limit of " + getLimitBytes() / MEBIBYTE + " MiB";
    }

    static String formatOutOfMemoryMessage(long bytes) {
        return "not enough memory: requires " + bytes / MEBIBYTE + " MiB; the limit is " + getLimitBytes() / MEBIBYTE
                + " MiB";
    }
}
