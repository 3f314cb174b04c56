package inkstack.document;

import com.google.gson.annotations.SerializedName;
import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.color.VariantSelector;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** A sprite's palette metadata: its ramps, variants and color cycles. */
public record ColorScheme(
        @SerializedName("ramps") List<Ramp> ramps,
        @SerializedName("variants") List<PaletteVariant> variants,
        @SerializedName("cycles") List<ColorCycle> cycles) {
    /** The scheme with no ramps, variants or cycles. */
    public static final ColorScheme NONE = new ColorScheme(List.of(), List.of(), List.of());

    public static final SettingKey<ColorScheme> SETTING = new SettingKey<>("colors", ColorScheme.class, NONE);

    /** Stores unmodifiable copies of the lists. */
    public ColorScheme {
        ramps = List.copyOf(ramps);
        variants = List.copyOf(variants);
        cycles = List.copyOf(cycles);
    }

    /** Returns a copy with other ramps. */
    public ColorScheme withRamps(List<Ramp> newRamps) {
        return new ColorScheme(newRamps, variants, cycles);
    }

    /** Returns a copy with other variants. */
    public ColorScheme withVariants(List<PaletteVariant> newVariants) {
        return new ColorScheme(ramps, newVariants, cycles);
    }

    /** Returns a copy with other color cycles. */
    public ColorScheme withCycles(List<ColorCycle> newCycles) {
        return new ColorScheme(ramps, variants, newCycles);
    }

    /** Returns the first variant with exactly that name, if any. */
    public Optional<PaletteVariant> findVariant(String name) {
        return variants.stream().filter(variant -> variant.name().equals(name)).findFirst();
    }

    /** Returns the names in a {@link VariantSelector}, known or not. A variant of exactly that name takes precedence. */
    public List<String> parseSelector(String selector) {
        return findVariant(selector).isPresent() ? List.of(selector) : VariantSelector.parse(selector);
    }

    /** Returns the selector for {@code names}. It ends in an extra {@code +} if a variant has the joined name. */
    public String formatSelector(List<String> names) {
        String selector = VariantSelector.format(names);
        while (names.size() > 1 && findVariant(selector).isPresent()) {
            selector += "+";
        }
        return selector;
    }

    /** Returns the variants that {@code selector} names, in order, without those that this scheme lacks. */
    public List<PaletteVariant> findVariants(String selector) {
        return selector.isEmpty()
                ? List.of()
                : parseSelector(selector).stream()
                        .flatMap(name -> findVariant(name).stream())
                        .toList();
    }

    /** Returns the first name in {@code selector} that is not a variant of this scheme. */
    public Optional<String> findUnknownVariant(String selector) {
        return selector.isEmpty()
                ? Optional.empty()
                : parseSelector(selector).stream()
                        .filter(name -> findVariant(name).isEmpty())
                        .findFirst();
    }

    /** Returns {@code palette} with each of {@link #findVariants} applied in order. */
    public Palette applyVariant(Palette palette, String selector) {
        Palette swappedPalette = palette;
        for (PaletteVariant variant : findVariants(selector)) {
            swappedPalette = variant.applyTo(swappedPalette);
        }
        return swappedPalette;
    }

    /** Returns {@code palette} with every cycle rotated to its state at {@code elapsedMillis}. */
    public Palette applyCycles(Palette palette, long elapsedMillis) {
        return applyCycles(palette, _ -> elapsedMillis);
    }

    /** Like {@link #applyCycles(Palette, long)}, with a separate time for each cycle. */
    public Palette applyCycles(Palette palette, ToLongFunction<ColorCycle> elapsedMillisByCycle) {
        Palette cycledPalette = palette;
        for (ColorCycle cycle : cycles) {
            cycledPalette = cycle.applyTo(cycledPalette, elapsedMillisByCycle.applyAsLong(cycle));
        }
        return cycledPalette;
    }

    /** Applies {@code mapper} to the indices of each ramp and cycle, and removes those that become empty. */
    public ColorScheme mapIndices(UnaryOperator<List<Integer>> mapper) {
        return new ColorScheme(
                ramps.stream()
                        .map(ramp -> ramp.withIndices(mapper.apply(ramp.indices())))
                        .filter(ramp -> !ramp.indices().isEmpty())
                        .toList(),
                variants,
                cycles.stream()
                        .map(cycle -> cycle.withIndices(mapper.apply(cycle.indices())))
                        .filter(cycle -> !cycle.indices().isEmpty())
                        .toList());
    }

    /**
     * Removes references to indices outside a palette of {@code paletteSize} entries, as after another program
     * shortened it.
     */
    public ColorScheme clipToPaletteSize(int paletteSize) {
        if (isWithinPalette(paletteSize)) {
            return this;
        }
        return mapIndices(indices -> indices.stream()
                        .filter(index -> index >= 0 && index < paletteSize)
                        .toList())
                .withVariants(variants.stream()
                        .map(variant -> variant.withColors(variant.colors().subMap(0, paletteSize)))
                        .toList());
    }

    private boolean isWithinPalette(int paletteSize) {
        for (Ramp ramp : ramps) {
            if (!areWithinPalette(ramp.indices(), paletteSize)) {
                return false;
            }
        }
        for (ColorCycle cycle : cycles) {
            if (!areWithinPalette(cycle.indices(), paletteSize)) {
                return false;
            }
        }
        for (PaletteVariant variant : variants) {
            if (!variant.colors().isEmpty()
                    && (variant.colors().firstKey() < 0 || variant.colors().lastKey() >= paletteSize)) {
                return false;
            }
        }
        return true;
    }

    /** An empty list is not, since clipping removes it. */
    private static boolean areWithinPalette(List<Integer> indices, int paletteSize) {
        for (int index : indices) {
            if (index < 0 || index >= paletteSize) {
                return false;
            }
        }
        return !indices.isEmpty();
    }
}
