package inkstack.document;

import com.google.gson.annotations.SerializedName;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.Keyed;

/**
 * How the cells of a tilemap are arranged in its image. The {@code width} and {@code height} parameters are the size of
 * a tile image in pixels.
 */
public enum TileLayout implements Keyed {
    /** An orthogonal grid. */
    @SerializedName("SQUARE")
    SQUARE("square") {
        @Override
        public Point getCellPosition(int column, int row, int width, int height) {
            return new Point(column * width, row * height);
        }

        @Override
        public Point findCell(int x, int y, int width, int height) {
            return new Point(Math.floorDiv(x, width), Math.floorDiv(y, height));
        }

        @Override
        public Rect getFootprint(int width, int height) {
            return Rect.ofSize(width, height);
        }

        @Override
        public boolean supportsTileSize(int width, int height) {
            return true;
        }
    },
    /**
     * A 2:1 diamond at the bottom of each tile image. Columns advance down and right, and rows down and left. A diamond
     * contains the pixels whose centers are inside it: rows of 2, 6, 10, ... pixels and back, which tile without
     * overlap.
     */
    @SerializedName("DIMETRIC")
    DIMETRIC("dimetric") {
        @Override
        public Point getCellPosition(int column, int row, int width, int height) {
            return new Point((column - row) * width / 2, (column + row) * width / 4);
        }

        @Override
        public Point findCell(int x, int y, int width, int height) {
            // The offset from the diamond's top vertex to the pixel center, in half pixels, with y doubled to undo the
            // 2:1 ratio.
            int dx = 2 * x + 1 - width;
            int dy = 2 * (2 * (y - height) + width + 1);
            return new Point(Math.floorDiv(dy + dx, 2 * width), Math.floorDiv(dy - dx, 2 * width));
        }

        @Override
        public Rect getFootprint(int width, int height) {
            return new Rect(0, height - width / 2, width, width / 2);
        }

        @Override
        public boolean supportsTileSize(int width, int height) {
            return width % 4 == 0 && height >= width / 2;
        }
    };

    /** Returns the top-left corner of a cell's image, in pixels relative to that of cell (0, 0). */
    public abstract Point getCellPosition(int column, int row, int width, int height);

    /**
     * Returns the column and row whose footprint contains pixel (x, y), which is relative to the image of cell (0, 0).
     */
    public abstract Point findCell(int x, int y, int width, int height);

    /** Returns the bounding rectangle of the ground that a tile covers, relative to its image. */
    public abstract Rect getFootprint(int width, int height);

    /** Returns whether tiles of that size can use this layout. */
    public abstract boolean supportsTileSize(int width, int height);

    private final String key;

    TileLayout(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns the number of pixels by which a dimetric tile's opaque pixels extend above its diamond. */
    public static int computeTileElevation(IndexedImage tile, int tileWidth) {
        Rect opaqueBounds = tile.computeOpaqueBounds();
        // Some artists leave the diamond's top row transparent, so clamp at 0.
        return opaqueBounds.isEmpty() ? 0 : Math.max(0, tile.getHeight() - tileWidth / 2 - opaqueBounds.y());
    }
}
