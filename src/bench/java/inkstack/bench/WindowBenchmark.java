package inkstack.bench;

import inkstack.app.EditorApp;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.edit.FrameEdits;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.testing.AsciiImages;
import inkstack.ui.widgets.Workbench;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.swing.RepaintManager;
import org.assertj.swing.edt.GuiActionRunner;

/** Benchmarks playback, undo, a long timeline, idling and a long session in the real window. Requires a display. */
final class WindowBenchmark {
    private static final double FRAME_MILLIS = 1000 / 60.0;
    private static final int SESSION_STROKE_COUNT = 3600;
    private static final int PROJECT_SPRITE_COUNT = 200;

    private final BenchmarkHarness bench;
    private final Workbench workbench;
    private final Editor editor;

    private WindowBenchmark(BenchmarkHarness bench, Workbench workbench) {
        this.bench = bench;
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    /** The measurements of one suite. */
    private interface Scenario {
        void run(WindowBenchmark window) throws Exception;
    }

    static void run(BenchmarkHarness bench) throws Exception {
        runScenario(bench, window -> {
            Sprite large = DrawingBenchmark.createLargeSprite(bench.createRandom());
            window.benchmarkPlayback(large);
            window.benchmarkUndo(large);
            window.benchmarkLongSession();
        });
    }

    static void runTimeline(BenchmarkHarness bench) throws Exception {
        runScenario(bench, WindowBenchmark::benchmarkLongTimeline);
    }

    static void runIdle(BenchmarkHarness bench) throws Exception {
        runScenario(bench, WindowBenchmark::benchmarkIdle);
    }

    private static void runScenario(BenchmarkHarness bench, Scenario scenario) throws Exception {
        if (GraphicsEnvironment.isHeadless()) {
            bench.reportValue("the window", "skipped: there is no display");
            return;
        }
        Path userDataDirectory = TempDirectories.create();
        WindowBenchmark window = new WindowBenchmark(
                bench, GuiActionRunner.execute(() -> EditorApp.openWindow(userDataDirectory, List.of())));
        scenario.run(window);
        GuiActionRunner.execute(() -> window.workbench.getWindow().dispose());
        // Closing saves the preferences in a later event, which must finish before their directory is deleted.
        GuiActionRunner.execute(() -> {});
    }

    private void openSprite(Sprite sprite) throws Exception {
        GuiActionRunner.execute(() -> {
            editor.getDocuments().forEach(editor::closeDocument);
            editor.openDocument(new EditorDocument("bench", sprite));
        });
        while (!GuiActionRunner.execute(() -> workbench.getReadyProperty().get())) {
            Thread.sleep(50);
        }
        Thread.sleep(1500);
    }

    /**
     * Returns the time from starting an action on the event thread until it has completed, including background work,
     * and been painted.
     */
    private double measurePaintedMillis(Runnable action) throws Exception {
        return bench.measureWallMillis(() -> {
            GuiActionRunner.execute(action::run);
            while (GuiActionRunner.execute(() -> editor.getDocument().isBusy())) {
                Thread.sleep(1);
            }
            return GuiActionRunner.execute(() -> {
                RepaintManager.currentManager(workbench.getWindow()).paintDirtyRegions();
                Toolkit.getDefaultToolkit().sync();
                return editor;
            });
        });
    }

    private void benchmarkPlayback(Sprite large) throws Exception {
        openSprite(FrameEdits.setDuration(large, 0, large.getFrameCount() - 1, 17));
        List<Integer> displayedFrames = new CopyOnWriteArrayList<>();
        var subscription = GuiActionRunner.execute(() -> editor.getPlayingFrame()
                .onChange(() -> editor.getPlayingFrame().get().ifPresent(displayedFrames::add)));
        GuiActionRunner.execute(() -> editor.getCommands().run("frame.play"));
        Thread.sleep(3000);
        GuiActionRunner.execute(displayedFrames::clear);
        long start = System.nanoTime();
        Thread.sleep(5000);
        GuiActionRunner.execute(editor::stopPlayback);
        double elapsedMillis = (System.nanoTime() - start) / 1e6;
        subscription.cancel();
        int expectedFrameCount = IntStream.range(1, displayedFrames.size())
                .map(i -> Math.floorMod(displayedFrames.get(i) - displayedFrames.get(i - 1), large.getFrameCount()))
                .sum();
        BenchmarkHarness.verifyOutput(
                Math.abs(expectedFrameCount * 17 - elapsedMillis) < elapsedMillis / 10, "playback keeps true time");
        bench.reportValue(
                "playing 1024², 8 layers, 17 ms a frame",
                (expectedFrameCount - displayedFrames.size() + 1) + " of " + expectedFrameCount + " frames dropped");
    }

    private void benchmarkUndo(Sprite large) throws Exception {
        double[] millis = new double[2];
        for (int i = 0; i < 2; i++) {
            openSprite(i == 0 ? large : FrameEdits.deleteFrames(large, 1, large.getFrameCount() - 1));
            GuiActionRunner.execute(() -> drawStroke(bench.createRandom()));
            millis[i] = measurePaintedMillis(() ->
                    editor.getCommands().run(editor.getDocument().getHistory().canUndo() ? "edit.undo" : "edit.redo"));
        }
        bench.reportComparison("undo or redo, painted, 64 frames", millis[0], "the same with 1 frame", millis[1], 0.8);
    }

    private void benchmarkLongTimeline() throws Exception {
        Random random = bench.createRandom();
        List<Layer> layers = IntStream.range(0, 64)
                .mapToObj(id -> Layer.createImageLayer(id, "Layer " + id)
                        .withCels(CelTrack.of(
                                1000,
                                frame -> new Cel(
                                        frame,
                                        random.nextInt(56),
                                        random.nextInt(56),
                                        AsciiImages.createNoise(random, 8, 8, 16, 0)))))
                .toList();
        openSprite(Sprite.createBlank(64, 64, AsciiImages.PALETTE, 0)
                .withFrames(Collections.nCopies(1000, AnimationFrame.DEFAULT))
                .withLayers(layers));
        bench.reportComparison(
                "next frame of 1,000 × 64 layers, painted",
                measurePaintedMillis(() -> editor.getCommands().run("frame.next")),
                "a frame at 60 Hz",
                FRAME_MILLIS,
                1);
        bench.reportComparison(
                "a stroke in 1,000 × 64 layers, painted",
                measurePaintedMillis(() -> drawStroke(random)),
                "a frame at 60 Hz",
                FRAME_MILLIS,
                1);
        bench.reportComparison(
                "new frame or its undo in 1,000 × 64, painted",
                measurePaintedMillis(() -> editor.getCommands()
                        .run(editor.getSprite().getFrameCount() > 1000 ? "edit.undo" : "frame.new")),
                "two frames at 60 Hz",
                2 * FRAME_MILLIS,
                1);
    }

    /** Simulates one stroke per second for an hour. */
    private void benchmarkLongSession() throws Exception {
        openSprite(Sprite.createBlank(1024, 1024, AsciiImages.PALETTE, 0));
        Random random = bench.createRandom();
        long initialHeapBytes = measureUsedHeap();
        for (int count = 1; count <= SESSION_STROKE_COUNT; count++) {
            GuiActionRunner.execute(() -> drawStroke(random));
            if (count == 1000 || count == SESSION_STROKE_COUNT) {
                bench.reportValue(
                        count + " strokes on a 1024² cel",
                        "history " + (editor.getDocument().getHistory().getTotalBytes() >> 20)
                                + " MiB; the heap grew by " + ((measureUsedHeap() - initialHeapBytes) >> 20) + " MiB");
            }
        }
    }

    private void benchmarkIdle() throws Exception {
        openSprite(Sprite.createBlank(32, 32, AsciiImages.PALETTE, 0));
        GuiActionRunner.execute(() -> editor.getCommands().run("preview.animate"));
        reportIdleCpu("idle for 5 s, preview paused");
        Path projectDirectory = TempDirectories.create();
        for (int index = 0; index < PROJECT_SPRITE_COUNT; index++) {
            AsepriteWriter.save(
                    Sprite.createBlank(32, 32, AsciiImages.PALETTE, 0), projectDirectory.resolve(index + ".aseprite"));
        }
        GuiActionRunner.execute(() -> editor.getProjectDirectory().set(Optional.of(projectDirectory)));
        reportIdleCpu("  with a project of " + PROJECT_SPRITE_COUNT + " sprites");
        GuiActionRunner.execute(() -> editor.getCommands().run("scripts.console"));
        reportIdleCpu("  and the script console");
        SceneDocument scene = LoadedScene.read(Files.writeString(projectDirectory.resolve("town.scene.json"), """
                {"version": 1, "nodes": [{"type": "billboard", "source": "0.aseprite"}]}"""))
                .toDocument();
        GuiActionRunner.execute(() -> editor.openDocument(scene));
        reportIdleCpu("  and a scene in the active tab");
    }

    private void reportIdleCpu(String label) throws InterruptedException {
        Thread.sleep(8000);
        long initialCpuMillis = getProcessCpuMillis();
        Thread.sleep(5000);
        bench.reportValue(label, (getProcessCpuMillis() - initialCpuMillis) + " ms of CPU");
    }

    private void drawStroke(Random random) {
        int x = random.nextInt(editor.getSprite().width() - 32);
        int y = random.nextInt(editor.getSprite().height() - 32);
        editor.getForeground().set(1 + random.nextInt(15));
        Gesture gesture = editor.getTool().get().press(editor.getDocument(), PointerState.ofPixel(x, y));
        gesture.drag(PointerState.ofPixel(x + random.nextInt(32), y + random.nextInt(32)));
        gesture.finish(PointerState.ofPixel(x + random.nextInt(32), y + random.nextInt(32)));
    }

    private static long getProcessCpuMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    private static long measureUsedHeap() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
