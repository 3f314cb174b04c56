package inkstack.scenegraph.render.special;

import inkstack.parameter.ParameterType;
import inkstack.scene.Camera;
import inkstack.scene.CameraKind;
import inkstack.scene.Degrees;
import inkstack.scene.Mode7Camera;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;

/** Camera setups that several views share. An engine unit is {@link Camera#PIXELS_PER_UNIT} texels. */
final class ViewCameras {
    /** The rows per texel of ground distance for a node that is drawn over the scene. */
    private static final double OVERLAY_GROUND_SCALE = 0.5;

    /** In engine units; inside the depth range of a parallel camera. */
    private static final double FOREGROUND_DISTANCE = 40;

    private ViewCameras() {}

    /** Returns the engine units per world unit. */
    static double getUnitScale(SceneWorld world) {
        return (double) world.getTexelsPerUnit() / Camera.PIXELS_PER_UNIT;
    }

    /**
     * Makes {@code camera} a level perspective camera. Call {@link #moveEye} next.
     *
     * @param horizonFraction the horizon's distance from the top, as a fraction of the screen's height
     * @param zoom the pixels per texel at the focus
     */
    static void setLevelLens(Camera camera, double horizonFraction, double zoom) {
        camera.setKind(CameraKind.PERSPECTIVE)
                .setDistortion(1, 1, 0)
                .setZoom(zoom)
                .setLensShift(Math.rint(camera.getHeight() * horizonFraction) - camera.getHeight() / 2.0);
    }

    /** Moves the eye of a level camera to (x, y, z), in engine units. */
    static void moveEye(Camera camera, double x, double y, double z, double yaw) {
        double distance = camera.getFocalLength() / camera.getColumnsPerUnit();
        camera.orbit(yaw, 0).lookAt(x - distance * Degrees.sin(yaw), y, z - distance * Degrees.cos(yaw));
    }

    /**
     * Aims {@code camera} so that {@code node} is drawn in parallel projection, in front of a perspective scene.
     *
     * @param row the screen row of the node's anchor, which is centered horizontally
     */
    static void aimAtOverlay(SceneWorld world, Camera camera, NodeInstance node, double yaw, double row) {
        double unitScale = getUnitScale(world);
        camera.setKind(CameraKind.ORTHOGRAPHIC)
                .setZoom(world.getCamera().get(CameraProperties.ZOOM))
                .setLensShift(row - camera.getHeight() / 2.0)
                .setDistortion(1, Math.sqrt(1 + OVERLAY_GROUND_SCALE * OVERLAY_GROUND_SCALE), 0)
                .orbit(yaw, Math.toDegrees(StrictMath.atan(OVERLAY_GROUND_SCALE)))
                .lookAt(node.getX() * unitScale, node.getY() * unitScale, node.getZ() * unitScale);
        if (node.equals(world.getCamera().getFollowedNode())) {
            moveToForeground(camera);
        }
    }

    /** Moves the focus of a parallel camera away, so that nodes are drawn at the same pixels, in front of earlier ones. */
    static void moveToForeground(Camera camera) {
        Vector3dc focus = camera.getFocus();
        Vector3dc forward = camera.getForward();
        camera.lookAt(
                focus.x() + FOREGROUND_DISTANCE * forward.x(),
                focus.y() + FOREGROUND_DISTANCE * forward.y(),
                focus.z() + FOREGROUND_DISTANCE * forward.z());
    }

    /** Sets {@code result} to the eye of a level camera in the coordinates of {@code node}, times {@code lengthScale}, and returns it. */
    static Mode7Camera toLocalEye(
            SceneWorld world, Camera camera, NodeInstance node, double lengthScale, Mode7Camera result) {
        double unitScale = getUnitScale(world);
        double scale = lengthScale / node.getScale();
        double x = (camera.getEye().x() / unitScale - node.getX()) * scale;
        double z = (camera.getEye().z() / unitScale - node.getZ()) * scale;
        return result.setPose(
                        toLocalX(node, x, z),
                        toLocalZ(node, x, z),
                        (camera.getEye().y() / unitScale - node.getY()) * scale,
                        camera.getYaw() - node.getYaw())
                .setLens(camera.getFocalLength(), camera.getCenterRow(), camera.getCenterColumn());
    }

    /** Rotates the world offset (x, z) to the axes of {@code node}, and returns its x. */
    static double toLocalX(NodeInstance node, double x, double z) {
        return x * Degrees.cos(node.getYaw()) - z * Degrees.sin(node.getYaw());
    }

    /** Rotates the world offset (x, z) to the axes of {@code node}, and returns its z. */
    static double toLocalZ(NodeInstance node, double x, double z) {
        return x * Degrees.sin(node.getYaw()) + z * Degrees.cos(node.getYaw());
    }

    /** Describes a level camera whose eye is {@code height} above the ground position (x, y). */
    static Map<String, Object> describeLevelCamera(Camera camera, double x, double y, double height) {
        Map<String, Object> parameters = new LinkedHashMap<>();
        parameters.put("at", List.of(ParameterType.DecimalType.round(x), ParameterType.DecimalType.round(y)));
        parameters.put("height", ParameterType.DecimalType.round(height));
        parameters.put("fov", camera.getFov());
        parameters.put("focalLength", camera.getFocalLength());
        parameters.put("horizon", camera.getCenterRow());
        return parameters;
    }

    /** Returns whether a node has geometry in the world. */
    static boolean hasGeometry(NodeInstance node) {
        return node.isDrawn() && node.getDrawType() != NodeType.BACKDROP && node.getDrawType() != NodeType.LIGHT;
    }
}
