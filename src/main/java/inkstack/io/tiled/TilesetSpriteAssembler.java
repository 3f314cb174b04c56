package inkstack.io.tiled;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.io.core.MemoryBudget;
import inkstack.raster.ImageIndexer;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.List;
import java.util.function.Consumer;

/** Builds the sprite of a tile set file: one tilemap layer that shows each tile once, in the sheet's columns. */
final class TilesetSpriteAssembler {
    private TilesetSpriteAssembler() {}

    static Sprite assemble(TileSheet sheet, TiledImageSet images, MemoryBudget budget, Consumer<String> warningSink) {
        List<TileSheet.Tile> tiles = List.copyOf(sheet.getTiles().values());
        if (tiles.isEmpty()) {
            throw new InvalidRequestException("the tile set has no tiles; expected at least 1");
        }
        int width = sheet.getMaxTileSize().width();
        int height = sheet.getMaxTileSize().height();
        boolean isDimetric =
                sheet.getDefinition().hasDimetricGrid() && TileLayout.DIMETRIC.supportsTileSize(width, height);
        int columnCount = sheet.getColumnCount() > 0
                ? Math.min(sheet.getColumnCount(), tiles.size())
                : (int) Math.ceil(Math.sqrt(tiles.size()));
        int rowCount = Math.ceilDiv(tiles.size(), columnCount);
        // Dimetric rows are this many diamonds apart, so that no tile covers another.
        int rowStep = isDimetric ? Math.ceilDiv(height, width / 2) : 0;
        long rowHeight = isDimetric ? rowStep * (width / 2L) : height;
        SpriteLimits.requireSize((long) columnCount * width, (rowCount - 1) * rowHeight + height);
        Rect canvas = Rect.ofSize(columnCount * width, (int) ((rowCount - 1) * rowHeight + height));

        ImageIndexer.Result indexed = images.indexImages();
        TilesetConverter converter = new TilesetConverter(
                0,
                List.of(sheet),
                isDimetric ? TileLayout.DIMETRIC : TileLayout.SQUARE,
                image -> indexed.images().get(images.getIndex(image)),
                indexed.transparentIndex(),
                warningSink);
        Tileset tileset = converter.getTileset();
        int gridColumnCount = columnCount + (rowCount - 1) * rowStep;
        int gridRowCount = isDimetric ? gridColumnCount : rowCount;
        Rect celSize = tileset.getCellBounds(Rect.ofSize(gridColumnCount, gridRowCount));
        budget.reserve((long) celSize.width() * celSize.height() + 8L * gridColumnCount * gridRowCount);
        int[] cells = new int[gridColumnCount * gridRowCount];
        for (TileSheet.Tile tile : tiles) {
            int column = tile.index() % columnCount;
            int row = tile.index() / columnCount;
            int gridRow = isDimetric ? columnCount - 1 - column + row * rowStep : row;
            cells[gridRow * gridColumnCount + column + row * rowStep] = converter.getIndex(tile);
        }
        Rect first = tileset.getCellBounds(0, isDimetric ? columnCount - 1 : 0);
        TileGrid grid = new TileGrid(gridColumnCount, gridRowCount, cells);
        Cel cel = new Cel(0, celSize.x() - first.x(), celSize.y() - first.y(), tileset.getTileImage(0))
                .withTiles(grid, tileset);
        if (!sheet.getTileOffset().equals(Point.ORIGIN)) {
            warningSink.accept("the drawing offset of the tile set was left out");
        }
        return images.createSprite(canvas, indexed)
                .withTilesets(List.of(tileset))
                .withLayers(List.of(Layer.createTilemapLayer(0, "Tiles", 0).withCel(0, cel)))
                .withGrid(Rect.ofSize(width, height));
    }
}
