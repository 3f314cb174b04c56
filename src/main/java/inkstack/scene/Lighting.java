package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;
import inkstack.util.ParallelJobs;
import inkstack.util.ParallelRowLoop;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A deferred lighting pass that shifts each pixel along its ramp once, by the sum of sunlight, cast shadows, point
 * lights and drop shadows. The sun shades each face flat; point light falloff is dithered with a {@link Stipple}. Not
 * thread-safe.
 */
public final class Lighting {
    private final int[] sunlitSteps = new int[Surface.COUNT];
    private final int[] shadedSteps = new int[Surface.COUNT];
    private final List<LightVolume> volumes = new ArrayList<>();
    private final ParallelRowLoop rowLoop = ParallelJobs.createRowLoop(this::lightRows);
    /** By worker index. */
    private RowLighting[] rowBuffers = {};

    private int volumeCount;

    // The arguments of the last begin call.
    private Framebuffer framebuffer = new Framebuffer(1, 1);
    private @Nullable PixelShader shader;

    private @Nullable SunShadows shadows;
    private Stipple stipple = Stipple.NONE;

    /** Creates a pass with no sun, which changes only the pixels that a point light or drop shadow reaches. */
    public Lighting() {}

    /** Creates a pass lit by {@code sun}, with no cast shadows and no dithering. */
    public Lighting(Sun sun) {
        double[] toSun = sun.computeDirection();
        for (int surface = Surface.UNLIT + 1; surface < Surface.COUNT; surface++) {
            double cosine = computeNormalDot(surface, toSun[0], toSun[1], toSun[2]);
            shadedSteps[surface] = sun.ambient() - (Surface.getNormalY(surface) < 0 ? 1 : 0);
            sunlitSteps[surface] = shadedSteps[surface] + (int) Math.round(sun.strength() * Math.max(0, cosine));
        }
    }

    /** Returns the dot product of a surface's normal and (x, y, z). Sprites are lit like horizontal ground. */
    static double computeNormalDot(int surface, double x, double y, double z) {
        return surface == Surface.SPRITE
                ? y
                : Surface.getNormalX(surface) * x + Surface.getNormalY(surface) * y + Surface.getNormalZ(surface) * z;
    }

    /** Sets the shadow map, or null for no cast shadows. */
    public Lighting shadows(@Nullable SunShadows shadowMap) {
        shadows = shadowMap;
        return this;
    }

    /** Sets the dithering of point light falloff; initially {@link Stipple#NONE}. */
    public Lighting stipple(Stipple newStipple) {
        stipple = newStipple;
        return this;
    }

    /**
     * Adds a point light at world position (x, y, z) for the next {@link #apply}.
     *
     * @param radius the distance, in world units, at which the linear falloff reaches zero
     * @param steps the ramp steps added at the center; the light is ignored unless this is positive
     */
    public Lighting pointLight(double x, double y, double z, double radius, double steps) {
        if (steps > 0) {
            obtainVolume().set(x, y, z, radius, steps);
        }
        return this;
    }

    /**
     * Adds a circular shadow for the next {@link #apply}. It darkens only upward-facing surfaces near height
     * {@code floorY}, not walls or sprites.
     *
     * @param radius in world units
     */
    public Lighting addDropShadow(double x, double floorY, double z, double radius) {
        obtainVolume().set(x, floorY, z, radius, 0);
        return this;
    }

    private LightVolume obtainVolume() {
        if (volumeCount == volumes.size()) {
            volumes.add(new LightVolume());
        }
        return volumes.get(volumeCount++);
    }

    /**
     * Lights {@code target} in place on all cores, then removes all point lights and drop shadows. {@code viewCamera} must
     * be the one that rendered it.
     */
    public void apply(Framebuffer target, Camera viewCamera, PixelShader pixelShader) {
        begin(target, viewCamera, pixelShader);
        rowLoop.run(target.getWidth(), target.getHeight());
    }

    /** Like {@link #apply}, for a caller that then runs {@link #lightRows} in a {@link ParallelRowLoop} of its own. */
    public void begin(Framebuffer target, Camera viewCamera, PixelShader pixelShader) {
        framebuffer = target;
        shader = pixelShader;
        int width = target.getWidth();
        for (int index = 0; index < volumeCount; index++) {
            volumes.get(index).updateScreenBounds(viewCamera, width, target.getHeight());
        }
        if (rowBuffers.length == 0 || rowBuffers[0].getWidth() != width) {
            rowBuffers = new RowLighting[rowLoop.getWorkerCount()];
            for (int index = 0; index < rowBuffers.length; index++) {
                rowBuffers[index] = new RowLighting(width, sunlitSteps, shadedSteps, volumes);
            }
        }
        if (shadows != null) {
            shadows.updatePackedMap();
        }
        for (RowLighting buffer : rowBuffers) {
            buffer.begin(viewCamera, stipple, shadows, volumeCount);
        }
        volumeCount = 0;
    }

    /** Lights the rows from {@code top} to {@code bottom} (exclusive) of the target of {@link #begin}. */
    public void lightRows(int workerIndex, int top, int bottom) {
        for (int row = top; row < bottom; row++) {
            int[] steps = rowBuffers[workerIndex].computeSteps(framebuffer, row);
            Objects.requireNonNull(shader, "shader").shadeRow(framebuffer.getCells(), row * steps.length, steps);
        }
    }
}
