package inkstack.script.api;

import inkstack.color.Argb;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.document.edit.LayerEdits;
import inkstack.document.edit.LayerMerge;
import inkstack.io.aseprite.AsepriteMetadata;
import inkstack.script.lua.LuaTable;
import inkstack.script.session.ScriptDocument;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The layer tree. A parent is a group's id, or nil for the sprite. */
final class LayerFunctions {
    /** Marks the layer that stands in after a script has deleted all layers, since a sprite must have one. */
    private static final String PLACEHOLDER_KEY = "script-placeholder";

    private static final Map<String, Layer.Flag> FLAGS_BY_FIELD = Map.of(
            "isHidden", Layer.Flag.HIDDEN,
            "isLocked", Layer.Flag.LOCKED,
            "isBackground", Layer.Flag.BACKGROUND,
            "isContinuous", Layer.Flag.CONTINUOUS,
            "isCollapsed", Layer.Flag.COLLAPSED,
            "isReference", Layer.Flag.REFERENCE);

    private LayerFunctions() {}

    static void register(DocumentFunctions functions) {
        functions.addFunction(
                "listLayers",
                (document, arguments) -> getChildren(document.getSprite(), arguments, 2).stream()
                        .map(Layer::id)
                        .toList());
        functions.addFunction(
                "getLayerInfo", (document, arguments) -> getInfo(document.getSprite(), arguments.getInt(2)));
        functions.addEdit("setLayerInfo", (document, arguments) -> {
            Sprite sprite = document.getSprite();
            Layer layer = DocumentFunctions.requireLayer(sprite, arguments.getInt(2));
            return sprite.updateLayer(layer.id(), _ -> applyInfo(sprite, layer, arguments.getTable(3)));
        });
        functions.addFunction(
                "getLayerUuid",
                (document, arguments) -> AsepriteMetadata.getUuid(
                        DocumentFunctions.requireLayer(document.getSprite(), arguments.getInt(2))));
        functions.addFunction("hasLayerUuids", (document, _) -> AsepriteMetadata.hasLayerUuids(document.getSprite()));
        functions.addEdit(
                "setLayerUuids",
                (document, arguments) ->
                        AsepriteMetadata.withLayerUuids(document.getSprite(), arguments.getBoolean(2)));
        functions.addFunction("createLayer", LayerFunctions::createLayer);
        functions.addEdit(
                "deleteLayer", (document, arguments) -> deleteLayer(document.getSprite(), arguments.getInt(2)));
        functions.addEdit("moveLayer", LayerFunctions::moveLayer);
        functions.addEdit("flattenLayers", (document, _) -> {
            Sprite sprite = document.getSprite().mapLayers(layer -> layer.withFlag(Layer.Flag.LOCKED, false));
            for (Layer layer : sprite.getAllLayers().reversed()) {
                sprite = layer.isRendered() ? sprite : deleteLayer(sprite, layer.id());
            }
            return LayerMerge.flattenVisible(sprite)
                    .mapLayers(layer -> layer.hasFlag(Layer.Flag.BACKGROUND) ? layer : layer.withName("Flattened"));
        });
    }

    private static boolean hasOnlyPlaceholder(Sprite sprite) {
        Layer first = sprite.layers().getFirst();
        return sprite.layers().size() == 1
                && first.userData().preservedData().containsKey(PLACEHOLDER_KEY)
                && first.cels().getDistinctCels().isEmpty();
    }

    private static List<Layer> getChildren(Sprite sprite, LuaTable arguments, int parentKey) {
        if (arguments.has(parentKey)) {
            return DocumentFunctions.requireLayer(sprite, arguments.getInt(parentKey))
                    .children();
        }
        return hasOnlyPlaceholder(sprite) ? List.of() : sprite.layers();
    }

    private static Map<String, Object> getInfo(Sprite sprite, int id) {
        Layer layer = DocumentFunctions.requireLayer(sprite, id);
        Map<String, Object> info = new HashMap<>(Map.of(
                "name", layer.name(),
                "isGroup", layer.isGroup(),
                "opacity", layer.opacity(),
                "blendMode", ImageFunctions.BLEND_MODES.indexOf(layer.blendMode()),
                "stackIndex",
                        LayerEdits.getSiblings(sprite, id).stream()
                                        .map(Layer::id)
                                        .toList()
                                        .indexOf(id)
                                + 1));
        FLAGS_BY_FIELD.forEach((field, flag) -> info.put(field, layer.hasFlag(flag)));
        List<Layer> path = LayerTree.findPath(sprite.layers(), id);
        if (path.size() > 1) {
            info.put("parent", path.get(path.size() - 2).id());
        }
        if (layer.kind() == Layer.Kind.TILEMAP) {
            info.put("tileset", layer.tilesetId());
        }
        return info;
    }

