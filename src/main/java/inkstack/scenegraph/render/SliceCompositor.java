package inkstack.scenegraph.render;

import inkstack.raster.Framebuffer;
import inkstack.raster.Point;
import inkstack.raster.Projection;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.SpriteStack;
import inkstack.scene.StackRenderer;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws a stack with {@link StackRenderer}, and gives each pixel the depth of the top of its slice. */
final class SliceCompositor {
    /** Texels below the top of the bottom slice from which a surface receives the drop shadow. */
    private static final double SHADOW_TOLERANCE = 0.1;

    private final StackRenderer renderer = new StackRenderer().setWritesRows(true);
    /** A scratch target, which is all 0 between calls. */
    private Framebuffer colors = new Framebuffer(1, 1);

    private final StackRenderer.PixelVisitor shadowVisitor = this::shadePixel;
    private @Nullable BankedFrame shadowFrame;

    // The pivot's pixel and the depth plane of the bottom slice's top, as of the last call of aim.
    private int column;
    private int row;
    private double firstDepth;
    private double depthPerRow;
    private double depthPerHeight;

    void draw(DrawContext context, NodeInstance node, SliceLayers layers, int surface) {
        Framebuffer target = context.target;
        if (colors.getWidth() != target.getWidth() || colors.getHeight() != target.getHeight()) {
            colors = new Framebuffer(target.getWidth(), target.getHeight());
        }
        aim(context, node);
        for (int index = 0; index < layers.getLayers().size(); index++) {
            SpriteStack layer = layers.getLayers().get(index);

            renderer.draw(colors, layer, column, row);
            int[] colorCells = colors.getCells();

            int left = Math.max(0, renderer.getLeft());
            int right = Math.min(target.getWidth(), renderer.getRight());
            int bottom = Math.min(target.getHeight(), renderer.getBottom() + 1);
            for (int pixelRow = Math.max(0, renderer.getTop() - layer.getRowCount()); pixelRow < bottom; pixelRow++) {
                double rowDepth = firstDepth + depthPerRow * pixelRow;
                for (int cellIndex = pixelRow * target.getWidth() + left, end = cellIndex + right - left;
                        cellIndex < end;
                        cellIndex++) {
                    if (colorCells[cellIndex] != 0) {
                        int depth = (int) (rowDepth + depthPerHeight * Framebuffer.unpackDepth(colorCells[cellIndex]));
                        target.drawCell(
                                cellIndex,
                                Framebuffer.packCell(
                                        Framebuffer.clampDepth(depth),
                                        surface,
                                        Framebuffer.unpackIndex(colorCells[cellIndex])));
                        colorCells[cellIndex] = 0;
                    }
                }
            }
            if (context.consumeHit()) {
                context.hit.setNormal(0, 1, 0);
                SpriteStack.Voxel voxel = renderer.pickVoxel(layer, column, row, 0, 0);
                if (voxel != null) {
                    StackGeometry.setHitVoxel(context.hit, node, voxel.sliceIndex(), new Point(voxel.x(), voxel.y()));
                }
            }
        }
    }

    /** Darkens the pixels of the finished frame that are in the stack's drop shadow, and not above its base. */
    void drawShadow(DrawContext context, NodeInstance node, SliceLayers layers) {
        aim(context, node);
        shadowFrame = context.frame;
        for (int index = 0; index < layers.getLayers().size(); index++) {
            renderer.forEachShadowPixel(context.target, layers.getLayers().get(index), column, row, shadowVisitor);
        }
    }

    private void shadePixel(int x, int y) {
        BankedFrame frame = Objects.requireNonNull(shadowFrame, "shadowFrame");
        Framebuffer target = frame.getFramebuffer();
        if (x >= 0
                && y >= 0
                && target.getDepth(x, y) < firstDepth + depthPerRow * y - SHADOW_TOLERANCE * depthPerHeight) {
            frame.shadePixelOnce(y * target.getWidth() + x);
        }
    }

    private void aim(DrawContext context, NodeInstance node) {
        Camera camera = context.camera;
        double unitScale = context.view.getUnitScale();
        double x = node.getX() * unitScale;
        double y = node.getY() * unitScale;
        double z = node.getZ() * unitScale;
        double pivotRow = context.worldProjection.transformComponent(Projection.Y, x, y, z);
        column = Camera.snapToPixel(context.worldProjection.transformComponent(Projection.X, x, y, z));
        row = Camera.snapToPixel(pivotRow);
        double yaw = camera.getYaw() - node.getYaw();
        renderer.setOrientation(Degrees.cos(yaw), Degrees.sin(yaw), context.view.getGroundScale());
        double depthPerUnit = camera.getDepthPerUnit(0) / -camera.getForward().y();
        depthPerRow = depthPerUnit * camera.getUp().y() / camera.getRowsPerUnit();
        depthPerHeight = depthPerUnit / Camera.PIXELS_PER_UNIT;
        firstDepth = camera.projectDepth(x, y, z) + depthPerRow * (0.5 - pivotRow) + depthPerHeight;
    }
}
