package inkstack.parameter;

import inkstack.document.InvalidRequestException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The parameters of one operation or kind of object, in the order of files and forms. Compares by identity. */
public final class ParameterSchema {
    private final List<Parameter<?>> parameters;
    private final Map<String, Parameter<?>> parametersByKey = new HashMap<>();

    private ParameterSchema(List<Parameter<?>> parameters) {
        this.parameters = List.copyOf(parameters);
        for (Parameter<?> parameter : parameters) {
            if (parametersByKey.put(parameter.key(), parameter) != null) {
                throw new IllegalArgumentException("Duplicate parameter key " + parameter.key());
            }
        }
    }

    public static ParameterSchema of(Parameter<?>... parameters) {
        return new ParameterSchema(List.of(parameters));
    }

    public static ParameterSchema of(List<Parameter<?>> parameters) {
        return new ParameterSchema(parameters);
    }

    public ParameterSchema append(Parameter<?>... additionalParameters) {
        return append(of(additionalParameters));
    }

    public ParameterSchema append(ParameterSchema other) {
        List<Parameter<?>> allParameters = new ArrayList<>(parameters);
        allParameters.addAll(other.parameters);
        return new ParameterSchema(allParameters);
    }

    public List<Parameter<?>> getParameters() {
        return parameters;
    }

    public @Nullable Parameter<?> findParameter(String key) {
        return parametersByKey.get(key);
    }

    /**
     * Returns the parameter with {@code key}.
     *
     * @param owner what this schema belongs to, such as "png export"
     * @throws InvalidRequestException naming {@code key}, {@code owner} and the valid keys
     */
    public Parameter<?> getParameter(String key, String owner) {
        Parameter<?> parameter = parametersByKey.get(key);
        if (parameter == null) {
            String keys = parameters.stream().map(Parameter::key).collect(Collectors.joining(", "));
            throw new InvalidRequestException(
                    "unknown option “" + key + "” for " + owner + (keys.isEmpty() ? "" : "; expected one of " + keys));
        }
        return parameter;
    }

    public boolean contains(Parameter<?> parameter) {
        return parameter.equals(parametersByKey.get(parameter.key()));
    }
}
