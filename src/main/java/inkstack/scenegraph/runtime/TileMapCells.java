package inkstack.scenegraph.runtime;

import inkstack.parameter.IntGrid;
import inkstack.parameter.Size;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Texture;
import inkstack.scene.HexGrid;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.asset.SpriteFrames;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The cells of a tile map, for drawing and collision. Lengths are world units in the node's own coordinates. Immutable. */
public final class TileMapCells {
    private final IntGrid tiles;
    private final IntGrid sides;
    private final IntGrid heights;
    private final IntGrid slopes;
    private final double heightStep;
    private final double extrusion;
    private final double cellWidth;
    private final double cellDepth;
    private final int columnCount;
    private final int rowCount;

    /** The cells that are drawn, in reading order, if the source itself is the map; otherwise null. */
    private final @Nullable BitSet drawnCells;

    private final Bounds bounds;
    /** In texels, with the center of the first cell at its origin; null unless the tiles are hexagons. */
    private final @Nullable HexGrid hexGrid;

    TileMapCells(SceneNode node, SpriteFrames frames, int texelsPerUnit) {
        tiles = node.get(NodeProperties.TILES);
        sides = node.get(NodeProperties.SIDES);
        heights = node.get(NodeProperties.HEIGHTS);
        slopes = node.get(NodeProperties.SLOPES);
        heightStep = node.get(NodeProperties.HEIGHT_STEP);
        extrusion = node.get(NodeProperties.EXTRUDE);
        Size tileSize = node.get(NodeProperties.TILE_SIZE);
        NodeProperties.TileShape shape = node.get(NodeProperties.TILE_SHAPE);
        hexGrid = shape == NodeProperties.TileShape.HEXAGON
                ? new HexGrid(
                        Math.max(tileSize.width(), tileSize.height()),
                        Math.min(tileSize.width(), tileSize.height()),
                        false)
                : null;
        double columnSpacing = hexGrid == null ? tileSize.width() : 0.75 * hexGrid.width();
        double rowSpacing = hexGrid == null ? tileSize.height() : hexGrid.height();
        cellWidth = shape == NodeProperties.TileShape.DIAMOND ? 1 : columnSpacing / texelsPerUnit;
        cellDepth = shape == NodeProperties.TileShape.DIAMOND ? 1 : rowSpacing / texelsPerUnit;
        if (node.has(NodeProperties.TILES)) {
            columnCount = tiles.getColumnCount();
            rowCount = tiles.getRowCount();
            drawnCells = null;
        } else {
            FrameImage image = frames.getImage(node.get(SourceProperties.FRAME));
            columnCount = image.getIndices().getWidth() / tileSize.width();
            rowCount = image.getIndices().getHeight() / tileSize.height();
            drawnCells = new BitSet();
            for (int index = 0; index < image.getCellCount(); index++) {
                drawnCells.set(index, hasDrawnPixel(image.getIndices(), image.getCellRect(index)));
            }
        }
        int minLevel = Math.min(0, heights.getMinValue());
        int maxLevel = Math.max(0, heights.getMaxValue()) + (slopes.getRowCount() > 0 ? 1 : 0);
        bounds = new Bounds(
                0,
                minLevel * heightStep,
                0,
                (columnCount + (hexGrid == null ? 0 : 1.0 / 3)) * cellWidth,
                maxLevel * heightStep + extrusion,
                (rowCount + (hexGrid == null ? 0 : 0.5)) * cellDepth);
    }

    public int getColumnCount() {
        return columnCount;
    }

    public int getRowCount() {
        return rowCount;
    }

    /** Returns the distance between columns, along x. */
    public double getCellWidth() {
        return cellWidth;
    }

    /** Returns the distance between rows, along z. */
    public double getCellDepth() {
        return cellDepth;
    }

    public boolean hasCell(int column, int row) {
        return getTile(column, row) >= 0;
    }

    /** Returns the tile on top of a cell; -1 for no cell, and outside the map. */
    public int getTile(int column, int row) {
        if (drawnCells == null) {
            return tiles.get(column, row, -1);
        }
        int index = row * columnCount + column;
        return column >= 0 && column < columnCount && row >= 0 && row < rowCount && drawnCells.get(index) ? index : -1;
    }

