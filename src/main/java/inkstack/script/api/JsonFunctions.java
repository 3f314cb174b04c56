package inkstack.script.api;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.script.lua.LuaFunctions;
import inkstack.util.JsonTextParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses and quotes for the {@code json} namespace. */
final class JsonFunctions {
    private JsonFunctions() {}

    static void register(LuaFunctions functions) {
        functions.addFunction(
                "parseJson",
                arguments -> toLua(JsonTextParser.parse(arguments.getString(1), InvalidRequestException::new)));
        functions.addFunction("quoteJson", arguments -> new JsonPrimitive(arguments.getString(1)).toString());
    }

    /** An object becomes {@code {fields = …}} and an array {@code {items = …}}, so that empty ones can be told apart. */
    private static @Nullable Object toLua(JsonElement element) {
        return switch (element) {
            case JsonObject object -> {
                Map<String, @Nullable Object> fields = new HashMap<>();
                object.entrySet().forEach(field -> fields.put(field.getKey(), toLua(field.getValue())));
                yield Map.of("fields", fields);
            }
            case JsonArray array -> {
                List<@Nullable Object> items = new ArrayList<>();
                array.forEach(item -> items.add(toLua(item)));
                yield Map.of("items", items);
            }
            case JsonPrimitive value when value.isBoolean() -> value.getAsBoolean();
            case JsonPrimitive value when value.isString() -> value.getAsString();
            case JsonPrimitive value when value.getAsString().matches("-?\\d{1,18}") -> value.getAsLong();
            case JsonPrimitive value -> value.getAsDouble();
            default -> null;
        };
    }
}
