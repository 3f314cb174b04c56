package inkstack.export.mesh;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.io.core.ByteWriter;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.modeling.mesh.MeshMaterial;
import inkstack.modeling.mesh.MeshNode;
import inkstack.modeling.mesh.MeshPrimitive;
import inkstack.util.JsonObjectBuilder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Writes binary glTF 2.0, with its textures embedded. */
final class GlbWriter {
    private static final int FLOAT = 5126;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int ARRAY_BUFFER = 34962;
    private static final int ELEMENT_ARRAY_BUFFER = 34963;
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int REPEAT = 10497;
    private static final String UNLIT_EXTENSION = "KHR_materials_unlit";

    private final MeshResources resources;
    private final ByteWriter buffer = new ByteWriter();
    private final List<JsonObjectBuilder> bufferViews = new ArrayList<>();
    private final List<JsonObjectBuilder> accessors = new ArrayList<>();
    private final List<JsonObjectBuilder> textures = new ArrayList<>();

    private GlbWriter(List<MeshNode> nodes) {
        resources = new MeshResources(nodes);
    }

    /** @param nodes not empty */
    static void write(List<MeshNode> nodes, OutputStream out) throws IOException {
        GlbWriter writer = new GlbWriter(nodes);
        byte[] json = writer.createDocument(nodes).toCompactJson().getBytes(StandardCharsets.UTF_8);
        int padding = -json.length & 3;
        out.write(new ByteWriter()
                .writeBytes("glTF".getBytes(StandardCharsets.US_ASCII))
                .writeInt32(2)
                .writeInt32(28 + json.length + padding + writer.buffer.size())
                .writeInt32(json.length + padding)
                .writeBytes("JSON".getBytes(StandardCharsets.US_ASCII))
                .writeBytes(json)
                .writeBytes(" ".repeat(padding).getBytes(StandardCharsets.US_ASCII))
                .writeInt32(writer.buffer.size())
                .writeBytes("BIN\0".getBytes(StandardCharsets.US_ASCII))
                .toBytes());
        out.write(writer.buffer.toBytes());
    }

