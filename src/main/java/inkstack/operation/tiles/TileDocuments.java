package inkstack.operation.tiles;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.TileGrid;
import inkstack.document.TileLayout;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.document.edit.LayerEdits;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.palette.FrameImport;
import inkstack.document.tile.Autotiler;
import inkstack.document.tile.TilesetEdits;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.ViewSettings;
import java.util.ArrayList;
import java.util.List;

/** Creates sprites for tile editing, and transfers tiles between sprites. */
public final class TileDocuments {
    private static final int DEFAULT_MAP_SIDE = 8;

    private TileDocuments() {}

    /** Creates a sprite of one tile with the palette of {@code template}, previewed as a repeating field. */
    public static Sprite createTileSprite(Sprite template, IndexedImage tile, TileLayout layout) {
        Sprite sprite = Sprite.of(tile, template.palette()).withColorScheme(template.colorScheme());
        return withPreviewView(
                layout == TileLayout.DIMETRIC
                        ? sprite.withSetting(
                                DimetricGridSettings.SETTING,
                                DimetricGridSettings.SETTING.defaultValue().withWidth(tile.getWidth()))
                        : sprite,
                layout);
    }

    /** Creates an empty tilemap sprite with the palette of {@code template}. */
    public static Sprite createMapSprite(Sprite template, Tileset tileset, int columns, int rows) {
        Sprite map = TilesetEdits.createTilemapSprite(template, tileset, TileGrid.createFilled(columns, rows, 0));
        return withPreviewView(
                map.withSetting(
                        DimetricGridSettings.SETTING,
                        DimetricGridSettings.SETTING.defaultValue().withGrid(tileset.isDimetric())),
                tileset.getLayout());
    }

    /** Creates a tilemap sprite whose tiles are the frames of {@code source}, filled with the first tile. */
    public static Sprite fromFrames(Sprite source, TileLayout layout) {
        Sprite transparentSource = BackgroundLayerConversion.withUnusedTransparentIndex(source);
        FrameImport frames = importExactly(transparentSource, transparentSource);
        Tileset tileset = TilesetEdits.createEmptyTileset(
                        frames.sprite(), "Tiles", layout, transparentSource.width(), transparentSource.height())
                .append(frames.images());
        return withPreviewView(
                TilesetEdits.createTilemapSprite(
                        frames.sprite(), tileset, TileGrid.createFilled(DEFAULT_MAP_SIDE, DEFAULT_MAP_SIDE, 1)),
                layout);
    }

    /**
     * With each frame of {@code source} as a new tile. Colors that the sprite lacks are added to its palette.
     *
     * @throws InvalidRequestException if they do not fit
     */
    public static Sprite addFrames(Sprite sprite, int tilesetId, Sprite source) {
        FrameImport frames = importExactly(sprite, source);
        return addTiles(frames.sprite(), tilesetId, frames.images());
    }

    /**
     * Replaces {@code tileCount} tiles from {@code firstTileId} with the first frames of {@code source}, and appends the
     * other frames, as {@link #addFrames} does.
     */
    public static Sprite replaceTiles(Sprite sprite, int tilesetId, int firstTileId, int tileCount, Sprite source) {
        int firstAddedId = sprite.getTileset(tilesetId).tiles().size();
        Sprite extendedSprite = addFrames(sprite, tilesetId, source);
        Tileset tileset = extendedSprite.getTileset(tilesetId);
        for (int offset = 0; offset < tileCount; offset++) {
            tileset = tileset.withTileImage(firstTileId + offset, tileset.getTileImage(firstAddedId + offset));
        }
        List<Tileset.Tile> tiles = new ArrayList<>(tileset.tiles());
        tiles.subList(firstAddedId, firstAddedId + tileCount).clear();
        return tileset.withTiles(tiles).writeToSprite(extendedSprite);
    }

    /** Creates a tilemap sprite that shows each tile of {@code terrain} among its neighbors. */
    public static Sprite createTestMap(Sprite template, Tileset tileset, TerrainSet terrain) {
        return withPreviewView(
                TilesetEdits.createTilemapSprite(template, tileset, Autotiler.createTestGrid(tileset, terrain)),
                tileset.getLayout());
    }

    /**
     * Copies the tile images of an edited {@link #createTestMap} into {@code sprite}.
     *
     * @throws InvalidRequestException if {@code testMap} has other changes, which {@code sprite} would not receive
     */
    public static Sprite copyTilesFromTestMap(Sprite sprite, int tilesetId, Sprite testMap) {
        Tileset original = sprite.getTileset(tilesetId);
        if (testMap.getFrameCount() > 1
                || testMap.getAllLayers().size() > 1
                || testMap.layers().getFirst().kind() != Layer.Kind.TILEMAP
                || testMap.tilesets().size() > 1
                || testMap.tilesets().getFirst().tiles().size()
                        < original.tiles().size()
                || !testMap.tilesets().getFirst().metadata().equals(original.metadata())) {
            throw new InvalidRequestException(
                    "A test map passes on only painted and added tiles; undo the other edits, or save it as a new file");
        }
        List<IndexedImage> images = testMap.tilesets().getFirst().tiles().stream()
                .skip(1)
                .map(Tileset.Tile::image)
                .toList();
        return replaceTiles(
                sprite, tilesetId, 1, original.tiles().size() - 1, Sprite.ofFrames(images, testMap.palette()));
    }

