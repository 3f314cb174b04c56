package inkstack.parameter;

import inkstack.document.InvalidRequestException;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.util.TextFormatting;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The type, range and text form of a {@link Parameter}. A form switches over the records to select a widget. */
public sealed interface ParameterType<T> {
    /** The largest absolute coordinate, in world units or texels. */
    int MAX_COORDINATE = 1_000_000;

    /** Returns whether {@code value} is in range. */
    default boolean accepts(T value) {
        return true;
    }

    /** Returns the accepted values as a phrase that follows "expected". */
    String describeValues();

    /** Returns the value of {@code text}, or null if it is malformed or out of range. */
    @Nullable
    T tryParse(String text);

    /** Returns text that {@link #tryParse} converts to {@code value}. */
    default String format(T value) {
        return value.toString();
    }

    /**
     * Returns the value of {@code text}.
     *
     * @param name the parameter's name as the user sees it
     * @throws InvalidRequestException naming {@code name}, {@code text} and the allowed values
     */
    default T parse(String text, String name) {
        T value = tryParse(text);
        if (value == null) {
            throw createError(name, text);
        }
        return value;
    }

    /** Creates the error for an invalid value. */
    default InvalidRequestException createError(String name, String text) {
        return new InvalidRequestException("invalid " + name + " “" + text + "”; expected " + describeValues());
    }

    private static <T> @Nullable T filterAccepted(ParameterType<T> type, @Nullable T value) {
        return value != null && type.accepts(value) ? value : null;
    }

    /** What a text parameter refers to, so that a form can offer completions. */
    enum TextKind {
        PLAIN,
        /** A file path. In a scene, it is relative to the scene file. */
        FILE,
        NODE_NAME,
        LAYER_NAME,
        TAG_NAME,
        VARIANT_NAME,
        OUTFIT_NAME,
        SLOT_NAME,
        MOOD_NAME
    }

    record BooleanType(String trueText, String falseText) implements ParameterType<Boolean> {
        @Override
        public String describeValues() {
            return trueText + " or " + falseText;
        }

        @Override
        public @Nullable Boolean tryParse(String text) {
            return text.equalsIgnoreCase(trueText)
                    ? Boolean.TRUE
                    : text.equalsIgnoreCase(falseText) ? Boolean.FALSE : null;
        }

        @Override
        public String format(Boolean value) {
            return value ? trueText : falseText;
        }
    }

    /** An integer from {@code min} to {@code max} inclusive. */
    record IntegerType(int min, int max) implements ParameterType<Integer> {
        public static final IntegerType UNBOUNDED = new IntegerType(Integer.MIN_VALUE, Integer.MAX_VALUE);

        @Override
        public boolean accepts(Integer value) {
            return value >= min && value <= max;
        }

        @Override
        public String describeValues() {
            return min == Integer.MIN_VALUE ? "an integer" : "an integer from " + min + " to " + max;
        }

        @Override
        public @Nullable Integer tryParse(String text) {
            try {
                return filterAccepted(this, Integer.valueOf(text));
            } catch (NumberFormatException _) {
                return null;
            }
        }
    }

    /**
     * A finite number from {@code min} to {@code max} inclusive.
     *
     * @param step the increment of a widget; values between steps are valid
     * @param cyclic whether text outside the range wraps into [min, max), as a heading does
     */
    record DecimalType(double min, double max, double step, boolean cyclic) implements ParameterType<Double> {
        public static final DecimalType UNBOUNDED = new DecimalType(-Double.MAX_VALUE, Double.MAX_VALUE, 1, false);

        /** Returns the type of a parameter that {@link Parameter#ofDecimal} created. */
        public static DecimalType of(Parameter<Double> parameter) {
            return (DecimalType) parameter.type();
        }

        /** Rounds to four decimal places. */
        public static double round(double value) {
            return BigDecimal.valueOf(value).setScale(4, RoundingMode.HALF_UP).doubleValue();
        }

        /** Returns the shortest decimal text that parses to {@code value}. */
        public static String formatNumber(double value) {
            return Double.isFinite(value)
                    ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                    : Double.toString(value);
        }

        /** Wraps {@code value} into the range if the type is cyclic, and otherwise clamps it. */
        public double constrain(double value) {
            return cyclic ? value - (max - min) * Math.floor((value - min) / (max - min)) : Math.clamp(value, min, max);
        }

