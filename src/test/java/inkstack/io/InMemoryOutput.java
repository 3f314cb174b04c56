package inkstack.io;

import inkstack.document.Sprite;
import inkstack.io.core.AtomicFile;
import inkstack.io.vox.VoxWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Captures a writer's output in a byte array. */
public final class InMemoryOutput {
    private InMemoryOutput() {}

    public static byte[] capture(AtomicFile.ContentWriter content) {
        var out = new ByteArrayOutputStream();
        try {
            content.writeTo(out);
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
        return out.toByteArray();
    }

    public static byte[] encodeVox(Sprite stack) {
        return capture(out -> VoxWriter.write(stack, out));
    }
}
