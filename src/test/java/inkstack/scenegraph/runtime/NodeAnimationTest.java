package inkstack.scenegraph.runtime;

import static inkstack.scenegraph.runtime.WorldFixtures.createAssets;
import static inkstack.scenegraph.runtime.WorldFixtures.createCharacter;
import static inkstack.scenegraph.runtime.WorldFixtures.createWorld;
import static inkstack.scenegraph.runtime.WorldFixtures.holdInput;
import static inkstack.scenegraph.runtime.WorldFixtures.parseScene;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.io.aseprite.AsepriteReader;
import inkstack.io.aseprite.AsepriteWriter;
import inkstack.parameter.Vector3;
import inkstack.raster.Texture;
import inkstack.scene.Degrees;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.MovementState;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.asset.SceneClock;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NodeAnimationTest {
    private static final PlayerInput LEFT = new PlayerInput(-1, 0, false);

    private SceneWorld world;
    private NodeInstance hero;

    private void createHero(Sprite sprite, String fields) {
        AssetLibrary assets = createAssets(Map.of());
        assets.putSprite("hero", sprite);
        world = new SceneWorld(
                parseScene("", "'name': 'hero', 'type': 'billboard', 'source': 'hero', 'controller': 'walk'" + fields),
                assets);
        hero = world.getNode("hero");
    }

    /** Returns the visible frame's index, with the suffix {@code m} if it is mirrored. */
    private String describeFrame(double cameraYaw) {
        Texture texture = hero.getBillboard(cameraYaw).texture();
        return texture.get(0, 0) != 0 ? "" + (texture.get(0, 0) - 1) : (texture.get(1, 0) - 1) + "m";
    }

    @Test
    void cameraSelectsFacingAndMirrorsMissingSide() {
        createHero(createCharacter("walk-down", "Walk N", "walkright"), "");
        assertThat(Stream.of(0, 180, -90, 90, 44).map(this::describeFrame)).containsExactly("0", "2", "4", "4m", "0");
    }

    @Test
    void characterWithoutIdleTagStandsStill() {
        createHero(createCharacter("walk-down", "walk-left"), "");
        holdInput(world, PlayerInput.NONE, 0.14);
        assertThat(describeFrame(0)).isEqualTo("0");
        assertThat(world.getClock().getWaitMillis()).isEqualTo(SceneClock.NEVER);
        holdInput(world, LEFT, 0.14);
        assertThat(describeFrame(0)).isEqualTo("3");
    }

    @Test
    void sideOnlyCharacterRunsJumpsAndStaysMirrored() {
        createHero(createCharacter("drunk", "run-shoot", "Run", "idle", "jump"), "");
        assertThat(describeFrame(90)).isEqualTo("6");
        holdInput(world, LEFT, 0.02);
        assertThat(describeFrame(0)).isEqualTo("4m");
        holdInput(world, new PlayerInput(0, 1, false), 0.02);
        assertThat(describeFrame(0)).isEqualTo("4m");
        world.update(new PlayerInput(1, 0, true), 0.02);
        assertThat(describeFrame(0)).isEqualTo("8");
    }

    @Test
    void spriteWithoutPosesIsNeverMirrored() {
        createHero(createCharacter("glow"), "");
        holdInput(world, LEFT, 0.02);
        assertThat(describeFrame(0)).isEqualTo("0");
    }

    @Test
    void tableOverridesTagNamesAndSurvivesSaving(@TempDir Path directory) {
        PoseTable table = new PoseTable(
                List.of(
                        new PoseTable.Row("stehen", MovementState.IDLE, 0),
                        new PoseTable.Row("links", MovementState.WALK, -90),
                        new PoseTable.Row("hinten", MovementState.WALK, 180)),
                -90,
                0);
        Path file = directory.resolve("hero.aseprite");
        AsepriteWriter.save(createCharacter("links", "hinten", "stehen").withSetting(PoseTable.SETTING, table), file);
        Sprite sprite = AsepriteReader.read(file);
        assertThat(sprite.getSetting(PoseTable.SETTING)).isEqualTo(table);
        createHero(sprite, "");
        assertThat(describeFrame(0)).isEqualTo("4");
        holdInput(world, LEFT, 0.02);
        assertThat(Stream.of(0, 180, 90).map(this::describeFrame)).containsExactly("0", "0m", "2");
    }

    @Test
    void stillFrameRetainsItsStepInOtherFacings() {
        createHero(createCharacter("walk-down", "walk-up"), ", 'frame': 1");
        assertThat(Stream.of(0, 180).map(this::describeFrame)).containsExactly("1", "3");
        createHero(createCharacter("walk-down", "walk-up"), ", 'frame': 1, 'facings': false");
        assertThat(describeFrame(180)).isEqualTo("1");
    }

    @Test
    void forcedAnimationStartsAtFirstFrameAndEndsAfterItsRepeats() {
        Sprite sprite = createCharacter("walk", "attack");
        createHero(
                sprite.withTags(
                        List.of(sprite.tags().get(0), sprite.tags().get(1).withPlayback(Tag.Direction.FORWARD, 1))),
                "");
        holdInput(world, PlayerInput.NONE, 0.12);
        hero.setAnimation("attack");
        assertThat(describeFrame(0)).isEqualTo("2");
        holdInput(world, new PlayerInput(1, 0, false), 0.18);
        assertThat(hero.isAnimationFinished()).isFalse();
        holdInput(world, new PlayerInput(1, 0, false), 0.04);
        assertThat(describeFrame(0)).isEqualTo("3");
        assertThat(hero.isAnimationFinished()).isTrue();
        assertThatThrownBy(() -> hero.setAnimation("fly")).hasMessageContaining("\"fly\"");
    }

    @Test
    void followsOpenPathInBothDirectionsUntilFirstInput() {
        world = createWorld(
                "'name': 'route', 'type': 'path', 'position': [10, 0, 0], 'yaw': 90, 'points': [[0, 0, 0], [0, 0, 2], [0, 0, 2], [2, 0, 2]]",
                "'name': 'hero', 'type': 'billboard', 'source': 'block', 'path': 'route', 'speed': 1, 'controller': 'walk'");
        hero = world.getNode("hero");
        world.update(PlayerInput.NONE, 0, 3000);
        assertThat(new double[] {hero.getX(), hero.getZ(), Degrees.cos(hero.getHeading())})
                .containsExactly(new double[] {12, -1, -1}, within(1e-9));
        world.update(PlayerInput.NONE, 0, 7000);
        assertThat(new double[] {hero.getX(), hero.getZ(), Degrees.sin(hero.getHeading())})
                .containsExactly(new double[] {11, 0, -1}, within(1e-9));
        holdInput(world, LEFT, 1);
        holdInput(world, PlayerInput.NONE, 1);
        assertThat(hero.getX()).isCloseTo(10, within(1e-9));
    }

    @Test
    void smoothPathsFollowCubicBSpline() {
        String points = "'type': 'path', 'smooth': true, 'points': [[0, 0, 0], [6, 0, 0], [6, 0, 6], [0, 0, 6]]";
        List<Vector3> closed = new PathCurve(
                        parseScene("", points + ", 'closed': true").getNodes().getFirst())
                .getPoints();
        assertThat(List.of(closed.getFirst(), closed.getLast())).containsOnly(new Vector3(1, 0, 1));
        List<Vector3> open = new PathCurve(parseScene("", points).getNodes().getFirst()).getPoints();
        assertThat(List.of(open.getFirst(), open.getLast())).containsExactly(Vector3.ZERO, new Vector3(0, 0, 6));
    }

    @Test
    void motionInterpolatesOffsetsAndRotatesInSteps() {
        world = createWorld(
                "'name': 'sail', 'type': 'box', 'position': [1, 0, 0], 'timeOffset': 100, 'motion': {'period': 1000, 'steps': 4, 'rotation': [0, 0, 360], 'offsets': [[0, 0, 0], [2, 0, 0], [2, 8, 0]]}");
        world.update(PlayerInput.NONE, 0, 700);
        NodeInstance sail = world.getNode("sail");
        assertThat(new double[] {sail.getX(), sail.getY(), sail.getRoll()}).containsExactly(3, 4, 270);
        assertThat(world.getClock().getWaitMillis()).isEqualTo(200);
    }
}
