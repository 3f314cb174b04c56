package inkstack.document.tile;

import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileAnimation;
import inkstack.document.TileDeduplicator;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Edits of a sprite's tilesets. None of them changes a tile's index. */
public final class TilesetEdits {
    private TilesetEdits() {}

    /**
     * Creates a tileset with only the empty tile and an id that is unused in {@code sprite}. It is not added to the
     * sprite.
     */
    public static Tileset createEmptyTileset(Sprite sprite, String name, TileLayout layout, int width, int height) {
        SpriteLimits.requireSize(width, height);
        if (!layout.supportsTileSize(width, height)) {
            throw new InvalidRequestException("dimetric tile size is " + width + "×" + height
                    + "; the width must be a multiple of 4, and the height at least half the width");
        }
        int id = sprite.tilesets().stream().mapToInt(Tileset::id).max().orElse(-1) + 1;
        return new Tileset(
                id,
                name,
                List.of(new Tileset.Tile(IndexedImage.createBlank(width, height, sprite.transparentIndex()))),
                TilesetMetadata.DEFAULT.withLayout(layout),
                UserData.NONE);
    }

    public static Sprite addTileset(Sprite sprite, Tileset tileset) {
        return sprite.withTilesets(
                Stream.concat(sprite.tilesets().stream(), Stream.of(tileset)).toList());
    }

    /** Removes a tileset. Throws {@code InvalidRequestException} if a layer uses it. */
    public static Sprite removeTileset(Sprite sprite, int tilesetId) {
        sprite.getAllLayers().stream()
                .filter(layer -> layer.tilesetId() == tilesetId)
                .findFirst()
                .ifPresent(layer -> {
                    throw new InvalidRequestException("the layer “" + layer.name() + "” uses this tileset");
                });
        return sprite.withTilesets(sprite.tilesets().stream()
                .filter(tileset -> tileset.id() != tilesetId)
                .toList());
    }

    /** Adds an empty tilemap layer on top, with the id {@link Sprite#getUnusedLayerId}. */
    public static Sprite addTilemapLayer(Sprite sprite, int tilesetId, String name) {
        return sprite.withLayers(Stream.concat(
                        sprite.layers().stream(),
                        Stream.of(Layer.createTilemapLayer(sprite.getUnusedLayerId(), name, tilesetId)))
                .toList());
    }

    /** Creates a sprite that fits one tilemap exactly, with the palette and color scheme of {@code template}. */
    public static Sprite createTilemapSprite(Sprite template, Tileset tileset, TileGrid grid) {
        Rect size = tileset.getCellBounds(grid.getBounds());
        SpriteLimits.requireSize(size.width(), size.height());
        Layer layer = Layer.createTilemapLayer(0, "Map", tileset.id())
                .withCels(
                        CelTrack.EMPTY.withCel(0, new Cel(0, 0, 0, tileset.getTileImage(0)).withTiles(grid, tileset)));
        return Sprite.createBlank(size.width(), size.height(), template.palette(), template.transparentIndex())
                .withColorScheme(template.colorScheme())
                .withTilesets(List.of(tileset))
                .withLayers(List.of(layer))
                .withGrid(Rect.ofSize(tileset.getTileWidth(), tileset.getTileHeight()));
    }

    /** Throws {@code InvalidRequestException} unless a tile of the given size can be added to {@code tileset}. */
    public static void requireTileSize(Tileset tileset, int width, int height) {
        if (width != tileset.getTileWidth() || (!tileset.isDimetric() && height != tileset.getTileHeight())) {
            throw new InvalidRequestException("the new tiles are " + width + "×" + height + ", and the tiles of “"
                    + tileset.name() + "” are " + tileset.getTileWidth() + "×" + tileset.getTileHeight());
        }
    }

    /** Appends tiles. Dimetric tiles may have any height; the whole tileset grows to the tallest. */
    public static Sprite addTiles(Sprite sprite, int tilesetId, List<IndexedImage> images) {
        Tileset tileset = sprite.getTileset(tilesetId);
        images.forEach(image -> requireTileSize(tileset, image.getWidth(), image.getHeight()));
        int height = images.stream().mapToInt(IndexedImage::getHeight).reduce(tileset.getTileHeight(), Math::max);
        Sprite resizedSprite = height == tileset.getTileHeight() ? sprite : withTileHeight(sprite, tilesetId, height);
        return resizedSprite
                .getTileset(tilesetId)
                .append(images.stream()
                        .map(image -> alignToBottom(image, height))
                        .toList())
                .writeToSprite(resizedSprite);
    }

