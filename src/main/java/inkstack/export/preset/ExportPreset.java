package inkstack.export.preset;

import com.google.gson.annotations.SerializedName;
import inkstack.document.InvalidRequestException;
import inkstack.document.PresetReferences;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import inkstack.export.CycleBaker;
import inkstack.export.ExportOutput;
import inkstack.export.ExportPart;
import inkstack.export.ExportRequest;
import inkstack.export.ExportSelection;
import inkstack.export.Exporter;
import inkstack.export.OutputPathTemplate;
import inkstack.export.registry.ExporterRegistry;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A repeatable export, stored in a document.
 *
 * @param kind the {@link Exporter#getId exporter id}
 * @param output a path template with forward slashes, relative to the document's directory
 * @param onSave whether it runs after each save
 * @param strict whether any loss is an error
 */
public record ExportPreset(
        @SerializedName("name") String name,
        @SerializedName("kind") String kind,
        @SerializedName("output") String output,
        @SerializedName("subset") ExportSelection subset,
        @SerializedName("options") SortedMap<String, String> options,
        @SerializedName("onSave") boolean onSave,
        @SerializedName("strict") boolean strict) {
    private record PresetList(@SerializedName("presets") List<ExportPreset> presets) {
        static final SettingKey<PresetList> SETTING =
                new SettingKey<>(PresetReferences.SETTING_NAME, PresetList.class, new PresetList(List.of()));

        PresetList {
            presets = List.copyOf(presets);
        }
    }

    public ExportPreset {
        Stream.of(name, kind, output, subset).forEach(Objects::requireNonNull);
        options = new ParameterTexts(options).textByKey();
    }

    /** Creates a preset with the exporter's title, default path template and default options. */
    public static ExportPreset of(Exporter exporter) {
        return new ExportPreset(
                exporter.getTitle(),
                exporter.getId(),
                exporter.getDefaultPathTemplate(),
                ExportSelection.ALL,
                new TreeMap<>(),
                false,
                false);
    }

    public static List<ExportPreset> readAll(Sprite sprite) {
        return sprite.settings().contains(PresetList.SETTING)
                ? sprite.getSetting(PresetList.SETTING).presets()
                : List.of();
    }

    public static Sprite writeAll(Sprite sprite, List<ExportPreset> presets) {
        return sprite.withSetting(PresetList.SETTING, new PresetList(presets));
    }

    public ParameterTexts getOptionValues() {
        return new ParameterTexts(options);
    }

    public ExportPreset withName(String newName) {
        return new ExportPreset(newName, kind, output, subset, options, onSave, strict);
    }

    public ExportPreset withOutput(String newOutput) {
        return new ExportPreset(name, kind, newOutput, subset, options, onSave, strict);
    }

    public ExportPreset withSubset(ExportSelection newSelection) {
        return new ExportPreset(name, kind, output, newSelection, options, onSave, strict);
    }

    public ExportPreset withOptionValues(ParameterTexts newValues) {
        return new ExportPreset(name, kind, output, subset, newValues.textByKey(), onSave, strict);
    }

    public <T> ExportPreset withOption(Parameter<T> option, T value) {
        return withOptionValues(getOptionValues().with(option, value).withoutDefaults(List.of(option)));
    }

    public ExportPreset withOnSave(boolean newOnSave) {
        return new ExportPreset(name, kind, output, subset, options, newOnSave, strict);
    }

    public ExportPreset withStrict(boolean newStrict) {
        return new ExportPreset(name, kind, output, subset, options, onSave, newStrict);
    }

    /** Throws if this preset is strict and {@code losses} is not empty. */
    void requireLosslessIfStrict(Collection<String> losses) {
        if (strict && !losses.isEmpty()) {
            throw new InvalidRequestException("the export is strict, but " + String.join("; ", losses));
        }
    }

    /**
     * Returns the outputs for the sprite of {@code document}. Presets are removed from the exported sprite. If this
     * preset is strict, a loss throws {@link InvalidRequestException}, here or when an output is encoded.
     */
    public List<ExportOutput> planOutputs(Sprite sprite, Path document, Consumer<String> warningSink) {
        return planOutputs(
                List.of(createPart(sprite, document)),
                PaletteLinkResolver.listPaletteFiles(sprite),
                document.resolveSibling(""),
                warningSink);
    }

    /** Returns the selected subset of the sprite of {@code document}, without its presets. */
    ExportPart createPart(Sprite sprite, Path document) {
        return subset.applyTo(ExportPart.of(document, writeAll(sprite, List.of())));
    }

    /** {@code paletteFiles} are those of the sprites as they were read: a part in a variant has no link. */
    List<ExportOutput> planOutputs(
            List<ExportPart> parts, Collection<Path> paletteFiles, Path baseDirectory, Consumer<String> warningSink) {
        Exporter exporter = ExporterRegistry.getById(kind);
        ParameterTexts values = getOptionValues();
        // A preset omits defaults, but its check box is an explicit choice.
        if (exporter.getOptions().contains(CycleBaker.OPTION) && !values.has(CycleBaker.OPTION)) {
            values = values.with(CycleBaker.OPTION, true);
        }
        ExportRequest request = new ExportRequest(exporter, new OutputPathTemplate(output), baseDirectory, values);
        if (!strict) {
            return addPaletteSources(request.planOutputs(parts, warningSink), paletteFiles);
        }
        Queue<String> losses = new ConcurrentLinkedQueue<>();
        List<ExportOutput> outputs = addPaletteSources(request.planOutputs(parts, losses::add), paletteFiles);
        requireLosslessIfStrict(losses);
        return outputs.stream()
                .map(plannedOutput -> plannedOutput.withContent(out -> {
                    plannedOutput.content().writeTo(out);
                    requireLosslessIfStrict(losses);
                }))
                .toList();
    }

    /** Adds {@code paletteFiles} to the sources of each output, which is stale once one changes. */
    private static List<ExportOutput> addPaletteSources(List<ExportOutput> outputs, Collection<Path> paletteFiles) {
        return outputs.stream()
                .map(output -> output.withSources(Stream.concat(output.sources().stream(), paletteFiles.stream())
                        .toList()))
                .toList();
    }

    /** Like {@link #planOutputs}, but prepends the preset's name to error messages. */
    public List<ExportOutput> planOutputsWithContext(Sprite sprite, Path document, Consumer<String> warningSink) {
        try {
            return planOutputs(sprite, document, warningSink);
        } catch (InvalidRequestException exception) {
            throw addContext(exception);
        }
    }

    /** Returns an exception with the message of {@code exception} after the preset's name. */
    InvalidRequestException addContext(InvalidRequestException exception) {
        return new InvalidRequestException("“" + name + "”: " + exception.getMessage());
    }
}
