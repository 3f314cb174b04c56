package inkstack.script.api;

import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.io.aseprite.AsepriteMetadata;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import java.util.Map;
import java.util.function.Function;

/** The text, color and properties of any element. Its reference has the fields that identify it; a sprite's has none. */
final class UserDataFunctions {
    /** An element's user data, and a function that returns the sprite with other data for it. */
    private record Owner(UserData data, Function<UserData, Sprite> replacer) {}

    private UserDataFunctions() {}

    static void register(DocumentFunctions functions) {
        functions.addFunction("getUserData", (document, arguments) -> {
            UserData data = findOwner(document, arguments.getTable(2)).data();
            return Map.of("text", data.text(), "color", Integer.toUnsignedLong(PixelFormat.RGB.fromArgb(data.color())));
        });
        functions.addEdit("setUserData", (document, arguments) -> {
            Owner owner = findOwner(document, arguments.getTable(2));
            LuaTable fields = arguments.getTable(3);
            return owner.replacer()
                    .apply(
                            fields.has("color")
                                    ? owner.data().withColor(PixelFormat.RGB.toArgb(fields.getBits("color")))
                                    : owner.data().withText(fields.getString("text")));
        });
        functions.addFunction(
                "getProperties",
                (document, arguments) -> AsepriteMetadata.getProperties(
                        findOwner(document, arguments.getTable(2)).data(), arguments.getString(3)));
        functions.addEdit("setProperties", (document, arguments) -> {
            Owner owner = findOwner(document, arguments.getTable(2));
            return owner.replacer()
                    .apply(AsepriteMetadata.withProperties(
                            owner.data(), arguments.getString(3), arguments.getBytes(4)));
        });
    }

    private static Owner findOwner(ScriptDocument document, LuaTable reference) {
        Sprite sprite = document.getSprite();
        if (reference.has("cel")) {
            CelLocation location = CelLocation.find(sprite, reference);
            return new Owner(
                    location.cel().userData(),
                    data -> location.replaceCel(sprite, location.cel().withUserData(data)));
        }
        if (reference.has("layer")) {
            Layer layer = DocumentFunctions.requireLayer(sprite, reference.getInt("layer"));
            return new Owner(layer.userData(), data -> sprite.updateLayer(layer.id(), _ -> layer.withUserData(data)));
        }
        if (reference.has("tag")) {
            int index = TagFunctions.findIndex(document, reference.getInt("tag"));
            Tag tag = sprite.tags().get(index);
            return new Owner(
                    tag.userData(),
                    data -> TagFunctions.editTags(
                            sprite,
                            tags -> tags.set(
                                    index,
                                    new Tag(tag.name(), tag.from(), tag.to(), tag.direction(), tag.repeat(), data))));
        }
        if (reference.has("slice")) {
            int index = SliceFunctions.findIndex(document, reference.getInt("slice"));
            Region region = sprite.regions().get(index);
            return new Owner(
                    region.userData(),
                    data -> SliceFunctions.editRegions(
                            sprite, regions -> regions.set(index, new Region(region.name(), region.keys(), data))));
        }
        if (!reference.has("tileset")) {
            return new Owner(sprite.userData(), sprite::withUserData);
        }
        Tileset tileset = TilesetFunctions.requireTileset(sprite, reference.getInt("tileset"));
        if (reference.has("tile")) {
            Tileset.Tile tile = TilesetFunctions.requireTile(sprite, reference);
            return new Owner(
                    tile.userData(),
                    data -> TilesetFunctions.editTiles(
                            sprite,
                            tileset,
                            tiles -> tiles.set(reference.getInt("tile"), new Tileset.Tile(tile.image(), data))));
        }
        return new Owner(tileset.userData(), data -> tileset.withUserData(data).writeToSprite(sprite));
    }
}
