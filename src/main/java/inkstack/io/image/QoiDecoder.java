package inkstack.io.image;

import inkstack.color.Argb;
import inkstack.document.AnimationFrame;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.SpriteDecoder;
import inkstack.raster.ArgbImage;
import java.util.Arrays;
import java.util.List;

/** Decodes the Quite OK Image format. */
public final class QoiDecoder implements SpriteDecoder {
    public static final String SIGNATURE = "qoif";
    public static final int OP_INDEX = 0x00;
    public static final int OP_DIFF = 0x40;
    public static final int OP_LUMA = 0x80;
    public static final int OP_RUN = 0xc0;
    public static final int OP_RGB = 0xfe;
    public static final int OP_RGBA = 0xff;
    public static final int MAX_RUN_LENGTH = 62;
    public static final int CACHE_SIZE = 64;

    /** Returns the position of an ARGB color in the cache of recent colors. */
    public static int computeCacheIndex(int color) {
        return (3 * Argb.red(color) + 5 * Argb.green(color) + 7 * Argb.blue(color) + 11 * Argb.alpha(color))
                % CACHE_SIZE;
    }

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return ByteReader.hasSignature(content, 0, SIGNATURE);
    }

    @Override
    public DecodeResult decode(byte[] content) {
        ByteReader in = ByteReader.ofBigEndian(content).skip(SIGNATURE.length());
        long width = in.readUint32();
        long height = in.readUint32();
        SpriteLimits.requireSize(width, height);
        // The channel count and color space do not affect decoding. Fails early if even runs cannot fill the image.
        in.skip(2).duplicate().skip(width * height / MAX_RUN_LENGTH);
        HeapGuard.requireAvailable(width * height * (Integer.BYTES + 1));
        int[] pixels = new int[(int) (width * height)];
        int[] cache = new int[CACHE_SIZE];
        int color = Argb.BLACK;
        for (int offset = 0; offset < pixels.length; ) {
            int code = in.readUint8();
            int payload = code & ~OP_RUN;
            int runLength = 1;
            switch (code >= OP_RGB ? code : code & OP_RUN) {
                case OP_RGB -> color = Argb.withAlpha(in.readRgb(), Argb.alpha(color));
                case OP_RGBA -> color = in.readRgba();
                case OP_INDEX -> color = cache[payload];
                case OP_DIFF ->
                    color = addDifferences(color, (payload >> 4) - 2, (payload >> 2 & 3) - 2, (payload & 3) - 2);
                case OP_LUMA -> {
                    int green = payload - 32;
                    int redAndBlue = in.readUint8();
                    color = addDifferences(color, green + (redAndBlue >> 4) - 8, green, green + (redAndBlue & 15) - 8);
                }
                default -> runLength = Math.min(payload + 1, pixels.length - offset);
            }
            cache[computeCacheIndex(color)] = color;
            Arrays.fill(pixels, offset, offset + runLength, color);
            offset += runLength;
        }
        return SingleLayerSpriteFactory.fromTrueColor(
                List.of(new ArgbImage((int) width, (int) height, pixels)),
                null,
                List.of(AnimationFrame.DEFAULT),
                List.of());
    }

    private static int addDifferences(int color, int red, int green, int blue) {
        return Argb.of(
                (Argb.red(color) + red) & 0xff,
                (Argb.green(color) + green) & 0xff,
                (Argb.blue(color) + blue) & 0xff,
                Argb.alpha(color));
    }
}
