package inkstack.io.awt;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import inkstack.document.InvalidRequestException;
import inkstack.io.container.JsonNode;
import inkstack.io.core.ByteReader;

/** Converts Photoshop's descriptor structure to JSON values. Enumerations and raw data become null. */
final class PsdDescriptor {
    private static final int MAX_DEPTH = 64;

    private PsdDescriptor() {}

    /** Reads a version number and a descriptor. */
    static JsonNode read(ByteReader in) {
        return new JsonNode("a descriptor", readValue(in.skip(4), "Objc", 0));
    }

    private static JsonElement readValue(ByteReader in, String type, int depth) {
        if (depth > MAX_DEPTH) {
            throw new InvalidRequestException("descriptors are nested more than " + MAX_DEPTH + " deep");
        }
        switch (type) {
            case "Objc", "GlbO" -> {
                PsdLayerRecord.readUnicode(in);
                readKey(in);
                JsonObject object = new JsonObject();
                for (int remaining = in.readCount(8, "descriptor items"); remaining > 0; remaining--) {
                    object.add(readKey(in), readValue(in, in.readUtf8(4), depth + 1));
                }
                return object;
            }
            case "VlLs" -> {
                JsonArray array = new JsonArray();
                for (int remaining = in.readCount(4, "list items"); remaining > 0; remaining--) {
                    array.add(readValue(in, in.readUtf8(4), depth + 1));
                }
                return array;
            }
            case "long" -> {
                return new JsonPrimitive(in.readInt32());
            }
            case "bool" -> {
                return new JsonPrimitive(in.readUint8() != 0);
            }
            case "doub", "UntF" -> {
                return new JsonPrimitive(in.skip(type.equals("UntF") ? 4 : 0)
                        .readSlice(Double.BYTES)
                        .asByteBuffer()
                        .getDouble());
            }
            case "TEXT" -> {
                return new JsonPrimitive(PsdLayerRecord.readUnicode(in));
            }
            case "enum" -> {
                readKey(in);
                readKey(in);
            }
            case "tdta", "alis" -> PsdLayerRecord.readSection(in);
            case "comp" -> in.skip(Long.BYTES);
            default -> throw new InvalidRequestException("unsupported descriptor value type “" + type + "”");
        }
        return JsonNull.INSTANCE;
    }

    private static String readKey(ByteReader in) {
        long length = in.readUint32();
        return in.readUtf8(length == 0 ? 4 : length);
    }
}
