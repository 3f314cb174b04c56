package inkstack.operation.palette;

import static inkstack.operation.OperationParameters.NAME;
import static inkstack.operation.OperationParameters.getName;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.InvalidRequestException;
import inkstack.document.palette.VariantEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import java.util.List;

/** The operations on palette variants. The parameters of a recipe are those of {@link VariantGenerator}. */
public final class VariantOperations {
    public static final Parameter<VariantGenerator.Kind> RECIPE =
            Parameter.ofEnum("recipe", "Recipe", VariantGenerator.Kind.NONE);
    public static final Parameter<Double> AMOUNT = Parameter.ofDecimal("amount", "Amount", 0, 1, 0.01, 0.5);
    public static final Parameter<Integer> COLOR = Parameter.ofColor("color", "Color", Argb.WHITE);

    public static final Operation NEW = Operation.ofSprite(
                    "variant.new",
                    "New Variant",
                    (snapshot, arguments) -> VariantEdits.addVariant(
                            snapshot.sprite(),
                            applyRecipe(PaletteVariant.ofName(getName(arguments, "Variant")), snapshot, arguments)),
                    NAME,
                    RECIPE,
                    PaletteOperations.INDICES,
                    AMOUNT,
                    COLOR,
                    PaletteOperations.PALETTE)
            .withUndoLabel("Add Variant");
    public static final Operation APPLY_RECIPE = Operation.ofSprite(
                    "variant.recipe",
                    "Apply a Recipe to Variant",
                    (snapshot, arguments) -> VariantEdits.updateVariant(
                            snapshot.sprite(),
                            getVariant(snapshot, arguments).name(),
                            variant -> applyRecipe(variant, snapshot, arguments)),
                    OperationParameters.VARIANT,
                    RECIPE,
                    PaletteOperations.INDICES,
                    AMOUNT,
                    COLOR,
                    PaletteOperations.PALETTE)
            .withUndoLabel("Change Variant");
    public static final Operation RENAME = Operation.ofSprite(
            "variant.rename",
            "Rename Variant",
            (snapshot, arguments) -> VariantEdits.renameVariant(
                    snapshot.sprite(),
                    getVariant(snapshot, arguments).name(),
                    getName(arguments, arguments.get(OperationParameters.VARIANT))),
            OperationParameters.VARIANT,
            NAME);
    public static final Operation DUPLICATE = Operation.ofSprite(
                    "variant.duplicate",
                    "Duplicate Variant",
                    (snapshot, arguments) ->
                            VariantEdits.addVariant(snapshot.sprite(), getVariant(snapshot, arguments)),
                    OperationParameters.VARIANT)
            .withUndoLabel("Add Variant");
    public static final Operation RESET_COLORS = Operation.ofSprite(
                    "variant.reset",
                    "Reset Selected Colors in Variant",
                    (snapshot, arguments) -> VariantEdits.updateVariant(
                            snapshot.sprite(),
                            getVariant(snapshot, arguments).name(),
                            variant -> variant.withoutColors(PaletteOperations.getEntries(snapshot, arguments))),
                    OperationParameters.VARIANT,
                    PaletteOperations.INDICES)
            .withUndoLabel("Reset Colors");
    public static final Operation DELETE = Operation.ofSprite(
            "variant.delete",
            "Delete Variant",
            (snapshot, arguments) -> VariantEdits.removeVariant(
                    snapshot.sprite(), getVariant(snapshot, arguments).name()),
            OperationParameters.VARIANT);

    private VariantOperations() {}

    /** Returns {@code operation} with the arguments of {@code recipe} set. */
    public static Operation withRecipe(Operation operation, VariantGenerator recipe) {
        return operation
                .with(RECIPE, recipe.kind())
                .with(PaletteOperations.INDICES, recipe.indices())
                .with(AMOUNT, recipe.amount())
                .with(COLOR, recipe.color())
                .with(PaletteOperations.PALETTE, recipe.source());
    }

    /** Returns the operation that adds {@code variant}, which must have overrides only, to a sprite with {@code palette}. */
    public static Operation createAddition(PaletteVariant variant, Palette palette) {
        return withRecipe(
                NEW.with(NAME, variant.name()),
                new VariantGenerator(
                        VariantGenerator.Kind.SAME_INDEX_IN_PALETTE,
                        List.copyOf(variant.colors().keySet()),
                        0,
                        Argb.WHITE,
                        variant.applyTo(palette)));
    }

    private static PaletteVariant applyRecipe(
            PaletteVariant variant, DocumentSnapshot snapshot, ParameterValues arguments) {
        return new VariantGenerator(
                        arguments.get(RECIPE),
                        PaletteOperations.getEntries(snapshot, arguments),
                        arguments.get(AMOUNT),
                        arguments.get(COLOR),
                        arguments.get(PaletteOperations.PALETTE))
                .applyTo(variant, snapshot.sprite());
    }

    private static PaletteVariant getVariant(DocumentSnapshot snapshot, ParameterValues arguments) {
        String name = arguments.get(OperationParameters.VARIANT);
        return snapshot.sprite()
                .colorScheme()
                .findVariant(name)
                .orElseThrow(() -> new InvalidRequestException("no variant is named “" + name + "”"));
    }
}
