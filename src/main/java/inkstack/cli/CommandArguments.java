package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileNames;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterMap;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * Adds parameters to a picocli command as {@code --key} options, and reads their values after parsing. Commands are
 * declared in code, because picocli's annotation scan takes as long as converting a small file.
 */
public final class CommandArguments {
    static final Consumer<OptionSpec.Builder> REQUIRED = option -> option.required(true);
    static final Consumer<OptionSpec.Builder> REPEATABLE = option -> option.type(List.class);

    private static final String CHOICES_HELP = " One of: ${COMPLETION-CANDIDATES}.";
    private static final ParameterType<Path> PATH =
            new ParameterType.CustomType<>("a file name", Path::of, Path::toString);

    private final CommandSpec command;
    private final Map<Parameter<?>, ArgSpec> specs;
    private final List<Parameter<?>> sectionParameters = new ArrayList<>();
    private final int helpOrder;

    CommandArguments(CommandSpec command) {
        this(command, new LinkedHashMap<>(), 0);
    }

    private CommandArguments(CommandSpec command, Map<Parameter<?>, ArgSpec> specs, int helpOrder) {
        this.command = command;
        this.specs = specs;
        this.helpOrder = helpOrder;
    }

    /** Returns a view of the same arguments, whose new options the help lists after those of this one. */
    CommandArguments createSection() {
        return new CommandArguments(command, specs, helpOrder + 1);
    }

    /** Returns the options that were added through this view, in order. */
    List<Parameter<?>> listSectionOptions() {
        return List.copyOf(sectionParameters);
    }

    /** Returns a customizer that lists {@code choices} in the help and in shell completion. They are read on demand. */
    static Consumer<OptionSpec.Builder> listChoices(Iterable<String> choices) {
        return option -> option.completionCandidates(choices).description(option.description()[0] + CHOICES_HELP);
    }

    /** Creates a parameter that takes a path, which the shell completes. */
    public static Parameter<Path> createPath(String key) {
        return new Parameter<>(key, key, PATH, Path.of(""));
    }

    /** Adds the option {@code --key}, and returns {@code parameter}. A boolean is a flag, with no {@code valueLabel}. */
    <T> Parameter<T> addOption(Parameter<T> parameter, String valueLabel, String help) {
        return addOption(parameter, valueLabel, help, null);
    }

    <T> Parameter<T> addOption(
            Parameter<T> parameter, String valueLabel, String help, @Nullable Consumer<OptionSpec.Builder> customizer) {
        OptionSpec.Builder option = OptionSpec.builder("--" + parameter.key())
                .paramLabel(valueLabel)
                .description(help.replace("%", "%%"))
                .type(getPicocliType(parameter))
                .auxiliaryTypes(getPicocliType(parameter))
                .order(helpOrder);
        if (customizer != null) {
            customizer.accept(option);
        }
        return add(parameter, option.build());
    }

    /**
     * Adds a positional argument, which the help shows as the parameter's key.
     *
     * @param arity {@code 1}, {@code 0..1} or {@code 1..*}
     * @param choices the values that the help lists and the shell completes
     */
    public <T> Parameter<T> addPositional(
            Parameter<T> parameter, String arity, String help, @Nullable Iterable<String> choices) {
        return add(
                parameter,
                PositionalParamSpec.builder()
                        .paramLabel(parameter.key())
                        .description(choices == null ? help : help + CHOICES_HELP)
                        .type(arity.endsWith("*") ? List.class : getPicocliType(parameter))
                        .auxiliaryTypes(getPicocliType(parameter))
                        .completionCandidates(choices)
                        .arity(arity)
                        .required(arity.startsWith("1"))
                        .build());
    }

    /** Adds a positional argument that takes one or more paths. */
    Parameter<Path> addFiles(String label, String help) {
        return addPositional(createPath(label), "1..*", help, null);
    }

    Parameter<Boolean> addFlag(String key, String help) {
        return addOption(Parameter.ofBoolean(key, key, false), "", help);
    }

    Parameter<String> addText(String key, String valueLabel, String help) {
        return addText(key, valueLabel, help, null);
    }

