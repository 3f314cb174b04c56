package inkstack.scenegraph.render;

import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.Size;
import inkstack.raster.Projection;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tile map, drawn by descending its {@link TileMapSummary}. Where cells are only a few pixels wide, blocks of them
 * take the height of their first cell, so that the cost follows the screen's size and not the map's.
 */
final class TileMapGeometry extends NodeGeometry {
    private static final double MIN_BLOCK_PIXELS = 4;
    private static final List<Parameter<IntGrid>> CELL_GRIDS =
            List.of(NodeProperties.TILES, NodeProperties.SIDES, NodeProperties.HEIGHTS, NodeProperties.SLOPES);

    private final SquareTiles squareTiles;
    private final ImageTiles imageTiles;
    private @Nullable TileMapSummary summary;
    private boolean isSummaryCurrent;

    // The node at the last invalidation.
    private SceneNode definition;
    private Bounds localBounds = Bounds.EMPTY;
    private List<Integer> assetVersions = List.of();

    // The state of the current draw call.
    private boolean isSquare;
    private double margin;
    /** The child of a region that is farthest from the camera: bit 0 for its column, and bit 1 for its row. */
    private int firstChild;

    TileMapGeometry(NodeInstance node) {
        super(node);
        definition = node.getNode();
        squareTiles = new SquareTiles(node);
        imageTiles = new ImageTiles(node);
    }

    @Override
    void invalidate() {
        isSummaryCurrent = false;
        definition = node.getNode();
        localBounds = node.getBounds();
        assetVersions = listAssetVersions();
    }

    /**
     * If only cells have changed since {@link #invalidate}, and no bound but the top, adds the bounds of those cells to
     * {@code result} and returns true. {@code matrix} is scratch space.
     */
    boolean addEditedRows(BoundingBox result, Projection matrix, double unitScale) {
        SceneNode previous = definition;
        SceneNode current = node.getNode();
        Bounds bounds = node.getBounds();
        if (localBounds.minY() != bounds.minY()
                || localBounds.maxX() != bounds.maxX()
                || localBounds.maxZ() != bounds.maxZ()
                || !assetVersions.equals(listAssetVersions())
                || !withoutCells(previous).equals(withoutCells(current))) {
            return false;
        }
        ModelTransform.set(matrix, node, unitScale, node.getScale() * unitScale, node.getYaw(), 0, 0);
        for (int row = 0; row < node.getTileMap().getRowCount(); row++) {
            for (Parameter<IntGrid> grid : CELL_GRIDS) {
                if (!previous.get(grid).hasSameRow(current.get(grid), row)) {
                    addEditedCells(result, matrix, unitScale, previous.get(grid), current.get(grid), row);
                }
            }
        }
        return true;
    }

    /** Adds the columns from the first to the last cell that differs, in whole chunks, which contain any merged block. */
    private void addEditedCells(
            BoundingBox result, Projection matrix, double unitScale, IntGrid previous, IntGrid current, int row) {
        TileMapCells cells = node.getTileMap();
        int left = 0;
        int right = cells.getColumnCount();
        while (left < right && previous.hasSameCell(current, left, row)) {
            left++;
        }
        while (left < right && previous.hasSameCell(current, right - 1, row)) {
            right--;
        }
        int chunkSize = TileMapSummary.CHUNK_SIZE;
        Bounds area = new Bounds(
                Math.floorDiv(left, chunkSize) * chunkSize * cells.getCellWidth(),
                localBounds.minY(),
                row * cells.getCellDepth(),
                Math.ceilDiv(right, chunkSize) * chunkSize * cells.getCellWidth(),
                Math.max(localBounds.maxY(), node.getBounds().maxY()),
                (row + 1) * cells.getCellDepth());
        result.addTransformed(area, matrix, getBoundsMargin(unitScale));
    }

    private static SceneNode withoutCells(SceneNode source) {
        SceneNode result = source;
        for (Parameter<IntGrid> grid : CELL_GRIDS) {
            result = result.without(grid);
        }
        return result;
    }

    private List<Integer> listAssetVersions() {
        return Stream.concat(Stream.of(node.getMaterial()), node.getMaterials().stream())
                .filter(MaterialInstance::hasSprite)
                .map(material -> material.getAsset().getVersion())
                .toList();
    }

    @Override
    boolean canFold() {
        return node.get(NodeProperties.EXTRUDE) == 0
                && node.get(NodeProperties.TILE_SHAPE) != NodeProperties.TileShape.DIAMOND;
    }

    @Override
    double getBoundsMargin(double unitScale) {
        return super.getBoundsMargin(unitScale) + computeImageMargin(unitScale) * node.getScale() * unitScale;
    }

