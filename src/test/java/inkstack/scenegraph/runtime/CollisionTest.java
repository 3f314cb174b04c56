package inkstack.scenegraph.runtime;

import static inkstack.scenegraph.runtime.WorldFixtures.createAssets;
import static inkstack.scenegraph.runtime.WorldFixtures.createOpaqueSprite;
import static inkstack.scenegraph.runtime.WorldFixtures.createWorld;
import static inkstack.scenegraph.runtime.WorldFixtures.holdInput;
import static inkstack.scenegraph.runtime.WorldFixtures.parseScene;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.MovementState;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.testing.AsciiImages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CollisionTest {
    private static final PlayerInput RIGHT = new PlayerInput(1, 0, false);
    private static final PlayerInput FORWARD = new PlayerInput(0, 1, false);
    private static final String HERO =
            "'name': 'hero', 'type': 'billboard', 'source': 'block', 'controller': 'walk', 'position': [0.5, 0, 0.5]";
    private static final String FLOOR = "'type': 'floor', 'source': 'block', 'size': [10, 0, 1]";

    private static NodeInstance walkRight(double seconds, String... otherNodes) {
        SceneWorld world = createWorld(
                Stream.concat(Stream.of(HERO), Stream.of(otherNodes)).toArray(String[]::new));
        assertThat(world.listErrors()).isEmpty();
        holdInput(world, RIGHT, seconds);
        return world.getNode("hero");
    }

    @Test
    void walksRelativeToCameraEvenWithoutGround() {
        SceneWorld world =
                new SceneWorld(parseScene("'camera': {'yaw': 90, 'follow': 'hero'},", HERO), createAssets(Map.of()));
        holdInput(world, FORWARD, 1);
        assertThat(world.getNode("hero").getX()).isCloseTo(-3.5, within(1e-9));
        assertThat(world.isMoving()).isTrue();
        holdInput(world, PlayerInput.NONE, 2);
        assertThat(world.getCamera().getX()).isEqualTo(world.getNode("hero").getX());
        assertThat(world.isMoving()).isFalse();
    }

    @Test
    void stopsAtEdgeOfGround() {
        assertThat(walkRight(5, FLOOR).getX()).isBetween(9.9, 10.0);
    }

    @Test
    void stopsAtSolidNodesOfEveryType() {
        for (String obstacle : List.of(
                "'type': 'box', 'position': [4.5, 0, 0.5]",
                "'type': 'box', 'size': [4, 1, 0.02], 'yaw': 90, 'position': [4.01, 0, 0.5]",
                "'type': 'billboard', 'source': 'block', 'scale': 2, 'position': [5, 0, 0.5]",
                "'type': 'stack', 'source': 'sheet', 'slices': '16x16', 'spacing': 8, 'position': [4.5, 0, 0.5]",
                "'type': 'tilemap', 'source': 'sheet', 'extrude': 1, 'tiles': [[-1, -1, -1, -1, 0]]")) {
            NodeInstance hero = walkRight(2, FLOOR, "'name': 'obstacle', " + obstacle);
            assertThat(hero.getX()).as(obstacle).isBetween(3.65, 3.7001);
            assertThat(hero.getBlockingNode().getName()).isEqualTo("obstacle");
        }
    }

    @Test
    void passesNodesThatAreOverheadHiddenOrNotSolid() {
        NodeInstance hero = walkRight(
                2,
                FLOOR,
                "'type': 'box', 'position': [2, 1.5, 0.5]",
                "'type': 'box', 'position': [4, 0, 0.5], 'solid': false",
                "'type': 'box', 'position': [5, 0, 0.5], 'visible': false",
                "'type': 'box', 'position': [6, 0, 0.5], 'moods': ['night']",
                "'type': 'billboard', 'slot': 'prop', 'position': [7, 0, 0.5]");
        assertThat(hero.getX()).isCloseTo(8.5, within(1e-9));
    }

    @Test
    void climbsSlopeButNotCliff() {
        String terrain =
                "'type': 'tilemap', 'source': 'sheet', 'heightStep': 1, 'tiles': [[0, 0, 0, 0]], 'heights': [[0, 0, 1, 2]]";
        assertThat(walkRight(2, terrain).getX()).isBetween(1.65, 1.7001);
        NodeInstance hero = walkRight(2, terrain + ", 'slopes': [[0, 2, 0, 0]]");
        assertThat(hero.getX()).isBetween(2.65, 2.7001);
        assertThat(hero.getY()).isEqualTo(1);
    }

    @Test
    void jumpsOntoBoxAndLandsWithoutFurtherInput() {
        SceneWorld world = createWorld(HERO, FLOOR, "'type': 'box', 'size': [4, 1, 1], 'position': [3, 0, 0.5]");
        world.update(new PlayerInput(0, 0, true), 0.02);
        holdInput(world, RIGHT, 0.3);
        assertThat(world.getNode("hero").getState()).isEqualTo(MovementState.JUMP);
        holdInput(world, PlayerInput.NONE, 1);
        assertThat(world.getNode("hero").getY()).isEqualTo(1);
        assertThat(world.getNode("hero").getState()).isEqualTo(MovementState.IDLE);
    }

    @Test
    void walksOnMeshAndStopsAtItsVerticalFace() {
        String obj = "v 0 0 0\nv 0 0 1\nv 8 2 1\nv 8 2 0\nf 1 2 3 4\nv 6 0 0\nv 6 0 1\nv 6 5 1\nv 6 5 0\nf 5 6 7 8\n";
        SceneWorld world = new SceneWorld(
                parseScene("", HERO, "'type': 'mesh', 'source': 'ramp.obj'"), createAssets(Map.of("ramp.obj", obj)));
        assertThat(world.getGroundHeight(4, 0.5)).isCloseTo(1, within(0.04));
        holdInput(world, RIGHT, 3);
        assertThat(world.getNode("hero").getX()).isBetween(5.5, 5.7001);
        assertThat(world.getNode("hero").getY()).isCloseTo(1.5, within(0.1));
    }

    @Test
    void sourceLayerIsMapWhoseEmptyCellsAreAbsentAtWorldScale() {
        AssetLibrary assets = createAssets(Map.of());
        assets.putSprite(
                "map", Sprite.of(IndexedImage.builder(64, 16, 0).set(40, 3, 1).build(), AsciiImages.PALETTE));
        SceneWorld world = new SceneWorld(
                parseScene("'texelsPerUnit': 8,", "'type': 'tilemap', 'source': 'map', 'extrude': 3"), assets);
        assertThat(world.getGroundHeight(3.9, 1)).isNegative();
        assertThat(world.getGroundHeight(4.1, 1.9)).isEqualTo(3);
        assertThat(world.getGroundHeight(6.1, 1)).isNegative();
    }

    @Test
    void reverseFrontMakesAStackDriveTheOppositeWay() {
        String car = "'name': 'car', 'type': 'stack', 'source': 'block', 'controller': 'drive', 'reverseFront': true";
        SceneWorld world = createWorld(car + ", 'slices': '8x8'");
        holdInput(world, FORWARD, 1);
        assertThat(world.getNode("car").getX()).isBetween(-4.0, -2.0);

        world = createWorld(car + ", 'slices': '4x16'");
        holdInput(world, FORWARD, 1);
        assertThat(world.getNode("car").getZ()).isBetween(-4.0, -2.0);
        assertThat(world.getNode("car").getYaw()).isZero();
    }

    @Test
    void stackDrivesAlongItsForwardDirectionAndSteersClockwise() {
        String car = "'name': 'car', 'type': 'stack', 'source': 'block', 'controller': 'drive', 'turnSpeed': 90";
        SceneWorld world = createWorld(car);
        holdInput(world, FORWARD, 1);
        assertThat(world.getNode("car").getX()).isBetween(2.0, 4.0);
        assertThat(world.getNode("car").getZ()).isZero();
        holdInput(world, new PlayerInput(1, 1, false), 1);
        assertThat(world.getNode("car").getHeading()).isCloseTo(0, within(1e-9));

        world = createWorld(car);
        world.getAssets()
                .putSprite(
                        "block",
                        createOpaqueSprite(16, 16).withSetting(PoseTable.SETTING, new PoseTable(List.of(), null, 180)));
        holdInput(world, FORWARD, 1);
        assertThat(world.getNode("car").getZ()).isBetween(-4.0, -2.0);
    }

    @Test
    void findsOverlapsWithRotatedAndNonSolidNodes() {
        SceneWorld world = createWorld(
                HERO,
                FLOOR,
                "'name': 'coin', 'type': 'billboard', 'source': 'block', 'solid': false, 'position': [1.4, 0, 0.5]",
                "'name': 'touching', 'type': 'box', 'position': [-0.5, 0, 0.5]",
                "'name': 'above', 'type': 'box', 'position': [0.5, 1, 0.5]",
                "'name': 'toward', 'type': 'box', 'size': [0.1, 1, 6], 'yaw': 45, 'position': [2.5, 0, 2.5]",
                "'name': 'across', 'type': 'box', 'size': [0.1, 1, 6], 'yaw': -45, 'position': [1.5, 0, 1.5]");
        assertThat(world.findOverlaps(world.getNode("hero"), new ArrayList<>()))
                .extracting(NodeInstance::getName)
                .containsExactlyInAnyOrder("coin", "toward");
    }

    @Test
    void indexedOverlapsEqualThoseOfExhaustiveSearch() {
        Random random = new Random(3);
        SceneWorld world = createWorld(Stream.generate(
                        () -> "'type': 'box', 'yaw': " + random.nextInt(360) + ", 'size': [" + (1 + random.nextInt(12))
                                + ", 1, 1], 'position': [" + random.nextInt(60) + ", 0, " + random.nextInt(30) + "]")
                .limit(200)
                .toArray(String[]::new));
        world.getNodes().subList(0, 20).forEach(node -> node.setPosition(random.nextInt(60), 0, random.nextInt(30)));
        for (NodeInstance node : world.getNodes()) {
            assertThat(world.findOverlaps(node, new ArrayList<>()))
                    .containsExactlyInAnyOrderElementsOf(
                            world.getNodes().stream().filter(node::overlaps).toList());
        }
    }

    @Test
    void gameMovesNodeWithCollision() {
        SceneWorld world = createWorld(
                "'name': 'npc', 'type': 'billboard', 'source': 'block'", "'type': 'box', 'position': [0, 0, 2.5]");
        NodeInstance npc = world.getNode("npc");
        assertThat(npc.move(0, 1, 1)).isTrue();
        world.update(PlayerInput.NONE, 1);
        assertThat(npc.getState()).isEqualTo(MovementState.WALK);
        assertThat(npc.move(0, 1, 1)).isFalse();
        assertThat(npc.getZ()).isBetween(1.64, 1.7001);
    }

    @Test
    void nodeFallsWhenItsSupportIsRemoved() {
        SceneWorld world = createWorld(
                HERO.replace("0.5, 0, 0.5", "0.5, 1, 0.5"),
                FLOOR,
                "'name': 'crate', 'type': 'box', 'position': [0.5, 0, 0.5]");
        holdInput(world, RIGHT, 0.04);
        holdInput(world, PlayerInput.NONE, 0.1);
        assertThat(world.getNode("hero").getY()).isEqualTo(1);
        world.removeNode(world.getNode("crate"));
        holdInput(world, PlayerInput.NONE, 1);
        assertThat(world.getNode("hero").getY()).isZero();
    }
}
