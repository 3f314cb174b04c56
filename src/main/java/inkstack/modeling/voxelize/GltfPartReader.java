package inkstack.modeling.voxelize;

import com.google.gson.JsonObject;
import inkstack.document.InvalidRequestException;
import inkstack.raster.ArgbImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Reads the triangles of a glTF document's default scene, in its rest pose. */
final class GltfPartReader {
    /** Both limits count every instance of a mesh. */
    private static final int MAX_TRIANGLES = 2_000_000;

    private static final int MAX_VERTICES = 3 * MAX_TRIANGLES;
    private static final int MAX_PRIMITIVES = 100_000;

    private static final int TRIANGLES = 4;
    private static final int TRIANGLE_STRIP = 5;
    private static final int TRIANGLE_FAN = 6;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;
    private static final int INFLUENCE_COUNT = 4;

    /** One primitive of the mesh of a node. */
    private record Instance(int nodeIndex, GltfObject primitive) {}

    private final GltfData data;
    private final GltfObject root;
    private final ModelDirectory directory;

    /** From each node of the scene to the world, by node index. */
    private final Map<Integer, Matrix4d> worldMatrices = new LinkedHashMap<>();

    private final Map<Integer, Optional<ArgbImage>> images = new HashMap<>();
    private final Map<Integer, List<Matrix4d>> jointMatricesBySkin = new HashMap<>();

    private GltfPartReader(byte[] content, ModelDirectory directory) {
        this.directory = directory;
        data = new GltfData(content, directory);
        root = data.getRoot();
    }

    static List<ModelPart> readParts(byte[] content, ModelDirectory directory) {
        GltfPartReader reader = new GltfPartReader(content, directory);
        reader.computeWorldMatrices();
        return reader.listInstances().stream().map(reader::readPart).toList();
    }

    private void computeWorldMatrices() {
        Deque<Map.Entry<Integer, Matrix4d>> parentMatricesByNode = new ArrayDeque<>();
        listRootNodes().forEach(nodeIndex -> parentMatricesByNode.add(Map.entry(nodeIndex, new Matrix4d())));
        while (!parentMatricesByNode.isEmpty()) {
            Map.Entry<Integer, Matrix4d> entry = parentMatricesByNode.remove();
            GltfObject node = root.getElement("nodes", entry.getKey());
            double[] translation = node.getDoubles("translation", 0, 0, 0);
            double[] rotation = node.getDoubles("rotation", 0, 0, 0, 1);
            double[] scale = node.getDoubles("scale", 1, 1, 1);
            Matrix4d matrix = new Matrix4d(entry.getValue())
                    .mul(new Matrix4d().set(node.getDoubles("matrix", new Matrix4d().get(new double[16]))))
                    .translate(translation[0], translation[1], translation[2])
                    .rotate(new Quaterniond(rotation[0], rotation[1], rotation[2], rotation[3]))
                    .scale(scale[0], scale[1], scale[2]);
            if (worldMatrices.put(entry.getKey(), matrix) != null) {
                throw new InvalidRequestException(
                        "invalid glTF: " + node.path() + " occurs twice in the scene; expected a tree");
            }
            node.getInts("children").forEach(child -> parentMatricesByNode.add(Map.entry(child, matrix)));
        }
    }

    /** A document without scenes shows all its nodes. */
    private List<Integer> listRootNodes() {
        if (root.getLength("scenes") > 0) {
            return root.getElement("scenes", root.getInt("scene", 0)).getInts("nodes");
        }
        Set<Integer> children = IntStream.range(0, root.getLength("nodes"))
                .mapToObj(index -> root.getElement("nodes", index).getInts("children"))
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        return IntStream.range(0, root.getLength("nodes"))
                .boxed()
                .filter(index -> !children.contains(index))
                .toList();
    }

    /** Checks the limits from the JSON alone, before any buffer is read. */
    private List<Instance> listInstances() {
        List<Instance> instances = new ArrayList<>();
        long triangleCount = 0;
        long vertexCount = 0;
        long primitiveCount = 0;
        for (int nodeIndex : worldMatrices.keySet()) {
            GltfObject node = root.getElement("nodes", nodeIndex);
            if (!node.has("mesh")) {
                continue;
            }
            GltfObject mesh = root.getElement("meshes", node.getInt("mesh"));
            primitiveCount += mesh.getLength("primitives");
            requireAtMost(primitiveCount, MAX_PRIMITIVES, "primitives");
            for (int index = 0; index < mesh.getLength("primitives"); index++) {
                GltfObject primitive = mesh.getElement("primitives", index);
                int mode = primitive.getInt("mode", TRIANGLES);
                if (mode < TRIANGLES
                        || mode > TRIANGLE_FAN
                        || !primitive.getObject("attributes").has("POSITION")) {
                    directory.addWarning("points and lines were left out");
                    continue;
                }
                int positionCount =
                        data.getCount(primitive.getObject("attributes").getInt("POSITION"));
                int indexCount = primitive.has("indices") ? data.getCount(primitive.getInt("indices")) : positionCount;
                triangleCount += mode == TRIANGLES ? indexCount / 3 : indexCount;
                vertexCount += positionCount;
                requireAtMost(triangleCount, MAX_TRIANGLES, "triangles");
                requireAtMost(vertexCount, MAX_VERTICES, "vertices");
                instances.add(new Instance(nodeIndex, primitive));
            }
        }
        return instances;
    }

