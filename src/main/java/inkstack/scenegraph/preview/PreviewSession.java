package inkstack.scenegraph.preview;

import com.google.gson.GsonBuilder;
import inkstack.color.Argb;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Renders the frames of one view, for the preview pane, exports and the {@code render} and {@code play} commands. It
 * retains the running scene, such as the position to which the hero has walked. Not thread-safe.
 */
public final class PreviewSession {
    private final ViewDefinition view;
    private final SoftwareSceneRenderer renderer = new SoftwareSceneRenderer();
    private final RenderedFrame frame = new RenderedFrame(this::listStatusMessages);
    private PreviewAssets assets = new PreviewAssets(SampleScenes.LOADER);
    private @Nullable ViewContext context;
    private @Nullable SceneWorld world;
    private @Nullable ColorFilterCache colorFilter;
    private List<String> directViewMessages = List.of();
    private SceneClock clock = new SceneClock();
    private CameraFocus focus = new CameraFocus();
    private long loopMillis;

    public PreviewSession(ViewDefinition view) {
        this.view = view;
    }

    /**
     * Advances the scene and renders one frame. A node whose asset is missing is drawn as a placeholder.
     *
     * @param timeMillis the elapsed playback time
     * @param deltaSeconds the time for which {@code input} applied since the previous call
     * @return the frame, which is valid until the next call
     */
    public RenderedFrame render(PreviewRequest request, long timeMillis, PlayerInput input, double deltaSeconds) {
        if (view instanceof DirectView directView && !request.isScene()) {
            world = null;
            frame.resize(request.settings().screen(), 0);
            clock.setLoopMillis(loopMillis);
            clock.setTime(timeMillis);
            directViewMessages = directView.renderSprite(request, clock, frame.getImage());
        } else {
            renderWorld(request, timeMillis, input, deltaSeconds);
        }
        applyColorFilter(request.colorFilter());
        boolean isMoving = world != null && (input.isMoving() || world.isMoving());
        frame.setNextFrameDelayMillis(isMoving ? 0 : request.playing() ? clock.getWaitMillis() : SceneClock.NEVER);
        return frame;
    }

    private void renderWorld(PreviewRequest request, long timeMillis, PlayerInput input, double deltaSeconds) {
        SceneWorld currentWorld = loadWorld(request);
        int margin = request.settings().screen().smoothScroll() ? 1 : 0;
        frame.resize(request.settings().screen(), margin);
        clock = currentWorld.getClock();
        clock.setLoopMillis(loopMillis);
        boolean isFocusChanged =
                request.subject() instanceof PreviewSubject.OfScene subject && focus.setNodeIds(subject.focusNodeIds());
        if ((isFocusChanged || input.isMoving()) && focus.releaseCamera(currentWorld)) {
            // An update of zero seconds moves the camera without easing.
            currentWorld.update(PlayerInput.NONE, 0, timeMillis);
        }
        currentWorld.update(input, deltaSeconds, timeMillis);
        renderer.setMargin(margin);
        renderer.render(currentWorld, frame.getImage());
        if (isFocusChanged && focus.followNearestNode(currentWorld, renderer, frame.getImage())) {
            currentWorld.update(PlayerInput.NONE, 0, timeMillis);
            renderer.render(currentWorld, frame.getImage());
        }
        frame.setScroll(renderer.getScrollX() * margin, renderer.getScrollY() * margin);
    }

    private List<String> listStatusMessages() {
        SceneWorld currentWorld = world;
        if (currentWorld == null) {
            return directViewMessages;
        }
        List<String> messages = new ArrayList<>(renderer.listWarnings());
        messages.addAll(view.listStatusMessages(Objects.requireNonNull(context), currentWorld, renderer));
        if (currentWorld.getEnvironment().get(EnvironmentProperties.TILT_SHIFT)) {
            messages.add("tilt-shift leaves the palette");
        }
        return List.copyOf(messages);
    }

    private void applyColorFilter(IntUnaryOperator filter) {
        if (filter.equals(PreviewRequest.IDENTITY_FILTER)) {
            return;
        }
        if (colorFilter == null || !colorFilter.getFilter().equals(filter)) {
            colorFilter = new ColorFilterCache(filter);
        }
        colorFilter.filterPixels(frame.getImage().getPixels());
    }

    /** Returns the running scene for {@code request}, with its assets loaded, its slots filled and its options applied. */
    public SceneWorld loadWorld(PreviewRequest request) {
        if (world != null
                && context != null
                && ObjectIdentity.isSame(context.getRequest(), request)
                && !assets.isMeshOutdated()) {
            return world;
        }
        AssetLoader loader =
                request.subject() instanceof PreviewSubject.OfScene subject ? subject.loader() : SampleScenes.LOADER;
        if (!loader.equals(assets.getLoader())) {
            assets = new PreviewAssets(loader);
            world = null;
        }
        ViewContext newContext = new ViewContext(request, request.settings().getViewOptions(view), assets);
        Scene scene = buildScene(newContext);
        if (world == null || context == null || !context.getSampleName().equals(newContext.getSampleName())) {
            world = new SceneWorld(scene, assets.getLibrary());
            focus = new CameraFocus();
        } else {
            world.setScene(scene);
        }
        context = newContext;
        return world;
    }