    Parameter<String> addText(
            String key, String valueLabel, String help, @Nullable Consumer<OptionSpec.Builder> customizer) {
        return addOption(Parameter.ofText(key, key, ""), valueLabel, help, customizer);
    }

    Parameter<Integer> addInteger(String key, int defaultValue, String help) {
        return addOption(new Parameter<>(key, key, ParameterType.IntegerType.UNBOUNDED, defaultValue), "N", help);
    }

    Parameter<Double> addDecimal(String key, double defaultValue, String valueLabel, String help) {
        return addOption(
                new Parameter<>(key, key, ParameterType.DecimalType.UNBOUNDED, defaultValue), valueLabel, help);
    }

    Parameter<Rect> addSize(String key, String help) {
        var type = new ParameterType.CustomType<Rect>(
                "a size such as 32x16",
                text -> RectFormatting.parseSize(text).orElse(null),
                RectFormatting::formatSize);
        return addOption(new Parameter<>(key, key, type, Rect.EMPTY), "WxH", help);
    }

    /** Adds {@code -o} and {@code --output}, whose value is a path template. */
    Parameter<String> addOutput(boolean required, String help) {
        return addText(
                "output",
                "PATTERN",
                help,
                option -> option.names("-o", "--output")
                        .type(Path.class)
                        .auxiliaryTypes(Path.class)
                        .required(required));
    }

    boolean has(Parameter<?> parameter) {
        return !getAll(parameter).isEmpty();
    }

    /** Returns the first value, or the default if the argument is absent. */
    <T> T get(Parameter<T> parameter) {
        return find(parameter).orElse(parameter.defaultValue());
    }

    public <T> Optional<T> find(Parameter<T> parameter) {
        List<T> values = getAll(parameter);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.getFirst());
    }

    /** Returns each occurrence's value. Throws {@link InvalidRequestException}, naming the option, if one is invalid. */
    <T> List<T> getAll(Parameter<T> parameter) {
        ArgSpec spec = Objects.requireNonNull(specs.get(parameter), parameter.key());
        Object value = spec.getValue();
        List<T> values = new ArrayList<>();
        try {
            for (String text : value instanceof Boolean ? List.of(value.toString()) : spec.originalStringValues()) {
                values.add(parameter
                        .type()
                        .parse(text, spec instanceof OptionSpec option ? option.longestName() : parameter.key()));
            }
        } catch (InvalidPathException invalidPath) {
            throw new InvalidRequestException(FileNames.describeInvalidPath(invalidPath));
        }
        return values;
    }

    /** Returns the values of those {@code parameters} that are options of this command and are present. */
    ParameterTexts collectValues(List<Parameter<?>> parameters) {
        ParameterTexts values = ParameterTexts.NONE;
        for (Parameter<?> parameter : parameters) {
            if (specs.containsKey(parameter) && has(parameter)) {
                values = copyValue(parameter, values);
            }
        }
        return values;
    }

    /** Returns the values of {@code parameters}, which are all options of this command. */
    ParameterValues getValues(List<Parameter<?>> parameters) {
        ParameterValues values = ParameterValues.of(ParameterSchema.of(parameters));
        for (Parameter<?> parameter : parameters) {
            values = copyValue(parameter, values);
        }
        return values;
    }

    /** Throws {@link InvalidRequestException} if any value is invalid. */
    void validate() {
        for (Parameter<?> parameter : specs.keySet()) {
            var _ = getAll(parameter);
        }
    }

    private <T, M extends ParameterMap<M>> M copyValue(Parameter<T> parameter, M target) {
        return target.with(parameter, get(parameter));
    }

    private <T> Parameter<T> add(Parameter<T> parameter, ArgSpec spec) {
        command.add(spec);
        specs.put(parameter, spec);
        sectionParameters.add(parameter);
        return parameter;
    }

    private static Class<?> getPicocliType(Parameter<?> parameter) {
        Object value = parameter.defaultValue();
        return value instanceof Boolean ? Boolean.class : value instanceof Path ? Path.class : String.class;
    }
}
