package inkstack.parameter;

import com.google.gson.annotations.SerializedName;
import inkstack.document.InvalidRequestException;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Values as command-line text by key, which is how view settings, export presets and style profiles store them. Text
 * with an unknown key is retained. Invalid text is retained and reads as not set; {@link #validate} reports both.
 */
public record ParameterTexts(@SerializedName("texts") SortedMap<String, String> textByKey)
        implements ParameterMap<ParameterTexts> {
    public static final ParameterTexts NONE = new ParameterTexts(new TreeMap<>());

    public ParameterTexts {
        textByKey = Collections.unmodifiableSortedMap(new TreeMap<>(textByKey));
    }

    @Override
    public boolean has(Parameter<?> parameter) {
        return findValue(parameter) != null;
    }

    @Override
    public <T> T get(Parameter<T> parameter) {
        T value = findValue(parameter);
        return value == null ? parameter.defaultValue() : value;
    }

    @Override
    public <T> String getText(Parameter<T> parameter) {
        return has(parameter)
                ? textByKey.getOrDefault(parameter.key(), "")
                : parameter.format(parameter.defaultValue());
    }

    @Override
    public <T> ParameterTexts with(Parameter<T> parameter, T value) {
        return withText(parameter, parameter.format(value));
    }

    /** Stores {@code text} as entered, except that a choice or a boolean is stored in its canonical letter case. */
    @Override
    public <T> ParameterTexts withText(Parameter<T> parameter, String text) {
        T value = parameter.parse(text);
        boolean isKey = parameter.type() instanceof ParameterType.ChoiceType || value instanceof Boolean;
        SortedMap<String, String> newTextByKey = new TreeMap<>(textByKey);
        newTextByKey.put(parameter.key(), isKey ? parameter.format(value) : text);
        return new ParameterTexts(newTextByKey);
    }

    @Override
    public ParameterTexts without(Parameter<?> parameter) {
        SortedMap<String, String> newTextByKey = new TreeMap<>(textByKey);
        newTextByKey.remove(parameter.key());
        return new ParameterTexts(newTextByKey);
    }

    /** Returns a copy in which each of {@code parameters} whose text is that of its default is not set. */
    public ParameterTexts withoutDefaults(List<? extends Parameter<?>> parameters) {
        SortedMap<String, String> newTextByKey = new TreeMap<>(textByKey);
        for (Parameter<?> parameter : parameters) {
            newTextByKey.remove(parameter.key(), NONE.getText(parameter));
        }
        return new ParameterTexts(newTextByKey);
    }

    /**
     * Checks each key and text.
     *
     * @param owner what {@code parameters} belong to, such as "png export"
     * @throws InvalidRequestException if a key is not among {@code parameters} or a text is invalid
     */
    public void validate(List<Parameter<?>> parameters, String owner) {
        ParameterSchema schema = ParameterSchema.of(parameters);
        for (var entry : textByKey.entrySet()) {
            var _ = schema.getParameter(entry.getKey(), owner).parse(entry.getValue());
        }
    }

    private <T> @Nullable T findValue(Parameter<T> parameter) {
        String text = textByKey.get(parameter.key());
        return text == null ? null : parameter.type().tryParse(text);
    }
}
