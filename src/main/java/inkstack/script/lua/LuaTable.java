package inkstack.script.lua;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * An immutable copy of a Lua table, or of a call's arguments. A key is an Integer or a String. A getter throws
 * {@link InvalidRequestException} if the value is nil or has another type.
 */
public final class LuaTable {
    /** The values are Boolean, Long, Double, {@code byte[]}, {@link LuaCallback} and LuaTable. */
    private final Map<Object, Object> entries;

    LuaTable(Map<Object, Object> entries) {
        this.entries = entries;
    }

    Map<Object, Object> getEntries() {
        return entries;
    }

    /** Returns whether the value at {@code key} is not nil. */
    public boolean has(Object key) {
        return entries.containsKey(key);
    }

    /** Returns the keys that are strings, sorted. */
    public List<String> getNames() {
        return entries.keySet().stream()
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .sorted()
                .toList();
    }

    /** Returns false for nil and false, and true for any other value. */
    public boolean getBoolean(Object key) {
        return has(key) && !Boolean.FALSE.equals(entries.get(key));
    }

    public double getDouble(Object key) {
        return require(key, Number.class, "a number").doubleValue();
    }

    /** Returns a number rounded down and clamped to the range of {@code int}. */
    public int getInt(Object key) {
        return (int) Math.floor(getDouble(key));
    }

    public int getInt(Object key, int defaultValue) {
        return has(key) ? getInt(key) : defaultValue;
    }

    /** Returns the low 32 bits of an integer, such as a pixel value. */
    public int getBits(Object key) {
        return (int) require(key, Number.class, "an integer").longValue();
    }

    /** Returns the bytes of a string. The caller must not modify them. */
    public byte[] getBytes(Object key) {
        return require(key, byte[].class, "a string");
    }

    /** Returns a string decoded as UTF-8, or the text of a number. */
    public String getString(Object key) {
        return entries.get(key) instanceof Number number
                ? number.toString()
                : new String(getBytes(key), StandardCharsets.UTF_8);
    }

    public String getString(Object key, String defaultValue) {
        return has(key) ? getString(key) : defaultValue;
    }

    public LuaTable getTable(Object key) {
        return require(key, LuaTable.class, "a table");
    }

    public LuaCallback getCallback(Object key) {
        return require(key, LuaCallback.class, "a function");
    }

    /** Reads a table with the fields {@code x} and {@code y}. */
    public Point getPoint(Object key) {
        LuaTable point = getTable(key);
        return new Point(point.getInt("x"), point.getInt("y"));
    }

    /** Reads a table with the fields {@code x}, {@code y}, {@code width} and {@code height}. */
    public Rect getRect(Object key) {
        LuaTable rect = getTable(key);
        return new Rect(rect.getInt("x"), rect.getInt("y"), rect.getInt("width"), rect.getInt("height"));
    }

    /** Reads the array at {@code key} with a getter such as {@code LuaTable::getString}. */
    public <T> List<T> getList(Object key, BiFunction<LuaTable, Object, T> getter) {
        LuaTable array = getTable(key);
        return IntStream.iterate(1, array::has, index -> index + 1)
                .mapToObj(index -> getter.apply(array, index))
                .toList();
    }

    /** Converts the value at {@code key}. A table with string keys becomes an object, and any other an array. */
    public JsonElement getJson(Object key) {
        return switch (entries.get(key)) {
            case null -> JsonNull.INSTANCE;
            case Boolean value -> new JsonPrimitive(value);
            case Number value -> new JsonPrimitive(value);
            case LuaTable table
            when table.getNames().isEmpty() -> {
                JsonArray array = new JsonArray();
                getList(key, LuaTable::getJson).forEach(array::add);
                yield array;
            }
            case LuaTable table -> {
                JsonObject object = new JsonObject();
                table.getNames().forEach(name -> object.add(name, table.getJson(name)));
                yield object;
            }
            default -> new JsonPrimitive(getString(key));
        };
    }

    /**
     * Returns {@code base} with the values of the table at {@code key}, whose keys are those of {@code parameters}.
     *
     * @param owner what the parameters belong to, for the message about an unknown key
     */
    public ParameterTexts getParameterTexts(
            Object key, List<Parameter<?>> parameters, ParameterTexts base, String owner) {
        ParameterSchema schema = ParameterSchema.of(parameters);
        LuaTable table = getTable(key);
        ParameterTexts texts = base;
        for (String name : table.getNames()) {
            JsonElement value = table.getJson(name);
            texts = texts.withText(
                    schema.getParameter(name, owner), value.isJsonPrimitive() ? value.getAsString() : value.toString());
        }
        return texts;
    }

    private <T> T require(Object key, Class<T> type, String expected) {
        Object value = entries.get(key);
        if (type.isInstance(value)) {
            return type.cast(value);
        }
        String actual = switch (value) {
            case null -> "nil";
            case byte[] _ -> "a string";
            case LuaTable _ -> "a table";
            case LuaCallback _ -> "a function";
            default -> value.toString();
        };
        throw new InvalidRequestException(
                (key instanceof String ? "“" + key + "”" : "an argument") + " is " + actual + "; expected " + expected);
    }
}
