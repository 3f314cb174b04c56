package inkstack.io.aseprite;

import inkstack.io.core.ByteWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Buffers the chunks of one frame, because the frame header contains their total length. */
final class FrameWriter {
    static final int MAGIC = 0xf1fa;
    static final int HEADER_LENGTH = 16;

    private final int durationMillis;
    /** Two per chunk: the header with the body, then the tail. */
    private final List<byte[]> segments = new ArrayList<>();

    private int chunkCount;
    private long length = HEADER_LENGTH;

    FrameWriter(int durationMillis) {
        this.durationMillis = durationMillis;
    }

    void add(int type, ByteWriter body) {
        add(type, body, new byte[0]);
    }

    /** Appends a chunk that consists of {@code body} followed by {@code tail}. {@code tail} is not copied. */
    void add(int type, ByteWriter body, byte[] tail) {
        int chunkLength = AsepriteChunk.HEADER_LENGTH + body.size() + tail.length;
        segments.add(new ByteWriter()
                .writeInt32(chunkLength)
                .writeUint16(type)
                .writeBytes(body.toBytes())
                .toBytes());
        segments.add(tail);
        chunkCount++;
        length += chunkLength;
    }

    void addFirst(int type, ByteWriter body) {
        add(type, body);
        Collections.rotate(segments, 2);
    }

    long getLength() {
        return length;
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(new ByteWriter()
                .writeInt32((int) length)
                .writeUint16(MAGIC)
                .writeUint16(Math.min(chunkCount, AsepriteChunk.MAX_WORD))
                .writeUint16(durationMillis)
                .writeZeros(2)
                .writeInt32(chunkCount)
                .toBytes());
        for (byte[] segment : segments) {
            out.write(segment);
        }
    }
}
