package inkstack.io.core;

import inkstack.color.Palette;
import inkstack.util.LongByteView;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/** Tracks the palette size that the decoded pixel indices require. Thread-safe. */
public final class MaxIndexTracker {
    private static final long HIGH_BITS = ~LongByteView.LOW_SEVEN_BITS;

    private final AtomicInteger requiredSize;

    public MaxIndexTracker(int paletteSize) {
        requiredSize = new AtomicInteger(paletteSize);
    }

    public void addIndices(byte[] indices, int offset, int length) {
        int currentSize = requiredSize.get();
        if (currentSize == Palette.MAX_SIZE) {
            return;
        }
        // Adding 256 - currentSize to each byte produces a carry exactly for the out-of-range indices.
        long addend = (Palette.MAX_SIZE - currentSize) * LongByteView.ONE_PER_BYTE;
        long carries = 0;

        int end = offset + length;
        int position = offset;
        for (; position + Long.BYTES <= end; position += Long.BYTES) {
            long word = LongByteView.get(indices, position);
            carries |= (word & addend) | ((word | addend) & ((word & ~HIGH_BITS) + (addend & ~HIGH_BITS)));
        }
        int newSize = currentSize;
        for (int i = (carries & HIGH_BITS) == 0 ? position : offset; i < end; i++) {
            newSize = Math.max(newSize, (indices[i] & 0xff) + 1);
        }
        if (newSize > currentSize) {
            requiredSize.accumulateAndGet(newSize, Math::max);
        }
    }

    /** Returns {@code palette} extended with {@code fillColor} to the required size. */
    public Palette padPalette(Palette palette, int fillColor) {
        int[] padding = new int[requiredSize.get() - palette.size()];
        Arrays.fill(padding, fillColor);
        return padding.length == 0 ? palette : palette.append(padding);
    }
}
