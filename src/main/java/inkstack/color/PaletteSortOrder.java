package inkstack.color;

import inkstack.util.Keyed;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** The sort keys for palette entries. Sorting is stable. */
public enum PaletteSortOrder implements Keyed {
    RAMPS("ramps", "Ramps"),
    HUE("hue", "Hue"),
    LIGHTNESS("lightness", "Lightness"),
    CHROMA("chroma", "Chroma"),
    ALPHA("alpha", "Alpha");

    private final String key;
    private final String label;

    PaletteSortOrder(String key, String label) {
        this.key = key;
        this.label = label;
    }

    @Override
    public String getKey() {
        return key;
    }

    public String getLabel() {
        return label;
    }

    /**
     * Returns {@code indices} in this order, with {@code transparentIndex} and entries of alpha 0 first. {@link #RAMPS}
     * keeps each of {@code ramps} together, and orders ramps by hue.
     *
     * @param transparentIndex negative for none
     */
    public List<Integer> sort(List<Integer> indices, Palette palette, int transparentIndex, List<Ramp> ramps) {
        Function<Integer, OkLab> toLab = index -> OkLab.of(palette.get(index));
        Comparator<Integer> byLightness =
                Comparator.comparingDouble(index -> toLab.apply(index).l());
        Comparator<Integer> comparator = switch (this) {
            case RAMPS -> createRampComparator(palette, new RampLookup(ramps));
            case HUE ->
                Comparator.<Integer>comparingDouble(index -> getHueSortKey(toLab.apply(index)))
                        .thenComparing(byLightness);
            case LIGHTNESS -> byLightness;
            case CHROMA ->
                Comparator.comparingDouble(index -> toLab.apply(index).getChroma());
            case ALPHA -> Comparator.comparingInt(index -> Argb.alpha(palette.get(index)));
        };
        Comparator<Integer> transparentFirst =
                Comparator.comparing(index -> index != transparentIndex && Argb.alpha(palette.get(index)) > 0);
        return indices.stream()
                .sorted(transparentFirst.thenComparing(comparator))
                .toList();
    }

    private static Comparator<Integer> createRampComparator(Palette palette, RampLookup ramps) {
        Function<Integer, Integer> toMiddleIndex = index -> ramps.findRamp(index)
                .map(ramp -> ramp.indices().get(ramp.indices().size() / 2))
                .orElse(index);
        return Comparator.<Integer, Boolean>comparing(
                        index -> ramps.findRamp(index).isEmpty())
                .thenComparingDouble(index -> getHueSortKey(OkLab.of(palette.get(toMiddleIndex.apply(index)))))
                .thenComparing(toMiddleIndex)
                .thenComparingInt(ramps::getStep);
    }

    private static double getHueSortKey(OkLab color) {
        return color.isGray() ? -1 : color.getHue();
    }
}