    /** Dimetric images have their own shading, and their sides are lit as sprites. */
    @Override
    ShadowType getCasterType() {
        return node.get(NodeProperties.TILE_SHAPE) == NodeProperties.TileShape.DIAMOND
                ? ShadowType.NONE
                : ShadowType.SOLID;
    }

    @Override
    boolean usesOnlyRasterizer(SceneCamera view) {
        return node.get(NodeProperties.TILE_SHAPE) != NodeProperties.TileShape.DIAMOND;
    }

    @Override
    void draw(DrawContext context) {
        if (summary == null || !isSummaryCurrent) {
            summary = new TileMapSummary(node, summary);
            isSummaryCurrent = true;
        }
        double unitScale = context.view.getUnitScale();
        boolean folds = context.foldsGround() && canFold();
        boolean isLevel = node.getBounds().minY() == node.getBounds().maxY();
        context.setTransform(node, node.getScale() * unitScale, node.getYaw(), folds && isLevel ? 90 : 0, 0);
        isSquare = node.get(NodeProperties.TILE_SHAPE) == NodeProperties.TileShape.SQUARE;
        margin = computeImageMargin(unitScale);
        double viewYaw = context.camera.getYaw() - node.getYaw();
        firstChild = (Degrees.sin(viewYaw) < 0 ? 1 : 0) | (Degrees.cos(viewYaw) < 0 ? 2 : 0);
        if (isSquare) {
            squareTiles.begin(context);
        } else {
            imageTiles.begin(context);
        }
        drawRegion(context, summary, summary.getRootLevel(), 0, 0);
        if (folds && !isLevel && isSquare) {
            squareTiles.drawCrossSection(context);
        }
    }

    /** Returns the world units by which a tile's image can exceed its cell. */
    private double computeImageMargin(double unitScale) {
        Size tileSize = node.get(NodeProperties.TILE_SIZE);
        return switch (node.get(NodeProperties.TILE_SHAPE)) {
            case SQUARE -> 0;
            case HEXAGON -> Math.max(tileSize.width(), tileSize.height()) / (unitScale * Camera.PIXELS_PER_UNIT);
            case DIAMOND ->
                Math.max(tileSize.width(), tileSize.height())
                        / Math.min(unitScale * Camera.PIXELS_PER_UNIT, tileSize.width() / 2.0);
        };
    }

    private void drawRegion(DrawContext context, TileMapSummary regions, int level, int regionColumn, int regionRow) {
        if (!regions.hasCells(level, regionColumn, regionRow)) {
            return;
        }
        TileMapCells cells = node.getTileMap();
        int size = TileMapSummary.CHUNK_SIZE << level;
        int left = regionColumn * size;
        int top = regionRow * size;
        int right = Math.min(cells.getColumnCount(), left + size);
        int bottom = Math.min(cells.getRowCount(), top + size);
        double minHeight = regions.getMinHeight(level, regionColumn, regionRow);
        double maxHeight = regions.getMaxHeight(level, regionColumn, regionRow);
        double x = (left + right) * cells.getCellWidth() / 2;
        double y = (minHeight + maxHeight) / 2;
        double z = (top + bottom) * cells.getCellDepth() / 2;
        double extentX = x - left * cells.getCellWidth() + margin;
        double extentY = y - minHeight + margin;
        double extentZ = z - top * cells.getCellDepth() + margin;
        if (context.culler.isBoxOutside(x, y, z, extentX, extentY, extentZ)) {
            return;
        }
        if (isSquare && minHeight == maxHeight) {
            squareTiles.drawLevelTop(context, left, top, right, bottom, maxHeight);
            return;
        }
        double radius = Math.sqrt(extentX * extentX + extentY * extentY + extentZ * extentZ);
        double cellPixels =
                Math.max(cells.getCellWidth(), cells.getCellDepth()) * context.computePixelsPerUnit(x, y, z, radius);
        int stride = 1;
        while (stride < size && stride * cellPixels < MIN_BLOCK_PIXELS && cellPixels < getMaxMergedCellPixels()) {
            stride *= 2;
        }
        if (size > stride * TileMapSummary.CHUNK_SIZE) {
            for (int index = 0; index < 4; index++) {
                int child = index ^ firstChild;
                drawRegion(context, regions, level - 1, 2 * regionColumn + (child & 1), 2 * regionRow + (child >> 1));
            }
        } else if (isSquare) {
            squareTiles.drawBlocks(context, left, top, right, bottom, stride);
        } else {
            imageTiles.drawBlocks(context, left, top, right, bottom, stride, firstChild);
        }
    }

    /** Cells that are shown at their own size are never merged, however small their tiles are. */
    private double getMaxMergedCellPixels() {
        return node.get(NodeProperties.TILE_SIZE).width() / 2.0;
    }
}
