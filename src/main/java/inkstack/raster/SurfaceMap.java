package inkstack.raster;

import inkstack.color.Argb;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The normal and the height of each pixel of an image. A normal has x to the right, y up and z toward the viewer. A
 * height is a gray level from 0 to 255. Immutable; equality compares texels.
 */
public final class SurfaceMap {
    private static final double CHANNEL_SCALE = 127.5;
    private static final int HEIGHT_SHIFT = 24;

    private final int width;
    private final int height;
    private final int[] texels;

    /** Takes ownership of {@code texels}, which are results of {@link #packTexel} in row-major order. */
    public SurfaceMap(int width, int height, int[] texels) {
        if (texels.length != (long) width * height) {
            throw new IllegalArgumentException(
                    "texel count is " + texels.length + "; expected " + width + "×" + height);
        }
        this.width = width;
        this.height = height;
        this.texels = texels;
    }

    /** Returns the texel of a non-zero normal, which need not have unit length. {@code heightLevel} is clamped. */
    public static int packTexel(double x, double y, double z, int heightLevel) {
        double scale = CHANNEL_SCALE / Math.sqrt(x * x + y * y + z * z);
        return Argb.of(
                (int) Math.round(CHANNEL_SCALE + x * scale),
                (int) Math.round(CHANNEL_SCALE + y * scale),
                (int) Math.round(CHANNEL_SCALE + z * scale),
                Argb.clampChannel(heightLevel));
    }

    /** Reverses {@link #toBytes}. */
    public static SurfaceMap fromBytes(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int width = buffer.getInt();
        int[] texels = new int[buffer.remaining() / Integer.BYTES];
        buffer.asIntBuffer().get(texels);
        return new SurfaceMap(width, texels.length / width, texels);
    }

    /** Returns the width and the texels, for {@link #fromBytes}. */
    public byte[] toBytes() {
        ByteBuffer buffer = ByteBuffer.allocate(Integer.BYTES * (texels.length + 1));
        buffer.putInt(width).asIntBuffer().put(texels);
        return buffer.array();
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /** Returns the dot product of the normal at ({@code column}, {@code row}) and the vector (x, y, z). */
    public double computeDotProduct(int column, int row, double x, double y, double z) {
        int texel = texels[row * width + column];
        return (Argb.red(texel) * x + Argb.green(texel) * y + Argb.blue(texel) * z) / CHANNEL_SCALE - (x + y + z);
    }

    /** Returns {@code area} of this map enlarged by the integer {@code scale}. {@code area} is in enlarged pixels. */
    public SurfaceMap crop(Rect area, int scale) {
        int[] result = new int[area.width() * area.height()];
        for (int y = 0; y < area.height(); y++) {
            int rowStart = (area.y() + y) / scale * width;
            for (int x = 0; x < area.width(); x++) {
                result[y * area.width() + x] = texels[rowStart + (area.x() + x) / scale];
            }
        }
        return new SurfaceMap(area.width(), area.height(), result);
    }

    /**
     * Returns the normal map, with the alpha of {@code colors}, which has the same size.
     *
     * @param flipsGreen whether green increases downward instead of upward
     */
    public ArgbImage toNormalImage(ArgbImage colors, boolean flipsGreen) {
        int flipMask = flipsGreen ? 0xff00 : 0;
        int[] pixels = new int[texels.length];
        Arrays.setAll(pixels, index -> copyAlpha(colors.getPixels()[index], texels[index] ^ flipMask));
        return new ArgbImage(width, height, pixels);
    }

    /** Returns the gray height map, with the alpha of {@code colors}, which has the same size. */
    public ArgbImage toHeightImage(ArgbImage colors) {
        int[] pixels = new int[texels.length];
        Arrays.setAll(
                pixels, index -> copyAlpha(colors.getPixels()[index], (texels[index] >>> HEIGHT_SHIFT) * 0x010101));
        return new ArgbImage(width, height, pixels);
    }

    private static int copyAlpha(int source, int rgb) {
        return Argb.alpha(source) == 0 ? Argb.TRANSPARENT : Argb.withAlpha(rgb, Argb.alpha(source));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SurfaceMap that && width == that.width && Arrays.equals(texels, that.texels);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(texels);
    }
}
