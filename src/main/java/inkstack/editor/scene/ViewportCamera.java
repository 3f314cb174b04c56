package inkstack.editor.scene;

import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.ViewType;
import java.util.List;

/**
 * The camera with which the user looks around a scene. It is independent of the scene's own camera, and is not saved.
 *
 * @param yaw in degrees
 * @param pitch in degrees; clamped to 0–90
 * @param zoom screen pixels per texel at the target; one of {@link #ZOOM_STEPS}
 */
public record ViewportCamera(ViewType view, Vector3 target, double yaw, double pitch, double zoom) {
    static final List<Double> ZOOM_STEPS =
            List.of(0.0625, 0.125, 0.25, 0.35, 0.5, 0.7, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0);
    private static final double DEFAULT_ZOOM = 2;

    public ViewportCamera {
        target = new Vector3(clampCoordinate(target.x()), clampCoordinate(target.y()), clampCoordinate(target.z()));
        yaw = Math.IEEEremainder(yaw, 360);
        pitch = Math.clamp(pitch, 0, 90);
    }

    /** Returns a camera with the view, target and angles of the scene's own. */
    public static ViewportCamera of(Scene scene) {
        ParameterValues camera = scene.get(SceneProperties.CAMERA);
        return new ViewportCamera(
                camera.get(CameraProperties.VIEW),
                scene.findNode(camera.get(CameraProperties.FOLLOW))
                        .map(node -> node.get(NodeProperties.POSITION))
                        .orElse(camera.get(CameraProperties.TARGET)),
                camera.get(CameraProperties.YAW),
                camera.get(CameraProperties.PITCH),
                DEFAULT_ZOOM);
    }

    public ViewportCamera withView(ViewType newView) {
        return new ViewportCamera(newView, target, yaw, pitch, zoom);
    }

    public ViewportCamera withTarget(Vector3 newTarget) {
        return new ViewportCamera(view, newTarget, yaw, pitch, zoom);
    }

    public ViewportCamera addAngles(double yawDegrees, double pitchDegrees) {
        return new ViewportCamera(view, target, yaw + yawDegrees, pitch + pitchDegrees, zoom);
    }

    /** Zooms in by {@code stepCount} steps, or out if it is negative. */
    public ViewportCamera addZoomSteps(int stepCount) {
        return new ViewportCamera(
                view,
                target,
                yaw,
                pitch,
                ZOOM_STEPS.get(Math.clamp(ZOOM_STEPS.indexOf(zoom) + (long) stepCount, 0, ZOOM_STEPS.size() - 1)));
    }

    /** Selects the largest zoom step that is at most {@code maxZoom}, or else the smallest. */
    public ViewportCamera withZoomAtMost(double maxZoom) {
        return new ViewportCamera(
                view,
                target,
                yaw,
                pitch,
                ZOOM_STEPS.stream().filter(step -> step <= maxZoom).reduce(ZOOM_STEPS.getFirst(), Math::max));
    }

    /** Returns {@code scene} with this view, target and angles in its camera, which then follows no node. */
    public Scene applyToScene(Scene scene) {
        return scene.with(
                SceneProperties.CAMERA,
                scene.get(SceneProperties.CAMERA)
                        .with(CameraProperties.VIEW, view)
                        .with(CameraProperties.TARGET, target)
                        .with(CameraProperties.YAW, yaw)
                        .with(CameraProperties.PITCH, pitch)
                        .without(CameraProperties.FOLLOW)
                        .without(CameraProperties.CHASE)
                        .without(CameraProperties.EYE));
    }

    private static double clampCoordinate(double value) {
        return Math.clamp(Math.rint(value * 1000) / 1000, -ParameterType.MAX_COORDINATE, ParameterType.MAX_COORDINATE);
    }
}
