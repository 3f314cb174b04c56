package inkstack.io.image;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;

/** The pixel format of a PNG file, from its {@code IHDR}, {@code PLTE} and {@code tRNS} chunks. */
final class PngPixelFormat {
    private static final int GRAY = 0;
    private static final int RGB = 2;
    private static final int INDEXED = 3;
    private static final int GRAY_ALPHA = 4;
    private static final int RGBA = 6;
    private static final long NO_KEY = -1;

    final int width;
    final int height;
    final int bitDepth;
    final boolean interlaced;

    private final int colorType;
    private final int channelCount;
    private int[] paletteColors = new int[0];
    /** The samples of the transparent color, packed as 16 bits each. */
    private long colorKey = NO_KEY;

    private boolean lostPrecision;

    PngPixelFormat(ByteReader header) {
        long declaredWidth = header.readUint32();
        long declaredHeight = header.readUint32();
        SpriteLimits.requireSize(declaredWidth, declaredHeight);
        width = (int) declaredWidth;
        height = (int) declaredHeight;
        bitDepth = header.readUint8();
        colorType = header.readUint8();
        int compressionAndFilterMethods = header.readUint16();
        int interlace = header.readUint8();
        interlaced = interlace == 1;
        channelCount = switch (colorType) {
            case GRAY, INDEXED -> 1;
            case GRAY_ALPHA -> 2;
            case RGB -> 3;
            case RGBA -> 4;
            default -> 0;
        };
        boolean isDepthValid = Integer.bitCount(bitDepth) == 1
                && bitDepth >= (channelCount == 1 ? 1 : 8)
                && bitDepth <= (colorType == INDEXED ? 8 : 16);
        if (channelCount == 0 || !isDepthValid || compressionAndFilterMethods != 0 || interlace > 1) {
            throw new InvalidRequestException("invalid PNG header: color type " + colorType + ", bit depth " + bitDepth
                    + ", compression method " + (compressionAndFilterMethods >> 8) + ", filter method "
                    + (compressionAndFilterMethods & 0xff) + ", interlace method " + interlace
                    + "; expected a standard color type and depth, methods 0, and interlace 0 or 1");
        }
    }

    void readPalette(ByteReader in) {
        paletteColors = SingleLayerSpriteFactory.readRgbTable(in, Math.min(in.getRemaining() / 3, Palette.MAX_SIZE));
    }

    void readTransparency(ByteReader in) {
        if (colorType == INDEXED) {
            for (int index = 0; index < paletteColors.length && in.hasRemaining(); index++) {
                paletteColors[index] = Argb.withAlpha(paletteColors[index], in.readUint8());
            }
        } else if (colorType == GRAY || colorType == RGB) {
            colorKey = 0;
            for (int channel = 0; channel < channelCount; channel++) {
                colorKey = colorKey << 16 | (in.readUint16() & ((1 << bitDepth) - 1));
            }
        }
    }

    int getBitsPerPixel() {
        return channelCount * bitDepth;
    }

    /** Returns whether pixels are indices into {@link #getPalette}, which includes grayscale of up to 8 bits. */
    boolean isIndexed() {
        return getBitsPerPixel() <= Byte.SIZE;
    }

    boolean isPlainRgba() {
        return colorType == RGBA && bitDepth == Byte.SIZE;
    }

    boolean isPlainRgb() {
        return colorType == RGB && bitDepth == Byte.SIZE && colorKey == NO_KEY;
    }

    boolean isGray() {
        return colorType == GRAY;
    }

    ColorMode getColorMode() {
        return colorType == INDEXED ? ColorMode.INDEXED : channelCount < 3 ? ColorMode.GRAYSCALE : ColorMode.RGB;
    }

    Palette getPalette() {
        if (colorType == INDEXED) {
            if (paletteColors.length == 0) {
                throw new InvalidRequestException("indexed PNG has no palette; expected a PLTE chunk");
            }
            return Palette.of(paletteColors);
        }
        int[] grays = new int[1 << bitDepth];
        for (int level = 0; level < grays.length; level++) {
            int gray = level * 255 / (grays.length - 1);
            grays[level] = Argb.of(gray, gray, gray, level == colorKey ? 0 : 255);
        }
        return Palette.of(grays);
    }

    /** Returns whether {@link #getColor} has read a 16-bit sample that 8 bits cannot represent. */
    boolean hasLostPrecision() {
        return lostPrecision;
    }

    int getIndex(byte[] row, int x) {
        return (row[(x * bitDepth) >> 3] >> (Byte.SIZE - bitDepth - (x * bitDepth & 7))) & ((1 << bitDepth) - 1);
    }

    int getColor(byte[] row, int x) {
        int bytesPerSample = bitDepth >> 3;
        int offset = x * channelCount * bytesPerSample;
        int firstSample = row[offset] & 0xff;
        int color = channelCount < 3
                ? Argb.of(firstSample, firstSample, firstSample)
                : Argb.of(firstSample, row[offset + bytesPerSample] & 0xff, row[offset + 2 * bytesPerSample] & 0xff);
        for (int channel = 0; bytesPerSample == 2 && channel < channelCount; channel++) {
            lostPrecision |= row[offset + 2 * channel] != row[offset + 2 * channel + 1];
        }
        if (channelCount % 2 == 0) {
            return Argb.withAlpha(color, row[offset + (channelCount - 1) * bytesPerSample] & 0xff);
        }
        return colorKey != NO_KEY && readSamples(row, offset, bytesPerSample) == colorKey ? Argb.TRANSPARENT : color;
    }

    private long readSamples(byte[] row, int start, int bytesPerSample) {
        long samples = 0;
        for (int offset = start; offset < start + channelCount * bytesPerSample; offset += bytesPerSample) {
            samples = samples << 16
                    | (bytesPerSample == 1 ? row[offset] & 0xff : (row[offset] & 0xff) << 8 | (row[offset + 1] & 0xff));
        }
        return samples;
    }
}
