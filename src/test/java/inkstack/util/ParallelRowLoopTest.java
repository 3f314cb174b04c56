package inkstack.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelRowLoopTest {
    private static final int RUN_COUNT = 200;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void eachRunProcessesEachRowOnceWithExclusiveWorkerIndices(int workerCount) {
        int[] visitCounts = new int[101];
        AtomicIntegerArray activeCounts = new AtomicIntegerArray(workerCount);
        try (ForkJoinPool pool = new ForkJoinPool(workerCount)) {
            ParallelRowLoop loop = new ParallelRowLoop(
                    (workerIndex, top, bottom) -> {
                        assertThat(activeCounts.incrementAndGet(workerIndex)).isOne();
                        for (int row = top; row < bottom; row++) {
                            visitCounts[row]++;
                        }
                        activeCounts.decrementAndGet(workerIndex);
                    },
                    pool,
                    workerCount);
            for (int run = 1; run <= RUN_COUNT; run++) {
                loop.run(10 * run, visitCounts.length);
                assertThat(visitCounts).containsOnly(run);
            }
        }
    }

    @Test
    void runFinishesWhilePoolIsBlocked() {
        int[] visitCounts = new int[10];
        Object lock = new Object();
        try (ForkJoinPool pool = new ForkJoinPool(1)) {
            synchronized (lock) {
                CompletableFuture<Boolean> hasStarted = new CompletableFuture<>();
                pool.execute(() -> {
                    hasStarted.complete(true);
                    synchronized (lock) {
                        visitCounts[0] = -1;
                    }
                });
                hasStarted.join();
                new ParallelRowLoop((_, top, _) -> visitCounts[top]++, pool, 2).runBands(visitCounts.length, 1);
                assertThat(visitCounts).containsOnly(1);
            }
        }
    }

    @Test
    void exceptionOfJobIsRethrownAndLoopIsReusable() {
        ParallelRowLoop loop = ParallelJobs.createRowLoop((_, top, _) -> {
            if (top == 5) {
                throw new IllegalStateException("row 5");
            }
        });
        assertThatThrownBy(() -> loop.runBands(10, 1)).hasMessage("row 5");
        loop.runBands(5, 1);
    }
}
