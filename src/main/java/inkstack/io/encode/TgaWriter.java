package inkstack.io.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import inkstack.color.Argb;
import inkstack.io.core.ByteWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Writes run-length encoded TGA. An opaque indexed image keeps its indices. Any other has 32 bits per pixel, because
 * few programs read alpha from a color map.
 */
public final class TgaWriter {
    private static final int RLE_COLOR_MAPPED = 9;
    private static final int RLE_TRUE_COLOR = 10;
    private static final int TOP_FIRST = 0x20;
    private static final int RUN_FLAG = 0x80;
    private static final int MAX_PACKET_PIXELS = 128;

    private static final int EXTENSION_BYTES = 495;
    private static final int STRAIGHT_ALPHA = 3;

    private TgaWriter() {}

    public static void write(EncodableImage image, OutputStream out) throws IOException {
        int[] values = image.colors().getPixels();
        int[] colorMap = {};
        if (image instanceof EncodableImage.Indexed indexed
                && Arrays.stream(values).allMatch(Argb::isOpaque)) {
            colorMap = indexed.palette().toArray();
            byte[] indices = indexed.image().toBytes();
            values = IntStream.range(0, indices.length)
                    .map(offset -> indices[offset])
                    .toArray();
        }
        boolean isIndexed = colorMap.length > 0;
        ByteWriter bytes = new ByteWriter()
                .writeUint8(0)
                .writeUint8(isIndexed ? 1 : 0)
                .writeUint8(isIndexed ? RLE_COLOR_MAPPED : RLE_TRUE_COLOR)
                .writeUint16(0)
                .writeUint16(colorMap.length)
                .writeUint8(isIndexed ? 24 : 0)
                .writeZeros(4)
                .writeUint16(image.getWidth())
                .writeUint16(image.getHeight())
                .writeUint8(isIndexed ? 8 : 32)
                .writeUint8(TOP_FIRST | (isIndexed ? 0 : Byte.SIZE));
        for (int color : colorMap) {
            bytes.writeUint16(color).writeUint8(Argb.red(color));
        }
        for (int y = 0; y < image.getHeight(); y++) {
            writeRow(bytes, values, y * image.getWidth(), (y + 1) * image.getWidth(), isIndexed);
        }
        // Without the extension area, readers take an image that is transparent everywhere as opaque.
        int extensionOffset = bytes.size();
        bytes.writeUint16(EXTENSION_BYTES).writeZeros(EXTENSION_BYTES - 3).writeUint8(isIndexed ? 0 : STRAIGHT_ALPHA);
        out.write(bytes.writeInt32(extensionOffset)
                .writeZeros(4)
                .writeBytes("TRUEVISION-XFILE.\0".getBytes(UTF_8))
                .toBytes());
    }

    private static void writeRow(ByteWriter bytes, int[] values, int start, int end, boolean isIndexed) {
        for (int offset = start; offset < end; ) {
            boolean isRun = offset + 1 < end && values[offset] == values[offset + 1];
            int next = offset + 1;
            while (next < Math.min(end, offset + MAX_PACKET_PIXELS)
                    && (isRun ? values[next] == values[offset] : next + 1 == end || values[next] != values[next + 1])) {
                next++;
            }
            bytes.writeUint8((isRun ? RUN_FLAG : 0) | (next - offset - 1));
            for (int index = isRun ? next - 1 : offset; index < next; index++) {
                if (isIndexed) {
                    bytes.writeUint8(values[index]);
                } else {
                    bytes.writeInt32(values[index]);
                }
            }
            offset = next;
        }
    }
}
