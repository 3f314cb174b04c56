package inkstack.bench;

import inkstack.app.EditorApp;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.io.SpriteFiles;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.style.DocumentStyle;
import inkstack.ui.widgets.Workbench;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * Benchmarks the latency from a pointer event to the painted window, against a plain repaint of the canvas area.
 * Requires a display.
 */
public final class StrokeLatencyBenchmark {
    private static final int EVENT_COUNT = 1200;
    private static final int EVENTS_PER_STROKE = 60;
    private static final int PAUSE_MILLIS = 4;

    private StrokeLatencyBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            bench.reportValue("strokes in the window", "skipped: there is no display");
            return;
        }
        Path file = TempDirectories.create().resolve("large.aseprite");
        AsepriteWriter.save(DrawingBenchmark.createLargeSprite(bench.createRandom()), file);
        StartupBenchmark.runJava(
                StartupBenchmark.EDITOR_OPTIONS,
                "-cp",
                System.getProperty("java.class.path"),
                StrokeLatencyBenchmark.class.getName(),
                file.toString());
    }

    /** The entry point of the subprocess, which opens a file with the installed editor's JVM options. */
    public static void main(String[] files) throws Exception {
        EditorApp.configureToolkit();
        measureLatency(
                new BenchmarkHarness(1), SpriteFiles.open(Path.of(files[0])).sprite());
        System.exit(0);
    }

    private static void measureLatency(BenchmarkHarness bench, Sprite sprite) throws Exception {
        Path userDataDirectory = TempDirectories.create();
        AtomicReference<Workbench> workbenchReference = new AtomicReference<>();
        SwingUtilities.invokeAndWait(() -> {
            workbenchReference.set(EditorApp.openWindow(userDataDirectory, List.of()));
            workbenchReference.get().getWindow().setExtendedState(JFrame.MAXIMIZED_BOTH);
            workbenchReference
                    .get()
                    .getEditor()
                    .openDocument(new EditorDocument(
                            "bench",
                            sprite.withSetting(DocumentStyle.SETTING, new DocumentStyle("pico-8", false, List.of()))));
        });
        Thread.sleep(2000);
        Workbench workbench = workbenchReference.get();
        while (!GuiActionRunner.execute(() -> workbench.getReadyProperty().get())) {
            Thread.sleep(50);
        }
        JComponent canvas = workbench.getCanvas().getComponent();
        SwingUtilities.invokeAndWait(() -> workbench.getCommands().run("view.zoom-2"));
        double[] strokeMillis = measureEventMillis(eventIndex -> {
            int step = eventIndex % EVENTS_PER_STROKE;
            int id = step == 0
                    ? MouseEvent.MOUSE_PRESSED
                    : step == EVENTS_PER_STROKE - 1 ? MouseEvent.MOUSE_RELEASED : MouseEvent.MOUSE_DRAGGED;
            int x = (int) (canvas.getWidth() * (0.5 + 0.4 * Math.sin(eventIndex * 0.031)));
            int y = (int) (canvas.getHeight() * (0.5 + 0.4 * Math.sin(eventIndex * 0.023)));
            canvas.dispatchEvent(new MouseEvent(canvas, id, 0, 0, x, y, 1, false, MouseEvent.BUTTON1));
            RepaintManager.currentManager(canvas).paintDirtyRegions();
        });
        BenchmarkHarness.verifyOutput(
                workbench.getEditor().getDocument().getHistory().getStepCount() == EVENT_COUNT / EVENTS_PER_STROKE,
                "one undo step a stroke");
        double[] baselineMillis = measureBaselineRepaints(canvas.getSize());
        bench.reportComparison(
                "pointer event to painted canvas, median",
                getPercentile(strokeMillis, 50),
                "a bare repaint",
                getPercentile(baselineMillis, 50),
                1 / 1.5);
        bench.reportComparison(
                "pointer event to painted canvas, p99",
                getPercentile(strokeMillis, 99),
                "a bare repaint",
                getPercentile(baselineMillis, 99),
                1 / 1.5);
        SwingUtilities.invokeAndWait(() -> workbench.getWindow().setVisible(false));
    }

    private static double[] measureBaselineRepaints(Dimension size) throws Exception {
        BufferedImage image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
        JFrame frame = new JFrame();
        JLabel view = new JLabel(new ImageIcon(image));
        SwingUtilities.invokeAndWait(() -> {
            frame.add(view);
            frame.pack();
            frame.setVisible(true);
        });
        double[] times = measureEventMillis(eventIndex -> {
            image.setRGB(0, 0, eventIndex);
            view.paintImmediately(0, 0, size.width, size.height);
        });
        SwingUtilities.invokeAndWait(frame::dispose);
        return times;
    }

    /** Returns the sorted times of the second half of the events; the first half is warm-up. */
    private static double[] measureEventMillis(IntConsumer eventHandler) throws Exception {
        double[] millis = new double[EVENT_COUNT];
        for (int i = 0; i < EVENT_COUNT; i++) {
            int eventIndex = i;
            long start = System.nanoTime();
            SwingUtilities.invokeAndWait(() -> {
                eventHandler.accept(eventIndex);
                Toolkit.getDefaultToolkit().sync();
            });
            millis[i] = (System.nanoTime() - start) / 1e6;
            Thread.sleep(PAUSE_MILLIS);
        }
        return Arrays.stream(millis).skip(EVENT_COUNT / 2).sorted().toArray();
    }

    private static double getPercentile(double[] sorted, int percent) {
        return sorted[sorted.length * percent / 100];
    }
}
