package inkstack.scene;

import inkstack.raster.Framebuffer;
import inkstack.raster.Projection;
import inkstack.raster.Rasterizer;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A shadow map for the sun that stores, for each ground texel, the height of the highest occluder on the ray toward the
 * sun. Its texels align with those of the ground, so ground shadows stay on the pixel grid. Static casters are drawn
 * once, and moving casters each frame. Not thread-safe.
 */
public final class SunShadows {
    private static final double DEPTH_PER_UNIT = 512;
    private static final double GROUND_DEPTH = Framebuffer.NEAREST / 2.0;

    private final Sun sun;
    private final double[] toSun;
    private final Projection projection = new Projection();
    private final Rasterizer rasterizer = new Rasterizer();
    /** The static casters that also shade sprites. */
    private final Framebuffer solidMap;
    /** All static casters. */
    private final Framebuffer staticMap;

    private final Framebuffer combinedMap;
    private final PackedShadowMap packedMap;
    /** The left, top, right and bottom of each area that moving casters have changed. */
    private int[] dirtyEdges = new int[4];

    private int dirtyEdgeCount;

    /**
     * Creates the map and draws the static casters.
     *
     * @param area the ground extent along x and z that receives shadows, in world units
     * @param staticCasters draws the geometry that never moves; called once
     */
    public SunShadows(Sun sun, Rect area, Consumer<Rasterizer> staticCasters) {
        this(sun, area.width() * Camera.PIXELS_PER_UNIT, area.height() * Camera.PIXELS_PER_UNIT);
        setArea(area.x(), area.y(), Camera.PIXELS_PER_UNIT);
        redrawStatic(
                0,
                0,
                getWidth(),
                getHeight(),
                map -> {
                    rasterizer.aim(map, projection);
                    staticCasters.accept(rasterizer);
                },
                _ -> {});
        rasterizer.aim(combinedMap, projection);
    }

    /** Creates an empty map of the given size in texels. Call {@link #setArea} before using it. */
    public SunShadows(Sun sun, int width, int height) {
        this.sun = sun;
        toSun = sun.computeDirection();
        solidMap = new Framebuffer(width, height);
        staticMap = new Framebuffer(width, height);
        combinedMap = new Framebuffer(width, height);
        packedMap = new PackedShadowMap(width, height);
        rasterizer.aim(combinedMap, projection);
    }

    /** Puts the map's top-left corner at (x, 0, z). The whole map must then be {@link #redrawStatic redrawn}. */
    public void setArea(double x, double z, double texelsPerUnit) {
        projection.setRow(Projection.X, texelsPerUnit, -texelsPerUnit * toSun[0] / toSun[1], 0, -texelsPerUnit * x);
        projection.setRow(Projection.Y, 0, -texelsPerUnit * toSun[2] / toSun[1], texelsPerUnit, -texelsPerUnit * z);
        projection.setRow(Projection.DEPTH, 0, DEPTH_PER_UNIT, 0, GROUND_DEPTH);
        projection.setRow(Projection.W, 0, 0, 0, 1);
    }

    /**
     * Replaces the static casters in a rectangle of the map, which must be inside it. Each consumer draws, through
     * {@link #getProjection}, at least the casters that intersect the rectangle.
     *
     * @param solidCasters draws the casters that shade everything; null if they are unchanged
     * @param spriteCasters draws the casters that do not shade sprites, and so not themselves
     */
    public void redrawStatic(
            int left,
            int top,
            int right,
            int bottom,
            @Nullable Consumer<Framebuffer> solidCasters,
            Consumer<Framebuffer> spriteCasters) {
        if (solidCasters != null) {
            for (int row = top; row < bottom; row++) {
                Arrays.fill(solidMap.getCells(), row * getWidth() + left, row * getWidth() + right, 0);
            }
            solidCasters.accept(solidMap);
            packedMap.copyArea(solidMap, packedMap.spriteLayerOffset, left, top, right, bottom);
        }
        copyArea(solidMap, staticMap, left, top, right, bottom);
        spriteCasters.accept(staticMap);
        restoreStatic(left, top, right, bottom);
    }

    /** Removes the moving casters. Call it each frame before adding new ones. */
    public void clearMoving() {
        for (int offset = 0; offset < dirtyEdgeCount; offset += 4) {
            restoreStatic(dirtyEdges[offset], dirtyEdges[offset + 1], dirtyEdges[offset + 2], dirtyEdges[offset + 3]);
        }
        dirtyEdgeCount = 0;
    }

