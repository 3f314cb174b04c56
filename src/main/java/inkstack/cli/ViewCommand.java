package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportField;
import inkstack.export.ExportPart;
import inkstack.export.OutputPathTemplate;
import inkstack.export.RoleFileResolver;
import inkstack.export.SceneAssetLoader;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.parameter.Parameter;
import inkstack.raster.Rect;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.PreviewSubject;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Base class of commands that render a sprite or a scene in a view. It has an option for each control and role of every view. */
public abstract class ViewCommand extends Subcommand {

    private final Parameter<String> view = arguments.addText(
            "view",
            "VIEW",
            "Default: the document's own. Its saved settings apply, unless given below.",
            CommandArguments.listChoices(() ->
                    ViewRegistry.getAll().stream().map(ViewDefinition::getId).iterator()));
    private final Parameter<Rect> size =
            arguments.addSize("size", "The screen. Default: the document's own, or 320x180.");
    private final Parameter<Integer> frameOption =
            arguments.addInteger("frame", 0, "The frame, from 0. A loop plays the tag around it.");
    private final ViewArguments controls = new ViewArguments(arguments.createSection());

    final SpriteInputOptions input =
            new SpriteInputOptions(arguments.createSection().createSection(), this::printMessage);

    private final Map<Path, Sprite> roleSprites = new ConcurrentHashMap<>();
    private final Set<Path> assetFiles = new HashSet<>();

    protected ViewCommand(String summary) {
        super(summary);
    }

    protected final ExportPart readPart(Path file) {
        return input.readPart(file, SpriteInputOptions.ReadMode.LAYERS, createWarningSink(file));
    }

    /** Returns a request with the sprite's saved view settings, overridden by the command-line options. */
    protected final PreviewRequest createRenderRequest(Sprite sprite, RoleFileResolver resolver) {
        int frame = arguments.get(frameOption);
        if (frame < 0 || frame >= sprite.getFrameCount()) {
            throw new InvalidRequestException(
                    "invalid --frame " + frame + "; expected 0 to " + (sprite.getFrameCount() - 1));
        }
        return applyOptions(PreviewRequest.of(sprite).withFrame(frame, false), resolver);
    }

    /**
     * Reads a scene file, and returns a request in which the command-line options override it. Its roles are not loaded.
     *
     * @throws FileException naming the node and the field, if the scene is invalid or an asset is missing
     */
    protected final PreviewRequest readSceneRequest(Path file, RoleFileResolver resolver) {
        if (arguments.has(frameOption)) {
            throw new InvalidRequestException("--frame does not apply to a scene; set \"frame\" in a node");
        }
        input.requireNoSpriteOptions();
        Scene scene = SceneFile.read(file);
        SceneAssetLoader loader = new SceneAssetLoader(file, input.getLinkResolver());
        // The session that renders the request reuses the assets that are loaded here for validation.
        AssetLoader sharingLoader = loader.withSharedLibrary();
        PreviewRequest request =
                applyOptions(PreviewRequest.of(new PreviewSubject.OfScene(scene, sharingLoader, Map.of())), resolver);
        SceneWorld world =
                new PreviewSession(ViewRegistry.resolveView(request)).loadWorld(loadRoles(request, resolver));
        world.requireValid(file);
        assetFiles.addAll(loader.getFiles());
        requireVariant(world, file, request.variantName());
        return input.getOutfitName().isEmpty()
                ? request
                : applyOptions(
                        PreviewRequest.of(new PreviewSubject.OfScene(
                                applyOutfit(scene, world, file, input.getOutfitName()), sharingLoader, Map.of())),
                        resolver);
    }

    /** Sets {@code --outfit} on each node whose sprite has it, unless the node sets its own. */
    static Scene applyOutfit(Scene scene, SceneWorld world, Path file, String outfitName) {
        Set<Integer> nodeIds = world.getNodes().stream()
                .filter(node -> node.hasOutfit(outfitName))
                .map(node -> node.getNode().id())
                .collect(Collectors.toSet());
        if (nodeIds.isEmpty()) {
            throw new FileException(file, "no sprite in the scene has the outfit \"" + outfitName + "\"");
        }
        return scene.mapNodes(node -> nodeIds.contains(node.id()) && !node.has(SourceProperties.OUTFIT)
                ? node.with(SourceProperties.OUTFIT, outfitName)
                : node);
    }

    /** Throws {@link FileException} unless {@code variantName} is empty or a sprite of the scene has it. */
    static void requireVariant(SceneWorld world, Path file, String variantName) {
        if (!variantName.isEmpty() && world.getNodes().stream().noneMatch(node -> node.hasVariant(variantName))) {
            throw new FileException(file, "no sprite in the scene has the variant \"" + variantName + "\"");
        }
    }

    static Path resolveScenePath(OutputPathTemplate pattern, Path file, String variantName, String outfitName) {
        Map<ExportField, String> fieldValues = new EnumMap<>(Map.of(
                ExportField.NAME,
                getSceneName(file),
                ExportField.VARIANT,
                variantName,
                ExportField.OUTFIT,
                outfitName));
        fieldValues
                .entrySet()
                .removeIf(entry ->
                        entry.getKey() != ExportField.NAME && entry.getValue().isEmpty());
        if (!fieldValues.keySet().containsAll(pattern.getFields())) {
            throw new InvalidRequestException(
                    "the output path of a scene can contain only {name}, and {variant} with --variant or {outfit} with --outfit");
        }
        return pattern.resolve(Path.of(""), fieldValues);
    }

    /** Returns the scene file's name without its extension. */
    protected static String getSceneName(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(0, name.length() - SceneFile.EXTENSION.length());
    }

    private PreviewRequest applyOptions(PreviewRequest savedRequest, RoleFileResolver resolver) {
        PreviewRequest request = savedRequest.withColors(input.getVariantName(), savedRequest.colorFilter());
        ViewSettings settings = controls.applyTo(
                request.settings(),
                arguments.has(view) ? ViewRegistry.getById(arguments.get(view)) : ViewRegistry.resolveView(request),
                resolver);
        return request.withSettings(
                arguments.has(size)
                        ? settings.withScreen(settings.screen()
                                .withSize(
                                        arguments.get(size).width(),
                                        arguments.get(size).height()))
                        : settings);
    }

    /** Returns the request with the sprites of its roles loaded. */
    protected final PreviewRequest loadRoles(PreviewRequest request, RoleFileResolver resolver) {
        return resolver.loadRoles(
                request,
                name -> roleSprites.computeIfAbsent(
                        resolver.resolve(name),
                        file -> resolver.loadSprite(name, input.getLinkResolver(), this::reportLoss)));
    }

    /** Returns the role files and scene assets loaded so far, with the images of those that are maps or atlases. */
    final Stream<Path> listLoadedFiles() {
        return Stream.concat(roleSprites.keySet().stream(), assetFiles.stream())
                .flatMap(file -> Stream.concat(Stream.of(file), SpriteFiles.listReferencedFiles(file).stream()));
    }
}
