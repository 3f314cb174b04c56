package inkstack.document;

import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes pixels painted on a tilemap into its tiles, so that every cell using a tile changes.
 *
 * <p>An empty cell gets a new tile. So do cells that share a tile and have conflicting changes, as when an image is
 * pasted over the tilemap, because no single tile could show what was painted.
 */
final class TilemapPixelWriter {
    private final TileMap tilemap;
    private final Map<Point, IndexedImage.Builder> paintedByCell = new LinkedHashMap<>();

    private TilemapPixelWriter(TileMap tilemap) {
        this.tilemap = tilemap;
    }

    /**
     * Returns the tilemap after its canvas image changes from {@code previousImage} to {@code newImage}. Changes outside
     * {@code editableCells} are ignored.
     */
    static TileMap writePixels(TileMap tilemap, IndexedImage previousImage, IndexedImage newImage, Rect editableCells) {
        TilemapPixelWriter writer = new TilemapPixelWriter(tilemap);

        Rect changedBounds = newImage.computeDifferenceBounds(previousImage);
        for (int y = changedBounds.y(); y < changedBounds.getBottom(); y++) {
            for (int x = changedBounds.x();
                    x < changedBounds.getRight() && !newImage.sharesRow(previousImage, y);
                    x++) {
                if (!newImage.hasSamePixel(previousImage, x, y)) {
                    writer.writePixel(newImage, x, y, editableCells);
                }
            }
        }
        return writer.buildTilemap();
    }

    private void writePixel(IndexedImage source, int x, int y, Rect editableCells) {
        Point cell = tilemap.findVisibleCell(x, y);
        Point pixel = tilemap.toTilePixel(cell, x, y);
        if (pixel != null && editableCells.contains(cell.x(), cell.y())) {
            paintedByCell
                    .computeIfAbsent(cell, key -> getOriginalImage(key).toBuilder())
                    .copyPixel(pixel.x(), pixel.y(), source, x, y);
        }
    }

    private IndexedImage getOriginalImage(Point cell) {
        int value = tilemap.getCell(cell);
        return tilemap.tileset().isVisibleCell(value)
                ? tilemap.tileset().getTileImage(TileGrid.unpackTileIndex(value))
                : tilemap.tileset().createBlankImage();
    }

    private TileMap buildTilemap() {
        Map<Integer, List<Point>> cellsByTile = new TreeMap<>();
        for (Point cell : paintedByCell.keySet()) {
            int tile = tilemap.tileset().isVisibleCell(tilemap.getCell(cell))
                    ? TileGrid.unpackTileIndex(tilemap.getCell(cell))
                    : 0;
            cellsByTile.computeIfAbsent(tile, _ -> new ArrayList<>()).add(cell);
        }
        Tileset tileset = tilemap.tileset();
        List<Point> cellsNeedingNewTile = new ArrayList<>();
        for (var entry : cellsByTile.entrySet()) {
            IndexedImage mergedImage =
                    entry.getKey() == 0 ? null : mergeChanges(tileset.getTileImage(entry.getKey()), entry.getValue());
            if (mergedImage == null) {
                cellsNeedingNewTile.addAll(entry.getValue());
            } else {
                tileset = tileset.withTileImage(entry.getKey(), mergedImage);
            }
        }
        if (cellsNeedingNewTile.isEmpty()) {
            return tilemap.withTileset(tileset);
        }
        TileDeduplicator deduplicator = new TileDeduplicator(tileset, false);
        Map<Point, Integer> cells = new HashMap<>();
        for (Point cell : cellsNeedingNewTile) {
            cells.put(
                    cell,
                    TileGrid.transformCell(
                            deduplicator.findOrAddTile(getPaintedImage(cell)),
                            TileGrid.unpackOrientation(tilemap.getCell(cell))));
        }
        return tilemap.withTileset(deduplicator.buildTileset()).withCells(cells);
    }

    private IndexedImage getPaintedImage(Point cell) {
        return Objects.requireNonNull(paintedByCell.get(cell)).build();
    }

    /** Returns {@code tile} with the changes of all {@code cells} applied, or null if two of them conflict. */
    private @Nullable IndexedImage mergeChanges(IndexedImage tile, List<Point> cells) {
        IndexedImage.Builder builder = tile.toBuilder();
        for (Point cell : cells) {
            IndexedImage mergedImage = builder.build();
            IndexedImage paintedImage = getPaintedImage(cell);
            Rect changedBounds = paintedImage.computeDifferenceBounds(tile);
            for (int y = changedBounds.y(); y < changedBounds.getBottom(); y++) {
                for (int x = changedBounds.x(); x < changedBounds.getRight(); x++) {
                    if (paintedImage.hasSamePixel(tile, x, y)) {
                        continue;
                    }
                    if (!mergedImage.hasSamePixel(tile, x, y) && !mergedImage.hasSamePixel(paintedImage, x, y)) {
                        return null;
                    }
                    builder.copyPixel(x, y, paintedImage, x, y);
                }
            }
        }
        return builder.build();
    }
}
