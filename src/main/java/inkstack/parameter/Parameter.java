package inkstack.parameter;

import inkstack.document.InvalidRequestException;
import inkstack.util.Keyed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Describes one value that a user sets: an option of a view, an exporter or an operation, or a field of a scene or a
 * style profile. Instances are immutable, and compare by identity.
 */
public final class Parameter<T> {
    private final String key;
    private final String label;
    private final ParameterType<T> type;
    private final T defaultValue;

    /** One bit, derived from the key, for the Bloom filter of {@link ParameterValues}. */
    final long filterBit;

    public Parameter(String key, String label, ParameterType<T> type, T defaultValue) {
        this.key = key;
        this.label = label;
        this.type = type;
        this.defaultValue = defaultValue;
        filterBit = 1L << (key.hashCode() & (Long.SIZE - 1));
    }

    public static Parameter<Boolean> ofBoolean(String key, String label, boolean defaultValue) {
        return new Parameter<>(key, label, new ParameterType.BooleanType("true", "false"), defaultValue);
    }

    /** Creates a boolean whose text is {@code on} or {@code off}. */
    public static Parameter<Boolean> ofOnOff(String key, String label, boolean defaultValue) {
        return new Parameter<>(key, label, new ParameterType.BooleanType("on", "off"), defaultValue);
    }

    public static Parameter<Integer> ofInteger(String key, String label, int min, int max, int defaultValue) {
        return new Parameter<>(key, label, new ParameterType.IntegerType(min, max), defaultValue);
    }

    public static Parameter<Double> ofDecimal(
            String key, String label, double min, double max, double step, double defaultValue) {
        return new Parameter<>(key, label, new ParameterType.DecimalType(min, max, step, false), defaultValue);
    }

    /** Creates an angle in degrees, which may exceed one turn. */
    public static Parameter<Double> ofAngle(String key, String label, double defaultValue) {
        return ofDecimal(key, label, -ParameterType.MAX_COORDINATE, ParameterType.MAX_COORDINATE, 15, defaultValue);
    }

    public static Parameter<String> ofText(String key, String label, String defaultValue) {
        return new Parameter<>(key, label, new ParameterType.TextType(ParameterType.TextKind.PLAIN), defaultValue);
    }

    public static Parameter<String> ofText(String key, String label, ParameterType.TextKind kind) {
        return new Parameter<>(key, label, new ParameterType.TextType(kind), "");
    }

    /** The first choice is the default. */
    public static <E> Parameter<E> ofChoice(String key, String label, ParameterType.ChoiceType<E> type) {
        return new Parameter<>(key, label, type, type.values().getFirst());
    }

    /** Creates a choice whose values are their own keys. The first is the default. */
    public static Parameter<String> ofChoice(String key, String label, String... values) {
        return ofChoice(key, label, new ParameterType.ChoiceType<>(List.of(values), List.of(values)));
    }

    /** Creates a choice among all constants of an enum. */
    public static <E extends Enum<E> & Keyed> Parameter<E> ofEnum(String key, String label, E defaultValue) {
        return ofEnum(key, label, defaultValue, null);
    }

    /** Creates an enum choice with a function that returns the text that a form shows; null derives it from the key. */
    public static <E extends Enum<E> & Keyed> Parameter<E> ofEnum(
            String key, String label, E defaultValue, @Nullable Function<E, String> labelFunction) {
        List<E> values = List.of(defaultValue.getDeclaringClass().getEnumConstants());
        List<String> keys = new ArrayList<>();
        for (E value : values) {
            keys.add(value.getKey());
        }
        return new Parameter<>(key, label, new ParameterType.ChoiceType<>(keys, values, labelFunction), defaultValue);
    }

    public static Parameter<Integer> ofColor(String key, String label, int defaultArgb) {
        return new Parameter<>(key, label, new ParameterType.ColorType(), defaultArgb);
    }

    public static Parameter<Vector3> ofVector(String key, String label) {
        return new Parameter<>(key, label, new ParameterType.VectorType(-ParameterType.MAX_COORDINATE), Vector3.ZERO);
    }

    public static Parameter<Size> ofSize(String key, String label, Size defaultValue) {
        return new Parameter<>(key, label, new ParameterType.SizeType(), defaultValue);
    }

    public static Parameter<IntGrid> ofGrid(String key, String label, int min, int max) {
        return new Parameter<>(key, label, new ParameterType.GridType(min, max), IntGrid.EMPTY);
    }

    public static <E> Parameter<List<E>> ofList(String key, String label, ParameterType<E> elementType) {
        return new Parameter<>(key, label, new ParameterType.ListType<>(elementType), List.of());
    }

    public static Parameter<ParameterValues> ofObject(String key, String label, ParameterSchema schema) {
        return new Parameter<>(key, label, new ParameterType.ObjectType(schema), ParameterValues.of(schema));
    }

    /** The name in files and after {@code --} on the command line. It never changes. */
    public String key() {
        return key;
    }

    /** The text that a form shows. */
    public String label() {
        return label;
    }

    public ParameterType<T> type() {
        return type;
    }

    /** The value while the parameter is not set. It may be out of range, as an empty rectangle is. */
    public T defaultValue() {
        return defaultValue;
    }

    /**
     * Parses text from the command line, a form or a preset.
     *
     * @throws InvalidRequestException naming the key, {@code text} and the allowed values
     */
    public T parse(String text) {
        return type.parse(text, key);
    }

    /** Returns text that {@link #parse} converts to {@code value}. */
    public String format(T value) {
        return type.format(value);
    }

    /** Returns whether one of {@code parameters} has this key. */
    public boolean isAnyOf(Parameter<?>... parameters) {
        for (Parameter<?> parameter : parameters) {
            if (key.equals(parameter.key)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String toString() {
        return key;
    }

    /** Creates a parameter for an object in memory, such as clipboard content. It has no text form, and is empty by default. */
    public static <V> Parameter<Optional<V>> ofInstance(String key, String label, String description) {
        return new Parameter<>(
                key,
                label,
                new ParameterType.CustomType<Optional<V>>(
                        description, _ -> null, value -> value.isPresent() ? description : "", false),
                Optional.empty());
    }
}
