package inkstack.editor.scene;

import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.Signal;
import inkstack.editor.input.PointerState;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.raster.Rect;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.render.PickResult;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The view of one scene document: its camera, its background rendering, and the queries that tools and overlays need.
 * Confined to the event thread. Positions are logical pixels of the viewport, from its top-left corner.
 *
 * <p>Queries refer to the last frame. They wait for one that is being rendered; check {@link #isRendering} to avoid that.
 */
public final class SceneView {
    private static final Duration RENDER_TIMEOUT = Duration.ofHours(1);
    private static final double MAX_FRAME_SECONDS = 0.1;

    private final SceneDocument document;
    private final SceneAssets assets;
    private final BackgroundExecutor executor;
    private final SceneFrameRenderer frameRenderer;
    private final Signal invalidationSignal = new Signal();
    private final ObservableProperty<ViewportCamera> camera;
    private final ObservableProperty<Boolean> usesSceneCamera = new ObservableProperty<>(false);
    private final ObservableProperty<Boolean> animated = new ObservableProperty<>(false);
    private final ObservableProperty<Optional<PlayerInput>> playerInput = new ObservableProperty<>(Optional.empty());
    private final ObservableProperty<Double> gridSpacing = new ObservableProperty<>(0.5);
    private final ObservableProperty<Boolean> snapEnabled = new ObservableProperty<>(true);
    private List<SceneGuide> guides = List.of();
    private volatile @Nullable SceneFrame frame;
    private boolean rendering;
    private boolean wasRunning;
    private long previousFrameNanos;
    private long elapsedNanos;

    public SceneView(Editor editor, SceneDocument document, SceneAssets assets, SceneRenderer renderer) {
        this.document = document;
        this.assets = assets;
        executor = new BackgroundExecutor("Scene viewport", editor.getEventThread());
        frameRenderer = new SceneFrameRenderer(assets.createLibrary(), renderer);
        camera = new ObservableProperty<>(ViewportCamera.of(document.getScene()));
        document.onChange(invalidationSignal::fire);
        List.of(camera, usesSceneCamera, animated, playerInput)
                .forEach(property -> property.onChange(invalidationSignal::fire));
    }

    public SceneDocument getDocument() {
        return document;
    }

    /** Returns the camera that the frame is drawn with: the user's, or an approximation of the scene's own. */
    public ViewportCamera getCamera() {
        return usesSceneCamera.get() ? ViewportCamera.of(document.getScene()) : camera.get();
    }

    /** Looks through {@code newCamera} instead of the scene's own camera. */
    public void setCamera(ViewportCamera newCamera) {
        camera.set(newCamera);
        usesSceneCamera.set(false);
    }

    /** Returns whether the frame has the scene's own camera and screen size, as in a game. */
    public ObservableProperty<Boolean> getUsesSceneCamera() {
        return usesSceneCamera;
    }

    /** Returns whether animations, motions and paths advance. They also do while there is player input. */
    public ObservableProperty<Boolean> getAnimated() {
        return animated;
    }

    /** Returns the held keys for controlled nodes; empty while editing. */
    public ObservableProperty<Optional<PlayerInput>> getPlayerInput() {
        return playerInput;
    }

    /** Returns the distance between the lines of the snap grid, in world units. */
    public ObservableProperty<Double> getGridSpacing() {
        return gridSpacing;
    }

    public ObservableProperty<Boolean> getSnapEnabled() {
        return snapEnabled;
    }

    /** Returns whether snapping is enabled, inverted while Ctrl is held. */
    public boolean isSnapping(PointerState pointer) {
        return snapEnabled.get() != pointer.ctrl();
    }

    /** Returns the grid spacing while {@linkplain #isSnapping snapping}, and otherwise the size of a texel. */
    public double getSnapStep(PointerState pointer) {
        return isSnapping(pointer)
                ? gridSpacing.get()
                : 1.0 / document.getScene().get(SceneProperties.TEXELS_PER_UNIT);
    }

    public List<SceneGuide> getGuides() {
        return guides;
    }

    /** Replaces the feedback of the current tool. The viewport clears it before each hover and after each gesture. */
    public void setGuides(List<SceneGuide> newGuides) {
        guides = newGuides;
    }

    /** Returns time and every node to the state that the document defines. */
    public void resetWorld() {
        waitForFrame();
        frameRenderer.resetWorld();
        frame = null;
        elapsedNanos = 0;
        invalidationSignal.fire();
    }

    /** Adds a listener for changes to the document, the camera or the options, after which a new frame is due. */
    public Signal.Subscription onInvalidate(Runnable listener) {
        return invalidationSignal.subscribe(listener);
    }

    public boolean isRendering() {
        return rendering;
    }

    /**
     * Renders the current state in the background. Must not be called while {@link #isRendering}.
     *
     * @param deviceScale device pixels per logical pixel
     * @param completionHandler receives the time in milliseconds until another frame is due, or {@link SceneClock#NEVER}
     */
    public void renderFrame(int width, int height, double deviceScale, LongConsumer completionHandler) {
        boolean isRunning = animated.get() || playerInput.get().isPresent();
        long nowNanos = System.nanoTime();
        long deltaNanos = isRunning && wasRunning ? nowNanos - previousFrameNanos : 0;
        wasRunning = isRunning;
        previousFrameNanos = nowNanos;
        elapsedNanos += deltaNanos;
        SceneFrameRenderer.Request request = new SceneFrameRenderer.Request(
                document.getScene(),
                assets.getSnapshot(),
                usesSceneCamera.get() ? null : camera.get(),
                width,
                height,
                deviceScale,
                playerInput.get().isPresent(),
                playerInput.get().orElse(PlayerInput.NONE),
                playerInput.get().isPresent() ? Math.min(MAX_FRAME_SECONDS, deltaNanos / 1e9) : 0,
                elapsedNanos / 1_000_000);
        rendering = true;
        executor.submit(
                () -> {
                    frame = null;
                    SceneFrame newFrame = frameRenderer.renderFrame(request);
                    frame = newFrame;
                    return newFrame;
                },
                newFrame -> {
                    rendering = false;
                    completionHandler.accept(isRunning ? newFrame.waitMillis() : SceneClock.NEVER);
                },
                failure -> {
                    rendering = false;
                    BackgroundExecutor.reportFailure(failure);
                    completionHandler.accept(SceneClock.NEVER);
                });
    }

    /** Returns the last frame; empty before the first one, and after a failure. */
    public Optional<SceneFrame> getFrame() {
        waitForFrame();
        return Optional.ofNullable(frame);
    }

    /** Returns the world of the last frame. Do not retain it or its nodes beyond the current event. */
    public SceneWorld getWorld() {
        waitForFrame();
        return frameRenderer.getWorld();
    }

    /** Returns the surface at a position; empty for the sky. Do not retain it beyond the current event. */
    public Optional<PickResult> pickSurface(double x, double y) {
        return getFrame().flatMap(lastFrame -> {
            int column = (int) Math.floor((x - lastFrame.left()) / lastFrame.scale());
            int row = (int) Math.floor((y - lastFrame.top()) / lastFrame.scale());
            return Rect.ofSize(lastFrame.image().getWidth(), lastFrame.image().getHeight())
                            .contains(column, row)
                    ? Optional.ofNullable(frameRenderer.getRenderer().pick(column, row))
                    : Optional.empty();
        });
    }

    /** Returns where a world position appears; empty if it is behind the camera. */
    public Optional<SubpixelPoint> projectPosition(Vector3 position) {
        double[] screenPosition = new double[2];
        return getFrame()
                .filter(_ ->
                        frameRenderer.getRenderer().project(position.x(), position.y(), position.z(), screenPosition))
                .map(lastFrame -> new SubpixelPoint(
                        lastFrame.left() + screenPosition[0] * lastFrame.scale(),
                        lastFrame.top() + screenPosition[1] * lastFrame.scale()));
    }

    /** Returns the viewport pixels that {@code direction} spans at {@code origin}; zero if that is behind the camera. */
    public SubpixelPoint projectDirection(Vector3 origin, Vector3 direction) {
        return projectPosition(origin.add(direction.scale(-0.5)))
                .flatMap(from ->
                        projectPosition(origin.add(direction.scale(0.5))).map(to -> to.minus(from)))
                .orElse(new SubpixelPoint(0, 0));
    }

    /** Returns the horizontal scale at {@code origin}; 0 if that is behind the camera. */
    public double getPixelsPerUnit(Vector3 origin) {
        return Math.hypot(
                projectDirection(origin, new Vector3(1, 0, 0)).x(),
                projectDirection(origin, new Vector3(0, 0, 1)).x());
    }

    /** Returns the horizontal axis that points most nearly to the right of the screen, as a yaw from +x: 0, 90, 180 or 270. */
    public int getQuarterYaw() {
        Vector3 target = getCamera().target();
        return Stream.of(0, 90, 180, 270)
                .max(Comparator.comparingLong(yaw ->
                        Math.round(projectDirection(target, NodeTransforms.rotateVector(new Vector3(1, 0, 0), yaw))
                                .x())))
                .orElseThrow();
    }

    /** Returns where the ray through a position meets the plane {@code y = planeHeight}; empty if it does not. */
    public Optional<Vector3> unprojectPosition(double x, double y, double planeHeight) {
        return getFrame()
                .map(lastFrame -> frameRenderer
                        .getRenderer()
                        .unproject(
                                (x - lastFrame.left()) / lastFrame.scale(),
                                (y - lastFrame.top()) / lastFrame.scale(),
                                planeHeight));
    }

    private void waitForFrame() {
        if (rendering) {
            executor.awaitSubmittedJobs(RENDER_TIMEOUT);
        }
    }
}
