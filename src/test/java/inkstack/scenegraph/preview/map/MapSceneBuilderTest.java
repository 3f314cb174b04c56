package inkstack.scenegraph.preview.map;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapSceneBuilderTest {
    private static final Rect CANVAS = Rect.ofSize(160, 160);
    private static final Palette PALETTE = Palette.of(Argb.TRANSPARENT, 0xff00c000, 0xff0000c0, 0xffc00000, 0xffc0c000);
    private static final Layer GROUND = createLayer(0, "Layer 1", 1, CANVAS);

    private static Layer createLayer(int id, String name, int colorIndex, Rect... areas) {
        IndexedImage.Builder image = IndexedImage.builder(CANVAS.width(), CANVAS.height(), 0);
        Stream.of(areas).forEach(area -> image.fill(area, colorIndex));
        return Layer.createImageLayer(id, name).withCel(0, new Cel(id, 0, 0, image.build()));
    }

    private static Sprite createMap(Layer... layers) {
        return Sprite.createBlank(CANVAS.width(), CANVAS.height(), PALETTE, 0)
                .withLayers(List.of(layers))
                .withRegions(List.of(new Region("start", new Rect(32, 112, 16, 16))));
    }

    private static SceneWorld createWorld(Sprite map, Scene scene) {
        AssetLibrary assets = new AssetLibrary(SampleScenes.LOADER);
        assets.putSprite("map", map);
        SceneWorld world = new SceneWorld(scene, assets);
        assertThat(world.listErrors()).isEmpty();
        return world;
    }

    /** Returns the map's row at which the hero stops, walking up from the start. */
    private static double walkUp(Sprite map) {
        SceneWorld world =
                createWorld(map, MapSceneBuilder.buildScene(map, "map").withSlot("hero", "common/sprout.aseprite"));
        IntStream.range(0, 60).forEach(_ -> world.update(new PlayerInput(0, 1, false), 0.05));
        return 16 * world.getNode("hero").getZ();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Walls", "stoneWall", "TREES", "Houses", "Fence"})
    void obstaclesStopTheHeroAtTheirLowestRow(String name) {
        assertThat(walkUp(createMap(GROUND, createLayer(1, name, 2, new Rect(24, 48, 32, 24)))))
                .isBetween(72.0, 82.0);
        assertThat(walkUp(createMap(GROUND, createLayer(1, name, 2, new Rect(0, 48, 160, 24)))))
                .isBetween(72.0, 82.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Roof", "Above", "Street", "Tree shadows"})
    void theHeroCrossesOtherLayers(String name) {
        assertThat(walkUp(createMap(GROUND, createLayer(1, name, 2, new Rect(24, 48, 32, 24)))))
                .isLessThan(8);
    }

    @Test
    void blankGroundCannotBeEntered() {
        assertThat(walkUp(createMap(createLayer(0, "Ground", 1, new Rect(0, 64, 160, 96)))))
                .isBetween(63.0, 70.0);
    }

    @Test
    void anUnnamedLayerOfSeparateShapesStandsUp() {
        Sprite map = createMap(
                GROUND,
                createLayer(
                        1, "Layer 1", 2, new Rect(24, 40, 32, 24), new Rect(36, 64, 8, 8), new Rect(100, 20, 9, 9)));
        assertThat(MapSceneBuilder.buildScene(map, "map").getNodes())
                .filteredOn(node -> node.get(SourceProperties.LAYER).equals("Layer 1#2"))
                .extracting(node -> node.get(SourceProperties.RECT))
                .containsExactly(new Rect(100, 20, 9, 9), new Rect(24, 40, 32, 32));
        assertThat(walkUp(map)).isBetween(72.0, 82.0);
    }

    @Test
    void withoutAStartRegionTheHeroStartsOutsideTheWalls() {
        Sprite map = createMap(GROUND, createLayer(1, "Walls", 2, new Rect(0, 0, 160, 112)))
                .withRegions(List.of());
        assertThat(MapSceneBuilder.buildScene(map, "map")
                        .findNode("hero")
                        .orElseThrow()
                        .get(NodeProperties.POSITION))
                .isEqualTo(new Vector3(5, 0, 7.5));
    }

    @Test
    void theThreeQuarterViewReproducesAMapWithoutWalls() {
        Sprite map = createMap(
                GROUND,
                createLayer(1, "Paths", 4, new Rect(0, 140, 160, 9)),
                createLayer(
                        2, "Trees", 2, new Rect(37, 60, 7, 13), new Rect(10, 100, 130, 5), new Rect(150, 3, 4, 130)),
                createLayer(3, "Above", 3, new Rect(25, 40, 31, 20), new Rect(90, 11, 21, 17)));
        ParameterValues source = ParameterValues.of(SourceProperties.SCHEMA).with(SourceProperties.SOURCE, "map");
        SceneWorld world = createWorld(
                map,
                Scene.EMPTY
                        .with(SceneProperties.CAMERA, CameraProperties.VIEW, ViewType.THREE_QUARTER)
                        .with(SceneProperties.CAMERA, CameraProperties.TARGET, new Vector3(5, 0, 5))
                        .addNodes(new MapSceneBuilder().buildNodes(map, source, ViewType.THREE_QUARTER)));
        ArgbImage image = new ArgbImage(160, 160, new int[160 * 160]);
        world.update(PlayerInput.NONE, 0);
        new SoftwareSceneRenderer().render(world, image);
        assertThat(Arrays.mismatch(
                        image.getPixels(), Composition.of(map, 0).renderArgb().getPixels()))
                .isEqualTo(-1);
    }
}
