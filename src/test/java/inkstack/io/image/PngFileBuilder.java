package inkstack.io.image;

import static inkstack.io.aseprite.AsepriteFileBuilder.compressZlib;
import static inkstack.io.aseprite.AsepriteFileBuilder.parseHex;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Builds PNG and APNG files chunk by chunk. Rows are given in hex, each with its filter byte. */
public final class PngFileBuilder {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private int sequenceNumber;

    public PngFileBuilder(int width, int height, int depth, int colorType) {
        out.writeBytes(parseHex("89504e470d0a1a0a"));
        addChunk("IHDR", String.format("%08x%08x%02x%02x000000", width, height, depth, colorType));
    }

    /** Returns four frames of a 2×1 animation in four colors, covering every disposal and blend mode. */
    public static PngFileBuilder createAnimation() {
        return new PngFileBuilder(2, 1, 8, 3)
                .addChunk("PLTE", "ff0000 000000 00ff00 ff0000")
                .addChunk("tRNS", "ff00")
                .addChunk("acTL", "00000004 00000000")
                .addFrameControl(0, 2, 1, 30, 0, 0)
                .addImageData("00 0003")
                .addFrameControl(0, 2, 5, 0, 2, 1)
                .addFrameData("00 0102")
                .addFrameControl(0, 1, 0, 1, 1, 0)
                .addFrameData("00 02")
                .addFrameControl(1, 1, 70, 1, 0, 0)
                .addFrameData("00 01");
    }

    public PngFileBuilder addChunk(String type, String body) {
        return addChunk(type, parseHex(body));
    }

    public PngFileBuilder addImageData(String rows) {
        return addChunk("IDAT", compressZlib(parseHex(rows)));
    }

    /** Adds the {@code fcTL} chunk of a frame one row high. */
    public PngFileBuilder addFrameControl(int x, int width, int numerator, int denominator, int disposal, int blend) {
        return addChunk(
                "fcTL",
                String.format(
                        "%08x%08x%08x%08x%08x%04x%04x%02x%02x",
                        sequenceNumber++, width, 1, x, 0, numerator, denominator, disposal, blend));
    }

    public PngFileBuilder addFrameData(String rows) {
        return addChunk(
                "fdAT",
                String.format("%08x", sequenceNumber++) + HexFormat.of().formatHex(compressZlib(parseHex(rows))));
    }

    public byte[] toBytes() {
        return addChunk("IEND", "").out.toByteArray();
    }

    /** Recomputes the CRCs of a modified file, up to the first chunk with an invalid length. */
    public static void recomputeChecksums(byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        for (int offset = 8;
                offset + 12 <= file.length
                        && bytes.getInt(offset) >= 0
                        && bytes.getInt(offset) <= file.length - offset - 12;
                offset += 12 + bytes.getInt(offset)) {
            bytes.putInt(offset + 8 + bytes.getInt(offset), computeCrc(file, offset + 4, bytes.getInt(offset) + 4));
        }
    }

    private PngFileBuilder addChunk(String type, byte[] body) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + body.length)
                .putInt(body.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(body);
        out.writeBytes(
                chunk.putInt(computeCrc(chunk.array(), 4, 4 + body.length)).array());
        return this;
    }

    private static int computeCrc(byte[] bytes, int offset, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }
}
