package inkstack.io.image;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ImageComments;
import inkstack.io.core.PngChunk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.zip.InflaterInputStream;

/** Decodes the {@code tEXt}, {@code zTXt} and {@code iTXt} chunks. */
final class PngTextChunk {
    private PngTextChunk() {}

    /** Returns "keyword: text", with at most {@link ImageComments#MAX_NOTE_BYTES} of text; empty if the chunk is corrupt. */
    static Optional<String> decode(PngChunk chunk) {
        try {
            ByteReader in = chunk.verifyAndGetBody();
            String keyword = readTerminatedString(in);
            boolean isInternational = chunk.type().equals("iTXt");
            boolean isCompressed =
                    isInternational ? in.readUint8() != 0 : chunk.type().equals("zTXt");
            if (isInternational || isCompressed) {
                in.skip(1); // The compression method, which is always deflate.
            }
            if (isInternational) {
                readTerminatedString(in); // The language tag.
                readTerminatedString(in); // The translated keyword.
            }
            InputStream content = new ByteArrayInputStream(in.readBytes(in.getRemaining()));
            try (InputStream text = isCompressed ? new InflaterInputStream(content) : content) {
                return Optional.of(keyword + ": "
                        + new String(
                                text.readNBytes(ImageComments.MAX_NOTE_BYTES),
                                isInternational ? StandardCharsets.UTF_8 : StandardCharsets.ISO_8859_1));
            }
        } catch (IOException | InvalidRequestException _) {
            // An ancillary chunk: a corrupt one does not make the image unreadable.
            return Optional.empty();
        }
    }

    /** Reads Latin-1 characters up to a null byte. */
    private static String readTerminatedString(ByteReader in) {
        StringBuilder text = new StringBuilder();
        for (int character = in.readUint8(); character != 0; character = in.readUint8()) {
            text.append((char) character);
        }
        return text.toString();
    }
}
