package inkstack.scenegraph.preview;

import inkstack.color.PaletteVariant;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.asset.SpriteAnimation;
import inkstack.scenegraph.asset.SpriteKind;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inputs from which a {@link ViewDefinition} builds a scene, and the steps that all views share. */
public final class ViewContext {
    /** The source path of the previewed sprite. */
    public static final String SUBJECT_PATH = "<subject>";

    private static final ParameterValues NO_SOURCE = ParameterValues.of(SourceProperties.SCHEMA);

    private final PreviewRequest request;
    private final ParameterTexts options;
    private final PreviewAssets assets;
    private String sampleName = "";
    private @Nullable Sprite subject;

    ViewContext(PreviewRequest request, ParameterTexts options, PreviewAssets assets) {
        this.request = request;
        this.options = options;
        this.assets = assets;
        subject = request.subject() instanceof PreviewSubject.OfSprite(Sprite sprite) ? sprite : null;
    }

    public PreviewRequest getRequest() {
        return request;
    }

    /** Returns the view's options. */
    public ParameterTexts getOptions() {
        return options;
    }

    /**
     * Returns the previewed sprite.
     *
     * @throws NullPointerException if the subject is a scene
     */
    public Sprite getSubject() {
        return Objects.requireNonNull(subject, "subject");
    }

    /** Shows {@code sprite}, which must have the subject's frames and tags, in the slots that are filled after this call. */
    public void setSubject(Sprite sprite) {
        subject = sprite;
    }

    /** Returns {@code samples/scenes/NAME.scene.json}. The running scene restarts when {@code name} changes. */
    public Scene loadSample(String name) {
        sampleName = name;
        return SampleScenes.loadScene(name);
    }

    /** Returns the sprite that the user assigned to {@code role}; empty in a bare render. */
    public Optional<Sprite> findRoleSprite(SpriteRole role) {
        return Optional.ofNullable(
                request.subjectOnly() ? null : request.roleSprites().get(role));
    }

    /** Returns the user's sprite in the slot of {@code role}: the subject if that is {@code subjectSlot}, or else the role's own. */
    public Optional<Sprite> findSlotSprite(String subjectSlot, SpriteRole role) {
        return subjectSlot.equals(role.getKey()) ? Optional.of(getSubject()) : findRoleSprite(role);
    }

    /** Returns the {@link SourceProperties} that show the subject in the requested frame or animation, and variant. */
    public ParameterValues getSubjectSource() {
        Sprite sprite = getSubject();
        return putSprite(
                SUBJECT_PATH,
                sprite,
                Math.clamp(request.frameIndex(), 0, sprite.getFrameCount() - 1),
                request.playing() && !request.frameLocked());
    }

    /** Returns the {@link SourceProperties} that show {@code sprite}, which is stored under the unique {@code path}. */
    public ParameterValues putSprite(String path, Sprite sprite) {
        assets.getLibrary().putSprite(path, sprite);
        // An empty variant that is set overrides that of the scenery's mood.
        List<String> variantNames = sprite.colorScheme().findVariants(request.variantName()).stream()
                .map(PaletteVariant::name)
                .toList();
        return NO_SOURCE
                .with(SourceProperties.SOURCE, path)
                .with(SourceProperties.VARIANT, sprite.colorScheme().formatSelector(variantNames));
    }

    /** Replaces the sprite that fills a slot, whose source is {@code path}, by the result of {@code edit}, and returns that. */
    public Sprite editSprite(String path, UnaryOperator<Sprite> edit) {
        Sprite sprite = edit.apply(assets.getLibrary().getSprite(path).getSprite());
        assets.getLibrary().putSprite(path, sprite);
        return sprite;
    }

    /** Returns the sprite that a node's {@code source} refers to. */
    public Sprite loadSprite(String source) {
        return assets.getLibrary().getSprite(source).getSprite();
    }

    /** Returns the subject's kind. It does not change during a stroke, and so is not computed for each pointer event. */
    public SpriteKind classifySubject() {
        return assets.classifySprite(getSubject(), request.frameLocked());
    }

    /** Returns a user's OBJ file, which is read again whenever it is saved. Throws {@link InvalidRequestException} if it is invalid. */
    public MeshAsset loadMesh(Path file) {
        return assets.loadMesh(file);
    }

    /**
     * Returns the value of {@code factory}, which is called again only when {@code keys} change.
     *
     * @param name identifies the cache within the session; each name must always give the same type
     */
    public <T> T computeCached(String name, Supplier<T> factory, Object... keys) {
        return assets.computeCached(name, factory, keys);
    }

    /** Fills the slot of each role that has a sprite, and then the slot {@code subjectSlot} with the subject. */
    public Scene fillSlots(Scene scene, String subjectSlot) {
        Map<String, ParameterValues> sources = createRoleSources();
        sources.put(subjectSlot, getSubjectSource());
        SpriteAnimation animation =
                assets.getLibrary().getSprite(SUBJECT_PATH).getAnimations().findFacingAnimation(request.frameIndex());
        Integer facing = animation == null ? null : animation.getPose().facing();
        // A stroke changes none of the keys, so the nodes are not visited again.
        return computeCached(
                "filled slots",
                () -> applyFacing(withSlots(scene, sources), facing),
                scene,
                sources,
                Optional.ofNullable(facing),
                request.frameLocked());
    }

