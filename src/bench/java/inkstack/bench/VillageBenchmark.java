package inkstack.bench;

import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rasterizer;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.Mesh;
import inkstack.scene.MeshBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Renders a town of 5,000 textured triangles from an orbiting camera. Both renderers get the same triangles in the same
 * order.
 */
@State(Scope.Thread)
public class VillageBenchmark {
    private static final int GROUND = 0;
    private static final int WALL = 1;
    private static final int ROOF = 2;
    private static final int LOTS_PER_SIDE = 18;
    private static final double LOT_SIZE = 3.5;
    private static final int TRIANGLE_COUNT = 5000;
    private static final int PITCH = 35;
    private static final int FOV = 45;

    @Param("1")
    public long seed;

    private final Camera camera = new Camera()
            .screen(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT)
            .setFov(FOV);
    private final Framebuffer frame = new Framebuffer(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT);
    private final Rasterizer rasterizer = new Rasterizer();
    private final int[] argb = new int[BenchmarkFramebuffers.WIDTH * BenchmarkFramebuffers.HEIGHT];
    /** Per material, the vertices of each triangle as x, y, z, u and v. */
    private final List<List<double[]>> triangles = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

    private final int[] baselineTextures = new int[3];
    private int[] colors;
    private Texture[] textures;
    private Mesh mesh;
    private LlvmpipeRenderer baseline;
    private int yaw;

    static void run(BenchmarkHarness bench) throws Exception {
        VillageBenchmark scene = new VillageBenchmark();
        scene.seed = bench.getSeed();
        scene.setUp();
        for (int angle = 10; angle < 360; angle += 70) {
            scene.yaw = angle;
            int[] actual = scene.renderInkstack();
            scene.yaw = angle;
            scene.renderLlvmpipe();
            double differenceFraction =
                    BenchmarkFramebuffers.computeDifferenceFraction(actual, scene.baseline.readPixels());
            BenchmarkHarness.verifyOutput(
                    differenceFraction < 0.02, differenceFraction + " of the village differs from llvmpipe's");
        }
        bench.reportComparison(
                "a village of 5,000 textured triangles",
                bench.measureJmhMillis(VillageBenchmark.class, "renderInkstack"),
                "llvmpipe",
                bench.measureJmhMillis(VillageBenchmark.class, "renderLlvmpipe"),
                3);
    }

    @Setup
    public void setUp() {
        Random random = new Random(seed);
        colors = BenchmarkFramebuffers.createColorTable(random);
        generateLots(random);
        baseline = new LlvmpipeRenderer();
        baseline.enableDepthTestAndCulling();
        baseline.setClearColor(colors[0]);
        textures = new Texture[baselineTextures.length];
        MeshBuilder builder = new MeshBuilder();
        for (int material = ROOF; material >= GROUND; material--) {
            IndexedImage image = BenchmarkFramebuffers.createBlockTexture(random, 32);
            textures[material] = Texture.of(image);
            baselineTextures[material] = baseline.uploadTexture(image, colors);
            for (double[] c : triangles.get(material)) {
                builder.setMaterial(material)
                        .addMappedFace(
                                new double[] {c[0], c[1], c[2], c[5], c[6], c[7], c[10], c[11], c[12]},
                                new double[] {c[3], c[4], c[8], c[9], c[13], c[14]});
            }
        }
        mesh = builder.build();
        BenchmarkHarness.verifyOutput(
                mesh.getTriangleCount() == TRIANGLE_COUNT, mesh.getTriangleCount() + " triangles");
        double[] vertexData = IntStream.of(ROOF, WALL, GROUND)
                .mapToObj(triangles::get)
                .flatMap(List::stream)
                .flatMapToDouble(Arrays::stream)
                .toArray();
        float[] vertices = new float[vertexData.length];
        for (int index = 0; index < vertexData.length; index++) {
            vertices[index] = (float) vertexData[index];
        }
        baseline.uploadVertices(vertices);
    }

    @Benchmark
    public int[] renderInkstack() {
        frame.clear(0);
        rasterizer.aim(frame, camera.orbit(advanceYaw(), PITCH).lookAt(0, 0, 0).projection());
        mesh.draw(rasterizer, textures);
        frame.lookup(colors, argb);
        return argb;
    }

