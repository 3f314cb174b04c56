package inkstack.operation.palette;

import static inkstack.operation.Operation.HEAVY_COST;
import static inkstack.operation.Operation.SPRITE_COST;
import static inkstack.operation.OperationParameters.COLOR_INDEX;
import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.VARIANT;
import static inkstack.operation.OperationParameters.createIndexList;
import static inkstack.operation.OperationParameters.getColorIndex;
import static inkstack.operation.OperationParameters.getIndex;
import static inkstack.operation.OperationParameters.getIndices;

import inkstack.color.Argb;
import inkstack.color.DitherOptions;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.PaletteSortOrder;
import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.document.palette.PaletteIndexRemap;
import inkstack.document.palette.PaletteReorderEdits;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.document.palette.VariantEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The operations on palette entries. Those that move or remove entries remap all pixels, and return the remapping. */
public final class PaletteOperations {
    /** The palette indices to edit. For sorting and cleanup, an empty list means all. */
    public static final Parameter<List<Integer>> INDICES = createIndexList("indices", "Indices");

    public static final Parameter<List<Integer>> COLORS =
            Parameter.ofList("colors", "Colors", new ParameterType.ColorType());
    public static final Parameter<Palette> PALETTE = new Parameter<>(
            "palette",
            "Palette",
            new ParameterType.CustomType<>(
                    "1 to " + Palette.MAX_SIZE + " quoted colors, separated by commas",
                    PaletteOperations::parsePalette,
                    palette -> COLORS.format(toColorList(palette.toArray()))),
            Palette.of(Argb.BLACK, Argb.WHITE));
    public static final Parameter<PaletteSortOrder> SORT_ORDER =
            Parameter.ofEnum("order", "Order", PaletteSortOrder.RAMPS);
    public static final Parameter<PaletteLoadMode> LOAD_MODE =
            Parameter.ofEnum("mode", "Mode", PaletteLoadMode.MATCH_COLORS);
    public static final Parameter<Integer> MAX_COLOR_COUNT =
            Parameter.ofInteger("max-colors", "Max colors", 1, Palette.MAX_SIZE, Palette.MAX_SIZE);
    public static final Parameter<DitherOptions.Method> DITHER =
            Parameter.ofEnum("dither", "Dither", DitherOptions.Method.NONE);
    public static final Parameter<Integer> DITHER_MASK =
            Parameter.ofInteger("dither-mask", "Dither pattern", 0, 0xffff, DitherOptions.NONE.mask());

    /** Appends a copy of an entry, or white if that entry is fully transparent. */
    public static final Operation ADD_COLOR = Operation.ofSprite(
                    "palette.add", "Add Color", PaletteOperations::addColor, COLOR_INDEX)
            .withCost(SPRITE_COST);

    /** Appends an entry for each of the colors, which the variant displays unchanged. */
    public static final Operation APPEND_COLORS =
            Operation.ofSprite("palette.append", "Add Color", PaletteOperations::appendColors, COLORS, VARIANT);

    /** Sets each of the entries to the color at the same position in the list of colors. */
    public static final Operation SET_COLORS =
            Operation.ofSprite("palette.colors", "Edit Color", PaletteOperations::setColors, INDICES, COLORS, VARIANT);

    /** Blends from the first entry to the last, evenly in OKLab. */
    public static final Operation BLEND = Operation.ofSprite(
                    "palette.blend", "Gradient Across Selection", PaletteOperations::blendColors, INDICES, VARIANT)
            .withUndoLabel("Blend Colors");

    public static final Operation SET_TRANSPARENT = Operation.ofSprite(
                    "palette.transparent",
                    "Set as Transparent Color",
                    (snapshot, arguments) -> PaletteEdits.setTransparentIndex(
                            snapshot.sprite(), getColorIndex(snapshot, arguments, COLOR_INDEX)),
                    COLOR_INDEX)
            .withUndoLabel("Set Transparent Color")
            .withCost(SPRITE_COST);
    public static final Operation DELETE = createRemap(
                    "palette.delete", "Delete Selected Colors", PaletteOperations::deleteEntries, INDICES)
            .withUndoLabel("Delete Colors");

