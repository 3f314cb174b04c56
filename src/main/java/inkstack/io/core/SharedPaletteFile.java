package inkstack.io.core;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.color.Argb;
import inkstack.color.ColorAdjustment;
import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.color.RampParameters;
import inkstack.document.ColorScheme;
import inkstack.document.InvalidRequestException;
import inkstack.document.palette.SharedPalette;
import inkstack.parameter.InvalidFieldException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterJsonReader;
import inkstack.parameter.ParameterJsonWriter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.util.JsonComments;
import inkstack.util.JsonTextParser;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The content of a {@code NAME.palette.json} file: a palette, its comments, and the JSON fields that this version does not know. */
public final class SharedPaletteFile {
    public static final String EXTENSION = ".palette.json";

    private static final int CURRENT_VERSION = 1;
    private static final ParameterType<Integer> ID_TYPE = new ParameterType.IntegerType(0, Integer.MAX_VALUE);

    private static final Parameter<Integer> ID = new Parameter<>("id", "Id", ID_TYPE, 0);
    private static final Parameter<Integer> COLOR = Parameter.ofColor("color", "Color", Argb.BLACK);
    private static final Parameter<String> NAME = Parameter.ofText("name", "Name", "");
    private static final ParameterSchema ENTRY = ParameterSchema.of(ID, COLOR, NAME);

    private static final Parameter<List<Integer>> STEPS = Parameter.ofList("colors", "Colors", ID_TYPE);
    private static final Parameter<Integer> BASE = Parameter.ofColor("base", "Base", Argb.BLACK);
    private static final Parameter<Double> DARKEST = createDecimal("darkest", 0, 1);
    private static final Parameter<Double> LIGHTEST = createDecimal("lightest", 0, 1);
    private static final Parameter<Double> EASING = createDecimal("easing", -1, 1);
    private static final Parameter<Double> CHROMA_ARC = createDecimal("chromaArc", 0, RampParameters.MAX_CHROMA_ARC);
    private static final Parameter<Double> HUE_SHIFT =
            createDecimal("hueShift", -RampParameters.MAX_HUE_SHIFT, RampParameters.MAX_HUE_SHIFT);
    private static final Parameter<ParameterValues> SHAPE = Parameter.ofObject(
            "shape", "Shape", ParameterSchema.of(BASE, DARKEST, LIGHTEST, EASING, CHROMA_ARC, HUE_SHIFT));
    private static final ParameterSchema RAMP = ParameterSchema.of(NAME, STEPS, SHAPE);

    private static final Parameter<SortedMap<Integer, Integer>> OVERRIDES =
            new Parameter<>("colors", "Colors", new ParameterType.ColorMapType(), Collections.emptySortedMap());
    private static final Parameter<ColorAdjustment.Kind> TINT_KIND = Parameter.ofChoice(
            "kind", "Kind", ParameterType.ChoiceType.of(ColorAdjustment.Kind.values(), kind -> switch (kind) {
                case HUE_SHIFT -> "hue-shift";
                case NIGHT -> "night";
                case FLASH -> "flash";
                case FADE -> "fade";
            }));
    private static final Parameter<Double> AMOUNT = createDecimal("amount", 0, 1);
    private static final Parameter<ParameterValues> TINT =
            Parameter.ofObject("tint", "Tint", ParameterSchema.of(TINT_KIND, AMOUNT, COLOR));
    private static final ParameterSchema VARIANT = ParameterSchema.of(NAME, OVERRIDES, TINT);

    private static final Parameter<Integer> STEP_MILLIS =
            Parameter.ofInteger("stepMillis", "Step", 1, Integer.MAX_VALUE, 100);
    private static final Parameter<Boolean> REVERSE = Parameter.ofBoolean("reverse", "Reverse", false);
    private static final ParameterSchema CYCLE = ParameterSchema.of(NAME, STEPS, STEP_MILLIS, REVERSE);

