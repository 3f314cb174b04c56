package inkstack.document;

import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Tiles of one size, shared by tilemap layers.
 *
 * @param id unique within the sprite
 * @param tiles the tiles by index; tile 0 is the empty tile, and is required
 */
public record Tileset(int id, String name, List<Tile> tiles, TilesetMetadata metadata, UserData userData) {
    /** One tile's image and user data. */
    public record Tile(IndexedImage image, UserData userData) {
        /** Creates a tile with no user data. */
        public Tile(IndexedImage image) {
            this(image, UserData.NONE);
        }
    }

    /** Stores an unmodifiable copy of {@code tiles}. */
    public Tileset {
        tiles = List.copyOf(tiles);
    }

    /** Creates a tileset with {@link TilesetMetadata#DEFAULT}. */
    public Tileset(int id, String name, List<Tile> tiles, UserData userData) {
        this(id, name, tiles, TilesetMetadata.DEFAULT, userData);
    }

    public int getTileWidth() {
        return getTileImage(0).getWidth();
    }

    public int getTileHeight() {
        return getTileImage(0).getHeight();
    }

    public TileLayout getLayout() {
        return metadata.layout();
    }

    public boolean isDimetric() {
        return getLayout() == TileLayout.DIMETRIC;
    }

    /** Returns the image of the tile with index {@code tile}. */
    public IndexedImage getTileImage(int tile) {
        return tiles.get(tile).image();
    }

    /** Returns a blank image with the size and transparent index of a tile. */
    public IndexedImage createBlankImage() {
        return IndexedImage.createBlank(
                getTileWidth(), getTileHeight(), getTileImage(0).getTransparentIndex());
    }

    /** Returns whether a packed cell references an existing, non-empty tile index. */
    public boolean isVisibleCell(int cell) {
        return TileGrid.unpackTileIndex(cell) > 0 && TileGrid.unpackTileIndex(cell) < tiles.size();
    }

    /**
     * Returns the image of a packed cell: its tile, oriented and cropped to the tile size; blank if the cell is not
     * visible.
     */
    public IndexedImage renderCell(int cell) {
        return isVisibleCell(cell)
                ? TileGrid.unpackOrientation(cell)
                        .apply(getTileImage(TileGrid.unpackTileIndex(cell)))
                        .crop(getTileImage(0).getBounds())
                : createBlankImage();
    }

    /** Returns a copy with another id. */
    public Tileset withId(int newId) {
        return new Tileset(newId, name, tiles, metadata, userData);
    }

    /** Returns a renamed copy. */
    public Tileset withName(String newName) {
        return new Tileset(id, newName, tiles, metadata, userData);
    }

    /** Returns a copy with all tiles replaced. */
    public Tileset withTiles(List<Tile> newTiles) {
        return new Tileset(id, name, newTiles, metadata, userData);
    }

    /** Returns a copy with other user data. */
    public Tileset withUserData(UserData newUserData) {
        return new Tileset(id, name, tiles, metadata, newUserData);
    }

    /** Returns a copy with other metadata. */
    public Tileset withMetadata(TilesetMetadata newMetadata) {
        return new Tileset(id, name, tiles, newMetadata, userData);
    }

    /** Returns a copy with the image of one tile replaced. */
    public Tileset withTileImage(int tile, IndexedImage image) {
        List<Tile> newTiles = new ArrayList<>(tiles);
        newTiles.set(tile, new Tile(image, tiles.get(tile).userData()));
        return withTiles(newTiles);
    }

    /** Returns a copy with tiles added at the end, so that existing indices remain valid. */
    public Tileset append(List<IndexedImage> images) {
        return withTiles(
                Stream.concat(tiles.stream(), images.stream().map(Tile::new)).toList());
    }

    /** Returns a copy with {@code mapper} applied to every tile image. */
    public Tileset mapImages(UnaryOperator<IndexedImage> mapper) {
        return withTiles(tiles.stream()
                .map(tile -> new Tile(mapper.apply(tile.image()), tile.userData()))
                .toList());
    }

    /** Returns a copy in which each animated tile has its image at {@code elapsedMillis}. */
    public Tileset withAnimationTime(long elapsedMillis) {
        return withAnimationFrames(animation -> animation.getTileAt(elapsedMillis));
    }

    /**
     * Returns a copy in which each animated tile has the image of the tile that {@code tileSelector} returns. It is
     * called once per animation, in order.
     */
    public Tileset withAnimationFrames(ToIntFunction<TileAnimation> tileSelector) {
        Tileset result = this;
        for (TileAnimation animation : metadata.animations()) {
            result = result.withTileImage(animation.tile(), getTileImage(tileSelector.applyAsInt(animation)));
        }
        return result;
    }

    /** Returns the rectangle of a cell's image, in pixels relative to the image of cell (0, 0). */
    public Rect getCellBounds(int column, int row) {
        Point position = getLayout().getCellPosition(column, row, getTileWidth(), getTileHeight());
        return new Rect(position.x(), position.y(), getTileWidth(), getTileHeight());
    }

