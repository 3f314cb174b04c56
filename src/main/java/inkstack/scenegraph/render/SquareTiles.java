package inkstack.scenegraph.render;

import inkstack.raster.Point;
import inkstack.raster.Surface;
import inkstack.raster.TexelSampler;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws the tops and sides of a tile map's square cells, in world units of the node. Tops sample the map per pixel. */
final class SquareTiles implements TexelSampler {
    /** Texels by which polygons overlap, so that rounding opens no cracks at T-junctions. */
    private static final double OVERLAP_TEXELS = 0.01;
    /** The outward normal of each side, counterclockwise from the +z side. */
    private static final int[] NORMAL_X = {0, 1, 0, -1};

    private static final int[] NORMAL_Z = {1, 0, -1, 0};
    private static final long FRACTION_MASK = 0xffffffffL;

    private final NodeInstance node;
    private final int[] sideSurfaces = new int[4];
    /** By the side toward which the slope descends. */
    private final int[] slopeSurfaces = new int[4];

    private TileMapCells cells;
    private @Nullable MaterialInstance sideMaterial;
    private @Nullable FrameImage image;
    private double texelsPerUnit;
    private double overlap;

    // The state of the sampler, which only begin changes.
    private byte[][] sheetRows = {};
    private int transparentIndex;
    private int sheetColumnCount;
    private int tileWidth;
    private int tileHeight;
    /** The sheet row of each tile, which saves a division per pixel. */
    private int[] sheetRowByTile = {};

    SquareTiles(NodeInstance node) {
        this.node = node;
        cells = node.getTileMap();
    }

    /** Reads the node's current state. The context must have the node's transform. */
    void begin(DrawContext context) {
        cells = node.getTileMap();
        sideMaterial = node.findMaterial("side");
        texelsPerUnit = context.view.getUnitScale() * Camera.PIXELS_PER_UNIT;
        overlap = OVERLAP_TEXELS / texelsPerUnit;
        Texture sheet = context.bindMaterial(node, node.getMaterial());
        image = node.getMaterial().getImage();
        sheetRows = sheet.getRows();
        transparentIndex = sheet.getTransparentIndex();
        tileWidth = node.get(NodeProperties.TILE_SIZE).width();
        tileHeight = node.get(NodeProperties.TILE_SIZE).height();
        setSheetSize(sheet.getWidth() / tileWidth, sheet.getHeight() / tileHeight);
        double step = node.get(NodeProperties.HEIGHT_STEP);
        for (int side = 0; side < 4; side++) {
            sideSurfaces[side] = context.computeSurface(NORMAL_X[side], 0, NORMAL_Z[side]);
            slopeSurfaces[side] = context.computeSurface(
                    NORMAL_X[side] * step / cells.getCellWidth(), 1, NORMAL_Z[side] * step / cells.getCellDepth());
        }
    }

    private void setSheetSize(int columnCount, int rowCount) {
        if (columnCount != sheetColumnCount || sheetRowByTile.length != columnCount * rowCount) {
            sheetColumnCount = columnCount;
            sheetRowByTile = new int[columnCount * rowCount];
            Arrays.setAll(sheetRowByTile, tile -> tile / columnCount);
        }
    }

    @Override
    public int sampleTexel(long u, long v) {
        long x = u * cells.getColumnCount();
        long y = v * cells.getRowCount();
        int tile = cells.getTile((int) (x >>> Integer.SIZE), (int) (y >>> Integer.SIZE));
        if (tile < 0) {
            return -1;
        }
        int tileTop = sheetRowByTile[tile] * tileHeight;
        int tileLeft = (tile - sheetRowByTile[tile] * sheetColumnCount) * tileWidth;
        int index = sheetRows[tileTop + (int) (((y & FRACTION_MASK) * tileHeight) >>> Integer.SIZE)][
                        tileLeft + (int) (((x & FRACTION_MASK) * tileWidth) >>> Integer.SIZE)]
                & 0xff;
        return index == transparentIndex ? -1 : index;
    }

    /** Draws the tops of a rectangle of cells, given by its edges, at one height. */
    void drawLevelTop(DrawContext context, int left, int top, int right, int bottom, double height) {
        if (!context.skipsGround(height)) {
            drawTop(context, left, top, right, bottom, height, 0, 0);
        }
    }

