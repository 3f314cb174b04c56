package inkstack.util;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * Builds a JSON object whose keys keep their insertion order. Avoids the {@code Gson} class, which is slow to
 * initialize.
 */
public final class JsonObjectBuilder {
    private final SequencedMap<String, Object> members = new LinkedHashMap<>();

    /** Adds a string, number, boolean, {@link Keyed} constant, collection or nested object. A null value is omitted. */
    public JsonObjectBuilder put(String key, @Nullable Object value) {
        if (value != null) {
            members.put(key, value);
        }
        return this;
    }

    public JsonObjectBuilder putAll(JsonObjectBuilder other) {
        members.putAll(other.members);
        return this;
    }

    /** Returns indented JSON with a trailing newline. */
    public String toPrettyJson() {
        return format(" ") + "\n";
    }

    /** Returns single-line JSON without a trailing newline. */
    public String toCompactJson() {
        return format("");
    }

    private String format(String indent) {
        StringWriter text = new StringWriter();
        try (JsonWriter writer = new JsonWriter(text)) {
            writer.setIndent(indent);
            writeTo(writer);
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
        return text.toString();
    }

    private void writeTo(JsonWriter writer) throws IOException {
        writer.beginObject();
        for (var member : members.entrySet()) {
            writeValue(member.getValue(), writer.name(member.getKey()));
        }
        writer.endObject();
    }

    @SuppressWarnings("IfChainToSwitch") // Linking a switch over types costs a short command about 10 ms.
    private static void writeValue(Object value, JsonWriter writer) throws IOException {
        if (value instanceof JsonObjectBuilder object) {
            object.writeTo(writer);
        } else if (value instanceof Collection<?> values) {
            writer.beginArray();
            for (Object element : values) {
                writeValue(element, writer);
            }
            writer.endArray();
        } else if (value instanceof Number || value instanceof Boolean) {
            writer.jsonValue(value.toString());
        } else {
            writer.value(value instanceof Keyed constant ? constant.getKey() : value.toString());
        }
    }
}
