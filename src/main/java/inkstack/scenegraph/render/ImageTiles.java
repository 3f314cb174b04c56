package inkstack.scenegraph.render;

import inkstack.raster.FragmentBuffer;
import inkstack.raster.Framebuffer;
import inkstack.raster.Point;
import inkstack.raster.Projection;
import inkstack.raster.Rasterizer;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.TileMapCells;

/**
 * Draws the cells of a diamond or hexagon tile map, in world units of the node. A diamond tile shows a block that stands
 * at its cell's height, less the extrusion. The dimetric view copies its image, with the block's depth; the other views
 * map the image back onto the block's faces.
 */
final class ImageTiles {
    /** Texels by which a face's texture coordinates stay inside the stepped edges of the image. */
    private static final double INSET = 1.5;

    private final NodeInstance node;
    private boolean isHexagonal;
    private boolean copiesImages;
    private boolean isDepthOnly;
    private double texelsPerUnit;
    private double extrusion;

    ImageTiles(NodeInstance node) {
        this.node = node;
    }

    /** Reads the node's current state. The context must have the node's transform. */
    void begin(DrawContext context) {
        context.bindMaterial(node, node.getMaterial());
        isHexagonal = node.get(NodeProperties.TILE_SHAPE) == NodeProperties.TileShape.HEXAGON;
        copiesImages =
                context.view.getView() == ViewType.DIMETRIC && (context.camera.getYaw() - 45 - node.getYaw()) % 90 == 0;
        texelsPerUnit = context.view.getUnitScale() * Camera.PIXELS_PER_UNIT;
        extrusion = node.get(NodeProperties.EXTRUDE);
        isDepthOnly = node.get(NodeProperties.DEPTH_ONLY);
    }

    /**
     * Draws a rectangle of cells from far to near, as square blocks of {@code stride} cells.
     *
     * @param reversedAxes bit 0 if the last column is the farthest, and bit 1 if the last row is
     */
    void drawBlocks(DrawContext context, int left, int top, int right, int bottom, int stride, int reversedAxes) {
        TileMapCells cells = node.getTileMap();
        FrameImage image = node.getMaterial().getImage();
        int columnCount = Math.ceilDiv(right - left, stride);
        int rowCount = Math.ceilDiv(bottom - top, stride);
        for (int y = 0; y < rowCount; y++) {
            for (int x = 0; x < columnCount; x++) {
                int column = left + stride * ((reversedAxes & 1) == 0 ? x : columnCount - 1 - x);
                int row = top + stride * ((reversedAxes & 2) == 0 ? y : rowCount - 1 - y);
                int tile = cells.getTile(column, row);
                if (tile < 0) {
                    continue;
                }
                Texture texture = image.getTile(tile);
                double height = cells.getHeight(column, row, 0.5, 0.5);
                if (isHexagonal) {
                    drawHexagon(context, texture, column, row, stride, height);
                } else if (copiesImages && stride == 1) {
                    copyImage(context, texture, column, row, height - extrusion);
                } else if (!isDepthOnly) {
                    drawBlockFaces(context, texture, column, row, stride, height - extrusion);
                }
            }
        }
    }

    private void drawHexagon(DrawContext context, Texture texture, int column, int row, int stride, double y) {
        TileMapCells cells = node.getTileMap();
        double left = column * cells.getCellWidth();
        double right = left + stride * texture.getWidth() / texelsPerUnit;
        double back = (row + column % 2 / 2.0) * cells.getCellDepth();
        double front = back + stride * cells.getCellDepth();
        context.rasterizer
                .addVertex(left, y, front, 0, 1)
                .addVertex(right, y, front, 1, 1)
                .addVertex(right, y, back, 1, 0)
                .addVertex(left, y, back, 0, 0)
                .fillDoubleSided(texture, context.applyUnlit(Surface.UP));
        recordPolygonHit(context, texture, column, row, 0, 1, 0);
    }

