package inkstack.util;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.function.Function;

/** Parses JSON text that may have been edited by hand. */
public final class JsonTextParser {
    private JsonTextParser() {}

    /**
     * Parses {@code text}. On a syntax error, throws the exception that {@code exceptionFactory} creates from a message
     * giving the line and column, or the line of the first merge conflict marker.
     */
    public static JsonElement parse(String text, Function<String, RuntimeException> exceptionFactory) {
        try {
            // JsonParser.parseString would reject a comment after the root value.
            JsonReader reader = createReader(text);
            JsonElement root = JsonParser.parseReader(reader);
            if (!root.isJsonNull() && reader.peek() != JsonToken.END_DOCUMENT) {
                throw new JsonParseException("text after the root value: " + reader);
            }
            return root;
        } catch (JsonParseException | IOException exception) {
            int conflictLineIndex = text.lines()
                    .map(line -> line.startsWith("<<<<<<<"))
                    .toList()
                    .indexOf(true);
            if (conflictLineIndex >= 0) {
                throw exceptionFactory.apply("unresolved merge conflict at line " + (conflictLineIndex + 1));
            }
            String location = String.valueOf(exception.getMessage())
                    .replaceFirst("(?s).*?( at line \\d+ column \\d+).*|.*", "$1");
            throw exceptionFactory.apply("invalid JSON syntax" + location);
        }
    }

    /**
     * Returns the 1-based line of a field in {@code text}, which {@link #parse} accepts. For a missing field, returns
     * the line of the object that lacks it.
     *
     * @param field the path from the root, such as {@code colors[1].id}
     */
    public static int findLineNumber(String text, String field) {
        JsonReader reader = createReader(text);
        String target = "$." + field + ".";
        int lineNumber = 1;
        try {
            for (JsonToken token = reader.peek(); token != JsonToken.END_DOCUMENT; token = reader.peek()) {
                boolean isValue =
                        token != JsonToken.NAME && token != JsonToken.END_ARRAY && token != JsonToken.END_OBJECT;
                if (isValue
                        && (target.startsWith(reader.getPath() + ".") || target.startsWith(reader.getPath() + "["))) {
                    // Gson exposes the position only as text.
                    lineNumber = Integer.parseInt(reader.toString().replaceFirst("(?s).*? at line (\\d+) .*", "$1"));
                }
                switch (token) {
                    case BEGIN_ARRAY -> reader.beginArray();
                    case END_ARRAY -> reader.endArray();
                    case BEGIN_OBJECT -> reader.beginObject();
                    case END_OBJECT -> reader.endObject();
                    case NAME -> {
                        var _ = reader.nextName();
                    }
                    default -> reader.skipValue();
                }
            }
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
        return lineNumber;
    }

    private static JsonReader createReader(String text) {
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.LENIENT);
        return reader;
    }
}
