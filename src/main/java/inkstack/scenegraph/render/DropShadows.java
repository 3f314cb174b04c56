package inkstack.scenegraph.render;

import inkstack.raster.Framebuffer;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.scene.Billboard;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.NodeInstance;
import org.joml.Vector3d;

/** Darkens the ground under a node by one ramp step, without a sun. Call it after all nodes are drawn. */
final class DropShadows {
    /** An ellipse's height over its width. */
    private static final double ASPECT_RATIO = 0.45;

    private static final double MODE7_ASPECT_RATIO = 0.3;

    /** In texels. Only Mode 7, whose ground is seen at a flat angle, has wider shadows of billboards. */
    private static final double MAX_BILLBOARD_RADIUS = 9;

    /** World units by which a footprint's shadow extends toward the lower right of the screen. */
    private static final double FOOTPRINT_SWEEP = 0.45;

    /** Engine units from the node's ground within which a surface receives the shadow. */
    private static final double HEIGHT_TOLERANCE = 0.1;

    /** The pixels by which the shadow of an image that is seen from above lies to its lower right. */
    private static final int OVERHEAD_OFFSET = 3;

    private final Vector3d position = new Vector3d();

    /** From above, an image that is anchored near its center, as a tree's crown is, shades a circle of its own size. */
    void drawBillboardShadow(DrawContext context, NodeInstance node) {
        Billboard billboard = node.getBillboard(context.camera.getYaw());
        Rect area = billboard.texture().getOpaqueBounds();
        double radius = area.width() / 2.0;
        if (context.view.getView() == ViewType.TOP_DOWN
                && 3 * (area.getBottom() - billboard.anchorY()) > area.height()) {
            drawEllipse(context, node, radius, 1, OVERHEAD_OFFSET);
        } else {
            drawEllipse(
                    context,
                    node,
                    context.view.getView() == ViewType.MODE7 ? radius : Math.min(MAX_BILLBOARD_RADIUS, radius));
        }
    }

    /** A stack that replaces a billboard has an elliptical shadow too, because it need not fill its canvas. */
    void drawStackShadow(DrawContext context, NodeInstance node) {
        Bounds box = node.getBounds();
        if (node.getNode().type() == NodeType.STACK && !context.camera.getKind().isPerspective()) {
            drawFootprint(context, node, box);
        } else {
            double side = Math.min(box.maxX() - box.minX(), box.maxZ() - box.minZ());
            drawEllipse(context, node, 0.7 * side * context.view.getUnitScale() * Camera.PIXELS_PER_UNIT);
        }
    }

    private void drawEllipse(DrawContext context, NodeInstance node, double radiusTexels) {
        drawEllipse(
                context,
                node,
                radiusTexels,
                context.view.getView() == ViewType.MODE7 ? MODE7_ASPECT_RATIO : ASPECT_RATIO,
                0);
    }

    private void drawEllipse(
            DrawContext context, NodeInstance node, double radiusTexels, double aspectRatio, int offset) {
        Camera camera = context.camera;
        double unitScale = context.view.getUnitScale();
        double x = node.getX() * unitScale;
        double y = node.getFloorHeight() * unitScale;
        double z = node.getZ() * unitScale;
        double viewDepth = camera.computeViewDepth(x, y, z);
        if (camera.getKind().isPerspective() && viewDepth <= camera.getNearDistance()) {
            return;
        }
        double radiusX = radiusTexels * node.getScale() * camera.getSpriteScale(viewDepth);
        double radiusY = radiusX * aspectRatio;
        int centerColumn = Camera.snapToPixel(camera.projectColumn(x, y, z)) + offset;
        int centerRow = Camera.snapToPixel(camera.projectRow(x, y, z)) + offset;
        for (int row = (int) Math.max(0, centerRow - radiusY);
                row < Math.min(context.target.getHeight(), centerRow + radiusY);
                row++) {
            double fraction = (row + 0.5 - centerRow) / radiusY;
            int halfWidth = (int) Math.round(radiusX * Math.sqrt(Math.max(0, 1 - fraction * fraction)));
            for (int column = Math.max(0, centerColumn - halfWidth);
                    column < Math.min(context.target.getWidth(), centerColumn + halfWidth);
                    column++) {
                if (unprojectGround(context, column, row, y)) {
                    context.frame.shadePixelOnce(row * context.target.getWidth() + column);
                }
            }
        }
    }

    private void drawFootprint(DrawContext context, NodeInstance node, Bounds box) {
        Camera camera = context.camera;
        double unitScale = context.view.getUnitScale();
        double scale = node.getScale() * unitScale;
        double x = node.getX() * unitScale;
        double y = node.getFloorHeight() * unitScale;
        double z = node.getZ() * unitScale;
        double sin = Degrees.sin(node.getYaw()) / scale;
        double cos = Degrees.cos(node.getYaw()) / scale;
        double sweepYaw = camera.getYaw() + 45 - node.getYaw();
        double sweepX = FOOTPRINT_SWEEP / node.getScale() * Degrees.sin(sweepYaw);
        double sweepZ = FOOTPRINT_SWEEP / node.getScale() * Degrees.cos(sweepYaw);
        double minX = box.minX() + Math.min(0, sweepX);
        double maxX = box.maxX() + Math.max(0, sweepX);
        double minZ = box.minZ() + Math.min(0, sweepZ);
        double maxZ = box.maxZ() + Math.max(0, sweepZ);
        double radiusX = scale * Math.hypot(Math.max(-minX, maxX), Math.max(-minZ, maxZ)) * camera.getColumnsPerUnit();
        double radiusY = radiusX * context.view.getGroundScale();
        double centerColumn = camera.projectColumn(x, y, z);
        double centerRow = camera.projectRow(x, y, z);
        for (int row = (int) Math.max(0, centerRow - radiusY);
                row < Math.min(context.target.getHeight(), centerRow + radiusY);
                row++) {
            for (int column = (int) Math.max(0, centerColumn - radiusX);
                    column < Math.min(context.target.getWidth(), centerColumn + radiusX);
                    column++) {
                if (unprojectGround(context, column, row, y)) {
                    double localX = (position.x - x) * cos - (position.z - z) * sin;
                    double localZ = (position.x - x) * sin + (position.z - z) * cos;
                    if (localX >= minX && localX < maxX && localZ >= minZ && localZ < maxZ) {
                        context.frame.shadePixelOnce(row * context.target.getWidth() + column);
                    }
                }
            }
        }
    }

    /** Returns whether a pixel shows a horizontal surface at the engine height {@code y}, and if so sets {@link #position} to it. */
    private boolean unprojectGround(DrawContext context, int column, int row, double y) {
        int cell = context.target.getCells()[row * context.target.getWidth() + column];
        return Framebuffer.unpackSurface(cell) == Surface.UP
                && Math.abs(context.camera.unproject(column, row, Framebuffer.unpackDepth(cell), position).y - y)
                        < HEIGHT_TOLERANCE;
    }
}
