package inkstack.document;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Converts settings to and from JSON. It is a separate class so that Gson loads only for sprites that have settings. */
final class SettingJson {
    // Complex key serialization makes enum keys of maps use their serialized names.
    private static final Gson GSON = new GsonBuilder()
            .enableComplexMapKeySerialization()
            .registerTypeAdapterFactory(new StrictEnumAdapterFactory())
            .create();

    /** Rejects unknown enum values, which Gson would read as null. */
    private static final class StrictEnumAdapterFactory implements TypeAdapterFactory {
        @Override
        public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
            if (!type.getRawType().isEnum()) {
                return null;
            }
            TypeAdapter<T> delegate = gson.getDelegateAdapter(this, type);
            return new TypeAdapter<T>() {
                @Override
                public void write(JsonWriter writer, T value) throws IOException {
                    delegate.write(writer, value);
                }

                @Override
                public T read(JsonReader reader) throws IOException {
                    String text = reader.nextString();
                    T value = delegate.fromJsonTree(gson.toJsonTree(text));
                    if (value == null) {
                        throw new JsonParseException("unknown value “" + text + "”");
                    }
                    return value;
                }
            }.nullSafe();
        }
    }

    private SettingJson() {}

    static String write(Object value) {
        return GSON.toJson(value);
    }

    /**
     * Parses {@code text}, taking missing fields from the setting's default value.
     *
     * @throws RuntimeException if the JSON is malformed or a record's constructor rejects a value
     */
    static <T> T read(SettingKey<T> setting, String text) {
        JsonElement merged = mergeWithDefaults(GSON.toJsonTree(setting.defaultValue()), JsonParser.parseString(text));
        return Objects.requireNonNull(GSON.fromJson(merged, setting.type()));
    }

    /**
     * Returns the JSON of {@code newValue}, plus the top-level fields of {@code storedText} that this version does not
     * know, which are those missing from {@code storedValue}, the result of reading it.
     */
    static String update(String storedText, Object storedValue, Object newValue) {
        JsonObject updatedFields = GSON.toJsonTree(newValue).getAsJsonObject();
        JsonObject knownFields = GSON.toJsonTree(storedValue).getAsJsonObject();
        if (JsonParser.parseString(storedText) instanceof JsonObject storedJson) {
            storedJson.asMap().forEach((key, value) -> {
                if (!knownFields.has(key) && !updatedFields.has(key)) {
                    updatedFields.add(key, value);
                }
            });
        }
        return GSON.toJson(updatedFields);
    }

    /** Applies {@code edit} to the object in {@code text}. Returns {@code text} if it is unreadable or unaffected. */
    static String edit(String text, Consumer<JsonObject> edit) {
        try {
            JsonElement original = JsonParser.parseString(text);
            JsonElement edited = original.deepCopy();
            if (edited instanceof JsonObject object) {
                edit.accept(object);
            }
            return edited.equals(original) ? text : GSON.toJson(edited);
        } catch (JsonParseException _) {
            return text;
        }
    }

    private static JsonElement mergeWithDefaults(@Nullable JsonElement defaults, JsonElement storedJson) {
        if (defaults instanceof JsonObject merged && storedJson instanceof JsonObject fields) {
            fields.asMap().forEach((key, value) -> merged.add(key, mergeWithDefaults(merged.get(key), value)));
            return merged;
        }
        return defaults != null && storedJson.isJsonNull() ? defaults : storedJson;
    }
}