        @Override
        public boolean accepts(Double value) {
            return value >= min && value <= max;
        }

        @Override
        public String describeValues() {
            return min == -Double.MAX_VALUE
                    ? "a number"
                    : "a number from " + formatNumber(min) + " to " + formatNumber(max);
        }

        @Override
        public @Nullable Double tryParse(String text) {
            try {
                double value = new BigDecimal(text.strip()).doubleValue();
                return filterAccepted(this, cyclic ? constrain(value) : value);
            } catch (NumberFormatException _) {
                return null;
            }
        }

        @Override
        public String format(Double value) {
            return formatNumber(value);
        }
    }

    /** Free text. {@code extension} is that of a {@link TextKind#FILE}, without the period; empty for any. */
    record TextType(TextKind kind, String extension) implements ParameterType<String> {
        public TextType(TextKind kind) {
            this(kind, "");
        }

        @Override
        public String describeValues() {
            return extension.isEmpty() ? "a string" : "the name of a ." + extension + " file";
        }

        @Override
        public @Nullable String tryParse(String text) {
            try {
                if (!extension.isEmpty()) {
                    var _ = Path.of(text);
                }
                return text;
            } catch (InvalidPathException _) {
                return null;
            }
        }
    }

    /**
     * One of a fixed list of values.
     *
     * @param keys the stored name of each of {@code values}, in lowercase; parsing ignores letter case, and the order of
     *     the words in a key such as {@code normal,height}
     * @param labelFunction returns the text that a form shows; null to derive it from the key
     */
    record ChoiceType<E>(
            List<String> keys, List<E> values, @Nullable Function<E, String> labelFunction)
            implements ParameterType<E> {
        public ChoiceType(List<String> keys, List<E> values) {
            this(keys, values, null);
        }

        public ChoiceType {
            keys = List.copyOf(keys);
            values = List.copyOf(values);
        }

        @SafeVarargs
        public static <E> ChoiceType<E> of(Map.Entry<String, E>... choices) {
            List<String> keys = new ArrayList<>();
            List<E> values = new ArrayList<>();
            for (Map.Entry<String, E> choice : choices) {
                keys.add(choice.getKey());
                values.add(choice.getValue());
            }
            return new ChoiceType<>(keys, values);
        }

        public static <E> ChoiceType<E> of(E[] values, Function<E, String> keyFunction) {
            return new ChoiceType<>(Arrays.stream(values).map(keyFunction).toList(), List.of(values));
        }

        /** Returns the text that a form shows for {@code value}. */
        public String getLabel(E value) {
            return labelFunction != null ? labelFunction.apply(value) : TextFormatting.toLabel(format(value));
        }

        @Override
        public boolean accepts(E value) {
            return values.contains(value);
        }

        @Override
        public String describeValues() {
            return "one of " + String.join(", ", keys);
        }

        @Override
        public @Nullable E tryParse(String text) {
            String key = text.toLowerCase(Locale.ROOT);
            int index = key.contains(",")
                    ? keys.stream().map(ChoiceType::splitWords).toList().indexOf(splitWords(key))
                    : keys.indexOf(key);
            return index < 0 ? null : values.get(index);
        }

        private static Set<String> splitWords(String key) {
            return Set.copyOf(List.of(key.split(" *, *", -1)));
        }

        @Override
        public String format(E value) {
            return accepts(value) ? keys.get(values.indexOf(value)) : value.toString();
        }
    }

    /** An ARGB color, written {@code #rrggbb} or {@code #rrggbbaa}. */
    record ColorType() implements ParameterType<Integer> {
        @Override
        public String describeValues() {
            return "a color such as \"#5fcde4\"";
        }

        @Override
        public @Nullable Integer tryParse(String text) {
            return text.matches("#\\p{XDigit}{6}(\\p{XDigit}{2})?")
                    ? Integer.rotateRight(HexFormat.fromHexDigits(text + "ff", 1, 9), 8)
                    : null;
        }

        @Override
        public String format(Integer argb) {
            return "#"
                    + HexFormat.of().toHexDigits(Integer.rotateLeft(argb, 8)).substring(0, argb >>> 24 == 0xff ? 6 : 8);
        }
    }

    record SizeType() implements ParameterType<Size> {
        @Override
        public boolean accepts(Size value) {
            return !value.isEmpty() && Math.max(value.width(), value.height()) <= MAX_COORDINATE;
        }