    private Scene applyFacing(Scene scene, @Nullable Integer facing) {
        return scene.mapNodes(node -> {
            if (node.type() != NodeType.BILLBOARD || !isSubject(node)) {
                return node;
            }
            // The frame that is being edited faces the camera at the start, and during a stroke at any yaw.
            SceneNode facingNode = facing == null || node.has(NodeProperties.YAW)
                    ? node
                    : node.with(NodeProperties.YAW, (double) facing);
            return request.frameLocked() ? facingNode.with(NodeProperties.FACINGS, false) : facingNode;
        });
    }

    /** Returns the {@link SourceProperties} that show {@code sprite}, which is assigned to {@code role}. */
    public ParameterValues getRoleSource(SpriteRole role, Sprite sprite) {
        return putSprite(role.getSourcePath(), sprite, 0, request.playing());
    }

    /** Fills the slot of each role that has a sprite. A slot's name is its role's key. */
    public Scene fillRoleSlots(Scene scene) {
        return withSlots(scene, createRoleSources());
    }

    /** Returns a mutable map from slot name to source. */
    private Map<String, ParameterValues> createRoleSources() {
        Map<String, ParameterValues> sources = new HashMap<>();
        for (SpriteRole role : SpriteRole.values()) {
            findRoleSprite(role).ifPresent(sprite -> sources.put(role.getKey(), getRoleSource(role, sprite)));
        }
        return sources;
    }

    private static Scene withSlots(Scene scene, Map<String, ParameterValues> sourcesBySlot) {
        Scene filled = scene;
        for (var entry : sourcesBySlot.entrySet()) {
            filled = filled.withSlot(entry.getKey(), entry.getValue());
        }
        return filled;
    }

    /** Returns whether the source of {@code node}, or of one of its materials, is the previewed sprite. */
    public static boolean isSubject(SceneNode node) {
        return Stream.concat(Stream.of(node.values()), node.get(NodeProperties.MATERIALS).stream())
                .anyMatch(source -> source.get(SourceProperties.SOURCE).equals(SUBJECT_PATH));
    }

    /** If {@code option} is set, sets {@code property} of the camera to its value. */
    public <T> Scene overrideCamera(Scene scene, Parameter<T> option, Parameter<T> property) {
        return options.has(option) ? scene.with(SceneProperties.CAMERA, property, options.get(option)) : scene;
    }

    /** If {@code option} is set, sets {@code property} of the environment to its value, in every mood. */
    public <T> Scene overrideEnvironment(Scene scene, Parameter<T> option, Parameter<T> property) {
        return options.has(option)
                ? editEnvironment(scene, environment -> environment.with(property, options.get(option)))
                : scene;
    }

    /** Like {@link #overrideEnvironment(Scene, Parameter, Parameter)}, for a property of {@code object}, such as the fog. */
    public <T> Scene overrideEnvironment(
            Scene scene, Parameter<T> option, Parameter<ParameterValues> object, Parameter<T> property) {
        return options.has(option)
                ? editEnvironment(
                        scene,
                        environment ->
                                environment.with(object, environment.get(object).with(property, options.get(option))))
                : scene;
    }

    /** If {@code option} is set, sets {@code property} to its value in each node of {@code slot} whose type has it. */
    public <T> Scene overrideSlot(Scene scene, String slot, Parameter<T> option, Parameter<T> property) {
        return options.has(option) ? editSlot(scene, slot, property, options.get(option)) : scene;
    }

    /** Sets {@code property} in each node of {@code slot} whose type has it. */
    public static <T> Scene editSlot(Scene scene, String slot, Parameter<T> property, T value) {
        return scene.mapNodes(node -> node.get(SourceProperties.SLOT).equals(slot)
                        && node.type().getSchema().contains(property)
                ? node.with(property, value)
                : node);
    }

    /** Replaces the environment and the moods by the result of {@code edit} on the environment of the active mood. */
    public static Scene editEnvironment(Scene scene, UnaryOperator<ParameterValues> edit) {
        return scene.with(SceneProperties.ENVIRONMENT, edit.apply(scene.resolveEnvironment()))
                .with(SceneProperties.MOODS, List.of());
    }

    String getSampleName() {
        return sampleName;
    }

    private ParameterValues putSprite(String path, Sprite sprite, int frameIndex, boolean playing) {
        if (!playing) {
            return putSprite(path, sprite).with(SourceProperties.FRAME, frameIndex);
        }
        Tag tag = sprite.getEnclosingTag(frameIndex);
        if (sprite.tags().isEmpty()) {
            return putSprite(path, sprite);
        }
        if (!tag.name().isEmpty()
                && sprite.findTag(tag.name()).filter(tag::equals).isPresent()) {
            return putSprite(path, sprite).with(SourceProperties.TAG, tag.name());
        }
        // No name selects a frame outside all tags, or the second of two tags with one name.
        Tag namedTag = new Tag(path, tag.from(), tag.to(), tag.direction(), tag.repeat(), tag.userData());
        return putSprite(
                        path,
                        sprite.withTags(Stream.concat(sprite.tags().stream(), Stream.of(namedTag))
                                .toList()))
                .with(SourceProperties.TAG, path);
    }
}
