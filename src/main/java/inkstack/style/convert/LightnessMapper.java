package inkstack.style.convert;

import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.style.hardware.ColorSubsetSelector;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Maps colors to a ramp of shades by lightness alone, keeping distinct colors distinct. */
public final class LightnessMapper {
    /** The lightness that maps to the darkest shade. */
    private static final double MIN_LIGHTNESS = 0.1;

    private LightnessMapper() {}

    /**
     * Returns the index in {@code shades} for each of {@code colors}. Both must be sorted from light to dark, with no
     * more colors than shades.
     */
    public static int[] matchShades(int[] colors, int[] shades) {
        int[] shadeIndices = new int[colors.length];
        for (int i = 0; i < colors.length; i++) {
            double darkness = (1 - OkLab.of(colors[i]).l()) / (1 - MIN_LIGHTNESS);
            int targetIndex = (int) Math.round(darkness * (shades.length - 1));
            shadeIndices[i] = Math.max(
                    i == 0 ? 0 : shadeIndices[i - 1] + 1, Math.min(targetIndex, shades.length - colors.length + i));
        }
        boolean isExactMatch =
                Arrays.stream(colors).allMatch(color -> Arrays.stream(shades).anyMatch(shade -> shade == color));
        return isExactMatch
                ? Arrays.stream(colors)
                        .map(color -> Arrays.stream(shades).boxed().toList().indexOf(color))
                        .toArray()
                : shadeIndices;
    }

    public static int[] sortLightestFirst(IntStream colors) {
        return colors.distinct()
                .boxed()
                .sorted(Comparator.comparingDouble(color -> -OkLab.of(color).l()))
                .mapToInt(color -> color)
                .toArray();
    }

    static List<OkLab> toGrayscale(Palette palette) {
        return Arrays.stream(palette.toArray())
                .mapToObj(color -> new OkLab(OkLab.of(color).l(), 0, 0))
                .toList();
    }

    /**
     * Maps each entry of {@code palette} to one of {@code shades}, keeping the values with the highest {@code weights}
     * distinct.
     */
    static Palette mapPalette(Palette palette, int[] weights, Palette shades) {
        List<OkLab> grays = toGrayscale(palette);
        int[] ramp = sortLightestFirst(Arrays.stream(shades.toArray()));
        ColorSubsetSelector selector = ColorSubsetSelector.of(grays, grays);
        int[] selectedIndices = selector.selectSubset(weights, ramp.length, -1);
        if (selectedIndices.length == 0) {
            return palette;
        }
        List<Integer> colors = Arrays.stream(
                        sortLightestFirst(Arrays.stream(selectedIndices).map(palette::get)))
                .boxed()
                .toList();
        int[] shadeIndices =
                matchShades(colors.stream().mapToInt(color -> color).toArray(), ramp);
        return Palette.of(IntStream.range(0, palette.size())
                .map(index ->
                        ramp[shadeIndices[colors.indexOf(palette.get(selector.findNearest(selectedIndices, index)))]])
                .toArray());
    }
}
