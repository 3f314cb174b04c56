package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Converts images of other palettes for one sprite, and keeps every color exact. A missing color is appended to the
 * palette or, once that is full, becomes a true color. Not thread-safe.
 */
public final class ColorImporter {
    private final Sprite target;
    private final PaletteMerger merger;
    private final boolean tracksTrueColor;
    private boolean hasOverflowed;

    public ColorImporter(Sprite target) {
        this.target = target;
        merger = PaletteMerger.of(target);
        tracksTrueColor = target.hasTrueColor();
    }

    /**
     * Returns {@code image} in the target's indices, with the target's transparent index.
     *
     * @param targetPalette the palette of the frame that receives the image; an index with the same color there is kept
     * @param isOpaque whether a background layer receives the image, so that the transparent index is a color too
     */
    public IndexedImage importImage(
            IndexedImage image, Palette sourcePalette, Palette targetPalette, boolean isOpaque) {
        int transparentIndex = target.transparentIndex();
        int[] colors = sourcePalette.lookupTable(image.getTransparentIndex());
        int[] targetColors = targetPalette.lookupTable(isOpaque ? IndexedImage.OPAQUE : transparentIndex);
        int[] table = IntStream.range(0, Palette.MAX_SIZE).toArray();
        BitSet paintedIndices = findPaintedIndices(image);
        BitSet inexactIndices = new BitSet();
        image.getUsedIndices().stream().forEach(index -> {
            if (colors[index] == Argb.TRANSPARENT) {
                table[index] = transparentIndex;
            } else if (colors[index] != targetColors[index]) {
                table[index] = paintedIndices.get(index)
                        ? merger.findOrAddColor(colors[index], index)
                        : merger.findColor(colors[index], index);
                inexactIndices.set(index, table[index] < 0);
            }
        });
        if (!inexactIndices.isEmpty()) {
            NearestColorSearch search = new NearestColorSearch(merger.toPalette(), transparentIndex);
            inexactIndices.stream().forEach(index -> table[index] = search.findNearestVisibleIndex(colors[index]));
        }
        IndexedImage result = image.getUsedIndices().stream().allMatch(index -> table[index] == index)
                ? image
                : image.remap(table, isOpaque ? IndexedImage.OPAQUE : transparentIndex);
        if (inexactIndices.intersects(paintedIndices)) {
            hasOverflowed = true;
            IndexedImage.Builder builder = result.withTransparentIndex(transparentIndex).toBuilder();
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) {
                    if (inexactIndices.get(image.get(x, y))) {
                        builder.setTrueColor(x, y, table[image.get(x, y)], image.getColor(x, y, colors));
                    }
                }
            }
            return builder.build();
        }
        result = result.withTransparentIndex(transparentIndex);
        return tracksTrueColor && !result.tracksTrueColor() ? result.withTrueColorTracking() : result;
    }

    /** Returns {@code editedTarget}, which still has the target's palette, with the colors that the images require. */
    public Sprite appendColorsTo(Sprite editedTarget) {
        return merger.appendColorsTo(editedTarget);
    }

    /** Returns whether an indexed color became a true color because the palette is full. */
    public boolean hasOverflowed() {
        return hasOverflowed;
    }

    /** Returns the indices of the pixels that have no true color. */
    private static BitSet findPaintedIndices(IndexedImage image) {
        if (!image.hasTrueColor()) {
            return image.getUsedIndices();
        }
        BitSet indices = new BitSet();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getTrueColor(x, y) == IndexedImage.NO_TRUE_COLOR) {
                    indices.set(image.get(x, y));
                }
            }
        }
        return indices;
    }
}
