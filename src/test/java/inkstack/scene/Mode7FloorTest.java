package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Texture;
import inkstack.testing.AsciiImages;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Mode7FloorTest {
    private static final int WIDTH = 64;
    private static final int HEIGHT = 40;
    private static final int SKY = 200;
    private static final Texture TILE = Texture.of(IndexedImage.of(1, 1, IndexedImage.OPAQUE, new byte[] {99}));

    private final Framebuffer framebuffer = new Framebuffer(WIDTH, HEIGHT);

    @Test
    void matchesFormulaForAnySizeYawAndEdgeMode() {
        Random random = new Random(1);
        int[] sizes = {1, 2, 16, 64, 7, 50};
        for (int iteration = 0; iteration < 120; iteration++) {
            IndexedImage map = AsciiImages.createNoise(
                    random,
                    sizes[random.nextInt(6)],
                    sizes[random.nextInt(6)],
                    9,
                    random.nextBoolean() ? 3 : IndexedImage.OPAQUE);
            Mode7Floor.EdgeMode edgeMode = List.of(Mode7Floor.EdgeMode.values()).get(iteration % 3);
            double yaw = random.nextDouble(360);
            Mode7Camera camera = new Mode7Camera()
                    .setPose(random.nextDouble(-30, 80), random.nextDouble(-30, 80), random.nextDouble(2, 30), yaw)
                    .setLens(43, random.nextInt(-5, 20), WIDTH / 2.0);
            framebuffer.clear(SKY);
            new Mode7Floor(Texture.of(map), edgeMode, TILE, false).draw(framebuffer, camera);
            for (int row = 0; row < HEIGHT; row++) {
                for (int column = 0; column < WIDTH; column++) {
                    double distance = camera.getHeight() * 43 / (row + 0.5 - camera.getHorizon());
                    double offset = (column + 0.5 - WIDTH / 2.0) * distance / 43;
                    double u = camera.getX()
                            - distance * Math.sin(Math.toRadians(yaw))
                            + offset * Math.cos(Math.toRadians(yaw));
                    double v = camera.getY()
                            - distance * Math.cos(Math.toRadians(yaw))
                            - offset * Math.sin(Math.toRadians(yaw));
                    boolean onEdge = Math.abs(u - Math.rint(u)) < 1e-5 || Math.abs(v - Math.rint(v)) < 1e-5;
                    int expected = distance < 0
                            ? SKY
                            : getExpectedTexel(map, edgeMode, (int) Math.floor(u), (int) Math.floor(v));
                    if (!onEdge && framebuffer.getIndex(column, row) != expected) {
                        assertThat(framebuffer.getIndex(column, row))
                                .as("iteration %d at %d, %d", iteration, column, row)
                                .isEqualTo(expected);
                    }
                }
            }
        }
    }

    @Test
    void hardwarePrecisionRoundsStepTo256ths() {
        byte[] columns = new byte[256];
        IntStream.range(0, 256).forEach(x -> columns[x] = (byte) x);
        Texture gradientTexture = Texture.of(IndexedImage.of(256, 1, IndexedImage.OPAQUE, columns));
        // Row 0 advances 0.5019 texels per pixel, which is 128/256 in 8.8 fixed point. Column 63 is 1000 pixels right
        // of center.
        Mode7Camera camera = new Mode7Camera().setPose(0.25, 0, 0.25095, 0).setLens(100, 0, 63.5 - 1000);
        new Mode7Floor(gradientTexture, Mode7Floor.EdgeMode.WRAP, gradientTexture, false).draw(framebuffer, camera);
        assertThat(framebuffer.getIndex(63, 0)).isEqualTo(502 - 256);
        new Mode7Floor(gradientTexture, Mode7Floor.EdgeMode.WRAP, gradientTexture, true).draw(framebuffer, camera);
        assertThat(framebuffer.getIndex(63, 0)).isEqualTo(500 - 256);
    }

    @Test
    void projectsFloorPointByFocalLengthOverDistance() {
        Mode7Camera camera = new Mode7Camera().setPose(100, 100, 20, 0).setLens(200, 40, 160);
        assertThat(camera.computeViewDepth(110, 50)).isEqualTo(50);
        assertThat(camera.toScreenX(110, 50)).isEqualTo(200);
        assertThat(camera.toScreenY(50)).isEqualTo(120);
    }

    private static int getExpectedTexel(IndexedImage map, Mode7Floor.EdgeMode edgeMode, int u, int v) {
        int x = edgeMode == Mode7Floor.EdgeMode.WRAP ? Math.floorMod(u, map.getWidth()) : u;
        int y = edgeMode == Mode7Floor.EdgeMode.WRAP ? Math.floorMod(v, map.getHeight()) : v;
        return map.isOpaqueAt(x, y) ? map.get(x, y) : edgeMode == Mode7Floor.EdgeMode.TILE ? 99 : SKY;
    }
}
