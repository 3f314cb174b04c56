package inkstack.parameter;

import inkstack.document.InvalidRequestException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The immutable, validated values of one schema, with the JSON fields that it lacks. Reads allocate nothing. */
public final class ParameterValues implements ParameterMap<ParameterValues> {
    private final ParameterSchema schema;
    private final Map<Parameter<?>, Object> values;

    /** A Bloom filter of the set parameters. Most reads are of unset ones, and it spares them the hash lookup. */
    private final long filterBits;

    /** JSON text by key, in file order. */
    private final Map<String, String> unknownFields;

    /** Takes ownership of both maps. */
    ParameterValues(ParameterSchema schema, Map<Parameter<?>, Object> values, Map<String, String> unknownFields) {
        this.schema = schema;
        this.values = values;
        this.unknownFields = unknownFields;
        long bits = 0;
        for (Parameter<?> parameter : values.keySet()) {
            bits |= parameter.filterBit;
        }
        filterBits = bits;
    }

    /** Returns values with no parameter set. */
    public static ParameterValues of(ParameterSchema schema) {
        return new ParameterValues(schema, Map.of(), Map.of());
    }

    public ParameterSchema getSchema() {
        return schema;
    }

    @Override
    public boolean has(Parameter<?> parameter) {
        return (filterBits & parameter.filterBit) != 0 && values.containsKey(parameter);
    }

    /** Returns the value, or the default if the parameter is not set or not in the schema. */
    @Override
    @SuppressWarnings("unchecked") // Only a T is stored under a Parameter<T>.
    public <T> T get(Parameter<T> parameter) {
        return (filterBits & parameter.filterBit) == 0
                ? parameter.defaultValue()
                : (T) values.getOrDefault(parameter, parameter.defaultValue());
    }

    /**
     * Returns values with {@code parameter} set. A default that is out of range, such as an empty rectangle, unsets it.
     *
     * @throws InvalidRequestException if {@code value} is out of range
     * @throws IllegalArgumentException if the schema lacks {@code parameter}
     */
    @Override
    public <T> ParameterValues with(Parameter<T> parameter, T value) {
        if (!schema.contains(parameter)) {
            throw new IllegalArgumentException("The schema has no parameter " + parameter);
        }
        if (!parameter.type().accepts(value)) {
            if (value.equals(parameter.defaultValue())) {
                return without(parameter);
            }
            throw parameter.type().createError(parameter.key(), parameter.format(value));
        }
        if (value.equals(values.get(parameter))) {
            return this;
        }
        Map<Parameter<?>, Object> newValues = new HashMap<>(values);
        newValues.put(parameter, value instanceof List<?> list ? List.copyOf(list) : value);
        return new ParameterValues(schema, newValues, unknownFields);
    }

    @Override
    public ParameterValues without(Parameter<?> parameter) {
        if (!has(parameter)) {
            return this;
        }
        Map<Parameter<?>, Object> newValues = new HashMap<>(values);
        newValues.remove(parameter);
        return new ParameterValues(schema, newValues, unknownFields);
    }

    /** Returns these values, replaced by those that {@code overrides} sets and this schema has. Nested objects are merged. */
    public ParameterValues withOverrides(ParameterValues overrides) {
        Map<Parameter<?>, Object> newValues = new HashMap<>(values);
        overrides.values.forEach((parameter, value) -> {
            if (schema.contains(parameter)) {
                newValues.put(
                        parameter,
                        values.get(parameter) instanceof ParameterValues nested
                                ? nested.withOverrides((ParameterValues) value)
                                : value);
            }
        });
        return new ParameterValues(schema, newValues, unknownFields);
    }

    /** Retains the values that {@code newSchema} has, and the unknown fields that it lacks. */
    public ParameterValues withSchema(ParameterSchema newSchema) {
        Map<String, String> newUnknownFields = new LinkedHashMap<>(unknownFields);
        newUnknownFields.keySet().removeIf(key -> newSchema.findParameter(key) != null);
        return new ParameterValues(newSchema, Map.of(), newUnknownFields).withOverrides(this);
    }

    /** Replaces each non-empty file path, at any depth. */
    public ParameterValues mapFiles(UnaryOperator<String> mapper) {
        Map<Parameter<?>, Object> newValues = new HashMap<>(values);
        newValues.replaceAll((parameter, value) -> mapFiles(parameter.type(), value, mapper));
        return newValues.equals(values) ? this : new ParameterValues(schema, newValues, unknownFields);
    }

    private static Object mapFiles(ParameterType<?> type, Object value, UnaryOperator<String> mapper) {
        return switch (type) {
            case ParameterType.TextType text
            when text.kind() == ParameterType.TextKind.FILE && !value.equals("") -> mapper.apply((String) value);
            case ParameterType.ObjectType _ -> ((ParameterValues) value).mapFiles(mapper);
            case ParameterType.ListType<?> list ->
                ((List<?>) value)
                        .stream()
                                .map(element -> mapFiles(list.elementType(), element, mapper))
                                .toList();
            default -> value;
        };
    }

    Map<String, String> getUnknownFields() {
        return unknownFields;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof ParameterValues that
                        && schema.equals(that.schema)
                        && values.equals(that.values)
                        && unknownFields.equals(that.unknownFields));
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Returns the JSON text. */
    @Override
    public String toString() {
        return ParameterJsonWriter.formatObject(ParameterJsonWriter.formatFields(this, ""));
    }
}
