package inkstack.bench;

import inkstack.app.CdsTrainingRun;
import inkstack.app.ClassVersionUpgrader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs and times subprocesses in a temporary directory, where Inkstack is laid out as installed, with its launcher and
 * CDS archive.
 */
final class ProcessRunner {
    private static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));
    static final String JAVA = JAVA_HOME.resolve("bin/java").toString();
    private static final String JAR = "app/inkstack.jar";
    private static final String PLAIN_JAR =
            Path.of("target/inkstack.jar").toAbsolutePath().toString();
    private static final int MEMORY_POLL_MILLIS = 10;

    /** The median wall time, mean CPU time and peak memory of several runs. The last two are 0 except on Linux. */
    record Timing(double millis, double cpuMillis, long mebibytes) {}

    private final BenchmarkHarness bench;
    private final Path directory;

    ProcessRunner(BenchmarkHarness bench) throws Exception {
        this.bench = bench;
        directory = TempDirectories.create();
        Path app = Files.createDirectory(resolveFile("app"));
        ClassVersionUpgrader.main(new String[] {PLAIN_JAR, resolveFile(JAR).toString()});
        for (String name : List.of("inkstack", "archive-classes", "commands.options")) {
            Files.copy(Path.of("installer", name), app.resolve(name));
        }
        Files.createSymbolicLink(resolveFile("runtime"), JAVA_HOME);
        installArchive("export");
    }

    Path resolveFile(String name) {
        return directory.resolve(name);
    }

    double getSizeMegabytes(String name) throws IOException {
        return Files.size(resolveFile(name)) / 1e6;
    }

    /** Returns the command line of a baseline written in Java. */
    List<String> createJavaCommand(Class<?> mainClass, String arguments, String... options) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-Djava.awt.headless=true"));
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", getBaselineClassPath(), mainClass.getName()));
        command.addAll(splitArguments(arguments));
        return command;
    }

    /** Creates a CDS archive of the classes that one run loads, and returns the JVM option that uses it. */
    String createCdsArchive(String name, Class<?> mainClass, String arguments) throws Exception {
        timeCommand(1, createJavaCommand(mainClass, arguments, "-XX:DumpLoadedClassList=classes.txt"));
        String option = "-XX:SharedArchiveFile=" + resolveFile(name);
        timeCommand(
                1,
                List.of(
                        JAVA,
                        "-Xshare:dump",
                        "-XX:+AOTClassLinking",
                        "-Xlog:disable",
                        "-XX:SharedClassListFile=classes.txt",
                        option,
                        "-cp",
                        getBaselineClassPath()));
        return option;
    }

    Timing timeInstalled(int runCount, String arguments) throws Exception {
        return timeCommand(runCount, splitArguments("sh app/inkstack " + arguments));
    }

    private Timing timePlainJar(int runCount, String arguments) throws Exception {
        return timeCommand(
                runCount,
                Stream.concat(Stream.of(JAVA, "-jar", PLAIN_JAR), splitArguments(arguments).stream())
                        .toList());
    }

    /** Times a command with the launcher and, once, with {@code java -jar}, and reports each against the baseline. */
    void compareWithBaseline(
            String label,
            int runCount,
            String arguments,
            String baselineName,
            Timing baselineTiming,
            double targetRatio)
            throws Exception {
        reportComparison(label, timeInstalled(runCount, arguments), baselineName, baselineTiming, targetRatio);
        Timing plainTiming = timePlainJar(1, arguments);
        bench.reportValue(
                "    by java -jar",
                String.format(Locale.ROOT, "%9.3f ms   %d MiB", plainTiming.millis(), plainTiming.mebibytes()));
    }

    void reportComparison(
            String label, Timing inkstackTiming, String baselineName, Timing baselineTiming, double targetRatio) {
        bench.reportComparison(label, inkstackTiming.millis(), baselineName, baselineTiming.millis(), targetRatio);
        bench.reportValue(
                "    CPU time",
                String.format(
                        Locale.ROOT,
                        "%9.3f ms   %-22s %9.3f ms   %6.2fx",
                        inkstackTiming.cpuMillis(),
                        baselineName,
                        baselineTiming.cpuMillis(),
                        baselineTiming.cpuMillis() / inkstackTiming.cpuMillis()));
        bench.reportValue(
                "    peak memory",
                String.format(
                        Locale.ROOT,
                        "%9d MiB  %-22s %9d MiB",
                        inkstackTiming.mebibytes(),
                        baselineName,
                        baselineTiming.mebibytes()));
    }

    static List<String> splitArguments(String line) {
        return List.of(line.split(" "));
    }

    static boolean isOnPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(entry -> Files.isExecutable(Path.of(entry, program)));
    }

    Timing timeCommand(int runCount, List<String> command) throws IOException, InterruptedException {
        return timeCommand(runCount, command, 0);
    }

    /** Returns the standard output and error of the last command. */
    Path getOutputFile() {
        return resolveFile("output.txt");
    }

    Timing timeCommand(int runCount, List<String> command, int maxExitStatus) throws IOException, InterruptedException {
        double[] millis = new double[runCount];
        long peak = 0;
        long startCpuMillis = readChildCpuMillis();
        for (int run = 0; run < runCount; run++) {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .directory(directory.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(getOutputFile().toFile())
                    .start();
            while (!process.waitFor(MEMORY_POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                peak = Math.max(peak, readPeakMebibytes(process));
            }
            millis[run] = (System.nanoTime() - start) / 1e6;
            if (process.exitValue() > maxExitStatus) {
                throw new AssertionError(command + " exited with status " + process.exitValue() + ": "
                        + Files.readString(getOutputFile()));
            }
        }

        Arrays.sort(millis);
        return new Timing(millis[runCount / 2], (double) (readChildCpuMillis() - startCpuMillis) / runCount, peak);
    }

    private static long readPeakMebibytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                    .sum();
        } catch (IOException exitedOrNotLinux) {
            return 0;
        }
    }

    /** Returns the CPU time of all child processes that have exited, or 0 if the platform does not report it. */
    private static long readChildCpuMillis() {
        try {
            // Fields 16 and 17, cutime and cstime, count ticks of 10 ms. Field 2 is the name, in parentheses.
            String stat = Files.readString(Path.of("/proc/self/stat"));
            List<String> fields = splitArguments(stat.substring(stat.lastIndexOf(')') + 2));
            return 10 * (Long.parseLong(fields.get(16 - 3)) + Long.parseLong(fields.get(17 - 3)));
        } catch (IOException notLinux) {
            return 0;
        }
    }

    /** Builds the archive that the launcher selects by {@code name}, with the installer's training run and script. */
    void installArchive(String name) throws Exception {
        timeCommand(
                1,
                List.of(
                        JAVA,
                        "-XX:DumpLoadedClassList=app/" + name + ".classes",
                        "-cp",
                        JAR,
                        CdsTrainingRun.class.getName(),
                        name,
                        "warm-up"));
        timeCommand(1, splitArguments("sh app/archive-classes " + name + " app/" + name + ".jsa"));
    }

    /** Returns the class path of libGDX's TexturePacker. */
    private static String getBaselineClassPath() {
        return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Path.of(entry).getFileName().toString().startsWith("gdx"))
                .collect(Collectors.joining(File.pathSeparator));
    }
}