    private static void requireAtMost(long count, int maxCount, String itemName) {
        if (count > maxCount) {
            throw new InvalidRequestException("the model has too many " + itemName + "; expected at most " + maxCount);
        }
    }

    private ModelPart readPart(Instance instance) {
        GltfObject primitive = instance.primitive();
        GltfObject attributes = primitive.getObject("attributes");
        GltfObject node = root.getElement("nodes", instance.nodeIndex());
        Matrix4d worldMatrix = Objects.requireNonNull(worldMatrices.get(instance.nodeIndex()));
        float[] positions = readAttribute(attributes, "POSITION", 3);
        boolean isSkinned = node.has("skin") && attributes.has("JOINTS_0") && attributes.has("WEIGHTS_0");
        if (isSkinned) {
            applySkin(
                    positions,
                    attributes,
                    jointMatricesBySkin.computeIfAbsent(node.getInt("skin"), this::computeJointMatrices));
        } else {
            for (int vertex = 0; vertex < positions.length / 3; vertex++) {
                setPosition(positions, vertex, worldMatrix.transformPosition(getPosition(positions, vertex)));
            }
        }
        GltfObject material = primitive.has("material")
                ? root.getElement("materials", primitive.getInt("material"))
                : GltfObject.of("material", new JsonObject());
        GltfObject specularGlossiness =
                material.getObject("extensions").getObject("KHR_materials_pbrSpecularGlossiness");
        boolean isDiffuse = specularGlossiness.has("diffuseTexture") || specularGlossiness.has("diffuseFactor");
        GltfObject surface = isDiffuse ? specularGlossiness : material.getObject("pbrMetallicRoughness");
        GltfObject textureInfo = surface.getObject(isDiffuse ? "diffuseTexture" : "baseColorTexture");
        return new ModelPart(
                positions,
                readUvs(attributes, textureInfo),
                readAttribute(attributes, "COLOR_0", 4),
                readTriangles(primitive, positions.length / 3, !isSkinned && worldMatrix.determinant3x3() < 0),
                readMaterial(
                        material,
                        surface.getDoubles(isDiffuse ? "diffuseFactor" : "baseColorFactor", 1, 1, 1, 1),
                        textureInfo));
    }

    /** Returns an empty array if the attribute is missing. */
    private float[] readAttribute(GltfObject attributes, String name, int componentCount) {
        if (!attributes.has(name)) {
            return new float[0];
        }
        if (data.getCount(attributes.getInt(name)) != data.getCount(attributes.getInt("POSITION"))) {
            throw attributes.createException(name, "as many elements as POSITION");
        }
        return data.readAccessor(attributes.getInt(name), componentCount);
    }

    private List<Matrix4d> computeJointMatrices(int skinIndex) {
        GltfObject skin = root.getElement("skins", skinIndex);
        List<Matrix4d> matrices = skin.getInts("joints").stream()
                .map(joint -> new Matrix4d(worldMatrices.getOrDefault(joint, new Matrix4d())))
                .toList();
        if (skin.has("inverseBindMatrices")) {
            int accessorIndex = skin.getInt("inverseBindMatrices");
            if (data.getCount(accessorIndex) < matrices.size()
                    || data.getCount(accessorIndex) > root.getLength("nodes")) {
                throw skin.createException("inverseBindMatrices", "one for each joint");
            }
            float[] values = data.readAccessor(accessorIndex, 16);
            for (int joint = 0; joint < matrices.size(); joint++) {
                matrices.get(joint).mul(new Matrix4d().set(values, 16 * joint));
            }
        }
        return matrices;
    }

    private void applySkin(float[] positions, GltfObject attributes, List<Matrix4d> jointMatrices) {
        float[] joints = readAttribute(attributes, "JOINTS_0", INFLUENCE_COUNT);
        float[] weights = readAttribute(attributes, "WEIGHTS_0", INFLUENCE_COUNT);
        for (int vertex = 0; vertex < positions.length / 3; vertex++) {
            Vector3d sum = new Vector3d();
            double totalWeight = 0;
            for (int offset = INFLUENCE_COUNT * vertex; offset < INFLUENCE_COUNT * (vertex + 1); offset++) {
                if (weights[offset] > 0) {
                    if (joints[offset] < 0 || joints[offset] >= jointMatrices.size()) {
                        throw attributes.createException("JOINTS_0", "values less than " + jointMatrices.size());
                    }
                    sum.fma(
                            weights[offset],
                            jointMatrices.get((int) joints[offset]).transformPosition(getPosition(positions, vertex)));
                    totalWeight += weights[offset];
                }
            }
            if (totalWeight > 0) {
                setPosition(positions, vertex, sum.div(totalWeight));
            }
        }
    }