    private static final Parameter<String> SCHEMA_URL = Parameter.ofText("$schema", "Schema", "");
    private static final Parameter<Integer> VERSION =
            Parameter.ofInteger("version", "Version", CURRENT_VERSION, CURRENT_VERSION, CURRENT_VERSION);
    private static final Parameter<List<ParameterValues>> ENTRIES = createList("colors", ENTRY);
    private static final Parameter<List<ParameterValues>> RAMPS = createList("ramps", RAMP);
    private static final Parameter<List<ParameterValues>> VARIANTS = createList("variants", VARIANT);
    private static final Parameter<List<ParameterValues>> CYCLES = createList("cycles", CYCLE);

    /** The fields of the file's root object. */
    public static final ParameterSchema SCHEMA =
            ParameterSchema.of(SCHEMA_URL, VERSION, ENTRIES, RAMPS, VARIANTS, CYCLES);

    /** A file with no colors. */
    public static final SharedPaletteFile EMPTY = new SharedPaletteFile(
            ParameterValues.of(SCHEMA).with(VERSION, CURRENT_VERSION).with(ENTRIES, List.of()),
            SharedPalette.EMPTY,
            "");

    private final ParameterValues root;
    private final SharedPalette palette;

    /** The text that was parsed, which supplies the comments. */
    private final String sourceText;

    private SharedPaletteFile(ParameterValues root, SharedPalette palette, String sourceText) {
        this.root = root;
        this.palette = palette;
        this.sourceText = sourceText;
    }

    /** Returns whether the file name ends with {@link #EXTENSION}, in any letter case. */
    public static boolean isPaletteFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    /** Reads a palette file.
     *
     * @throws FileException naming the file and, for invalid content, the line and the field */
    public static SharedPaletteFile read(Path file) {
        return AtomicFile.read(file, content -> parse(new String(content, StandardCharsets.UTF_8)));
    }

    /** Parses the text of a palette file.
     *
     * @throws InvalidRequestException naming the line and the field that is invalid */
    public static SharedPaletteFile parse(String text) {
        if (!(JsonTextParser.parse(text, InvalidRequestException::new) instanceof JsonObject json)) {
            throw new InvalidRequestException("expected a JSON object with the fields \"version\" and \"colors\"");
        }
        try {
            if (!new JsonPrimitive(CURRENT_VERSION).equals(json.get(VERSION.key()))) {
                throw ParameterJsonReader.createError(
                        VERSION.key(), json.get(VERSION.key()), Integer.toString(CURRENT_VERSION));
            }
            ParameterValues root = ParameterJsonReader.readObject(SCHEMA, json, "");
            return new SharedPaletteFile(root, readPalette(root), text);
        } catch (InvalidFieldException exception) {
            throw exception.withLineNumber(text);
        }
    }

    public SharedPalette getPalette() {
        return palette;
    }

    /** Returns this file with another palette. Unknown fields stay with their color, ramp, variant or cycle. */
    public SharedPaletteFile withPalette(SharedPalette newPalette) {
        ColorScheme scheme = newPalette.scheme();
        ParameterValues values =
                updateList(root, ENTRIES, ID, newPalette.entries().stream().map(SharedPaletteFile::toValues));
        values = updateList(values, RAMPS, NAME, scheme.ramps().stream().map(SharedPaletteFile::toValues));
        values = updateList(values, VARIANTS, NAME, scheme.variants().stream().map(SharedPaletteFile::toValues));
        values = updateList(values, CYCLES, NAME, scheme.cycles().stream().map(SharedPaletteFile::toValues));
        return new SharedPaletteFile(values, newPalette, sourceText);
    }

    /**
     * Replaces {@code file} atomically and durably.
     *
     * @throws FileException if writing fails; the old file is then unchanged
     */
    public void write(Path file) {
        try (StagedFile stagedFile =
                AtomicFile.stage(file, out -> out.write(format().getBytes(StandardCharsets.UTF_8)))) {
            stagedFile.commit();
            stagedFile.syncDirectory();
        }
    }

    /** Returns the file's text, with LF line endings and one line for each color, ramp, variant and cycle. */
    public String format() {

        return JsonComments.copyComments(
                sourceText,
                ParameterJsonWriter.formatDocument(ParameterJsonWriter.formatFields(root, ParameterJsonWriter.INDENT)));
    }

