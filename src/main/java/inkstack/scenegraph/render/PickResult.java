package inkstack.scenegraph.render;

import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import org.jspecify.annotations.Nullable;

/**
 * The surface that a pixel shows.
 *
 * @param position in world units
 * @param normal the unit normal of the face; toward the camera for a billboard
 * @param material null for a line or a light
 * @param texel the pixel of the material's sprite canvas; null for a flat color
 * @param sliceIndex a stack's slice, counted from the bottom; otherwise -1
 * @param cell a tile map's column and row; otherwise null
 */
public record PickResult(
        NodeInstance node,
        Vector3 position,
        Vector3 normal,
        @Nullable MaterialInstance material,
        @Nullable Point texel,
        int sliceIndex,
        @Nullable Point cell) {}
