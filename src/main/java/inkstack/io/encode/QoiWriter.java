package inkstack.io.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import inkstack.color.Argb;
import inkstack.io.core.ByteWriter;
import inkstack.io.image.QoiDecoder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Writes the Quite OK Image format. */
public final class QoiWriter {
    private static final byte[] END_MARKER = {0, 0, 0, 0, 0, 0, 0, 1};

    private QoiWriter() {}

    public static void write(EncodableImage image, OutputStream out) throws IOException {
        int[] pixels = image.colors().getPixels();
        ByteWriter bytes = new ByteWriter()
                .writeBytes(QoiDecoder.SIGNATURE.getBytes(UTF_8))
                .writeInt32(Integer.reverseBytes(image.getWidth()))
                .writeInt32(Integer.reverseBytes(image.getHeight()))
                .writeUint8(Arrays.stream(pixels).allMatch(Argb::isOpaque) ? 3 : 4)
                .writeUint8(0);
        int[] cache = new int[QoiDecoder.CACHE_SIZE];
        int previous = Argb.BLACK;
        for (int offset = 0; offset < pixels.length; ) {
            int start = offset;
            while (offset < pixels.length && pixels[offset] == previous && offset - start < QoiDecoder.MAX_RUN_LENGTH) {
                offset++;
            }
            if (offset > start) {
                bytes.writeUint8(QoiDecoder.OP_RUN | (offset - start - 1));
                continue;
            }
            int color = pixels[offset++];
            int cacheIndex = QoiDecoder.computeCacheIndex(color);
            if (cache[cacheIndex] == color) {
                bytes.writeUint8(QoiDecoder.OP_INDEX | cacheIndex);
            } else {
                cache[cacheIndex] = color;
                writeColor(bytes, color, previous);
            }
            previous = color;
        }
        out.write(bytes.writeBytes(END_MARKER).toBytes());
    }

    private static void writeColor(ByteWriter bytes, int color, int previous) {
        int red = (byte) (Argb.red(color) - Argb.red(previous));
        int green = (byte) (Argb.green(color) - Argb.green(previous));
        int blue = (byte) (Argb.blue(color) - Argb.blue(previous));
        if (Argb.alpha(color) != Argb.alpha(previous)) {
            bytes.writeUint8(QoiDecoder.OP_RGBA).writeRgba(color);
        } else if (isInRange(red, 2) && isInRange(green, 2) && isInRange(blue, 2)) {
            bytes.writeUint8(QoiDecoder.OP_DIFF | (red + 2) << 4 | (green + 2) << 2 | (blue + 2));
        } else if (isInRange(green, 32) && isInRange(red - green, 8) && isInRange(blue - green, 8)) {
            bytes.writeUint8(QoiDecoder.OP_LUMA | (green + 32)).writeUint8((red - green + 8) << 4 | (blue - green + 8));
        } else {
            bytes.writeUint8(QoiDecoder.OP_RGB).writeRgb(color);
        }
    }

    private static boolean isInRange(int difference, int bias) {
        return difference >= -bias && difference < bias;
    }
}
