package inkstack.generate;

import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Merges a sprite's colors down to a maximum count, preserving its layers and palette. Hidden layers, such as height
 * maps, are not modified.
 */
final class ColorCountReducer {
    /** The weight of lightness relative to hue, because lightness defines the shapes. */
    private static final double LIGHTNESS_WEIGHT = 1.5;

    private ColorCountReducer() {}

    static Sprite reduceColors(Sprite sprite, int maxColors) {
        int[] pixelCounts = new int[Palette.MAX_SIZE];
        sprite.getAllLayers().stream()
                .filter(layer -> !layer.hasFlag(Layer.Flag.HIDDEN))
                .flatMap(layer -> layer.cels().getDistinctCels().stream())
                .map(Cel::image)
                .forEach(image -> {
                    int[] counts = image.computeHistogram();
                    Arrays.setAll(
                            pixelCounts,
                            index -> pixelCounts[index] + (index == image.getTransparentIndex() ? 0 : counts[index]));
                });
        Palette palette = sprite.palette();
        List<Integer> retainedIndices = new ArrayList<>(palette.sortByLightness(palette.getIndices().stream()
                .filter(index -> pixelCounts[index] > 0)
                .toList()));
        if (retainedIndices.size() <= maxColors) {
            return sprite;
        }
        List<OkLab> labColors = Arrays.stream(palette.toArray())
                .mapToObj(OkLab::of)
                .map(lab -> new OkLab(lab.l() * LIGHTNESS_WEIGHT, lab.a(), lab.b()))
                .toList();
        int[] remapTable = IntStream.range(0, Palette.MAX_SIZE).toArray();
        while (retainedIndices.size() > maxColors) {
            // Skip the darkest color, which is the outline. The square root protects small features, such as eyes.
            int removedIndex = retainedIndices.stream()
                    .skip(1)
                    .min(Comparator.comparingDouble(index -> Math.sqrt(pixelCounts[index])
                            * labColors
                                    .get(index)
                                    .distanceSquared(
                                            labColors.get(findNearestOtherIndex(index, retainedIndices, labColors)))))
                    .orElseThrow();
            int replacementIndex = findNearestOtherIndex(removedIndex, retainedIndices, labColors);
            retainedIndices.remove(Integer.valueOf(removedIndex));
            pixelCounts[replacementIndex] += pixelCounts[removedIndex];
            Arrays.setAll(
                    remapTable, index -> remapTable[index] == removedIndex ? replacementIndex : remapTable[index]);
        }
        return sprite.mapImages(image -> image.remap(remapTable, image.getTransparentIndex()))
                .mapLayers(layer -> layer.hasFlag(Layer.Flag.HIDDEN) ? sprite.getLayer(layer.id()) : layer);
    }

    private static int findNearestOtherIndex(int index, List<Integer> candidates, List<OkLab> labColors) {
        return candidates.stream()
                .filter(other -> other != index)
                .min(Comparator.comparingDouble(other -> labColors.get(index).distanceSquared(labColors.get(other))))
                .orElseThrow();
    }
}
