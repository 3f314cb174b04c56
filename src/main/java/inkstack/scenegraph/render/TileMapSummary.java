package inkstack.scenegraph.render;

import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A quadtree over a tile map with the height range of each square region, for culling and for drawing level ground as one
 * quad. A region of level {@code n} is {@code CHUNK_SIZE << n} cells wide.
 */
final class TileMapSummary {
    static final int CHUNK_SIZE = 8;

    private final SceneNode definition;
    private final TileMapCells cells;
    /** The height down to which sides extend where a cell has no neighbor. */
    private final double baseHeight;
    /** By level, then by region in reading order. A region without cells has a minimum above its maximum. */
    private final double[][] minHeights;

    private final double[][] maxHeights;

    /** @param previous a summary whose unchanged rows are reused */
    TileMapSummary(NodeInstance node, @Nullable TileMapSummary previous) {
        definition = node.getNode();
        cells = node.getTileMap();
        baseHeight = node.getBounds().minY();
        int levelCount = 1;
        while (CHUNK_SIZE << (levelCount - 1) < Math.max(cells.getColumnCount(), cells.getRowCount())) {
            levelCount++;
        }
        minHeights = new double[levelCount][];
        maxHeights = new double[levelCount][];
        for (int level = 0; level < levelCount; level++) {
            minHeights[level] = new double[getColumnCount(level) * getRowCount(level)];
            maxHeights[level] = new double[minHeights[level].length];
            Arrays.fill(minHeights[level], Double.POSITIVE_INFINITY);
            Arrays.fill(maxHeights[level], Double.NEGATIVE_INFINITY);
        }
        int columnCount = getColumnCount(0);
        for (int row = 0; row < getRowCount(0); row++) {
            if (previous != null && hasSameChunkRow(previous, row)) {
                System.arraycopy(
                        previous.minHeights[0], row * columnCount, minHeights[0], row * columnCount, columnCount);
                System.arraycopy(
                        previous.maxHeights[0], row * columnCount, maxHeights[0], row * columnCount, columnCount);
            } else {
                for (int column = 0; column < columnCount; column++) {
                    summarizeChunk(column, row);
                }
            }
        }
        for (int level = 1; level < levelCount; level++) {
            for (int child = 0; child < minHeights[level - 1].length; child++) {
                int parent = child / getColumnCount(level - 1) / 2 * getColumnCount(level)
                        + child % getColumnCount(level - 1) / 2;
                minHeights[level][parent] = Math.min(minHeights[level][parent], minHeights[level - 1][child]);
                maxHeights[level][parent] = Math.max(maxHeights[level][parent], maxHeights[level - 1][child]);
            }
        }
    }

    int getRootLevel() {
        return minHeights.length - 1;
    }

    /** Returns whether a region is inside the map and has a cell. */
    boolean hasCells(int level, int column, int row) {
        return column < getColumnCount(level)
                && row < getRowCount(level)
                && getMinHeight(level, column, row) <= getMaxHeight(level, column, row);
    }

    /** Returns the lowest point of a region's tops and sides. It equals the highest only if the region is level and has no sides. */
    double getMinHeight(int level, int column, int row) {
        return minHeights[level][row * getColumnCount(level) + column];
    }

    double getMaxHeight(int level, int column, int row) {
        return maxHeights[level][row * getColumnCount(level) + column];
    }

    private int getColumnCount(int level) {
        return Math.ceilDiv(cells.getColumnCount(), CHUNK_SIZE << level);
    }

    private int getRowCount(int level) {
        return Math.ceilDiv(cells.getRowCount(), CHUNK_SIZE << level);
    }

    private boolean hasSameChunkRow(TileMapSummary other, int chunkRow) {
        boolean hasTiles = definition.has(NodeProperties.TILES);
        boolean isSame = other.baseHeight == baseHeight
                && cells.getColumnCount() == other.cells.getColumnCount()
                && cells.getRowCount() == other.cells.getRowCount()
                && hasTiles == other.definition.has(NodeProperties.TILES)
                && definition.get(NodeProperties.HEIGHT_STEP).equals(other.definition.get(NodeProperties.HEIGHT_STEP))
                && definition.get(NodeProperties.EXTRUDE).equals(other.definition.get(NodeProperties.EXTRUDE));
        for (int row = chunkRow * CHUNK_SIZE - 1; row <= (chunkRow + 1) * CHUNK_SIZE && isSame; row++) {
            isSame = definition.get(NodeProperties.TILES).hasSameRow(other.definition.get(NodeProperties.TILES), row)
                    && definition
                            .get(NodeProperties.HEIGHTS)
                            .hasSameRow(other.definition.get(NodeProperties.HEIGHTS), row)
                    && definition
                            .get(NodeProperties.SLOPES)
                            .hasSameRow(other.definition.get(NodeProperties.SLOPES), row);
            for (int column = 0; !hasTiles && isSame && column < cells.getColumnCount(); column++) {
                isSame = cells.hasCell(column, row) == other.cells.hasCell(column, row);
            }
        }
        return isSame;
    }

    /** The minimum includes the bordering cells, to which sides extend. */
    private void summarizeChunk(int chunkColumn, int chunkRow) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (int y = -1; y <= CHUNK_SIZE; y++) {
            for (int x = -1; x <= CHUNK_SIZE; x++) {
                int column = chunkColumn * CHUNK_SIZE + x;
                int row = chunkRow * CHUNK_SIZE + y;
                if (!cells.hasCell(column, row)) {
                    min = Math.min(min, baseHeight);
                    continue;
                }
                // A slope runs along one axis, so two opposite corners have its extremes.
                double first = cells.getHeight(column, row, 0, 0);
                double second = cells.getHeight(column, row, 1, 1);
                min = Math.min(min, Math.min(first, second));
                if (x >= 0 && y >= 0 && x < CHUNK_SIZE && y < CHUNK_SIZE) {
                    max = Math.max(max, Math.max(first, second));
                }
            }
        }
        if (min <= max) {
            minHeights[0][chunkRow * getColumnCount(0) + chunkColumn] = min;
            maxHeights[0][chunkRow * getColumnCount(0) + chunkColumn] = max;
        }
    }
}