    private static Layer applyInfo(Sprite sprite, Layer layer, LuaTable info) {
        Layer edited = layer.withName(info.getString("name", layer.name()))
                .withBlending(
                        info.has("blendMode")
                                ? ImageFunctions.getBlendMode(info.getInt("blendMode"))
                                : layer.blendMode(),
                        Argb.clampChannel(info.getInt("opacity", layer.opacity())));
        for (Map.Entry<String, Layer.Flag> flag : FLAGS_BY_FIELD.entrySet()) {
            edited =
                    info.has(flag.getKey()) ? edited.withFlag(flag.getValue(), info.getBoolean(flag.getKey())) : edited;
        }
        if (!info.has("tileset")) {
            return edited;
        }
        Tileset tileset = TilesetFunctions.requireTileset(sprite, info.getInt("tileset"));
        return edited.withTileset(tileset.id())
                .withCels(layer.cels().map(cel -> cel.withTiles(Objects.requireNonNull(cel.tiles()), tileset)));
    }

    /** Adds a layer on top, and returns its id. The arguments are whether it is a group, and an optional tileset id. */
    private static int createLayer(ScriptDocument document, LuaTable arguments) {
        Sprite sprite = document.getSprite();
        int id = sprite.getUnusedLayerId();
        Layer layer = arguments.getBoolean(2)
                ? Layer.createGroup(id, LayerEdits.createUnusedName(sprite, "Group"), List.of())
                : arguments.has(3)
                        ? Layer.createTilemapLayer(
                                id, LayerEdits.createUnusedName(sprite, "Tilemap"), arguments.getInt(3))
                        : Layer.createImageLayer(id, LayerEdits.createUnusedName(sprite, "Layer"));
        Sprite edited = hasOnlyPlaceholder(sprite)
                ? sprite.withLayers(List.of(layer))
                : LayerEdits.insertLayers(
                        sprite,
                        List.of(layer),
                        LayerEdits.InsertPosition.ABOVE,
                        sprite.layers().getLast().id());
        document.editSnapshot(document.getSnapshot()
                .withSprite(edited)
                .withCurrentCel(id, document.getSnapshot().frame()));
        return id;
    }

    private static Sprite deleteLayer(Sprite sprite, int id) {
        DocumentFunctions.requireLayer(sprite, id);
        if (sprite.layers().size() == 1 && sprite.layers().getFirst().id() == id) {
            return sprite.withLayers(List.of(Layer.createImageLayer(sprite.getUnusedLayerId(), "Layer")
                    .withUserData(UserData.NONE.withPreservedData(PLACEHOLDER_KEY, new byte[0]))));
        }
        return LayerEdits.deleteLayers(
                sprite.updateLayer(id, layer -> layer.withFlag(Layer.Flag.LOCKED, false)), List.of(id));
    }

    /** The arguments after the document are the layer id, the parent, and the new position among its children, from 1. */
    private static Sprite moveLayer(ScriptDocument document, LuaTable arguments) {
        Sprite sprite = document.getSprite();
        int id = DocumentFunctions.requireLayer(sprite, arguments.getInt(2)).id();
        List<Layer> siblings = getChildren(sprite, arguments, 3).stream()
                .filter(layer -> layer.id() != id)
                .toList();
        if (arguments.has(3)
                && LayerTree.findPath(sprite.layers(), arguments.getInt(3)).stream()
                        .anyMatch(layer -> layer.id() == id)) {
            throw new InvalidRequestException("a layer cannot be its own parent or ancestor");
        }
        if (siblings.isEmpty()) {
            return arguments.has(3)
                    ? LayerEdits.moveLayers(sprite, List.of(id), LayerEdits.InsertPosition.INSIDE, arguments.getInt(3))
                    : sprite;
        }
        int index = Math.clamp(arguments.getInt(4) - 1L, 0, siblings.size());
        return LayerEdits.moveLayers(
                sprite,
                List.of(id),
                index == 0 ? LayerEdits.InsertPosition.BELOW : LayerEdits.InsertPosition.ABOVE,
                siblings.get(Math.max(0, index - 1)).id());
    }
}