    private static FrameImport importExactly(Sprite target, Sprite source) {
        FrameImport frames = FrameImport.of(target, source);
        if (!frames.isExact()) {
            throw new InvalidRequestException("the tiles' colors do not fit in a palette of " + Palette.MAX_SIZE
                    + " entries; reduce the colors first");
        }
        return frames;
    }

    /**
     * Adds a top tilemap layer with id {@link Sprite#getUnusedLayerId}, {@code elevation} pixels above the tileset's first
     * tilemap.
     */
    public static Sprite addLayer(Sprite sprite, int tilesetId, int elevation) {
        int id = sprite.getUnusedLayerId();
        return withElevation(
                TilesetEdits.addTilemapLayer(sprite, tilesetId, LayerEdits.createUnusedName(sprite, "Map")),
                id,
                elevation);
    }

    /** Returns the lowest layer with the tileset of {@code layer}, from which elevations are measured. */
    public static Layer getGroundLayer(Sprite sprite, Layer layer) {
        return sprite.getAllLayers().stream()
                .filter(other -> other.tilesetId() == layer.tilesetId())
                .findFirst()
                .orElseThrow();
    }

    /** Returns the height of a tilemap layer above its {@link #getGroundLayer ground layer} in frame 0, in pixels. */
    public static int getElevation(Sprite sprite, int layerId) {
        int groundLayerId = getGroundLayer(sprite, sprite.getLayer(layerId)).id();
        return TileMap.of(sprite, groundLayerId, 0).origin().y()
                - TileMap.of(sprite, layerId, 0).origin().y();
    }

    /** Moves all cels of a tilemap layer to {@code elevation}, growing the canvas upward to contain them. */
    public static Sprite withElevation(Sprite sprite, int layerId, int elevation) {
        int deltaY = getElevation(sprite, layerId) - elevation;
        TileMap map = TileMap.of(sprite, layerId, 0);
        // An empty layer needs a cel to store its position.
        Sprite spriteWithCel = sprite.getLayer(layerId).cels().getDistinctCels().isEmpty()
                ? sprite.withCel(
                        layerId,
                        0,
                        map.writeToCel(new Cel(0, 0, 0, map.tileset().getTileImage(0))))
                : sprite;
        Sprite result = spriteWithCel.updateLayer(
                layerId, layer -> layer.withCels(layer.cels().map(cel -> cel.withPosition(cel.x(), cel.y() + deltaY))));
        return deltaY == 0
                ? result
                : growCanvasUpward(sprite, result, map.tileset().id());
    }

    /** Like {@link TilesetEdits#addTiles}, but grows the canvas upward to fit taller tiles. */
    public static Sprite addTiles(Sprite sprite, int tilesetId, List<IndexedImage> tiles) {
        return growCanvasUpward(sprite, TilesetEdits.addTiles(sprite, tilesetId, tiles), tilesetId);
    }

    /**
     * Returns {@code edited} with its canvas grown upward by the distance that the tileset's tilemaps newly extend
     * above it.
     */
    public static Sprite growCanvasUpward(Sprite original, Sprite edited, int tilesetId) {
        int extraHeight = Math.min(
                        0,
                        TilesetEdits.computeTilemapBounds(original, tilesetId).y())
                - TilesetEdits.computeTilemapBounds(edited, tilesetId).y();
        return extraHeight <= 0
                ? edited
                : SpriteTransforms.resizeCanvas(edited, Rect.ofEdges(0, -extraHeight, edited.width(), edited.height()));
    }

    /**
     * Resizes the canvas to the bounds of the tileset's tilemaps, keeping the old canvas area too if there are other
     * layers.
     */
    public static Sprite fitCanvasToMaps(Sprite sprite, int tilesetId) {
        Rect mapBounds = TilesetEdits.computeTilemapBounds(sprite, tilesetId);
        boolean hasOnlyTilemaps = !mapBounds.isEmpty()
                && sprite.getAllLayers().stream().allMatch(layer -> layer.isGroup() || layer.tilesetId() == tilesetId);
        return SpriteTransforms.resizeCanvas(sprite, hasOnlyTilemaps ? mapBounds : mapBounds.union(sprite.getBounds()));
    }

    private static Sprite withPreviewView(Sprite sprite, TileLayout layout) {
        return sprite.withSetting(
                ViewSettings.SETTING,
                ViewSettings.DEFAULT.withView(layout == TileLayout.DIMETRIC ? "dimetric" : "mode7"));
    }
}
