package inkstack.export.sheet;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.export.ExportField;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.SharedPaletteBuilder;
import inkstack.raster.ArgbImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The texture in which a shader looks up variant colors: one column per palette index, a first row for the base
 * palette, and one row per variant.
 */
final class PaletteLookupTexture {
    private final VariantExportMode mode;
    private final List<PaletteVariant> variants = new ArrayList<>();
    private final EncodableImage.Indexed referenceImage;
    /** The palette index whose colors each column contains. */
    private final int[] indexByColumn = IntStream.range(0, Palette.MAX_SIZE).toArray();

    /**
     * Creates the lookup texture of a sheet whose parts come from {@link LookupPaletteMerger}.
     *
     * @throws InvalidRequestException if the lookup would not reproduce the baked pixels
     */
    PaletteLookupTexture(SpriteSheet sheet, VariantExportMode mode) {
        this.mode = mode;
        Sprite firstSprite = sheet.parts().getFirst().getSprite();
        variants.add(new PaletteVariant(ExportField.BASE_VARIANT, new TreeMap<>()));
        variants.addAll(firstSprite.colorScheme().variants());
        sheet.parts().forEach(partFrames -> requireSwappable(partFrames.getSprite()));
        SheetPage page = sheet.pages().getFirst();
        if (!page.indexed()) {
            throw new InvalidRequestException(
                    "all 256 colors are in use, which leaves no index for the empty space of a sheet with a lookup");
        }
        referenceImage = (EncodableImage.Indexed) page.images().getFirst();
        if (mode == VariantExportMode.COLOR_LOOKUP) {
            requireDistinctColors(SharedPaletteBuilder.collectUsedIndices(sheet.pages().stream()
                    .flatMap(sheetPage -> sheetPage.images().stream())
                    .map(image -> ((EncodableImage.Indexed) image).image())
                    .toList()));
        }
    }

    private void requireSwappable(Sprite sprite) {
        for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
            Composition composition = Composition.of(sprite, frame);
            if (composition.hasTrueColor()) {
                throw new InvalidRequestException(
                        "true colors have no index, so a lookup cannot swap them; bake the swaps or convert the layers to indexed color");
            }
            if (!variants.stream()
                    .allMatch(variant -> composition.isExactlyIndexed(variant.applyTo(sprite.palette())))) {
                throw new InvalidRequestException(
                        "layers blend into colors that have no index, so a lookup cannot swap them; bake the swaps or split the layers");
            }
        }
    }

    /**
     * A shader finds a pixel's column by its color and takes the first match, so equal base colors must be equal in
     * every variant.
     */
    private void requireDistinctColors(BitSet usedIndices) {
        int[][] table = buildColorRows();
        usedIndices.stream()
                .forEach(index -> usedIndices.stream()
                        .filter(other -> other < index && table[0][other] == table[0][index])
                        .forEach(other -> {
                            for (int row = 1; row < table.length; row++) {
                                if (table[row][other] != table[row][index]) {
                                    throw new InvalidRequestException("entries " + other + " and " + index
                                            + " have the same color but differ in “"
                                            + variants.get(row).name()
                                            + "”, and a color lookup cannot tell them apart; use the index lookup");
                                }
                            }
                        }));
        // An unused entry must not shadow a used entry of the same color.
        Arrays.setAll(
                indexByColumn,
                index -> usedIndices.get(index)
                        ? index
                        : usedIndices.stream()
                                .filter(other -> table[0][other] == table[0][index])
                                .findFirst()
                                .orElse(index));
    }

    private int[][] buildColorRows() {
        return variants.stream()
                .map(variant -> variant.applyTo(referenceImage.palette())
                        .lookupTable(referenceImage.image().getTransparentIndex()))
                .toArray(int[][]::new);
    }

    /** Returns the texture. For index lookup it is 256 wide, so that a gray level serves as the texture coordinate. */
    EncodableImage toImage() {
        int width = mode == VariantExportMode.INDEX_LOOKUP
                ? Palette.MAX_SIZE
                : referenceImage.palette().size();
        int[] pixels = Arrays.stream(buildColorRows())
                .flatMapToInt(row -> IntStream.range(0, width).map(column -> row[indexByColumn[column]]))
                .toArray();
        return EncodableImage.of(new ArgbImage(width, variants.size(), pixels));
    }

    List<String> getRowNames() {
        return variants.stream().map(PaletteVariant::name).toList();
    }

    VariantExportMode getMode() {
        return mode;
    }
}
