package inkstack.io.core;

import inkstack.document.InvalidRequestException;
import java.util.zip.CRC32;

/** A chunk of a PNG file, backed by the file's bytes. */
public record PngChunk(String type, ByteReader typeAndBody, int checksum) {
    /** The bytes that precede the first chunk, one character each. */
    public static final String SIGNATURE = "\u0089PNG\r\n\u001a\n";

    /** Reads the next chunk from a big-endian reader. */
    public static PngChunk read(ByteReader in) {
        ByteReader typeAndBody = in.readSlice(in.readUint32() + 4);
        return new PngChunk(typeAndBody.duplicate().readUtf8(4), typeAndBody, in.readInt32());
    }

    /**
     * Verifies the CRC and returns the body. Chunks that are never read are not verified, so corruption in them is
     * harmless.
     */
    public ByteReader verifyAndGetBody() {
        if (!hasValidChecksum()) {
            throw new InvalidRequestException(
                    "CRC of PNG chunk " + type + " does not match the stored value 0x" + Integer.toHexString(checksum));
        }
        return typeAndBody.duplicate().skip(4);
    }

    public boolean hasValidChecksum() {
        CRC32 crc = new CRC32();
        crc.update(typeAndBody.asByteBuffer());
        return (int) crc.getValue() == checksum;
    }
}
