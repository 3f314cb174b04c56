package inkstack.bench;

import inkstack.parameter.IntGrid;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.scene.Camera;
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
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/**
 * Renders a whole lit scene through the scene API and with {@link LlvmpipeSceneRenderer}, from an orbiting camera. Each
 * core count has its own JVM, because both renderers read theirs once.
 */
final class LitSceneBenchmark {
    /** In cells, which are world units. */
    static final int MAP_SIDE = 64;

    private static final int LOTS_PER_SIDE = 24;

    /** A house has 16 triangles. */
    private static final int HOUSE_COUNT = 313;

    private static final int STACK_COUNT = 200;
    private static final int BILLBOARD_COUNT = 2000;
    private static final int LIGHT_COUNT = 16;
    private static final int GROUND_TILE_COUNT = 28 * 20;
    private static final int PITCH = 35;
    private static final int FRAMES_PER_ORBIT = 12;
    private static final int WARM_UP_FRAME_COUNT = 600;
    private static final int ORBIT_COUNT = 5;
    private static final double MAX_DIFFERENCE_FRACTION = 0.02;
    private static final double TARGET_RATIO = 4;
    private static final List<String> BILLBOARDS = List.of("sprout", "bush", "sprout", "bush", "oak", "pine");
    private static final List<String> STACKS = List.of("kart", "oak", "bush", "rock");
    private static final String SCENE = """
            {"version": 1, "environment": {"sun": {}}, "nodes": [
              {"type": "tilemap", "source": "garden/ground.aseprite"},
              {"type": "box", "source": "common/plaster.aseprite", "roofHeight": 0.7, "roofOverhang": 0.125,
               "materials": [{"name": "roof", "source": "common/red-shingles.aseprite"}]}]}""";

    private LitSceneBenchmark() {}

