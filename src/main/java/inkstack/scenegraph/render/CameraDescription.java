package inkstack.scenegraph.render;

import inkstack.raster.Projection;
import inkstack.scene.Camera;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Describes a camera with the numbers that another engine needs. Positions are world units from the target. */
final class CameraDescription {
    private CameraDescription() {}

    static Map<String, Object> describe(SceneCamera view, CameraState state) {
        Camera camera = view.getCamera();
        Map<String, Object> parameters = new LinkedHashMap<>();
        switch (view.getView()) {
            case MODE7 -> {
                Vector3dc eye = camera.getEye();
                parameters.put(
                        "at",
                        List.of(round(eye.x() * Camera.PIXELS_PER_UNIT), round(eye.z() * Camera.PIXELS_PER_UNIT)));
                parameters.put(
                        "height", round((eye.y() - state.getY() * view.getUnitScale()) * Camera.PIXELS_PER_UNIT));
                parameters.put("yaw", round(camera.getYaw() - 360 * Math.floor(camera.getYaw() / 360)));
                parameters.put("fov", camera.getFov());
                parameters.put("focalLength", camera.getFocalLength());
                parameters.put("horizon", camera.getCenterRow() - view.getMargin());
            }
            case STACK -> {
                parameters.put("yaw", round(camera.getYaw()));
                parameters.put("squash", view.getGroundScale());
                NodeInstance node = state.getFollowedNode();
                if (node != null && node.isDrawn() && node.getDrawType() == NodeType.STACK) {
                    parameters.put("spacing", node.get(NodeProperties.SPACING));
                    parameters.put("slices", node.getMaterial().getSlices().size());
                    parameters.put("pivot", List.of(node.getAnchorX(), node.getAnchorY()));
                }
            }
            case DIMETRIC, SIDE, TOP_DOWN, THREE_QUARTER, CABINET -> {
                parameters.put("texelsPerUnit", (int) (view.getUnitScale() * Camera.PIXELS_PER_UNIT));
                parameters.put("yawDegrees", round(camera.getYaw()));
                parameters.put("columnsPerUnit", describeRow(view, Projection.X));
                parameters.put("rowsPerUnit", describeRow(view, Projection.Y));
            }
            default -> describeOrbit(view, state, parameters);
        }
        return parameters;
    }

    private static void describeOrbit(SceneCamera view, CameraState state, Map<String, Object> parameters) {
        Camera camera = view.getCamera();
        double scale = view.getUnitScale();
        Vector3d eye = new Vector3d(camera.getEye()).div(scale).sub(state.getX(), state.getY(), state.getZ());
        parameters.put("camera", camera.getKind().getKey());
        parameters.put("axes", "right-handed, y up; the feet are at the origin");
        parameters.put("texelsPerUnit", (int) (scale * Camera.PIXELS_PER_UNIT));
        parameters.put("pixelsPerUnitAtFocus", round(camera.getColumnsPerUnit() * scale));
        parameters.put("yawDegrees", round(camera.getYaw()));
        parameters.put("pitchDegrees", round(camera.getPitch()));
        if (camera.getKind().isPerspective()) {
            parameters.put("verticalFovDegrees", round(camera.getFov()));
            parameters.put("focalLengthPixels", round(camera.getFocalLength()));
            parameters.put("near", round(camera.getNearDistance() / scale));
        } else {
            parameters.put("viewWidthUnits", round(camera.getWidth() / camera.getColumnsPerUnit() / scale));
            parameters.put("viewHeightUnits", round(camera.getHeight() / camera.getRowsPerUnit() / scale));
        }
        parameters.put("distance", round(camera.getFocusDistance() / scale));
        parameters.put("heightAboveFeet", round(eye.y));
        parameters.put(
                "distanceBehindFeet",
                round(eye.z * camera.getRight().x() - eye.x * camera.getRight().z()));
        parameters.put("position", round(eye));
        parameters.put(
                "lookAt",
                round(new Vector3d(camera.getFocus()).div(scale).sub(state.getX(), state.getY(), state.getZ())));
        parameters.put("up", round(camera.getUp()));
    }

    /** Returns the pixels that a point moves per world unit of x, y and z. */
    private static List<Double> describeRow(SceneCamera view, int component) {
        Projection projection = view.getCamera().projection();
        return round(
                new Vector3d(projection.get(component, 0), projection.get(component, 1), projection.get(component, 2))
                        .mul(view.getUnitScale()));
    }

    private static List<Double> round(Vector3dc vector) {
        return List.of(round(vector.x()), round(vector.y()), round(vector.z()));
    }

    static double round(double value) {
        return Math.round(value * 1e6) / 1e6;
    }
}
