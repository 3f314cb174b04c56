package inkstack.parameter;

import static inkstack.parameter.ParameterType.DecimalType.formatNumber;

import com.google.gson.JsonPrimitive;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Formats parameter values as JSON. An object takes one line, unless it contains a grid or an array of objects, whose
 * rows and elements take one line each. {@code indent} is that of the line on which the value starts.
 */
public final class ParameterJsonWriter {
    public static final String INDENT = "  ";

    private ParameterJsonWriter() {}

    /** Returns the set parameters in schema order, then the unknown fields in file order, each as {@code "key": value}. */
    public static List<String> formatFields(ParameterValues values, String indent) {
        List<String> fields = new ArrayList<>();
        for (Parameter<?> parameter : values.getSchema().getParameters()) {
            if (values.has(parameter)) {
                fields.add(formatString(parameter.key()) + ": "
                        + formatValue(parameter.type(), values.get(parameter), indent));
            }
        }
        values.getUnknownFields().forEach((key, json) -> fields.add(formatString(key) + ": " + json));
        return fields;
    }

    public static String formatObject(List<String> fields) {
        return "{" + String.join(", ", fields) + "}";
    }

    /** Formats an object with one field a line. */
    public static String formatObjectLines(List<String> fields, String indent) {
        String lineStart = "\n" + indent + INDENT;
        return "{" + lineStart + String.join("," + lineStart, fields) + "\n" + indent + "}";
    }

    /** Formats the root object of a file, with a final line break. */
    public static String formatDocument(List<String> fields) {
        return formatObjectLines(fields, "") + "\n";
    }

    /** Formats an array with one element a line. */
    public static String formatLines(List<String> elements, String indent) {
        return elements.isEmpty()
                ? "[]"
                : elements.stream()
                        .collect(Collectors.joining(
                                ",\n" + indent + INDENT, "[\n" + indent + INDENT, "\n" + indent + "]"));
    }

    public static String formatString(String text) {
        return new JsonPrimitive(text).toString();
    }

    static String formatValue(ParameterType<?> type, Object value, String indent) {
        return switch (type) {
            case ParameterType.BooleanType _, ParameterType.IntegerType _ -> value.toString();
            case ParameterType.DecimalType _ -> formatNumber((Double) value);
            case ParameterType.TextType _,
                    ParameterType.ChoiceType<?> _,
                    ParameterType.ColorType _,
                    ParameterType.SizeType _,
                    ParameterType.CustomType<?> _ -> formatString(formatText(type, value));
            case ParameterType.VectorType _ -> {
                Vector3 vector = (Vector3) value;
                yield "[" + formatNumber(vector.x()) + ", " + formatNumber(vector.y()) + ", " + formatNumber(vector.z())
                        + "]";
            }
            case ParameterType.PointType _ -> Arrays.toString(new int[] {((Point) value).x(), ((Point) value).y()});
            case ParameterType.RectType _ -> {
                Rect rect = (Rect) value;
                yield Arrays.toString(new int[] {rect.x(), rect.y(), rect.width(), rect.height()});
            }
            case ParameterType.GridType _ -> formatGrid((IntGrid) value, indent);
            case ParameterType.ListType<?> list -> {
                List<String> elements = ((List<?>) value)
                        .stream()
                                .map(element -> formatValue(list.elementType(), element, indent + INDENT))
                                .toList();
                yield list.elementType() instanceof ParameterType.ObjectType
                        ? formatLines(elements, indent)
                        : "[" + String.join(", ", elements) + "]";
            }
            case ParameterType.ColorMapType _ ->
                formatObject(((Map<?, ?>) value)
                        .entrySet().stream()
                                .map(entry -> formatString(String.valueOf(entry.getKey())) + ": "
                                        + formatValue(new ParameterType.ColorType(), entry.getValue(), indent))
                                .toList());
            case ParameterType.ObjectType _ -> formatObject(formatFields((ParameterValues) value, indent));
        };
    }

    @SuppressWarnings("unchecked") // A value is stored only under its own type.
    private static <T> String formatText(ParameterType<T> type, Object value) {
        return type.format((T) value);
    }

    private static String formatGrid(IntGrid grid, String indent) {
        return formatLines(
                IntStream.range(0, grid.getRowCount())
                        .mapToObj(row -> Arrays.toString(IntStream.range(0, grid.getColumnCount())
                                .map(column -> grid.get(column, row, 0))
                                .toArray()))
                        .toList(),
                indent);
    }
}
