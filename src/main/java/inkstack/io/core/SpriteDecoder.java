package inkstack.io.core;

import inkstack.document.InvalidRequestException;

/** Decodes one file format. */
public interface SpriteDecoder {
    /** Checks the signature in the first bytes. {@code fileName} is used only by formats without a signature. */
    boolean canDecode(byte[] content, String fileName);

    /**
     * Decodes a whole file.
     *
     * @throws InvalidRequestException if the content is invalid; the caller prepends the path to the message
     */
    DecodeResult decode(byte[] content);
}
