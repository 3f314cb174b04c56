package inkstack.scene;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.raster.IndexedImage;
import inkstack.raster.SurfaceMap;
import java.util.List;

/**
 * Shifts each pixel of a sprite along its ramp by how much more or less light its normal receives than a pixel that faces
 * the viewer, which keeps its color. The result uses only entries of the palette. Immutable.
 */
public final class ReliefShader {
    /**
     * A light in the coordinates of the image, in pixels. A directional light is a distant one with an infinite radius.
     *
     * @param distance from the image's plane toward the viewer; negative behind it
     * @param radius the distance at which the linear falloff reaches zero
     * @param strength the ramp steps per unit of difference in the cosine of the incident angle
     */
    public record Light(int column, int row, int distance, double radius, double strength) {}

    private static final int MAX_STEPS = 2;
    private static final int STEP_COUNT = 2 * MAX_STEPS + 1;

    /** By palette index, then by steps from the darkest. */
    private final byte[] shades = new byte[Palette.MAX_SIZE * STEP_COUNT];

    /**
     * Creates a shader for one palette.
     *
     * @param areRampsNamed whether {@code ramps} are the artist's, whose steps are counted, instead of detected ones
     * @param transparentIndex the entry that is never a shade, or {@link IndexedImage#OPAQUE}
     */
    public ReliefShader(Palette palette, List<Ramp> ramps, boolean areRampsNamed, int transparentIndex) {
        RampWalker walker = new RampWalker(palette, ramps, areRampsNamed, transparentIndex);
        for (int index = 0; index < Palette.MAX_SIZE; index++) {
            for (int steps = -MAX_STEPS; steps <= MAX_STEPS; steps++) {
                shades[index * STEP_COUNT + steps + MAX_STEPS] = (byte) walker.findShade(index, steps);
            }
        }
    }

    /** Returns {@code image} under {@code lights}. {@code surface} has the same size. */
    public IndexedImage shadeImage(IndexedImage image, SurfaceMap surface, List<Light> lights) {
        byte[] indices = image.toBytes();
        for (int row = 0, offset = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++, offset++) {
                int index = indices[offset] & 0xff;
                if (index != image.getTransparentIndex()) {
                    int steps = computeSteps(surface, column, row, lights);
                    indices[offset] = shades[index * STEP_COUNT + steps + MAX_STEPS];
                }
            }
        }
        return IndexedImage.of(image.getWidth(), image.getHeight(), image.getTransparentIndex(), indices);
    }

    private static int computeSteps(SurfaceMap surface, int column, int row, List<Light> lights) {
        double steps = 0;
        for (int lightIndex = 0; lightIndex < lights.size(); lightIndex++) {
            Light light = lights.get(lightIndex);
            double x = light.column - (column + 0.5);
            double y = (row + 0.5) - light.row;
            double z = light.distance;
            double length = Math.sqrt(x * x + y * y + z * z);
            if (length < light.radius) {
                double cosineDifference = (surface.computeDotProduct(column, row, x, y, z) - z) / length;
                steps += light.strength * (1 - length / light.radius) * cosineDifference;
            }
        }
        return Math.clamp(Math.round(steps), -MAX_STEPS, MAX_STEPS);
    }
}
