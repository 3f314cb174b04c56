package inkstack.bench;

import inkstack.color.DitherOptions;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.CelPixels;
import inkstack.document.CelRange;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.document.palette.UnmatchedColors;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.TestEventLoop;
import inkstack.editor.files.LoadedScene;
import inkstack.editor.files.PendingImport;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.scene.SceneAssets;
import inkstack.editor.scene.SceneView;
import inkstack.editor.stack.ModelTools;
import inkstack.editor.stack.OrbitCamera;
import inkstack.editor.stack.Viewpoint;
import inkstack.editor.stack.VolumeCache;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.export.PaletteLinkPlan;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.io.core.SharedPaletteFile;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.stack.VoxelMode;
import inkstack.parameter.Vector3;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.testing.AsciiImages;
import inkstack.util.ObjectIdentity;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Benchmarks the editor's slowest edits without a window. The calling thread acts as the event thread. */
final class LargeEditBenchmark {
    private static final double FRAME_MILLIS = 1000 / 60.0;
    private static final int CANVAS_SIZE = 4096;
    private static final int STACK_SIZE = 128;
    private static final int NODE_COUNT = 2000;
    private static final int LINKED_SPRITE_COUNT = 20;

    private final BenchmarkHarness bench;
    private final TestEventLoop events = new TestEventLoop();
    private final Path directory = TempDirectories.create();
    private final Editor editor = new Editor(directory.resolve("data"), events);
    private final ToolManager toolManager = ToolManager.of(editor);

    private LargeEditBenchmark(BenchmarkHarness bench) throws Exception {
        this.bench = bench;
    }

    /** Times a nudge and a rotation of all 512 cels of the large sprite. */
    static void runTransforms(BenchmarkHarness bench) throws Exception {
        Sprite large = DrawingBenchmark.createLargeSprite(bench.createRandom());
        LargeEditBenchmark benchmark = new LargeEditBenchmark(bench);
        benchmark.benchmarkTransform("nudge 512 cels", large, "select.nudge-right", 501, 300);
        benchmark.benchmarkTransform("rotate 512 cels", large, "edit.rotate-right", 723, 500);
        Path baselineJar = bench.findBaselineJar().orElse(null);
        if (baselineJar == null) {
            bench.reportValue("the transforms beside 1.0.0", "skipped; pass --baseline JAR");
            return;
        }
        Path file = benchmark.directory.resolve("large.aseprite");
        AsepriteWriter.save(large, file);
        for (String commandId : List.of("select.nudge-right", "edit.rotate-right")) {
            bench.reportComparison(
                    commandId + " in a new process",
                    runTransformTimer(Path.of("target/inkstack.jar"), file, commandId),
                    "1.0.0",
                    runTransformTimer(baselineJar, file, commandId),
                    5);
        }
    }

