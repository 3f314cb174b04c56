package inkstack.modeling.mesh;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A positioned mesh, in units of 16 voxels with y up.
 *
 * @param primitives none is empty; nodes that share the list are instances of one mesh
 */
public record MeshNode(String name, List<MeshPrimitive> primitives, Vector3dc translation, Quaterniondc rotation) {
    /** Creates a node at the origin. */
    public static MeshNode of(String name, List<MeshPrimitive> primitives) {
        return new MeshNode(name, primitives, new Vector3d(), new Quaterniond());
    }
}