    /** Moves the entries to just before the entry at the index. */
    public static final Operation MOVE = createRemap(
            "palette.move",
            "Move Colors",
            (snapshot, arguments) -> PaletteReorderEdits.moveEntries(
                    snapshot.sprite(),
                    getEntries(snapshot, arguments),
                    getIndex(arguments, INDEX, snapshot.sprite().palette().size() + 1)),
            INDICES,
            INDEX);

    public static final Operation SORT = createRemap(
            "palette.sort",
            "Sort Palette",
            (snapshot, arguments) -> PaletteReorderEdits.sortEntries(
                    snapshot.sprite(), getScope(snapshot, arguments), arguments.get(SORT_ORDER)),
            INDICES,
            SORT_ORDER);
    public static final Operation SORT_BY_USAGE = createCleanup(
                    "palette.sort-use", "Sort by Usage", PaletteReorderEdits::sortByUsage)
            .withUndoLabel("Sort Palette");
    public static final Operation REVERSE = createCleanup(
                    "palette.reverse", "Reverse", PaletteReorderEdits::reverseEntries)
            .withUndoLabel("Reverse Colors");
    public static final Operation MERGE_DUPLICATES =
            createCleanup("palette.merge", "Merge Duplicate Colors", PaletteReorderEdits::mergeDuplicates);
    public static final Operation REMOVE_UNUSED =
            createCleanup("palette.remove-unused", "Remove Unused Colors", PaletteReorderEdits::removeUnused);

    /** Quantizes the sprite to the palette or, if that is not set, to an optimized one. */
    public static final Operation REDUCE = Operation.ofSprite(
                    "palette.reduce",
                    "Reduce Colors",
                    PaletteOperations::reduceColors,
                    MAX_COLOR_COUNT,
                    PALETTE,
                    DITHER,
                    DITHER_MASK)
            .withCost(HEAVY_COST);

    public static final Operation LOAD = Operation.ofSprite(
                    "palette.load",
                    "Load Palette",
                    (snapshot, arguments) -> arguments.get(LOAD_MODE).apply(snapshot.sprite(), arguments.get(PALETTE)),
                    PALETTE,
                    LOAD_MODE)
            .withCost(HEAVY_COST);

    private PaletteOperations() {}

    /** Returns {@link #REDUCE} with its arguments taken from {@code options}. */
    public static Operation createReduction(QuantizationOptions options) {
        Operation operation = REDUCE.with(MAX_COLOR_COUNT, options.maxColors())
                .with(DITHER, options.dither().method())
                .with(DITHER_MASK, options.dither().mask());
        return options.palette() == null ? operation : operation.with(PALETTE, options.palette());
    }

    static List<Integer> toColorList(int[] colors) {
        return Arrays.stream(colors).boxed().toList();
    }

