package inkstack.editor.scene;

import inkstack.parameter.ParameterValues;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.ObjectIdentity;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the world and the renderer of a {@link SceneView}. Used by one thread at a time. */
final class SceneFrameRenderer {
    /**
     * The immutable input of one frame.
     *
     * @param camera null for the scene's own camera and screen size
     * @param width the viewport's width in logical pixels
     * @param deviceScale device pixels per logical pixel
     * @param followsPlayer whether a camera that follows no node follows the first controlled one
     * @param seconds how long {@code input} has been held; 0 moves the camera without easing
     * @param timeMillis the time of animations
     */
    record Request(
            Scene scene,
            SceneAssets.Snapshot assets,
            @Nullable ViewportCamera camera,
            int width,
            int height,
            double deviceScale,
            boolean followsPlayer,
            PlayerInput input,
            double seconds,
            long timeMillis) {}

    private final LiveAssetLibrary assets;
    private final SceneRenderer renderer;
    private SceneWorld world;
    private ArgbImage image = new ArgbImage(1, 1, new int[1]);
    private List<String> errors = List.of();
    private @Nullable Scene checkedScene;
    private int checkedAssetsVersion;

    SceneFrameRenderer(LiveAssetLibrary assets, SceneRenderer renderer) {
        this.assets = assets;
        this.renderer = renderer;
        world = new SceneWorld(Scene.EMPTY, assets.getLibrary());
    }

    SceneWorld getWorld() {
        return world;
    }

    SceneRenderer getRenderer() {
        return renderer;
    }

    /** Discards the runtime state of all nodes. */
    void resetWorld() {
        world = new SceneWorld(Scene.EMPTY, assets.getLibrary());
    }

    SceneFrame renderFrame(Request request) {
        double deviceWidth = request.width() * request.deviceScale();
        double deviceHeight = request.height() * request.deviceScale();
        Scene scene = request.scene();
        ViewportCamera camera = request.camera();
        double pixelSize;
        if (camera == null) {
            ParameterValues screen = scene.get(SceneProperties.SCREEN);
            resizeImage(screen.get(SceneProperties.SCREEN_WIDTH), screen.get(SceneProperties.SCREEN_HEIGHT));
            double maxSize = Math.min(deviceWidth / image.getWidth(), deviceHeight / image.getHeight());
            pixelSize = maxSize < 1 ? maxSize : Math.floor(maxSize);
        } else {
            // Zooming in enlarges the rendered pixels, so that a texel at the target stays one pixel.
            pixelSize = Math.max(1, Math.round(Math.max(1, camera.zoom()) * request.deviceScale()));
            resizeImage((int) Math.ceil(deviceWidth / pixelSize), (int) Math.ceil(deviceHeight / pixelSize));
            scene = camera.applyToScene(scene);
            scene = scene.with(
                    SceneProperties.CAMERA,
                    scene.get(SceneProperties.CAMERA)
                            .without(CameraProperties.MOTION)
                            .with(CameraProperties.ZOOM, Math.min(1, camera.zoom())));
        }
        assets.synchronize(request.assets());
        world.setScene(scene);
        if (request.followsPlayer() && world.getCamera().getFollowedNode() == null) {
            world.getDynamicNodes().stream()
                    .filter(node ->
                            node.isVisible() && node.get(NodeProperties.CONTROLLER) != NodeProperties.Controller.NONE)
                    .findFirst()
                    .ifPresent(world.getCamera()::setFollowedNode);
        }
        world.update(request.input(), request.seconds(), request.timeMillis());
        renderer.render(world, image);
        return new SceneFrame(
                image,
                Math.floor((deviceWidth - image.getWidth() * pixelSize) / 2) / request.deviceScale(),
                Math.floor((deviceHeight - image.getHeight() * pixelSize) / 2) / request.deviceScale(),
                pixelSize / request.deviceScale(),
                world.isMoving() || request.input().isMoving()
                        ? 0
                        : world.getClock().getWaitMillis(),
                listMessages(request.scene()));
    }

    private void resizeImage(int width, int height) {
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new ArgbImage(width, height, new int[width * height]);
        }
    }

    private List<String> listMessages(Scene scene) {
        if (!ObjectIdentity.isSame(scene, checkedScene)
                || checkedAssetsVersion != assets.getLibrary().getVersion()) {
            checkedScene = scene;
            checkedAssetsVersion = assets.getLibrary().getVersion();
            errors = world.listErrors();
        }
        return Stream.of(errors, assets.getLibrary().listWarnings(), renderer.listWarnings())
                .flatMap(List::stream)
                .toList();
    }
}
