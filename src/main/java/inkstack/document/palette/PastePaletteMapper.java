package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.DitherOptions;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Remaps an image from another palette to a sprite's palette, as pasting requires. */
public final class PastePaletteMapper {
    /**
     * How to handle a color that the sprite lacks. Once the palette is full, {@link #APPEND} matches the least-used
     * colors instead, except in an image with true colors, which keeps them.
     */
    public enum Mode {
        MATCH,
        APPEND
    }

    /**
     * The updated sprite, and the image in its palette with its transparent index.
     *
     * @param addedCount the number of colors appended to the palette
     * @param matchedCount the number of colors replaced by their nearest entry
     */
    public record RemapResult(Sprite sprite, IndexedImage image, int addedCount, int matchedCount) {}

    private PastePaletteMapper() {}

    /** Returns the visible colors of {@code image} that no visible entry of the sprite has, in source palette order. */
    public static List<Integer> findMissingColors(Sprite sprite, IndexedImage image, Palette sourcePalette) {
        Set<Integer> existingColors = collectVisibleColors(sprite);
        int[] colors = sourcePalette.lookupTable(image.getTransparentIndex());
        return image.getUsedIndices().stream()
                .map(index -> colors[index])
                .filter(color -> color != Argb.TRANSPARENT && !existingColors.contains(color))
                .distinct()
                .boxed()
                .toList();
    }

    /**
     * Remaps {@code image}. An index with the same color in both palettes is preserved, so duplicate entries stay
     * distinct.
     */
    public static RemapResult remapImage(Sprite sprite, IndexedImage image, Palette sourcePalette, Mode mode) {
        if (image.hasTrueColor() && !sourcePalette.equals(sprite.palette())) {
            return remapTrueColors(sprite, ArgbImage.of(image, sourcePalette), mode);
        }
        int[] colors = sourcePalette.lookupTable(image.getTransparentIndex());
        List<Integer> missingColors = findMissingColors(sprite, image, sourcePalette);
        int freeEntryCount =
                mode == Mode.APPEND ? Palette.MAX_SIZE - sprite.palette().size() : 0;
        int[] counts = image.computeHistogram();
        Set<Integer> appendedColors = IntStream.range(0, colors.length)
                .boxed()
                .sorted(Comparator.comparingInt(index -> -counts[index]))
                .map(index -> colors[index])
                .filter(missingColors::contains)
                .distinct()
                .limit(freeEntryCount)
                .collect(Collectors.toSet());
        PaletteMerger merger = PaletteMerger.of(sprite.withFrames(List.of(AnimationFrame.DEFAULT)));
        missingColors.stream().filter(appendedColors::contains).forEach(color -> merger.findOrAddColor(color, -1));
        Sprite updatedSprite = merger.appendColorsTo(sprite);
        NearestColorSearch nearestSearch =
                new NearestColorSearch(updatedSprite.palette(), updatedSprite.transparentIndex());
        int[] table = IntStream.range(0, colors.length)
                .map(index -> {
                    int exactIndex = colors[index] == Argb.TRANSPARENT ? -1 : merger.findColor(colors[index], index);
                    return exactIndex >= 0 ? exactIndex : nearestSearch.findNearestIndex(colors[index]);
                })
                .toArray();
        return new RemapResult(
                updatedSprite,
                image.remap(table, updatedSprite.transparentIndex()),
                appendedColors.size(),
                missingColors.size() - appendedColors.size());
    }

    private static RemapResult remapTrueColors(Sprite sprite, ArgbImage image, Mode mode) {
        Set<Integer> existingColors = collectVisibleColors(sprite);
        int[] pixels = image.getPixels().clone();
        Arrays.parallelSort(pixels);
        int[] missingColors = IntStream.range(0, pixels.length)
                .filter(index -> index == 0 || pixels[index] != pixels[index - 1])
                .map(index -> pixels[index])
                .filter(color -> color != Argb.TRANSPARENT && !existingColors.contains(color))
                .toArray();
        boolean appendsColors =
                mode == Mode.APPEND && sprite.palette().size() + missingColors.length <= Palette.MAX_SIZE;
        Sprite updatedSprite = appendsColors ? PaletteEdits.appendColors(sprite, missingColors) : sprite;
        IndexedImage indices = ImageIndexer.createMapper(
                        updatedSprite.palette(), sprite.transparentIndex(), DitherOptions.NONE)
                .apply(image);
        return new RemapResult(
                updatedSprite,
                mode == Mode.APPEND && !appendsColors ? indices.withTrueColors(image) : indices,
                appendsColors ? missingColors.length : 0,
                mode == Mode.MATCH ? missingColors.length : 0);
    }

    private static Set<Integer> collectVisibleColors(Sprite sprite) {
        return sprite.palette().getVisibleIndices(sprite.transparentIndex()).stream()
                .map(sprite.palette()::get)
                .collect(Collectors.toSet());
    }
}
