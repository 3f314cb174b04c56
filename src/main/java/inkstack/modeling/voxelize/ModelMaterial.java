package inkstack.modeling.voxelize;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.raster.ArgbImage;
import org.joml.Vector4d;
import org.joml.Vector4dc;
import org.jspecify.annotations.Nullable;

/**
 * The base color of an imported surface.
 *
 * @param factor linear red, green, blue and alpha, which multiply the texture and the vertex colors
 * @param alphaCutoff a sample with less alpha is a hole
 */
record ModelMaterial(Vector4dc factor, @Nullable ArgbImage texture, Wrap wrapU, Wrap wrapV, double alphaCutoff) {
    /** How a texture continues outside 0 to 1. */
    enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR;

        int toTexel(double coordinate, int size) {
            long texel = (long) Math.floor(coordinate * size);
            return switch (this) {
                case REPEAT -> Math.floorMod(texel, size);
                case CLAMP -> Math.clamp(texel, 0, size - 1);
                case MIRROR -> {
                    int phase = Math.floorMod(texel, 2 * size);
                    yield Math.min(phase, 2 * size - 1 - phase);
                }
            };
        }
    }

    /** The cutoff of a blended surface: glass becomes solid, and the empty part of a decal does not. */
    static final double BLEND_CUTOFF = 0.1;

    /**
     * Returns the opaque ARGB color at (u, v), from the texture's top-left corner; {@link Argb#TRANSPARENT} for a hole.
     *
     * @param vertexColor linear red, green, blue and alpha; overwritten
     */
    int sampleColor(double u, double v, Vector4d vertexColor) {
        Vector4d color = vertexColor.mul(factor);
        int texel = texture == null
                ? Argb.WHITE
                : texture.get(wrapU.toTexel(u, texture.getWidth()), wrapV.toTexel(v, texture.getHeight()));
        if (color.w * Argb.alpha(texel) < alphaCutoff * 255) {
            return Argb.TRANSPARENT;
        }
        return Argb.of(
                multiplyChannel(Argb.red(texel), color.x),
                multiplyChannel(Argb.green(texel), color.y),
                multiplyChannel(Argb.blue(texel), color.z));
    }

    private static int multiplyChannel(int channel, double linearFactor) {
        return linearFactor == 1
                ? channel
                : OkLab.linearToSrgb(Math.clamp(OkLab.srgbToLinear(channel) * linearFactor, 0, 1));
    }
}
