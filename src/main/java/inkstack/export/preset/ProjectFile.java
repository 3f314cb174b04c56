package inkstack.export.preset;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.export.ExportSelection;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.FileException;
import inkstack.parameter.InvalidFieldException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterJsonReader;
import inkstack.parameter.ParameterJsonWriter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.util.JsonTextParser;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The content of an {@code inkstack.json} file.
 *
 * @param otherValues the top-level fields other than {@code version} and {@code exports}
 */
public record ProjectFile(List<ProjectExport> exports, ParameterValues otherValues) {
    public static final String FILE_NAME = "inkstack.json";
    public static final ProjectFile EMPTY = new ProjectFile(List.of(), ParameterValues.of(ParameterSchema.of()));

    private static final int VERSION = 1;
    private static final ParameterType<String> TEXT = new ParameterType.TextType(ParameterType.TextKind.PLAIN);
    private static final Parameter<String> NAME = Parameter.ofText("name", "Name", "");
    private static final Parameter<List<String>> INPUTS = Parameter.ofList("inputs", "Inputs", TEXT);
    private static final Parameter<String> OUTPUT = Parameter.ofText("output", "File", "");
    private static final Parameter<String> KIND = Parameter.ofText("as", "Export as", "");
    static final Parameter<String> LINK = Parameter.ofText("link", "Shared palette", "");
    private static final Parameter<String> TAG = Parameter.ofText("tag", "Frames", "");
    private static final Parameter<List<String>> LAYERS = Parameter.ofList("layers", "Layers", TEXT);
    private static final Parameter<List<String>> IGNORED_LAYERS =
            Parameter.ofList("ignore-layers", "Ignored layers", TEXT);
    private static final Parameter<String> FRAME_RANGE = Parameter.ofText("frame-range", "Frame range", "");
    private static final Parameter<String> CROP = Parameter.ofText("crop", "Crop", "");
    private static final Parameter<String> OUTFIT = Parameter.ofText("outfit", "Outfit", "");
    private static final Parameter<String> VARIANT = Parameter.ofText("variant", "Variant", "");
    private static final Parameter<Integer> SCALE = Parameter.ofInteger("scale", "Scale", 1, 1024, 1);
    private static final Parameter<Boolean> STRICT = Parameter.ofBoolean("strict", "Strict", false);
    private static final String OPTIONS_KEY = "options";

    /** The fields of an export, except {@code options}, whose keys depend on the exporter. */
    public static final ParameterSchema EXPORT_SCHEMA = ParameterSchema.of(
            NAME,
            INPUTS,
            OUTPUT,
            KIND,
            LINK,
            TAG,
            FRAME_RANGE,
            LAYERS,
            IGNORED_LAYERS,
            CROP,
            OUTFIT,
            VARIANT,
            SCALE,
            STRICT);

    public ProjectFile {
        exports = List.copyOf(exports);
    }

    public static boolean isProjectFile(Path file) {
        return file.endsWith(FILE_NAME);
    }

    /** Returns the absolute, normalized directory of the project file {@code file}. */
    public static Path getDirectory(Path file) {
        return file.toAbsolutePath().normalize().resolveSibling("");
    }

