package inkstack.style;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.util.JsonTextParser;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes profiles as JSON. */
public final class ProfileJson {
    private static final String EXTENDS = "extends";
    private static final String RULES = "rules";

    private ProfileJson() {}

    /**
     * Parses a profile. Comments are allowed.
     *
     * @throws InvalidRequestException if the JSON is invalid; the message names the key
     */
    public static StyleProfile read(String text) {
        JsonObject root = requireObject(JsonTextParser.parse(text, InvalidRequestException::new), "a profile");
        StyleProfile baseProfile = root.has(EXTENDS)
                ? readWithPath(EXTENDS, () -> BuiltInProfiles.get(readText(root.get(EXTENDS), EXTENDS)))
                : new StyleProfile(ParameterTexts.NONE, new TreeMap<>());
        SortedMap<RuleKind, ParameterTexts> rules = new TreeMap<>(baseProfile.rules());
        if (!root.has(RULES) && !root.has(EXTENDS)) {
            throw new InvalidRequestException("rules is missing: a profile lists its rules, or extends another");
        }
        if (root.has(RULES)) {
            requireObject(root.get(RULES), RULES).asMap().forEach((id, settings) -> readRule(id, settings, rules));
        }
        return new StyleProfile(
                        readValues(
                                root,
                                baseProfile.general(),
                                ProfileSchema.TOP_LEVEL_PARAMETERS,
                                "",
                                List.of(EXTENDS, RULES)),
                        rules)
                .requireConsistent();
    }

    public static String write(StyleProfile profile) {
        JsonObject rules = new JsonObject();
        profile.rules().forEach((kind, values) -> rules.add(kind.getKey(), toJson(values, kind.getParameters())));
        JsonObject root = toJson(profile.general(), ProfileSchema.TOP_LEVEL_PARAMETERS);
        root.add(RULES, rules);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(root) + "\n";
    }

    private static void readRule(String id, JsonElement settings, SortedMap<RuleKind, ParameterTexts> rules) {
        String path = RULES + "." + id;
        RuleKind kind = readWithPath(path, () -> RuleKind.fromId(id));
        if (settings instanceof JsonPrimitive flag && flag.isBoolean()) {
            rules.compute(
                    kind,
                    (_, inherited) ->
                            flag.getAsBoolean() ? Objects.requireNonNullElse(inherited, ParameterTexts.NONE) : null);
        } else {
            rules.put(
                    kind,
                    readValues(
                            requireObject(settings, path),
                            rules.getOrDefault(kind, ParameterTexts.NONE),
                            kind.getParameters(),
                            path + ".",
                            List.of()));
        }
    }

    private static ParameterTexts readValues(
            JsonObject fields,
            ParameterTexts inherited,
            List<Parameter<?>> parameters,
            String prefix,
            List<String> otherKeys) {
        ParameterTexts values = inherited;
        List<String> keys = Stream.concat(parameters.stream().map(Parameter::key), otherKeys.stream())
                .toList();
        for (String key : fields.keySet()) {
            if (!keys.contains(key)) {
                throw new InvalidRequestException(prefix + key + " is not a setting; "
                        + (keys.isEmpty() ? "this rule has none" : "here there are " + String.join(", ", keys)));
            }
            if (!otherKeys.contains(key)) {
                Parameter<?> parameter = parameters.get(keys.indexOf(key));
                String text = readText(fields.get(key), prefix + key).strip();
                var _ = parameter.type().parse(text, prefix + key);
                values = values.withText(parameter, text);
            }
        }
        return values;
    }

    private static JsonObject toJson(ParameterTexts values, List<Parameter<?>> parameters) {
        JsonObject fields = new JsonObject();
        for (Parameter<?> parameter : parameters) {

            fields.add(
                    parameter.key(),
                    switch (values.get(parameter)) {
                        case Integer number -> new JsonPrimitive(number);
                        case Boolean flag -> new JsonPrimitive(flag);
                        default -> new JsonPrimitive(values.getText(parameter));
                    });
        }
        return fields;
    }

    private static JsonObject requireObject(JsonElement element, String path) {
        if (element instanceof JsonObject fields) {
            return fields;
        }
        throw new InvalidRequestException(path + " must be an object, written with { and }");
    }

    /** Returns a JSON value as text. An array, such as a palette's colors, is joined with spaces. */
    private static String readText(JsonElement element, String path) {
        List<JsonElement> items = element instanceof JsonArray list ? list.asList() : List.of(element);
        if (!items.stream().allMatch(JsonElement::isJsonPrimitive)) {
            throw new InvalidRequestException(path + " must be a number, true, false or text");
        }
        return items.stream().map(JsonElement::getAsString).collect(Collectors.joining(" "));
    }

    private static <T> T readWithPath(String path, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (InvalidRequestException exception) {
            throw new InvalidRequestException(path + ": " + exception.getMessage());
        }
    }
}
