package inkstack.paint;

import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.util.LongByteView;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Creates masks from images, and grows and shrinks them. */
public final class MaskOperations {
    private MaskOperations() {}

    /** Returns a mask of the non-transparent pixels. */
    public static Mask selectNonTransparent(IndexedImage image) {
        return selectMatching(image, index -> index != image.getTransparentIndex());
    }

    /** Returns a mask of the pixels whose index matches {@code predicate}. */
    public static Mask selectMatching(IndexedImage image, IntPredicate predicate) {
        Ink flagInk = Ink.ofMapping(index -> predicate.test(index) ? 1 : 0);
        byte[] row = RowBitmasks.createPaddedRow(image.getWidth());
        byte[] bits = new byte[row.length / Byte.SIZE];
        return Mask.ofRows(image.getBounds(), y -> {
            image.copyRow(0, y, image.getWidth(), row, 0);
            flagInk.paint(row, y, 0, image.getWidth());
            for (int i = 0; i < bits.length; i++) {
                bits[i] = (byte) LongByteView.packFlags(LongByteView.get(row, i * Byte.SIZE));
            }
            return BitSet.valueOf(bits);
        });
    }

    /** Dilates the mask by {@code radius} pixels, with round or square corners. */
    public static Mask grow(Mask mask, int radius, boolean round) {
        Brush brush = round ? Brush.ofCircle(2 * radius + 1) : Brush.ofSquare(2 * radius + 1);
        return mask.isEmpty()
                ? mask
                : brush.coverPath(SpanSource.of(mask)).toMask(mask.getBounds().grow(radius));
    }

    /** Erodes the mask by {@code radius} pixels. */
    public static Mask shrink(Mask mask, int radius, boolean round) {
        return mask.subtract(grow(Mask.of(mask.getBounds().grow(1)).subtract(mask), radius, round));
    }

    /** Returns the outermost {@code width} pixels of the mask. */
    public static Mask extractBorder(Mask mask, int width, boolean round) {
        return mask.subtract(shrink(mask, width, round));
    }
}
