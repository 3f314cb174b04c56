package inkstack.io.encode;

import inkstack.document.InvalidRequestException;
import inkstack.io.image.GifDecoder;
import java.io.IOException;
import java.io.OutputStream;

/** Writes new frames in place of those of a GIF file. Its comments, color profile and other metadata stay. */
public final class GifRewriter {
    private GifRewriter() {}

    /** Returns whether {@code content} is a GIF file. */
    public static boolean canRewrite(byte[] content) {
        return new GifDecoder().canDecode(content, "");
    }

    /**
     * Writes the replacement of a file. Unlike an export, it keeps delays of 10 ms.
     *
     * @param originalContent the file to replace; ignored unless it is a valid GIF file
     */
    public static void write(ImageSequence frames, byte[] originalContent, OutputStream out) throws IOException {
        byte[] extensions = new byte[0];
        try {
            extensions = canRewrite(originalContent) ? GifDecoder.readMetadataBlocks(originalContent) : extensions;
        } catch (InvalidRequestException _) {
            // A corrupt file that the user chose to overwrite has nothing to preserve.
        }
        GifWriter.writeWithExtensions(frames, extensions, out);
    }
}
