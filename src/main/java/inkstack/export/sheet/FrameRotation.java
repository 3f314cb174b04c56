package inkstack.export.sheet;

import inkstack.document.InvalidRequestException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Selects the frames that a packed sheet stores rotated by 90°. It packs the frames upright, all landscape and all
 * portrait, and keeps the smallest result, so rotation never enlarges a sheet.
 *
 * @param rotatedImages the indices of the rotated images
 * @param boxes the box of each image, with the sides of the rotated ones swapped
 */
record FrameRotation(BitSet rotatedImages, List<PixelSize> boxes, List<List<PackedRectangle>> pageLayouts) {
    /**
     * @param isRotatable tests an image index
     * @param packer places boxes on pages
     * @param pageSizer returns the size of a page, and throws {@link InvalidRequestException} if it exceeds a fixed size
     */
    static FrameRotation findBest(
            List<PixelSize> uprightBoxes,
            IntPredicate isRotatable,
            Function<List<PixelSize>, List<List<PackedRectangle>>> packer,
            BiFunction<List<PackedRectangle>, List<PixelSize>, PixelSize> pageSizer) {
        BitSet portraitImages = new BitSet();
        BitSet landscapeImages = new BitSet();
        for (int index = 0; index < uprightBoxes.size(); index++) {
            PixelSize box = uprightBoxes.get(index);
            if (box.width() != box.height() && isRotatable.test(index)) {
                (box.width() < box.height() ? portraitImages : landscapeImages).set(index);
            }
        }
        FrameRotation best = pack(uprightBoxes, new BitSet(), packer);
        for (BitSet rotatedImages : List.of(portraitImages, landscapeImages)) {
            if (!rotatedImages.isEmpty()) {
                FrameRotation candidate = pack(uprightBoxes, rotatedImages, packer);
                if (Arrays.compare(candidate.computeCost(pageSizer), best.computeCost(pageSizer)) < 0) {
                    best = candidate;
                }
            }
        }
        return best;
    }

    private static FrameRotation pack(
            List<PixelSize> uprightBoxes,
            BitSet rotatedImages,
            Function<List<PixelSize>, List<List<PackedRectangle>>> packer) {
        List<PixelSize> boxes = new ArrayList<>(uprightBoxes);
        for (int index = rotatedImages.nextSetBit(0); index >= 0; index = rotatedImages.nextSetBit(index + 1)) {
            boxes.set(
                    index,
                    new PixelSize(boxes.get(index).height(), boxes.get(index).width()));
        }
        return new FrameRotation(rotatedImages, boxes, packer.apply(boxes));
    }

    /** Returns the page count and the total area; larger than any other cost if a fixed size is exceeded. */
    private long[] computeCost(BiFunction<List<PackedRectangle>, List<PixelSize>, PixelSize> pageSizer) {
        try {
            return new long[] {
                pageLayouts.size(),
                pageLayouts.stream()
                        .mapToLong(page -> pageSizer.apply(page, boxes).getArea())
                        .sum()
            };
        } catch (InvalidRequestException _) {
            return new long[] {Long.MAX_VALUE};
        }
    }
}
