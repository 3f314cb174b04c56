package inkstack.io.core;

import inkstack.color.Argb;
import inkstack.util.LongByteView;
import java.nio.ByteBuffer;

/** Converts pixels stored as red, green, blue and alpha bytes to packed ARGB. */
public final class RgbaBytes {
    private RgbaBytes() {}

    /**
     * Converts the first {@code count} pixels of {@code bytes} and stores them in {@code pixels}, starting at
     * {@code offset}.
     */
    public static void toArgb(byte[] bytes, int[] pixels, int offset, int count) {
        ByteBuffer.wrap(bytes).asIntBuffer().get(pixels, offset, count);
        for (int index = offset; index < offset + count; index++) {
            pixels[index] = Integer.rotateRight(pixels[index], Byte.SIZE);
        }
    }

    /** Like {@link #toArgb}, for three-byte pixels without alpha. */
    public static void rgbToArgb(byte[] bytes, int[] pixels, int offset, int count) {
        int pixelIndex = 0;
        for (; 3 * pixelIndex + Long.BYTES <= 3 * count; pixelIndex += 2) {
            long pixelPair = Long.reverseBytes(LongByteView.get(bytes, 3 * pixelIndex));
            pixels[offset + pixelIndex] = Argb.BLACK | (int) (pixelPair >>> 40);
            pixels[offset + pixelIndex + 1] = Argb.BLACK | (int) (pixelPair >>> 16);
        }
        for (; pixelIndex < count; pixelIndex++) {
            pixels[offset + pixelIndex] = Argb.of(
                    bytes[3 * pixelIndex] & 0xff, bytes[3 * pixelIndex + 1] & 0xff, bytes[3 * pixelIndex + 2] & 0xff);
        }
    }
}
