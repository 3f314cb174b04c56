package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.raster.Framebuffer;
import inkstack.raster.Rasterizer;
import inkstack.raster.Texture;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class CameraTest {
    @Test
    void eyePositionMatchesDocumentedFormula() {
        Camera camera = new Camera().screen(640, 360).setFov(45).orbit(0, 30).lookAt(0, 0, 0, 0, 18);
        assertThat(camera.getFocusDistance()).isCloseTo(27.16, within(0.005));
        assertThat(camera.getEye().y()).isCloseTo(14.554, within(0.0005));
        assertThat(camera.getEye().z()).isCloseTo(22.959, within(0.0005));
    }

    @Test
    void yawOf90DegreesRotatesFarSideToRight() {
        Camera camera =
                new Camera().setKind(CameraKind.ORTHOGRAPHIC).orbit(90, 90).lookAt(0, 0, 0);
        assertThat(camera.projectColumn(0, 0, -1)).isCloseTo(160 + 16, within(1e-9));
        assertThat(camera.projectRow(1, 0, 0)).isCloseTo(90 + 16, within(1e-9));
    }

    @Test
    void obliqueCubeHas16FrontRowsAnd8TopRows() {
        Framebuffer framebuffer = new Framebuffer(64, 64);
        Rasterizer rasterizer = new Rasterizer();
        rasterizer.aim(
                framebuffer,
                new Camera()
                        .setKind(CameraKind.OBLIQUE)
                        .screen(64, 64)
                        .orbit(0, 70)
                        .lookAt(0.3, 0, 0.2)
                        .projection());
        new MeshBuilder()
                .addWalls(0, 0, 0, 1, 1, 1)
                .setMaterial(1)
                .floor(0, 0, 1, 1, 1)
                .build()
                .draw(rasterizer, new Texture[] {Texture.flat(1), Texture.flat(2)});
        assertThat(framebuffer.toImage(0).computeHistogram()).startsWith(64 * 64 - 16 * 24, 16 * 16, 16 * 8);
    }

    @Test
    void unprojectInvertsProjection() {
        Random random = new Random(5);
        for (CameraKind kind : CameraKind.values()) {
            for (int iteration = 0; iteration < 50; iteration++) {
                Camera camera = new Camera()
                        .setKind(kind)
                        .setMargin(iteration % 2)
                        .setZoom(0.5 + random.nextDouble())
                        .orbit(random.nextInt(360), random.nextInt(90))
                        .lookAt(3, 1, -2);
                Vector3d point =
                        new Vector3d(random.nextDouble() * 4 + 1, random.nextDouble() * 2, -random.nextDouble() * 4);
                Vector3d unprojected = camera.unproject(
                        (int) camera.projectColumn(point.x, point.y, point.z),
                        (int) camera.projectRow(point.x, point.y, point.z),
                        (int) camera.projectDepth(point.x, point.y, point.z),
                        new Vector3d());
                assertThat(unprojected.distance(point)).isLessThan(0.1);
            }
        }
    }

    @Test
    void followIsFrameRateIndependentAndReachesTarget() {
        Follow lowFrameRate = new Follow(0.1, 0.001);
        Follow highFrameRate = new Follow(0.1, 0.001);
        lowFrameRate.advance(8, 0.3);
        for (int frame = 0; frame < 30; frame++) {
            highFrameRate.advance(8, 0.01);
        }
        assertThat(new double[] {lowFrameRate.getValue(), highFrameRate.getValue()})
                .containsExactly(new double[] {7, 7}, within(1e-9));
        assertThat(highFrameRate.isResting()).isFalse();
        assertThat(highFrameRate.advance(8, 2)).isEqualTo(8);
        assertThat(highFrameRate.isResting()).isTrue();
    }
}
