package inkstack.bench;

/** A group of benchmarks. Register it in {@link BenchmarkRunner}. */
@FunctionalInterface
public interface BenchmarkSuite {
    /** Generates inputs from the harness's seed, verifies the outputs, and reports each result against its baseline. */
    void run(BenchmarkHarness bench) throws Exception;
}
