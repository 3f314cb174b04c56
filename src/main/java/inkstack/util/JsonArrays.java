package inkstack.util;

import com.google.gson.JsonArray;
import java.util.stream.Stream;

/** Builds Gson arrays without the {@code Gson} class, which is slow to initialize. */
public final class JsonArrays {
    private JsonArrays() {}

    /** Returns an array of {@code strings}, in their order. */
    public static JsonArray ofStrings(Stream<String> strings) {
        JsonArray array = new JsonArray();
        strings.forEachOrdered(array::add);
        return array;
    }
}