    /** Returns the project file in the nearest directory above {@code document} that has one. */
    public static Optional<Path> findNearest(Path document) {
        return Stream.iterate(document.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .map(directory -> directory.resolve(FILE_NAME))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Throws {@link FileException} with the line of a syntax error, a merge conflict or an invalid field. */
    public static ProjectFile read(Path file) {
        return AtomicFile.read(file, content -> parse(new String(content, StandardCharsets.UTF_8)));
    }

    /** Like {@link #read}, but returns {@link #EMPTY} if {@code file} does not exist. */
    public static ProjectFile readIfExists(Path file) {
        return Files.exists(file) ? read(file) : EMPTY;
    }

    public ProjectFile withExports(List<ProjectExport> newExports) {
        return new ProjectFile(newExports, otherValues);
    }

    /**
     * Replaces {@code file} atomically, retaining its comments.
     *
     * @param original what was read from {@code file} before it was edited
     * @throws InvalidRequestException if this content is invalid, or {@code file} no longer holds {@code original}
     */
    public void write(Path file, ProjectFile original) {
        String text = format();
        var _ = FileException.callWithFileContext(file, () -> parse(text));
        if (!readIfExists(file).equals(original)) {
            throw new FileException(file, "another program has changed it since it was read");
        }
        AtomicFile.write(file, AtomicFile.encodeWithComments(text, file));
    }

    /** Returns the file's text, with one field or option a line, and LF line endings. */
    public String format() {
        String indent = ParameterJsonWriter.INDENT;
        List<String> fields = new ArrayList<>(List.of("\"version\": " + VERSION));
        fields.addAll(ParameterJsonWriter.formatFields(otherValues, indent));
        List<String> elements = exports.stream().map(ProjectFile::formatExport).toList();
        fields.add("\"exports\": " + ParameterJsonWriter.formatLines(elements, indent));
        return ParameterJsonWriter.formatDocument(fields);
    }

    static String formatExport(ProjectExport export) {
        ExportPreset preset = export.preset();
        ParameterValues values = export.storedValues().with(INPUTS, export.inputs());
        values = withNonDefault(values, NAME, preset.name().equals(preset.output()) ? "" : preset.name());
        values = values.with(OUTPUT, preset.output()).with(KIND, preset.kind());
        values = withNonDefault(values, LINK, export.getLink());
        values = withNonDefault(values, TAG, preset.subset().tag());
        values = withNonDefault(values, LAYERS, preset.subset().layers());
        values = withNonDefault(values, IGNORED_LAYERS, preset.subset().ignoredLayers());
        values = withNonDefault(values, FRAME_RANGE, preset.subset().frameRange());
        values = withNonDefault(values, CROP, preset.subset().crop());
        values = withNonDefault(values, OUTFIT, preset.subset().outfit());
        values = withNonDefault(values, VARIANT, preset.subset().variant());
        values = withNonDefault(values, SCALE, preset.subset().scale());
        values = withNonDefault(values, STRICT, preset.strict());
        String indent = ParameterJsonWriter.INDENT.repeat(2);
        List<String> fields = ParameterJsonWriter.formatFields(values, indent);
        if (!preset.options().isEmpty()) {
            fields.add(ParameterJsonWriter.formatString(OPTIONS_KEY) + ": "
                    + ParameterJsonWriter.formatObjectLines(
                            formatOptions(preset), indent + ParameterJsonWriter.INDENT));
        }
        return ParameterJsonWriter.formatObjectLines(fields, indent);
    }

    private static <T> ParameterValues withNonDefault(ParameterValues values, Parameter<T> parameter, T value) {
        return value.equals(parameter.defaultValue()) ? values.without(parameter) : values.with(parameter, value);
    }

    private static List<String> formatOptions(ExportPreset preset) {
        List<String> fields = new ArrayList<>();
        for (Parameter<?> option : ExporterRegistry.getById(preset.kind()).getOptions()) {
            String text = preset.options().get(option.key());
            if (text != null) {
                Object value = option.parse(text);
                fields.add(ParameterJsonWriter.formatString(option.key()) + ": "
                        + (value instanceof Boolean || value instanceof Integer
                                ? value
                                : ParameterJsonWriter.formatString(text)));
            }
        }
        return fields;
    }

    static ProjectFile parse(String text) {
        if (!(JsonTextParser.parse(text, InvalidRequestException::new) instanceof JsonObject root)) {
            throw new InvalidRequestException("line 1: expected a JSON object with \"version\" and \"exports\"");
        }
        JsonElement version = root.remove("version");
        if (!new JsonPrimitive(VERSION).equals(version)) {
            throw addLine(text, "version", ParameterJsonReader.createError("version", version, "" + VERSION));
        }
        JsonElement exportsJson = Objects.requireNonNullElseGet(root.remove("exports"), JsonArray::new);
        if (!(exportsJson instanceof JsonArray array)) {
            throw addLine(text, "exports", ParameterJsonReader.createError("exports", exportsJson, "an array"));
        }
        List<ProjectExport> exports = new ArrayList<>();
        for (int index = 0; index < array.size(); index++) {
            // The parser reads a trailing comma as a null element.
            if (!array.get(index).isJsonNull()) {
                exports.add(new ExportReader(text, "exports[" + index + "]").readExport(array.get(index)));
            }
        }
        return new ProjectFile(exports, ParameterJsonReader.readObject(EMPTY.otherValues.getSchema(), root, ""));
    }

    private static InvalidRequestException addLine(String text, String field, InvalidRequestException error) {
        return new InvalidFieldException(field, String.valueOf(error.getMessage())).withLineNumber(text);
    }

    /** Reads the export at {@code field} of {@code text}, and adds the line to each error. */
    private record ExportReader(String text, String field) {
        ProjectExport readExport(JsonElement json) {
            if (!(json instanceof JsonObject object)) {
                throw addLine(text, field, ParameterJsonReader.createError(field, json, "an object"));
            }
            JsonElement optionsJson = Objects.requireNonNullElseGet(object.remove(OPTIONS_KEY), JsonObject::new);
            for (Parameter<?> parameter : EXPORT_SCHEMA.getParameters()) {
                String key = parameter.key();
                if (object.has(key) || parameter.isAnyOf(INPUTS, OUTPUT)) {
                    var _ = readField(key, () -> ParameterJsonReader.readValue(parameter.type(), object.get(key), key));
                }
            }
            ParameterValues values = ParameterJsonReader.readObject(EXPORT_SCHEMA, object, "");
            for (int index = 0; index < values.get(INPUTS).size(); index++) {
                String glob = values.get(INPUTS).get(index);
                var _ = readField(INPUTS.key() + "[" + index + "]", () -> new InputGlob(glob));
            }
            OutputPathTemplate output = readField(OUTPUT.key(), () -> new OutputPathTemplate(values.get(OUTPUT)));
            Exporter exporter = values.has(KIND)
                    ? readField(KIND.key(), () -> ExporterRegistry.getById(values.get(KIND)))
                    : readField(OUTPUT.key(), () -> ExporterRegistry.getByExtension(output));
            ExportPreset preset = new ExportPreset(
                    values.has(NAME) ? values.get(NAME) : output.text(),
                    exporter.getId(),
                    output.text(),
                    new ExportSelection(
                            values.get(TAG),
                            values.get(LAYERS),
                            values.get(VARIANT),
                            values.get(SCALE),
                            values.get(OUTFIT),
                            values.get(IGNORED_LAYERS),
                            values.get(FRAME_RANGE),
                            values.get(CROP)),
                    readOptions(optionsJson, exporter),
                    /* onSave= */ false,
                    values.get(STRICT));
            return new ProjectExport(values.get(INPUTS), preset, values);
        }

        private SortedMap<String, String> readOptions(JsonElement json, Exporter exporter) {
            if (!(json instanceof JsonObject object)) {
                throw addLine(
                        text,
                        field + "." + OPTIONS_KEY,
                        ParameterJsonReader.createError(OPTIONS_KEY, json, "an object"));
            }
            ParameterSchema schema = ParameterSchema.of(exporter.getOptions());
            SortedMap<String, String> options = new TreeMap<>();
            object.asMap()
                    .forEach((key, value) -> options.put(
                            key,
                            readField(
                                    OPTIONS_KEY + "." + key,
                                    () -> readOption(schema.getParameter(key, exporter.getId() + " export"), value))));
            return options;
        }

        /** Accepts the text that {@code --set} takes, or a JSON value of the option's type. */
        private static <T> String readOption(Parameter<T> option, JsonElement json) {
            return option.format(
                    json instanceof JsonPrimitive primitive && !primitive.isBoolean()
                            ? option.parse(primitive.getAsString())
                            : ParameterJsonReader.readValue(option.type(), json, option.key()));
        }

        private <T> T readField(String key, Supplier<T> reader) {
            try {
                return reader.get();
            } catch (InvalidRequestException error) {
                throw addLine(text, field + "." + key, error);
            }
        }
    }
}
