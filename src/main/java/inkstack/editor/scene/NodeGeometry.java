package inkstack.editor.scene;

import inkstack.parameter.Vector3;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Computes the world positions of a node's parts. */
public final class NodeGeometry {
    private NodeGeometry() {}

    public static Vector3 getPosition(NodeInstance node) {
        return new Vector3(node.getX(), node.getY(), node.getZ());
    }

    /** Converts a position in the node's own coordinates. */
    public static Vector3 toWorld(NodeInstance node, Vector3 position) {
        Vector3d offset = new Vector3d(position.x(), position.y(), position.z())
                .mul(node.getScale())
                .rotateZ(Math.toRadians(node.getRoll()))
                .rotateX(Math.toRadians(node.getPitch()))
                .rotateY(Math.toRadians(node.getYaw()));
        return getPosition(node).add(offset.x, offset.y, offset.z);
    }

    /** Returns the eight corners of the node's bounds. Bits 0, 1 and 2 of the index select the maximum x, y and z. */
    public static List<Vector3> getCorners(NodeInstance node) {
        Bounds bounds = node.getBounds();
        return IntStream.range(0, 8)
                .mapToObj(index -> toWorld(
                        node,
                        new Vector3(
                                (index & 1) == 0 ? bounds.minX() : bounds.maxX(),
                                (index & 2) == 0 ? bounds.minY() : bounds.maxY(),
                                (index & 4) == 0 ? bounds.minZ() : bounds.maxZ())))
                .toList();
    }
}
