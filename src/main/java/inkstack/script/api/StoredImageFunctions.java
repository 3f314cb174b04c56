package inkstack.script.api;

import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.tile.TilesetEdits;
import inkstack.raster.IndexedImage;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import inkstack.util.ObjectIdentity;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Copies the images of cels and tiles to and from Lua. A reference is that of a cel, or a table with the fields
 * {@code tileset} (an id) and {@code tile}; its field {@code key} identifies the image in the session.
 */
final class StoredImageFunctions {
    /** What the pixel values of an image depend on. {@code palette} is null for indices and tile references. */
    private record Source(
            Object pixels, PixelFormat format, @Nullable Palette palette) {}

    /** The source of each copy that Lua holds. */
    private final Map<String, Source> sourcesByKey = new HashMap<>();

    void register(DocumentFunctions functions) {
        functions.addFunction("readStoredImage", this::readImage);
        functions.addProcedure("writeStoredImage", (document, arguments) -> {
            LuaTable reference = arguments.getTable(2);
            ScriptImage image = ScriptImage.fromLua(arguments.getTable(3));
            Sprite sprite = reference.has("tile")
                    ? writeTileImage(document, reference, image)
                    : writeCelImage(document, CelLocation.find(document.getSprite(), reference), image);
            if (arguments.getBoolean(4)) {
                document.editSprite(sprite);
            } else {
                document.amendSnapshot(document.getSnapshot().withSprite(sprite));
            }
            Source source = findSource(document, reference);
            if (arguments.getBoolean(5) && source.format() == image.format) {
                sourcesByKey.put(reference.getString("key"), source);
            } else {
                sourcesByKey.remove(reference.getString("key"));
            }
        });
    }

    private static Source findSource(ScriptDocument document, LuaTable reference) {
        Sprite sprite = document.getSprite();
        PixelFormat format = PixelFormat.of(document.getColorMode());
        if (reference.has("tile")) {
            return new Source(
                    TilesetFunctions.requireTile(sprite, reference).image(),
                    format,
                    format.hasColors() ? sprite.palette() : null);
        }
        CelLocation location = CelLocation.find(sprite, reference);
        TileGrid tiles = location.cel().tiles();
        return tiles != null
                ? new Source(tiles, PixelFormat.TILEMAP, null)
                : new Source(
                        location.cel().image(),
                        format,
                        format.hasColors() ? sprite.getFramePalette(location.frame()) : null);
    }

    /** Returns null if the third argument says that Lua has a copy, and that copy is current. */
    private @Nullable Object readImage(ScriptDocument document, LuaTable arguments) {
        Source source = findSource(document, arguments.getTable(2));
        Source previous = sourcesByKey.put(arguments.getTable(2).getString("key"), source);
        if (arguments.getBoolean(3)
                && previous != null
                && ObjectIdentity.isSame(previous.pixels(), source.pixels())
                && previous.format() == source.format()
                && ObjectIdentity.isSame(previous.palette(), source.palette())) {
            return null;
        }
        Sprite sprite = document.getSprite();
        return source.pixels() instanceof TileGrid tiles
                ? ScriptImage.of(tiles).toLua()
                : ScriptImage.of(
                                (IndexedImage) source.pixels(),
                                Objects.requireNonNullElse(source.palette(), sprite.palette()),
                                source.format(),
                                sprite.transparentIndex())
                        .toLua();
    }

    static Sprite writeCelImage(ScriptDocument document, CelLocation location, ScriptImage image) {
        Sprite sprite = document.getSprite();
        Cel cel = location.cel();
        if (location.layer().kind() == Layer.Kind.TILEMAP) {
            Tileset tileset = sprite.getTileset(location.layer().tilesetId());
            TileGrid grid = image.toTileGrid();
            IntStream.of(grid.toArray())
                    .forEach(cell -> TilesetFunctions.requireTileIndex(tileset, TileGrid.unpackTileIndex(cell)));
            return location.replaceCel(sprite, cel.withTiles(grid, tileset));
        }
        PixelWriter writer = PixelWriter.ofLayer(document, location.layer(), location.frame());
        IndexedImage pixels = writer.writeImage(image, cel.image());
        return location.replaceCel(writer.extendPalette(sprite, pixels), cel.withImage(pixels));
    }

    private static Sprite writeTileImage(ScriptDocument document, LuaTable reference, ScriptImage image) {
        Sprite sprite = document.getSprite();
        Tileset tileset = TilesetFunctions.requireTileset(sprite, reference.getInt("tileset"));
        TilesetEdits.requireTileSize(tileset, image.width, image.height);
        PixelWriter writer =
                new PixelWriter(PixelFormat.of(document.getColorMode()), sprite.palette(), sprite.transparentIndex());
        IndexedImage pixels = writer.writeImage(
                image, TilesetFunctions.requireTile(sprite, reference).image());
        return tileset.withTileImage(reference.getInt("tile"), pixels)
                .writeToSprite(writer.extendPalette(sprite, pixels));
    }
}
