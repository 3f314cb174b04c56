package inkstack.io.awt;

import com.twelvemonkeys.imageio.plugins.pcx.PCXImageReaderSpi;
import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.io.core.DecodeResult;
import inkstack.raster.Orientation;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Reads PCX. */
final class PcxReader {
    private static final int BIT_DEPTH_OFFSET = 3;
    private static final int LEFT_OFFSET = 4;
    private static final int RIGHT_OFFSET = 8;
    private static final int PLANE_COUNT_OFFSET = 65;
    private static final int PLANE_BYTES_OFFSET = 66;

    private PcxReader() {}

    static DecodeResult read(byte[] content) {
        BufferedImage image = PluginImages.read(new PCXImageReaderSpi(), content, false);
        if (content[BIT_DEPTH_OFFSET] == 1 && content[PLANE_COUNT_OFFSET] > 1) {
            mergeBitPlanes(content, image);
        }
        return AwtImageConverter.toDecodeResult(List.of(image), Orientation.UPRIGHT, new ArrayList<>());
    }

    /**
     * Replaces the indices of {@code image}, which the plug-in shifts down by one row. It receives a header that
     * declares the planes of each row as one row of bytes.
     */
    private static void mergeBitPlanes(byte[] content, BufferedImage image) {
        ByteBuffer file = ByteBuffer.wrap(content.clone()).order(ByteOrder.LITTLE_ENDIAN);
        int planeCount = content[PLANE_COUNT_OFFSET];
        int planeBytes = Short.toUnsignedInt(file.getShort(PLANE_BYTES_OFFSET));
        int rowBytes = planeCount * planeBytes;
        if (planeBytes * Byte.SIZE < image.getWidth() || rowBytes > SpriteLimits.MAX_DIMENSION) {
            throw new InvalidRequestException("invalid plane size " + planeBytes + " for width " + image.getWidth());
        }
        file.put(BIT_DEPTH_OFFSET, (byte) Byte.SIZE)
                .putShort(LEFT_OFFSET, (short) 0)
                .putShort(RIGHT_OFFSET, (short) (rowBytes - 1))
                .put(PLANE_COUNT_OFFSET, (byte) 1)
                .putShort(PLANE_BYTES_OFFSET, (short) rowBytes);
        BufferedImage planes = PluginImages.read(new PCXImageReaderSpi(), file.array(), false);
        int[] row = new int[rowBytes];
        for (int y = 0; y < image.getHeight(); y++) {
            planes.getRaster().getSamples(0, y, rowBytes, 1, 0, row);
            for (int x = 0; x < image.getWidth(); x++) {
                int index = 0;
                for (int plane = 0; plane < planeCount; plane++) {
                    index |= (row[plane * planeBytes + x / Byte.SIZE] >> (7 - x % Byte.SIZE) & 1) << plane;
                }
                image.getRaster().setSample(x, y, 0, index);
            }
        }
    }
}
