package inkstack.modeling.voxelize;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.raster.ArgbImage;
import inkstack.util.JsonTextParser;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON and the binary data of a glTF 2.0 or GLB file. Buffers are loaded on first use. */
final class GltfData {
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;
    private static final int GLB_HEADER_BYTES = 12;

    /** The required extensions that change how geometry or base color textures are stored. */
    private static final List<String> UNSUPPORTED_EXTENSIONS = List.of(
            "KHR_draco_mesh_compression",
            "EXT_meshopt_compression",
            "KHR_meshopt_compression",
            "KHR_texture_basisu",
            "EXT_mesh_gpu_instancing");

    private final GltfObject root;
    private final ModelDirectory directory;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private long loadedByteCount;

    GltfData(byte[] content, ModelDirectory directory) {
        this.directory = directory;
        String text = ByteReader.hasSignature(content, 0, "glTF")
                ? readChunks(content)
                : new String(content, StandardCharsets.UTF_8);
        root = GltfObject.of("", JsonTextParser.parse(text, InvalidRequestException::new));
        if (!root.getObject("asset").getString("version").startsWith("2.")) {
            throw root.getObject("asset").createException("version", "2.0");
        }
        for (String extension : root.getStrings("extensionsRequired")) {
            if (UNSUPPORTED_EXTENSIONS.contains(extension)) {
                throw new InvalidRequestException(
                        "the glTF extension " + extension + " is not supported; export the model without it");
            }
        }
    }

    /** Stores the binary chunk of a GLB file as buffer 0, and returns the JSON chunk. */
    private String readChunks(byte[] content) {
        ByteReader in = ByteReader.ofLittleEndian(content).skip(4);
        long version = in.readUint32();
        if (version != 2) {
            throw new InvalidRequestException("the GLB version is " + version + "; expected 2");
        }
        long fileLength = in.readUint32();
        ByteReader chunks = in.readSlice(Math.max(0, fileLength - GLB_HEADER_BYTES));
        long jsonLength = chunks.readUint32();
        String text = chunks.skip(4).readUtf8(jsonLength);
        if (chunks.hasRemaining()) {
            long binaryLength = chunks.readUint32();
            if (chunks.readUtf8(4).equals("BIN\0")) {
                buffers.put(0, ByteBuffer.wrap(chunks.readBytes(binaryLength)));
            }
        }
        return text;
    }

    GltfObject getRoot() {
        return root;
    }

    /** Returns the element count of an accessor, without reading it. */
    int getCount(int accessorIndex) {
        return root.getElement("accessors", accessorIndex).getInt("count");
    }