        @Override
        public String describeValues() {
            return "a positive size such as \"16x16\"";
        }

        @Override
        public @Nullable Size tryParse(String text) {
            return RectFormatting.parseSize(text.replaceAll("\\s*[xX×]\\s*", "x"))
                    .map(size -> new Size(size.width(), size.height()))
                    .filter(this::accepts)
                    .orElse(null);
        }
    }

    /**
     * A value with its own text syntax, such as a palette. A form shows a text field, and JSON stores a string.
     *
     * @param parser returns null for invalid text
     */
    record CustomType<T>(
            String description,
            Function<String, @Nullable T> parser,
            Function<T, String> formatter,
            boolean hasTextForm)
            implements ParameterType<T> {
        /** Creates a type that accepts the values whose text {@code parser} reads. */
        public CustomType(String description, Function<String, @Nullable T> parser, Function<T, String> formatter) {
            this(description, parser, formatter, true);
        }

        @Override
        public boolean accepts(T value) {
            return !hasTextForm || tryParse(format(value)) != null;
        }

        @Override
        public String describeValues() {
            return description;
        }

        @Override
        public @Nullable T tryParse(String text) {
            return parser.apply(text);
        }

        @Override
        public String format(T value) {
            return formatter.apply(value);
        }
    }

    /** A value whose text is JSON. The outer brackets of an array are optional, as in {@code 3,4}. */
    sealed interface JsonType<T> extends ParameterType<T> {
        @Override
        default @Nullable T tryParse(String text) {
            return ParameterJsonReader.tryParse(this, text);
        }

        @Override
        default String format(T value) {
            return ParameterJsonWriter.formatValue(this, value, "");
        }
    }

    /** A vector whose components range from {@code min} to {@link #MAX_COORDINATE}. */
    record VectorType(int min) implements JsonType<Vector3> {
        @Override
        public boolean accepts(Vector3 value) {
            return Math.min(value.x(), Math.min(value.y(), value.z())) >= min
                    && Math.max(value.x(), Math.max(value.y(), value.z())) <= MAX_COORDINATE;
        }

        @Override
        public String describeValues() {
            return "[x, y, z] with numbers from " + min + " to " + MAX_COORDINATE;
        }
    }

    record PointType() implements JsonType<Point> {
        @Override
        public boolean accepts(Point value) {
            return Math.min(value.x(), value.y()) >= -MAX_COORDINATE
                    && Math.max(value.x(), value.y()) <= MAX_COORDINATE;
        }

        @Override
        public String describeValues() {
            return "[x, y] with integers from " + -MAX_COORDINATE + " to " + MAX_COORDINATE;
        }
    }

    record RectType() implements JsonType<Rect> {
        @Override
        public boolean accepts(Rect value) {
            return !value.isEmpty()
                    && Math.min(value.x(), value.y()) >= 0
                    && Math.max(Math.max(value.x(), value.y()), Math.max(value.width(), value.height()))
                            <= MAX_COORDINATE;
        }

        @Override
        public String describeValues() {
            return "[x, y, width, height] with non-negative integers and a positive size";
        }
    }

    record GridType(int min, int max) implements JsonType<IntGrid> {
        @Override
        public boolean accepts(IntGrid value) {
            return value.isWithin(min, max);
        }

        @Override
        public String describeValues() {
            return "rows of equal length with integers from " + min + " to " + max + ", at most " + IntGrid.MAX_SIDE
                    + " a side";
        }
    }

    record ListType<E>(ParameterType<E> elementType) implements JsonType<List<E>> {
        @Override
        public boolean accepts(List<E> value) {
            return value.stream().allMatch(elementType::accepts);
        }

        @Override
        public String describeValues() {
            return "an array in which each element is " + elementType.describeValues();
        }
    }

    /** ARGB colors by a non-negative integer, written as an object such as {@code {"7": "#5fcde4"}}. */
    record ColorMapType() implements JsonType<SortedMap<Integer, Integer>> {
        @Override
        public String describeValues() {
            return "an object such as {\"7\": \"#5fcde4\"}";
        }
    }

    record ObjectType(ParameterSchema schema) implements JsonType<ParameterValues> {
        @Override
        public boolean accepts(ParameterValues value) {
            return value.getSchema().equals(schema);
        }

        @Override
        public String describeValues() {
            return "an object";
        }
    }
}
