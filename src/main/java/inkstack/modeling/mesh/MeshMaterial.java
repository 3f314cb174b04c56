package inkstack.modeling.mesh;

import inkstack.io.encode.EncodableImage;
import org.jspecify.annotations.Nullable;

/**
 * The appearance of a {@link MeshPrimitive}.
 *
 * @param color the ARGB color if there is no texture
 * @param texture sampled without filtering
 * @param repeats whether the texture repeats, rather than being clamped
 */
public record MeshMaterial(
        int color,
        @Nullable EncodableImage texture,
        AlphaMode alphaMode,
        boolean repeats,
        boolean doubleSided,
        boolean unlit) {
    /** How alpha is applied. */
    public enum AlphaMode {
        OPAQUE,
        /** A texel is either opaque or absent. */
        MASK,
        BLEND
    }
}
