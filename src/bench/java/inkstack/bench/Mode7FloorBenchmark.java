package inkstack.bench;

import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Texture;
import inkstack.scene.Mode7Camera;
import inkstack.scene.Mode7Floor;
import java.util.Random;
import java.util.concurrent.Callable;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Renders 300 rows of a Mode 7 floor from a 1024² texture while the camera rotates. The baseline draws one quad without
 * depth testing.
 */
@State(Scope.Thread)
public class Mode7FloorBenchmark {
    private static final int TEXTURE_SIZE = 1024;
    private static final int HORIZON = 60;
    private static final float EYE_HEIGHT = 24;
    private static final float FOCAL_LENGTH = 386;
    private static final float FLOOR_RADIUS = 32 * TEXTURE_SIZE;

    @Param("1")
    public long seed;

    private final Framebuffer frame = new Framebuffer(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
    private final int[] argb = new int[BenchmarkFramebuffers.WIDTH * BenchmarkFramebuffers.HEIGHT];
    private int[] colors;
    private Mode7Floor floor;
    private LlvmpipeRenderer baseline;
    private int baselineTexture;
    private int yaw;

    static void run(BenchmarkHarness bench) throws Exception {
        Mode7FloorBenchmark scene = new Mode7FloorBenchmark();
        scene.seed = bench.getSeed();
        scene.setUp();
        int[] actual = scene.renderInkstack();
        scene.yaw = 0;
        scene.renderLlvmpipe();
        double differenceFraction =
                BenchmarkFramebuffers.computeDifferenceFraction(actual, scene.baseline.readPixels());
        BenchmarkHarness.verifyOutput(
                differenceFraction < 0.02, differenceFraction + " of the floor differs from llvmpipe's");
        bench.reportComparison(
                "Mode 7 floor, 1024x1024 texture, 300 rows",
                bench.measureJmhMillis(Mode7FloorBenchmark.class, "renderInkstack"),
                "llvmpipe",
                bench.measureJmhMillis(Mode7FloorBenchmark.class, "renderLlvmpipe"),
                6);
    }

    /** Returns a task that renders one Inkstack frame without initializing the baseline. */
    static Callable<int[]> createInkstackTask(long seed) {
        Mode7FloorBenchmark scene = new Mode7FloorBenchmark();
        scene.seed = seed;
        scene.setUpInkstack();
        return scene::renderInkstack;
    }

    private IndexedImage setUpInkstack() {
        Random random = new Random(seed);
        colors = BenchmarkFramebuffers.createColorTable(random);
        IndexedImage map = BenchmarkFramebuffers.createBlockTexture(random, TEXTURE_SIZE);
        floor = Mode7Floor.createWrapping(Texture.of(map));
        return map;
    }

    @Setup
    public void setUp() {
        IndexedImage map = setUpInkstack();
        baseline = new LlvmpipeRenderer();
        baseline.setClearColor(colors[0]);
        baselineTexture = baseline.uploadTexture(map, colors);
        float repeats = FLOOR_RADIUS / TEXTURE_SIZE;
        int[] signs = {-1, -1, -1, 1, 1, 1, -1, -1, 1, 1, 1, -1};
        float[] vertices = new float[signs.length / 2 * LlvmpipeRenderer.STRIDE];
        for (int vertexIndex = 0; 2 * vertexIndex < signs.length; vertexIndex++) {
            int x = signs[2 * vertexIndex];
            int z = signs[2 * vertexIndex + 1];
            System.arraycopy(
                    new float[] {x * FLOOR_RADIUS, 0, z * FLOOR_RADIUS, x * repeats, z * repeats},
                    0,
                    vertices,
                    vertexIndex * LlvmpipeRenderer.STRIDE,
                    LlvmpipeRenderer.STRIDE);
        }
        baseline.uploadVertices(vertices);
    }

    @Benchmark
    public int[] renderInkstack() {
        frame.clear(0);
        floor.draw(
                frame,
                new Mode7Camera()
                        .setPose(0, 0, EYE_HEIGHT, advanceYaw())
                        .setLens(FOCAL_LENGTH, HORIZON, BenchmarkFramebuffers.WIDTH / 2.0));
        frame.lookup(colors, argb);
        return argb;
    }

    @Benchmark
    public void renderLlvmpipe() {
        float halfWidth = BenchmarkFramebuffers.WIDTH / 2f / FOCAL_LENGTH;
        baseline.setViewProjection(new Matrix4f()
                .frustum(
                        -halfWidth,
                        halfWidth,
                        (HORIZON - BenchmarkFramebuffers.HEIGHT) / FOCAL_LENGTH,
                        HORIZON / FOCAL_LENGTH,
                        1,
                        2 * FLOOR_RADIUS)
                .translate(0, -EYE_HEIGHT, 0)
                .rotateY((float) Math.toRadians(-advanceYaw())));
        baseline.clear();
        baseline.drawTriangles(baselineTexture, 0, 6);
        baseline.finish();
    }

    private int advanceYaw() {
        yaw = (yaw + 7) % 360;
        return yaw;
    }
}