    /** Draws a rectangle of cells as square blocks of {@code stride} cells, each with the shape of its first cell. */
    void drawBlocks(DrawContext context, int left, int top, int right, int bottom, int stride) {
        for (int row = top; row < bottom; row += stride) {
            int endRow = Math.min(bottom, row + stride);
            int runStart = left;
            double runHeight = Double.NaN;
            for (int column = left; column < right; column += stride) {
                int endColumn = Math.min(right, column + stride);
                boolean hasCell = cells.hasCell(column, row);
                double height = cells.getHeight(column, row, 0, 0);
                double riseX = cells.getHeight(column, row, 1, 0) - height;
                double riseZ = cells.getHeight(column, row, 0, 1) - height;
                double levelHeight = hasCell && riseX == 0 && riseZ == 0 ? height : Double.NaN;
                if (levelHeight != runHeight) {
                    if (!Double.isNaN(runHeight)) {
                        drawLevelTop(context, runStart, row, column, endRow, runHeight);
                    }
                    runStart = column;
                    runHeight = levelHeight;
                }
                if (hasCell && Double.isNaN(levelHeight)) {
                    drawTop(context, column, row, endColumn, endRow, height, riseX, riseZ);
                }
                for (int side = 0; hasCell && side < 4; side++) {
                    int neighborColumn = column + NORMAL_X[side] * stride;
                    int neighborRow = row + NORMAL_Z[side] * stride;
                    // An adjacent region may have another stride, so its heights are unknown.
                    boolean isNeighborKnown = stride == 1
                            || (neighborColumn >= left
                                    && neighborColumn < right
                                    && neighborRow >= top
                                    && neighborRow < bottom);
                    drawSide(
                            context,
                            column,
                            row,
                            endColumn,
                            endRow,
                            side,
                            isNeighborKnown ? neighborColumn : -1,
                            neighborRow,
                            node.getBounds().minY());
                }
            }
            if (!Double.isNaN(runHeight)) {
                drawLevelTop(context, runStart, row, right, endRow, runHeight);
            }
        }
    }

    /** Extends the map's outer sides down by its depth, so that terrain has a cross-section in the side view. */
    void drawCrossSection(DrawContext context) {
        double base = -node.getBounds().maxZ();
        for (int side = 0; side < 4; side++) {
            int cellCount = NORMAL_X[side] == 0 ? cells.getColumnCount() : cells.getRowCount();
            for (int index = 0; index < cellCount; index++) {
                int column = NORMAL_X[side] == 0 ? index : NORMAL_X[side] > 0 ? cells.getColumnCount() - 1 : 0;
                int row = NORMAL_X[side] != 0 ? index : NORMAL_Z[side] > 0 ? cells.getRowCount() - 1 : 0;
                if (cells.hasCell(column, row) && base < node.getBounds().minY()) {
                    drawSide(context, column, row, column + 1, row + 1, side, -1, -1, base);
                }
            }
        }
    }

    /** {@code height} is at the top-left corner, and the rises are over the whole rectangle. */
    private void drawTop(
            DrawContext context, int left, int top, int right, int bottom, double height, double riseX, double riseZ) {
        double mapWidth = cells.getColumnCount() * cells.getCellWidth();
        double mapDepth = cells.getRowCount() * cells.getCellDepth();
        double minX = Math.max(0, left * cells.getCellWidth() - overlap);
        double maxX = Math.min(mapWidth, right * cells.getCellWidth() + overlap);
        double minZ = Math.max(0, top * cells.getCellDepth() - overlap);
        double maxZ = Math.min(mapDepth, bottom * cells.getCellDepth() + overlap);
        context.bindMaterial(node, node.getMaterial());
        int surface = riseX != 0
                ? slopeSurfaces[riseX < 0 ? 1 : 3]
                : riseZ != 0 ? slopeSurfaces[riseZ < 0 ? 0 : 2] : Surface.UP;
        context.rasterizer
                .addVertex(minX, height + riseZ, maxZ, minX / mapWidth, maxZ / mapDepth)
                .addVertex(maxX, height + riseX + riseZ, maxZ, maxX / mapWidth, maxZ / mapDepth)
                .addVertex(maxX, height + riseX, minZ, maxX / mapWidth, minZ / mapDepth)
                .addVertex(minX, height, minZ, minX / mapWidth, minZ / mapDepth);
        if (context.pass == DrawContext.Pass.SHADOW
                && !context.target.hasTranslucentIndices()
                && isOpaque(left, top, right, bottom)) {
            context.rasterizer.fillDoubleSided(DrawContext.FLAT_TEXTURE, surface);
            return;
        }
        context.rasterizer.fillSampled(this, context.applyUnlit(surface));
        if (context.consumePolygonHit(-riseX / (maxX - minX), 1, -riseZ / (maxZ - minZ))) {
            Point texel = context.findHitTexel(cells.getColumnCount() * tileWidth, cells.getRowCount() * tileHeight);
            Point cell = new Point(texel.x() / tileWidth, texel.y() / tileHeight);
            context.hit.cell = cell;
            context.hit.setCellTexel(
                    Math.max(0, cells.getTile(cell.x(), cell.y())),
                    new Point(texel.x() % tileWidth, texel.y() % tileHeight));
        }
    }

