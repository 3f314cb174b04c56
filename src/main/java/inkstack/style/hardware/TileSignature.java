package inkstack.style.hardware;

import inkstack.color.Palette;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.style.rule.AnalyzedFrame;
import inkstack.style.rule.ColorIdBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The structure of a tile, independent of its colors. Tiles can share a pattern only if their signatures are equal. */
final class TileSignature implements PatternOccurrences.PositionedTile {
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record CachedPattern(int[] values, TilePattern pattern) {}

    private final Rect area;
    private final TilePattern signature;
    private final int[] colorIds;
    private final Orientation flip;
    /** Caches the last result, since an unedited tile usually receives the same values again. */
    private volatile @Nullable CachedPattern lastPattern;

    private TileSignature(Rect area, TilePattern signature, int[] colorIds, Orientation flip) {
        this.area = area;
        this.signature = signature;
        this.colorIds = colorIds;
        this.flip = flip;
    }

    static List<TileSignature> findAll(AnalyzedFrame frame, HardwareColorModel colorModel, boolean allowFlips) {
        Rect size = colorModel.getPatternSize();
        SignatureReader reader = new SignatureReader(frame, size);
        return frame.computePerBlock(
                List.of(TileSignature.class, allowFlips), size, 0, area -> reader.readSignature(area, allowFlips));
    }

    /**
     * Returns the occurrences of each signature. Their count is a lower bound on the pattern count of any slot order.
     */
    static PatternOccurrences findOccurrences(AnalyzedFrame frame, HardwareColorModel colorModel, boolean allowFlips) {
        return new PatternOccurrences(findAll(frame, colorModel, allowFlips), colorModel, allowFlips);
    }

    @Override
    public @Nullable TilePattern getStoredPattern(HardwareColorModel colorModel, boolean allowFlips) {
        return colorModel.isSpriteMode() && colorIds.length == 1 && colorIds[0] == AnalyzedFrame.TRANSPARENT
                ? null
                : signature;
    }

    /** Reads tiles of one size, reusing its buffers. Not thread-safe. */
    private static final class SignatureReader {
        private final ColorIdBuffer buffer;
        private final Rect size;
        /** For each flip, the row-major offset in the unflipped tile of each pixel. */
        private final int[][] offsetsByFlip;
        /** The local index plus 1 of each color id plus 1; 0 if it has none. */
        private final int[] localIndexById = new int[Palette.MAX_SIZE + 1];

        private final int[] colorIds = new int[Palette.MAX_SIZE + 1];
        /** The same two tables for the second flip of a comparison. */
        private final int[] otherLocalIndexById = new int[Palette.MAX_SIZE + 1];

        private final int[] otherColorIds = new int[Palette.MAX_SIZE + 1];
        private final TilePattern uniformSignature;

        SignatureReader(AnalyzedFrame frame, Rect size) {
            buffer = new ColorIdBuffer(frame, size);
            this.size = size;
            uniformSignature = new TilePattern(size.width(), new byte[size.width() * size.height()]);
            offsetsByFlip = new int[TilePattern.FLIPS.size()][uniformSignature.getLength()];
            for (int flipIndex = 0; flipIndex < offsetsByFlip.length; flipIndex++) {
                Orientation flip = TilePattern.FLIPS.get(flipIndex);
                Arrays.setAll(offsetsByFlip[flipIndex], offset -> {
                    int x = offset % size.width();
                    int y = offset / size.width();
                    return (flip.mirrorsY() ? size.height() - 1 - y : y) * size.width()
                            + (flip.mirrorsX() ? size.width() - 1 - x : x);
                });
            }
        }

        TileSignature readSignature(Rect area, boolean allowFlips) {
            buffer.moveTo(area.x(), area.y());
            if (buffer.isUniform()) {
                return new TileSignature(area, uniformSignature, new int[] {buffer.getColorId(0)}, Orientation.UPRIGHT);
            }
            int bestFlip = 0;
            for (int flip = 1; allowFlips && flip < offsetsByFlip.length; flip++) {
                bestFlip = isOrderedBefore(offsetsByFlip[flip], offsetsByFlip[bestFlip]) ? flip : bestFlip;
            }
            int[] offsets = offsetsByFlip[bestFlip];
            byte[] localIndices = new byte[offsets.length];
            int colorCount = 0;
            for (int position = 0; position < offsets.length; position++) {
                int colorId = buffer.getColorId(offsets[position]);
                if (localIndexById[colorId + 1] == 0) {
                    colorIds[colorCount++] = colorId;
                    localIndexById[colorId + 1] = colorCount;
                }
                localIndices[position] = (byte) (localIndexById[colorId + 1] - 1);
            }
            clearLocalIndices(colorCount);
            return new TileSignature(
                    area,
                    new TilePattern(size.width(), localIndices),
                    Arrays.copyOf(colorIds, colorCount),
                    TilePattern.FLIPS.get(bestFlip));
        }

        /** Returns whether the signature read at {@code offsets} sorts before the one at {@code otherOffsets}. */
        private boolean isOrderedBefore(int[] offsets, int[] otherOffsets) {
            int colorCount = 0;
            int difference = 0;
            for (int position = 0; position < offsets.length && difference == 0; position++) {
                int colorId = buffer.getColorId(offsets[position]);
                int otherId = buffer.getColorId(otherOffsets[position]);
                int localIndex = localIndexById[colorId + 1];
                int otherIndex = otherLocalIndexById[otherId + 1];
                if (localIndex != otherIndex) {
                    // A new color, with index 0, sorts after all known ones.
                    difference = Integer.compareUnsigned(localIndex - 1, otherIndex - 1);
                } else if (localIndex == 0) {
                    colorIds[colorCount] = colorId;
                    otherColorIds[colorCount++] = otherId;
                    localIndexById[colorId + 1] = colorCount;
                    otherLocalIndexById[otherId + 1] = colorCount;
                }
            }
            clearLocalIndices(colorCount);
            return difference < 0;
        }

        private void clearLocalIndices(int colorCount) {
            for (int index = 0; index < colorCount; index++) {
                localIndexById[colorIds[index] + 1] = 0;
                otherLocalIndexById[otherColorIds[index] + 1] = 0;
            }
        }
    }

    @Override
    public Rect area() {
        return area;
    }
    /** Returns the pixels numbered by first occurrence of their color, in the flip that sorts first. */
    TilePattern getSignature() {
        return signature;
    }

    int getColorCount() {
        return colorIds.length;
    }

    int getColorId(int localIndex) {
        return colorIds[localIndex];
    }

    boolean hasSameColors(TileSignature other) {
        return Arrays.equals(colorIds, other.colorIds);
    }
    /** Returns the tile's pattern, given the pixel value of each of its colors. */
    TilePattern toPattern(int[] values) {
        CachedPattern cached = lastPattern;
        if (cached == null || !Arrays.equals(cached.values, values)) {
            cached = new CachedPattern(
                    values, signature.map(localIndex -> values[localIndex]).flip(flip));
            lastPattern = cached;
        }
        return cached.pattern;
    }
}
