package inkstack.style.hardware;

import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.util.LongByteView;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The pixel values of a tile or hardware sprite, in row-major order. */
public final class TilePattern {
    /** The four flips. Bit 0 of an index mirrors horizontally, and bit 1 vertically. */
    public static final List<Orientation> FLIPS =
            List.of(Orientation.UPRIGHT, Orientation.FLIP_HORIZONTAL, Orientation.FLIP_VERTICAL, Orientation.HALF_TURN);

    private final int width;
    private final byte[] values;
    private final int hash;

    private final boolean blank;
    private @Nullable TilePattern canonicalFlip;

    /** Takes ownership of {@code values}, without copying. */
    TilePattern(int width, byte[] values) {
        this.width = width;
        this.values = values;
        long mixedHash = 0;
        long combinedBits = 0;
        for (int index = 0; index + Long.BYTES <= values.length; index += Long.BYTES) {
            long word = LongByteView.get(values, index);
            combinedBits |= word;
            mixedHash = (Long.rotateLeft(mixedHash, 29) ^ word) * 0x9e3779b97f4a7c15L;
        }

        hash = Long.hashCode(mixedHash);
        blank = combinedBits == 0;
    }

    /** Creates a pattern from the value at each (x, y). Both sides of {@code size} must be multiples of 8. */
    public static TilePattern of(Rect size, IntBinaryOperator valueAt) {
        byte[] values = new byte[size.width() * size.height()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                values[y * size.width() + x] = (byte) valueAt.applyAsInt(x, y);
            }
        }
        return new TilePattern(size.width(), values);
    }

    /** Returns the orientations in which a console can draw a pattern. */
    public static List<Orientation> getOrientations(boolean allowFlips) {
        return allowFlips ? FLIPS : FLIPS.subList(0, 1);
    }

    public Rect getSize() {
        return Rect.ofSize(width, values.length / width);
    }

    public int getLength() {
        return values.length;
    }

    public int get(int position) {
        return values[position] & 0xff;
    }

    public int get(int x, int y) {
        return get(y * width + x);
    }

    public boolean isBlank() {
        return blank;
    }

    public TilePattern map(IntUnaryOperator change) {
        byte[] newValues = new byte[values.length];
        for (int index = 0; index < values.length; index++) {
            newValues[index] = (byte) change.applyAsInt(get(index));
        }
        return new TilePattern(width, newValues);
    }

    public TilePattern flip(Orientation flip) {
        if (!flip.mirrorsX() && !flip.mirrorsY()) {
            return this;
        }
        int height = values.length / width;
        byte[] flipped = new byte[values.length];
        for (int y = 0; y < height; y++) {
            int sourceOffset = (flip.mirrorsY() ? height - 1 - y : y) * width;
            if (flip.mirrorsX()) {
                for (int x = 0; x < width; x++) {
                    flipped[y * width + x] = values[sourceOffset + width - 1 - x];
                }
            } else {
                System.arraycopy(values, sourceOffset, flipped, y * width, width);
            }
        }
        return new TilePattern(width, flipped);
    }

    /** Returns the lexicographically smallest flip, which is the same for all four flips. */
    TilePattern getCanonicalFlip() {
        TilePattern canonical = canonicalFlip;
        if (canonical == null) {
            canonical = this;
            for (Orientation flip : FLIPS) {
                TilePattern flipped = flip(flip);
                canonical = flipped.compare(canonical) < 0 ? flipped : canonical;
            }
            canonicalFlip = canonical;
        }
        return canonical;
    }

    int compare(TilePattern other) {
        return Arrays.compare(values, other.values);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TilePattern that
                && hash == that.hash
                && width == that.width
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
