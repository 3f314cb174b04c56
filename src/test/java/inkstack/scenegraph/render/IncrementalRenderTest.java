package inkstack.scenegraph.render;

import static inkstack.scenegraph.render.RenderFixture.assertSamePixels;
import static inkstack.scenegraph.render.RenderFixture.countColor;
import static inkstack.scenegraph.render.RenderFixture.parseScene;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.runtime.PlayerInput;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IncrementalRenderTest {
    private static final String ENVIRONMENT = ", 'sun': {}, 'fog': {}, 'edges': true";

    private final RenderFixture fixture = new RenderFixture();
    private final Random random = new Random(5);

    private Scene createTown(String camera) {
        fixture.addNoise("sheet", 64, 16);
        fixture.addNoise("tree", 12, 20);
        List<String> nodes = new ArrayList<>(List.of(
                "'type': 'tilemap', 'source': 'sheet', 'position': [-20, 0, -20]",
                "'type': 'billboard', 'name': 'hero', 'source': 'sheet', 'frameSize': '16x16', 'motion': {'rotation': [0, 360, 20]}",
                "'type': 'stack', 'source': 'sheet', 'slices': '16x16', 'outline': true, 'position': [2, 0, 1]",
                "'type': 'box', 'color': '#4080ff80', 'position': [-2, 0, 1], 'motion': {'rotation': [0, 360, 0]}",
                "'type': 'floor', 'source': 'tree', 'position': [-2, 0.1, 2]",
                "'type': 'line', 'points': [[0, 2, 0], [3, 2, 0]], 'sag': 0.5",
                "'type': 'backdrop', 'source': 'tree', 'repeat': 'horizontal'",
                "'type': 'light', 'position': [0, 1, 0]"));
        for (int index = 0; index < 300; index++) {
            nodes.add("'type': '%s', 'source': 'tree', 'position': [%d, 0, %d]"
                    .formatted(index % 4 == 0 ? "box" : "billboard", random.nextInt(-20, 20), random.nextInt(-20, 20)));
        }
        Scene scene = parseScene(camera, ENVIRONMENT, nodes.toArray(String[]::new));
        return scene.updateNode(
                scene.getNodes().getFirst().id(),
                node -> node.with(NodeProperties.TILES, IntGrid.of(40, 40, (column, row) -> (column + row) % 4))
                        .with(NodeProperties.HEIGHTS, IntGrid.of(40, 40, (_, _) -> 0)));
    }

    @Test
    void editedWorldMatchesNewRenderer() {
        Scene scene = createTown("'pitch': 50");
        fixture.render(scene);
        for (int step = 0; step < 30; step++) {
            int id = scene.getNodes()
                    .get(random.nextInt(8, scene.getNodes().size()))
                    .id();
            Vector3 position = new Vector3(random.nextInt(-5, 5), 0, random.nextInt(-4, 4));
            switch (step % 6) {
                case 0, 1 -> scene = scene.updateNode(id, node -> node.with(NodeProperties.POSITION, position));
                case 2 ->
                    scene = scene.removeNodes(
                            node -> node.get(NodeProperties.POSITION).x() == position.x()
                                    && node.get(SourceProperties.SOURCE).equals("tree"));
                case 3 ->
                    scene = scene.updateNode(
                            scene.getNodes().getFirst().id(),
                            node -> node.with(
                                    NodeProperties.HEIGHTS,
                                    node.get(NodeProperties.HEIGHTS)
                                            .withCell(20 + (int) position.x(), 20 + (int) position.z(), 3)));
                case 4 -> fixture.addSprite("tree", 12, 20, (_, _) -> random.nextInt(2), 0, 0xff208020);
                default -> scene = scene.with(SceneProperties.CAMERA, CameraProperties.TARGET, position);
            }
            fixture.world.setScene(scene);
            fixture.world.update(PlayerInput.NONE, 0, 130L * step);
            assertSamePixels(fixture.render(new SoftwareSceneRenderer()), fixture.render(fixture.renderer));
        }
    }

    @Test
    void indexFindsEveryVisibleNodeAmongTenThousand() {
        fixture.addColor("dot", 2, 2, 0xffff0000);
        String[] nodes = IntStream.range(0, 10_000)
                .mapToObj(index -> "'type': 'billboard', 'source': 'dot', 'position': [%d, 0, %d]"
                        .formatted(index % 100, index / 100))
                .toArray(String[]::new);
        assertEquals(
                20 * 11 * 4,
                countColor(fixture.render("'view': 'top-down', 'target': [50.5, 0, 50]", "", nodes), 0xffff0000));
    }

    @Test
    void groupNearCameraIsHidden() {
        String box = "'type': 'box', 'color': '#ff0000', 'size': [1, 6, 1], 'position': [0, 0, 9], 'group': 'tree'";
        String crown = "'type': 'box', 'color': '#ff0000', 'position': [1, 4, 8], 'group': 'tree'";
        assertTrue(countColor(fixture.render("", "", box, crown), 0xffff0000) > 0);
        assertEquals(0, countColor(fixture.render("", "", box + ", 'cullRadius': 4", crown), 0xffff0000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"billboard", "stack", "dimetric", "mode7", "side"})
    void frameAllocatesNothing(String view) {
        ArgbImage target = fixture.render(
                createTown("'view': '" + view + "', 'hardware': true, 'motion': {'rotation': [0, 360, 0]}"));
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long minBytes = Long.MAX_VALUE;
        for (int round = 0; round < 4 && minBytes > 0; round++) {
            long startBytes = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 6; frame++) {
                fixture.world.update(PlayerInput.NONE, 0, 170L * frame);
                fixture.renderer.render(fixture.world, target);
            }
            minBytes = Math.min(minBytes, threads.getCurrentThreadAllocatedBytes() - startBytes);
        }
        assertEquals(0, minBytes);
    }

    @Test
    void staticBillboardIsMirroredWhenCameraOrbits() {
        fixture.assets.putSprite(
                "arrow",
                Sprite.of(RenderFixture.createImage(8, 8, (x, _) -> x < 2 ? 1 : 0), Palette.of(0, 0xffff0000))
                        .withSetting(PoseTable.SETTING, new PoseTable(List.of(), 90, 90)));
        Scene scene = parseScene("", "", "'type': 'billboard', 'source': 'arrow', 'yaw': 90");
        fixture.render(scene);

        fixture.world.setScene(scene.with(SceneProperties.CAMERA, CameraProperties.YAW, 180.0));
        fixture.world.update(PlayerInput.NONE, 0, 0);

        assertSamePixels(fixture.render(new SoftwareSceneRenderer()), fixture.render(fixture.renderer));
    }
}