    private static Parameter<Double> createDecimal(String key, double min, double max) {
        return new Parameter<>(key, key, new ParameterType.DecimalType(min, max, 0.01, false), 0.0);
    }

    private static Parameter<List<ParameterValues>> createList(String key, ParameterSchema elementSchema) {
        return Parameter.ofList(key, key, new ParameterType.ObjectType(elementSchema));
    }

    private static SharedPalette readPalette(ParameterValues root) {
        requireField(root, ENTRIES, "");
        List<SharedPalette.Entry> entries = readList(
                root,
                ENTRIES,
                ID,
                (entry, prefix) ->
                        new SharedPalette.Entry(entry.get(ID), requireField(entry, COLOR, prefix), entry.get(NAME)));
        Set<Integer> ids = entries.stream().map(SharedPalette.Entry::id).collect(Collectors.toSet());
        return new SharedPalette(
                entries,
                ColorScheme.NONE
                        .withRamps(readList(root, RAMPS, NAME, (ramp, prefix) -> readRamp(ramp, ids, prefix)))
                        .withVariants(
                                readList(root, VARIANTS, NAME, (variant, prefix) -> readVariant(variant, ids, prefix)))
                        .withCycles(readList(
                                root,
                                CYCLES,
                                NAME,
                                (cycle, prefix) -> new ColorCycle(
                                        cycle.get(NAME),
                                        readSteps(cycle, ids, prefix),
                                        cycle.get(STEP_MILLIS),
                                        cycle.get(REVERSE)))));
    }

    /**
     * Reads a list whose elements have distinct values of {@code key}.
     *
     * @param elementReader receives an element, and its path with a trailing period
     */
    private static <T> List<T> readList(
            ParameterValues root,
            Parameter<List<ParameterValues>> list,
            Parameter<?> key,
            BiFunction<ParameterValues, String, T> elementReader) {
        Set<Object> keys = new HashSet<>();
        List<T> elements = new ArrayList<>();
        for (ParameterValues element : root.get(list)) {
            String prefix = list.key() + "[" + elements.size() + "].";
            Object keyValue = requireField(element, key, prefix);
            if (!keys.add(keyValue)) {
                throw ParameterJsonReader.createError(
                        prefix + key.key(),
                        keyValue instanceof Integer id ? new JsonPrimitive(id) : new JsonPrimitive(keyValue.toString()),
                        "a value that no other element of \"" + list.key() + "\" has");
            }
            elements.add(elementReader.apply(element, prefix));
        }
        return elements;
    }

    private static Ramp readRamp(ParameterValues ramp, Set<Integer> ids, String prefix) {
        List<Integer> steps = readSteps(ramp, ids, prefix);
        ParameterValues shape = ramp.get(SHAPE);
        return new Ramp(
                ramp.get(NAME),
                steps,
                ramp.has(SHAPE)
                        ? RampParameters.of(requireField(shape, BASE, prefix + "shape."), steps.size())
                                .withLightness(shape.get(DARKEST), shape.get(LIGHTEST))
                                .withEasing(shape.get(EASING))
                                .withChromaArc(shape.get(CHROMA_ARC))
                                .withHueShift(shape.get(HUE_SHIFT))
                        : null);
    }

    private static PaletteVariant readVariant(ParameterValues variant, Set<Integer> ids, String prefix) {
        variant.get(OVERRIDES).keySet().forEach(id -> requireId(id, ids, prefix + "colors." + id));
        ParameterValues tint = variant.get(TINT);
        return new PaletteVariant(variant.get(NAME), variant.get(OVERRIDES))
                .withTint(
                        variant.has(TINT)
                                ? new ColorAdjustment(
                                        requireField(tint, TINT_KIND, prefix + "tint."),
                                        requireField(tint, AMOUNT, prefix + "tint."),
                                        tint.get(COLOR))
                                : null);
    }

