package inkstack.bench;

import inkstack.app.EditorApp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the benchmarks: {@code BenchmarkRunner [--seed N] [--baseline JAR] [SUITE...]}. Runs all suites if none is
 * specified. {@code JAR} is that of release 1.0.0, which some suites compare with. */
public final class BenchmarkRunner {
    private BenchmarkRunner() {}

    private static Map<String, BenchmarkSuite> createSuites() {
        Map<String, BenchmarkSuite> suites = new LinkedHashMap<>();
        suites.put("billboards", BillboardBenchmark::run);
        suites.put("village", VillageBenchmark::run);
        suites.put("scene", SceneBenchmark::runVillage);
        suites.put("lit-scene", LitSceneBenchmark::run);
        suites.put("large-map", SceneBenchmark::runLargeMap);
        suites.put("floor", Mode7FloorBenchmark::run);
        suites.put("styles", StyleCheckBenchmark::run);
        suites.put("drawing", DrawingBenchmark::run);
        suites.put("files", FileIoBenchmark::run);
        suites.put("strokes", StrokeLatencyBenchmark::run);
        suites.put("quantize", QuantizationBenchmark::run);
        suites.put("dimetric", DimetricBenchmark::run);
        suites.put("export", ExportBenchmark::run);
        suites.put("check", CommandScaleBenchmark::runCheck);
        suites.put("build", CommandScaleBenchmark::runBuild);
        suites.put("lua", CommandScaleBenchmark::runLua);
        suites.put("stack", StackRenderingBenchmark::run);
        suites.put("baseline-views", BaselineViewsBenchmark::run);
        suites.put("more-views", AdditionalViewsBenchmark::run);
        suites.put("stack-editing", StackEditingBenchmark::run);
        suites.put("transforms", LargeEditBenchmark::runTransforms);
        suites.put("gestures", LargeEditBenchmark::runGestures);
        suites.put("scene-updates", LargeEditBenchmark::runSceneUpdates);
        suites.put("window", WindowBenchmark::run);
        suites.put("timeline", WindowBenchmark::runTimeline);
        suites.put("idle", WindowBenchmark::runIdle);
        suites.put("start", StartupBenchmark::run);
        return suites;
    }

    public static void main(String[] arguments) throws Exception {
        // A suite's window would keep the JVM alive after a failure.
        Thread.currentThread().setUncaughtExceptionHandler((thread, throwable) -> {
            thread.getThreadGroup().uncaughtException(thread, throwable);
            System.exit(1);
        });
        EditorApp.configureToolkit();
        List<String> names = new ArrayList<>(List.of(arguments));
        long seed = removeOption(names, "--seed").map(Long::parseLong).orElse(1L);
        removeOption(names, "--baseline").ifPresent(jar -> System.setProperty(BenchmarkHarness.BASELINE_PROPERTY, jar));
        Map<String, BenchmarkSuite> suites = createSuites();
        if (!suites.keySet().containsAll(names)) {
            System.err.println("usage: BenchmarkRunner [--seed N] [--baseline JAR] ["
                    + String.join(" | ", suites.keySet()) + "]...");
            System.exit(2);
        }
        for (String name : names.isEmpty() ? suites.keySet() : names) {
            suites.get(name).run(new BenchmarkHarness(seed));
        }
        System.exit(0);
    }

    /** Removes {@code option} and its value from {@code arguments}, and returns the value. */
    private static Optional<String> removeOption(List<String> arguments, String option) {
        int index = arguments.indexOf(option);
        if (index < 0 || index + 1 == arguments.size()) {
            return Optional.empty();
        }
        arguments.remove(index);
        return Optional.of(arguments.remove(index));
    }
}
