package inkstack.document.tile;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.raster.Resampler;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Flips, rotates and scales tilemaps without converting them to pixels. Inexact transforms are rejected. */
public final class TilemapTransforms {
    private TilemapTransforms() {}

    /**
     * Returns a tilemap cel with {@code orientation} applied and its tiles unchanged. The caller must reposition it.
     */
    public static Cel orientCel(Cel cel, Tileset tileset, Orientation orientation) {
        return cel.withTiles(orientGrid(Objects.requireNonNull(cel.tiles()), tileset, orientation), tileset);
    }

    /** Returns the grid whose rendered image is that of {@code grid} with {@code orientation} applied. */
    public static TileGrid orientGrid(TileGrid grid, Tileset tileset, Orientation orientation) {
        if (!canOrient(tileset, orientation)) {
            throw new InvalidRequestException((tileset.isDimetric()
                            ? "dimetric tiles"
                            : "tiles of " + tileset.getTileWidth() + "×" + tileset.getTileHeight())
                    + " cannot be rotated or flipped that way; convert the tilemap layer to pixels first");
        }
        return reorderCells(grid, toGridOrientation(tileset, orientation))
                .map(cell -> TileGrid.transformCell(cell, orientation));
    }

    public static boolean canOrient(Tileset tileset, Orientation orientation) {
        return tileset.isDimetric()
                ? !orientation.swapsAxes()
                        && (!orientation.mirrorsY() || tileset.getTileWidth() == 2 * tileset.getTileHeight())
                : !orientation.swapsAxes() || tileset.getTileWidth() == tileset.getTileHeight();
    }

    /**
     * Applies {@code orientation} to every tilemap cel and positions it on the transformed canvas. The caller must then
     * update the other layers and the canvas size.
     */
    public static Sprite orientTilemaps(Sprite sprite, Orientation orientation) {
        Predicate<Tileset> needsTranspose = tileset -> !tileset.isDimetric() && !canOrient(tileset, orientation);
        Sprite result = sprite.withTilesets(sprite.tilesets().stream()
                .map(tileset -> needsTranspose.test(tileset) ? transposeTileset(tileset) : tileset)
                .toList());
        return result.mapTilemapCels((cel, tileset) -> {
            Rect newBounds = orientation.apply(cel.getBounds(), sprite.width(), sprite.height());
            TileGrid grid = Objects.requireNonNull(cel.tiles());
            TileGrid orientedGrid = needsTranspose.test(sprite.getTileset(tileset.id()))
                    ? reorderCells(grid, orientation)
                            .map(cell -> TileGrid.transformCell(
                                    TileGrid.packCell(
                                            TileGrid.unpackTileIndex(cell),
                                            Orientation.TRANSPOSE.andThen(TileGrid.unpackOrientation(cell))),
                                    orientation))
                    : orientGrid(grid, tileset, orientation);
            return cel.withTiles(orientedGrid, tileset).withPosition(newBounds.x(), newBounds.y());
        });
    }

    /**
     * Scales every tile and tilemap cel position for a new canvas size of {@code width} × {@code height}. The caller
     * must then update the other layers and the canvas size.
     */
    public static Sprite scaleTilemaps(Sprite sprite, int width, int height) {
        Sprite result = sprite.withTilesets(sprite.tilesets().stream()
                .map(tileset -> scaleTileset(tileset, sprite, width, height))
                .toList());
        return result.mapTilemapCels((cel, tileset) -> cel.withTiles(Objects.requireNonNull(cel.tiles()), tileset)
                .withPosition((int) Math.round((double) cel.x() * width / sprite.width()), (int)
                        Math.round((double) cel.y() * height / sprite.height())));
    }

    /**
     * Converts an image orientation to the equivalent one on columns and rows. Mirroring a dimetric grid transposes it.
     */
    static Orientation toGridOrientation(Tileset tileset, Orientation orientation) {
        return tileset.isDimetric()
                ? Orientation.of(
                        orientation.mirrorsX() != orientation.mirrorsY(),
                        orientation.mirrorsY(),
                        orientation.mirrorsY())
                : orientation;
    }

    private static Tileset scaleTileset(Tileset tileset, Sprite sprite, int width, int height) {
        long widthNumerator = (long) tileset.getTileWidth() * width;
        long heightNumerator = (long) tileset.getTileHeight() * height;
        int tileWidth = (int) (widthNumerator / sprite.width());
        int tileHeight = (int) (heightNumerator / sprite.height());
        boolean uniformScale = (long) width * sprite.height() == (long) height * sprite.width();
        if (widthNumerator % sprite.width() != 0
                || heightNumerator % sprite.height() != 0
                || !tileset.getLayout().supportsTileSize(tileWidth, tileHeight)
                || (tileset.isDimetric() && !uniformScale)) {
            throw new InvalidRequestException("at " + width + "×" + height + ", the " + tileset.getTileWidth() + "×"
                    + tileset.getTileHeight() + " tiles of “" + tileset.name()
                    + "” would not fit together; choose another size, or convert the tilemap layers to pixels first");
        }
        SpriteLimits.requireSize(tileWidth, tileHeight);
        return tileset.mapImages(image -> Resampler.resize(image, tileWidth, tileHeight));
    }

    private static Tileset transposeTileset(Tileset tileset) {
        List<TerrainSet> terrains = tileset.metadata().terrains().stream()
                .map(terrain -> new TerrainSet(
                        terrain.name(),
                        terrain.kind(),
                        terrain.kind().getMasks().stream()
                                .map(mask -> TerrainSet.transformMask(mask, Orientation.TRANSPOSE))
                                .map(terrain.getTilesByMask()::get)
                                .toList(),
                        terrain.background()))
                .toList();
        return tileset.mapImages(Orientation.TRANSPOSE::apply)
                .withMetadata(tileset.metadata().withTerrains(terrains));
    }

    private static TileGrid reorderCells(TileGrid grid, Orientation orientation) {
        Rect size = orientation.apply(grid.getBounds(), grid.getColumnCount(), grid.getRowCount());
        return TileGrid.of(size.width(), size.height(), (column, row) -> {
            int u = orientation.mirrorsX() ? size.width() - 1 - column : column;
            int v = orientation.mirrorsY() ? size.height() - 1 - row : row;
            return orientation.swapsAxes() ? grid.get(v, u) : grid.get(u, v);
        });
    }
}
