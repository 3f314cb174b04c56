package inkstack.io.encode;

import inkstack.color.Palette;
import inkstack.io.core.ByteWriter;
import inkstack.raster.Rect;
import inkstack.util.LongByteView;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The rectangle of pixels that one GIF frame draws over the screen.
 *
 * @param screen the result of {@link GifFrame#computeScreenAfter}
 * @param disposed whether {@code area} is cleared before the next frame
 */
@SuppressWarnings("ArrayRecordComponent") // These records are never compared.
record GifDeltaFrame(
        GifFrame frame, byte[] screen, Rect area, boolean disposed, int delayCentiseconds, boolean isFirstFrame) {
    private static final int KEEP = 1;
    private static final int RESTORE_BACKGROUND = 2;
    private static final int TRIAL_PIXELS = 1 << 15;

    /**
     * How to encode an unchanged pixel, which can be redrawn or left transparent. The encoder uses the primary index, or
     * the alternate one if only that extends an LZW match.
     */
    private enum Strategy {
        REDRAW(false, false),
        MASK(true, true),
        PREFER_MASK(true, false),
        PREFER_REDRAW(false, true);

        private final boolean masksPrimary;
        private final boolean masksAlternate;

        Strategy(boolean masksPrimary, boolean masksAlternate) {
            this.masksPrimary = masksPrimary;
            this.masksAlternate = masksAlternate;
        }

        /** Returns the compressed size in bytes. */
        int compress(byte[] indices, byte[] masked, LzwEncoder lzw) {
            return lzw.compress(masksPrimary ? masked : indices, masksAlternate ? masked : indices);
        }
    }

    /** {@code lzw} is used only during this call. */
    byte[] encode(int[] globalColors, LzwEncoder lzw) {
        byte[] indices = frame.crop(frame.pixels, area);
        int transparentIndex = frame.transparentIndex != GifFrame.NO_INDEX || (isFirstFrame && !disposed)
                ? frame.transparentIndex
                : findUnusedIndex(indices);
        boolean hasLocalTable = !Arrays.equals(frame.colors, globalColors);
        int tableBits = Integer.numberOfTrailingZeros(frame.colors.length);
        ByteWriter out = new ByteWriter()
                .writeBytes(new byte[] {0x21, (byte) 0xf9, 4})
                .writeUint8((disposed ? RESTORE_BACKGROUND : KEEP) << 2 | (transparentIndex < 0 ? 0 : 1))
                .writeUint16(delayCentiseconds)
                .writeUint8(Math.max(0, transparentIndex))
                .writeZeros(1);
        out.writeUint8(0x2c)
                .writeUint16(area.x())
                .writeUint16(area.y())
                .writeUint16(area.width())
                .writeUint16(area.height());
        if (hasLocalTable) {
            out.writeUint8(0x80 | (tableBits - 1)).writeRgb(frame.colors);
        } else {
            out.writeZeros(1);
        }
        lzw.setSymbolBits(Math.max(2, tableBits));
        Strategy strategy =
                isFirstFrame || transparentIndex < 0 ? Strategy.REDRAW : selectStrategy(transparentIndex, lzw);
        strategy.compress(
                indices, strategy == Strategy.REDRAW ? indices : maskUnchanged(indices, area, transparentIndex), lzw);
        lzw.writeTo(out);
        return out.toBytes();
    }

    /** Returns the strategy that best compresses a sample of the middle rows. */
    private Strategy selectStrategy(int transparentIndex, LzwEncoder lzw) {
        int rowCount = Math.min(area.height(), Math.ceilDiv(TRIAL_PIXELS, area.width()));
        Rect sample = new Rect(area.x(), area.y() + (area.height() - rowCount) / 2, area.width(), rowCount);
        byte[] indices = frame.crop(frame.pixels, sample);
        byte[] masked = maskUnchanged(indices, sample, transparentIndex);
        Strategy best = Strategy.REDRAW;
        if (Arrays.equals(indices, masked)) {
            return best;
        }
        int minByteCount = Integer.MAX_VALUE;
        for (Strategy strategy : Strategy.values()) {
            int byteCount = strategy.compress(indices, masked, lzw);
            if (byteCount < minByteCount) {
                minByteCount = byteCount;
                best = strategy;
            }
        }
        return best;
    }

    /** Returns {@code indices}, the frame's pixels in {@code bounds}, with those that the screen shows made transparent. */
    private byte[] maskUnchanged(byte[] indices, Rect bounds, int transparentIndex) {
        byte[] screenIndices = frame.crop(screen, bounds);
        byte[] masked = new byte[indices.length];
        long transparentWord = transparentIndex * LongByteView.ONE_PER_BYTE;
        int offset = 0;
        for (; offset + Long.BYTES <= masked.length; offset += Long.BYTES) {
            long word = LongByteView.get(indices, offset);
            long unchangedFlags = LongByteView.findEqualBytes(word ^ LongByteView.get(screenIndices, offset), 0);
            LongByteView.set(masked, offset, LongByteView.selectBytes(unchangedFlags, transparentWord, word));
        }
        for (; offset < masked.length; offset++) {
            masked[offset] = indices[offset] == screenIndices[offset] ? (byte) transparentIndex : indices[offset];
        }
        return masked;
    }

    private int findUnusedIndex(byte[] pixels) {
        boolean[] used = new boolean[Palette.MAX_SIZE];
        for (byte pixel : pixels) {
            used[pixel & 0xff] = true;
        }
        return IntStream.range(0, frame.colors.length)
                .filter(index -> !used[index])
                .findFirst()
                .orElse(GifFrame.NO_INDEX);
    }
}