    /**
     * Returns the bounding rectangle of the images of {@code cells}, in the coordinates of
     * {@link #getCellBounds(int, int)}.
     */
    public Rect getCellBounds(Rect cells) {
        return getCellBounds(cells.x(), cells.y())
                .union(getCellBounds(cells.getRight() - 1, cells.y()))
                .union(getCellBounds(cells.x(), cells.getBottom() - 1))
                .union(getCellBounds(cells.getRight() - 1, cells.getBottom() - 1));
    }

    /** Renders a grid. Dimetric tiles are drawn back to front, in ascending order of column + row. */
    public IndexedImage render(TileGrid grid) {
        return render(grid, getCellBounds(grid.getBounds()));
    }

    /** {@code area} is in the coordinates of {@link #getCellBounds(int, int)}. */
    private IndexedImage render(TileGrid grid, Rect area) {
        IndexedImage.Builder builder = IndexedImage.builder(
                area.width(), area.height(), getTileImage(0).getTransparentIndex());
        Map<Integer, IndexedImage> imageByCell = new HashMap<>();
        Rect cells = findOverlappingCells(area).intersect(grid.getBounds());
        int lineCount = isDimetric() ? cells.width() + cells.height() - 1 : cells.height();
        for (int line = 0; line < lineCount; line++) {
            for (int column = cells.x(); column < cells.getRight(); column++) {
                int row = cells.y() + (isDimetric() ? line - (column - cells.x()) : line);
                int cell = cells.contains(column, row) ? grid.get(column, row) : 0;
                if (isVisibleCell(cell)) {
                    Rect cellBounds = getCellBounds(column, row);
                    builder.draw(
                            imageByCell.computeIfAbsent(cell, this::renderCell),
                            cellBounds.x() - area.x(),
                            cellBounds.y() - area.y());
                }
            }
        }
        return builder.build();
    }

    /** Returns a rectangle of cells that includes every cell whose image overlaps {@code area}. */
    private Rect findOverlappingCells(Rect area) {
        // A dimetric image extends above its diamond and into the corners beside it.
        return findCellsUnder(isDimetric() ? area.grow(Math.max(getTileWidth(), getTileHeight())) : area);
    }

    /**
     * Returns the rectangle of cells whose footprints cover {@code area}, in the coordinates of
     * {@link #getCellBounds(int, int)}.
     */
    public Rect findCellsUnder(Rect area) {
        int right = area.getRight() - 1;
        int bottom = area.getBottom() - 1;
        return Rect.fromCorners(findCell(area.x(), area.y()), findCell(right, bottom))
                .union(Rect.fromCorners(findCell(right, area.y()), findCell(area.x(), bottom)));
    }

    Point findCell(int x, int y) {
        return getLayout().findCell(x, y, getTileWidth(), getTileHeight());
    }

    /**
     * Returns {@code sprite} with this tileset replacing the one with the same id, and every cel that uses a changed
     * tile rendered again. Cels keep their top-left positions.
     */
    public Sprite writeToSprite(Sprite sprite) {
        Tileset previous = sprite.getTileset(id);
        IntPredicate isTileChanged = tile -> getLayout() != previous.getLayout()
                || isVisibleCell(tile) != previous.isVisibleCell(tile)
                || (tile < tiles.size()
                        && tile < previous.tiles.size()
                        && !ObjectIdentity.isSame(getTileImage(tile), previous.getTileImage(tile)));
        return sprite.withTilesets(sprite.tilesets().stream()
                        .map(tileset -> tileset.id() == id ? this : tileset)
                        .toList())
                .mapLayers(layer -> layer.tilesetId() != id
                        ? layer
                        : layer.withCels(layer.cels()
                                .map(cel -> cel.tiles() == null
                                        ? cel
                                        : redrawCel(
                                                cel, cel.tiles(), cel.tiles().computeTileBounds(isTileChanged)))));
    }

    /**
     * Returns {@code cel} with {@code grid}, rendering only {@code dirtyCells} again. Unchanged rows stay shared with
     * the previous image, which keeps undo history small.
     */
    Cel redrawCel(Cel cel, TileGrid grid, Rect dirtyCells) {
        if (dirtyCells.isEmpty()) {
            return cel;
        }
        Rect gridBounds = getCellBounds(grid.getBounds());
        if (gridBounds.width() != cel.image().getWidth()
                || gridBounds.height() != cel.image().getHeight()
                || getTileImage(0).getTransparentIndex() != cel.image().getTransparentIndex()) {
            return cel.withTiles(grid, this);
        }
        Rect area = getCellBounds(dirtyCells);
        return cel.withTiles(
                grid,
                cel.image().toBuilder()
                        .paste(render(grid, area), area.x() - gridBounds.x(), area.y() - gridBounds.y())
                        .build());
    }
}
