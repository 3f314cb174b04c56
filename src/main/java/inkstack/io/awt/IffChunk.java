package inkstack.io.awt;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A chunk of an IFF or RIFF file. {@code data} is shared, so read it through {@link #open}. */
record IffChunk(String id, ByteReader data) {
    private static final int HEADER_BYTES = 8;

    /** Consumes {@code in}, whose byte order applies to the lengths. */
    static List<IffChunk> readAll(ByteReader in) {
        List<IffChunk> chunks = new ArrayList<>();
        while (in.getRemaining() >= HEADER_BYTES) {
            String id = in.readUtf8(4);
            long length = in.readUint32();
            chunks.add(new IffChunk(id, in.readSlice(length)));
            in.skip(Math.min(length % 2, in.getRemaining()));
        }
        return chunks;
    }

    /** Returns the chunks inside the outermost chunk, whose declared length may exceed the file. */
    static List<IffChunk> readFile(ByteReader in) {
        long length = in.skip(4).readUint32();
        return readAll(in.readSlice(Math.min(length, in.getRemaining())).skip(4));
    }

    /** Returns a reader over the data of the first chunk with that id. */
    static Optional<ByteReader> find(List<IffChunk> chunks, String id) {
        return chunks.stream().filter(chunk -> chunk.id.equals(id)).findFirst().map(IffChunk::open);
    }

    static ByteReader get(List<IffChunk> chunks, String id) {
        return find(chunks, id).orElseThrow(() -> new InvalidRequestException("file has no " + id + " chunk"));
    }

    ByteReader open() {
        return data.duplicate();
    }
}