    private static Vector3d getPosition(float[] positions, int vertex) {
        return new Vector3d(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    private static void setPosition(float[] positions, int vertex, Vector3d position) {
        for (int axis = 0; axis < 3; axis++) {
            positions[3 * vertex + axis] = (float) position.get(axis);
            if (!Float.isFinite(positions[3 * vertex + axis])) {
                throw new InvalidRequestException("invalid glTF: a transformed position is not a finite number");
            }
        }
    }

    /** Returns three indices per triangle. A mirroring transform reverses the winding, which {@code isMirrored} restores. */
    private int[] readTriangles(GltfObject primitive, int vertexCount, boolean isMirrored) {
        float[] stored = primitive.has("indices") ? data.readAccessor(primitive.getInt("indices"), 1) : null;
        int storedCount = stored == null ? vertexCount : stored.length;
        int mode = primitive.getInt("mode", TRIANGLES);
        int[] indices = new int[3 * (mode == TRIANGLES ? storedCount / 3 : Math.max(0, storedCount - 2))];
        for (int offset = 0; offset < indices.length; offset++) {
            int triangle = offset / 3;
            boolean isReversed = isMirrored != (mode == TRIANGLE_STRIP && triangle % 2 == 1);
            int triangleVertex = isReversed ? 2 - offset % 3 : offset % 3;
            int element = mode == TRIANGLES
                    ? 3 * triangle + triangleVertex
                    : mode == TRIANGLE_FAN && triangleVertex == 0 ? 0 : triangle + triangleVertex;
            indices[offset] = stored == null ? element : (int) stored[element];
            if (indices[offset] < 0 || indices[offset] >= vertexCount) {
                throw primitive.createException("indices", "values less than " + vertexCount);
            }
        }
        return indices;
    }

    private float[] readUvs(GltfObject attributes, GltfObject textureInfo) {
        if (!textureInfo.has("index")) {
            return new float[0];
        }
        GltfObject transform = textureInfo.getObject("extensions").getObject("KHR_texture_transform");
        float[] uvs = readAttribute(
                attributes, "TEXCOORD_" + transform.getInt("texCoord", textureInfo.getInt("texCoord", 0)), 2);
        double[] translation = transform.getDoubles("offset", 0, 0);
        double[] scale = transform.getDoubles("scale", 1, 1);
        // The rotation is counterclockwise with v pointing down.
        Matrix3x2d matrix = new Matrix3x2d()
                .translate(translation[0], translation[1])
                .rotate(-transform.getDouble("rotation", 0))
                .scale(scale[0], scale[1]);
        for (int offset = 0; offset < uvs.length; offset += 2) {
            Vector2d uv = matrix.transformPosition(new Vector2d(uvs[offset], uvs[offset + 1]));
            uvs[offset] = (float) uv.x;
            uvs[offset + 1] = (float) uv.y;
        }
        return uvs;
    }

    private ModelMaterial readMaterial(GltfObject material, double[] factor, GltfObject textureInfo) {
        double alphaCutoff = switch (material.getString("alphaMode")) {
            case "MASK" -> material.getDouble("alphaCutoff", 0.5);
            case "BLEND" -> ModelMaterial.BLEND_CUTOFF;
            default -> 0;
        };
        GltfObject texture =
                textureInfo.has("index") ? root.getElement("textures", textureInfo.getInt("index")) : textureInfo;
        GltfObject source = texture.has("source")
                ? texture
                : texture.getObject("extensions").getObject("EXT_texture_webp");
        GltfObject sampler = texture.has("sampler") ? root.getElement("samplers", texture.getInt("sampler")) : texture;
        ArgbImage image = source.has("source")
                ? images.computeIfAbsent(source.getInt("source"), index -> Optional.ofNullable(data.loadImage(index)))
                        .orElse(null)
                : null;
        return new ModelMaterial(
                new Vector4d(factor), image, readWrap(sampler, "wrapS"), readWrap(sampler, "wrapT"), alphaCutoff);
    }

    private static ModelMaterial.Wrap readWrap(GltfObject sampler, String key) {
        return switch (sampler.getInt(key, 0)) {
            case CLAMP_TO_EDGE -> ModelMaterial.Wrap.CLAMP;
            case MIRRORED_REPEAT -> ModelMaterial.Wrap.MIRROR;
            default -> ModelMaterial.Wrap.REPEAT;
        };
    }
}