    /** Stretches each period of later frames so that it divides {@code newLoopMillis}; 0 turns this off. */
    public void setLoopMillis(long newLoopMillis) {
        loopMillis = newLoopMillis;
    }

    /** Returns the longest period of anything that is animated in the last frame. */
    public long getLongestPeriodMillis() {
        return clock.getLongestPeriod();
    }

    /** Returns one line for each asset whose colors the last frame reduced, or whose texture it lacks. */
    public List<String> listWarnings() {
        return world == null ? List.of() : renderer.listWarnings();
    }

    /** See {@link SoftwareSceneRenderer#toIndexedImage}. */
    public IndexedImage toIndexedImage(int transparentIndex) {
        return renderer.toIndexedImage(transparentIndex);
    }

    /** See {@link SoftwareSceneRenderer#enableVoxelAxes}. */
    public void enableVoxelAxes() {
        renderer.enableVoxelAxes();
    }

    /** See {@link SoftwareSceneRenderer#getVoxelAxis}. */
    public int getVoxelAxis(int x, int y) {
        return renderer.getVoxelAxis(x, y);
    }

    /** Returns what a pixel of the last frame shows; null for the sky. */
    public @Nullable PickResult pickSurface(int x, int y) {
        return world == null ? null : renderer.pick(x, y);
    }

    /** Returns one line for each missing asset and invalid reference of the running scene. */
    public List<String> listErrors() {
        return world == null ? List.of() : world.listErrors();
    }

    /** Returns the index, from the bottom, of the subject's slice at a pixel of the last frame; -1 for none. */
    public int getSliceIndexAt(int x, int y) {
        PickResult result = pickSurface(x, y);
        return result != null && ViewContext.isSubject(result.node().getNode()) ? result.sliceIndex() : -1;
    }

    /** Returns the camera's parameters at time 0 in a fixed order, for use in another engine. */
    public Map<String, Object> getCameraParameters(PreviewRequest request) {
        render(request, 0, PlayerInput.NONE, 0);
        return world == null ? Map.of() : view.getCameraParameters(Objects.requireNonNull(context), renderer);
    }

    /** Returns the view id, the screen size and the {@link #getCameraParameters camera parameters} as a JSON object. */
    public String getCameraJson(PreviewRequest request) {
        Map<String, Object> parameters = new LinkedHashMap<>();
        parameters.put("view", view.getId());
        parameters.put("screenWidth", request.settings().screen().width());
        parameters.put("screenHeight", request.settings().screen().height());
        parameters.putAll(getCameraParameters(request));
        return new GsonBuilder().setPrettyPrinting().create().toJson(parameters) + "\n";
    }

    private Scene buildScene(ViewContext viewContext) {
        PreviewRequest request = viewContext.getRequest();
        Scene scene = switch (request.subject()) {
            case PreviewSubject.OfSprite _ -> view.createScene(viewContext);
            case PreviewSubject.OfScene subject -> {
                assets.setOpenSprites(subject.openSprites());
                Scene filledScene = viewContext.fillRoleSlots(subject.scene());
                yield view instanceof DirectView
                        ? filledScene
                        : filledScene.with(SceneProperties.CAMERA, CameraProperties.VIEW, view.getType());
            }
        };
        if (viewContext.getOptions().has(CommonViewOptions.MOOD)) {
            scene = scene.with(SceneProperties.MOOD, viewContext.getOptions().get(CommonViewOptions.MOOD));
        }
        scene = view.applyOptions(scene, viewContext);
        if (request.isScene() && !request.variantName().isEmpty()) {
            scene = ViewContext.editEnvironment(
                    scene, environment -> environment.with(EnvironmentProperties.VARIANT, request.variantName()));
        }
        return request.subjectOnly() ? removeScenery(scene, request.isScene()) : scene;
    }

    /** Returns the subject alone, unlit, on a transparent background. A scene retains all nodes but lights and backdrops. */
    private static Scene removeScenery(Scene scene, boolean isSceneSubject) {
        String followedName = scene.get(SceneProperties.CAMERA).get(CameraProperties.FOLLOW);
        Scene bareScene = scene.removeNodes(node -> isSceneSubject
                        ? node.type() == NodeType.LIGHT || node.type() == NodeType.BACKDROP
                        : !ViewContext.isSubject(node)
                                && node.type() != NodeType.PATH
                                && (followedName.isEmpty() || !node.getName().equals(followedName)))
                .mapNodes(node -> node.without(NodeProperties.DROP_SHADOW))
                .mapNodes(node -> isSceneSubject || ViewContext.isSubject(node) || node.type() == NodeType.PATH
                        ? node
                        : node.with(NodeProperties.VISIBLE, false));
        return ViewContext.editEnvironment(
                bareScene,
                environment -> ParameterValues.of(EnvironmentProperties.SCHEMA)
                        .with(EnvironmentProperties.SKY, Argb.TRANSPARENT)
                        .with(EnvironmentProperties.VARIANT, environment.get(EnvironmentProperties.VARIANT)));
    }
}
