package inkstack.operation;

import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SpriteLimits;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import java.util.List;

/** The parameters that many operations share, and the validation of arguments against a document. */
public final class OperationParameters {
    public static final Parameter<String> NAME = Parameter.ofText("name", "Name", "");

    /** A layer id. The default is the current layer. */
    public static final Parameter<Integer> LAYER_ID = createIndex("layer", "Layer");

    /** A zero-based index into the list that the operation edits, such as the tags. */
    public static final Parameter<Integer> INDEX = createIndex("index", "Index");

    public static final Parameter<Integer> X = Parameter.ofInteger("x", "X", Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
    public static final Parameter<Integer> Y = Parameter.ofInteger("y", "Y", Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
    public static final Parameter<Integer> WIDTH = Parameter.ofInteger("width", "Width", 1, Integer.MAX_VALUE, 16);
    public static final Parameter<Integer> HEIGHT = Parameter.ofInteger("height", "Height", 1, Integer.MAX_VALUE, 16);
    public static final Parameter<Integer> DURATION_MILLIS =
            Parameter.ofInteger("duration", "Duration", 1, SpriteLimits.MAX_DURATION_MILLIS, 100);

    /** A palette index. */
    public static final Parameter<Integer> COLOR_INDEX = createIndex("color", "Color");

    /** The palette index that replaces erased pixels on an opaque layer. */
    public static final Parameter<Integer> BACKGROUND_INDEX = createIndex("background", "Background");

    /** The name of the variant whose colors are read or edited. If the sprite has no such variant, the palette is used. */
    public static final Parameter<String> VARIANT =
            Parameter.ofText("variant", "Variant", ParameterType.TextKind.VARIANT_NAME);

    private OperationParameters() {}

    /** Creates a non-negative integer parameter whose default is 0. */
    public static Parameter<Integer> createIndex(String key, String label) {
        return Parameter.ofInteger(key, label, 0, Integer.MAX_VALUE, 0);
    }

    /** Creates a list of non-negative integers that is empty by default. */
    public static Parameter<List<Integer>> createIndexList(String key, String label) {
        return Parameter.ofList(key, label, new ParameterType.IntegerType(0, Integer.MAX_VALUE));
    }

    /** Returns the stripped {@link #NAME} argument, or {@code defaultName} if it is blank. */
    public static String getName(ParameterValues arguments, String defaultName) {
        return arguments.get(NAME).isBlank() ? defaultName : arguments.get(NAME).strip();
    }

    /** Returns the argument for {@code parameter}, or {@code defaultValue} if it is not set. */
    public static <T> T getOrDefault(ParameterValues arguments, Parameter<T> parameter, T defaultValue) {
        return arguments.has(parameter) ? arguments.get(parameter) : defaultValue;
    }

    /** Returns the layer that {@link #LAYER_ID} identifies. Throws {@link InvalidRequestException} if there is none. */
    public static Layer getLayer(DocumentSnapshot snapshot, ParameterValues arguments) {
        return requireLayer(snapshot, getOrDefault(arguments, LAYER_ID, snapshot.layerId()));
    }

    /** Returns the layer with {@code layerId}. Throws {@link InvalidRequestException} if there is none. */
    public static Layer requireLayer(DocumentSnapshot snapshot, int layerId) {
        return snapshot.sprite()
                .findLayer(layerId)
                .orElseThrow(() -> new InvalidRequestException("no layer has id " + layerId));
    }

    /** Returns the argument for {@code parameter}. Throws {@link InvalidRequestException} unless it is below {@code count}. */
    public static int getIndex(ParameterValues arguments, Parameter<Integer> parameter, int count) {
        return requireIndex(parameter, arguments.get(parameter), count);
    }

    /** Like {@link #getIndex(ParameterValues, Parameter, int)}, but returns {@code defaultIndex} if the argument is not set. */
    public static int getIndex(ParameterValues arguments, Parameter<Integer> parameter, int count, int defaultIndex) {
        return arguments.has(parameter) ? getIndex(arguments, parameter, count) : defaultIndex;
    }

    /** Like {@link #getIndex}, for each element of a list. */
    public static List<Integer> getIndices(ParameterValues arguments, Parameter<List<Integer>> parameter, int count) {
        return arguments.get(parameter).stream()
                .map(index -> requireIndex(parameter, index, count))
                .toList();
    }

    /** Like {@link #getIndex}, for an index into the palette. */
    public static int getColorIndex(
            DocumentSnapshot snapshot, ParameterValues arguments, Parameter<Integer> parameter) {
        return getIndex(arguments, parameter, snapshot.sprite().palette().size());
    }

    private static int requireIndex(Parameter<?> parameter, int index, int count) {
        if (index >= count) {
            throw new InvalidRequestException(parameter.key() + " is " + index + "; expected less than " + count);
        }
        return index;
    }
}