    /** Returns the wall time of the command, in milliseconds. */
    private static double runTransformTimer(Path jar, Path file, String commandId) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:MaxRAMPercentage=50",
                        "-cp",
                        jar
                                + File.pathSeparator
                                + Path.of(TransformTimer.class
                                        .getProtectionDomain()
                                        .getCodeSource()
                                        .getLocation()
                                        .toURI()),
                        TransformTimer.class.getName(),
                        file.toString(),
                        commandId)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = process.inputReader().readAllAsString();
        BenchmarkHarness.verifyOutput(process.waitFor() == 0, commandId + " changes every layer in " + jar);
        return Double.parseDouble(output.split(" ", -1)[0]);
    }

    /** Times the event thread's part of the slowest gestures, and each gesture until its result is displayed. */
    static void runGestures(BenchmarkHarness bench) throws Exception {
        LargeEditBenchmark benchmark = new LargeEditBenchmark(bench);
        benchmark.benchmarkCanvasGestures();
        benchmark.benchmarkStackGestures();
    }

    /** Times how long an edit of an asset takes to reach the rendered frame of a large scene. */
    static void runSceneUpdates(BenchmarkHarness bench) throws Exception {
        new LargeEditBenchmark(bench).benchmarkSceneUpdates();
    }

    /** The command must move the pixel at (500, 300) to ({@code targetX}, {@code targetY}). */
    private void benchmarkTransform(String label, Sprite large, String commandId, int targetX, int targetY)
            throws Exception {
        double millis = bench.measureWallMillis(() -> {
            EditorDocument document = openSprite(large);
            document.editSnapshot("Select", snapshot -> snapshot.withSelection(Mask.of(large.getBounds())));
            document.updateNavigation(snapshot -> snapshot.withRange(CelRange.ofAllCels(large)));
            editor.getCommands().run(commandId);
            events.runUntil(() -> !document.isBusy());
            BenchmarkHarness.verifyOutput(
                    large.layers().stream()
                            .allMatch(layer -> IntStream.range(0, large.getFrameCount())
                                    .allMatch(frame -> {
                                        Cel cel = document.getSprite()
                                                .getLayer(layer.id())
                                                .getCel(frame);
                                        return cel.image().get(targetX - cel.x(), targetY - cel.y())
                                                == layer.getCel(frame).image().get(500, 300);
                                    })),
                    commandId + " moves the pixels of every cel");
            return document.getName();
        });
        bench.reportValue(label, String.format(Locale.ROOT, "%.0f ms", millis));
    }

    private void benchmarkCanvasGestures() throws Exception {
        EditorDocument document = openSprite(Sprite.createBlank(CANVAS_SIZE, CANVAS_SIZE, AsciiImages.PALETTE, 0));
        PointerState start = PointerState.ofPixel(100, 100);
        toolManager.selectTool("wand");
        measureGesture(
                "the wand on 4096²", document, () -> editor.getTool().get().press(document, start), start);
        toolManager.selectTool("gradient");
        toolManager.getOptions().dither.set(DitherOptions.BAYER8);
        for (boolean isRadial : new boolean[] {false, true}) {
            toolManager.getOptions().radial.set(isRadial);
            Gesture gesture = editor.getTool().get().press(document, start);
            Random random = bench.createRandom();
            reportEventThreadTime(
                    "a pointer move of a " + (isRadial ? "radial" : "linear") + " gradient on 4096²", () -> {
                        Sprite previous = document.getSprite();
                        gesture.drag(PointerState.ofPixel(3000 + random.nextInt(1000), 3000 + random.nextInt(1000)));
                        events.runUntil(() -> !ObjectIdentity.isSame(previous, document.getSprite()));
                        return document.getSprite();
                    });
            BenchmarkHarness.verifyOutput(
                    CelPixels.read(document.getSprite(), 0, 0).get(100, 100)
                            == editor.getForeground().get(),
                    "the gradient starts with the foreground color");
            gesture.cancel();
        }
    }

    private void benchmarkStackGestures() throws Exception {
        IndexedImage.Builder slice = IndexedImage.builder(STACK_SIZE, STACK_SIZE, 0);
        slice.fill(Rect.ofSize(STACK_SIZE, STACK_SIZE), 1);
        EditorDocument document =
                openSprite(SpriteStacks.of(Collections.nCopies(STACK_SIZE, slice.build()), AsciiImages.PALETTE));
        editor.getForeground().set(2);
        ObservableProperty<VoxelMode> mode = new ObservableProperty<>(VoxelMode.PAINT);
        ModelTools tools = new ModelTools(editor, mode);
        toolManager.addTool(ToolDescriptor.of(ModelTools.EXTRUDE_TOOL_ID, "Extrude", "", "", (_, _) -> null));
        double center = STACK_SIZE / 2.0;
        Viewpoint viewpoint = new Viewpoint(
                new OrbitCamera(35, 60, 4, new Vector3(center, center, STACK_SIZE)),
                VolumeCache.getVolume(document, 0),
                Optional.empty());
        PointerState topFace = PointerState.ofPixel(0, 0);
        PointerState shiftClick = topFace.withModifiers(true, false, false, false);
        toolManager.selectTool("bucket");
        measureGesture("a solid fill of 128³", document, () -> tools.press(() -> viewpoint, shiftClick), shiftClick);
        toolManager.selectTool(ModelTools.EXTRUDE_TOOL_ID);
        measureGesture(
                "an extrusion down through 128³",
                document,
                () -> tools.press(() -> viewpoint, topFace),
                topFace.withPosition(0, 4 * STACK_SIZE));
    }

    private void measureGesture(String label, EditorDocument document, Callable<Gesture> press, PointerState release)
            throws Exception {
        reportEventThreadTime(label, () -> {
            DocumentSnapshot initialSnapshot = document.getSnapshot();
            Gesture gesture = press.call();
            if (gesture != null) {
                gesture.finish(release);
            }
            events.runUntil(() -> !document.isBusy());
            DocumentSnapshot result = document.getSnapshot();
            BenchmarkHarness.verifyOutput(!result.equals(initialSnapshot), label + " changes the document");
            document.undo();
            return result;
        });
    }

    private void benchmarkSceneUpdates() throws Exception {
        Random random = bench.createRandom();
        Path paletteFile = Files.writeString(directory.resolve("team.palette.json"), """
                {"version": 1, "colors": [{"id": 1, "color": "#400000"}, {"id": 2, "color": "#ff8080"}]}""");
        for (int index = 0; index < LINKED_SPRITE_COUNT; index++) {
            Path file = directory.resolve(index + ".aseprite");
            AsepriteWriter.save(
                    Sprite.of(AsciiImages.createNoise(random, 32, 32, 3, 0), Palette.of(0, 0xff400000, 0xffff8080)),
                    file);
            PaletteLinkPlan.create(
                            paletteFile,
                            SharedPaletteFile.read(paletteFile).getPalette(),
                            List.of(PaletteLinkPlan.Source.read(file)),
                            UnmatchedColors.KEEP)
                    .writeFiles();
        }
        String nodes = IntStream.range(0, NODE_COUNT)
                .mapToObj(index -> "{\"type\": \"billboard\", \"source\": \"" + index % LINKED_SPRITE_COUNT
                        + ".aseprite\", \"position\": [" + (random.nextInt(60) - 30) + ", 0, "
                        + (random.nextInt(60) - 30) + "]}")
                .collect(Collectors.joining(", "));
        Path sceneFile = Files.writeString(
                directory.resolve("crowd.scene.json"), "{\"version\": 1, \"nodes\": [" + nodes + "]}");
        SceneAssets assets = new SceneAssets(editor);
        SceneView view = new SceneView(
                editor,
                editor.openDocument(LoadedScene.read(sceneFile).toDocument()),
                assets,
                new SoftwareSceneRenderer());
        EditorDocument document = editor.openDocument(
                PendingImport.read(directory.resolve("0.aseprite")).toDocument(false));
        reportAgainstFrames("a frame of 2,000 nodes", 1, () -> renderFrame(view));
        measureSceneUpdate("  after a stroke", view, () -> {
            editor.getForeground().set(editor.getForeground().get() == 1 ? 2 : 1);
            editor.getTool().get().press(document, PointerState.ofPixel(0, 0)).finish(PointerState.ofPixel(31, 31));
        });
        measureSceneUpdate(
                "  after an edit of the shared palette",
                view,
                () -> document.editSprite(
                        "Color",
                        sprite -> PaletteEdits.setColor(
                                sprite, 0, 1, sprite.palette().get(1) ^ 0xffff)));
        reportAgainstFrames("editing and saving the shared palette", 2, () -> {
            document.editSprite(
                    "Color",
                    sprite ->
                            PaletteEdits.setColor(sprite, 0, 1, sprite.palette().get(1) ^ 0xffff));
            editor.getSharedPalettes().savePalettes(document);
            return document;
        });
        reportAgainstFrames("reading the shared palette", 2, () -> SharedPaletteFile.read(paletteFile));
        assets.close();
    }

    private void measureSceneUpdate(String label, SceneView view, Runnable edit) throws Exception {
        reportAgainstFrames(label, 1, () -> {
            edit.run();
            return renderFrame(view);
        });
        int[] previousPixels = renderFrame(view).clone();
        edit.run();
        BenchmarkHarness.verifyOutput(
                !Arrays.equals(previousPixels, renderFrame(view)), "the next frame shows the edit");
    }

    private int[] renderFrame(SceneView view) throws InterruptedException {
        view.renderFrame(1280, 720, 1, _ -> {});
        events.runUntil(() -> !view.isRendering());
        return view.getFrame().orElseThrow().image().getPixels();
    }

    private EditorDocument openSprite(Sprite sprite) {
        editor.getDocuments().forEach(editor::closeDocument);
        return editor.openDocument(new EditorDocument("bench", sprite));
    }

    private void reportEventThreadTime(String label, Callable<?> task) throws Exception {
        bench.reportComparison(label, bench.measureCpuMillis(task), "2 frames at 60 Hz", 2 * FRAME_MILLIS, 1);
        bench.reportValue(
                "    with its background work", String.format(Locale.ROOT, "%9.3f ms", bench.measureWallMillis(task)));
    }

    private void reportAgainstFrames(String label, int frameCount, Callable<?> task) throws Exception {
        bench.reportComparison(
                label,
                bench.measureWallMillis(task),
                frameCount == 1 ? "a frame at 60 Hz" : frameCount + " frames at 60 Hz",
                frameCount * FRAME_MILLIS,
                1);
    }
}
