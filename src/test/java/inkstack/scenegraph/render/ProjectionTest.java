package inkstack.scenegraph.render;

import static inkstack.scenegraph.render.RenderFixture.HEIGHT;
import static inkstack.scenegraph.render.RenderFixture.SKY;
import static inkstack.scenegraph.render.RenderFixture.WIDTH;
import static inkstack.scenegraph.render.RenderFixture.assertSamePixels;
import static inkstack.scenegraph.render.RenderFixture.blit;
import static inkstack.scenegraph.render.RenderFixture.countColor;
import static inkstack.scenegraph.render.RenderFixture.createArgb;
import static inkstack.scenegraph.render.RenderFixture.createSky;
import static inkstack.scenegraph.render.RenderFixture.parseScene;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import inkstack.parameter.IntGrid;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectionTest {
    private final RenderFixture fixture = new RenderFixture();

    @ParameterizedTest
    @ValueSource(ints = {16, 32})
    void floorFromAboveIsExact(int texelsPerUnit) {
        ArgbImage floor = fixture.addNoise("floor", 96, 64);
        Scene scene = parseScene(
                "'projection': 'orthographic', 'pitch': 90, 'target': [2, 0, 1]",
                "",
                "'type': 'floor', 'source': 'floor'");
        assertSamePixels(
                blit(createSky(), floor, 160 - 2 * texelsPerUnit, 90 - texelsPerUnit),
                fixture.render(scene.with(SceneProperties.TEXELS_PER_UNIT, texelsPerUnit)));
    }

    /** The offsets are the pixels that one unit along +x and +z moves a point. */
    @ParameterizedTest
    @CsvSource({
        "billboard, 16, 0, 0, 8",
        "stack, 16, 0, 0, 16",
        "dimetric, 16, 8, -16, 8",
        "three-quarter, 16, 0, 0, 16",
        "top-down, 16, 0, 0, 16",
        "side, 16, 0, 0, 0",
        "cabinet, 16, 0, -4, 6.928"
    })
    void billboardsAreExactAndSortedByDepth(
            String view, int columnsPerX, int rowsPerX, int columnsPerZ, double rowsPerZ) {
        int[][] positions = {{1, -2}, {0, 0}, {1, 1}, {-3, 4}};
        ArgbImage expected = createSky();
        List<String> nodes = new ArrayList<>();
        for (int[] position : positions) {
            String path = "sprite" + nodes.size();
            blit(
                    expected,
                    fixture.addNoise(path, 20, 24),
                    150 + columnsPerX * position[0] + columnsPerZ * position[1],
                    66 + rowsPerX * position[0] + (int) Math.round(rowsPerZ * position[1]));
            nodes.addFirst("'type': 'billboard', 'source': '%s', 'position': [%d, 0, %d]"
                    .formatted(path, position[0], position[1]));
        }
        assertSamePixels(
                expected,
                fixture.render(
                        "'view': '" + view + "', 'projection': 'orthographic', 'depthAngle': 60",
                        "",
                        nodes.toArray(String[]::new)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"perspective", "fixed-size", "orthographic", "oblique"})
    void followedBillboardIsExactAndCentered(String projection) {
        ArgbImage hero = fixture.addNoise("hero", 16, 36);
        for (int pitch : new int[] {20, 52, 67}) {
            String camera =
                    "'projection': '%s', 'follow': 'hero', 'pitch': %d, 'yaw': 123".formatted(projection, pitch);
            assertSamePixels(
                    blit(createSky(), hero, 152, 72),
                    fixture.render(
                            camera,
                            "",
                            "'type': 'billboard', 'name': 'hero', 'source': 'hero', 'position': [3.3, 1, -7.1]"));
        }
    }

    @Test
    void rollRotatesBillboardCounterclockwiseAboutItsAnchor() {
        ArgbImage sprite = fixture.addNoise("sprite", 10, 20);
        assertSamePixels(
                blit(createSky(), createArgb(20, 10, (x, y) -> sprite.get(9 - y, x)), 140, 85),
                fixture.render("'view': 'side'", "", "'type': 'billboard', 'source': 'sprite', 'roll': 90"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void stackViewRotatesAndRaisesEachSlice(int quarterTurns) {
        Random random = new Random(quarterTurns);
        ArgbImage sheet = fixture.addSprite(
                "stack", 5 * 12, 8, (_, _) -> random.nextInt(4), 0, 0xffff0000, 0xff00ff00, 0xff0000ff);
        ArgbImage expected = createSky();
        for (int sliceIndex = 0; sliceIndex < 5; sliceIndex++) {
            int left = 12 * sliceIndex;
            ArgbImage slice = createArgb(12, 8, (x, y) -> sheet.get(left + x, y));
            for (int turn = 0; turn < quarterTurns; turn++) {
                ArgbImage source = slice;
                slice = createArgb(
                        /* width= */ source.getHeight(),
                        /* height= */ source.getWidth(),
                        (x, y) -> source.get(y, source.getHeight() - 1 - x));
            }
            blit(expected, slice, 160 - slice.getWidth() / 2, 90 - slice.getHeight() / 2 - 2 * sliceIndex);
        }
        assertSamePixels(
                expected,
                fixture.render(
                        "'view': 'stack', 'yaw': " + 90 * quarterTurns,
                        "",
                        "'type': 'stack', 'source': 'stack', 'slices': '12x8', 'spacing': 2"));
    }

    @ParameterizedTest
    @CsvSource({"side, 144", "top-down, 144", "three-quarter, 276", "stack, 276", "dimetric, 432"})
    void stackIsSolid(String view, int expectedArea) {
        fixture.addColor("cube", 12 * 12, 12, 0xffff0000);
        assertEquals(
                expectedArea,
                countColor(
                        fixture.render(
                                "'view': '" + view + "'", "", "'type': 'stack', 'source': 'cube', 'slices': '12x12'"),
                        0xffff0000));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "16, 0", "5, 0", "16, 90"})
    void dimetricTilesMatchPaintersOrder(int rise, int yaw) {
        Random random = new Random(rise);
        ArgbImage tile = fixture.addSprite(
                "tile",
                32,
                16 + rise,
                (x, y) -> Math.min(x, 31 - x) < 14 - 2 * Math.min(y, 15 + rise - y) ? 0 : 1 + random.nextInt(3),
                0,
                0xffff0000,
                0xff00ff00,
                0xff0000ff);
        ArgbImage expected = createSky();
        for (int x = -2; x < 2; x++) {
            for (int z = -2; z < 2; z++) {
                blit(expected, tile, 144 + 16 * (x - z), 90 + 8 * (x + z) - rise);
            }
        }
        String node =
                "'type': 'tilemap', 'source': 'tile', 'tileShape': 'diamond', 'tileSize': '32x%d', 'tiles': [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"
                        .formatted(16 + rise);
        assertSamePixels(expected, fixture.render("'view': 'dimetric', 'target': [2, 0, 2], 'yaw': " + yaw, "", node));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void mode7FloorFollowsRowFormula(boolean hardware) {
        ArgbImage floor = fixture.addNoise("floor", 200, 88);
        ArgbImage actual = fixture.render(
                "'view': 'mode7', 'eye': [37, 50], 'eyeHeight': 21, 'horizon': 40, 'fov': 50, 'hardware': " + hardware,
                "",
                "'type': 'floor', 'source': 'floor', 'repeat': 'both'");
        double focalLength = 90 / Math.tan(Math.toRadians(25));
        assertSamePixels(
                createArgb(WIDTH, HEIGHT, (column, row) -> {
                    double scale = hardware ? Math.rint(21 / (row + 0.5 - 40) * 256) / 256 : 21 / (row + 0.5 - 40);
                    double u = 37 + (column + 0.5 - 160) * scale;
                    double v = 50 - focalLength * scale;
                    boolean isNearBoundary = Math.min(Math.abs(u - Math.rint(u)), Math.abs(v - Math.rint(v))) < 0.03;
                    return row < 40
                            ? SKY
                            : isNearBoundary || row < 45
                                    ? actual.get(column, row)
                                    : floor.get(
                                            Math.floorMod((int) Math.floor(u), 200),
                                            Math.floorMod((int) Math.floor(v), 88));
                }),
                actual);
        assertEquals(40 * WIDTH, countColor(actual, SKY));
    }

    @Test
    void tileMapShowsTopsAndSides() {
        ArgbImage sheet = fixture.addNoise("sheet", 48, 16);
        ArgbImage expected = createSky();
        int[][] placements = {{0, 160, 90}, {1, 192, 90}, {1, 160, 106}, {0, 192, 106}, {0, 176, 90}, {2, 176, 106}};
        for (int[] placement : placements) {
            blit(
                    expected,
                    createArgb(16, 16, (x, y) -> sheet.get(16 * placement[0] + x, y)),
                    placement[1],
                    placement[2]);
        }
        assertSamePixels(
                expected,
                fixture.render(
                        "'view': 'three-quarter'",
                        "",
                        "'type': 'tilemap', 'source': 'sheet', 'tiles': [[0, -1, 1], [1, 0, 0]], 'heights': [[0, 0, 0], [0, 2, 0]], 'sides': [[-1, -1, -1], [-1, 2, -1]]"));
    }

    @Test
    void obliqueCubeHasFrontOf16RowsAndTopOf8() {
        ArgbImage front = fixture.addNoise("front", 16, 16);
        ArgbImage expected = blit(blit(createSky(), front, 152, 78), createArgb(16, 8, (_, _) -> 0xffff0000), 152, 70);
        assertSamePixels(
                expected,
                fixture.render(
                        "'projection': 'oblique'",
                        "",
                        "'type': 'box', 'color': '#ff0000', 'materials': [{'name': 'front', 'source': 'front'}]"));
    }

    @Test
    void gableIsTriangleAboveWall() {
        ArgbImage actual = fixture.render(
                "'view': 'side'",
                "",
                "'type': 'box', 'yaw': 90, 'size': [3, 1, 4], 'roofHeight': 1, 'color': '#ff0000', 'materials': [{'name': 'gable', 'color': '#00ff00'}]");
        assertEquals(64 * 16, countColor(actual, 0xffff0000));
        assertEquals(64 * 16 / 2, countColor(actual, 0xff00ff00));
    }

    @Test
    void meshAppliesRollThenPitchThenYaw() {
        fixture.textFiles.put("quad.obj", "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4\n");
        ArgbImage actual = fixture.render(
                "'view': 'top-down'",
                "",
                "'type': 'mesh', 'source': 'quad.obj', 'roll': 90, 'pitch': 90, 'yaw': 90, 'materials': [{'color': '#ff0000'}]");
        assertSamePixels(blit(createSky(), createArgb(32, 16, (_, _) -> 0xffff0000), 160, 90), actual);
    }

    @Test
    void lineOnFloorIsOnePixelWide() {
        ArgbImage actual = fixture.render(
                "'pitch': 40",
                "",
                "'type': 'line', 'color': '#ff0000', 'points': [[-2, 0, 0], [2, 0, 0]]",
                "'type': 'floor', 'color': '#00ff00', 'repeat': 'both'");
        assertEquals(64, countColor(actual, 0xffff0000));
    }

    @Test
    void backdropScrollsByItsParallax() {
        ArgbImage layer = fixture.addNoise("layer", 50, 10);
        ArgbImage expected = blit(
                createSky(), createArgb(WIDTH, 10, (x, y) -> layer.get(Math.floorMod(x - 135 + 12, 50), y)), 0, 64);
        assertSamePixels(
                expected,
                fixture.render(
                        "'view': 'side', 'target': [3, 0, 0]",
                        "",
                        "'type': 'backdrop', 'source': 'layer', 'space': 'screen', 'parallax': 0.25, 'repeat': 'horizontal', 'position': [0, 1, 0]"));
    }

    @Test
    void marginExtendsFrameAndScrollIsRemainder() {
        ArgbImage floor = fixture.addNoise("floor", 40, 40);
        fixture.renderer.setMargin(1);
        assertSamePixels(
                blit(createSky(), floor, 155, 90),
                fixture.render(
                        "'view': 'top-down', 'target': [0.328125, 0, -0.015625]",
                        "",
                        "'type': 'floor', 'source': 'floor'"));
        assertEquals(0.25, fixture.renderer.getScrollX(), 1e-9);
        assertEquals(-0.25, fixture.renderer.getScrollY(), 1e-9);
    }

    @Test
    void cameraParametersMatchPublishedFormula() {
        fixture.addNoise("hero", 16, 36);
        fixture.render(
                "'follow': 'hero'", "", "'type': 'billboard', 'name': 'hero', 'source': 'hero', 'position': [5, 2, 5]");
        double distance = 90 / Math.tan(Math.toRadians(22.5)) / 16;
        assertEquals(
                distance / 2 + 1.125 * Math.sqrt(0.75),
                (double) fixture.renderer.getCameraParameters().get("heightAboveFeet"),
                1e-5);
        assertEquals(
                distance * Math.sqrt(0.75) - 1.125 / 2,
                (double) fixture.renderer.getCameraParameters().get("distanceBehindFeet"),
                1e-5);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.1})
    void terrainHasNoCracks(double zoom) {
        fixture.addColor("tile", 16, 16, 0xffff0000);
        Random random = new Random(1);
        Scene scene = parseScene(
                "'target': [256, 0, 256], 'pitch': 50, 'zoom': " + zoom,
                "",
                "'type': 'tilemap', 'source': 'tile', 'name': 'map'");
        scene = scene.updateNode(
                scene.getNodes().getFirst().id(),
                node -> node.with(NodeProperties.TILES, IntGrid.of(512, 512, (_, _) -> 0))
                        .with(
                                NodeProperties.HEIGHTS,
                                IntGrid.of(
                                        512,
                                        512,
                                        (column, row) -> (column / 24 + row / 24) % 2 == 0 ? 0 : random.nextInt(3)))
                        .with(
                                NodeProperties.SLOPES,
                                IntGrid.of(
                                        512,
                                        512,
                                        (column, row) -> (column / 24 + row / 24) % 2 == 0 ? 0 : random.nextInt(5))));
        for (double yaw = 0; yaw < 360; yaw += 51) {
            assertEquals(
                    0,
                    countColor(fixture.render(scene.with(SceneProperties.CAMERA, CameraProperties.YAW, yaw)), SKY),
                    "yaw " + yaw);
        }
    }

    @Test
    void laterOfTwoCoplanarSurfacesCoversEarlier() {
        fixture.addColor("red", 40, 30, 0xffff0000);
        fixture.addColor("green", 160, 90, 0xff00ff00);
        for (String type : List.of("'type': 'floor', 'yaw': 20", "'type': 'billboard', 'mode': 'fixed', 'yaw': 20")) {
            long expected = countColor(fixture.render("'yaw': 50", "", type + ", 'source': 'red'"), 0xffff0000);
            assertTrue(expected > 100);
            assertEquals(
                    expected,
                    countColor(
                            fixture.render("'yaw': 50", "", type + ", 'source': 'green'", type + ", 'source': 'red'"),
                            0xffff0000));
        }
    }
}
