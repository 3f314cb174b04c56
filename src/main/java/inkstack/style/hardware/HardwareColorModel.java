package inkstack.style.hardware;

import inkstack.raster.Rect;
import inkstack.util.Keyed;

/**
 * How a console assigns colors: each cell selects one of a few sub-palettes.
 *
 * @param colorsPerPalette the number of colors per sub-palette, excluding a shared color 0
 */
public record HardwareColorModel(Rect cellSize, int paletteCount, int colorsPerPalette, ColorZeroMode colorZeroMode) {
    public static final Rect TILE_SIZE = Rect.ofSize(8, 8);

    /** The tile count of the largest map that has sub-palettes. */
    static final int MAX_MAP_TILES = 64 * 64;

    /** The meaning of pixel value 0. */
    public enum ColorZeroMode implements Keyed {
        /** One color that all sub-palettes share. */
        BACKDROP("backdrop"),
        /** Transparent; cells are hardware sprites. */
        TRANSPARENT("transparent"),
        /** An ordinary color of the sub-palette. */
        OWN("own");

        private final String key;

        ColorZeroMode(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** Returns the number of distinct pixel values. */
    public int getSlotCount() {
        return colorZeroMode == ColorZeroMode.OWN ? colorsPerPalette : colorsPerPalette + 1;
    }

    public boolean isSpriteMode() {
        return colorZeroMode == ColorZeroMode.TRANSPARENT;
    }

    /** Returns the size of the unit that is stored, repeated and flipped: a tile, or a whole hardware sprite. */
    public Rect getPatternSize() {
        return isSpriteMode() ? cellSize : TILE_SIZE;
    }

    public int getTilesPerPattern() {
        return getPatternSize().width() * getPatternSize().height() / (TILE_SIZE.width() * TILE_SIZE.height());
    }

    /** Returns the noun for a cell in messages. */
    public String getCellName() {
        return isSpriteMode() ? "sprite" : "cell";
    }
}
