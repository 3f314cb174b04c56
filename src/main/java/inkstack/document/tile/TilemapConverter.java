package inkstack.document.tile;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileDeduplicator;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Converts an image layer to a tilemap of {@code width} × {@code height} pixel tiles, without duplicate tiles.
 *
 * @param matchTransformed whether flipped and rotated tiles count as duplicates
 */
public record TilemapConverter(TileLayout layout, int width, int height, boolean matchTransformed) {
    /** Converts a layer to a tilemap layer with a new tileset and the same appearance in every frame. */
    public Sprite applyTo(Sprite sprite, int layerId) {
        if (sprite.getLayer(layerId).kind() != Layer.Kind.IMAGE) {
            throw new InvalidRequestException("“" + sprite.getLayer(layerId).name() + "” is not an image layer");
        }
        Sprite source = sprite.getLayer(layerId).hasFlag(Layer.Flag.BACKGROUND)
                ? BackgroundLayerConversion.withUnusedTransparentIndex(sprite)
                : sprite;
        Layer layer = source.getLayer(layerId);
        Tileset emptyTileset = TilesetEdits.createEmptyTileset(source, layer.name(), layout, width, height);
        TileDeduplicator deduplicator = new TileDeduplicator(emptyTileset, matchTransformed);
        Map<Integer, TileMap> tilemapsByCelId = new HashMap<>();
        layer.cels()
                .getDistinctCels()
                .forEach(cel -> tilemapsByCelId.put(
                        cel.id(),
                        convertCel(cel, createAlignedTilemap(source, emptyTileset), source.getBounds(), deduplicator)));
        Tileset tileset = deduplicator.buildTileset();
        return TilesetEdits.addTileset(source, tileset)
                .updateLayer(
                        layerId,
                        oldLayer -> oldLayer.withTileset(tileset.id())
                                .withFlag(Layer.Flag.BACKGROUND, false)
                                .withCels(oldLayer.cels()
                                        .map(cel -> Objects.requireNonNull(tilemapsByCelId.get(cel.id()))
                                                .withTileset(tileset)
                                                .writeToCel(cel.withImage(tileset.getTileImage(0))))));
    }

    /** Converts a tilemap layer to an image layer. Its tileset remains in the sprite. */
    public static Sprite toPixels(Sprite sprite, int layerId) {
        return sprite.updateLayer(
                layerId,
                layer -> layer.withTileset(Layer.NO_TILESET)
                        .withCels(layer.cels().map(Cel::withoutTiles)));
    }

    /**
     * Square cells align with the drawing grid; dimetric cells have a top vertex at the center of the canvas's top
     * edge.
     */
    private TileMap createAlignedTilemap(Sprite sprite, Tileset tileset) {
        Point origin = tileset.isDimetric()
                ? new Point((sprite.width() - width) / 2, width / 2 - height)
                : new Point(sprite.grid().x(), sprite.grid().y());
        return new TileMap(tileset, TileGrid.createFilled(1, 1, 0), origin);
    }

    private TileMap convertCel(Cel cel, TileMap alignedTilemap, Rect canvas, TileDeduplicator deduplicator) {
        int transparentIndex = alignedTilemap.tileset().getTileImage(0).getTransparentIndex();
        Rect area = cel.image().computeOpaqueBounds().translate(cel.x(), cel.y());
        Rect cells = alignedTilemap.findCellsUnder(
                layout == TileLayout.SQUARE || area.isEmpty() ? area.union(canvas) : area);
        Map<Point, Integer> values = new HashMap<>();
        for (int row = cells.y(); row < cells.getBottom(); row++) {
            for (int column = cells.x(); column < cells.getRight(); column++) {
                Point cell = new Point(column, row);
                values.put(
                        cell,
                        deduplicator.findOrAddTile(extractTile(
                                cel.image().withTransparentIndex(transparentIndex),
                                alignedTilemap.getCellBounds(cell).translate(-cel.x(), -cel.y()))));
            }
        }
        Rect originBounds = alignedTilemap.getCellBounds(new Point(cells.x(), cells.y()));
        return layout == TileLayout.SQUARE
                ? new TileMap(
                        alignedTilemap.tileset(),
                        TileGrid.of(
                                cells.width(),
                                cells.height(),
                                (column, row) ->
                                        values.getOrDefault(new Point(cells.x() + column, cells.y() + row), 0)),
                        new Point(originBounds.x(), originBounds.y()))
                : alignedTilemap.withCells(values);
    }

    private IndexedImage extractTile(IndexedImage image, Rect cellBounds) {
        IndexedImage.Builder tile = image.crop(cellBounds).toBuilder();
        for (int y = 0; y < height && layout != TileLayout.SQUARE; y++) {
            for (int x = 0; x < width; x++) {
                if (!layout.findCell(x, y, width, height).equals(Point.ORIGIN)) {
                    tile.set(x, y, image.getTransparentIndex());
                }
            }
        }
        return tile.build();
    }
}
