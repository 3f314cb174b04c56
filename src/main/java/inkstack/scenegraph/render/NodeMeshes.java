package inkstack.scenegraph.render;

import inkstack.scene.Mesh;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.List;

/** The faces of boxes and mesh nodes, for code that does not draw them. */
public final class NodeMeshes {
    private NodeMeshes() {}

    /**
     * Returns the faces in engine units, before the node's transform.
     *
     * @param unitScale the engine units per world unit
     */
    public static Mesh buildMesh(NodeInstance node, double unitScale) {
        return node.getDrawType() == NodeType.BOX
                ? BoxMeshes.buildMesh(node, unitScale)
                : new GeometryCache().getMesh(node, unitScale);
    }

    /** Returns the materials by {@link Mesh#getMaterial}. */
    public static List<MaterialInstance> listMaterials(NodeInstance node) {
        return node.getDrawType() == NodeType.BOX ? BoxMeshes.listMaterials(node) : node.getMaterials();
    }
}
