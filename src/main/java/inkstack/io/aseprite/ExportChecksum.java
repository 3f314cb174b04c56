package inkstack.io.aseprite;

import inkstack.document.Sprite;
import inkstack.io.core.ByteWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * Marks a file as the output of an export, with a property that holds the file's CRC-32. Any later save, by any
 * program, drops the property or no longer matches it.
 */
public final class ExportChecksum {
    /** The value of the property while the checksum is computed. */
    private static final String PLACEHOLDER = "00000000";

    private ExportChecksum() {}

    /** Like {@link AsepriteWriter#write}, adding the checksum. */
    public static void writeMarked(Sprite sprite, OutputStream out) throws IOException {
        CRC32 checksum = new CRC32();
        AsepriteWriter.write(
                withChecksum(sprite, PLACEHOLDER), new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
        AsepriteWriter.write(withChecksum(sprite, formatChecksum(checksum)), out);
    }

    /** Returns whether {@code content} is exactly what {@link #writeMarked} wrote. */
    public static boolean isUnmodifiedExport(byte[] content) {
        byte[] prefix = AsepriteChunk.writeString(new ByteWriter(), ExtensionProperties.EXPORT_CHECKSUM_KEY)
                .writeUint16(EncodedProperty.STRING)
                .writeUint16(PLACEHOLDER.length())
                .toBytes();
        String text = new String(content, StandardCharsets.ISO_8859_1);
        int start = text.indexOf(new String(prefix, StandardCharsets.ISO_8859_1)) + prefix.length;
        int end = start + PLACEHOLDER.length();
        if (start < prefix.length || end > content.length) {
            return false;
        }
        CRC32 checksum = new CRC32();
        checksum.update(content, 0, start);
        checksum.update(PLACEHOLDER.getBytes(StandardCharsets.US_ASCII));
        checksum.update(content, end, content.length - end);
        return text.startsWith(formatChecksum(checksum), start);
    }

    private static Sprite withChecksum(Sprite sprite, String checksum) {
        return sprite.withUserData(ExtensionProperties.withExportChecksum(sprite.userData(), checksum));
    }

    private static String formatChecksum(CRC32 checksum) {
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }
}