    /**
     * Returns {@code componentCount} values per element of an accessor, normalized if it says so. A fourth component
     * that a VEC3 lacks is 1. The caller must have limited {@link #getCount}.
     */
    float[] readAccessor(int accessorIndex, int componentCount) {
        GltfObject accessor = root.getElement("accessors", accessorIndex);
        int storedCount = switch (accessor.getString("type")) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> 0;
        };
        if (storedCount != componentCount && (storedCount != 3 || componentCount != 4)) {
            throw accessor.createException("type", "one with " + componentCount + " components");
        }
        int count = accessor.getInt("count");
        float[] values = accessor.has("bufferView")
                ? readElements(accessor, accessor, count, storedCount)
                : new float[count * storedCount];
        if (accessor.has("sparse")) {
            applySparseValues(accessor, values, storedCount);
        }
        if (storedCount == componentCount) {
            return values;
        }
        float[] paddedValues = new float[count * componentCount];
        Arrays.fill(paddedValues, 1);
        for (int element = 0; element < count; element++) {
            System.arraycopy(values, element * storedCount, paddedValues, element * componentCount, storedCount);
        }
        return paddedValues;
    }

    private void applySparseValues(GltfObject accessor, float[] values, int componentCount) {
        GltfObject sparse = accessor.getObject("sparse");
        int count = sparse.getInt("count");
        int elementCount = values.length / componentCount;
        if (count > elementCount) {
            throw sparse.createException("count", "at most " + elementCount);
        }
        float[] indices = readElements(sparse.getObject("indices"), sparse.getObject("indices"), count, 1);
        float[] replacements = readElements(sparse.getObject("values"), accessor, count, componentCount);
        for (int entry = 0; entry < count; entry++) {
            if (indices[entry] < 0 || indices[entry] >= elementCount) {
                throw sparse.createException("indices", "values less than " + elementCount);
            }
            System.arraycopy(
                    replacements,
                    entry * componentCount,
                    values,
                    ((int) indices[entry]) * componentCount,
                    componentCount);
        }
    }

    /**
     * Integers up to 2^24 are exact, which exceeds the number of vertices that a model may have.
     *
     * @param location has the buffer view and the byte offset
     * @param format has the component type
     */
    private float[] readElements(GltfObject location, GltfObject format, int count, int componentCount) {
        int type = format.getInt("componentType");
        int componentBytes = switch (type) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default -> throw format.createException("componentType", "5120 to 5123, 5125 or 5126");
        };
        int viewIndex = location.getInt("bufferView");
        ByteBuffer data = getBufferView(viewIndex);
        int elementBytes = componentBytes * componentCount;
        int stride =
                Math.max(elementBytes, root.getElement("bufferViews", viewIndex).getInt("byteStride", 0));
        int start = location.getInt("byteOffset", 0);
        if (start + (count - 1L) * stride + elementBytes > data.limit()) {
            throw location.createException("bufferView", "one that holds " + count + " elements");
        }
        boolean isNormalized = type != FLOAT && format.getString("normalized").equals("true");
        float maxValue = (1L << (Byte.SIZE * componentBytes - (type == BYTE || type == SHORT ? 1 : 0))) - 1;
        float[] values = new float[count * componentCount];
        for (int index = 0; index < values.length; index++) {
            int offset = start + index / componentCount * stride + index % componentCount * componentBytes;
            float value = switch (type) {
                case BYTE -> data.get(offset);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(offset));
                case SHORT -> data.getShort(offset);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(offset));
                case UNSIGNED_INT -> Integer.toUnsignedLong(data.getInt(offset));
                default -> data.getFloat(offset);
            };
            if (!Float.isFinite(value)) {
                throw location.createException("bufferView", "finite numbers");
            }
            values[index] = isNormalized ? Math.max(-1, value / maxValue) : value;
        }
        return values;
    }

    /** Returns an image; null, with a warning, if it is missing or cannot be decoded. */
    @Nullable
    ArgbImage loadImage(int imageIndex) {
        GltfObject image = root.getElement("images", imageIndex);
        if (image.has("bufferView")) {
            ByteBuffer data = getBufferView(image.getInt("bufferView"));
            byte[] content = new byte[data.limit()];
            data.get(0, content);
            return directory.decodeTexture(content);
        }
        return isEmbedded(image)
                ? directory.decodeTexture(decodeDataUri(image))
                : directory.loadTexture(decodePath(image));
    }

    private ByteBuffer getBufferView(int viewIndex) {
        GltfObject view = root.getElement("bufferViews", viewIndex);
        ByteBuffer buffer = buffers.computeIfAbsent(view.getInt("buffer"), this::loadBuffer);
        int offset = view.getInt("byteOffset", 0);
        int length = view.getInt("byteLength");
        if ((long) offset + length > buffer.limit()) {
            throw view.createException("byteLength", "a range within the buffer's " + buffer.limit() + " bytes");
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer loadBuffer(int bufferIndex) {
        GltfObject buffer = root.getElement("buffers", bufferIndex);
        byte[] content = isEmbedded(buffer)
                ? decodeDataUri(buffer)
                : ModelDirectory.readLimited(
                        directory.resolveFile(decodePath(buffer), ModelDirectory.BUFFER_EXTENSIONS),
                        ModelDirectory.MAX_FILE_BYTES);
        loadedByteCount += content.length;
        if (loadedByteCount > ModelDirectory.MAX_FILE_BYTES) {
            throw root.createException("buffers", "at most " + (ModelDirectory.MAX_FILE_BYTES >> 20) + " MB in all");
        }
        return ByteBuffer.wrap(content);
    }

    private static boolean isEmbedded(GltfObject resource) {
        return resource.getString("uri").startsWith("data:");
    }

    private static byte[] decodeDataUri(GltfObject resource) {
        String uri = resource.getString("uri");
        try {
            return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
        } catch (IllegalArgumentException _) {
            throw resource.createException("uri", "base64 data");
        }
    }

    private static String decodePath(GltfObject resource) {
        try {
            // A plus sign stands for a space only in a query.
            return URLDecoder.decode(resource.getString("uri").replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException _) {
            throw resource.createException("uri", "two hexadecimal digits after each %");
        }
    }
}
