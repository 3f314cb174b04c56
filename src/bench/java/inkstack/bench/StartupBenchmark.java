package inkstack.bench;

import com.formdev.flatlaf.FlatDarkLaf;
import inkstack.app.EditorApp;
import inkstack.editor.templates.SampleDocument;
import inkstack.io.aseprite.AsepriteWriter;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/**
 * Benchmarks the time from process start to a painted, interactive window, against an empty FlatLaf window. Requires a
 * display.
 */
public final class StartupBenchmark {
    static final String EDITOR_OPTIONS = "@installer/linux/editor.options";

    private StartupBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            bench.reportValue("start", "skipped: there is no display");
            return;
        }
        Path userDataDirectory = TempDirectories.create();
        AsepriteWriter.save(SampleDocument.WITCH.load(), userDataDirectory.resolve("witch.aseprite"));
        double emptyWindowMillis = measureStartupMillis(bench, "empty", userDataDirectory);
        bench.reportComparison(
                "start to the welcome view",
                measureStartupMillis(bench, "welcome", userDataDirectory),
                "an empty window",
                emptyWindowMillis,
                1 / 2.0);
        bench.reportComparison(
                "start to a sprite on the canvas",
                measureStartupMillis(bench, "canvas", userDataDirectory),
                "an empty window",
                emptyWindowMillis,
                1 / 2.0);
        bench.reportComparison(
                "  and to its last panel",
                measureStartupMillis(bench, "panels", userDataDirectory),
                "an empty window",
                emptyWindowMillis,
                1 / 3.0);
    }

    /** Times one scenario with the editor's JVM options and its own CDS archive, as in the installed package. */
    private static double measureStartupMillis(BenchmarkHarness bench, String scenario, Path userDataDirectory)
            throws Exception {
        Path jar = userDataDirectory.resolve("bench.jar");
        if (Files.notExists(jar)) {
            Path classes = Path.of(StartupBenchmark.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            ToolProvider.findFirst("jar")
                    .orElseThrow()
                    .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "inkstack/bench");
        }
        String classPath = "target/inkstack.jar" + File.pathSeparator + jar;
        Path classList = userDataDirectory.resolve(scenario + ".txt");
        String archive = "-XX:SharedArchiveFile=" + userDataDirectory.resolve(scenario + ".jsa");
        runJava(
                "-XX:DumpLoadedClassList=" + classList,
                "-cp",
                classPath,
                StartupBenchmark.class.getName(),
                scenario,
                userDataDirectory.toString());
        runJava(
                "-Xshare:dump",
                "-XX:+AOTClassLinking",
                "-XX:SharedClassListFile=" + classList,
                archive,
                "-cp",
                classPath);
        return bench.measureWallMillis(() -> runJava(
                EDITOR_OPTIONS,
                archive,
                "-cp",
                classPath,
                StartupBenchmark.class.getName(),
                scenario,
                userDataDirectory.toString()));
    }

    static int runJava(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:disable",
                "--enable-native-access=ALL-UNNAMED"));
        command.addAll(List.of(arguments));
        int status = new ProcessBuilder(command)
                .redirectOutput(
                        command.contains("-Xshare:dump")
                                ? ProcessBuilder.Redirect.DISCARD
                                : ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        BenchmarkHarness.verifyOutput(status == 0, "the window opened");
        return status;
    }

    /** The entry point of the timed process, which exits once its window has been painted. */
    public static void main(String[] arguments) {
        Path userDataDirectory = Path.of(arguments[1]);
        if (arguments[0].equals("empty")) {
            SwingUtilities.invokeLater(() -> {
                FlatDarkLaf.setup();
                JFrame frame = new JFrame();
                frame.setSize(1280, 720);
                frame.addWindowListener(new WindowAdapter() {
                    @Override
                    public void windowOpened(WindowEvent event) {
                        paintAndExit(frame);
                    }
                });
                frame.setVisible(true);
            });
            return;
        }
        List<Path> files =
                arguments[0].equals("welcome") ? List.of() : List.of(userDataDirectory.resolve("witch.aseprite"));
        EditorApp.start(
                userDataDirectory,
                files,
                workbench -> workbench.onShown(() -> {
                    Runnable exitIfReady = () -> {
                        boolean arePanelsReady = workbench.getReadyProperty().get() || !arguments[0].equals("panels");
                        if (arePanelsReady
                                && workbench.getEditor().getDocuments().size() == files.size()) {
                            paintAndExit(workbench.getWindow());
                        }
                    };
                    workbench.getEditor().onChange(exitIfReady);
                    workbench.getReadyProperty().bind(_ -> exitIfReady.run());
                }));
    }

    private static void paintAndExit(JFrame frame) {
        SwingUtilities.invokeLater(() -> {
            frame.validate();
            frame.getRootPane().paintImmediately(frame.getRootPane().getBounds());
            Toolkit.getDefaultToolkit().sync();
            Runtime.getRuntime().halt(0);
        });
    }
}
