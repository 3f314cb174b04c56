package inkstack.color;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The palette selected for a set of true-color images.
 *
 * @param transparentIndex the index for transparent pixels; negative for none
 * @param conversionWarnings user-facing descriptions of what mapping to the palette changes; empty if it contains every
 *     color
 */
public record QuantizationResult(Palette palette, int transparentIndex, List<String> conversionWarnings) {
    /**
     * Selects a palette for the colors in {@code histogram}. A target palette that is used in full keeps its indices,
     * and a missing transparent entry is appended; in any other palette a new transparent entry is first.
     *
     * @param storedPalette a palette whose order and names are kept if the conversion is lossless, or null
     * @param reserveTransparentEntry whether to include a transparent entry even if no pixel is transparent
     */
    public static QuantizationResult of(
            ColorHistogram histogram,
            QuantizationOptions options,
            @Nullable Palette storedPalette,
            boolean reserveTransparentEntry) {
        List<ColorHistogram.Entry> colors = histogram.getEntries();
        Palette targetPalette = options.palette();
        boolean needsTransparency = reserveTransparentEntry || histogram.hasTransparentPixels();
        int maxColors = Math.min(options.maxColors(), needsTransparency ? Palette.MAX_SIZE - 1 : Palette.MAX_SIZE);
        Palette palette;
        if (targetPalette != null) {
            needsTransparency |= colors.stream().anyMatch(entry -> Argb.alpha(entry.color()) < 128);
            palette = targetPalette.getVisibleIndices(-1).size() <= options.maxColors()
                    ? addTransparentEntry(targetPalette, needsTransparency, colors)
                    : createPalette(Quantizer.selectFromPalette(targetPalette, colors, maxColors), needsTransparency);
        } else if (storedPalette != null
                && options.isUnconstrained()
                && histogram.isExact()
                && colors.size() <= maxColors) {
            palette = extendPalette(storedPalette, colors, needsTransparency);
        } else {
            palette = createPalette(sortByLightness(Quantizer.quantize(colors, maxColors)), needsTransparency);
        }
        return new QuantizationResult(
                palette,
                needsTransparency ? palette.findFirstTransparentIndex() : -1,
                describeColorLoss(histogram, colors, palette, targetPalette != null));
    }

    /** Returns the ARGB {@code colors} from darkest to lightest. */
    public static int[] sortByLightness(int[] colors) {
        return Arrays.stream(colors)
                .boxed()
                .sorted(Comparator.comparingDouble(color -> OkLab.of(color).l()))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static Palette createPalette(int[] colors, boolean needsTransparency) {
        return needsTransparency || colors.length == 0
                ? Palette.of(Argb.TRANSPARENT).append(colors)
                : Palette.of(colors);
    }

    /** Appends a transparent entry if one is needed. In a full palette it replaces the least-used entry. */
    private static Palette addTransparentEntry(
            Palette targetPalette, boolean needsTransparency, List<ColorHistogram.Entry> colors) {
        if (!needsTransparency || targetPalette.findFirstTransparentIndex() >= 0) {
            return targetPalette;
        }
        if (targetPalette.size() < Palette.MAX_SIZE) {
            return targetPalette.append(Argb.TRANSPARENT);
        }
        NearestColorSearch nearestSearch = new NearestColorSearch(targetPalette, -1);
        long[] pixelCounts = new long[targetPalette.size()];
        colors.forEach(entry -> pixelCounts[nearestSearch.findNearestIndex(entry.color())] += entry.pixelCount());
        return targetPalette.withColor(
                Collections.min(targetPalette.getIndices(), Comparator.comparingLong(index -> pixelCounts[index])),
                Argb.TRANSPARENT);
    }

    private static Palette extendPalette(
            Palette storedPalette, List<ColorHistogram.Entry> colors, boolean needsTransparency) {
        record Slot(int color, String name, boolean required) {}
        Set<Integer> missingColors =
                colors.stream().map(ColorHistogram.Entry::color).collect(Collectors.toCollection(LinkedHashSet::new));
        List<Slot> slots = new ArrayList<>();
        if (needsTransparency && storedPalette.findFirstTransparentIndex() < 0) {
            slots.add(new Slot(Argb.TRANSPARENT, "", true));
        }
        for (int index = 0; index < storedPalette.size(); index++) {
            boolean required = missingColors.remove(storedPalette.get(index))
                    || (needsTransparency && index == storedPalette.findFirstTransparentIndex());
            slots.add(new Slot(storedPalette.get(index), storedPalette.getName(index), required));
        }
        for (int color : sortByLightness(
                missingColors.stream().mapToInt(Integer::intValue).toArray())) {
            slots.add(new Slot(color, "", true));
        }
        for (int slotIndex = slots.size() - 1; slots.size() > Palette.MAX_SIZE; slotIndex--) {
            if (!slots.get(slotIndex).required()) {
                slots.remove(slotIndex);
            }
        }
        return Palette.of(slots.stream().mapToInt(Slot::color).toArray())
                .withNames(slots.stream().map(Slot::name).toList());
    }

    private static List<String> describeColorLoss(
            ColorHistogram histogram, List<ColorHistogram.Entry> colors, Palette palette, boolean hasTargetPalette) {
        Set<Integer> paletteColors = Arrays.stream(palette.toArray()).boxed().collect(Collectors.toSet());
        if (histogram.isExact() && colors.stream().allMatch(entry -> paletteColors.contains(entry.color()))) {
            return List.of();
        }
        String sourceColorCount = String.format(
                Locale.ROOT,
                histogram.isExact() ? "%,d" : "more than %,d",
                histogram.isExact() ? colors.size() : ColorHistogram.MAX_EXACT_COLORS);
        int resultColorCount = palette.getVisibleIndices(-1).size();
        String warning = sourceColorCount + " colors were "
                + (hasTargetPalette ? "matched to a palette of " : "reduced to ") + resultColorCount;
        boolean alphaLost = colors.stream().anyMatch(entry -> !Argb.isOpaque(entry.color()))
                && paletteColors.stream().allMatch(color -> Argb.isOpaque(color) || Argb.alpha(color) == 0);
        return alphaLost
                ? List.of(warning, "partly transparent pixels became opaque or fully transparent")
                : List.of(warning);
    }
}
