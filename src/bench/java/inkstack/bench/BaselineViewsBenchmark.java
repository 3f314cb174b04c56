package inkstack.bench;

import inkstack.scenegraph.preview.DirectView;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** Compares the village's first frame, and a later frame of each view, with release 1.0.0. Times are wall times on all cores. */
final class BaselineViewsBenchmark {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final List<String> VILLAGE = List.of("billboard");
    private static final int FIRST_FRAME_RUN_COUNT = 5;
    private static final int FRAME_COUNT = 900;
    private static final int MIN_COLOR_COUNT = 8;
    private static final double VILLAGE_TARGET_RATIO = 3;

    /** One line of {@link PreviewTimer}. */
    private record Timing(double firstFrameMillis, double frameMillis) {}

    private final Path directory = TempDirectories.create();
    private final Path timerJar = directory.resolve("timer.jar");

    /** Copies the timer to a jar, since a class-data archive allows no directory on the class path. */
    private BaselineViewsBenchmark() throws IOException {
        String entryName = PreviewTimer.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(timerJar));
                InputStream content = PreviewTimer.class.getResourceAsStream("/" + entryName)) {
            jar.putNextEntry(new JarEntry(entryName));
            content.transferTo(jar);
        }
    }

    static void run(BenchmarkHarness bench) throws Exception {
        Path baselineJar = bench.findBaselineJar().orElse(null);
        if (baselineJar == null) {
            bench.reportValue("the views beside 1.0.0", "skipped; pass --baseline JAR");
            return;
        }
        List<Path> jars = List.of(Path.of("target/inkstack.jar"), baselineJar);
        BaselineViewsBenchmark benchmark = new BaselineViewsBenchmark();
        benchmark.compareFirstFrames(bench, jars, false);
        benchmark.compareFirstFrames(bench, jars, true);
        List<String> viewIds = ViewRegistry.getAll().stream()
                .filter(view -> !(view instanceof DirectView))
                .map(ViewDefinition::getId)
                .toList();
        List<Timing> timings = benchmark.runTimer(jars.getFirst(), List.of(), FRAME_COUNT, viewIds);
        List<Timing> baselineTimings = benchmark.runTimer(baselineJar, List.of(), FRAME_COUNT, viewIds);
        for (int index = 0; index < viewIds.size(); index++) {
            bench.reportComparison(
                    "the " + viewIds.get(index) + " view",
                    timings.get(index).frameMillis(),
                    "1.0.0",
                    baselineTimings.get(index).frameMillis(),
                    VILLAGE.contains(viewIds.get(index)) ? VILLAGE_TARGET_RATIO : 1);
        }
    }

    /** Alternates between the two jars. The first run of each is not timed, and creates its archive. */
    private void compareFirstFrames(BenchmarkHarness bench, List<Path> jars, boolean usesArchives) throws Exception {
        double[][] millis = new double[jars.size()][FIRST_FRAME_RUN_COUNT];
        for (int run = -1; run < FIRST_FRAME_RUN_COUNT; run++) {
            for (int jarIndex = 0; jarIndex < jars.size(); jarIndex++) {
                String archiveOption = (run < 0 ? "-XX:ArchiveClassesAtExit=" : "-XX:SharedArchiveFile=")
                        + directory.resolve(jarIndex + ".jsa");
                millis[jarIndex][Math.max(0, run)] = runTimer(
                                jars.get(jarIndex), usesArchives ? List.of(archiveOption) : List.of(), 1, VILLAGE)
                        .getFirst()
                        .firstFrameMillis();
            }
        }
        Arrays.stream(millis).forEach(Arrays::sort);
        bench.reportComparison(
                "the village's first frame" + (usesArchives ? ", classes archived" : ""),
                millis[0][FIRST_FRAME_RUN_COUNT / 2],
                "1.0.0",
                millis[1][FIRST_FRAME_RUN_COUNT / 2],
                VILLAGE_TARGET_RATIO);
    }

    private List<Timing> runTimer(Path jar, List<String> options, int frameCount, List<String> viewIds)
            throws Exception {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "-Xlog:disable", "-cp", jar + File.pathSeparator + timerJar));
        command.addAll(options);
        command.addAll(List.of(PreviewTimer.class.getName(), "samples/witch.aseprite", Integer.toString(frameCount)));
        command.addAll(viewIds);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = process.inputReader().readAllLines();
        BenchmarkHarness.verifyOutput(process.waitFor() == 0, command + " exited with status " + process.exitValue());
        List<Timing> timings = new ArrayList<>();
        for (String line : lines) {
            String[] fields = line.split(" ", -1);
            BenchmarkHarness.verifyOutput(
                    Integer.parseInt(fields[2]) >= MIN_COLOR_COUNT,
                    viewIds.get(timings.size()) + " has only " + fields[2] + " colors in " + jar);
            timings.add(new Timing(Double.parseDouble(fields[0]), Double.parseDouble(fields[1])));
        }
        return timings;
    }
}