    private void copyImage(DrawContext context, Texture texture, int column, int row, double base) {
        Camera camera = context.camera;
        Framebuffer target = context.target;
        Projection projection = context.localProjection;
        double scale = camera.getZoom() * node.getScale();
        double centerColumn = projection.transformComponent(Projection.X, column + 0.5, base, row + 0.5);
        double centerRow = projection.transformComponent(Projection.Y, column + 0.5, base, row + 0.5);
        int width = Math.max(1, Camera.snapToPixel(texture.getWidth() * scale));
        int height = Math.max(1, Camera.snapToPixel(texture.getHeight() * scale));
        int left = Rasterizer.toPixel(centerColumn - width / 2.0);
        int top = Rasterizer.toPixel(centerRow + texelsPerUnit * scale / 2) - height;
        int firstX = Math.max(0, left);
        int endX = Math.min(target.getWidth(), left + width);
        int endY = firstX < endX ? Math.min(target.getHeight(), top + height) : 0;
        double sinPitch = -camera.getForward().y();
        double cosPitch = camera.getUp().y();
        double depthPerUnit = camera.getDepthPerUnit(0);
        double centerDepth = projection.transformComponent(Projection.DEPTH, column + 0.5, base, row + 0.5);
        double rise =
                node.getTileMap().computeBlockRise(texture, texelsPerUnit) * node.getScale() / Camera.PIXELS_PER_UNIT;
        double halfDiagonal = Math.sqrt(0.5) * context.view.getUnitScale() * node.getScale();
        double depthPerColumn = depthPerUnit / cosPitch / camera.getColumnsPerUnit();
        int topSurface = context.applyUnlit(Surface.UP);
        int sideSurface = rise == 0 ? topSurface : context.applyUnlit(Surface.SPRITE);
        int transparentIndex = texture.getTransparentIndex();
        boolean isUnscaled = scale == 1;
        boolean isPicking = context.pass == DrawContext.Pass.PICK;
        for (int y = Math.max(0, top); y < endY; y++) {
            int v = (2 * (y - top) + 1) * texture.getHeight() / (2 * height);
            byte[] texels = texture.getRows()[v];
            double unitsUp = (centerRow - y - 0.5) / camera.getRowsPerUnit();
            double topDepth = centerDepth + depthPerUnit * (rise - cosPitch * unitsUp) / sinPitch;
            double cornerDepth = centerDepth + depthPerUnit * (halfDiagonal + sinPitch * unitsUp) / cosPitch;
            // A ray enters a convex solid at the farthest of its front planes.
            double topRadius = (cornerDepth - topDepth) / depthPerColumn;
            int firstTopX = (int) Math.ceil(centerColumn - 0.5 - topRadius);
            int lastTopX = (int) Math.floor(centerColumn - 0.5 + topRadius);
            int topCell = Framebuffer.packCell(Framebuffer.clampDepth((int) topDepth), topSurface, 0);
            int rowStart = y * target.getWidth();
            for (int x = firstX; x < endX; x++) {
                int u = isUnscaled ? x - left : (2 * (x - left) + 1) * texture.getWidth() / (2 * width);
                int index = texels[u] & 0xff;
                if (index == transparentIndex) {
                    continue;
                }
                boolean isTop = x >= firstTopX && x <= lastTopX;
                double depth = isTop ? topDepth : cornerDepth - depthPerColumn * Math.abs(x + 0.5 - centerColumn);
                int cell = index
                        | (isTop ? topCell : Framebuffer.packCell(Framebuffer.clampDepth((int) depth), sideSurface, 0));
                if (isDepthOnly) {
                    writeDepth(target, rowStart + x, cell);
                    continue;
                }
                target.drawCell(rowStart + x, cell);
                if (isPicking && context.consumeHit()) {
                    double faceYaw = camera.getYaw() + (x + 0.5 < centerColumn ? -45 : 45);
                    context.hit.setNormal(
                            isTop ? 0 : Degrees.sin(faceYaw), isTop ? 1 : 0, isTop ? 0 : Degrees.cos(faceYaw));
                    context.hit.depth = depth;
                    recordHit(context, column, row, new Point(u, v));
                }
            }
        }
    }

    /** Retains the pixel's index and tag. A pixel with a translucent fragment is skipped, because the depth would hide that. */
    private static void writeDepth(Framebuffer target, int cellIndex, int cell) {
        int[] cells = target.getCells();
        if (cell > cells[cellIndex] && target.getFragments().getFirst(cellIndex) == FragmentBuffer.NONE) {
            cells[cellIndex] = Framebuffer.withIndex(cell, Framebuffer.unpackIndex(cells[cellIndex]));
        }
    }

    private void drawBlockFaces(DrawContext context, Texture texture, int column, int row, int stride, double base) {
        double diamondHeight = texture.getWidth() / 2.0;
        double rise = node.getTileMap().computeBlockRise(texture, diamondHeight);
        double top = base + rise / diamondHeight;
        double insetU = INSET / texture.getWidth();
        double insetV = INSET / 2 / texture.getHeight();
        double halfV = diamondHeight / 2 / texture.getHeight();
        double riseV = rise / texture.getHeight();
        double middleV = 1 - halfV - riseV;
        context.rasterizer
                .addVertex(column, top, row + stride, insetU, middleV)
                .addVertex(column + stride, top, row + stride, 0.5, middleV + halfV - insetV)
                .addVertex(column + stride, top, row, 1 - insetU, middleV)
                .addVertex(column, top, row, 0.5, middleV - halfV + insetV)
                .fillDoubleSided(texture, context.applyUnlit(Surface.UP));
        recordPolygonHit(context, texture, column, row, 0, 1, 0);
        for (int side = 0; rise > 0 && side < 4; side++) {
            // The sides run counterclockwise from +z. Those along x show the image's left half.
            int normalX = side % 2 == 1 ? 2 - side : 0;
            int normalZ = side % 2 == 0 ? 1 - side : 0;
            int leftX = column + stride * (1 + normalX - normalZ) / 2;
            int leftZ = row + stride * (1 + normalZ + normalX) / 2;
            double leftU = normalX == 0 ? 0 : 0.5;
            double leftV = middleV + (normalX == 0 ? 0 : halfV);
            double rightV = middleV + (normalX == 0 ? halfV : 0);
            double bottomV = riseV - insetV;
            context.rasterizer
                    .addVertex(leftX, base, leftZ, leftU, leftV + bottomV)
                    .addVertex(leftX + stride * normalZ, base, leftZ - stride * normalX, leftU + 0.5, rightV + bottomV)
                    .addVertex(leftX + stride * normalZ, top, leftZ - stride * normalX, leftU + 0.5, rightV)
                    .addVertex(leftX, top, leftZ, leftU, leftV)
                    .fillPolygon(texture, context.applyUnlit(Surface.SPRITE));
            recordPolygonHit(context, texture, column, row, normalX, 0, normalZ);
        }
    }

    private void recordPolygonHit(
            DrawContext context, Texture texture, int column, int row, int normalX, int normalY, int normalZ) {
        if (context.consumePolygonHit(normalX, normalY, normalZ)) {
            recordHit(context, column, row, context.findHitTexel(texture.getWidth(), texture.getHeight()));
        }
    }

    private void recordHit(DrawContext context, int column, int row, Point texel) {
        context.hit.cell = new Point(column, row);
        context.hit.setCellTexel(node.getTileMap().getTile(column, row), texel);
    }
}