    /**
     * Changes the space above the diamond of each dimetric tile. The ground of every tilemap keeps its canvas position.
     */
    public static Sprite withTileHeight(Sprite sprite, int tilesetId, int height) {
        Sprite preparedSprite = bakeVerticalFlips(sprite, tilesetId);
        Tileset tileset = preparedSprite.getTileset(tilesetId);
        int minHeight = tileset.tiles().stream()
                .map(tile -> tile.image().computeOpaqueBounds())
                .filter(opaqueBounds -> !opaqueBounds.isEmpty())
                .mapToInt(opaqueBounds -> tileset.getTileHeight() - opaqueBounds.y())
                .reduce(tileset.getTileWidth() / 2, Math::max);
        if (height < minHeight) {
            throw new InvalidRequestException(
                    "the tiles need a height of " + minHeight + "; " + height + " would crop them");
        }
        SpriteLimits.requireSize(tileset.getTileWidth(), height);
        return tileset.mapImages(image -> alignToBottom(image, height))
                .writeToSprite(preparedSprite)
                .mapTilemapCels((cel, celTileset) -> celTileset.id() != tilesetId
                        ? cel
                        : cel.withTiles(Objects.requireNonNull(cel.tiles()), celTileset)
                                .withPosition(cel.x(), cel.y() + tileset.getTileHeight() - height));
    }

    /**
     * Removes tiles from every tilemap, along with the terrains and animations that use them. Deleted tiles become
     * blank so that later indices stay valid; trailing ones are removed.
     */
    public static Sprite deleteTiles(Sprite sprite, int tilesetId, Set<Integer> tiles) {
        Tileset tileset = sprite.getTileset(tilesetId);
        TilesetMetadata metadata = tileset.metadata();
        List<Tileset.Tile> remainingTiles = new ArrayList<>(tileset.tiles());
        tiles.forEach(tile -> remainingTiles.set(tile, new Tileset.Tile(tileset.createBlankImage())));
        while (remainingTiles.size() > 1 && tiles.contains(remainingTiles.size() - 1)) {
            remainingTiles.removeLast();
        }
        Sprite updatedSprite = tileset.withTiles(remainingTiles)
                .withMetadata(metadata.clipBlocks(remainingTiles.size())
                        .withTerrains(metadata.terrains().stream()
                                .filter(terrain -> tiles.stream().noneMatch(terrain::usesTile))
                                .toList())
                        .withAnimations(metadata.animations().stream()
                                .filter(animation -> tiles.stream().noneMatch(animation::usesTile))
                                .toList()))
                .writeToSprite(sprite);
        return updatedSprite.mapTilemapCels((cel, celTileset) -> celTileset.id() != tilesetId
                ? cel
                : cel.withTiles(
                        Objects.requireNonNull(cel.tiles())
                                .map(cell -> tiles.contains(TileGrid.unpackTileIndex(cell)) ? 0 : cell),
                        celTileset));
    }

    /** Animates the first of {@code tiles} through all of them. A single tile removes its animation. */
    public static Sprite setAnimation(Sprite sprite, int tilesetId, List<Integer> tiles, int frameMillis) {
        Tileset tileset = sprite.getTileset(tilesetId);
        int firstTile = tiles.getFirst();
        List<TileAnimation> animations = Stream.concat(
                        tileset.metadata().animations().stream().filter(animation -> animation.tile() != firstTile),
                        tiles.size() > 1 ? Stream.of(new TileAnimation(firstTile, tiles, frameMillis)) : Stream.empty())
                .toList();
        return tileset.withMetadata(tileset.metadata().withAnimations(animations))
                .writeToSprite(sprite);
    }

    /** Resizes every tilemap of a tileset. Cell (0, 0) keeps its canvas position. */
    public static Sprite resizeTilemaps(Sprite sprite, int tilesetId, int columns, int rows) {
        Rect cells = Rect.ofSize(columns, rows);
        Rect imageBounds = sprite.getTileset(tilesetId).getCellBounds(cells);
        SpriteLimits.requireSize(imageBounds.width(), imageBounds.height());
        return sprite.mapTilemapCels((cel, tileset) -> {
            TileMap tilemap = TileMap.of(tileset, cel);
            return tileset.id() == tilesetId
                    ? tilemap.withGrid(tilemap.grid().crop(cells)).writeToCel(cel)
                    : cel;
        });
    }

    /** Returns the bounding rectangle of all cels that use a tileset; empty if there are none. */
    public static Rect computeTilemapBounds(Sprite sprite, int tilesetId) {
        return sprite.getAllLayers().stream()
                .filter(layer -> layer.tilesetId() == tilesetId)
                .flatMap(layer -> layer.cels().getDistinctCels().stream())
                .map(Cel::getBounds)
                .reduce(Rect.EMPTY, Rect::union);
    }

    /**
     * Replaces vertically flipped cells with new tiles, because flipping a tile taller than its diamond would lift the
     * diamond off the ground.
     */
    private static Sprite bakeVerticalFlips(Sprite sprite, int tilesetId) {
        TileDeduplicator deduplicator = new TileDeduplicator(sprite.getTileset(tilesetId), false);
        Sprite updatedSprite = sprite.mapTilemapCels((cel, tileset) -> tileset.id() != tilesetId
                ? cel
                : cel.withTiles(
                        Objects.requireNonNull(cel.tiles())
                                .map(cell -> TileGrid.unpackOrientation(cell).mirrorsY()
                                        ? deduplicator.findOrAddTile(tileset.renderCell(cell))
                                        : cell),
                        deduplicator.buildTileset()));
        return deduplicator.buildTileset().writeToSprite(updatedSprite);
    }

    private static IndexedImage alignToBottom(IndexedImage image, int height) {
        return image.crop(new Rect(0, image.getHeight() - height, image.getWidth(), height));
    }
}
