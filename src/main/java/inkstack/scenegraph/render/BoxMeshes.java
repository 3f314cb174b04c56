package inkstack.scenegraph.render;

import inkstack.parameter.Vector3;
import inkstack.scene.Camera;
import inkstack.scene.Mesh;
import inkstack.scene.MeshBuilder;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.List;
import java.util.Objects;

/** Builds the mesh of a box or gabled house. Each wall's texture starts at its bottom-left corner, and a roof's at its eave. */
final class BoxMeshes {
    private static final int WALL = 0;
    private static final int FRONT = 1;
    private static final int GABLE = 2;
    private static final int ROOF = 3;

    private BoxMeshes() {}

    /** Returns the materials by index. The front and the gables default to the wall's, and the others to the node's own. */
    static List<MaterialInstance> listMaterials(NodeInstance node) {
        MaterialInstance wall = Objects.requireNonNullElse(node.findMaterial("wall"), node.getMaterial());
        return List.of(
                wall,
                Objects.requireNonNullElse(node.findMaterial("front"), wall),
                Objects.requireNonNullElse(node.findMaterial("gable"), wall),
                Objects.requireNonNullElse(node.findMaterial("roof"), node.getMaterial()));
    }

    /** @param unitScale the engine units per world unit */
    static Mesh buildMesh(NodeInstance node, double unitScale) {
        Vector3 size = node.get(NodeProperties.SIZE);
        double halfWidth = size.x() * unitScale / 2;
        double halfDepth = size.z() * unitScale / 2;
        double height = size.y() * unitScale;
        double ridge = height + node.get(NodeProperties.ROOF_HEIGHT) * unitScale;
        double overhang = node.get(NodeProperties.ROOF_OVERHANG) * unitScale;
        List<MaterialInstance> materials = listMaterials(node);
        MeshBuilder builder = new MeshBuilder();
        for (int side = 0; side < 4; side++) {
            double x = side % 2 == 0 ? halfWidth : halfDepth;
            double z = side % 2 == 0 ? halfDepth : halfWidth;
            int material = side == 0 ? FRONT : WALL;
            builder.setTransform(0, 0, 0, 90 * side)
                    .setMaterial(material)
                    .setDoubleSided(showsInterior(materials))
                    .addFace(-x, 0, z, x, 0, z, x, height, z, -x, height, z);
            if (side % 2 == 1) {
                builder.setMaterial(GABLE).addFace(-x, height, z, x, height, z, 0, ridge, z);
            }
        }
        builder.setTransform(0, 0, 0, 0)
                .setMaterial(WALL)
                .setDoubleSided(false)
                .addFace(
                        -halfWidth,
                        0,
                        -halfDepth,
                        halfWidth,
                        0,
                        -halfDepth,
                        halfWidth,
                        0,
                        halfDepth,
                        -halfWidth,
                        0,
                        halfDepth)
                .setMaterial(ROOF)
                .setDoubleSided(overhang > 0);
        double x = halfWidth + overhang;
        double z = halfDepth + overhang;
        if (ridge == height || halfDepth == 0) {
            double u = 2 * x * Camera.PIXELS_PER_UNIT;
            double v = 2 * z * Camera.PIXELS_PER_UNIT;
            builder.addTiledFace(
                    new double[] {-x, height, z, x, height, z, x, height, -z, -x, height, -z},
                    new double[] {0, v, u, v, u, 0, 0, 0});
        } else {
            double eave = height - overhang * (ridge - height) / halfDepth;
            for (int heading = 0; heading < 360; heading += 180) {
                builder.setTransform(0, 0, 0, heading).addFace(-x, eave, z, x, eave, z, x, ridge, 0, -x, ridge, 0);
            }
        }
        return builder.build();
    }

    /** Returns whether a double-sided material has holes, through which the inside of the far walls is visible. */
    private static boolean showsInterior(List<MaterialInstance> materials) {
        return materials.stream()
                .anyMatch(material -> material.get(MaterialProperties.DOUBLE_SIDED)
                        && material.hasSprite()
                        && !material.getTexture().isFullyOpaque());
    }
}
