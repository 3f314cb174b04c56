package inkstack.io.encode;

import inkstack.io.core.ByteReader;
import inkstack.io.core.PngChunk;
import java.util.ArrayList;
import java.util.List;

/** The chunks of a PNG file, each with a valid CRC, up to and including {@code IEND}. */
record PngChunkList(List<PngChunk> chunks) {
    private static final int BIT_DEPTH_OFFSET = 8;

    /** @throws inkstack.document.InvalidRequestException if {@code content} is truncated */
    static PngChunkList read(byte[] content) {
        ByteReader in = ByteReader.ofBigEndian(content).skip(PngChunk.SIGNATURE.length());
        List<PngChunk> chunks = new ArrayList<>();
        PngChunk chunk;
        do {
            chunk = PngChunk.read(in);
            if (chunk.hasValidChecksum()) {
                chunks.add(chunk);
            }
        } while (!chunk.type().equals("IEND"));
        return new PngChunkList(chunks);
    }

    static byte[] copyBody(PngChunk chunk) {
        ByteReader body = chunk.typeAndBody().duplicate().skip(4);
        return body.readBytes(body.getRemaining());
    }

    /** Returns the body of the first chunk of {@code type}; empty if there is none. */
    byte[] findBody(String type) {
        return chunks.stream()
                .filter(chunk -> chunk.type().equals(type))
                .findFirst()
                .map(PngChunkList::copyBody)
                .orElse(new byte[0]);
    }

    int getBitDepth() {
        return findBody("IHDR")[BIT_DEPTH_OFFSET];
    }

    int getColorType() {
        return findBody("IHDR")[BIT_DEPTH_OFFSET + 1];
    }

    /** Returns whether the color type is grayscale, with or without alpha. */
    boolean isGray() {
        return getColorType() == PngScanlineEncoder.GRAY_TYPE || getColorType() == PngScanlineEncoder.GRAY_ALPHA_TYPE;
    }
}
