package inkstack.testing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.stream.IntStream;

/** Hand-written glTF documents. */
public final class GltfFixtures {
    /** The corners (0, 0, 0), (1, 0, 0), (0, 1, 0) and (1, 1, 0); then the position (1, 2, 0); then the bytes 3, 0, 0, 0; then four red RGB colors, each padded to 4 bytes. */
    public static final byte[] BUFFER = createBuffer();

    /**
     * Two nodes that show one triangle strip, whose last corner a sparse accessor moves: a red one, and a mirrored one
     * behind it whose material halves the red.
     */
    public static final String ALL_FEATURES = """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
             "nodes": [{"mesh": 0, "children": [1]}, {"mesh": 1, "translation": [1, 0, -2], "scale": [-1, 1, 1]}],
             "meshes": [{"primitives": [{"mode": 5, "attributes": {"POSITION": 0, "COLOR_0": 1}}]},
                        {"primitives": [{"mode": 5, "attributes": {"POSITION": 0, "COLOR_0": 1}, "material": 0}]}],
             "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 1, 1]}}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3",
                            "sparse": {"count": 1, "indices": {"bufferView": 0, "byteOffset": 60, "componentType": 5121},
                                       "values": {"bufferView": 0, "byteOffset": 48}}},
                           {"bufferView": 1, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 64}, {"buffer": 0, "byteOffset": 64, "byteLength": 16, "byteStride": 4}],
             "buffers": [{"byteLength": 80, "uri": "data:application/octet-stream;base64,%s"}]}
            """.formatted(Base64.getEncoder().encodeToString(BUFFER));

    private GltfFixtures() {}

    private static byte[] createBuffer() {
        ByteBuffer buffer = ByteBuffer.allocate(80).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 2, 0).forEach(buffer::putFloat);
        IntStream.of(3, 255, 255, 255, 255).forEach(buffer::putInt);
        return buffer.array();
    }
}
