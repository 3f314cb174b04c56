package inkstack.io.container;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import inkstack.color.Argb;
import inkstack.document.InvalidRequestException;
import inkstack.document.UserData;
import inkstack.raster.Rect;
import inkstack.util.JsonTextParser;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A value in untrusted JSON. Accessors throw {@link InvalidRequestException} with the value's name if it is missing or
 * has the wrong type.
 */
public record JsonNode(String name, JsonElement value) {
    private static final int SIGNATURE_LENGTH = 256;
    private static final int MAX_MAGNITUDE = 1 << 24;

    /** Parses {@code text}, whose root value is called {@code name} in error messages. */
    public static JsonNode parse(String name, String text) {
        return new JsonNode(name, JsonTextParser.parse(text, InvalidRequestException::new));
    }

    /** Parses UTF-8 {@code content} if it starts with an opening brace, after any byte order mark and white space. */
    public static Optional<JsonNode> parseIfObject(byte[] content) {
        String start = new String(content, 0, Math.min(content.length, SIGNATURE_LENGTH), StandardCharsets.UTF_8);
        return start.matches("(?s)\\uFEFF?\\s*+\\{.*")
                ? Optional.of(parse("the root object", new String(content, StandardCharsets.UTF_8)))
                : Optional.empty();
    }

    public boolean has(String key) {
        return value instanceof JsonObject object
                && object.has(key)
                && !object.get(key).isJsonNull();
    }

    public JsonNode get(String key) {
        if (!has(key)) {
            throw new InvalidRequestException("invalid JSON data: " + name + " has no “" + key + "”");
        }
        return new JsonNode("“" + key + "”", value.getAsJsonObject().get(key));
    }

    /** Returns the elements of an array or the values of an object, in file order. */
    public List<JsonNode> getItems() {
        if (value instanceof JsonArray array) {
            return array.asList().stream()
                    .map(item -> new JsonNode("an entry of " + name, item))
                    .toList();
        }
        if (value instanceof JsonObject object) {
            return object.entrySet().stream()
                    .map(entry -> new JsonNode("“" + entry.getKey() + "”", entry.getValue()))
                    .toList();
        }
        throw new InvalidRequestException(name + " is not an array or object");
    }

    /** The members of the object under {@code key}, in the file's order. Empty if it is missing or is not an object. */
    public Map<String, JsonNode> getMembers(String key) {
        Map<String, JsonNode> members = new LinkedHashMap<>();
        if (has(key) && get(key).value instanceof JsonObject object) {
            object.asMap()
                    .forEach(
                            (memberKey, member) -> members.put(memberKey, new JsonNode("“" + memberKey + "”", member)));
        }
        return members;
    }

    /** The primitive elements of this array, as text. */
    public List<String> toStrings() {
        return getItems().stream()
                .filter(item -> item.value.isJsonPrimitive())
                .map(item -> item.value.getAsString())
                .toList();
    }

    /** Empty where the key is missing. */
    public List<String> getStrings(String key) {
        return has(key) ? get(key).toStrings() : List.of();
    }

    /** Returns the items of a member, or an empty list if the key is missing. */
    public List<JsonNode> getList(String key) {
        return has(key) ? get(key).getItems() : List.of();
    }

    public String getString(String key, String defaultValue) {
        return has(key) && get(key).value.isJsonPrimitive() ? get(key).value.getAsString() : defaultValue;
    }

    public int getInt(String key, int defaultValue) {
        return has(key) ? (int) Math.round(get(key).toDouble()) : defaultValue;
    }

    public double getDouble(String key, double defaultValue) {
        return has(key) ? get(key).toDouble() : defaultValue;
    }

    public boolean getBoolean(String key, boolean defaultValue) {
        return Boolean.parseBoolean(getString(key, String.valueOf(defaultValue)));
    }

    /** Returns a required member, rounded. */
    public int getInt(String key) {
        return (int) Math.round(get(key).toDouble());
    }

    /** From the keys {@code data} and {@code color}. */
    public UserData readUserData() {
        String color = getString("color", "");
        return UserData.NONE
                .withText(getString("data", ""))
                .withColor(color.matches("#\\p{XDigit}{8}") ? Argb.parse(color) : Argb.TRANSPARENT);
    }

    public double toDouble() {
        try {
            double number = value.isJsonPrimitive() ? value.getAsDouble() : Double.NaN;
            if (Math.abs(number) <= MAX_MAGNITUDE) {
                return number;
            }
        } catch (NumberFormatException exception) {
            throw new InvalidRequestException(name + " is not a number");
        }
        throw new InvalidRequestException(
                name + " is out of range; expected a number from -" + MAX_MAGNITUDE + " to " + MAX_MAGNITUDE);
    }

    /** Reads a rectangle from {@code w} and {@code h} and the optional {@code x} and {@code y}. */
    public Rect toRect() {
        return new Rect(getInt("x", 0), getInt("y", 0), (int) get("w").toDouble(), (int) get("h").toDouble());
    }
}
