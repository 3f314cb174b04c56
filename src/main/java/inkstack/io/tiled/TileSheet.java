package inkstack.io.tiled;

import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.document.TileLayout;
import inkstack.io.container.JsonNode;
import inkstack.io.core.MemoryBudget;
import inkstack.io.encode.EncodableImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The tiles of a {@link TilesetDefinition}, located in its loaded images. */
final class TileSheet {
    /** The estimated heap usage of one tile, excluding its pixels. */
    private static final int TILE_OVERHEAD_BYTES = 256;

    /** {@code index} is the tile's position in the sheet, which differs from its id in a collection with gaps. */
    record Tile(TileSheet sheet, int index, TiledImage image, Rect area) {}

    private final TilesetDefinition definition;
    private final SortedMap<Integer, Tile> tilesById = new TreeMap<>();
    private final int columnCount;
    private final Point tileOffset;
    private final Rect maxTileSize;

    TileSheet(TilesetDefinition definition, Function<TiledImage, EncodableImage> images, MemoryBudget budget) {
        this.definition = definition;
        tileOffset = definition.getTileOffset();
        if (definition.sheet().isPresent()) {
            TiledImage sheet = definition.sheet().orElseThrow();
            columnCount = addSheetTiles(sheet, images.apply(sheet), budget);
        } else {
            definition
                    .tileData()
                    .forEach((id, tile) -> TiledImage.find(tile, definition.file())
                            .ifPresent(image -> addCollectionTile(id, tile, image, images.apply(image))));
            columnCount = Math.max(0, definition.data().getInt("columns", 0));
        }
        maxTileSize = tilesById.values().stream()
                .map(tile -> Rect.ofSize(tile.area.width(), tile.area.height()))
                .reduce(Rect.EMPTY, Rect::union);
    }

    /** Returns the column count. As in Tiled, it follows from the image's actual size. */
    private int addSheetTiles(TiledImage sheet, EncodableImage image, MemoryBudget budget) {
        JsonNode data = definition.data();
        int width = data.getInt("tilewidth", 0);
        int height = data.getInt("tileheight", 0);
        int margin = data.getInt("margin", 0);
        int spacing = data.getInt("spacing", 0);
        SpriteLimits.requireSize(width, height);
        if (margin < 0 || spacing < 0) {
            throw new InvalidRequestException("the tile set “" + definition.getName() + "” has margin " + margin
                    + " and spacing " + spacing + "; expected non-negative values");
        }
        int columns = Math.max(0, (image.getWidth() - margin + spacing) / (width + spacing));
        int tileCount = columns * Math.max(0, (image.getHeight() - margin + spacing) / (height + spacing));
        if (definition.isExportedByInkstack()) {
            tileCount = Math.min(tileCount, data.getInt("tilecount", tileCount));
        }
        budget.reserve((long) tileCount * TILE_OVERHEAD_BYTES);
        for (int id = 0; id < tileCount; id++) {
            Rect area = new Rect(
                    margin + id % columns * (width + spacing),
                    margin + id / columns * (height + spacing),
                    width,
                    height);
            tilesById.put(id, new Tile(this, id, sheet, area));
        }
        return columns;
    }

    private void addCollectionTile(int id, JsonNode tile, TiledImage source, EncodableImage image) {
        Rect area = new Rect(
                        tile.getInt("x", 0),
                        tile.getInt("y", 0),
                        tile.getInt("width", image.getWidth()),
                        tile.getInt("height", image.getHeight()))
                .intersect(image.getBounds());
        if (!area.isEmpty()) {
            tilesById.put(id, new Tile(this, tilesById.size(), source, area));
        }
    }

    TilesetDefinition getDefinition() {
        return definition;
    }

    /** Returns the tiles by local id. */
    SortedMap<Integer, Tile> getTiles() {
        return tilesById;
    }

    /** Returns 0 for a collection that sets no column count. */
    int getColumnCount() {
        return columnCount;
    }

    Point getTileOffset() {
        return tileOffset;
    }

    /** Returns the smallest size that contains each tile; empty if there is no tile. */
    Rect getMaxTileSize() {
        return maxTileSize;
    }

    /** Returns whether a tilemap with {@code layout} and cells of {@code cellSize} can display these tiles. */
    boolean fitsCells(TileLayout layout, Rect cellSize) {
        return maxTileSize.width() == cellSize.width()
                && (layout == TileLayout.DIMETRIC
                        ? maxTileSize.height() >= cellSize.height()
                        : maxTileSize.height() == cellSize.height());
    }
}