    static void run(BenchmarkHarness bench) throws Exception {
        for (int coreCount : IntStream.of(1, Runtime.getRuntime().availableProcessors())
                .distinct()
                .toArray()) {
            Process process = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:ActiveProcessorCount=" + coreCount,
                            "--enable-native-access=ALL-UNNAMED",
                            "-cp",
                            System.getProperty("java.class.path"),
                            LitSceneBenchmark.class.getName(),
                            Long.toString(bench.getSeed()))
                    .inheritIO()
                    .start();
            BenchmarkHarness.verifyOutput(process.waitFor() == 0, "the run with " + coreCount + " cores failed");
        }
    }

    /** Measures both screen sizes on the JVM's cores. The argument is the seed. */
    public static void main(String[] arguments) {
        BenchmarkHarness bench = new BenchmarkHarness(Long.parseLong(arguments[0]));
        compareRenderers(bench, 1);
        compareRenderers(bench, 3);
    }

    /** @param zoom multiplies the screen's size too, so that each size shows the same nodes */
    private static void compareRenderers(BenchmarkHarness bench, int zoom) {
        int width = zoom * BenchmarkFramebuffers.WIDTH;
        int height = zoom * BenchmarkFramebuffers.HEIGHT;
        int coreCount = Runtime.getRuntime().availableProcessors();
        SceneWorld world = createWorld(bench.createRandom(), zoom);
        SoftwareSceneRenderer renderer = new SoftwareSceneRenderer();
        ArgbImage image = new ArgbImage(width, height, new int[width * height]);
        IntConsumer renderInkstack = frame -> {
            world.getCamera().setYaw(computeYaw(frame));
            world.update(PlayerInput.NONE, 0);
            renderer.render(world, image);
        };
        LlvmpipeRenderer context = new LlvmpipeRenderer(width, height, coreCount);
        Camera camera = new Camera().screen(width, height).setZoom(zoom);
        LlvmpipeSceneRenderer peer = new LlvmpipeSceneRenderer(world, camera);
        IntConsumer renderPeer = frame -> {
            camera.orbit(computeYaw(frame), PITCH).lookAt(MAP_SIDE / 2.0, 0, MAP_SIDE / 2.0);
            peer.renderFrame();
        };
        double maxDifference = 0;
        for (int frame = 0; frame < FRAMES_PER_ORBIT; frame += 3) {
            renderInkstack.accept(frame);
            renderPeer.accept(frame);
            maxDifference = Math.max(
                    maxDifference,
                    BenchmarkFramebuffers.computeDifferenceFraction(image.getPixels(), context.readPixels()));
        }
        BenchmarkHarness.verifyOutput(
                maxDifference < MAX_DIFFERENCE_FRACTION, maxDifference + " of the scene differs from llvmpipe's");
        IntStream.range(0, WARM_UP_FRAME_COUNT / (zoom * zoom)).forEach(renderInkstack);
        // On one core both renderers run on this thread, whose CPU time does not depend on the machine's load.
        LongSupplier nanoClock = coreCount == 1 ? BenchmarkHarness.THREAD_CPU_CLOCK : System::nanoTime;
        double[] inkstackMillis = new double[ORBIT_COUNT];
        double[] peerMillis = new double[ORBIT_COUNT];
        for (int orbit = 0; orbit < ORBIT_COUNT; orbit++) {
            inkstackMillis[orbit] = measureFrameMillis(renderInkstack, nanoClock);
            peerMillis[orbit] = measureFrameMillis(renderPeer, nanoClock);
        }
        Arrays.sort(inkstackMillis);
        Arrays.sort(peerMillis);
        bench.reportComparison(
                "a lit scene at " + width + "x" + height + ", " + coreCount + (coreCount == 1 ? " core" : " cores"),
                inkstackMillis[ORBIT_COUNT / 2],
                "llvmpipe",
                peerMillis[ORBIT_COUNT / 2],
                TARGET_RATIO);
        bench.reportValue("    pixels that differ", String.format(Locale.ROOT, "%9.2f %%", 100 * maxDifference));
    }

    private static double computeYaw(int frame) {
        return 10 + frame * 360.0 / FRAMES_PER_ORBIT;
    }

    /** Returns the mean time of the frames of one orbit. */
    private static double measureFrameMillis(IntConsumer renderFrame, LongSupplier nanoClock) {
        long startNanos = nanoClock.getAsLong();
        IntStream.range(0, FRAMES_PER_ORBIT).forEach(renderFrame);
        return (nanoClock.getAsLong() - startNanos) / 1e6 / FRAMES_PER_ORBIT;
    }

    /** Gives each house and each stack a lot of its own, and scatters the billboards and lights. */
    static SceneWorld createWorld(Random random, int zoom) {
        Scene template = SceneFile.parse(SCENE);
        List<SceneNode> nodes = new ArrayList<>();
        nodes.add(template.getNodes()
                .getFirst()
                .with(
                        NodeProperties.TILES,
                        IntGrid.of(MAP_SIDE, MAP_SIDE, (_, _) -> random.nextInt(GROUND_TILE_COUNT))));
        List<Vector3> lots = new ArrayList<>();
        for (int lot = 0; lot < LOTS_PER_SIDE * LOTS_PER_SIDE; lot++) {
            double lotSize = (double) MAP_SIDE / LOTS_PER_SIDE;
            lots.add(new Vector3(
                    (lot % LOTS_PER_SIDE + 0.5) * lotSize, 0, (Math.floorDiv(lot, LOTS_PER_SIDE) + 0.5) * lotSize));
        }
        Collections.shuffle(lots, random);
        for (int index = 0; index < HOUSE_COUNT + STACK_COUNT; index++) {
            SceneNode node = index < HOUSE_COUNT
                    ? template.getNodes()
                            .getLast()
                            .with(
                                    NodeProperties.SIZE,
                                    new Vector3(
                                            random.nextDouble(1, 1.8),
                                            random.nextDouble(1, 2.5),
                                            random.nextDouble(1, 1.8)))
                    : createNode(NodeType.STACK, STACKS.get(index % STACKS.size()) + "-stack");
            nodes.add(node.with(NodeProperties.POSITION, lots.get(index))
                    .with(NodeProperties.YAW, random.nextDouble(180)));
        }
        for (int index = 0; index < BILLBOARD_COUNT; index++) {
            nodes.add(createNode(NodeType.BILLBOARD, BILLBOARDS.get(index % BILLBOARDS.size()))
                    .with(
                            NodeProperties.POSITION,
                            new Vector3(random.nextDouble(MAP_SIDE), 0, random.nextDouble(MAP_SIDE))));
        }
        for (int index = 0; index < LIGHT_COUNT; index++) {
            nodes.add(SceneNode.of(NodeType.LIGHT)
                    .with(NodeProperties.RADIUS, 4.0)
                    .with(
                            NodeProperties.POSITION,
                            new Vector3(
                                    random.nextDouble(0.25, 0.75) * MAP_SIDE,
                                    2,
                                    random.nextDouble(0.25, 0.75) * MAP_SIDE)));
        }
        Scene scene = template.removeNodes(_ -> true)
                .addNodes(nodes)
                .with(SceneProperties.CAMERA, CameraProperties.TARGET, new Vector3(MAP_SIDE / 2.0, 0, MAP_SIDE / 2.0))
                .with(SceneProperties.CAMERA, CameraProperties.PITCH, (double) PITCH)
                .with(SceneProperties.CAMERA, CameraProperties.ZOOM, (double) zoom);
        SceneWorld world = new SceneWorld(scene, new AssetLibrary(AssetLoader.ofResources("/samples/scenes")));
        BenchmarkHarness.verifyOutput(world.listErrors().isEmpty(), "the scene has errors: " + world.listErrors());
        return world;
    }

    private static SceneNode createNode(NodeType type, String spriteName) {
        return SceneNode.of(type).with(SourceProperties.SOURCE, "common/" + spriteName + ".aseprite");
    }
}
