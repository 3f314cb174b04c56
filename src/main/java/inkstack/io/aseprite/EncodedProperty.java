package inkstack.io.aseprite;

import inkstack.document.Blob;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A named value of a properties map, in the file's binary encoding. */
record EncodedProperty(String name, int type, Blob value) {
    /** The element type of a vector in which each element declares its own type. */
    static final int MIXED = 0;

    static final int BOOL = 0x01;
    static final int INT32 = 0x06;
    static final int UINT64 = 0x09;
    static final int STRING = 0x0d;
    static final int VECTOR = 0x11;

    private static final int MAP = 0x12;
    private static final int MAX_DEPTH = 128;

    static List<EncodedProperty> readMap(ByteReader in) {
        List<EncodedProperty> map = new ArrayList<>();
        for (int remaining = in.readCount(5, "properties"); remaining > 0; remaining--) {
            String name = AsepriteChunk.readString(in);
            int type = in.readUint16();
            ByteReader start = in.duplicate();
            skipValue(in, type, 1);
            map.add(new EncodedProperty(
                    name, type, new Blob(start.readBytes(start.getRemaining() - in.getRemaining()))));
        }
        return map;
    }

    static byte[] writeMap(Collection<EncodedProperty> map) {
        ByteWriter out = new ByteWriter().writeInt32(map.size());
        for (EncodedProperty property : map) {
            AsepriteChunk.writeString(out, property.name())
                    .writeUint16(property.type())
                    .writeBytes(property.value().toBytes());
        }
        return out.toBytes();
    }

    static EncodedProperty of(String name, int type, ByteWriter value) {
        return new EncodedProperty(name, type, new Blob(value.toBytes()));
    }

    ByteReader createReader() {
        return ByteReader.ofLittleEndian(value.toBytes());
    }

    private static void skipValue(ByteReader in, int type, int depth) {
        if ((type == VECTOR || type == MAP) && depth > MAX_DEPTH) {
            throw new InvalidRequestException("property nesting depth is " + depth + "; expected at most " + MAX_DEPTH);
        }
        switch (type) {
            case BOOL, 0x02, 0x03 -> in.skip(1);
            case 0x04, 0x05 -> in.skip(2);
            case INT32, 0x07, 0x0a, 0x0b -> in.skip(4);
            case 0x08, UINT64, 0x0c, 0x0e, 0x0f -> in.skip(8);
            case 0x10, 0x13 -> in.skip(16);
            case STRING -> in.skip(in.readUint16());
            case VECTOR -> {
                int count = in.readCount(1, "values");
                int elementType = in.readUint16();
                for (int i = 0; i < count; i++) {
                    skipValue(in, elementType == MIXED ? in.readUint16() : elementType, depth + 1);
                }
            }
            case MAP -> {
                for (int remaining = in.readCount(5, "properties"); remaining > 0; remaining--) {
                    skipValue(in, in.skip(in.readUint16()).readUint16(), depth + 1);
                }
            }
            default -> throw new InvalidRequestException("unsupported property type " + type + "; expected 1-19");
        }
    }
}