    /** Returns the tile on a cell's vertical faces; -1 for the material {@code side}, or else the cell's own tile. */
    public int getSideTile(int column, int row) {
        return sides.get(column, row, -1);
    }

    /** Returns the height of a cell's top at the fractions {@code u} along x and {@code v} along z, each from 0 to 1. */
    public double getHeight(int column, int row, double u, double v) {
        double slopeFraction = getSlopeFraction(slopes.get(column, row, 0), u, v);
        return (heights.get(column, row, 0) + slopeFraction) * heightStep + extrusion;
    }

    /** Returns how much of one step a value of {@link NodeProperties#SLOPES} adds at the fractions {@code u} and {@code v} of its cell. */
    public static double getSlopeFraction(int slope, double u, double v) {
        return switch (slope) {
            case 1 -> 1 - v;
            case 2 -> u;
            case 3 -> v;
            case 4 -> 1 - u;
            default -> 0;
        };
    }

    /** Returns the texels by which a diamond tile's image extends above a diamond of {@code diamondHeight} at its bottom. */
    public double computeBlockRise(Texture texture, double diamondHeight) {
        double rise = Math.max(
                0,
                texture.getHeight() - diamondHeight - texture.getOpaqueBounds().y());
        return extrusion > 0 ? Math.min(rise, extrusion * diamondHeight) : rise;
    }

    /** Returns the column and row of the cell at (x, z), which may be outside the map. */
    public Point findCell(double x, double z) {
        if (hexGrid == null) {
            return new Point((int) Math.floor(x / cellWidth), (int) Math.floor(z / cellDepth));
        }
        double texelsPerUnit = hexGrid.height() / cellDepth;
        Point axial =
                hexGrid.findCell(x * texelsPerUnit - hexGrid.width() / 2.0, z * texelsPerUnit - hexGrid.height() / 2.0);
        return new Point(axial.x(), axial.y() + Math.floorDiv(axial.x(), 2));
    }

    /** Returns the highest top within {@code radius} of (x, z) along each axis; negative infinity if there is no cell. */
    double getMaxHeight(double x, double z, double radius) {
        if (hexGrid != null) {
            return Math.max(
                    Math.max(getHexagonHeight(x - radius, z - radius), getHexagonHeight(x + radius, z - radius)),
                    Math.max(getHexagonHeight(x - radius, z + radius), getHexagonHeight(x + radius, z + radius)));
        }
        double minU = (x - radius) / cellWidth;
        double maxU = (x + radius) / cellWidth;
        double minV = (z - radius) / cellDepth;
        double maxV = (z + radius) / cellDepth;
        double maxHeight = Double.NEGATIVE_INFINITY;
        for (int row = (int) Math.max(0, minV); row <= Math.min(rowCount - 1, maxV); row++) {
            for (int column = (int) Math.max(0, minU); column <= Math.min(columnCount - 1, maxU); column++) {
                if (hasCell(column, row)) {
                    // A slope runs along one axis, so its maximum is at one of two opposite corners.
                    maxHeight = Math.max(
                            maxHeight,
                            Math.max(
                                    getHeight(column, row, Math.max(0, minU - column), Math.max(0, minV - row)),
                                    getHeight(column, row, Math.min(1, maxU - column), Math.min(1, maxV - row))));
                }
            }
        }
        return maxHeight;
    }

    private double getHexagonHeight(double x, double z) {
        Point cell = findCell(x, z);
        return hasCell(cell.x(), cell.y()) ? getHeight(cell.x(), cell.y(), 0.5, 0.5) : Double.NEGATIVE_INFINITY;
    }

    Bounds getBounds() {
        return bounds;
    }

    private static boolean hasDrawnPixel(IndexedImage image, Rect area) {
        for (int y = area.y(); y < area.getBottom(); y++) {
            for (int x = area.x(); x < area.getRight(); x++) {
                if (image.isOpaqueAt(x, y)) {
                    return true;
                }
            }
        }
        return false;
    }
}
