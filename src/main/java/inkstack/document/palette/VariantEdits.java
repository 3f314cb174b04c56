package inkstack.document.palette;

import inkstack.color.PaletteVariant;
import inkstack.color.VariantSelector;
import inkstack.document.InvalidRequestException;
import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.PresetReferences;
import inkstack.document.Sprite;
import inkstack.util.NameSuffixes;
import inkstack.util.UniqueNameAllocator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Adds, changes and removes palette variants. Names are unique ignoring case, because they become file names. */
public final class VariantEdits {
    private VariantEdits() {}

    /** Appends a variant, adding a numeric suffix if its name is already used. */
    public static Sprite addVariant(Sprite sprite, PaletteVariant variant) {
        List<PaletteVariant> variants = new ArrayList<>(sprite.colorScheme().variants());
        variants.add(variant.withName(NameSuffixes.makeUnique(
                variant.name(), variants.stream().map(PaletteVariant::name).toList())));
        return withVariants(sprite, variants);
    }

    public static Sprite updateVariant(Sprite sprite, String name, UnaryOperator<PaletteVariant> mapper) {
        List<PaletteVariant> variants = sprite.colorScheme().variants().stream()
                .map(variant -> variant.name().equals(name) ? mapper.apply(variant) : variant)
                .toList();
        return withVariants(sprite, variants);
    }

    /** Renames a variant, and the references to it in outfits and export presets. */
    public static Sprite renameVariant(Sprite sprite, String name, String newName) {
        if (sprite.colorScheme().variants().stream()
                .anyMatch(other -> !other.name().equals(name) && other.name().equalsIgnoreCase(newName))) {
            throw new InvalidRequestException("there is already a variant “" + newName + "”");
        }
        UnaryOperator<List<String>> renamer = names -> names.stream()
                .map(other -> other.equals(name) ? newName : other)
                .toList();
        Sprite renamed = PresetReferences.mapVariantSelectors(
                updateVariant(sprite, name, variant -> variant.withName(newName)), selector -> {
                    List<String> names = sprite.colorScheme().parseSelector(selector);
                    return names.contains(name) ? VariantSelector.format(renamer.apply(names)) : selector;
                });
        return Outfits.mapOutfits(renamed, outfit -> new Outfit(outfit.name(), renamer.apply(outfit.variants())));
    }

    /** Like {@link #renameVariant}, but another variant that has {@code newName} gets a numeric suffix. */
    static Sprite renameSharedVariant(Sprite sprite, String name, String newName) {
        List<String> names = sprite.colorScheme().variants().stream()
                .map(PaletteVariant::name)
                .toList();
        UniqueNameAllocator allocator = new UniqueNameAllocator();
        names.forEach(allocator::allocateName);
        Sprite result = sprite;
        for (String other : names) {
            if (!other.equals(name) && other.equalsIgnoreCase(newName)) {
                result = renameVariant(result, other, allocator.allocateName(other));
            }
        }
        return renameVariant(result, name, newName);
    }

    public static Sprite removeVariant(Sprite sprite, String name) {
        return withVariants(
                Outfits.mapOutfits(
                        sprite,
                        outfit -> new Outfit(
                                outfit.name(),
                                outfit.variants().stream()
                                        .filter(other -> !other.equals(name))
                                        .toList())),
                sprite.colorScheme().variants().stream()
                        .filter(variant -> !variant.name().equals(name))
                        .toList());
    }

    private static Sprite withVariants(Sprite sprite, List<PaletteVariant> variants) {
        return sprite.withColorScheme(sprite.colorScheme().withVariants(variants));
    }

    /** Appends an entry with the ARGB {@code color}. If the variants that {@code selector} names would tint it, the last one overrides it. */
    public static Sprite appendDisplayedColor(Sprite sprite, String selector, int color) {
        int index = sprite.palette().size();
        Sprite result = PaletteEdits.appendColors(sprite, color);
        return result.colorScheme().applyVariant(result.palette(), selector).get(index) == color
                ? result
                : updateVariant(
                        result,
                        result.colorScheme().findVariants(selector).getLast().name(),
                        variant -> variant.withColor(index, color));
    }
}
