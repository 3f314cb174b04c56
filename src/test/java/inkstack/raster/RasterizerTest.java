package inkstack.raster;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.scene.Camera;
import inkstack.scene.CameraKind;
import inkstack.scene.MeshBuilder;
import inkstack.testing.AsciiImages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RasterizerTest {
    private final Rasterizer rasterizer = new Rasterizer();

    /** Returns a projection in which x and y are pixels and z is depth. */
    private static Projection createPixelProjection() {
        Projection projection = new Projection();
        projection.setRow(Projection.X, 1, 0, 0, 0);
        projection.setRow(Projection.Y, 0, 1, 0, 0);
        projection.setRow(Projection.DEPTH, 0, 0, 1, 0);
        projection.setRow(Projection.W, 0, 0, 0, 1);
        return projection;
    }

    private Framebuffer createPixelSpaceTarget(int width, int height) {
        Framebuffer framebuffer = new Framebuffer(width, height);
        rasterizer.aim(framebuffer, createPixelProjection());
        return framebuffer;
    }

    private Rasterizer addRectangle(
            double left, double top, double viewOffset, double bottom, double depth, double repeatCount) {
        return rasterizer
                .addVertex(left, top, depth, 0, 0)
                .addVertex(left, bottom, depth, 0, repeatCount)
                .addVertex(viewOffset, bottom, depth, repeatCount, repeatCount)
                .addVertex(viewOffset, top, depth, repeatCount, 0);
    }

    @Test
    void meshWithMergingAndCullingMatchesIndividualTriangles() {
        Random random = new Random(12);
        Texture[] materials = {Texture.of(AsciiImages.createNoise(random, 4, 4, 9, IndexedImage.OPAQUE))};
        for (int iteration = 0; iteration < 60; iteration++) {
            Camera camera = new Camera()
                    .setKind(List.of(CameraKind.values()).get(iteration % 4))
                    .screen(80, 60)
                    .orbit(random.nextDouble(360), random.nextDouble(80))
                    .lookAt(random.nextDouble(-3, 3), 0, 0);
            // Alternate between coplanar triangles, non-coplanar ones, and a UV seam.
            double depthOffset = iteration % 3 == 1 ? 1 : 0;
            double uvOffset = iteration % 3 == 2 ? 0.5 : 0;
            double[][] positions = {{-1, 0, 0, 1, 0, 0, 1, 2, 0}, {-1, 0, 0, 1, 2, 0, -1, 2, depthOffset}};
            double[][] uvs = {{0, 1, 1, 1, 1, 0}, {0, 1, 1, 0, uvOffset, 0}};
            Framebuffer expected = new Framebuffer(80, 60);
            Framebuffer actual = new Framebuffer(80, 60);
            Rasterizer meshRasterizer = new Rasterizer();
            MeshBuilder builder = new MeshBuilder();
            meshRasterizer.aim(expected, camera.projection());
            for (int face = 0; face < 2; face++) {
                builder.addMappedFace(positions[face], uvs[face]);
                for (int vertex = 0; vertex < 3; vertex++) {
                    meshRasterizer.addVertex(
                            positions[face][3 * vertex],
                            positions[face][3 * vertex + 1],
                            positions[face][3 * vertex + 2],
                            uvs[face][2 * vertex],
                            uvs[face][2 * vertex + 1]);
                }
                meshRasterizer.fillPolygon(materials[0], Surface.UNLIT);
            }
            meshRasterizer.aim(actual, camera.projection());
            builder.build().draw(meshRasterizer, materials);
            assertThat(IntStream.range(0, 80 * 60)
                            .filter(pixelIndex -> actual.getIndex(pixelIndex % 80, pixelIndex / 80)
                                    != expected.getIndex(pixelIndex % 80, pixelIndex / 80))
                            .count())
                    .as("pixels that differ in iteration %d", iteration)
                    .isLessThan(6);
        }
    }

    @Test
    void followsTopLeftFillRule() {
        Framebuffer framebuffer = createPixelSpaceTarget(4, 4);
        addRectangle(0.5, 0.5, 2.5, 2.5, 9, 1).fillPolygon(Texture.of(parseImage("12", "34")), Surface.UP);
        assertThat(framebuffer.toImage(0)).isEqualTo(parseImage("12..", "34..", "....", "...."));
    }

    @Test
    void repeatsTexturesOfAnySizeAndSkipsTransparentTexels() {
        Framebuffer framebuffer = createPixelSpaceTarget(6, 4);
        framebuffer.clear(9);
        rasterizer.setSwap(Swap.of(index -> index == 5 ? 7 : index));
        addRectangle(0, 0, 6, 4, 9, 2).fillPolygon(Texture.of(parseImage("12.", "345")), Surface.UP);
        assertThat(framebuffer.toImage(0)).isEqualTo(parseImage("129129", "347347", "129129", "347347"));
    }

    @Test
    void cullsBackFacesUnlessDoubleSided() {
        Framebuffer framebuffer = createPixelSpaceTarget(2, 1);
        addRectangle(1, 0, 0, 1, 9, 1).fillPolygon(Texture.flat(1), Surface.UP);
        addRectangle(2, 0, 1, 1, 9, 1).fillDoubleSided(Texture.flat(2), Surface.UP);
        assertThat(framebuffer.toImage(0)).isEqualTo(parseImage(".2"));
    }

    @Test
    void depthTestPrefersNearerThenLaterPolygon() {
        Framebuffer framebuffer = createPixelSpaceTarget(4, 1);
        addRectangle(0, 0, 3, 1, 50.5, 1).fillPolygon(Texture.flat(5), Surface.UP);
        addRectangle(1, 0, 4, 1, 20.5, 1).fillPolygon(Texture.flat(6), Surface.UP);
        addRectangle(0, 0, 1, 1, 50.5, 1).fillPolygon(Texture.flat(1), Surface.UNLIT);
        assertThat(framebuffer.toImage(0)).isEqualTo(parseImage("1556"));
    }

    /** Vertices on half pixels put many pixel centers exactly on shared edges. */
    @Test
    void meshCoversEveryPixelExactlyOnce() {
        Random random = new Random(1);
        for (int iteration = 0; iteration < 60; iteration++) {
            Framebuffer framebuffer = createPixelSpaceTarget(24, 24);
            double subdivisions = iteration % 2 == 0 ? 2 : 1e6;
            assertCoversOnce(
                    framebuffer,
                    createTriangleGrid(
                            6,
                            (column, row) -> new Vector3d(
                                    addJitter(random, 8 * column - 12, 1.9, subdivisions),
                                    addJitter(random, 8 * row - 12, 1.9, subdivisions),
                                    9)));
        }
    }

    @Test
    void floorClippedByNearPlaneAndGuardBandHasNoCracks() {
        Random random = new Random(2);
        for (int iteration = 0; iteration < 40; iteration++) {
            Framebuffer framebuffer = new Framebuffer(48, 32);
            rasterizer.aim(
                    framebuffer,
                    new Camera()
                            .screen(48, 32)
                            .orbit(random.nextDouble() * 360, 30 + random.nextDouble() * 60)
                            .lookAt(0, 0, 0)
                            .projection());
            double[] gridCoordinates = {-9000, -20, -1.5, 0, 1.5, 20, 9000};
            assertCoversOnce(
                    framebuffer,
                    createTriangleGrid(
                            6,
                            (column, row) -> new Vector3d(
                                    addJitter(random, gridCoordinates[column], 0.02, 1e6), 0, gridCoordinates[row])));
        }
    }

    @Test
    void perspectiveTexturingMatchesRayIntersection() {
        Random random = new Random(3);
        for (int[] size : new int[][] {{16, 8}, {13, 7}, {1, 32}, {32, 1}}) {
            IndexedImage image = AsciiImages.createNoise(random, size[0], size[1], 200, 255);
            double yaw = Math.toRadians(25 + random.nextInt(30));
            Framebuffer framebuffer = new Framebuffer(160, 90);
            rasterizer.aim(
                    framebuffer,
                    new Camera()
                            .screen(160, 90)
                            .setFov(60)
                            .orbit(Math.toDegrees(yaw), 0)
                            .lookAt(0, 0, 0)
                            .projection());
            rasterizer
                    .addVertex(-40, 40, 0, -10, -10)
                    .addVertex(-40, -40, 0, -10, 10)
                    .addVertex(40, -40, 0, 10, 10)
                    .addVertex(40, 40, 0, 10, -10)
                    .fillPolygon(Texture.of(image), Surface.UP);
            double focalLength = 45 / Math.tan(Math.toRadians(30));
            int checkedCount = 0;
            for (int pixelIndex = 0; pixelIndex < 160 * 90; pixelIndex++) {
                double viewOffset = (pixelIndex % 160 + 0.5 - 80) / focalLength;
                double viewDepth = focalLength / 16 * Math.cos(yaw) / (Math.cos(yaw) + viewOffset * Math.sin(yaw));
                double u = (focalLength / 16 * Math.sin(yaw) + viewDepth * (viewOffset * Math.cos(yaw) - Math.sin(yaw)))
                        / 4
                        * size[0];
                double v = viewDepth * (Math.floorDiv(pixelIndex, 160) + 0.5 - 45) / focalLength / 4 * size[1];
                if (viewDepth > 1
                        && viewDepth < 9
                        && Math.abs(u - Math.rint(u)) > 0.15
                        && Math.abs(v - Math.rint(v)) > 0.15) {
                    assertThat(framebuffer.getIndex(pixelIndex % 160, pixelIndex / 160))
                            .isEqualTo(image.get(
                                    Math.floorMod((int) Math.floor(u), size[0]),
                                    Math.floorMod((int) Math.floor(v), size[1])));
                    checkedCount++;
                }
            }
            assertThat(checkedCount).isGreaterThan(3000);
        }
    }

    @Test
    void linesAndPointsAreOnePixelWideAndDepthTested() {
        Framebuffer framebuffer = createPixelSpaceTarget(6, 4);
        addRectangle(4, 0, 5, 4, 50, 1).fillPolygon(Texture.flat(9), Surface.UP);
        rasterizer.drawLine(-6, -3, 9, 6, 3, 9, 1, Surface.UNLIT);
        rasterizer.drawPoint(0.9, 3.1, 9, 2, Surface.UNLIT);
        rasterizer.drawPoint(4.5, 3.5, 9, 2, Surface.UNLIT);
        assertThat(framebuffer.toImage(0)).isEqualTo(parseImage("11..9.", "..119.", "....91", "2...9."));
    }

    @Test
    void clipsLineAtNearPlane() {
        Framebuffer framebuffer = new Framebuffer(33, 32);
        rasterizer.aim(
                framebuffer,
                new Camera().screen(33, 32).orbit(0, 0).lookAt(0, 0, 0).projection());
        rasterizer.drawLine(0, -0.5, 0, 0, -0.5, 100, 1, Surface.UNLIT);
        rasterizer.drawPoint(0.5, 0, 100, 2, Surface.UNLIT);
        assertThat(framebuffer.toImage(0).computeOpaqueBounds()).isEqualTo(Rect.ofEdges(16, 24, 17, 32));
    }

    private static double addJitter(Random random, double value, double maxOffset, double subdivisions) {
        return (int) ((value + maxOffset * (2 * random.nextDouble() - 1)) * subdivisions) / subdivisions;
    }

    private static List<Vector3d[]> createTriangleGrid(
            int cellCount, BiFunction<Integer, Integer, Vector3d> vertexSupplier) {
        Vector3d[][] points = new Vector3d[cellCount + 1][cellCount + 1];
        List<Vector3d[]> triangles = new ArrayList<>();
        for (int x = 0; x <= cellCount; x++) {
            for (int y = 0; y <= cellCount; y++) {
                points[x][y] = vertexSupplier.apply(x, y);
                if (x > 0 && y > 0) {
                    triangles.add(new Vector3d[] {points[x - 1][y - 1], points[x - 1][y], points[x][y]});
                    triangles.add(new Vector3d[] {points[x - 1][y - 1], points[x][y - 1], points[x][y]});
                }
            }
        }
        return triangles;
    }

    private void assertCoversOnce(Framebuffer framebuffer, List<Vector3d[]> triangles) {
        int[] counts = new int[framebuffer.getCells().length];
        for (Vector3d[] triangle : triangles) {
            framebuffer.clear(0);
            for (Vector3d point : triangle) {
                rasterizer.addVertex(point.x, point.y, point.z, 0, 0);
            }
            rasterizer.fillDoubleSided(Texture.flat(1), Surface.UP);
            Arrays.setAll(
                    counts,
                    pixelIndex -> counts[pixelIndex]
                            + Framebuffer.unpackIndex(framebuffer.getCells()[pixelIndex]));
        }
        assertThat(counts).containsOnly(1);
    }
}
