package inkstack.parameter;

import inkstack.document.InvalidRequestException;

/**
 * Immutable values by parameter, which a form can edit.
 *
 * @param <M> the implementing type
 */
public interface ParameterMap<M extends ParameterMap<M>> {
    /** Returns whether {@code parameter} is set, even to its default. */
    boolean has(Parameter<?> parameter);

    /** Returns the value, or the default if {@code parameter} is not set. */
    <T> T get(Parameter<T> parameter);

    /** Returns a copy with {@code parameter} set. Throws {@link InvalidRequestException} if it is out of range. */
    <T> M with(Parameter<T> parameter, T value);

    M without(Parameter<?> parameter);

    /** Returns the value, or the default, as text that {@link #withText} accepts. */
    default <T> String getText(Parameter<T> parameter) {
        return parameter.format(get(parameter));
    }

    /** Returns a copy with {@code text} parsed and set. Throws {@link InvalidRequestException} if it is invalid. */
    default <T> M withText(Parameter<T> parameter, String text) {
        return with(parameter, parameter.parse(text));
    }

    /** Returns a copy with {@code value} clamped or wrapped to the range, and rounded to four decimal places. */
    default M withClamped(Parameter<Double> parameter, double value) {
        return with(
                parameter,
                ParameterType.DecimalType.round(
                        ParameterType.DecimalType.of(parameter).constrain(value)));
    }
}