    static int[] getColors(ParameterValues arguments) {
        return arguments.get(COLORS).stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns the {@link #INDICES} argument, validated against the palette. */
    static List<Integer> getEntries(DocumentSnapshot snapshot, ParameterValues arguments) {
        return getIndices(arguments, INDICES, snapshot.sprite().palette().size());
    }

    private static List<Integer> getScope(DocumentSnapshot snapshot, ParameterValues arguments) {
        return arguments.get(INDICES).isEmpty()
                ? snapshot.sprite().palette().getIndices()
                : getEntries(snapshot, arguments);
    }

    private static @Nullable Palette parsePalette(String text) {
        List<Integer> colors = COLORS.type().tryParse(text);
        return colors == null || colors.isEmpty() || colors.size() > Palette.MAX_SIZE
                ? null
                : Palette.of(colors.stream().mapToInt(Integer::intValue).toArray());
    }

    private static Operation createRemap(
            String id, String label, Operation.Evaluator<PaletteIndexRemap> remapFactory, Parameter<?>... parameters) {
        return Operation.ofResult(
                        id,
                        label,
                        (snapshot, arguments) -> {
                            PaletteIndexRemap remap = remapFactory.evaluate(snapshot, arguments);
                            return new Operation.Result(
                                    snapshot.withSprite(remap.applyTo(snapshot.sprite())),
                                    Optional.of(remap),
                                    List.of());
                        },
                        parameters)
                .withCost(SPRITE_COST);
    }

    private static Operation createCleanup(
            String id, String label, BiFunction<Sprite, List<Integer>, PaletteIndexRemap> remapFactory) {
        return createRemap(
                id,
                label,
                (snapshot, arguments) -> remapFactory.apply(snapshot.sprite(), getScope(snapshot, arguments)),
                INDICES);
    }

    private static PaletteIndexRemap deleteEntries(DocumentSnapshot snapshot, ParameterValues arguments) {
        if (arguments.get(INDICES).equals(List.of(snapshot.sprite().transparentIndex()))) {
            throw new InvalidRequestException("the transparent color cannot be deleted");
        }
        return PaletteReorderEdits.deleteEntries(snapshot.sprite(), getEntries(snapshot, arguments));
    }

    private static Sprite addColor(DocumentSnapshot snapshot, ParameterValues arguments) {
        Sprite sprite = snapshot.sprite();
        int sourceIndex = getColorIndex(snapshot, arguments, COLOR_INDEX);
        return Argb.alpha(sprite.palette().get(sourceIndex)) == 0
                ? PaletteEdits.appendColors(sprite, Argb.WHITE)
                : PaletteReorderEdits.duplicateEntry(sprite, sourceIndex).applyTo(sprite);
    }

    private static Sprite appendColors(DocumentSnapshot snapshot, ParameterValues arguments) {
        Sprite sprite = snapshot.sprite();
        for (int color : arguments.get(COLORS)) {
            sprite = VariantEdits.appendDisplayedColor(sprite, arguments.get(VARIANT), color);
        }
        return sprite;
    }

    private static Sprite setColors(DocumentSnapshot snapshot, ParameterValues arguments) {
        List<Integer> indices = getEntries(snapshot, arguments);
        List<Integer> colors = arguments.get(COLORS);
        if (colors.size() != indices.size()) {
            throw new InvalidRequestException("colors has " + colors.size() + " elements; expected " + indices.size());
        }
        Sprite sprite = snapshot.sprite();
        for (int i = 0; i < indices.size(); i++) {
            sprite = setColor(sprite, snapshot.frame(), arguments.get(VARIANT), indices.get(i), colors.get(i));
        }
        return sprite;
    }

    private static Sprite blendColors(DocumentSnapshot snapshot, ParameterValues arguments) {
        List<Integer> indices = getEntries(snapshot, arguments);
        Sprite sprite = snapshot.sprite();
        Palette framePalette = sprite.getFramePalette(snapshot.frame());
        Palette palette = sprite.colorScheme()
                .findVariant(arguments.get(VARIANT))
                .map(variant -> variant.applyTo(framePalette))
                .orElse(framePalette);
        for (int i = 1; i < indices.size() - 1; i++) {
            OkLab blendedColor = OkLab.of(palette.get(indices.getFirst()))
                    .mix(OkLab.of(palette.get(indices.getLast())), i / (indices.size() - 1.0));
            sprite = setColor(
                    sprite,
                    snapshot.frame(),
                    arguments.get(VARIANT),
                    indices.get(i),
                    Argb.withAlpha(blendedColor.toArgb(), Argb.alpha(palette.get(indices.get(i)))));
        }
        return sprite;
    }

    private static Sprite setColor(Sprite sprite, int frame, String variantName, int index, int color) {
        return sprite.colorScheme()
                .findVariant(variantName)
                .map(editedVariant -> VariantEdits.updateVariant(
                        sprite,
                        editedVariant.name(),
                        variant -> variant.applyTo(sprite.palette()).get(index) == color
                                ? variant
                                : variant.withColor(index, color)))
                .orElseGet(() -> PaletteEdits.setColor(sprite, frame, index, color));
    }

    private static Sprite reduceColors(DocumentSnapshot snapshot, ParameterValues arguments) {
        QuantizationOptions options = new QuantizationOptions(
                arguments.get(MAX_COLOR_COUNT),
                arguments.has(PALETTE) ? arguments.get(PALETTE) : null,
                new DitherOptions(arguments.get(DITHER), arguments.get(DITHER_MASK)),
                false);
        return SpriteRecoloring.reduceColors(snapshot.sprite(), options).sprite();
    }
}
