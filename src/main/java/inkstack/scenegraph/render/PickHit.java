package inkstack.scenegraph.render;

import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.Camera;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The nearest surface that the pick pass has drawn so far. */
final class PickHit {
    boolean isFound;
    /** The framebuffer depth at the pixel's center. */
    double depth;

    int sliceIndex = -1;

    @Nullable
    MaterialInstance material;

    @Nullable
    Point cell;

    private Vector3 normal = Vector3.ZERO;
    private @Nullable Point texel;

    /** Starts a new hit whose normal points toward the camera. */
    void reset(@Nullable MaterialInstance newMaterial, double newDepth, Camera camera) {
        isFound = true;
        material = newMaterial;
        depth = newDepth;
        sliceIndex = -1;
        cell = null;
        texel = null;
        setNormal(
                -camera.getForward().x(),
                -camera.getForward().y(),
                -camera.getForward().z());
    }

    /** The normal need not have unit length. */
    void setNormal(double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        normal = new Vector3(x / length, y / length, z / length);
    }

    /** Sets the texel, from the top-left corner of the material's current frame. Does nothing for a flat color. */
    void setTexel(Point frameTexel) {
        if (material != null && material.hasSprite()) {
            Rect source = material.getFrames().getSourceRect(material.getFrameIndex());
            texel = new Point(source.x() + frameTexel.x(), source.y() + frameTexel.y());
        }
    }

    /** Sets the texel, from the top-left corner of a tile or slice of the material's current frame. */
    void setCellTexel(int cellIndex, Point cellTexel) {
        Rect area = Objects.requireNonNull(material, "material").getImage().getCellRect(cellIndex);
        setTexel(new Point(area.x() + cellTexel.x(), area.y() + cellTexel.y()));
    }

    PickResult toResult(NodeInstance node, Vector3 position) {
        return new PickResult(node, position, normal, material, texel, sliceIndex, cell);
    }
}
