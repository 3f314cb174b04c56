package inkstack.raster;

import inkstack.color.ColorHistogram;
import inkstack.color.DitherOptions;
import inkstack.color.NearestColorSearch;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.color.QuantizationResult;
import inkstack.color.Quantizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Losslessly converts images that together have more colors than a palette holds. The groups that fit the palette
 * become indexed, and the others keep their true colors.
 */
final class TrueColorIndexer {
    /** Approximations fill the palette up to this size, which leaves free entries for the colors that the user adds. */
    private static final int FILLED_PALETTE_SIZE = 224;

    /** True-color images beyond this fraction of the maximum heap size are decoded again on demand. */
    private static final int HEAP_DIVISOR = 4;

    private final List<ArgbImage> images;
    private final @Nullable RunLengthImage[] exactImages;
    private final boolean[] isIndexed;
    private final ColorHistogram indexedHistogram = new ColorHistogram();

    /** {@code exactImages} has an element for each image, which is null if it has more than 255 visible colors. */
    TrueColorIndexer(List<ArgbImage> images, @Nullable RunLengthImage[] exactImages, List<ImageIndexer.Group> groups) {
        this.images = images;
        this.exactImages = exactImages;
        isIndexed = new boolean[images.size()];
        record Candidate(ImageIndexer.Group group, Set<Integer> colors) {}
        List<Candidate> candidates = groups.stream()
                .filter(group -> group.imageIndices().stream().allMatch(index -> exactImages[index] != null))
                .map(group -> new Candidate(group, collectColors(group)))
                .sorted(Comparator.<Candidate>comparingInt(
                                candidate -> candidate.group().rank())
                        .thenComparingInt(candidate -> candidate.colors().size()))
                .toList();
        Set<Integer> indexedColors = new HashSet<>();
        for (Candidate candidate : candidates) {
            candidate.colors().removeAll(indexedColors);
            if (indexedColors.size() + candidate.colors().size() < Palette.MAX_SIZE) {
                indexedColors.addAll(candidate.colors());
                for (int index : candidate.group().imageIndices()) {
                    isIndexed[index] = true;
                    Objects.requireNonNull(exactImages[index]).addTo(indexedHistogram);
                }
            }
        }
    }

    private Set<Integer> collectColors(ImageIndexer.Group group) {
        return group.imageIndices().stream()
                .flatMapToInt(index ->
                        Arrays.stream(Objects.requireNonNull(exactImages[index]).getVisibleColors()))
                .boxed()
                .collect(Collectors.toCollection(HashSet::new));
    }

    /**
     * Converts the images.
     *
     * @param histogram the colors of all images
     * @param imageBounds the size of each image
     */
    ImageIndexer.Result convert(
            ColorHistogram histogram, Rect[] imageBounds, @Nullable Palette storedPalette, boolean needsTransparency) {
        QuantizationResult quantization = selectPalette(histogram, storedPalette, needsTransparency);
        int transparentIndex = quantization.transparentIndex();
        NearestColorSearch nearestSearch = new NearestColorSearch(quantization.palette(), transparentIndex);
        Function<ArgbImage, IndexedImage> mapper =
                ImageIndexer.createMapper(quantization.palette(), transparentIndex, DitherOptions.NONE);
        long capacityBytes = Runtime.getRuntime().maxMemory() / HEAP_DIVISOR;
        long trueColorBytes = IntStream.range(0, images.size())
                .filter(index -> !isIndexed[index])
                .mapToLong(index -> (1L + Integer.BYTES) * imageBounds[index].width() * imageBounds[index].height())
                .sum();
        PixelPool pool = new PixelPool(capacityBytes);
        // The lazy images must not retain this instance.
        List<ArgbImage> sourceImages = images;
        List<IndexedImage> results = new ArrayList<>();
        for (int index = 0; index < images.size(); index++) {
            int imageIndex = index;
            RunLengthImage exactImage = exactImages[index];
            exactImages[index] = null;
            if (exactImage != null && (isIndexed[index] || exactImage.getVisibleColors().length == 0)) {
                results.add(exactImage.toIndexed(nearestSearch::findNearestIndex, transparentIndex, null));
            } else if (trueColorBytes <= capacityBytes) {
                results.add(attachTrueColors(images.get(index), mapper, nearestSearch));
            } else {
                results.add(IndexedImage.createLazyTrueColor(
                        imageBounds[index].width(),
                        imageBounds[index].height(),
                        transparentIndex,
                        pool,
                        () -> attachTrueColors(sourceImages.get(imageIndex), mapper, nearestSearch)));
            }
        }
        return new ImageIndexer.Result(quantization.palette(), transparentIndex, List.copyOf(results), List.of());
    }

    /** Returns the colors of the indexed groups, followed by approximations of the other colors. */
    private QuantizationResult selectPalette(
            ColorHistogram histogram, @Nullable Palette storedPalette, boolean needsTransparency) {
        // A large stored palette would leave no entries for approximations.
        boolean keepsStoredPalette = storedPalette != null && storedPalette.size() <= Palette.MAX_SIZE / 2;
        Palette palette = QuantizationResult.of(
                        indexedHistogram, QuantizationOptions.DEFAULT, keepsStoredPalette ? storedPalette : null, true)
                .palette();
        if (palette.size() < FILLED_PALETTE_SIZE) {
            Set<Integer> existingColors =
                    Arrays.stream(palette.toArray()).boxed().collect(Collectors.toSet());
            List<ColorHistogram.Entry> missingColors = histogram.getEntries().stream()
                    .filter(entry -> !existingColors.contains(entry.color()))
                    .toList();
            palette = palette.append(QuantizationResult.sortByLightness(
                    Quantizer.quantize(missingColors, FILLED_PALETTE_SIZE - palette.size())));
        }
        return new QuantizationResult(
                palette, needsTransparency ? palette.findFirstTransparentIndex() : IndexedImage.OPAQUE, List.of());
    }

    private static IndexedImage attachTrueColors(
            ArgbImage colors, Function<ArgbImage, IndexedImage> mapper, NearestColorSearch nearestSearch) {
        return mapper.apply(colors).withTrueColors(colors, nearestSearch::findNearestVisibleIndex);
    }
}
