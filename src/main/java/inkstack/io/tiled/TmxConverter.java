package inkstack.io.tiled;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.io.container.JsonNode;
import inkstack.io.container.XmlElement;
import inkstack.util.JsonArrays;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Converts Tiled's XML to its JSON format, so that one reader serves both. Numbers stay strings. */
final class TmxConverter {
    private static final int SIGNATURE_LENGTH = 4096;
    private static final Pattern SIGNATURE = Pattern.compile(
            "\\A\uFEFF?(?:\\s++|(?><!--.*?-->)|<[?!][^<>]*+>?|]\\s*+>)*+<(?:map|tileset)\\s", Pattern.DOTALL);
    private static final Set<String> BOOLEAN_ATTRIBUTES = Set.of("visible", "locked", "infinite", "repeatx", "repeaty");

    /** The JSON array that collects each repeatable element. */
    private static final Map<String, String> ARRAY_KEYS = Map.of(
            "tileset", "tilesets",
            "tile", "tiles",
            "object", "objects",
            "wangcolor", "colors",
            "wangtile", "wangtiles",
            "chunk", "chunks");

    private TmxConverter() {}

    /** Returns whether {@code content} is XML whose root element is a map or a tile set. */
    static boolean canConvert(byte[] content) {
        return SIGNATURE
                .matcher(new String(content, 0, Math.min(content.length, SIGNATURE_LENGTH), StandardCharsets.UTF_8))
                .find();
    }

    static JsonNode toJson(byte[] content) {
        XmlElement root = XmlElement.parse(content);
        JsonObject json = convertElement(root);
        json.addProperty("type", root.name());
        return new JsonNode("<" + root.name() + ">", json);
    }

    private static JsonObject convertElement(XmlElement element) {
        JsonObject json = new JsonObject();
        element.attributes()
                .forEach((key, value) -> json.addProperty(
                        key, BOOLEAN_ATTRIBUTES.contains(key) ? String.valueOf(!value.matches("0|false")) : value));
        switch (element.name()) {
            case "property" -> json.addProperty("value", element.getString("value", element.text()));
            case "wangtile" ->
                json.add(
                        "wangid",
                        JsonArrays.ofStrings(
                                Arrays.stream(element.getString("wangid", "").split(",", -1))
                                        .filter(color -> color.matches("\\d+"))));
            case "chunk" -> json.add("data", convertCells(element));
            default -> {}
        }
        if (!element.name().equals("chunk")) {
            element.children().forEach(child -> addChild(element, json, child));
        }
        return json;
    }

    private static void addChild(XmlElement parent, JsonObject json, XmlElement child) {
        switch (child.name()) {
            case "layer", "imagelayer", "objectgroup", "group" -> {
                JsonObject layer = convertElement(child);
                layer.addProperty("type", child.name().equals("layer") ? "tilelayer" : child.name());
                append(json, parent.name().equals("tile") ? "objectgroup" : "layers", layer);
            }
            case "image" -> {
                json.addProperty(
                        "image", child.findChild("data").isPresent() ? "data:" : child.getString("source", ""));
                json.addProperty("transparentcolor", child.getString("trans", ""));
            }
            case "data" -> {
                child.attributes().forEach(json::addProperty);
                child.getChildren("chunk").forEach(chunk -> append(json, "chunks", convertElement(chunk)));
                if (!child.text().isBlank() || child.findChild("tile").isPresent()) {
                    json.add("data", convertCells(child));
                }
            }
            case "properties", "animation", "wangsets", "terraintypes" ->
                child.children()
                        .forEach(item -> append(
                                json,
                                child.name().equals("terraintypes") ? "terrains" : child.name(),
                                convertElement(item)));
            case "tileoffset", "grid" -> json.add(child.name(), convertElement(child));
            default -> {
                String key = ARRAY_KEYS.get(child.name());
                if (key != null) {
                    append(json, key, convertElement(child));
                }
            }
        }
    }

    /** Returns the encoded text, or the gids of the {@code <tile>} elements that a layer with no encoding has. */
    private static JsonElement convertCells(XmlElement data) {
        List<XmlElement> tiles = data.getChildren("tile");
        return tiles.isEmpty()
                ? new JsonPrimitive(data.text())
                : JsonArrays.ofStrings(tiles.stream().map(tile -> tile.getString("gid", "0")));
    }

    private static void append(JsonObject json, String key, JsonObject item) {
        if (!(json.get(key) instanceof JsonArray)) {
            json.add(key, new JsonArray());
        }
        json.getAsJsonArray(key).add(item);
    }
}
