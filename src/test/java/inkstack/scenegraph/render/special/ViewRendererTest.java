package inkstack.scenegraph.render.special;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scene.Road;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Renders and plays hand-written scenes in the five views that have renderers of their own. */
class ViewRendererTest {
    private static final int RED = 0xfffe0102;
    private static final int GREEN = 0xff01fe02;
    private static final int BLUE = 0xff0102fe;
    private static final int SKY = 0xff5fcde4;
    /** With a field of view of 90 degrees, the focal length is 100. */
    private static final int SIDE = 200;

    private static final String HERO =
            "{'name': 'hero', 'type': 'billboard', 'source': 'red', 'controller': 'walk', 'position': %s}";

    private static SceneWorld createWorld(String camera, String... nodes) {
        AssetLibrary assets = new AssetLibrary(AssetLoader.ofDirectory(Path.of("missing")));
        Map.of("red", RED, "green", GREEN, "blue", BLUE, "white", Argb.WHITE)
                .forEach((path, color) -> assets.putSprite(
                        path,
                        Sprite.of(
                                IndexedImage.builder(16, 16, 0)
                                        .fill(Rect.ofSize(16, 16), 1)
                                        .build(),
                                Palette.of(Argb.TRANSPARENT, color))));
        String text =
                "{'version': 1, 'camera': {'fov': 90, " + camera + "}, 'nodes': [" + String.join(",", nodes) + "]}";
        SceneWorld world = new SceneWorld(SceneFile.parse(text.replace('\'', '"')), assets);
        assertThat(world.listErrors()).isEmpty();
        return world;
    }

    private static ArgbImage renderWorld(SceneWorld world) {
        ArgbImage image = new ArgbImage(SIDE, SIDE, new int[SIDE * SIDE]);
        new SoftwareSceneRenderer().render(world, image);
        return image;
    }

    private static Rect findBounds(ArgbImage image, int color) {
        return IntStream.range(0, SIDE * SIDE)
                .filter(offset -> image.getPixels()[offset] == color)
                .mapToObj(offset -> new Rect(offset % SIDE, offset / SIDE, 1, 1))
                .reduce(Rect.EMPTY, Rect::union);
    }

