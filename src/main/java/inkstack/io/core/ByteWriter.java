package inkstack.io.core;

import inkstack.color.Argb;
import java.io.ByteArrayOutputStream;

/** A growable little-endian byte buffer. Each value is truncated to the width of its field. */
public final class ByteWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    public ByteWriter writeUint8(int value) {
        out.write(value);
        return this;
    }

    public ByteWriter writeUint16(int value) {
        return writeUint8(value).writeUint8(value >> 8);
    }

    public ByteWriter writeInt32(int value) {
        return writeUint16(value).writeUint16(value >> 16);
    }

    /** Writes red, green and blue bytes for each ARGB color. */
    public ByteWriter writeRgb(int... colors) {
        for (int color : colors) {
            writeUint8(Argb.red(color)).writeUint8(Argb.green(color)).writeUint8(Argb.blue(color));
        }
        return this;
    }

    public ByteWriter writeRgba(int color) {
        return writeRgb(color).writeUint8(Argb.alpha(color));
    }

    public ByteWriter writeBytes(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    public ByteWriter writeBytes(byte[] bytes, int offset, int length) {
        out.write(bytes, offset, length);
        return this;
    }

    public ByteWriter writeZeros(int count) {
        return writeBytes(new byte[count]);
    }

    public int size() {
        return out.size();
    }

    public byte[] toBytes() {
        return out.toByteArray();
    }
}
