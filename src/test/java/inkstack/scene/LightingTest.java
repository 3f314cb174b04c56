package inkstack.scene;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.BayerMatrix;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.raster.ArgbImage;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rasterizer;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LightingTest {
    /** Index 0 is the background, and 1 to 7 are one ramp. */
    private static final Palette GRAYS = Palette.parse("00000000 101010 303030 505050 707070 909090 b0b0b0 d0d0d0");

    private static final ShadeTable SHADES =
            new ShadeTable(GRAYS, List.of(new Ramp("gray", List.of(1, 2, 3, 4, 5, 6, 7))));
    private static final Sun WESTERN_SUN = new Sun(-90, 45, -1, 1.4);
    private static final Texture[] GRAY = {Texture.flat(4)};
    private static final Mesh BLOCK_ON_A_FLOOR =
            new MeshBuilder().floor(-30, -30, 30, 30, 0).box(-1, 0, -1, 0, 1, 0).build();

    private final Framebuffer framebuffer = new Framebuffer(128, 96);
    private final Camera camera = new Camera()
            .setKind(CameraKind.ORTHOGRAPHIC)
            .screen(128, 96)
            .orbit(0, 90)
            .lookAt(0, 0, 0);
    private final Rasterizer rasterizer = new Rasterizer();
    private final SunShadows shadows =
            new SunShadows(WESTERN_SUN, Rect.ofEdges(-8, -8, 8, 8), caster -> BLOCK_ON_A_FLOOR.draw(caster, GRAY));
    private final Lighting lighting = new Lighting(WESTERN_SUN).shadows(shadows);

    private void drawScene() {
        framebuffer.clear(0);
        rasterizer.aim(framebuffer, camera.projection());
        BLOCK_ON_A_FLOOR.draw(rasterizer, GRAY);
    }

    private int getRenderedIndex(double x, double y, double z) {
        return framebuffer.getIndex((int) camera.projectColumn(x, y, z), (int) camera.projectRow(x, y, z));
    }

    @Test
    void shadeTableUsesRampOrBestMatchOfSameHue() {
        assertThat(List.of(
                        SHADES.shadeIndex(4, -1),
                        SHADES.shadeIndex(2, -3),
                        SHADES.shadeIndex(6, 9),
                        SHADES.shadeIndex(0, -1)))
                .containsExactly(3, 1, 7, 0);
        ShadeTable tableWithoutRamps = new ShadeTable(Palette.parse("e04040 3050c0 b02c2c 20308c ff8080"), List.of());
        assertThat(List.of(
                        tableWithoutRamps.shadeIndex(0, -1),
                        tableWithoutRamps.shadeIndex(1, -1),
                        tableWithoutRamps.shadeIndex(0, 1),
                        tableWithoutRamps.shadeIndex(3, -4)))
                .containsExactly(2, 3, 4, 3);
    }

    /** The larger radius reaches behind a perspective camera's eye. */
    @ParameterizedTest
    @CsvSource({"PERSPECTIVE, 2", "PERSPECTIVE, 9", "ORTHOGRAPHIC, 2", "OBLIQUE, 2"})
    void pointLightReachesEveryPixelWithinItsRadius(CameraKind kind, double radius) {
        camera.setKind(kind).orbit(25, 40).lookAt(0, 0, 0);
        framebuffer.clear(0);
        rasterizer.aim(framebuffer, camera.projection());
        new MeshBuilder().floor(-30, -30, 30, 30, 0).build().draw(rasterizer, GRAY);
        Vector3d light = new Vector3d(0.7, radius / 2, -0.4);
        // The strength makes a step at 99% of the radius.
        new Lighting().pointLight(light.x, light.y, light.z, radius, 50).apply(framebuffer, camera, SHADES);
        int[] expected = new int[framebuffer.getCells().length];
        int[] actual = new int[expected.length];
        for (int offset = 0; offset < expected.length; offset++) {
            int column = offset % framebuffer.getWidth();
            int row = offset / framebuffer.getWidth();
            double distance = camera.unproject(column, row, framebuffer.getDepth(column, row), new Vector3d())
                    .distance(light);
            expected[offset] = 4 + Math.clamp(Math.round(50 * (1 - distance / radius)), 0, 3);
            actual[offset] = framebuffer.getIndex(column, row);
        }
        assertThat(actual).contains(4, 5, 6, 7).isEqualTo(expected);
    }

    @Test
    void shadowLengthEqualsHeightAt45Degrees() {
        drawScene();
        lighting.apply(framebuffer, camera, SHADES);
        assertThat(List.of(
                        getRenderedIndex(-1.5, 0, -0.5),
                        getRenderedIndex(-0.5, 1, -0.5),
                        getRenderedIndex(0.1, 0, -0.5),
                        getRenderedIndex(0.8, 0, -0.5),
                        getRenderedIndex(1.1, 0, -0.5),
                        getRenderedIndex(0.5, 0, 0.1)))
                .containsExactly(4, 4, 3, 3, 4, 4);
    }

    @Test
    void clearMovingRemovesBillboardShadow() {
        Billboard billboard = Billboard.of(Texture.of(IndexedImage.createBlank(8, 32, IndexedImage.OPAQUE)));
        shadows.cast(billboard, 0, 0, 2);
        assertThat(shadows.isShaded(1.5, 0.1, 2, true)).isTrue();
        assertThat(shadows.isShaded(1.5, 0.1, 2, false)).isFalse();
        assertThat(shadows.isShaded(2.2, 0.1, 2, true)).isFalse();
        shadows.clearMoving();
        assertThat(shadows.isShaded(1.5, 0.1, 2, true)).isFalse();
    }

    @Test
    void pointLightFallsOffInStepsAndSkipsUnlitPixels() {
        drawScene();
        rasterizer.drawPoint(2.03, 0.1, 1.53, 2, Surface.UNLIT);
        lighting.pointLight(2, 0.3, 1.5, 1.5, 3).apply(framebuffer, camera, SHADES);
        assertThat(List.of(
                        getRenderedIndex(2.03, 0, 1.53),
                        getRenderedIndex(2.3, 0, 1.5),
                        getRenderedIndex(3, 0, 1.5),
                        getRenderedIndex(3.6, 0, 1.5)))
                .containsExactly(2, 6, 5, 4);
    }

    @Test
    void dropShadowDarkensOnlyFloor() {
        drawScene();
        lighting.addDropShadow(-1, 0, -0.5, 0.4).apply(framebuffer, camera, SHADES);
        assertThat(List.of(
                        getRenderedIndex(-1.2, 0, -0.5),
                        getRenderedIndex(-0.8, 1, -0.5),
                        getRenderedIndex(-1.6, 0, -0.5)))
                .containsExactly(2, 4, 4);
    }

    @Test
    void outlineDarkensOnlySilhouettePixels() {
        drawScene();
        EdgeOutline.apply(framebuffer, camera, SHADES);
        assertThat(framebuffer.toImage(0).computeHistogram()[3]).isEqualTo(16 * 16 - 14 * 14);
    }

    @Test
    void fogIncreasesWithDistanceWithinPalette() {
        camera.setKind(CameraKind.PERSPECTIVE).orbit(0, 20).lookAt(3, 0, 0);
        drawScene();
        new Fog(GRAYS, GRAYS.get(7)).apply(framebuffer, camera, 1, 9, Stipple.NONE);
        assertThat(List.of(getRenderedIndex(3, 0, 0), getRenderedIndex(3, 0, -20)))
                .containsExactly(4, 7);
        assertThat(framebuffer.toImage(0).getUsedIndices().stream()).containsExactly(0, 4, 5, 6, 7);
    }

    @Test
    void stippleDithersOnlyWithinBand() {
        RowStipple stipple = new RowStipple(framebuffer.getWidth());
        stipple.begin(
                new Stipple(Stipple.Anchor.WORLD, 0.5),
                camera.setKind(CameraKind.ORTHOGRAPHIC).lookAt(0, 0, 0));
        assertThat(Stream.of(0.2, 0.375, 0.5, 0.625, 0.8)
                        .map(fraction -> IntStream.range(0, 16)
                                .filter(index ->
                                        fraction > stipple.computeThresholds(framebuffer, index / 4)[index % 4])
                                .count()))
                .containsExactly(0L, 4L, 8L, 12L, 16L);
    }

    /** A wall at {@code distanceFactor} times the focus distance has dots of {@code dotTexels} texels, wherever the camera is. */
    @ParameterizedTest
    @CsvSource({"WORLD, 1, 1", "WORLD, 4, 1", "SURFACE, 0.5, 0.5", "SURFACE, 1, 1", "SURFACE, 2, 2", "SURFACE, 4, 4"})
    void perspectiveStippleIsAnchoredToTheWorld(Stipple.Anchor anchor, double distanceFactor, double dotTexels) {
        for (double cameraX : new double[] {0.01, 0.37, -1000.2}) {
            camera.setKind(CameraKind.PERSPECTIVE).orbit(0, 0).lookAt(cameraX, 0.01, 0);
            int depth = (int) camera.projectDepth(0, 0, camera.getFocusDistance() * (1 - distanceFactor));
            Arrays.fill(framebuffer.getCells(), Framebuffer.packCell(depth, Surface.fromNormal(0, 0, 1), 0));
            RowStipple stipple = new RowStipple(framebuffer.getWidth());
            stipple.begin(new Stipple(anchor, 1), camera);
            for (int row = 40; row < 48; row++) {
                float[] thresholds = stipple.computeThresholds(framebuffer, row);
                for (int column = 56; column < 72; column++) {
                    Vector3d dots = camera.unproject(column, row, depth, new Vector3d())
                            .mul(16 / dotTexels)
                            .floor();
                    assertThat((double) thresholds[column])
                            .isEqualTo(0.5 + BayerMatrix.getThreshold(4, (int) dots.x, (int) dots.y));
                }
            }
        }
    }

    @Test
    void tiltShiftBlursEdgesButNotCenter() {
        int[] stripes = IntStream.range(0, 20 * 20)
                .map(pixelIndex -> pixelIndex % 2 == 0 ? Argb.BLACK : Argb.WHITE)
                .toArray();
        ArgbImage image = new ArgbImage(20, 20, stripes);
        new TiltShift().apply(image);
        assertThat(List.of(image.get(10, 10), image.get(11, 10), image.get(10, 0), image.get(11, 19)))
                .containsExactly(Argb.BLACK, Argb.WHITE, 0xff808080, 0xff808080);
    }

    @Test
    void renderingFrameDoesNotAllocate() {
        var threadBean = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        Billboards billboards = new Billboards();
        Billboard sprite = Billboard.of(Texture.of(parseImage("12", "3.")));
        Fog fog = new Fog(GRAYS, GRAYS.get(7));
        Stipple stipple = new Stipple(Stipple.Anchor.SURFACE, 0.5);
        int[] colors = GRAYS.lookupTable(0);
        int[] argb = new int[128 * 96];
        Mode7Floor floor = Mode7Floor.createWrapping(Texture.of(IndexedImage.createBlank(16, 16, IndexedImage.OPAQUE)));
        Mode7Camera floorCamera = new Mode7Camera().setPose(0, 0, 9, 20).setLens(90, 30, 64);
        long minAllocatedBytes = Long.MAX_VALUE;
        for (int iteration = 0; iteration < 5; iteration++) {
            long initialBytes = threadBean.getCurrentThreadAllocatedBytes();
            camera.setKind(CameraKind.PERSPECTIVE).orbit(iteration * 40, 30).lookAt(0, 0, 0);
            floor.draw(framebuffer, floorCamera);
            drawScene();
            rasterizer.drawLine(0, 0, 0, 3, 2, 50, 1, Surface.UNLIT);
            shadows.clearMoving();
            shadows.cast(sprite, 1, 0, 1);
            billboards.begin(framebuffer, camera).draw(sprite, 0, 0, 0);
            billboards.draw(sprite, 0, 0, -5);
            billboards.finish();
            lighting.stipple(stipple).pointLight(1, 1, 1, 3, 2).apply(framebuffer, camera, SHADES);
            EdgeOutline.apply(framebuffer, camera, SHADES);
            fog.apply(framebuffer, camera, 1, 9, stipple);
            framebuffer.lookup(colors, argb);
            minAllocatedBytes = Math.min(minAllocatedBytes, threadBean.getCurrentThreadAllocatedBytes() - initialBytes);
        }
        assertThat(minAllocatedBytes).isZero();
    }
}