    private static List<Integer> readSteps(ParameterValues values, Set<Integer> ids, String prefix) {
        List<Integer> steps = values.get(STEPS);
        if (steps.isEmpty() || steps.size() > Palette.MAX_SIZE) {
            throw new InvalidFieldException(
                    prefix + "colors",
                    "field \"" + prefix + "colors\" has " + steps.size() + " ids; expected 1 to 256");
        }
        for (int step = 0; step < steps.size(); step++) {
            requireId(steps.get(step), ids, prefix + "colors[" + step + "]");
        }
        return steps;
    }

    private static void requireId(int id, Set<Integer> ids, String field) {
        if (!ids.contains(id)) {
            throw new InvalidFieldException(
                    field, "field \"" + field + "\" refers to id " + id + ", which no color has");
        }
    }

    private static <T> T requireField(ParameterValues values, Parameter<T> field, String prefix) {
        if (!values.has(field)) {
            throw ParameterJsonReader.createError(
                    prefix + field.key(), null, field.type().describeValues());
        }
        return values.get(field);
    }

    private static ParameterValues toValues(SharedPalette.Entry entry) {
        ParameterValues values = ParameterValues.of(ENTRY).with(ID, entry.id()).with(COLOR, entry.color());
        return entry.name().isEmpty() ? values : values.with(NAME, entry.name());
    }

    private static ParameterValues toValues(Ramp ramp) {
        ParameterValues values =
                ParameterValues.of(RAMP).with(NAME, ramp.name()).with(STEPS, ramp.indices());
        RampParameters shape = ramp.shape();
        return shape == null
                ? values
                : values.with(
                        SHAPE,
                        SHAPE.defaultValue()
                                .with(BASE, shape.base())
                                .with(DARKEST, shape.darkest())
                                .with(LIGHTEST, shape.lightest())
                                .with(EASING, shape.easing())
                                .with(CHROMA_ARC, shape.chromaArc())
                                .with(HUE_SHIFT, shape.hueShift()));
    }

    private static ParameterValues toValues(PaletteVariant variant) {
        ParameterValues values =
                ParameterValues.of(VARIANT).with(NAME, variant.name()).with(OVERRIDES, variant.colors());
        ColorAdjustment tint = variant.tint();
        return tint == null
                ? values
                : values.with(
                        TINT,
                        TINT.defaultValue()
                                .with(TINT_KIND, tint.kind())
                                .with(AMOUNT, tint.amount())
                                .with(COLOR, tint.color()));
    }

    private static ParameterValues toValues(ColorCycle cycle) {
        return ParameterValues.of(CYCLE)
                .with(NAME, cycle.name())
                .with(STEPS, cycle.indices())
                .with(STEP_MILLIS, cycle.stepMillis())
                .with(REVERSE, cycle.reverse());
    }

    /** An element inherits from the previous one with its {@code key} or, if it was only renamed, with its content. */
    private static ParameterValues updateList(
            ParameterValues root,
            Parameter<List<ParameterValues>> list,
            Parameter<?> key,
            Stream<ParameterValues> newElements) {
        List<ParameterValues> elements = newElements.toList();
        Map<Object, ParameterValues> previousByKey = new HashMap<>();
        root.get(list).forEach(element -> previousByKey.put(element.get(key), element));
        Map<Object, ParameterValues> removedByKey = new HashMap<>(previousByKey);
        elements.forEach(element -> removedByKey.remove(element.get(key)));
        List<ParameterValues> mergedElements = elements.stream()
                .map(element -> Optional.ofNullable(previousByKey.get(element.get(key)))
                        .or(() -> removedByKey.values().stream()
                                .filter(removed -> inheritUnknownFields(element, removed)
                                        .without(NAME)
                                        .equals(removed.without(NAME)))
                                .findFirst())
                        .map(previous -> inheritUnknownFields(element, previous))
                        .orElse(element))
                .toList();
        return mergedElements.equals(root.get(list)) ? root : root.with(list, mergedElements);
    }

    private static ParameterValues inheritUnknownFields(ParameterValues element, ParameterValues previous) {
        ParameterValues merged = previous.withOverrides(element);
        for (Parameter<?> field : element.getSchema().getParameters()) {
            merged = element.has(field) ? merged : merged.without(field);
        }
        return merged;
    }
}
