package inkstack.modeling.voxelize;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object of an untrusted glTF document. Accessors throw {@link InvalidRequestException}, naming the member, if it is
 * required and missing, or has the wrong type or range.
 *
 * @param path its position in the document, such as {@code meshes[0]}; empty for the root
 */
record GltfObject(String path, JsonObject json) {
    static GltfObject of(String path, JsonElement element) {
        if (element instanceof JsonObject object) {
            return new GltfObject(path, object);
        }
        throw new InvalidRequestException(
                "invalid glTF: " + (path.isEmpty() ? "the document" : path) + " is not an object");
    }

    boolean has(String key) {
        return json.has(key) && !json.get(key).isJsonNull();
    }

    /** Returns an empty object if the member is missing. */
    GltfObject getObject(String key) {
        return of(formatPath(key), has(key) ? json.get(key) : new JsonObject());
    }

    /** Returns the length of an array member; 0 if it is missing. */
    int getLength(String key) {
        return getArray(key).size();
    }

    /** Returns an element of an array of objects. */
    GltfObject getElement(String key, int index) {
        if (index >= getLength(key)) {
            throw new InvalidRequestException("invalid glTF: " + formatPath(key) + " has no element " + index);
        }
        return of(formatPath(key) + "[" + index + "]", getArray(key).get(index));
    }

    /** Returns a required integer that is not negative. */
    int getInt(String key) {
        return toInt(key, json.get(key));
    }

    int getInt(String key, int defaultValue) {
        return has(key) ? getInt(key) : defaultValue;
    }

    List<Integer> getInts(String key) {
        return getArray(key).asList().stream()
                .map(element -> toInt(key, element))
                .toList();
    }

    double getDouble(String key, double defaultValue) {
        return has(key) ? toDouble(key, json.get(key)) : defaultValue;
    }

    /** Returns an array of as many numbers as {@code defaultValues}. */
    double[] getDoubles(String key, double... defaultValues) {
        if (has(key) && getLength(key) != defaultValues.length) {
            throw createException(key, defaultValues.length + " numbers");
        }
        return has(key)
                ? getArray(key).asList().stream()
                        .mapToDouble(element -> toDouble(key, element))
                        .toArray()
                : defaultValues;
    }

    /** Returns a string or a boolean as text; empty if it is missing. */
    String getString(String key) {
        return has(key) ? toText(key, json.get(key)) : "";
    }

    List<String> getStrings(String key) {
        return getArray(key).asList().stream()
                .map(element -> toText(key, element))
                .toList();
    }

    /** Returns the error for a member that is not what {@code expected} describes. */
    InvalidRequestException createException(String key, String expected) {
        return new InvalidRequestException("invalid glTF " + formatPath(key) + "; expected " + expected);
    }

    private JsonArray getArray(String key) {
        if (has(key) && !json.get(key).isJsonArray()) {
            throw createException(key, "an array");
        }
        return has(key) ? json.getAsJsonArray(key) : new JsonArray();
    }

    private String toText(String key, JsonElement element) {
        if (element instanceof JsonPrimitive primitive) {
            return primitive.getAsString();
        }
        throw createException(key, "a string");
    }

    private int toInt(String key, @Nullable JsonElement element) {
        double value = toDouble(key, element);
        if (value < 0 || value != (int) value) {
            throw createException(key, "an integer from 0 to " + Integer.MAX_VALUE);
        }
        return (int) value;
    }

    private double toDouble(String key, @Nullable JsonElement element) {
        if (element instanceof JsonPrimitive primitive
                && primitive.isNumber()
                && Double.isFinite(primitive.getAsDouble())) {
            return primitive.getAsDouble();
        }
        throw createException(key, "a finite number");
    }

    private String formatPath(String key) {
        return path.isEmpty() ? key : path + "." + key;
    }
}