    /**
     * Returns a rasterizer whose geometry casts shadows until {@link #clearMoving}.
     *
     * @param radius the geometry must be within this many world units of (x, y, z) on each axis
     */
    public Rasterizer beginMovingCaster(double x, double y, double z, double radius) {
        if (dirtyEdgeCount == dirtyEdges.length) {
            dirtyEdges = Arrays.copyOf(dirtyEdges, 2 * dirtyEdgeCount);
        }
        for (int edge = 0; edge < 4; edge++) {
            dirtyEdges[dirtyEdgeCount++] = computeEdge(edge, x, y, z, radius);
        }
        return rasterizer;
    }

    /**
     * Returns one edge of the texels that a cube around (x, y, z) covers, clipped to the map.
     *
     * @param edge 0 to 3 for the left, top, right and bottom
     */
    private int computeEdge(int edge, double x, double y, double z, double radius) {
        int component = edge % 2 == 0 ? Projection.X : Projection.Y;
        double extent = 1;
        for (int axis = 0; axis < 3; axis++) {
            extent += radius * Math.abs(projection.get(component, axis));
        }
        double position = projection.transformComponent(component, x, y, z) + (edge < 2 ? -extent : extent);
        return (int) Math.clamp(position, 0, component == Projection.X ? getWidth() : getHeight());
    }

    /**
     * Adds a billboard anchored at (x, y, z) as a moving caster. It is drawn as a vertical quad facing the sun, so its
     * shadow is never edge-on.
     */
    public void cast(Billboard billboard, double x, double y, double z) {
        double radiusTexels = Math.abs(billboard.getCenterOffsetX())
                + Math.abs(billboard.getCenterOffsetY())
                + Math.max(billboard.texture().getWidth(), billboard.texture().getHeight()) / 2.0;
        billboard.drawAsPlane(
                beginMovingCaster(x, y, z, radiusTexels / Camera.PIXELS_PER_UNIT),
                x,
                y,
                z,
                sun.heading(),
                Surface.UNLIT);
    }

    /**
     * Returns whether a world point is in shadow; false outside the map.
     *
     * @param includeMoving whether moving casters and sprites count; pass false for a sprite, or it shadows itself
     */
    public boolean isShaded(double x, double y, double z, boolean includeMoving) {
        double column = projection.transformComponent(Projection.X, x, y, z);
        double row = projection.transformComponent(Projection.Y, x, y, z);
        return column >= 0
                && row >= 0
                && column < getWidth()
                && row < getHeight()
                && (includeMoving ? combinedMap : solidMap).getDepth((int) column, (int) row)
                        > projection.transformComponent(Projection.DEPTH, x, y, z);
    }

    /** Returns the matrix from world space to the shadow map. */
    public Projection getProjection() {
        return projection;
    }

    /** Returns the target of moving casters, for drawing with another rasterizer after {@link #beginMovingCaster}. */
    public Framebuffer getMovingCasterTarget() {
        return combinedMap;
    }

    public int getWidth() {
        return combinedMap.getWidth();
    }

    public int getHeight() {
        return combinedMap.getHeight();
    }

    PackedShadowMap getPackedMap() {
        return packedMap;
    }

    /** Adds the moving casters that have been drawn so far to {@link #getPackedMap}. */
    void updatePackedMap() {
        for (int offset = 0; offset < dirtyEdgeCount; offset += 4) {
            packedMap.copyArea(
                    combinedMap,
                    0,
                    dirtyEdges[offset],
                    dirtyEdges[offset + 1],
                    dirtyEdges[offset + 2],
                    dirtyEdges[offset + 3]);
        }
    }

    private void restoreStatic(int left, int top, int right, int bottom) {
        copyArea(staticMap, combinedMap, left, top, right, bottom);
        packedMap.copyArea(staticMap, 0, left, top, right, bottom);
    }

    private static void copyArea(Framebuffer source, Framebuffer target, int left, int top, int right, int bottom) {
        for (int row = top; row < bottom && left < right; row++) {
            int offset = row * source.getWidth() + left;
            System.arraycopy(source.getCells(), offset, target.getCells(), offset, right - left);
        }
    }
}
