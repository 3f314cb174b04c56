package inkstack.export;

import inkstack.document.Sprite;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.parameter.Parameter;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Exports a sprite in a 2.5D view with its saved settings. The extension selects a still image, a loop or camera JSON.
 */
public final class ViewExporter extends Exporter {

    private static final Parameter<Boolean> BARE = Parameter.ofBoolean("bare", "Subject only", false);
    private static final Parameter<Boolean> ORBIT = Parameter.ofBoolean("orbit", "Orbit in a loop", false);
    private static final Parameter<Integer> LOOP_MILLIS =
            Parameter.ofInteger("loop-ms", "Loop (ms, 0: auto)", 0, ViewOutputFile.MAX_LOOP_MILLIS, 0);

    public ViewExporter() {
        super("view", "Preview image or loop", "{name}-view.png");
    }

    @Override
    public List<Parameter<?>> getOptions() {
        return List.of(createViewOption(), BARE, ORBIT, LOOP_MILLIS);
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return Set.of(SpriteFeature.PIXEL_RATIO);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        ExportPart part = job.parts().getFirst();
        PreviewRequest savedRequest = PreviewRequest.of(job.getUnscaledSprite())
                .withSubjectOnly(job.getOption(BARE))
                .withColors(part.fieldValues().getOrDefault(ExportField.VARIANT, ""), IntUnaryOperator.identity());
        String view = job.getOption(createViewOption());
        RoleFileResolver resolver = new RoleFileResolver(part.baseDirectory());
        Set<Path> sourceFiles = new LinkedHashSet<>(resolver.getReferencedFiles(savedRequest.settings()));
        PreviewRequest request = resolver.loadRoles(
                view.equals(DocumentChoices.DOCUMENT)
                        ? savedRequest
                        : savedRequest.withSettings(savedRequest.settings().withView(view)),
                name -> {
                    sourceFiles.add(resolver.resolve(name));
                    Sprite sprite = resolver.loadSprite(name, PaletteLinkResolver.STORED, job.warningSink());
                    sourceFiles.addAll(PaletteLinkResolver.listPaletteFiles(sprite));
                    return sprite;
                });
        return List.of(new ViewOutputFile(job.getScale(), job.getOption(LOOP_MILLIS), job.getOption(ORBIT))
                .createOutput(request, job.path(), job.warningSink())
                .withSources(List.copyOf(sourceFiles)));
    }

    /** Created on demand, because listing the views loads all their classes. */
    private static Parameter<String> createViewOption() {
        return DocumentChoices.createParameter(
                "view",
                "View",
                ViewRegistry.getAll().stream().map(ViewDefinition::getId).toList(),
                id -> ViewRegistry.getById(id).getLabel());
    }
}
