package inkstack.bench;

import inkstack.editor.templates.SampleDocument;
import inkstack.parameter.IntGrid;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.views.BillboardView;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Measures whole frames through the scene API: the village as the preview draws it, and maps of two sizes. */
final class SceneBenchmark {
    private static final int FRAME_MILLIS = 17;
    private static final int WARM_UP_ROUND_COUNT = 6;
    private static final int MIN_COLOR_COUNT = 8;
    private static final int MAP_NODE_COUNT = 10_000;

    /** It gives a tenth of the maximum cell count. */
    private static final int SMALL_MAP_SIDE = 324;

    private static final String MAP_SCENE = """
            {"version": 1, "camera": {"pitch": 35}, "environment": {"sun": {}},
             "nodes": [{"type": "tilemap", "source": "common/masonry.aseprite"}]}""";

    private SceneBenchmark() {}

    static void runVillage(BenchmarkHarness bench) throws Exception {
        ViewDefinition view = new BillboardView();
        for (String mood : new String[] {"day", "night"}) {
            PreviewRequest request = PreviewRequest.of(SampleDocument.WITCH.load())
                    .withSettings(ViewSettings.DEFAULT
                            .withScreen(ScreenSettings.DEFAULT.withSize(
                                    BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT))
                            .withOptions(view, ParameterTexts.NONE.with(CommonViewOptions.MOOD, mood)))
                    .withFrame(0, true);
            PreviewSession session = new PreviewSession(view);
            long[] millis = {0};
            measureFrames(
                    bench,
                    "the village, " + mood,
                    () -> session.render(request, millis[0] += FRAME_MILLIS, PlayerInput.NONE, 0)
                            .getImage());
        }
    }

    static void runLargeMap(BenchmarkHarness bench) throws Exception {
        measureMap(bench, SMALL_MAP_SIDE, MAP_NODE_COUNT / 10);
        measureMap(bench, IntGrid.MAX_SIDE, MAP_NODE_COUNT);
    }

    private static void measureMap(BenchmarkHarness bench, int side, int nodeCount) throws Exception {
        String text = SceneFile.format(createMap(bench.createRandom(), side, nodeCount));
        Callable<SceneWorld> loadWorld = () ->
                new SceneWorld(SceneFile.parse(text), new AssetLibrary(AssetLoader.ofResources("/samples/scenes")));
        SceneWorld world = loadWorld.call();
        Scene[] scene = {world.getScene()};
        int center = side / 2;
        BenchmarkHarness.verifyOutput(world.listErrors().isEmpty(), "the map has errors: " + world.listErrors());
        SoftwareSceneRenderer renderer = new SoftwareSceneRenderer();
        int width = BenchmarkFramebuffers.WIDTH;
        ArgbImage image =
                new ArgbImage(width, BenchmarkFramebuffers.HEIGHT, new int[width * BenchmarkFramebuffers.HEIGHT]);
        Callable<ArgbImage> renderFrame = () -> {
            world.update(PlayerInput.NONE, 0);
            renderer.render(world, image);
            return image;
        };
        measureFrames(bench, String.format(Locale.ROOT, "a %d² map with %,d nodes", side, nodeCount), renderFrame);
        Callable<ArgbImage> editCell = () -> {
            scene[0] = scene[0].updateNode(scene[0].getNodes().getFirst().id(), node -> {
                IntGrid heights = node.get(NodeProperties.HEIGHTS);
                int level = heights.get(center, center, 0);
                return node.with(NodeProperties.HEIGHTS, heights.withCell(center, center, level ^ 1));
            });
            world.setScene(scene[0]);
            return renderFrame.call();
        };
        int[] pixelsBeforeEdit = image.getPixels().clone();
        BenchmarkHarness.verifyOutput(
                !Arrays.equals(pixelsBeforeEdit, editCell.call().getPixels()), "the edited cell is not visible");
        measureFrames(bench, "the same, after editing one cell", editCell);
        bench.reportValue(
                "the same, parsed and loaded",
                String.format(Locale.ROOT, "%9.3f ms", bench.measureCpuMillis(loadWorld)));
    }

    /** Returns terraces of 8×8 cells with trees at random cells, and the camera above the center. */
    private static Scene createMap(Random random, int side, int nodeCount) {
        int center = side / 2;
        IntGrid heights = IntGrid.of(side, side, (column, row) -> (column / 8 + row / 8) % 3);
        return SceneFile.parse(MAP_SCENE)
                .mapNodes(node -> node.with(NodeProperties.TILES, IntGrid.of(side, side, (_, _) -> 0))
                        .with(NodeProperties.HEIGHTS, heights))
                .addNodes(Stream.generate(() -> SceneNode.of(NodeType.BILLBOARD)
                                .with(SourceProperties.SOURCE, "common/oak.aseprite")
                                .with(
                                        NodeProperties.POSITION,
                                        new Vector3(random.nextInt(side), 1, random.nextInt(side))))
                        .limit(nodeCount)
                        .toList())
                .with(SceneProperties.CAMERA, CameraProperties.TARGET, new Vector3(center, 0, center));
    }

    private static void measureFrames(BenchmarkHarness bench, String label, Callable<ArgbImage> renderFrame)
            throws Exception {
        long colorCount =
                Arrays.stream(renderFrame.call().getPixels()).distinct().count();
        BenchmarkHarness.verifyOutput(colorCount >= MIN_COLOR_COUNT, label + " has only " + colorCount + " colors");
        // A whole frame runs more code than the JIT compiles during the harness's own warm-up.
        for (int round = 0; round < WARM_UP_ROUND_COUNT; round++) {
            bench.measureWallMillis(renderFrame);
        }
        bench.reportValue(label, String.format(Locale.ROOT, "%9.3f ms", bench.measureWallMillis(renderFrame)));
    }
}
