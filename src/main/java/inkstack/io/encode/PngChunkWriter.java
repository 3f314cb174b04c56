package inkstack.io.encode;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Writes the PNG signature and chunks, with their lengths and CRCs. */
final class PngChunkWriter {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;

    private final DataOutputStream out;

    /** Writes the signature to {@code target}. */
    PngChunkWriter(OutputStream target) throws IOException {
        out = new DataOutputStream(target);
        out.writeLong(SIGNATURE);
    }

    void write(String type, byte[]... segments) throws IOException {
        int length = 0;
        for (byte[] segment : segments) {
            length += segment.length;
        }
        out.writeInt(length);
        CRC32 checksum = new CRC32();
        byte[] typeBytes = type.getBytes(StandardCharsets.US_ASCII);
        out.write(typeBytes);
        checksum.update(typeBytes);
        for (byte[] segment : segments) {
            out.write(segment);
            checksum.update(segment);
        }
        out.writeInt((int) checksum.getValue());
    }
}
