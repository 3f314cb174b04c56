package inkstack.docs;

import com.google.gson.GsonBuilder;
import inkstack.export.Exporter;
import inkstack.export.preset.ProjectFile;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.SharedPaletteFile;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneProperties;
import inkstack.util.UniqueNameAllocator;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Generates the files in {@code docs/schemas} from the parameters that the readers use. */
public final class JsonSchemas {
    static final Path DIRECTORY = Path.of("docs/schemas");

    private JsonSchemas() {}

    public static void main(String[] args) {
        generateSchemas()
                .forEach((name, text) ->
                        AtomicFile.write(DIRECTORY.resolve(name), text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Returns the text of each schema by its file name. */
    static Map<String, String> generateSchemas() {
        return Map.of(
                "inkstack.schema.json", formatSchema("Inkstack project", describeProject()),
                "scene.schema.json", formatSchema("Inkstack scene", describeScene()),
                "palette.schema.json", formatSchema("Inkstack shared palette", describePalette()));
    }

    private static String formatSchema(String title, Map<String, Object> schema) {
        Map<String, Object> root = createMap("$schema", "https://json-schema.org/draft/2020-12/schema", "title", title);
        root.putAll(schema);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(root) + "\n";
    }

    private static Map<String, Object> describeProject() {
        Map<String, Object> fields = describeFields(ProjectFile.EXPORT_SCHEMA.getParameters());
        fields.put("as", createMap("enum", ExporterRegistry.getIds()));
        fields.put("options", createMap("type", "object"));
        Map<String, Object> export = describeObject(fields, "inputs", "output");
        export.put(
                "allOf",
                ExporterRegistry.getAll().stream()
                        .map(exporter ->
                                describeCase("as", exporter.getId(), createMap("options", describeOptions(exporter))))
                        .toList());
        return describeObject(createMap("version", createMap("const", 1), "exports", describeArray(export)), "version");
    }

    /** An option also accepts the text that {@code --set} takes. */
    private static Map<String, Object> describeOptions(Exporter exporter) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Parameter<?> option : exporter.getOptions()) {
            Map<String, Object> field = describeField(option);
            field.computeIfPresent("type", (_, type) -> type.equals("string") ? type : List.of(type, "string"));
            fields.put(option.key(), field);
        }
        return createMap("properties", fields, "additionalProperties", false);
    }

    private static Map<String, Object> describeScene() {
        // A parameter that several node types share is defined once.
        Map<Parameter<?>, String> names = new LinkedHashMap<>();
        Map<String, Object> definitions = new LinkedHashMap<>();
        UniqueNameAllocator nameAllocator = new UniqueNameAllocator();
        List<Object> cases = new ArrayList<>();
        for (NodeType type : NodeType.values()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (Parameter<?> parameter : type.getSchema().getParameters()) {
                String name = names.computeIfAbsent(parameter, _ -> nameAllocator.allocateName(parameter.key()));
                definitions.put(name, describeField(parameter));
                fields.put(parameter.key(), createMap("$ref", "#/$defs/" + name));
            }
            cases.add(describeCase("type", type.getKey(), fields));
        }
        List<String> typeKeys =
                Arrays.stream(NodeType.values()).map(NodeType::getKey).toList();
        Map<String, Object> node = describeObject(createMap("type", createMap("enum", typeKeys)), "type");
        node.put("allOf", cases);
        Map<String, Object> fields = createMap("version", createMap("const", 1));
        fields.putAll(describeFields(SceneProperties.SCHEMA.getParameters()));
        fields.put("nodes", describeArray(node));
        Map<String, Object> scene = describeObject(fields, "version", "nodes");
        scene.put("$defs", definitions);
        return scene;
    }

    private static Map<String, Object> describePalette() {
        return describeObject(describeFields(SharedPaletteFile.SCHEMA.getParameters()), "version", "colors");
    }

    /** Applies {@code fields} to the objects whose field {@code key} is {@code value}. */
    private static Map<String, Object> describeCase(String key, String value, Map<String, Object> fields) {
        return createMap(
                "if", describeObject(createMap(key, createMap("const", value)), key),
                "then", createMap("properties", fields));
    }

    private static Map<String, Object> describeFields(List<Parameter<?>> parameters) {
        Map<String, Object> fields = new LinkedHashMap<>();
        parameters.forEach(parameter -> fields.put(parameter.key(), describeField(parameter)));
        return fields;
    }

    private static Map<String, Object> describeField(Parameter<?> parameter) {
        Map<String, Object> field = createMap("title", parameter.label());
        field.putAll(describeType(parameter.type()));
        return field;
    }

    private static Map<String, Object> describeType(ParameterType<?> type) {
        return switch (type) {
            case ParameterType.BooleanType _ -> createMap("type", "boolean");
            case ParameterType.IntegerType range ->
                createMap("type", "integer", "minimum", range.min(), "maximum", range.max());
            case ParameterType.DecimalType range ->
                createMap("type", "number", "minimum", range.min(), "maximum", range.max());
            case ParameterType.ChoiceType<?> choice -> createMap("enum", choice.keys());
            case ParameterType.ColorType _ ->
                createMap("type", "string", "pattern", "^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$");
            case ParameterType.TextType _, ParameterType.SizeType _, ParameterType.CustomType<?> _ ->
                createMap("type", "string");
            case ParameterType.VectorType _ -> describeTuple("number", 3);
            case ParameterType.PointType _ -> describeTuple("integer", 2);
            case ParameterType.RectType _ -> describeTuple("integer", 4);
            case ParameterType.GridType grid ->
                describeArray(describeArray(describeType(new ParameterType.IntegerType(grid.min(), grid.max()))));
            case ParameterType.ColorMapType _ ->
                createMap("type", "object", "additionalProperties", describeType(new ParameterType.ColorType()));
            case ParameterType.ListType<?> list -> describeArray(describeType(list.elementType()));
            case ParameterType.ObjectType object ->
                describeObject(describeFields(object.schema().getParameters()));
        };
    }

    private static Map<String, Object> describeObject(Map<String, Object> fields, String... requiredKeys) {
        return createMap(
                "type", "object", "required", requiredKeys.length == 0 ? null : requiredKeys, "properties", fields);
    }

    private static Map<String, Object> describeArray(Map<String, Object> element) {
        return createMap("type", "array", "items", element);
    }

    private static Map<String, Object> describeTuple(String elementType, int length) {
        return createMap(
                "type", "array", "items", createMap("type", elementType), "minItems", length, "maxItems", length);
    }

    private static Map<String, Object> createMap(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            map.put((String) keysAndValues[index], keysAndValues[index + 1]);
        }
        return map;
    }
}
