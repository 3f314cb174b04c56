package inkstack.document.tile;

import inkstack.document.Tileset;
import inkstack.raster.Rect;

/** The position of a pixel's center within its tile's footprint, from 0 to 1 along the column and row axes. */
record TileGroundPosition(double column, double row) {
    static TileGroundPosition of(Tileset tileset, int x, int y) {
        Rect footprint = tileset.getLayout().getFootprint(tileset.getTileWidth(), tileset.getTileHeight());
        double u = (x + 0.5 - footprint.x()) / footprint.width();
        double v = (y + 0.5 - footprint.y()) / footprint.height();
        return tileset.isDimetric() ? new TileGroundPosition(v + u - 0.5, v - u + 0.5) : new TileGroundPosition(u, v);
    }

    boolean isOnTile() {
        return column > 0 && column < 1 && row > 0 && row < 1;
    }
}
