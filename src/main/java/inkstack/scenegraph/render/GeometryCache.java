package inkstack.scenegraph.render;

import inkstack.scene.Camera;
import inkstack.scene.Mesh;
import inkstack.scene.MeshBuilder;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.asset.SpriteFrames;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The geometry that nodes with the same assets share. An entry lasts as long as its asset. */
final class GeometryCache {
    /** The bits are by material index. */
    private record MeshKey(double unitScale, BitSet tiledMaterials, BitSet doubleSidedMaterials) {}

    private final Map<MeshAsset, Map<MeshKey, Mesh>> meshes = new WeakHashMap<>();
    /** By frame index. */
    private final Map<SpriteFrames, List<@Nullable StackModel>> stacks = new WeakHashMap<>();

    /** Returns the faces of a mesh node in engine units. */
    Mesh getMesh(NodeInstance node, double unitScale) {
        MeshKey key = new MeshKey(unitScale, new BitSet(), new BitSet());
        for (int index = 0; index < node.getMaterials().size(); index++) {
            key.tiledMaterials().set(index, node.getMaterials().get(index).get(MaterialProperties.TILED));
            key.doubleSidedMaterials().set(index, node.getMaterials().get(index).get(MaterialProperties.DOUBLE_SIDED));
        }
        return meshes.computeIfAbsent(node.getMesh(), _ -> new HashMap<>())
                .computeIfAbsent(key, _ -> buildMesh(node.getMesh(), key));
    }

    /** Returns the model of a stack's current frame. */
    StackModel getStack(MaterialInstance material) {
        List<@Nullable StackModel> models = stacks.computeIfAbsent(material.getFrames(), _ -> new ArrayList<>());
        int frameIndex = material.getFrameIndex();
        while (models.size() <= frameIndex) {
            models.add(null);
        }
        StackModel model = models.get(frameIndex);
        if (model == null) {
            model = new StackModel();
            models.set(frameIndex, model);
        }
        model.update(material.getSlices(), material.getPalette().getTranslucentIndices());
        return model;
    }

    private static Mesh buildMesh(MeshAsset asset, MeshKey key) {
        MeshBuilder builder = new MeshBuilder();
        double[] positions = new double[9];
        double[] uv = new double[6];
        for (int triangle = 0; triangle < asset.getTriangleCount(); triangle++) {
            int material = asset.getMaterialIndex(triangle);
            boolean isTiled = key.tiledMaterials().get(material);
            double uvScale = isTiled ? key.unitScale() * Camera.PIXELS_PER_UNIT : 1;
            for (int vertex = 0; vertex < 3; vertex++) {
                for (int axis = 0; axis < 3; axis++) {
                    positions[3 * vertex + axis] =
                            asset.getVertexComponent(3 * triangle + vertex, axis) * key.unitScale();
                }
                uv[2 * vertex] = asset.getVertexComponent(3 * triangle + vertex, 3) * uvScale;
                uv[2 * vertex + 1] = asset.getVertexComponent(3 * triangle + vertex, 4) * uvScale;
            }
            builder.setMaterial(material)
                    .setDoubleSided(key.doubleSidedMaterials().get(material));
            if (Double.isNaN(uv[0] + uv[2] + uv[4])) {
                builder.addFace(positions);
            } else if (isTiled) {
                builder.addTiledFace(positions, uv);
            } else {
                builder.addMappedFace(positions, uv);
            }
        }
        return builder.build();
    }
}
