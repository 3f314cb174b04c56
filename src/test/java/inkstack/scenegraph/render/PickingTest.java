package inkstack.scenegraph.render;

import static inkstack.scenegraph.render.RenderFixture.HEIGHT;
import static inkstack.scenegraph.render.RenderFixture.SKY;
import static inkstack.scenegraph.render.RenderFixture.WIDTH;
import static inkstack.scenegraph.render.RenderFixture.parseScene;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PickingTest {
    private final RenderFixture fixture = new RenderFixture();

    @ParameterizedTest
    @ValueSource(strings = {"billboard", "stack", "dimetric", "mode7", "three-quarter", "top-down", "side", "cabinet"})
    void pickedTexelHasPixelColorAndProjectsToPixel(String view) {
        ArgbImage sheet = fixture.addNoise("sheet", 96, 64);
        ArgbImage actual = fixture.render(
                "'view': '" + view + "', 'yaw': " + (view.equals("dimetric") ? 0 : 20),
                "",
                "'type': 'floor', 'source': 'sheet', 'rect': [8, 8, 80, 50], 'position': [-8, 0, -3]",
                "'type': 'tilemap', 'source': 'sheet', 'tiles': [[3, 7], [9, 1]], 'heights': [[2, 1], [0, 1]], 'slopes': [[0, 1], [2, 0]], 'position': [0, 0, -3]",
                "'type': 'tilemap', 'source': 'sheet', 'tileShape': 'diamond', 'tileSize': '32x32', 'tiles': [[1, 4]], 'position': [4, 0, -3]",
                "'type': 'billboard', 'source': 'sheet', 'rect': [30, 10, 14, 24], 'mirrored': true, 'quarterTurns': 1, 'position': [-2, 0, 2]",
                "'type': 'stack', 'source': 'sheet', 'slices': '16x16', 'yaw': 30, 'position': [1, 0, 2]",
                "'type': 'box', 'source': 'sheet', 'rect': [5, 5, 20, 20], 'roofHeight': 1, 'position': [4, 0, 1]");
        Set<NodeInstance> pickedNodes = new HashSet<>();
        int pickCount = 0;
        int mismatchCount = 0;
        double[] screenPosition = new double[2];
        for (int offset = 0; offset < WIDTH * HEIGHT; offset += 7) {
            int x = offset % WIDTH;
            int y = offset / WIDTH;
            PickResult result = fixture.renderer.pick(x, y);
            assertEquals(actual.get(x, y) == SKY, result == null);
            if (result != null) {
                pickedNodes.add(result.node());
                pickCount++;
                mismatchCount += result.texel() == null
                                || sheet.get(result.texel().x(), result.texel().y()) != actual.get(x, y)
                        ? 1
                        : 0;
                assertTrue(fixture.renderer.project(
                        result.position().x(),
                        result.position().y(),
                        result.position().z(),
                        screenPosition));
                assertArrayEquals(new double[] {x + 0.5, y + 0.5}, screenPosition, 0.01);
            }
        }
        assertEquals(6, pickedNodes.size());
        // In perspective the rasterizer samples up to an eighth of a pixel from the exact position.
        assertTrue(
                mismatchCount <= (view.equals("billboard") || view.equals("mode7") ? pickCount / 50 : 0),
                mismatchCount + " of " + pickCount);
    }

    @Test
    void pickReportsCellNormalAndSlice() {
        fixture.addNoise("sheet", 64, 16);
        fixture.render(
                "'view': 'three-quarter'",
                "",
                "'type': 'tilemap', 'source': 'sheet', 'tiles': [[0, 1]], 'extrude': 1",
                "'type': 'stack', 'source': 'sheet', 'slices': '16x16', 'position': [-3, 0, 0]");
        PickResult side = fixture.renderer.pick(180, 97);
        assertEquals(new Point(1, 0), side.cell());
        assertEquals(new Vector3(0, 0, 1), side.normal());
        assertEquals(new Vector3(20.5 / 16, 8.5 / 16, 1), side.position());
        assertEquals(3, fixture.renderer.pick(112, 90).sliceIndex());
        assertEquals(1, fixture.renderer.pick(112, 96).sliceIndex());
    }

    @ParameterizedTest
    @ValueSource(strings = {"billboard", "stack", "dimetric", "mode7", "three-quarter", "top-down", "cabinet"})
    void unprojectInvertsProject(String view) {
        fixture.render(parseScene("'view': '" + view + "', 'yaw': 70, 'target': [1, 0, 2]", "", "'type': 'light'")
                .with(SceneProperties.TEXELS_PER_UNIT, 24));
        double[] screenPosition = new double[2];
        assertTrue(fixture.renderer.project(2, 0.5, 1, screenPosition));
        Vector3 position = fixture.renderer.unproject(screenPosition[0], screenPosition[1], 0.5);
        assertArrayEquals(new double[] {2, 0.5, 1}, new double[] {position.x(), position.y(), position.z()}, 1e-6);
    }

    @Test
    void rayThatMissesPlaneAndPointBehindCameraAreRejected() {
        fixture.render("'pitch': 5", "", "'type': 'light'");
        assertNull(fixture.renderer.unproject(160, 0, 0));
        assertFalse(fixture.renderer.project(0, 0, 100, new double[2]));
        fixture.render("'view': 'side'", "", "'type': 'light'");
        assertNull(fixture.renderer.unproject(160, 120, 0));
    }
}
