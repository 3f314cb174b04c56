package inkstack.io.core;

import inkstack.color.Argb;
import inkstack.document.InvalidRequestException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A cursor over a range of a file's bytes. Reading past the end throws {@link InvalidRequestException}. */
public final class ByteReader {
    private final byte[] bytes;
    private final int end;
    private final boolean bigEndian;
    private int position;

    private ByteReader(byte[] bytes, int start, int end, boolean bigEndian) {
        this.bytes = bytes;
        this.position = start;
        this.end = end;
        this.bigEndian = bigEndian;
    }

    public static ByteReader ofLittleEndian(byte[] bytes) {
        return new ByteReader(bytes, 0, bytes.length, false);
    }

    public static ByteReader ofBigEndian(byte[] bytes) {
        return new ByteReader(bytes, 0, bytes.length, true);
    }

    /** Returns whether {@code content} contains {@code signature}, encoded as ISO-8859-1, at {@code offset}. */
    public static boolean hasSignature(byte[] content, int offset, String signature) {
        int signatureEnd = offset + signature.length();
        return signatureEnd <= content.length
                && Arrays.equals(
                        content,
                        offset,
                        signatureEnd,
                        signature.getBytes(StandardCharsets.ISO_8859_1),
                        0,
                        signature.length());
    }

    public int getRemaining() {
        return end - position;
    }

    public boolean hasRemaining() {
        return position < end;
    }

    public int readUint8() {
        return bytes[advance(1)] & 0xff;
    }

    public int readUint16() {
        int first = readUint8();
        return bigEndian ? first << 8 | readUint8() : first | readUint8() << 8;
    }

    public int readInt16() {
        return (short) readUint16();
    }

    public int readInt32() {
        int first = readUint16();
        return bigEndian ? first << 16 | readUint16() : first | readUint16() << 16;
    }

    public long readUint32() {
        return Integer.toUnsignedLong(readInt32());
    }

    /** Reads red, green and blue bytes as an opaque ARGB color. */
    public int readRgb() {
        return Argb.of(readUint8(), readUint8(), readUint8());
    }

    public int readRgba() {
        return Argb.withAlpha(readRgb(), readUint8());
    }

    /**
     * Reads a 32-bit count of the items that follow.
     *
     * @param itemName the plural noun for the error message
     * @throws InvalidRequestException if the remaining bytes cannot hold that many items
     */
    public int readCount(int minBytesPerItem, String itemName) {
        long count = readUint32();
        if (count * minBytesPerItem > getRemaining()) {
            throw new InvalidRequestException("invalid number of " + itemName + ": " + count + "; expected at most "
                    + getRemaining() / minBytesPerItem);
        }
        return (int) count;
    }

    public ByteReader skip(long length) {
        advance(length);
        return this;
    }

    public byte[] readBytes(long length) {
        int start = advance(length);
        return Arrays.copyOfRange(bytes, start, position);
    }

    public String readUtf8(long length) {
        return new String(readBytes(length), StandardCharsets.UTF_8);
    }

    /** Consumes the next {@code length} bytes and returns a reader over them, without copying. */
    public ByteReader readSlice(long length) {
        int start = advance(length);
        return new ByteReader(bytes, start, position, bigEndian);
    }

    /** Returns an independent cursor at the same position. */
    public ByteReader duplicate() {
        return new ByteReader(bytes, position, end, bigEndian);
    }

    /** Returns a view of the remaining bytes, without copying or advancing. */
    public ByteBuffer asByteBuffer() {
        return ByteBuffer.wrap(bytes, position, getRemaining());
    }

    private int advance(long length) {
        if (length < 0 || length > getRemaining()) {
            throw new InvalidRequestException((end == bytes.length ? "file is truncated" : "chunk is truncated")
                    + ": expected " + length + " bytes at offset " + position + ", found " + getRemaining());
        }
        int start = position;
        position += (int) length;
        return start;
    }
}