    /** Returns true only for a rectangle of at most one chunk whose cells all have opaque tiles. */
    private boolean isOpaque(int left, int top, int right, int bottom) {
        boolean isOpaque = Math.max(right - left, bottom - top) <= TileMapSummary.CHUNK_SIZE;
        for (int row = top; row < bottom && isOpaque; row++) {
            for (int column = left; column < right && isOpaque; column++) {
                isOpaque = cells.hasCell(column, row)
                        && Objects.requireNonNull(image, "image")
                                .getTile(cells.getTile(column, row))
                                .isFullyOpaque();
            }
        }
        return isOpaque;
    }

    /** Draws one side of a block, from its top down to its neighbor's, or to {@code base} if the neighbor is absent. */
    private void drawSide(
            DrawContext context,
            int column,
            int row,
            int endColumn,
            int endRow,
            int side,
            int neighborColumn,
            int neighborRow,
            double base) {
        int normalX = NORMAL_X[side];
        int normalZ = NORMAL_Z[side];
        // The corners of the cell at the left and right ends of the side, as seen from outside.
        int leftU = (1 + normalX - normalZ) / 2;
        int leftV = (1 + normalZ + normalX) / 2;
        int rightU = leftU + normalZ;
        int rightV = leftV - normalX;
        double leftX = (leftU == 0 ? column : endColumn) * cells.getCellWidth();
        double leftZ = (leftV == 0 ? row : endRow) * cells.getCellDepth();
        if (!context.culler.isFrontFacing(normalX, 0, normalZ, normalX * leftX + normalZ * leftZ)) {
            return;
        }
        double leftTop = cells.getHeight(column, row, leftU, leftV);
        double rightTop = cells.getHeight(column, row, rightU, rightV);
        boolean hasNeighbor = cells.hasCell(neighborColumn, neighborRow);
        double leftBottom =
                hasNeighbor ? cells.getHeight(neighborColumn, neighborRow, leftU - normalX, leftV - normalZ) : base;
        double rightBottom =
                hasNeighbor ? cells.getHeight(neighborColumn, neighborRow, rightU - normalX, rightV - normalZ) : base;
        if (leftTop <= leftBottom && rightTop <= rightBottom) {
            return;
        }
        double bottom = Math.min(Math.min(leftBottom, rightBottom), Math.min(leftTop, rightTop)) - overlap;
        double rightX = (rightU == 0 ? column : endColumn) * cells.getCellWidth();
        double rightZ = (rightV == 0 ? row : endRow) * cells.getCellDepth();
        int tile = cells.getSideTile(column, row);
        Texture texture;
        double startU = 0;
        double endU = normalX == 0 ? endColumn - column : endRow - row;
        if (tile < 0 && sideMaterial != null) {
            texture = context.bindMaterial(node, sideMaterial);
            startU = (normalZ * leftX - normalX * leftZ) * texelsPerUnit / texture.getWidth();
            endU = (normalZ * rightX - normalX * rightZ) * texelsPerUnit / texture.getWidth();
        } else {
            tile = tile < 0 ? cells.getTile(column, row) : tile;
            context.bindMaterial(node, node.getMaterial());
            texture = Objects.requireNonNull(image, "image").getTile(tile);
        }
        double top = Math.max(leftTop, rightTop);
        double vPerUnit = texelsPerUnit / texture.getHeight();
        double overlapX = normalZ * overlap;
        double overlapZ = -normalX * overlap;
        context.rasterizer
                .addVertex(leftX - overlapX, bottom, leftZ - overlapZ, startU, (top - bottom) * vPerUnit)
                .addVertex(rightX + overlapX, bottom, rightZ + overlapZ, endU, (top - bottom) * vPerUnit)
                .addVertex(rightX + overlapX, rightTop, rightZ + overlapZ, endU, (top - rightTop) * vPerUnit)
                .addVertex(leftX - overlapX, leftTop, leftZ - overlapZ, startU, (top - leftTop) * vPerUnit)
                .fillPolygon(texture, context.applyUnlit(sideSurfaces[side]));
        if (context.consumePolygonHit(normalX, 0, normalZ)) {
            Point texel = context.findHitTexel(texture.getWidth(), texture.getHeight());
            context.hit.cell = new Point(column, row);
            if (tile < 0) {
                context.hit.setTexel(texel);
            } else {
                context.hit.setCellTexel(tile, texel);
            }
        }
    }
}
