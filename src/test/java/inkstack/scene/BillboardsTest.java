package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rasterizer;
import inkstack.raster.Rect;
import inkstack.raster.Texture;
import inkstack.testing.AsciiImages;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BillboardsTest {
    private final Random random = new Random(6);
    private final Framebuffer framebuffer = new Framebuffer(160, 120);
    private final Camera camera = new Camera().screen(160, 120);
    private final Billboards billboards = new Billboards();

    private IndexedImage createOpaqueImage(int width, int height) {
        return AsciiImages.createNoise(random, width, height, 100, 255)
                .remap(IntStream.rangeClosed(1, 256).map(index -> index % 256).toArray(), 0);
    }

    private IndexedImage renderBillboard(IndexedImage image, double x, double z) {
        billboards.begin(framebuffer, camera).draw(Billboard.of(Texture.of(image)), x, 0, z);
        billboards.finish();
        return framebuffer.toImage(0);
    }

    @Test
    void texelMapsToOnePixelAtFocusOfEveryCamera() {
        for (CameraKind kind : CameraKind.values()) {
            for (int iteration = 0; iteration < 60; iteration++) {
                IndexedImage image = createOpaqueImage(1 + random.nextInt(40), 1 + random.nextInt(60));
                camera.setKind(kind).setFov(20 + random.nextInt(70)).orbit(random.nextInt(360), random.nextInt(91));
                double x = random.nextDouble() * 9;
                Billboards.center(camera, Billboard.of(Texture.of(image)), BillboardMode.FULL, x, 0, -x);
                framebuffer.clear(0);
                IndexedImage rendered = renderBillboard(image, x, -x);
                Rect opaqueBounds = rendered.computeOpaqueBounds();
                assertThat(rendered.crop(opaqueBounds)).isEqualTo(image);
                assertThat(opaqueBounds.x() + opaqueBounds.width() / 2.0).isCloseTo(80, within(0.5));
                assertThat(opaqueBounds.y() + opaqueBounds.height() / 2.0).isCloseTo(60, within(0.5));
            }
        }
    }

    @Test
    void onlyPerspectiveScalesAwayFromFocus() {
        IndexedImage image = createOpaqueImage(16, 36);
        for (CameraKind kind : CameraKind.values()) {
            camera.setKind(kind).orbit(0, 0).lookAt(0, kind == CameraKind.OBLIQUE ? 5 : 1, 0);
            framebuffer.clear(0);
            Rect opaqueBounds =
                    renderBillboard(image, 1, -camera.getFocusDistance()).computeOpaqueBounds();
            assertThat(List.of(opaqueBounds.width(), opaqueBounds.height()))
                    .as("%s", kind)
                    .isEqualTo(kind == CameraKind.PERSPECTIVE ? List.of(8, 18) : List.of(16, 36));
        }
    }

    @Test
    void uprightForeshortensWithPitchAndFixedAlsoWithYaw() {
        camera.setKind(CameraKind.ORTHOGRAPHIC).orbit(60, 60).lookAt(0, 1, 0);
        billboards.setMode(BillboardMode.UPRIGHT);
        assertThat(renderBillboard(createOpaqueImage(16, 32), 0, 0).computeOpaqueBounds())
                .isEqualTo(new Rect(72, 52, 16, 16));
        framebuffer.clear(0);
        billboards.setMode(BillboardMode.FIXED);
        assertThat(renderBillboard(createOpaqueImage(16, 32), 0, 0)
                        .computeOpaqueBounds()
                        .width())
                .isEqualTo(8);
    }

    @Test
    void wallOccludesBillboardOnlyWhenInFront() {
        IndexedImage image = createOpaqueImage(16, 36);
        Rasterizer rasterizer = new Rasterizer();
        for (CameraKind kind : CameraKind.values()) {
            for (int pitch = 5; pitch <= 60; pitch += 5) {
                for (double wallZ : new double[] {-0.05, 0.3}) {
                    rasterizer.aim(
                            framebuffer,
                            camera.setKind(kind)
                                    .orbit(0, pitch)
                                    .lookAt(0, 0, 0, 0, 18)
                                    .projection());
                    framebuffer.clear(0);
                    new MeshBuilder()
                            .addPanel(-9, -9, 9, 9, wallZ)
                            .floor(-9, -9, 9, 9, 0)
                            .build()
                            .draw(rasterizer, new Texture[] {Texture.flat(0)});
                    assertThat(160 * 120 - renderBillboard(image, 0, 0).computeHistogram()[0])
                            .as("%s at %d", kind, pitch)
                            .isEqualTo(wallZ < 0 ? 16 * 36 : 0);
                }
            }
        }
    }
}
