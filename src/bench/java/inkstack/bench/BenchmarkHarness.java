package inkstack.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures and reports timings for a {@link BenchmarkSuite}. All times are in milliseconds. */
public final class BenchmarkHarness {
    /** The CPU time of the calling thread, in nanoseconds. */
    static final LongSupplier THREAD_CPU_CLOCK = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

    /** The system property that names the jar of release 1.0.0. */
    static final String BASELINE_PROPERTY = "inkstack.baseline";

    private static final long WARM_UP_NANOS = 700_000_000;
    private static final long MEASURE_NANOS = 1_000_000_000;
    private static final int MIN_RUN_COUNT = 3;

    private final long seed;
    /** Receives results, so that the JIT cannot eliminate the measured work. */
    @SuppressWarnings("unused")
    private volatile Object sink;

    BenchmarkHarness(long seed) {
        this.seed = seed;
    }

    public long getSeed() {
        return seed;
    }

    /** Returns the absolute path of the jar that {@code --baseline} names. */
    Optional<Path> findBaselineJar() {
        return Optional.ofNullable(System.getProperty(BASELINE_PROPERTY))
                .map(jar -> Path.of(jar).toAbsolutePath());
    }

    /** Returns a new generator initialized with the seed. */
    public Random createRandom() {
        return new Random(seed);
    }

    /** Aborts the run if an output is incorrect, since its timing would be meaningless. */
    public static void verifyOutput(boolean isCorrect, String description) {
        if (!isCorrect) {
            throw new AssertionError("output verification failed: " + description);
        }
    }

    /** Returns the median CPU time of the calling thread after warm-up. For single-threaded tasks. */
    public double measureCpuMillis(Callable<?> task) throws Exception {
        return measureMedianMillis(task, THREAD_CPU_CLOCK);
    }

    /** Returns the median wall-clock time after warm-up. For multithreaded tasks and subprocesses. */
    public double measureWallMillis(Callable<?> task) throws Exception {
        return measureMedianMillis(task, System::nanoTime);
    }

    /**
     * Runs one JMH method in a forked JVM and returns the median iteration time. The state class receives the seed as
     * {@code @Param long seed}.
     */
    public double measureJmhMillis(Class<?> stateClass, String method) throws RunnerException {
        var options = new OptionsBuilder()
                .include(Pattern.quote(stateClass.getCanonicalName() + "." + method) + "$")
                .param("seed", Long.toString(seed))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .warmupIterations(4)
                .warmupTime(TimeValue.milliseconds(400))
                .measurementIterations(9)
                .measurementTime(TimeValue.milliseconds(200))
                .forks(1)
                .jvmArgsAppend("-Djava.awt.headless=true")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        return new Runner(options)
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    /**
     * Prints both times and Inkstack's speedup over the baseline. A target of "within 2×" is a {@code targetRatio} of
     * 0.5.
     */
    public void reportComparison(
            String label, double inkstackMillis, String baselineName, double baselineMillis, double targetRatio) {
        double ratio = baselineMillis / inkstackMillis;
        System.out.printf(
                Locale.ROOT,
                "%-46s %9.3f ms   %-22s %9.3f ms   %6.2fx   target %.2fx %s%n",
                label,
                inkstackMillis,
                baselineName,
                baselineMillis,
                ratio,
                targetRatio,
                ratio >= targetRatio ? "met" : "MISSED");
    }

    /** Prints a value that has no baseline or is not a time. */
    public void reportValue(String label, String value) {
        System.out.printf(Locale.ROOT, "%-46s %s%n", label, value);
    }

    private double measureMedianMillis(Callable<?> task, LongSupplier nanoClock) throws Exception {
        long warmUpEndNanos = System.nanoTime() + WARM_UP_NANOS;
        do {
            sink = task.call();
        } while (System.nanoTime() < warmUpEndNanos);
        List<Long> samples = new ArrayList<>();
        long endNanos = System.nanoTime() + MEASURE_NANOS;
        while (samples.size() < MIN_RUN_COUNT || System.nanoTime() < endNanos) {
            long startNanos = nanoClock.getAsLong();
            sink = task.call();
            samples.add(nanoClock.getAsLong() - startNanos);
        }
        samples.sort(null);
        return samples.get(samples.size() / 2) / 1e6;
    }
}
