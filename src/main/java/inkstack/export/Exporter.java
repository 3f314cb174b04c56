package inkstack.export;

import inkstack.document.InvalidRequestException;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import java.util.List;
import java.util.Set;

/**
 * An export format. Registering it in {@code ExporterRegistry} makes it available to presets, the export dialog and the
 * command line.
 */
public abstract class Exporter {
    private final String id;
    private final String title;
    private final String defaultPathTemplate;
    private final List<String> extensions;

    protected Exporter(String id, String title, String defaultPathTemplate, String... extensions) {
        this.id = id;
        this.title = title;
        this.defaultPathTemplate = defaultPathTemplate;
        this.extensions = List.of(extensions);
    }

    /** Returns the lowercase id that presets store and {@code export --as} accepts. */
    public final String getId() {
        return id;
    }

    /** Returns the name shown in the export dialog. */
    public final String getTitle() {
        return title;
    }

    /** Returns the initial output path template of a new preset, such as {@code {name}.vox}. */
    public final String getDefaultPathTemplate() {
        return defaultPathTemplate;
    }

    /** Returns the file extensions, without the dot, that select this exporter if none is specified. */
    public final List<String> getExtensions() {
        return extensions;
    }

    public List<Parameter<?>> getOptions() {
        return List.of();
    }

    /** Returns whether {@code option} has any effect given the other {@code values}. The dialog hides it otherwise. */
    public boolean isOptionApplicable(Parameter<?> option, ParameterTexts values) {
        return true;
    }

    /** Returns whether several sprites can share one output, as in an atlas. Otherwise a job has exactly one part. */
    public boolean canCombineParts() {
        return false;
    }

    /** Returns whether a file holds one frame, so that an animation needs a numbered sequence. */
    public boolean isStillImage() {
        return getDefaultPathTemplate().contains(ExportField.FRAME.getPlaceholder());
    }

    /** Returns whether the exporter uses only flattened frames, which lets a large file be read with less memory. */
    public boolean isFlattening(ParameterTexts values) {
        return false;
    }

    /**
     * The document data that this export drops, reported as losses where the sprite uses it. An image without a data
     * file is not expected to store tags, pivots, regions or user data, so it does not name them.
     */
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return Set.of();
    }

    /** Returns false if the exporter writes the palette approximations of true colors, which is reported as a loss. */
    public boolean supportsTrueColor() {
        return true;
    }

    /**
     * Returns the outputs of a job without writing anything.
     *
     * @throws InvalidRequestException if the sprite cannot be exported with the job's options
     */
    public abstract List<ExportOutput> planOutputs(ExportJob job);
}
