package inkstack.export.mesh;

import inkstack.io.encode.EncodableImage;
import inkstack.modeling.mesh.MeshMaterial;
import inkstack.modeling.mesh.MeshNode;
import inkstack.modeling.mesh.MeshPrimitive;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Numbers the distinct materials and textures of a list of nodes, in order of first use. */
final class MeshResources {
    private final Map<MeshMaterial, Integer> materialIndices = new LinkedHashMap<>();
    private final Map<EncodableImage, Integer> textureIndices = new LinkedHashMap<>();
    private final Map<MeshPrimitive, Integer> materialIndicesByPrimitive = new HashMap<>();

    MeshResources(List<MeshNode> nodes) {
        nodes.stream().flatMap(node -> node.primitives().stream()).distinct().forEach(primitive -> {
            MeshMaterial material = primitive.getMaterial();
            materialIndicesByPrimitive.put(
                    primitive, materialIndices.computeIfAbsent(material, _ -> materialIndices.size()));
            if (material.texture() != null) {
                textureIndices.putIfAbsent(material.texture(), textureIndices.size());
            }
        });
    }

    List<MeshMaterial> getMaterials() {
        return List.copyOf(materialIndices.keySet());
    }

    List<EncodableImage> getTextures() {
        return List.copyOf(textureIndices.keySet());
    }

    int getMaterialIndex(MeshPrimitive primitive) {
        return Objects.requireNonNull(materialIndicesByPrimitive.get(primitive));
    }

    int getTextureIndex(EncodableImage texture) {
        return Objects.requireNonNull(textureIndices.get(texture));
    }
}
