package inkstack.export;

import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Creates export options that override one of the document's settings, such as its view or its style. */
public final class DocumentChoices {
    /** The default value, which defers to the document's setting. */
    public static final String DOCUMENT = "document";

    private DocumentChoices() {}

    /** Creates a choice of {@link #DOCUMENT} and {@code ids}. Only a form calls {@code labelFunction}. */
    public static Parameter<String> createParameter(
            String key, String label, List<String> ids, UnaryOperator<String> labelFunction) {
        List<String> keys = new ArrayList<>(ids);
        keys.addFirst(DOCUMENT);
        return Parameter.ofChoice(
                key,
                label,
                new ParameterType.ChoiceType<>(
                        keys, keys, id -> id.equals(DOCUMENT) ? "Document setting" : labelFunction.apply(id)));
    }
}