    private static void holdInput(SceneWorld world, double right, double forward, int tenthsOfSecond) {
        for (int step = 0; step < 5 * tenthsOfSecond; step++) {
            world.update(new PlayerInput(right, forward, false), 0.02);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hex", "raycast", "road", "terrain", "four-sides"})
    void showsFloorBoxAndBillboardInExactColors(String view) {
        ArgbImage image = renderWorld(createWorld(
                "'view': '" + view + "', 'target': [8, 0, 12]",
                "{'type': 'floor', 'source': 'green', 'size': [16, 0, 16]}",
                "{'type': 'box', 'source': 'blue', 'position': [10, 0, 8]}",
                "{'type': 'billboard', 'source': 'red', 'position': [6, 0, 8]}"));

        assertThat(Arrays.stream(image.getPixels()).distinct()).containsOnly(SKY, RED, GREEN, BLUE);
        assertThat(findBounds(image, RED).getRight()).isLessThan(SIDE / 2);
        assertThat(findBounds(image, BLUE).x()).isGreaterThan(SIDE / 2);
    }

    @Test
    void raycastDrawsWallsOfAnyHeightFromOutsideTheirGrid() {
        ArgbImage image = renderWorld(createWorld(
                "'view': 'raycast', 'target': [1, 0, 11], 'eyeHeight': 16",
                "{'type': 'tilemap', 'source': 'blue', 'extrude': 3, 'tiles': [[0, 0]]}"));

        // At distance 10, a unit is 10 pixels, and the eye is 1 unit high.
        assertThat(findBounds(image, BLUE)).isEqualTo(new Rect(90, 80, 20, 30));
    }

    @Test
    void raycastSteersTheCameraAndWalksInItsDirection() {
        SceneWorld world =
                createWorld("'view': 'raycast', 'follow': 'hero'", HERO.formatted("[0, 0, 0], 'turnSpeed': 90"));

        holdInput(world, 1, 0, 10);
        holdInput(world, 0, 1, 5);

        assertThat(world.getNode("hero").getX()).isCloseTo(2, within(1e-6));
        assertThat(world.getNode("hero").getZ()).isCloseTo(0, within(1e-6));
        assertThat(findBounds(renderWorld(world), RED).isEmpty()).isTrue();
    }

    @Test
    void roadRepeatsTheRoadsideInEachLap() {
        SceneWorld world = createWorld(
                "'view': 'road', 'follow': 'car', 'eyeHeight': 40",
                "{'name': 'car', 'type': 'billboard', 'path': 'lane', 'speed': 100}",
                "{'name': 'lane', 'type': 'path', 'source': 'blue', 'width': 4, 'points': [[0, 0, 0], [200, 0, 0]]}",
                "{'type': 'billboard', 'source': 'red', 'position': [6.25, 0, 4]}");

        for (long timeMillis : new long[] {0, 2000}) {
            world.update(PlayerInput.NONE, 0, timeMillis);
            ArgbImage image = renderWorld(world);
            // The billboard is 200 texels from the eye, so at half scale, 64 texels to the right. The horizon is at 94.
            assertThat(findBounds(image, RED)).isEqualTo(new Rect(128, 106, 8, 8));
            assertThat(IntStream.range(0, SIDE)
                            .filter(x -> image.get(x, 133) == BLUE)
                            .count())
                    .isEqualTo(64);
        }
    }

    @Test
    void roadCarAcceleratesAlongItsPathAndStaysNearIt() {
        SceneWorld world = createWorld(
                "'view': 'road', 'follow': 'hero'",
                HERO.formatted("[0, 0, 0], 'path': 'road'"),
                "{'name': 'road', 'type': 'path', 'width': 10, 'points': [[0, 0, 0], [200, 0, 0]]}");

        holdInput(world, 1, 1, 30);
        assertThat(world.getNode("hero").getX()).isPositive();
        assertThat(world.getNode("hero").getZ()).isCloseTo(6, within(1e-6));
        holdInput(world, 0, 0, 50);
        assertThat(world.isMoving()).isFalse();
    }

    @Test
    void roadBearingIsContinuousAcrossTheLapOfACircuit() {
        Road road = new Road(new double[] {0, 1, 2, 3}, new double[4], 4);

        for (double segments : new double[] {-0.5, 3.5, 4, 9.25}) {
            assertThat(road.getBearing(segments * Road.SEGMENT_LENGTH)).isCloseTo(segments, within(1e-9));
        }
    }

    @Test
    void terrainRaisesAFloorAndTheNodesOnIt() {
        String floor = "{'type': 'floor', 'source': 'green', 'repeat': 'both'%s}";
        String tree = "{'type': 'billboard', 'source': 'red', 'position': [0, 0, 0]}";
        String camera = "'view': 'terrain', 'eyeHeight': 106, 'target': [0, 0, 0]";

        Rect onFlatFloor = findBounds(renderWorld(createWorld(camera, floor.formatted(""), tree)), RED);
        Rect onWhite = findBounds(
                renderWorld(createWorld(
                        camera, floor.formatted(", 'materials': [{'name': 'height', 'source': 'white'}]"), tree)),
                RED);

        // A texel is a pixel at the target, and the default relief is 64 texels.
        assertThat(onFlatFloor).isEqualTo(new Rect(92, 144, 16, 16));
        assertThat(onWhite).isEqualTo(onFlatFloor.translate(0, -64));
    }

    @Test
    void fourSidesCrossesToALedgeThatOnlyLinesUpOnTheScreen() {
        SceneWorld world = createWorld(
                "'view': 'four-sides', 'follow': 'hero'",
                HERO.formatted("[0.5, 0, 0.5], 'speed': 5"),
                "{'type': 'box', 'position': [0.5, -1, 0.5]}",
                "{'type': 'box', 'position': [1.5, -1, -60.5]}");
        NodeInstance hero = world.getNode("hero");

        holdInput(world, 1, 0, 2);
        assertThat(hero.getX()).isCloseTo(1.5, within(1e-9));
        assertThat(hero.getY()).isZero();
        assertThat(hero.getZ()).isBetween(-61.0, -60.0);

        holdInput(world, 0, 1, 20);
        assertThat(world.getCamera().getYaw())
                .as("one quarter turn for one key press")
                .isEqualTo(90);
        holdInput(world, -1, 0, 3);
        assertThat(hero.getY()).isNegative();
        holdInput(world, 0, 0, 20);
        assertThat(List.of(hero.getX(), hero.getY(), hero.getZ())).containsExactly(0.5, 0.0, 0.5);
    }

    @Test
    void hexCutsOpaqueTilesToHexagonsThatLeaveNoGaps() {
        String tiles = "{'type': 'tilemap', 'source': 'green', 'tileShape': 'hexagon', 'tiles': %s}";
        for (String pointy : List.of("false", "true")) {
            String camera = "'view': 'hex', 'target': [2, 0, 2], 'pointy': " + pointy;
            ArgbImage cell = renderWorld(createWorld(camera, tiles.formatted("[[0]]")));
            ArgbImage field = renderWorld(createWorld(camera, tiles.formatted("[[0, 0, 0], [0, 0, 0], [0, 0, 0]]")));

            // A hexagon covers three quarters of its image.
            assertThat(Arrays.stream(cell.getPixels()).filter(color -> color == GREEN))
                    .hasSize(192);
            assertThat(Arrays.stream(field.getPixels()).filter(color -> color == GREEN))
                    .hasSize(9 * 192);
        }
    }

    @Test
    void hexGroundFollowsTheOffsetOfOddColumns() {
        SceneWorld world = createWorld(
                "'view': 'hex'", "{'type': 'tilemap', 'source': 'green', 'tileShape': 'hexagon', 'tiles': [[-1, 0]]}");

        assertThat(world.getGroundHeight(1.25, 1.4)).isZero();
        assertThat(world.getGroundHeight(1.25, 0.4)).isEqualTo(Double.NEGATIVE_INFINITY);
    }
}
