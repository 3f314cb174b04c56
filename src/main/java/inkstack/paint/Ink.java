package inkstack.paint;

import inkstack.color.Palette;
import inkstack.color.RampLookup;
import inkstack.raster.IndexedImage;
import inkstack.util.HashNoise;
import inkstack.util.LongByteView;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A paint mode: determines the new index of each pixel that a stroke covers. */
@FunctionalInterface
public interface Ink {
    /** The opacity, in percent, at which paint replaces a pixel. */
    int MAX_OPACITY = 100;

    /**
     * Paints the span {@code [left, right)} of row {@code y} in place. On entry the span contains the pixels from
     * before the stroke.
     */
    void paint(byte[] row, int y, int left, int right);

    /**
     * Returns whether a visible pixel (x, y) is painted even if its index does not change. Such a pixel loses its true
     * color; any other loses it only if its index changes.
     */
    default boolean coversPixel(int x, int y) {
        return false;
    }

    /** Returns this ink for painting over {@code original}, the image from before the stroke, whose other rows it may read. */
    default Ink withSource(IndexedImage original) {
        return this;
    }

    static Ink ofSolid(int index) {
        return new CoveringInk(
                (row, _, left, right) -> Arrays.fill(row, left, right, (byte) index), CoveringInk.ALL_PIXELS);
    }

    /** Paints only non-transparent pixels, which preserves the silhouette. */
    static Ink ofLockedAlpha(int index, int transparentIndex) {
        return new CoveringInk(
                ofMapping(oldIndex -> oldIndex == transparentIndex || index == transparentIndex ? oldIndex : index),
                index == transparentIndex ? 0 : CoveringInk.ALL_PIXELS);
    }

    /** Paints only pixels that have {@code sourceIndex}. */
    static Ink ofReplacement(int sourceIndex, int targetIndex) {
        return (row, _, left, right) -> {
            int x = left;
            for (; x + Long.BYTES <= right; x += Long.BYTES) {
                long word = LongByteView.get(row, x);
                LongByteView.set(
                        row,
                        x,
                        LongByteView.selectBytes(
                                LongByteView.findEqualBytes(word, sourceIndex),
                                targetIndex * LongByteView.ONE_PER_BYTE,
                                word));
            }
            for (; x < right; x++) {
                if (row[x] == (byte) sourceIndex) {
                    row[x] = (byte) targetIndex;
                }
            }
        };
    }

    /** Shifts each pixel {@code steps} lighter along its ramp. Never changes whether a pixel is transparent. */
    static Ink ofShading(RampLookup ramps, int steps, int transparentIndex) {
        return new ShadingInk(ramps, steps, transparentIndex);
    }

    /** Paints through a canvas-aligned 4×4 pattern, in which bit {@code 4 * y + x} enables a pixel. */
    static Ink ofPattern(int index, int patternBits) {
        Ink ink = (row, y, left, right) -> {
            int rowBits = patternBits >> (4 * (y & 3));
            for (int x = left; x < right; x++) {
                if (((rowBits >> (x & 3)) & 1) != 0) {
                    row[x] = (byte) index;
                }
            }
        };
        return new CoveringInk(ink, patternBits);
    }

    /** Replaces each pixel with the index of a pixel in the 3×3 block around it, which its position and {@code seed} select. */
    static Ink ofJumble(IndexedImage original, WrapAround wrap, int seed) {
        return (row, y, left, right) -> {
            for (int x = left; x < right; x++) {
                int neighbor = (int) (9 * HashNoise.sampleWhite(x, y, seed));
                row[x] = (byte)
                        original.get(wrap.wrapOrClampX(x + neighbor % 3 - 1), wrap.wrapOrClampY(y + neighbor / 3 - 1));
            }
        };
    }

    /**
     * Returns an ink that blends {@code percent} of this ink's result into each pixel of {@code original}, and paints the
     * entry of {@code palette} nearest to the blend. Thread-safe if this ink is.
     */
    default Ink withOpacity(int percent, Palette palette, IndexedImage original) {
        PaletteBlender blender = new PaletteBlender(palette, original.getTransparentIndex());
        return (row, y, left, right) -> {
            paint(row, y, left, right);
            PaletteBlender.Blend blend = blender.createBlend();
            for (int x = left; x < right; x++) {
                int oldIndex = original.get(x, y);
                int newIndex = row[x] & 0xff;
                if (newIndex != oldIndex) {
                    blend.addPixel(original, x, y, MAX_OPACITY - percent);
                    blend.addEntry(newIndex, percent);
                    row[x] = (byte) blend.resolveIndex(oldIndex, newIndex);
                }
            }
        };
    }

    static Ink ofMapping(IntUnaryOperator mapper) {
        byte[] table = new byte[Palette.MAX_SIZE];
        for (int index = 0; index < table.length; index++) {
            table[index] = (byte) mapper.applyAsInt(index);
        }
        return (row, _, left, right) -> {
            for (int x = left; x < right; x++) {
                row[x] = table[row[x] & 0xff];
            }
        };
    }

    /** Returns the image with this ink applied to {@code spans}. */
    default IndexedImage applyTo(IndexedImage image, SpanSource spans) {
        return StrokeBuffer.of(image).paintSpans(spans, this).image();
    }
}
