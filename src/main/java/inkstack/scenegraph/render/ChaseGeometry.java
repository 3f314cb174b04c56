package inkstack.scenegraph.render;

import inkstack.parameter.ParameterValues;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scenegraph.CameraProperties;

/**
 * The position of the target relative to a Mode 7 camera that has an eye height.
 *
 * @param distance the texels of ground from the eye to the target
 * @param texelsPerPixel at the target
 */
public record ChaseGeometry(double distance, double texelsPerPixel) {
    /** The target's row, as a fraction of the screen's height. */
    static final double TARGET_ROW_FRACTION = 0.85;

    /** Returns the geometry of {@code camera}, which is an object of {@link CameraProperties}. */
    public static ChaseGeometry of(ParameterValues camera, int screenHeight) {
        double focalLength = Camera.computeFocalLength(screenHeight, camera.get(CameraProperties.FOV));
        double horizon = camera.has(CameraProperties.HORIZON)
                ? camera.get(CameraProperties.HORIZON)
                : computeHorizonRow(screenHeight, focalLength, camera.get(CameraProperties.PITCH));
        double texelsPerPixel =
                camera.get(CameraProperties.EYE_HEIGHT) / countTargetRows(screenHeight, TARGET_ROW_FRACTION, horizon);
        return new ChaseGeometry(texelsPerPixel * focalLength, texelsPerPixel);
    }

    static double computeHorizonRow(int screenHeight, double focalLength, double pitch) {
        return Math.rint(screenHeight / 2.0 - focalLength * Degrees.tan(Math.min(pitch, 89)));
    }

    /** Returns the rows from the horizon down to a target at {@code rowFraction} of the screen's height; at least 1. */
    static double countTargetRows(int screenHeight, double rowFraction, double horizon) {
        return Math.max(1, Math.rint(screenHeight * rowFraction) - horizon);
    }
}
