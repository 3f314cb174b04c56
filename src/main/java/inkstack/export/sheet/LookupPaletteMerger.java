package inkstack.export.sheet;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportField;
import inkstack.export.ExportPart;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives the sprites of a sheet one palette and one list of variants, as a {@link PaletteLookupTexture} requires.
 * Variants match by name, ignoring case. Two entries share a column only if they are equal in every row.
 */
final class LookupPaletteMerger {
    private static final int TRANSPARENT_COLUMN = 0;

    private final List<String> variantNames = new ArrayList<>();

    /** The key is a column's base color, followed by its color in each of {@link #variantNames}. */
    private final Map<List<Integer>, Integer> columnsByColors = new LinkedHashMap<>();

    private LookupPaletteMerger(List<Sprite> sprites) {
        for (Sprite sprite : sprites) {
            for (PaletteVariant variant : sprite.colorScheme().variants()) {
                if (variantNames.stream().noneMatch(variant.name()::equalsIgnoreCase)) {
                    variantNames.add(variant.name());
                }
            }
        }
        columnsByColors.put(Collections.nCopies(variantNames.size() + 1, Argb.TRANSPARENT), TRANSPARENT_COLUMN);
    }

    /**
     * Returns the remapped parts. They keep their indices if they already have the same palette and variants.
     *
     * @throws InvalidRequestException if a frame has its own palette, or more than 256 columns are needed
     */
    static List<ExportPart> mergePalettes(List<ExportPart> parts) {
        List<Sprite> sprites =
                parts.stream().map(LookupPaletteMerger::getSprite).toList();
        Sprite first = sprites.getFirst();
        boolean isShared = sprites.stream()
                .allMatch(sprite -> sprite.palette().equals(first.palette())
                        && sprite.transparentIndex() == first.transparentIndex()
                        && sprite.colorScheme()
                                .variants()
                                .equals(first.colorScheme().variants()));
        List<Sprite> merged = isShared ? sprites : new LookupPaletteMerger(sprites).remapSprites(sprites);
        return IntStream.range(0, parts.size())
                .mapToObj(index -> parts.get(index).withSprite(merged.get(index)))
                .toList();
    }

    private static Sprite getSprite(ExportPart part) {
        Sprite sprite = part.sprite();
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            if (!sprite.getFramePalette(frame).equals(sprite.palette())) {
                throw new InvalidRequestException(
                        "frame " + frame + " of “" + part.getName()
                                + "” has its own palette, but a lookup texture needs one palette per sprite; bake the swaps instead");
            }
        }
        return part.fieldValues().containsKey(ExportField.VARIANT)
                ? sprite.withColorScheme(sprite.colorScheme().withVariants(List.of()))
                : sprite;
    }

    private List<Sprite> remapSprites(List<Sprite> sprites) {
        List<int[]> tables = sprites.stream().map(this::allocateColumns).toList();
        if (columnsByColors.size() > Palette.MAX_SIZE) {
            throw new InvalidRequestException("these sprites need " + columnsByColors.size()
                    + " columns in a lookup texture (max " + Palette.MAX_SIZE
                    + "); share a palette, split the sheet or bake the swaps");
        }
        Palette palette =
                Palette.of(columnsByColors.keySet().stream().map(List::getFirst).toList());
        ColorScheme scheme = ColorScheme.NONE.withVariants(IntStream.range(0, variantNames.size())
                .mapToObj(this::createVariant)
                .toList());
        return IntStream.range(0, sprites.size())
                .mapToObj(index -> remapSprite(sprites.get(index), tables.get(index), palette)
                        .withColorScheme(scheme))
                .toList();
    }

    /** Returns the column of each visible entry of {@code sprite}. */
    private int[] allocateColumns(Sprite sprite) {
        BitSet usedIndices = new BitSet();
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            Composition.of(sprite, frame).getCels().forEach(cel -> {
                BitSet celIndices = (BitSet) cel.image().getUsedIndices().clone();
                if (cel.image().getTransparentIndex() != IndexedImage.OPAQUE) {
                    celIndices.clear(cel.image().getTransparentIndex());
                }
                usedIndices.or(celIndices);
            });
        }
        List<int[]> rows = Stream.concat(
                        Stream.of(sprite.palette()), variantNames.stream().map(name -> applyVariant(sprite, name)))
                .map(palette -> palette.lookupTable(IndexedImage.OPAQUE))
                .toList();
        int[] table = new int[Palette.MAX_SIZE];
        usedIndices.stream()
                .forEach(index -> table[index] = columnsByColors.computeIfAbsent(
                        rows.stream().map(row -> row[index]).toList(), _ -> columnsByColors.size()));
        return table;
    }

    /** A sprite that lacks the variant keeps its own colors. */
    private static Palette applyVariant(Sprite sprite, String name) {
        return sprite.colorScheme().variants().stream()
                .filter(variant -> variant.name().equalsIgnoreCase(name))
                .findFirst()
                .map(variant -> variant.applyTo(sprite.palette()))
                .orElse(sprite.palette());
    }

    private PaletteVariant createVariant(int variantIndex) {
        SortedMap<Integer, Integer> overrides = new TreeMap<>();
        columnsByColors.forEach((colors, column) -> overrides.put(column, colors.get(variantIndex + 1)));
        return new PaletteVariant(variantNames.get(variantIndex), overrides);
    }

    private static Sprite remapSprite(Sprite sprite, int[] opaqueTable, Palette palette) {
        int[] table = opaqueTable.clone();
        table[sprite.transparentIndex()] = TRANSPARENT_COLUMN;
        return sprite.withFrames(sprite.frames().stream()
                        .map(frame -> frame.mapPalette(_ -> palette))
                        .toList())
                .withPalette(palette, TRANSPARENT_COLUMN)
                .mapImages(image -> image.getTransparentIndex() == IndexedImage.OPAQUE
                        ? image.remap(opaqueTable, IndexedImage.OPAQUE)
                        : image.remap(table, TRANSPARENT_COLUMN));
    }
}
