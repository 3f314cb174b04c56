package inkstack.operation;

import inkstack.color.Argb;
import inkstack.document.UserData;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;

/** The parameters for the color and text that a layer, cel, tag or region carries. */
public final class UserDataParameters {
    /** An ARGB color; transparent for none. */
    public static final Parameter<Integer> LABEL_COLOR = Parameter.ofColor("label-color", "Color", Argb.TRANSPARENT);

    public static final Parameter<String> TEXT = Parameter.ofText("user-data", "User data", "");

    private UserDataParameters() {}

    /** Returns {@code data} with the arguments that are set. Other programs' properties are preserved. */
    public static UserData applyArguments(UserData data, ParameterValues arguments) {
        int color = OperationParameters.getOrDefault(arguments, LABEL_COLOR, data.color());
        return data.withColor(Argb.alpha(color) == 0 ? Argb.TRANSPARENT : color)
                .withText(OperationParameters.getOrDefault(arguments, TEXT, data.text()));
    }
}
