package inkstack.scene;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.Framebuffer;
import inkstack.raster.Rasterizer;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares {@link Lighting}'s single-precision row passes with the lighting model, evaluated per pixel in double precision. */
class LightingReferenceTest {
    private static final int WIDTH = 157;
    private static final int HEIGHT = 90;
    private static final Texture[] MATERIALS = {Texture.flat(1)};
    private static final Sun SUN = new Sun(-60, 35, -2, 2.4);
    private static final double LIGHT_RADIUS = 3;
    private static final double LIGHT_STEPS = 2.7;

    /** @param center the x and z of the scene, far enough from the origin to exceed a float's precision */
    @ParameterizedTest
    @CsvSource({"PERSPECTIVE, 0", "PERSPECTIVE, 9000", "ORTHOGRAPHIC, 0", "ORTHOGRAPHIC, -9000"})
    void stepsMatchTheModel(CameraKind kind, int center) {
        Random random = new Random(7);
        MeshBuilder builder = new MeshBuilder().floor(center - 9, center - 9, center + 9, center + 9, 0);
        List<Vector3d> lights = new ArrayList<>();
        for (int index = 0; index < 6; index++) {
            int x = center + random.nextInt(-4, 4);
            int z = center + random.nextInt(-4, 4);
            builder.box(x, 0, z, x + 1, 1 + index % 2, z + 1);
            lights.add(new Vector3d(x + random.nextDouble(-2, 2), random.nextDouble(0.5, 2), z + 1.5));
        }
        Mesh mesh = builder.build();
        // The map omits part of the floor, which is then in sunlight.
        SunShadows shadows =
                new SunShadows(SUN, new Rect(center - 3, center - 5, 9, 9), caster -> mesh.draw(caster, MATERIALS));
        Camera camera =
                new Camera().setKind(kind).screen(WIDTH, HEIGHT).orbit(25, 50).lookAt(center, 0, center);
        Framebuffer framebuffer = new Framebuffer(WIDTH, HEIGHT);
        Rasterizer rasterizer = new Rasterizer();
        rasterizer.aim(framebuffer, camera.projection());
        mesh.draw(rasterizer, MATERIALS);

        Lighting lighting = new Lighting(SUN).shadows(shadows);
        lights.forEach(light -> lighting.pointLight(light.x, light.y, light.z, LIGHT_RADIUS, LIGHT_STEPS));
        int[] actualSteps = new int[WIDTH * HEIGHT];
        lighting.apply(framebuffer, camera, (_, cellIndex, steps) -> actualSteps[cellIndex] = steps);

        int differenceCount = 0;
        for (int index = 0; index < actualSteps.length; index++) {
            int cell = framebuffer.getCells()[index];
            Vector3d position =
                    camera.unproject(index % WIDTH, index / WIDTH, Framebuffer.unpackDepth(cell), new Vector3d());
            int expectedSteps = computeSteps(position, Framebuffer.unpackSurface(cell), shadows, lights);
            differenceCount += actualSteps[index] == expectedSteps ? 0 : 1;
        }
        assertThat(actualSteps).contains(-2, -1, 0, 1);
        assertThat(differenceCount).isLessThan(actualSteps.length / 200);
    }

    private static int computeSteps(Vector3d position, int surface, SunShadows shadows, List<Vector3d> lights) {
        if (surface == Surface.UNLIT) {
            return 0;
        }
        Vector3d normal =
                new Vector3d(Surface.getNormalX(surface), Surface.getNormalY(surface), Surface.getNormalZ(surface));
        Vector3d biased = new Vector3d(position).fma(0.11, normal);
        double sunlight = shadows.isShaded(biased.x, biased.y, biased.z, true)
                ? 0
                : SUN.strength() * Math.max(0, normal.dot(new Vector3d(SUN.computeDirection())));
        double lightSteps = 0;
        for (Vector3d light : lights) {
            double cosine = new Vector3d(light).sub(position).normalize().dot(normal);
            lightSteps += LIGHT_STEPS
                    * Math.max(0, 1 - light.distance(position) / LIGHT_RADIUS)
                    * Math.clamp(0.6 + 2 * cosine, 0, 1);
        }
        return (int) (SUN.ambient() + Math.round(sunlight) + Math.round(lightSteps));
    }
}
