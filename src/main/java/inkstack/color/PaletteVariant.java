package inkstack.color;

import com.google.gson.annotations.SerializedName;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A named palette swap.
 *
 * @param colors the ARGB overrides, by palette index
 * @param tint the adjustment applied to every entry without an override, including entries added later; null for none
 */
public record PaletteVariant(
        @SerializedName("name") String name,
        @SerializedName("colors") SortedMap<Integer, Integer> colors,
        @SerializedName("tint") @Nullable ColorAdjustment tint) {
    /** A lightness inversion smaller than this is not visible. */
    private static final double LIGHTNESS_TOLERANCE = 0.01;

    /** Stores an unmodifiable copy of {@code colors}. */
    public PaletteVariant {
        colors = Collections.unmodifiableSortedMap(new TreeMap<>(colors));
    }

    /** Creates a variant with overrides only. */
    public PaletteVariant(String name, SortedMap<Integer, Integer> colors) {
        this(name, colors, null);
    }

    /** Returns a variant with no overrides and no adjustment. */
    public static PaletteVariant ofName(String name) {
        return new PaletteVariant(name, new TreeMap<>());
    }

    /** Returns {@code basePalette} with the adjustment and overrides applied. Overrides past its end are ignored. */
    public Palette applyTo(Palette basePalette) {
        int[] swappedColors = (tint == null ? basePalette : basePalette.map(tint)).toArray();
        colors.subMap(0, basePalette.size()).forEach((index, color) -> swappedColors[index] = color);
        return basePalette.withColors(swappedColors);
    }

    /** Returns a renamed copy. */
    public PaletteVariant withName(String newName) {
        return new PaletteVariant(newName, colors, tint);
    }

    /** Returns a copy with another adjustment, or with none for null. */
    public PaletteVariant withTint(@Nullable ColorAdjustment newTint) {
        return new PaletteVariant(name, colors, newTint);
    }

    /** Returns a copy with all overrides replaced. */
    public PaletteVariant withColors(SortedMap<Integer, Integer> newColors) {
        return new PaletteVariant(name, newColors, tint);
    }

    /** Returns a copy that overrides {@code index} with an ARGB color. */
    public PaletteVariant withColor(int index, int color) {
        SortedMap<Integer, Integer> newColors = new TreeMap<>(colors);
        newColors.put(index, color);
        return withColors(newColors);
    }

    /** Returns a copy without overrides for {@code indices}. */
    public PaletteVariant withoutColors(Collection<Integer> indices) {
        SortedMap<Integer, Integer> newColors = new TreeMap<>(colors);
        newColors.keySet().removeAll(indices);
        return withColors(newColors);
    }

    /**
     * Returns a copy that overrides each entry of {@code ramp} with the proportional replacement color.
     *
     * @param replacementColors one or more ARGB colors, darkest first
     */
    public PaletteVariant withRamp(Ramp ramp, int[] replacementColors) {
        PaletteVariant result = this;
        int stepCount = ramp.indices().size();
        for (int step = 0; step < stepCount; step++) {
            result = result.withColor(
                    ramp.indices().get(step),
                    replacementColors[Ramp.mapStep(step, stepCount, replacementColors.length)]);
        }
        return result;
    }

    /**
     * Returns the ramps in which this variant makes a step darker than the previous one although it is lighter in
     * {@code basePalette}, which inverts the shading.
     */
    public List<Ramp> findInvertedRamps(Palette basePalette, List<Ramp> ramps) {
        Palette swappedPalette = applyTo(basePalette);
        return ramps.stream()
                .filter(ramp -> IntStream.range(1, ramp.indices().size())
                        .anyMatch(step -> computeLightnessDelta(ramp, step, basePalette) > 0
                                && computeLightnessDelta(ramp, step, swappedPalette) < -LIGHTNESS_TOLERANCE))
                .toList();
    }

    private static double computeLightnessDelta(Ramp ramp, int step, Palette palette) {
        return OkLab.of(palette.get(ramp.indices().get(step))).l()
                - OkLab.of(palette.get(ramp.indices().get(step - 1))).l();
    }
}
