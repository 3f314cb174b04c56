package inkstack.document.palette;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.raster.IndexedImage;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Applies a function of ARGB colors to palette entries or to a whole sprite. The function must be thread-safe. */
public final class AdjustmentEdits {
    private AdjustmentEdits() {}

    /** Adjusts entries as the variants in {@code selector} display them, in the last of those; if there is none, in the palette of every frame. */
    public static Sprite adjustEntries(
            Sprite sprite, Collection<Integer> indices, String selector, IntUnaryOperator adjustment) {
        Set<Integer> distinctIndices = Set.copyOf(indices);
        List<PaletteVariant> variants = sprite.colorScheme().findVariants(selector);
        if (variants.isEmpty()) {
            return PaletteEdits.mapPalettes(
                    sprite,
                    palette -> palette.withColors(IntStream.range(0, palette.size())
                            .map(index -> distinctIndices.contains(index)
                                    ? adjustment.applyAsInt(palette.get(index))
                                    : palette.get(index))
                            .toArray()));
        }
        Palette palette = sprite.colorScheme().applyVariant(sprite.palette(), selector);
        return VariantEdits.updateVariant(sprite, variants.getLast().name(), variant -> {
            SortedMap<Integer, Integer> colors = new TreeMap<>(variant.colors());
            for (int index : distinctIndices) {
                int color = adjustment.applyAsInt(palette.get(index));
                if (color != palette.get(index)) {
                    colors.put(index, color);
                }
            }
            return variant.withColors(colors);
        });
    }

    /** Adjusts every color that the sprite can display: its palettes, its variants and its true colors. */
    public static Sprite adjustSprite(Sprite sprite, IntUnaryOperator adjustment) {
        Sprite adjusted = adjustEntries(sprite, sprite.palette().getIndices(), "", adjustment);
        for (PaletteVariant variant : sprite.colorScheme().variants()) {
            adjusted = overrideDifferences(
                    adjusted, variant.name(), variant.applyTo(sprite.palette()).map(adjustment), 0);
        }
        return adjustTrueColors(adjusted, adjustment);
    }

    static Sprite adjustTrueColors(Sprite sprite, IntUnaryOperator adjustment) {
        return sprite.hasTrueColor() ? sprite.mapImages(image -> adjustTrueColors(image, adjustment)) : sprite;
    }

    /** Overrides each entry from {@code firstIndex} on that the variant does not display as {@code expected} does. */
    static Sprite overrideDifferences(Sprite sprite, String variantName, Palette expected, int firstIndex) {
        return VariantEdits.updateVariant(sprite, variantName, variant -> {
            Palette actual = variant.applyTo(sprite.palette());
            SortedMap<Integer, Integer> colors = new TreeMap<>(variant.colors());
            IntStream.range(firstIndex, expected.size())
                    .filter(index -> actual.get(index) != expected.get(index))
                    .forEach(index -> colors.put(index, expected.get(index)));
            return variant.withColors(colors);
        });
    }

    /** Keeps the indices, which still approximate the true colors once the palette has the same adjustment. */
    private static IndexedImage adjustTrueColors(IndexedImage image, IntUnaryOperator adjustment) {
        if (!image.hasTrueColor()) {
            return image;
        }
        IndexedImage.Builder builder = image.toBuilder();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; image.hasTrueColorInRow(y) && x < image.getWidth(); x++) {
                int color = image.getTrueColor(x, y);
                if (color != IndexedImage.NO_TRUE_COLOR) {
                    writeTrueColor(builder, image, x, y, image.get(x, y), adjustment.applyAsInt(color));
                }
            }
        }
        return builder.build();
    }

    /** Sets a true color. One with an alpha of 0 erases the pixel, unless {@code image} has no transparent index. */
    static void writeTrueColor(IndexedImage.Builder builder, IndexedImage image, int x, int y, int index, int color) {
        if (Argb.alpha(color) != 0) {
            builder.setTrueColor(x, y, index, color);
        } else if (image.getTransparentIndex() != IndexedImage.OPAQUE) {
            builder.set(x, y, image.getTransparentIndex());
        }
    }
}
