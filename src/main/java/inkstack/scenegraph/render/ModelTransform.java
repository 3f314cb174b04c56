package inkstack.scenegraph.render;

import inkstack.raster.Projection;
import inkstack.scene.Degrees;
import inkstack.scenegraph.runtime.NodeInstance;

/** Builds the matrix from a node's own coordinates to engine units. */
final class ModelTransform {
    private ModelTransform() {}

    /**
     * Sets {@code matrix} to a scale, then a roll, a pitch and a yaw in degrees, then a move to the node's position.
     *
     * @param unitScale the engine units per world unit
     */
    static void set(
            Projection matrix,
            NodeInstance node,
            double unitScale,
            double scale,
            double yaw,
            double pitch,
            double roll) {
        double sinYaw = yaw == 0 ? 0 : Degrees.sin(yaw) * scale;
        double cosYaw = yaw == 0 ? scale : Degrees.cos(yaw) * scale;
        double sinPitch = pitch == 0 ? 0 : Degrees.sin(pitch);
        double cosPitch = pitch == 0 ? 1 : Degrees.cos(pitch);
        double sinRoll = roll == 0 ? 0 : Degrees.sin(roll);
        double cosRoll = roll == 0 ? 1 : Degrees.cos(roll);
        matrix.setRow(
                0,
                cosYaw * cosRoll + sinYaw * sinPitch * sinRoll,
                sinYaw * sinPitch * cosRoll - cosYaw * sinRoll,
                sinYaw * cosPitch,
                node.getX() * unitScale);
        matrix.setRow(
                1, scale * cosPitch * sinRoll, scale * cosPitch * cosRoll, -scale * sinPitch, node.getY() * unitScale);
        matrix.setRow(
                2,
                cosYaw * sinPitch * sinRoll - sinYaw * cosRoll,
                sinYaw * sinRoll + cosYaw * sinPitch * cosRoll,
                cosYaw * cosPitch,
                node.getZ() * unitScale);
        matrix.setRow(Projection.W, 0, 0, 0, 1);
    }
}
