package inkstack.app;

import java.util.concurrent.locks.LockSupport;

/**
 * Keeps a command's heap near its live size. The JVM's collectors prefer growing the old generation to collecting it, so
 * the evicted pixels of a large file would otherwise accumulate up to the maximum heap size.
 */
final class HeapMonitor {
    /** Reserves the rest of 512 MiB for the young generation and the JVM itself. */
    private static final long MIN_THRESHOLD_BYTES = 300L << 20;

    private static final long POLL_INTERVAL_NANOS = 50_000_000;

    private HeapMonitor() {}

    /** Starts a daemon thread that requests a full collection whenever the used heap has grown by half since the last. */
    static void startMonitoring() {
        Thread thread = new Thread(HeapMonitor::monitorHeap, "heap-monitor");
        thread.setDaemon(true);
        thread.start();
    }

    private static void monitorHeap() {
        long thresholdBytes = MIN_THRESHOLD_BYTES;
        while (true) {
            LockSupport.parkNanos(POLL_INTERVAL_NANOS);
            if (getUsedBytes() > thresholdBytes) {
                System.gc();
                thresholdBytes = Math.max(MIN_THRESHOLD_BYTES, getUsedBytes() / 2 * 3);
            }
        }
    }

    private static long getUsedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
