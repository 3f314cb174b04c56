package inkstack.script.api;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.TileLayout;
import inkstack.document.Tileset;
import inkstack.document.tile.TilesetEdits;
import inkstack.io.aseprite.AsepriteMetadata;
import inkstack.raster.Rect;
import inkstack.script.lua.LuaTable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Tilesets and their tiles. */
final class TilesetFunctions {
    private static final int MAX_TILE_COUNT = 1 << 16;

    private TilesetFunctions() {}

    static void register(DocumentFunctions functions) {
        functions.addFunction(
                "listTilesets",
                (document, _) -> document.getSprite().tilesets().stream()
                        .map(Tileset::id)
                        .toList());
        functions.addFunction("getTilesetInfo", (document, arguments) -> {
            Tileset tileset = requireTileset(document.getSprite(), arguments.getInt(2));
            return Map.of(
                    "name", tileset.name(),
                    "tileCount", tileset.tiles().size(),
                    "baseIndex", AsepriteMetadata.getBaseIndex(tileset),
                    "tileSize", Rect.ofSize(tileset.getTileWidth(), tileset.getTileHeight()));
        });
        functions.addEdit("setTilesetInfo", (document, arguments) -> {
            Tileset tileset = requireTileset(document.getSprite(), arguments.getInt(2));
            LuaTable info = arguments.getTable(3);
            return (info.has("baseIndex")
                            ? AsepriteMetadata.withBaseIndex(tileset, info.getInt("baseIndex"))
                            : tileset.withName(info.getString("name")))
                    .writeToSprite(document.getSprite());
        });
        functions.addEdit("createTileset", (document, arguments) -> {
            Sprite sprite = document.getSprite();
            Rect size = arguments.getRect(2);
            Tileset tileset =
                    TilesetEdits.createEmptyTileset(sprite, "", TileLayout.SQUARE, size.width(), size.height());
            int tileCount = DocumentFunctions.requireRange("tile count", arguments.getInt(3), 1, MAX_TILE_COUNT);
            return TilesetEdits.addTileset(
                    sprite,
                    arguments.has(4)
                            ? requireTileset(sprite, arguments.getInt(4)).withId(tileset.id())
                            : tileset.append(Collections.nCopies(tileCount - 1, tileset.createBlankImage())));
        });
        functions.addEdit(
                "deleteTileset",
                (document, arguments) -> TilesetEdits.removeTileset(document.getSprite(), arguments.getInt(2)));
        // Inserting or deleting a tile shifts the later tiles, and no tilemap is renumbered.
        functions.addEdit("insertTile", (document, arguments) -> {
            Tileset tileset = requireTileset(document.getSprite(), arguments.getInt(2));
            int index = DocumentFunctions.requireRange(
                    "tile index", arguments.getInt(3), 1, tileset.tiles().size());
            return editTiles(
                    document.getSprite(),
                    tileset,
                    tiles -> tiles.add(index, new Tileset.Tile(tileset.createBlankImage())));
        });
        functions.addEdit("deleteTile", (document, arguments) -> {
            Tileset tileset = requireTileset(document.getSprite(), arguments.getInt(2));
            int index = DocumentFunctions.requireRange(
                    "tile index", arguments.getInt(3), 1, tileset.tiles().size() - 1);
            return editTiles(document.getSprite(), tileset, tiles -> tiles.remove(index));
        });
    }

    static Sprite editTiles(Sprite sprite, Tileset tileset, Consumer<List<Tileset.Tile>> edit) {
        return tileset.withTiles(DocumentFunctions.editList(tileset.tiles(), edit))
                .writeToSprite(sprite);
    }

    static Tileset requireTileset(Sprite sprite, int id) {
        return sprite.tilesets().stream()
                .filter(tileset -> tileset.id() == id)
                .findFirst()
                .orElseThrow(() -> new InvalidRequestException("the tileset was deleted"));
    }

    static int requireTileIndex(Tileset tileset, int index) {
        return DocumentFunctions.requireRange(
                "tile index", index, 0, tileset.tiles().size() - 1);
    }

    /** Returns the tile of a table with the fields {@code tileset} and {@code tile}. */
    static Tileset.Tile requireTile(Sprite sprite, LuaTable reference) {
        Tileset tileset = requireTileset(sprite, reference.getInt("tileset"));
        return tileset.tiles().get(requireTileIndex(tileset, reference.getInt("tile")));
    }
}
