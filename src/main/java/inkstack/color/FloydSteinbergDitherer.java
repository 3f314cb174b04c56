package inkstack.color;

/** Floyd–Steinberg error diffusion with serpentine scanning. */
final class FloydSteinbergDitherer implements Ditherer {
    private static final int CHANNEL_COUNT = 3;

    private final Palette palette;
    private final NearestColorCache nearestCache;
    // Per-channel errors in sixteenths, with one padding pixel at each end.
    private int[] currentRowErrors = {};
    private int[] nextRowErrors = {};

    FloydSteinbergDitherer(Palette palette, NearestColorCache nearestCache) {
        this.palette = palette;
        this.nearestCache = nearestCache;
    }

    @Override
    public void mapRow(int[] pixels, int offset, int y, byte[] indices) {
        int width = indices.length;
        currentRowErrors = y == 0 ? new int[(width + 2) * CHANNEL_COUNT] : nextRowErrors;
        nextRowErrors = new int[currentRowErrors.length];
        int direction = y % 2 == 0 ? 1 : -1;
        int previousColor = Argb.TRANSPARENT;
        int index = nearestCache.findNearestIndex(previousColor);
        boolean skipDiffusion = true;
        for (int x = direction > 0 ? 0 : width - 1; x >= 0 && x < width; x += direction) {
            int color = pixels[offset + x];
            if (color != previousColor) {
                previousColor = color;
                index = nearestCache.findNearestIndex(color);
                skipDiffusion = !Argb.isOpaque(color) || palette.get(index) == color;
            }
            indices[x] = (byte)
                    (skipDiffusion ? index : ditherPixel(color, (x + 1) * CHANNEL_COUNT, direction * CHANNEL_COUNT));
        }
    }

    private int ditherPixel(int color, int errorOffset, int pixelStride) {
        int red = addError(Argb.red(color), errorOffset);
        int green = addError(Argb.green(color), errorOffset + 1);
        int blue = addError(Argb.blue(color), errorOffset + 2);
        int index = nearestCache.findNearestIndex(Argb.of(red, green, blue));
        int paletteColor = palette.get(index);
        distributeError(red - Argb.red(paletteColor), errorOffset, pixelStride);
        distributeError(green - Argb.green(paletteColor), errorOffset + 1, pixelStride);
        distributeError(blue - Argb.blue(paletteColor), errorOffset + 2, pixelStride);
        return index;
    }

    /**
     * Clamps the sum; otherwise the error of a color outside the palette's gamut would grow without bound and smear.
     */
    private int addError(int channel, int errorOffset) {
        return Argb.clampChannel(channel + ((currentRowErrors[errorOffset] + 8) >> 4));
    }

    private void distributeError(int error, int errorOffset, int pixelStride) {
        currentRowErrors[errorOffset + pixelStride] += 7 * error;
        nextRowErrors[errorOffset - pixelStride] += 3 * error;
        nextRowErrors[errorOffset] += 5 * error;
        nextRowErrors[errorOffset + pixelStride] += error;
    }
}
