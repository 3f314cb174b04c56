package inkstack.ui.widgets;

import inkstack.parameter.ParameterJsonWriter;
import inkstack.parameter.ParameterType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Converts between the text of a parameter and that of its field, which shows arrays without JSON's brackets and quotes. */
final class FieldTextCodec {
    private FieldTextCodec() {}

    /** Returns an example of the syntax, for an empty field; empty if the type needs none. */
    static String getPlaceholder(ParameterType<?> type) {
        return switch (type) {
            case ParameterType.PointType _ -> "x, y";
            case ParameterType.RectType _ -> "x, y, width, height";
            case ParameterType.VectorType _ -> "x, y, z";
            case ParameterType.SizeType _ -> "width x height";
            case ParameterType.ListType<?>(ParameterType.TextType _) -> "name, name, …";
            case ParameterType.ListType<?>(ParameterType.VectorType _) -> "x, y, z; x, y, z; …";
            default -> "";
        };
    }

    /** A list whose elements the field's syntax cannot express stays JSON. */
    static String toFieldText(ParameterType<?> type, String valueText) {
        String fieldText = switch (type) {
            case ParameterType.PointType _, ParameterType.RectType _, ParameterType.VectorType _ ->
                valueText.replaceAll("[\\[\\]]", "");
            case ParameterType.ListType<?>(ParameterType.VectorType _) ->
                valueText.replaceAll("],\\s*\\[", "; ").replaceAll("\\s*[\\[\\]]\\s*", "");
            case ParameterType.ListType<?>(ParameterType.TextType _)
            when type.tryParse(valueText) instanceof List<?> names ->
                names.stream().map(String::valueOf).collect(Collectors.joining(", "));
            default -> valueText;
        };
        return Objects.equals(type.tryParse(toValueText(type, fieldText)), type.tryParse(valueText))
                ? fieldText
                : valueText;
    }

    /** Returns text for {@link ParameterType#tryParse}. JSON is returned unchanged. */
    static String toValueText(ParameterType<?> type, String fieldText) {
        if (fieldText.isEmpty() || fieldText.startsWith("[")) {
            return fieldText;
        }
        return switch (type) {
            case ParameterType.ListType<?>(ParameterType.VectorType _) ->
                "[[" + String.join("], [", fieldText.split(";")) + "]]";
            case ParameterType.ListType<?>(ParameterType.TextType _) ->
                Stream.of(fieldText.split(","))
                        .map(String::strip)
                        .map(ParameterJsonWriter::formatString)
                        .collect(Collectors.joining(", ", "[", "]"));
            default -> fieldText;
        };
    }
}