    private JsonObjectBuilder createDocument(List<MeshNode> nodes) throws IOException {
        Map<List<MeshPrimitive>, Integer> meshIndices = new HashMap<>();
        List<JsonObjectBuilder> meshes = new ArrayList<>();
        List<JsonObjectBuilder> nodeObjects = new ArrayList<>();
        for (MeshNode node : nodes) {
            if (meshIndices.putIfAbsent(node.primitives(), meshes.size()) == null) {
                meshes.add(new JsonObjectBuilder()
                        .put("name", node.name())
                        .put(
                                "primitives",
                                node.primitives().stream()
                                        .map(this::addPrimitive)
                                        .toList()));
            }
            Vector3dc position = node.translation();
            Quaterniondc rotation = node.rotation();
            nodeObjects.add(new JsonObjectBuilder()
                    .put("name", node.name())
                    .put("mesh", meshIndices.get(node.primitives()))
                    .put(
                            "translation",
                            position.lengthSquared() == 0 ? null : List.of(position.x(), position.y(), position.z()))
                    .put(
                            "rotation",
                            rotation.w() == 1
                                    ? null
                                    : List.of(rotation.x(), rotation.y(), rotation.z(), rotation.w())));
        }
        List<JsonObjectBuilder> images = new ArrayList<>();
        for (EncodableImage texture : resources.getTextures()) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            PngWriter.write(texture, png);
            images.add(new JsonObjectBuilder()
                    .put("mimeType", "image/png")
                    .put("bufferView", addBufferView(png.toByteArray(), null)));
        }
        List<JsonObjectBuilder> materials =
                resources.getMaterials().stream().map(this::addMaterial).toList();
        List<JsonObjectBuilder> samplers = Stream.of(CLAMP_TO_EDGE, REPEAT)
                .limit(resources.getMaterials().stream().anyMatch(MeshMaterial::repeats) ? 2 : 1)
                .map(wrap -> new JsonObjectBuilder()
                        .put("magFilter", NEAREST)
                        .put("minFilter", NEAREST)
                        .put("wrapS", wrap)
                        .put("wrapT", wrap))
                .toList();
        return new JsonObjectBuilder()
                .put("asset", new JsonObjectBuilder().put("version", "2.0").put("generator", "Inkstack"))
                .put(
                        "extensionsUsed",
                        resources.getMaterials().stream().anyMatch(MeshMaterial::unlit)
                                ? List.of(UNLIT_EXTENSION)
                                : null)
                .put("scene", 0)
                .put(
                        "scenes",
                        List.of(new JsonObjectBuilder()
                                .put(
                                        "nodes",
                                        IntStream.range(0, nodes.size()).boxed().toList())))
                .put("nodes", nodeObjects)
                .put("meshes", meshes)
                .put("materials", materials)
                .put("textures", images.isEmpty() ? null : textures)
                .put("samplers", images.isEmpty() ? null : samplers)
                .put("images", images.isEmpty() ? null : images)
                .put("accessors", accessors)
                .put("bufferViews", bufferViews)
                .put("buffers", List.of(new JsonObjectBuilder().put("byteLength", buffer.size())));
    }

    private JsonObjectBuilder addMaterial(MeshMaterial material) {
        // The default is a metal, which is black without an environment map.
        JsonObjectBuilder surface = new JsonObjectBuilder().put("metallicFactor", 0);
        if (material.texture() == null) {
            int color = material.color();
            surface.put(
                    "baseColorFactor",
                    List.of(
                            OkLab.srgbToLinear(Argb.red(color)),
                            OkLab.srgbToLinear(Argb.green(color)),
                            OkLab.srgbToLinear(Argb.blue(color)),
                            Argb.alpha(color) / 255.0));
        } else {
            surface.put("baseColorTexture", new JsonObjectBuilder().put("index", textures.size()));
            textures.add(new JsonObjectBuilder()
                    .put("source", resources.getTextureIndex(material.texture()))
                    .put("sampler", material.repeats() ? 1 : 0));
        }
        return new JsonObjectBuilder()
                .put("pbrMetallicRoughness", surface)
                .put(
                        "alphaMode",
                        switch (material.alphaMode()) {
                            case OPAQUE -> "OPAQUE";
                            case MASK -> "MASK";
                            case BLEND -> "BLEND";
                        })
                .put("doubleSided", material.doubleSided())
                .put(
                        "extensions",
                        material.unlit()
                                ? new JsonObjectBuilder().put(UNLIT_EXTENSION, new JsonObjectBuilder())
                                : null);
    }

    private JsonObjectBuilder addPrimitive(MeshPrimitive primitive) {
        JsonObjectBuilder attributes = new JsonObjectBuilder()
                .put("POSITION", addAttribute(primitive, 3, shaded -> new float[] {
                    shaded.vertex().x(), shaded.vertex().y(), shaded.vertex().z()
                }))
                .put("NORMAL", addAttribute(primitive, 3, shaded -> new float[] {
                    shaded.normal().x(), shaded.normal().y(), shaded.normal().z()
                }));
        if (primitive.getMaterial().texture() != null) {
            attributes.put("TEXCOORD_0", addAttribute(primitive, 2, shaded ->
                    new float[] {shaded.vertex().u(), shaded.vertex().v()}));
        }
        // The index 65535 is reserved for primitive restart.
        boolean isShort = primitive.getVertices().size() <= 0xffff;
        int[] indices = primitive.getIndices();
        ByteWriter data = new ByteWriter();
        Arrays.stream(indices).forEach(isShort ? data::writeUint16 : data::writeInt32);
        accessors.add(new JsonObjectBuilder()
                .put("bufferView", addBufferView(data.toBytes(), ELEMENT_ARRAY_BUFFER))
                .put("componentType", isShort ? UNSIGNED_SHORT : UNSIGNED_INT)
                .put("count", indices.length)
                .put("type", "SCALAR"));
        return new JsonObjectBuilder()
                .put("attributes", attributes)
                .put("indices", accessors.size() - 1)
                .put("material", resources.getMaterialIndex(primitive));
    }

    /** Returns the index of the new accessor. */
    private int addAttribute(
            MeshPrimitive primitive, int componentCount, Function<MeshPrimitive.ShadedVertex, float[]> getter) {
        ByteWriter data = new ByteWriter();
        double[] min = DoubleStream.generate(() -> Double.POSITIVE_INFINITY)
                .limit(componentCount)
                .toArray();
        double[] max = DoubleStream.generate(() -> Double.NEGATIVE_INFINITY)
                .limit(componentCount)
                .toArray();
        for (MeshPrimitive.ShadedVertex vertex : primitive.getVertices()) {
            float[] values = getter.apply(vertex);
            for (int component = 0; component < componentCount; component++) {
                data.writeInt32(Float.floatToIntBits(values[component]));
                min[component] = Math.min(min[component], values[component]);
                max[component] = Math.max(max[component], values[component]);
            }
        }
        accessors.add(new JsonObjectBuilder()
                .put("bufferView", addBufferView(data.toBytes(), ARRAY_BUFFER))
                .put("componentType", FLOAT)
                .put("count", primitive.getVertices().size())
                .put("type", "VEC" + componentCount)
                .put("min", Arrays.stream(min).boxed().toList())
                .put("max", Arrays.stream(max).boxed().toList()));
        return accessors.size() - 1;
    }

    /** Returns the index of the new buffer view. The buffer's length stays a multiple of 4. */
    private int addBufferView(byte[] data, @Nullable Integer target) {
        bufferViews.add(new JsonObjectBuilder()
                .put("buffer", 0)
                .put("byteOffset", buffer.size())
                .put("byteLength", data.length)
                .put("target", target));
        buffer.writeBytes(data).writeZeros(-data.length & 3);
        return bufferViews.size() - 1;
    }
}
