package inkstack.export.console;

import inkstack.document.InvalidRequestException;
import inkstack.style.ConsolePlatform;
import inkstack.style.hardware.HardwareColorModel;

/**
 * Assigns tile numbers to the 8×8 tiles of each pattern. The SNES reads a large sprite from a table 16 tiles wide, so a
 * 16×16 one is tiles N, N+1, N+16 and N+17. Other platforms read consecutive tiles, column by column.
 *
 * @param columnCount the width of a pattern in tiles
 * @param rowCount the height of a pattern in tiles
 */
record TileAddressing(ConsolePlatform platform, int columnCount, int rowCount) {
    private static final int SNES_TABLE_COLUMNS = 16;

    TileAddressing {
        if (platform == ConsolePlatform.SNES && columnCount > SNES_TABLE_COLUMNS) {
            throw new InvalidRequestException("the style's cell is " + columnCount
                    + " tiles wide; an SNES tile table has " + SNES_TABLE_COLUMNS + " columns");
        }
    }

    static TileAddressing of(ConsolePlatform platform, HardwareColorModel hardware) {
        return new TileAddressing(
                platform,
                hardware.getPatternSize().width() / HardwareColorModel.TILE_SIZE.width(),
                hardware.getPatternSize().height() / HardwareColorModel.TILE_SIZE.height());
    }

    /** Returns the number of the tile at {@code (column, row)} within pattern {@code patternIndex}. */
    int getTileNumber(int patternIndex, int column, int row) {
        if (platform != ConsolePlatform.SNES) {
            return (patternIndex * columnCount + column) * rowCount + row;
        }
        int patternsPerRow = SNES_TABLE_COLUMNS / columnCount;
        return (patternIndex / patternsPerRow * rowCount + row) * SNES_TABLE_COLUMNS
                + patternIndex % patternsPerRow * columnCount
                + column;
    }

    /** Returns the number of tiles that {@code patternCount} patterns span, including unused ones between them. */
    int countTiles(int patternCount) {
        return patternCount == 0 ? 0 : getTileNumber(patternCount - 1, columnCount - 1, rowCount - 1) + 1;
    }
}
