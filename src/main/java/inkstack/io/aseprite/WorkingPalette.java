package inkstack.io.aseprite;

import com.google.gson.annotations.SerializedName;
import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.InvalidRequestException;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The sprite's own palette, as a setting of an RGB or grayscale file. Ramps, variants and cycles refer to its indices.
 * The setting exists only in files: it is added on writing and removed on reading.
 *
 * @param colors the entries, in hexadecimal; empty if the file has no working palette
 * @param names the names of the entries that have one, by index
 * @param storedColors the {@link StoredPalette#colors} that were saved with it, to detect another program's changes
 */
record WorkingPalette(
        @SerializedName("colors") List<String> colors,
        @SerializedName("names") SortedMap<Integer, String> names,
        @SerializedName("transparent") int transparentIndex,
        @SerializedName("stored") List<String> storedColors) {
    static final SettingKey<WorkingPalette> SETTING = new SettingKey<>(
            "palette", WorkingPalette.class, new WorkingPalette(List.of(), new TreeMap<>(), 0, List.of()));

    WorkingPalette {
        colors = List.copyOf(colors);
        storedColors = List.copyOf(storedColors);
        names.values().forEach(Objects::requireNonNull);
        if (!colors.isEmpty()) {
            parseColors(storedColors);
            if (transparentIndex < 0 || transparentIndex >= parseColors(colors).size()) {
                throw new InvalidRequestException(
                        "transparent index is " + transparentIndex + "; expected 0 to " + (colors.size() - 1));
            }
        }
    }

    static WorkingPalette of(Sprite sprite, Palette storedColors) {
        Palette palette = sprite.palette();
        SortedMap<Integer, String> names = new TreeMap<>();
        for (int index = 0; index < palette.size(); index++) {
            if (!palette.getName(index).isEmpty()) {
                names.put(index, palette.getName(index));
            }
        }
        return new WorkingPalette(formatColors(palette), names, sprite.transparentIndex(), formatColors(storedColors));
    }

    /**
     * Returns a sprite that was just read from an indexed file. If another program converted that file from RGB, its
     * ramps, variants and cycles are moved to the entries that now have their colors.
     */
    static Sprite matchToIndexed(Sprite sprite) {
        WorkingPalette saved = sprite.getSetting(SETTING);
        if (saved.colors.isEmpty()) {
            return sprite;
        }
        Map<Integer, Integer> newIndices = saved.matchEntries(sprite);
        Sprite result = removeFrom(sprite);
        ColorScheme scheme = result.withPalette(saved.toPalette()).colorScheme();
        List<PaletteVariant> variants = new ArrayList<>();
        for (PaletteVariant variant : scheme.variants()) {
            SortedMap<Integer, Integer> overrides = new TreeMap<>();
            variant.colors().forEach((index, color) -> {
                if (newIndices.containsKey(index)) {
                    overrides.putIfAbsent(newIndices.get(index), color);
                }
            });
            variants.add(variant.withColors(overrides));
        }
        return result.withColorScheme(scheme.mapIndices(indices -> indices.stream()
                        .filter(newIndices::containsKey)
                        .map(newIndices::get)
                        .distinct()
                        .toList())
                .withVariants(variants));
    }

    static Sprite removeFrom(Sprite sprite) {
        return sprite.withSetting(SETTING, SETTING.defaultValue());
    }

    Palette toPalette() {
        return parseColors(colors)
                .withNames(IntStream.range(0, colors.size())
                        .mapToObj(index -> names.getOrDefault(index, ""))
                        .toList());
    }

    /**
     * Returns the palette with the colors that another program edited in the stored palette, so that ramps and variants
     * follow them. An entry stays if pixels still have its color.
     *
     * @param usedIndices the entries whose colors the file's pixels have
     */
    Palette applyRecolors(Palette currentStoredColors, BitSet usedIndices) {
        Map<Integer, Integer> recolors = StoredPalette.findRecolors(parseColors(storedColors), currentStoredColors);
        int[] newColors = toPalette().toArray();
        for (int index = 0; index < newColors.length; index++) {
            if (!usedIndices.get(index) && index != transparentIndex) {
                newColors[index] = recolors.getOrDefault(newColors[index], newColors[index]);
            }
        }
        return toPalette().withColors(newColors);
    }

    /** Returns the colors that another program added to the stored palette. */
    Collection<Integer> findAddedColors(Palette currentStoredColors) {
        List<Integer> added = new ArrayList<>(
                IntStream.of(currentStoredColors.toArray()).boxed().toList());
        added.removeAll(
                IntStream.of(parseColors(storedColors).toArray()).boxed().toList());
        return added;
    }

    /** Maps each index to an entry of {@code sprite} with its color. Equal entries are paired in order, as far as they go. */
    private Map<Integer, Integer> matchEntries(Sprite sprite) {
        Palette palette = toPalette();
        Map<Integer, List<Integer>> candidatesByColor = new HashMap<>();
        for (int index : sprite.palette().getVisibleIndices(sprite.transparentIndex())) {
            candidatesByColor
                    .computeIfAbsent(sprite.palette().get(index), _ -> new ArrayList<>())
                    .add(index);
        }
        Map<Integer, Integer> newIndices = new HashMap<>();
        for (int index : palette.getVisibleIndices(transparentIndex)) {
            List<Integer> candidates = candidatesByColor.get(palette.get(index));
            if (candidates != null) {
                newIndices.put(index, candidates.size() > 1 ? candidates.removeFirst() : candidates.getFirst());
            }
        }
        return newIndices;
    }

    private static Palette parseColors(List<String> colors) {
        return Palette.of(colors.stream().map(Argb::parse).toList());
    }

    private static List<String> formatColors(Palette palette) {
        return IntStream.of(palette.toArray()).mapToObj(Argb::toHex).toList();
    }
}