    @Benchmark
    public void renderLlvmpipe() {
        baseline.setViewProjection(new Matrix4f()
                .perspective(
                        (float) Math.toRadians(FOV),
                        (float) BenchmarkFramebuffers.WIDTH / BenchmarkFramebuffers.HEIGHT,
                        2,
                        200)
                .translate(0, 0, (float) -camera.getFocusDistance())
                .rotateX((float) Math.toRadians(PITCH))
                .rotateY((float) Math.toRadians(-advanceYaw())));
        baseline.clear();
        for (int material = ROOF, firstVertex = 0; material >= GROUND; material--) {
            int vertexCount = 3 * triangles.get(material).size();
            baseline.drawTriangles(baselineTextures[material], firstVertex, vertexCount);
            firstVertex += vertexCount;
        }
        baseline.finish();
    }

    private int advanceYaw() {
        yaw = (yaw + 7) % 360;
        return yaw;
    }

    /** Adds ground to every lot, and houses to as many as the triangle budget allows. */
    private void generateLots(Random random) {
        List<double[]> lots = new ArrayList<>();
        for (int lot = 0; lot < LOTS_PER_SIDE * LOTS_PER_SIDE; lot++) {
            double x = (lot % LOTS_PER_SIDE - LOTS_PER_SIDE / 2.0) * LOT_SIZE;
            double z = (Math.floorDiv(lot, LOTS_PER_SIDE) - LOTS_PER_SIDE / 2.0) * LOT_SIZE;
            addQuad(
                    GROUND,
                    LOT_SIZE,
                    LOT_SIZE,
                    x,
                    0,
                    z + LOT_SIZE,
                    x + LOT_SIZE,
                    0,
                    z + LOT_SIZE,
                    x + LOT_SIZE,
                    0,
                    z,
                    x,
                    0,
                    z);
            lots.add(new double[] {x + LOT_SIZE / 2, z + LOT_SIZE / 2});
        }
        Collections.shuffle(lots, random);
        int houseCount = (TRIANGLE_COUNT - 2 * lots.size()) / 16;
        for (double[] lot : lots.subList(0, houseCount)) {
            addHouse(
                    lot[0],
                    lot[1],
                    0.7 + 0.6 * random.nextDouble(),
                    1 + 1.5 * random.nextDouble(),
                    random.nextDouble() * Math.PI);
        }
    }

    /** Four walls of two triangles under a hipped roof of eight. */
    private void addHouse(double x, double z, double radius, double wallHeight, double rotationRadians) {
        for (int side = 0; side < 4; side++) {
            double x0 = radius * Math.sin(rotationRadians + side * Math.PI / 2);
            double z0 = radius * Math.cos(rotationRadians + side * Math.PI / 2);
            double x1 = z0;
            double z1 = -x0;
            double width = radius * Math.sqrt(2);
            addQuad(
                    WALL,
                    width,
                    wallHeight,
                    x + x0,
                    0,
                    z + z0,
                    x + x1,
                    0,
                    z + z1,
                    x + x1,
                    wallHeight,
                    z + z1,
                    x + x0,
                    wallHeight,
                    z + z0);
            addQuad(
                    ROOF,
                    width,
                    radius,
                    x + 1.2 * x0,
                    wallHeight,
                    z + 1.2 * z0,
                    x + 1.2 * x1,
                    wallHeight,
                    z + 1.2 * z1,
                    x + 0.1 * x1,
                    wallHeight + radius,
                    z + 0.1 * z1,
                    x + 0.1 * x0,
                    wallHeight + radius,
                    z + 0.1 * z0);
        }
    }

    /** A texture of 32 texels covers two units. */
    private void addQuad(int material, double width, double height, double... c) {
        double u = width / 2;
        double v = height / 2;
        triangles.get(material).add(new double[] {c[0], c[1], c[2], 0, v, c[3], c[4], c[5], u, v, c[6], c[7], c[8], u, 0
        });
        triangles
                .get(material)
                .add(new double[] {c[0], c[1], c[2], 0, v, c[6], c[7], c[8], u, 0, c[9], c[10], c[11], 0, 0});
    }
}
