package inkstack.scenegraph.render.special;

import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.stream.IntStream;

/** The effects of {@link EnvironmentProperties#SIMPLE_SHADING}. */
public final class SimpleShading {
    /** Bit n is set if the normal of {@link Surface} code n points mainly along x. */
    private static final long SIDE_SURFACES = IntStream.range(0, Surface.COUNT)
            .filter(surface -> Math.abs(Surface.getNormalX(surface)) > 0.6)
            .mapToLong(surface -> 1L << surface)
            .sum();

    /** Bit n is set if the normal of code n is mainly horizontal. */
    private static final long WALL_SURFACES = IntStream.range(0, Surface.COUNT)
            .filter(surface -> Math.hypot(Surface.getNormalX(surface), Surface.getNormalZ(surface)) > 0.9)
            .mapToLong(surface -> 1L << surface)
            .sum();

    private SimpleShading() {}

    /** Darkens the walls and slopes that face along x. */
    public static void darkenSides(ViewTarget target) {
        darkenSurfaces(target, SIDE_SURFACES);
    }

    /** Darkens the walls that face in any direction. */
    public static void darkenWalls(ViewTarget target) {
        darkenSurfaces(target, WALL_SURFACES);
    }

    private static void darkenSurfaces(ViewTarget target, long surfaceMask) {
        int[] cells = target.getFramebuffer().getCells();
        for (int cellIndex = 0; cellIndex < cells.length; cellIndex++) {
            if ((surfaceMask >>> Framebuffer.unpackSurface(cells[cellIndex]) & 1) != 0) {
                target.darkenPixel(cellIndex);
            }
        }
    }

    /** Darkens the level ground in an ellipse, in framebuffer coordinates. Overlapping shadows do not accumulate. */
    static void drawDropShadow(ViewTarget target, double x, double y, double radiusX, double radiusY) {
        Framebuffer framebuffer = target.getFramebuffer();
        int[] cells = framebuffer.getCells();
        for (int row = (int) Math.max(0, y - radiusY); row < Math.min(framebuffer.getHeight(), y + radiusY); row++) {
            double v = (row + 0.5 - y) / radiusY;
            double halfWidth = radiusX * Math.sqrt(Math.max(0, 1 - v * v));
            int endColumn = (int) Math.min(framebuffer.getWidth(), Math.ceil(x + halfWidth - 0.5));
            for (int column = (int) Math.max(0, Math.ceil(x - halfWidth - 0.5)); column < endColumn; column++) {
                int cellIndex = row * framebuffer.getWidth() + column;
                int cell = cells[cellIndex];
                if (Framebuffer.unpackSurface(cell) == Surface.UP) {
                    cells[cellIndex] = Framebuffer.packCell(
                            Framebuffer.unpackDepth(cell), Surface.SPRITE, Framebuffer.unpackIndex(cell));
                    target.darkenPixel(cellIndex);
                }
            }
        }
    }

    /** Returns whether a node is a billboard or a stack that is drawn and casts a shadow. */
    static boolean hasDropShadow(NodeInstance node) {
        return (node.getDrawType() == NodeType.BILLBOARD || node.getDrawType() == NodeType.STACK)
                && node.isDrawn()
                && node.get(NodeProperties.CASTS_SHADOW);
    }

    /** Returns the radius of a node's drop shadow in texels: a third of its width. */
    static double computeShadowRadius(SceneWorld world, NodeInstance node) {
        return (node.getBounds().maxX() - node.getBounds().minX()) * node.getScale() * world.getTexelsPerUnit() / 3;
    }
}
