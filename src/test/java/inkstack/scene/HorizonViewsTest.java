package inkstack.scene;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Swap;
import inkstack.raster.Texture;
import inkstack.testing.AsciiImages;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HorizonViewsTest {
    private static final Swap[] NO_FOG = {Swap.NONE};

    private final Framebuffer framebuffer = new Framebuffer(80, 60);

    private static Mode7Camera createCamera(double x, double y, double height, double yaw) {
        return new Mode7Camera().setPose(x, y, height, yaw).setLens(60, 30, 40);
    }

    @Test
    void wallHeightIsFocalLengthOverPerpendicularDistance() {
        new Raycaster(9, 9, new byte[81])
                .draw(
                        framebuffer,
                        createCamera(4.5, 3, 0.5, 0),
                        new Texture[] {null, Texture.of(parseImage("12", "34"))},
                        Swap.NONE);
        assertThat(framebuffer.toImage(0).computeOpaqueBounds()).isEqualTo(new Rect(0, 20, 80, 20));
        assertThat(framebuffer.toImage(0).computeHistogram()).startsWith(80 * 40, 400, 400, 400, 400);
        assertThat(List.of(framebuffer.getIndex(39, 29), framebuffer.getIndex(40, 29), framebuffer.getIndex(39, 30)))
                .containsExactly(1, 2, 3);
    }

    @Test
    void pickedWallMatchesRayMarching() {
        Random random = new Random(1);
        for (int iteration = 0; iteration < 200; iteration++) {
            byte[] wallTypes = new byte[81];
            random.ints(16, 0, 81).filter(index -> index != 40).forEach(index -> wallTypes[index] = 2);
            Raycaster raycaster = new Raycaster(9, 9, wallTypes);
            double yaw = random.nextDouble() * 360;
            int column = random.nextInt(80);
            double angle = Math.toRadians(yaw) - Math.atan((column + 0.5 - 40) / 60);
            double x = 4.3;
            double y = 4.6;
            while (raycaster.getWallType((int) Math.floor(x), (int) Math.floor(y)) == 0) {
                x -= 1e-4 * Math.sin(angle);
                y -= 1e-4 * Math.cos(angle);
            }
            assertThat(raycaster.pickWall(createCamera(4.3, 4.6, 0.5, yaw), column))
                    .isEqualTo(new Point((int) Math.floor(x), (int) Math.floor(y)));
        }
    }

    @Test
    void flatRoadRowDistancesMatchFormula() {
        Road road = new Road(new double[8], new double[8]);
        road.setCamera(createCamera(5, 77, 20, 0), 60);
        road.draw(framebuffer, Texture.flat(1), Texture.flat(2), 40, NO_FOG);
        for (int row = 30; row < 60; row++) {
            assertThat(road.getRowDistance(row)).isCloseTo(20 * 60 / (row + 0.5 - 30), within(1e-9));
        }
        assertThat(road.getRowDistance(29)).isInfinite();
        // Row 49 is at distance 61.5, so the edges are 25 / 1.026 pixels to the left and 15 / 1.026 to the right.
        assertThat(IntStream.of(15, 16, 54, 55).map(column -> framebuffer.getIndex(column, 49)))
                .containsExactly(1, 2, 2, 1);
    }

    @Test
    void constantCurvatureGivesQuadraticOffset() {
        Road road = new Road(
                IntStream.range(0, 400)
                        .mapToDouble(segment -> 0.0002 * segment * Road.SEGMENT_LENGTH)
                        .toArray(),
                new double[400]);
        road.setCamera(createCamera(0, 64, 20, 0), 60);
        assertThat(road.projectColumn(60 + 640, 0)).isCloseTo(40 + 0.0001 * 640 * 640 * 60 / 700, within(1e-6));
    }

    @Test
    void roadPickingInvertsProjectionOverHillsAndCurves() {
        Random random = new Random(2);
        Road road = new Road(
                random.doubles(64, -0.2, 0.2).toArray(),
                random.doubles(64, 0, 12).toArray());
        for (int iteration = 0; iteration < 20; iteration++) {
            road.setCamera(createCamera(random.nextInt(40), random.nextDouble() * 9000 - 3000, 20, 0), 60);
            for (int row = 59; road.getRowDistance(row) < Road.DRAW_DISTANCE; row--) {
                assertThat(road.projectRow(road.getRowDistance(row))).isCloseTo(row + 0.5, within(1e-6));
                assertThat(road.projectColumn(road.getRowDistance(row), road.pickLateralOffset(7, row)))
                        .isCloseTo(7.5, within(1e-6));
                assertThat(road.getRowDistance(row - 1)).isGreaterThan(road.getRowDistance(row));
            }
        }
    }

    @Test
    void ridgeHeightMatchesFormulaAndOccludesTerrain() {
        byte[] heights = new byte[100];
        heights[60] = (byte) 255;
        TerrainMap terrain = new TerrainMap(
                Texture.of(IndexedImage.of(
                        1,
                        100,
                        0,
                        IntStream.rangeClosed(1, 100)
                                .collect(
                                        java.io.ByteArrayOutputStream::new,
                                        java.io.ByteArrayOutputStream::write,
                                        (_, _) -> {})
                                .toByteArray())),
                Texture.of(IndexedImage.of(1, 100, IndexedImage.OPAQUE, heights)),
                1,
                30);
        Mode7Camera camera = createCamera(0, 100.8, 10, 0);
        terrain.draw(framebuffer, camera, 300, NO_FOG);
        // The ridge is at distance 40: its top is at row 30 + (10 - 30) * 60 / 40 and its base at row 30 + 10 * 60 /
        // 40.
        assertThat(IntStream.range(0, 45).map(row -> framebuffer.getIndex(9, row)))
                .containsOnly(61);
        assertThat(framebuffer.getIndex(9, 45)).isEqualTo(62);
    }

    @Test
    void terrainPickingReturnsRenderedTexel() {
        Random random = new Random(3);
        IndexedImage colors = AsciiImages.createNoise(random, 13, 20, 200, 255);
        byte[] heights = new byte[13 * 20];
        random.nextBytes(heights);
        TerrainMap terrain = new TerrainMap(
                Texture.of(colors), Texture.of(IndexedImage.of(13, 20, IndexedImage.OPAQUE, heights)), 8, 12);
        Mode7Camera camera = createCamera(-31, 17, 25, 123);
        terrain.draw(framebuffer, camera, 150, NO_FOG);
        assertThat(terrain.pickTexel(framebuffer, camera, 40, 5)).isEmpty();
        long matchCount = IntStream.range(80 * 45, 80 * 60)
                .filter(index -> terrain.pickTexel(framebuffer, camera, index % 80, index / 80)
                                .map(texel -> colors.get(texel.x(), texel.y()))
                                .orElse(-1)
                        == framebuffer.getIndex(index % 80, index / 80))
                .count();
        assertThat(matchCount).isGreaterThan(80 * 15 * 99 / 100);
    }

    @Test
    void wallTypesAbove127AreUnsigned() {
        assertThat(new Raycaster(1, 2, new byte[] {(byte) 200, 0}).getWallType(0, 0))
                .isEqualTo(200);
    }
}
