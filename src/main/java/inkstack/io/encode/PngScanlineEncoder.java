package inkstack.io.encode;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.io.core.ByteWriter;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A PNG pixel format, which encodes images as scanlines.
 *
 * @param palette the palette, with alpha 0 in the transparent entry; null for the other color types, which {@code bitsPerPixel} tells apart
 */
record PngScanlineEncoder(int bitsPerPixel, @Nullable Palette palette) {
    static final PngScanlineEncoder RGBA = new PngScanlineEncoder(32, null);
    static final PngScanlineEncoder GRAY = new PngScanlineEncoder(8, null);
    static final PngScanlineEncoder GRAY_ALPHA = new PngScanlineEncoder(16, null);
    static final PngScanlineEncoder RGB = new PngScanlineEncoder(24, null);

    static final int HEADER_LENGTH = 13;
    static final byte GRAY_TYPE = 0;
    static final byte RGB_TYPE = 2;
    static final byte INDEXED_TYPE = 3;
    static final byte GRAY_ALPHA_TYPE = 4;
    static final byte RGBA_TYPE = 6;

    static PngScanlineEncoder of(EncodableImage image, PngBitDepth depth) {
        if (depth == PngBitDepth.RGBA) {
            return RGBA;
        }
        if (!(image instanceof EncodableImage.Indexed indexed)) {
            if (depth != PngBitDepth.AUTO) {
                throw new InvalidRequestException(
                        "bit depth " + depth
                                + " requires indexed color, but blended layers or multiple palettes produce true color; write RGBA");
            }
            return RGBA;
        }
        int transparentIndex = indexed.image().getTransparentIndex();
        Palette colors = indexed.palette().resize(Math.max(indexed.palette().size(), transparentIndex + 1));
        if (transparentIndex != IndexedImage.OPAQUE) {
            colors = colors.withColor(transparentIndex, Argb.withAlpha(colors.get(transparentIndex), 0));
        }
        int bits = depth == PngBitDepth.AUTO ? computeBitDepth(colors.size()) : depth.getBitsPerPixel();
        if (colors.size() <= 1 << bits) {
            return new PngScanlineEncoder(bits, colors);
        }
        int maxIndex = indexed.image().getUsedIndices().length() - 1;
        if (maxIndex >= 1 << bits) {
            throw new InvalidRequestException("bit depth " + bits + " cannot store palette index " + maxIndex
                    + "; expected a bit depth of at least " + computeBitDepth(maxIndex + 1));
        }
        return new PngScanlineEncoder(bits, colors.resize(1 << bits));
    }

    private static int computeBitDepth(int colorCount) {
        int bits = 1;
        while (colorCount > 1 << bits) {
            bits *= 2;
        }
        return bits;
    }

    byte getColorType() {
        return switch (bitsPerPixel) {
            case 32 -> RGBA_TYPE;
            case 24 -> RGB_TYPE;
            case 16 -> GRAY_ALPHA_TYPE;
            default -> palette != null ? INDEXED_TYPE : GRAY_TYPE;
        };
    }

    void writeHeader(PngChunkWriter chunks, int width, int height, PixelRatio pixelRatio) throws IOException {
        chunks.write(
                "IHDR",
                ByteBuffer.allocate(HEADER_LENGTH)
                        .putInt(width)
                        .putInt(height)
                        .put((byte) Math.min(8, bitsPerPixel))
                        .put(getColorType())
                        .array());
        if (!pixelRatio.isSquare()) {
            // Pixels per unit on each axis, so the terms are swapped. The last byte, 0, leaves the unit unspecified.
            chunks.write(
                    "pHYs",
                    ByteBuffer.allocate(9)
                            .putInt(pixelRatio.height())
                            .putInt(pixelRatio.width())
                            .array());
        }
        if (palette == null) {
            return;
        }
        byte[] alphas = new byte[palette.size()];
        int alphaCount = 0;
        for (int index = 0; index < palette.size(); index++) {
            alphas[index] = (byte) Argb.alpha(palette.get(index));
            alphaCount = Argb.isOpaque(palette.get(index)) ? alphaCount : index + 1;
        }
        chunks.write("PLTE", new ByteWriter().writeRgb(palette.toArray()).toBytes());
        if (alphaCount > 0) {
            chunks.write("tRNS", Arrays.copyOf(alphas, alphaCount));
        }
    }

    /** Returns the length of one scanline in bytes, including its filter byte. */
    int computeStride(int width) {
        return Math.toIntExact(1 + ((long) width * bitsPerPixel + 7) / 8);
    }

    /** Returns the unfiltered scanlines from {@code startRow} (inclusive) to {@code endRow} (exclusive). */
    byte[] encodeRows(EncodableImage image, int startRow, int endRow) {
        int width = image.getWidth();
        int stride = computeStride(width);
        byte[] rows = new byte[stride * (endRow - startRow)];
        if (bitsPerPixel <= 8 && image instanceof EncodableImage.Indexed indexed) {
            byte[] indices = new byte[width + 8];
            for (int y = startRow; y < endRow; y++) {
                indexed.image().copyRow(0, y, width, indices, 0);
                packIndices(indices, rows, (y - startRow) * stride + 1, stride - 1);
            }
            return rows;
        }
        int[] colors = image.crop(new Rect(0, startRow, width, endRow - startRow))
                .colors()
                .getPixels();
        ByteBuffer target = ByteBuffer.wrap(rows);
        int[] rgbaRow = new int[width];
        for (int y = 0; y < endRow - startRow; y++) {
            for (int x = 0; x < width; x++) {
                int color = colors[y * width + x];
                rgbaRow[x] = color << Byte.SIZE | color >>> (Integer.SIZE - Byte.SIZE);
            }
            writeColors(rgbaRow, target.position(y * stride + 1));
        }
        return rows;
    }

    private void writeColors(int[] rgbaRow, ByteBuffer target) {
        if (bitsPerPixel == Integer.SIZE) {
            target.asIntBuffer().put(rgbaRow);
            return;
        }
        for (int rgba : rgbaRow) {
            if (bitsPerPixel == Short.SIZE) {
                target.putShort((short) rgba);
            } else {
                target.putShort((short) (rgba >> 16)).put((byte) (rgba >> 8));
            }
        }
    }

    private void packIndices(byte[] indices, byte[] target, int offset, int length) {
        if (bitsPerPixel == 8) {
            System.arraycopy(indices, 0, target, offset, length);
            return;
        }
        if (bitsPerPixel == 4) {
            for (int i = 0; i < length; i++) {
                target[offset + i] = (byte) (indices[2 * i] << 4 | indices[2 * i + 1]);
            }
            return;
        }
        int sourceIndex = 0;
        for (int i = 0; i < length; i++) {
            int packed = 0;
            for (int bitCount = 0; bitCount < 8; bitCount += bitsPerPixel) {
                packed = packed << bitsPerPixel | indices[sourceIndex++];
            }
            target[offset + i] = (byte) packed;
        }
    }
}
