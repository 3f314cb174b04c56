package inkstack.ui.palette;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;

/**
 * The positions of palette entries in the swatch grid.
 *
 * @param cellSize the width and height of one cell in pixels, including its gap
 */
record SwatchLayout(int colorCount, int columnCount, int cellSize) {
    private static final int MIN_CELL_SIZE = 13;
    private static final int MAX_CELL_SIZE = 30;
    private static final int LARGE_PALETTE_SIZE = 64;

    /**
     * Returns the layout with the largest cells that shows all entries. The column count is a multiple of 4, and at
     * least 16 for large palettes, so that hardware palettes are aligned.
     */
    static SwatchLayout fitToSize(int colorCount, int width, int height) {
        int columnCount = colorCount >= LARGE_PALETTE_SIZE && width / 16 >= UIScale.scale(MIN_CELL_SIZE) ? 16 : 4;
        while (width / (columnCount + 4) >= UIScale.scale(MIN_CELL_SIZE)
                && (width / columnCount > UIScale.scale(MAX_CELL_SIZE)
                        || computeMaxCellSize(colorCount, columnCount, height) < width / (columnCount + 4))) {
            columnCount += 4;
        }
        int cellSize = computeMaxCellSize(colorCount, columnCount, height);
        return new SwatchLayout(
                colorCount,
                columnCount,
                Math.max(
                        1,
                        cellSize < UIScale.scale(MIN_CELL_SIZE)
                                ? width / columnCount
                                : Math.min(cellSize, width / columnCount)));
    }

    private static int computeMaxCellSize(int colorCount, int columnCount, int height) {
        return height / Math.ceilDiv(colorCount, columnCount);
    }

    int getHeight() {
        return Math.ceilDiv(colorCount, columnCount) * cellSize;
    }

    Rectangle getCellBounds(int index) {
        return new Rectangle(
                index % columnCount * cellSize, index / columnCount * cellSize, cellSize - 1, cellSize - 1);
    }

    /** Returns the index of the entry at the point, or -1 if there is none. */
    int getIndexAt(int x, int y) {
        int index = y / cellSize * columnCount + x / cellSize;
        return x < 0 || y < 0 || x >= columnCount * cellSize || index >= colorCount ? -1 : index;
    }

    int getNearestIndex(int x, int y) {
        return Math.min(
                colorCount - 1, Math.max(0, y / cellSize) * columnCount + Math.clamp(x / cellSize, 0, columnCount - 1));
    }

    /** Returns the index before which entries dropped at the point are inserted; {@code colorCount} for the end. */
    int getInsertionIndexAt(int x, int y) {
        int index = getNearestIndex(x, y);
        return x > getCellBounds(index).getCenterX() || y >= getHeight() ? index + 1 : index;
    }
}
