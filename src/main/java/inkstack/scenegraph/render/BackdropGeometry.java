package inkstack.scenegraph.render;

import inkstack.raster.Blitter;
import inkstack.raster.Framebuffer;
import inkstack.raster.Point;
import inkstack.raster.Projection;
import inkstack.raster.Rasterizer;
import inkstack.raster.Texture;
import inkstack.scene.Billboard;
import inkstack.scene.Camera;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.NodeInstance;

/** An unscaled, unlit image behind or in front of the world. It has no bounds, and is never culled. */
final class BackdropGeometry extends NodeGeometry {
    BackdropGeometry(NodeInstance node) {
        super(node);
    }

    @Override
    void addBounds(Projection matrix, double unitScale) {}

    @Override
    ShadowType getCasterType() {
        return ShadowType.NONE;
    }

    @Override
    void draw(DrawContext context) {
        Camera camera = context.camera;
        Billboard billboard = node.getBillboard(0);
        Texture texture = billboard.texture();
        NodeProperties.Repeat repeat = node.get(NodeProperties.REPEAT);
        int column;
        int row;
        if (node.get(NodeProperties.SPACE) == NodeProperties.BackdropSpace.SKY) {
            double columnsPerDegree = SkyPainter.getPixelsPerDegree(camera);
            if (repeat != NodeProperties.Repeat.NONE) {
                // A whole number of copies makes a full turn, so that there is no jump behind the camera.
                columnsPerDegree =
                        Math.max(1, Math.rint(360 * columnsPerDegree / texture.getWidth())) * texture.getWidth() / 360;
            }
            double bearing = node.getX() + camera.getYaw();
            column = Rasterizer.toPixel(
                    camera.getCenterColumn() + (bearing - 360 * Math.rint(bearing / 360)) * columnsPerDegree);
            row = Rasterizer.toPixel(SkyPainter.computeRow(camera, node.getY()));
        } else {
            double texelsPerUnit = context.view.getUnitScale() * Camera.PIXELS_PER_UNIT;
            double parallax = node.get(NodeProperties.PARALLAX);
            double verticalParallax = node.getNode().has(NodeProperties.VERTICAL_PARALLAX)
                    ? node.get(NodeProperties.VERTICAL_PARALLAX)
                    : parallax;
            int centerColumn = Camera.snapToPixel(camera.getCenterColumn());
            int centerRow = Camera.snapToPixel(context.view.getMargin() + camera.getHeight() / 2.0);
            double scrollX;
            double scrollY;
            if (camera.getKind().isPerspective()) {
                scrollX = camera.getRight().dot(camera.getFocus()) * camera.getColumnsPerUnit();
                scrollY = -camera.getUp().dot(camera.getFocus()) * camera.getRowsPerUnit();
            } else {
                scrollX = centerColumn - camera.projectColumn(0, 0, 0);
                scrollY = centerRow - camera.projectRow(0, 0, 0);
            }
            column = centerColumn
                    + Camera.snapToPixel(node.getX() * texelsPerUnit)
                    - Camera.snapToPixel(scrollX * parallax);
            row = centerRow
                    - Camera.snapToPixel(node.getY() * texelsPerUnit)
                    - Camera.snapToPixel(scrollY * verticalParallax);
        }
        drawCopies(
                context,
                billboard,
                column - billboard.anchorX() - context.originColumn,
                row - billboard.anchorY() - context.originRow,
                repeat);
    }

    private void drawCopies(DrawContext context, Billboard billboard, int left, int top, NodeProperties.Repeat repeat) {
        Texture texture = billboard.texture();
        int width = texture.getWidth();
        int height = texture.getHeight();
        int firstLeft = repeat == NodeProperties.Repeat.NONE ? left : -Math.floorMod(-left, width);
        int endLeft = Math.min(
                context.target.getWidth(), repeat == NodeProperties.Repeat.NONE ? left + 1 : Integer.MAX_VALUE);
        int firstTop = repeat == NodeProperties.Repeat.BOTH ? -Math.floorMod(-top, height) : top;
        int endTop = Math.min(
                context.target.getHeight(), repeat == NodeProperties.Repeat.BOTH ? Integer.MAX_VALUE : top + 1);
        if (firstLeft >= endLeft || firstTop >= endTop || firstLeft + width <= 0 || firstTop + height <= 0) {
            return;
        }
        context.bindMaterial(node, node.getMaterial());
        Blitter blitter = node.get(NodeProperties.FOREGROUND)
                ? context.blitter.setDepth(Framebuffer.NEAREST)
                : context.blitter.disableDepthTest();
        for (int y = firstTop; y < endTop; y += height) {
            for (int x = firstLeft; x < endLeft; x += width) {
                blitter.draw(context.target, texture, x, y);
                if (context.consumeHit()) {
                    context.hit.setTexel(BillboardGeometry.toFrameTexel(node, billboard, new Point(-x, -y)));
                }
            }
        }
    }
}
