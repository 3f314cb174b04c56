package inkstack.parameter;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.JsonTextParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Converts JSON to validated parameter values. Each error names its field, as in {@code materials[1].rect}. */
public final class ParameterJsonReader {
    private static final int MAX_QUOTED_LENGTH = 60;

    private ParameterJsonReader() {}

    /** Reads an object. {@code fieldPrefix} is its path with a trailing period, or empty. */
    public static ParameterValues readObject(ParameterSchema schema, JsonObject object, String fieldPrefix) {
        Map<Parameter<?>, Object> values = new HashMap<>();
        Map<String, String> unknownFields = new LinkedHashMap<>();
        for (Map.Entry<String, JsonElement> field : object.entrySet()) {
            Parameter<?> parameter = schema.findParameter(field.getKey());
            if (parameter == null) {
                unknownFields.put(field.getKey(), field.getValue().toString());
            } else if (!field.getValue().isJsonNull()) {
                values.put(parameter, readValue(parameter.type(), field.getValue(), fieldPrefix + field.getKey()));
            }
        }
        return new ParameterValues(schema, values, unknownFields);
    }

    /** Reads and validates one value. {@code json} is null if the field is missing. */
    @SuppressWarnings("unchecked") // Each case of parseValue returns the T of its ParameterType.
    public static <T> T readValue(ParameterType<T> type, @Nullable JsonElement json, String field) {
        T value = json == null ? null : (T) parseValue(type, json, field);
        if (value == null || !type.accepts(value)) {
            throw createError(field, json, type.describeValues());
        }
        return value;
    }

    static <T> @Nullable T tryParse(ParameterType.JsonType<T> type, String text) {
        boolean hasBrackets =
                type instanceof ParameterType.ObjectType || text.strip().startsWith("[");
        try {
            return readValue(
                    type,
                    JsonTextParser.parse(hasBrackets ? text : "[" + text + "]", InvalidRequestException::new),
                    "");
        } catch (InvalidRequestException _) {
            return null;
        }
    }

    public static InvalidRequestException createError(String field, @Nullable JsonElement json, String expected) {
        String text = json == null ? "missing" : json.toString();
        String quoted = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "…" : text;
        return new InvalidFieldException(field, "field \"" + field + "\" is " + quoted + "; expected " + expected);
    }

    /** Returns null if {@code json} has the wrong form. */
    private static @Nullable Object parseValue(ParameterType<?> type, JsonElement json, String field) {
        return switch (type) {
            case ParameterType.BooleanType _ ->
                json instanceof JsonPrimitive primitive && primitive.isBoolean() ? primitive.getAsBoolean() : null;
            case ParameterType.IntegerType _ -> isInteger(json) ? (int) json.getAsDouble() : null;
            case ParameterType.DecimalType _ -> isNumber(json) ? json.getAsDouble() + 0.0 : null;
            case ParameterType.TextType _,
                    ParameterType.ChoiceType<?> _,
                    ParameterType.ColorType _,
                    ParameterType.SizeType _,
                    ParameterType.CustomType<?> _ -> isString(json) ? type.tryParse(json.getAsString()) : null;
            case ParameterType.VectorType _ -> {
                double[] numbers = parseNumbers(json, 3);
                yield numbers == null ? null : new Vector3(numbers[0], numbers[1], numbers[2]);
            }
            case ParameterType.PointType _ -> {
                int[] integers = parseIntegers(json, 2);
                yield integers == null ? null : new Point(integers[0], integers[1]);
            }
            case ParameterType.RectType _ -> {
                int[] integers = parseIntegers(json, 4);
                yield integers == null ? null : new Rect(integers[0], integers[1], integers[2], integers[3]);
            }
            case ParameterType.GridType grid -> json instanceof JsonArray rows ? parseGrid(grid, rows, field) : null;
            case ParameterType.ListType<?> list ->
                json instanceof JsonArray array ? parseList(list, array, field) : null;
            case ParameterType.ColorMapType _ ->
                json instanceof JsonObject object ? parseColorMap(object, field) : null;
            case ParameterType.ObjectType objectType ->
                json instanceof JsonObject object ? readObject(objectType.schema(), object, field + ".") : null;
        };
    }

    private static <E> List<E> parseList(ParameterType.ListType<E> type, JsonArray array, String field) {
        List<E> elements = new ArrayList<>();
        for (JsonElement element : array) {
            elements.add(readValue(type.elementType(), element, field + "[" + elements.size() + "]"));
        }
        return List.copyOf(elements);
    }

    private static SortedMap<Integer, Integer> parseColorMap(JsonObject object, String field) {
        SortedMap<Integer, Integer> colors = new TreeMap<>();
        object.asMap().forEach((key, color) -> {
            Integer id = new ParameterType.IntegerType(0, Integer.MAX_VALUE).tryParse(key);
            if (id == null) {
                throw new InvalidFieldException(
                        field + "." + key,
                        "field \"" + field + "\" has the key \"" + key + "\"; expected a non-negative integer");
            }
            colors.put(id, readValue(new ParameterType.ColorType(), color, field + "." + key));
        });
        return Collections.unmodifiableSortedMap(colors);
    }

    private static @Nullable IntGrid parseGrid(ParameterType.GridType type, JsonArray rows, String field) {
        int columnCount = !rows.isEmpty() && rows.get(0) instanceof JsonArray firstRow ? firstRow.size() : 0;
        if (Math.max(columnCount, rows.size()) > IntGrid.MAX_SIDE) {
            return null;
        }
        int[][] cells = new int[rows.size()][];
        for (int row = 0; row < rows.size(); row++) {
            int[] values = parseIntegers(rows.get(row), columnCount);
            if (values == null || Arrays.stream(values).anyMatch(value -> value < type.min() || value > type.max())) {
                throw createError(
                        field + "[" + row + "]",
                        rows.get(row),
                        "an array of " + columnCount + " integers from " + type.min() + " to " + type.max());
            }
            cells[row] = values;
        }
        return IntGrid.of(columnCount, rows.size(), (column, row) -> cells[row][column]);
    }

    /** Returns null unless {@code json} is an array of {@code length} numbers. */
    private static double @Nullable [] parseNumbers(JsonElement json, int length) {
        if (!(json instanceof JsonArray array) || array.size() != length) {
            return null;
        }
        double[] numbers = new double[length];
        for (int index = 0; index < length; index++) {
            if (!isNumber(array.get(index))) {
                return null;
            }
            numbers[index] = array.get(index).getAsDouble();
        }
        return numbers;
    }

    /** Returns null unless {@code json} is an array of {@code length} integers. */
    private static int @Nullable [] parseIntegers(JsonElement json, int length) {
        double[] numbers = parseNumbers(json, length);
        if (numbers == null) {
            return null;
        }
        int[] integers = new int[length];
        for (int index = 0; index < length; index++) {
            integers[index] = (int) numbers[index];
            if (integers[index] != numbers[index]) {
                return null;
            }
        }
        return integers;
    }

    private static boolean isString(JsonElement json) {
        return json instanceof JsonPrimitive primitive && primitive.isString();
    }

    private static boolean isNumber(JsonElement json) {
        return json instanceof JsonPrimitive primitive && primitive.isNumber();
    }

    private static boolean isInteger(JsonElement json) {
        return isNumber(json) && json.getAsDouble() == (int) json.getAsDouble();
    }
}
