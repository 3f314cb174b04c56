package inkstack.operation.palette;

import static inkstack.operation.Operation.HEAVY_COST;
import static inkstack.operation.OperationParameters.COLOR_INDEX;
import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.NAME;
import static inkstack.operation.OperationParameters.getColorIndex;
import static inkstack.operation.OperationParameters.getIndex;
import static inkstack.operation.OperationParameters.getName;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.color.RampParameters;
import inkstack.document.Sprite;
import inkstack.document.palette.RampCorrections;
import inkstack.document.palette.RampEdits;
import inkstack.document.palette.VariantEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import java.util.List;

/** The operations on named ramps. The parameters of a generated ramp are those of {@link RampParameters}. */
public final class RampOperations {
    public static final Parameter<Integer> BASE_COLOR = Parameter.ofColor("base", "Base color", 0xff3f9b4b);
    public static final Parameter<Integer> STEP_COUNT =
            Parameter.ofInteger("steps", "Steps", 1, RampParameters.MAX_STEPS, 5);
    public static final Parameter<Double> DARKEST = Parameter.ofDecimal("darkest", "Darkest", 0, 1, 0.01, 0.3);
    public static final Parameter<Double> LIGHTEST = Parameter.ofDecimal("lightest", "Lightest", 0, 1, 0.01, 0.9);
    public static final Parameter<Double> EASING = Parameter.ofDecimal("easing", "Easing", -1, 1, 0.1, 0);
    public static final Parameter<Double> CHROMA_ARC =
            Parameter.ofDecimal("chroma-arc", "Chroma arc", 0, RampParameters.MAX_CHROMA_ARC, 0.1, 0);
    public static final Parameter<Double> HUE_SHIFT = Parameter.ofDecimal(
            "hue-shift", "Hue shift", -RampParameters.MAX_HUE_SHIFT, RampParameters.MAX_HUE_SHIFT, 1, 0);
    public static final Parameter<Boolean> REPLACE_PALETTE =
            Parameter.ofBoolean("replace", "Replace the palette", false);
    public static final Parameter<Boolean> SHARE = Parameter.ofBoolean("share", "Keep in other ramps", false);

    /** Appends a ramp to the palette. Its colors are generated unless they are given. */
    public static final Operation ADD = create(
                    "ramp.add",
                    "Add Ramp to Palette",
                    (snapshot, arguments) -> RampEdits.addGeneratedRamp(
                            snapshot.sprite(), getRampParameters(arguments), getStepColors(arguments)),
                    PaletteOperations.COLORS)
            .withUndoLabel("Add Ramp");

    /** Regenerates a ramp. In a variant, the step count and stored parameters are unchanged, because they belong to the base palette. */
    public static final Operation TUNE = create(
            "ramp.tune",
            "Tune Ramp",
            RampOperations::tuneRamp,
            INDEX,
            PaletteOperations.COLORS,
            OperationParameters.VARIANT);

    public static final Operation GENERATE_PALETTE = create(
                    "ramp.harmony",
                    "Generate Palette",
                    (snapshot, arguments) -> arguments.get(REPLACE_PALETTE)
                            ? RampEdits.replaceWithHarmony(snapshot.sprite(), getRampParameters(arguments))
                            : RampEdits.addHarmony(snapshot.sprite(), getRampParameters(arguments)),
                    REPLACE_PALETTE)
            .withCost(HEAVY_COST);
    public static final Operation NAME_ENTRIES = Operation.ofSprite(
                    "ramp.name",
                    "Name Selected Colors as a Ramp",
                    (snapshot, arguments) -> RampEdits.createRampFromEntries(
                            snapshot.sprite(),
                            getName(arguments, "Ramp"),
                            PaletteOperations.getEntries(snapshot, arguments)),
                    NAME,
                    PaletteOperations.INDICES)
            .withUndoLabel("Name Ramp");
    public static final Operation DETECT =
            Operation.ofSprite("ramp.find", "Find Ramps", (snapshot, _) -> RampEdits.detectRamps(snapshot.sprite()));
    /** Adds entries to the named or detected ramp that contains the color. */
    public static final Operation ADD_ENTRIES = Operation.ofSprite(
            "ramp.add-entries",
            "Add Colors to Ramp",
            (snapshot, arguments) -> RampCorrections.addEntries(
                    snapshot.sprite(),
                    getColorIndex(snapshot, arguments, COLOR_INDEX),
                    PaletteOperations.getEntries(snapshot, arguments),
                    arguments.get(SHARE)),
            COLOR_INDEX,
            PaletteOperations.INDICES,
            SHARE);

    /** Removes entries from the named or detected ramp that contains the color. */
    public static final Operation REMOVE_ENTRIES = Operation.ofSprite(
            "ramp.remove-entries",
            "Remove Colors from Ramp",
            (snapshot, arguments) -> RampCorrections.removeEntries(
                    snapshot.sprite(),
                    getColorIndex(snapshot, arguments, COLOR_INDEX),
                    PaletteOperations.getEntries(snapshot, arguments)),
            COLOR_INDEX,
            PaletteOperations.INDICES);

    public static final Operation RENAME = Operation.ofSprite(
            "ramp.rename",
            "Rename Ramp",
            (snapshot, arguments) -> RampEdits.renameRamp(
                    snapshot.sprite(), getRampIndex(snapshot, arguments), getName(arguments, "Ramp")),
            INDEX,
            NAME);
    public static final Operation REMOVE = Operation.ofSprite(
                    "ramp.forget",
                    "Remove Ramp, Keep Colors",
                    (snapshot, arguments) -> RampEdits.removeRamp(snapshot.sprite(), getRampIndex(snapshot, arguments)),
                    INDEX)
            .withUndoLabel("Remove Ramp");

    private RampOperations() {}

    /** Returns {@code operation} with the arguments of a generated ramp set. */
    public static Operation withRamp(Operation operation, RampParameters ramp) {
        return operation
                .with(BASE_COLOR, ramp.base())
                .with(STEP_COUNT, ramp.steps())
                .with(DARKEST, ramp.darkest())
                .with(LIGHTEST, ramp.lightest())
                .with(EASING, ramp.easing())
                .with(CHROMA_ARC, ramp.chromaArc())
                .with(HUE_SHIFT, ramp.hueShift());
    }

    /** Like {@link #withRamp(Operation, RampParameters)}, with the color of each step. */
    public static Operation withRamp(Operation operation, RampParameters ramp, Palette colors) {
        return withRamp(operation, ramp)
                .with(PaletteOperations.COLORS, PaletteOperations.toColorList(colors.toArray()));
    }

    private static Operation create(
            String id, String label, Operation.Evaluator<Sprite> edit, Parameter<?>... parameters) {
        return Operation.ofSprite(
                        id, label, edit, BASE_COLOR, STEP_COUNT, DARKEST, LIGHTEST, EASING, CHROMA_ARC, HUE_SHIFT)
                .withParameters(parameters);
    }

    private static RampParameters getRampParameters(ParameterValues arguments) {
        return new RampParameters(
                arguments.get(BASE_COLOR),
                arguments.get(STEP_COUNT),
                Math.min(arguments.get(DARKEST), arguments.get(LIGHTEST)),
                Math.max(arguments.get(DARKEST), arguments.get(LIGHTEST)),
                arguments.get(EASING),
                arguments.get(CHROMA_ARC),
                arguments.get(HUE_SHIFT));
    }

    private static int[] getStepColors(ParameterValues arguments) {
        int[] colors = PaletteOperations.getColors(arguments);
        return colors.length == 0 ? getRampParameters(arguments).generateColors() : colors;
    }

    private static int getRampIndex(DocumentSnapshot snapshot, ParameterValues arguments) {
        return getIndex(
                arguments, INDEX, snapshot.sprite().colorScheme().ramps().size());
    }

    private static Sprite tuneRamp(DocumentSnapshot snapshot, ParameterValues arguments) {
        Sprite sprite = snapshot.sprite();
        int rampIndex = getRampIndex(snapshot, arguments);
        Ramp ramp = sprite.colorScheme().ramps().get(rampIndex);
        int[] colors = getStepColors(arguments);
        List<Integer> materialIndices = new RampLookup(sprite.colorScheme().ramps())
                .trimSharedEnds(ramp)
                .indices();
        Palette currentColors = sprite.colorScheme()
                .applyVariant(sprite.getFramePalette(snapshot.frame()), arguments.get(OperationParameters.VARIANT));
        // A shared outline or highlight keeps its color, since other ramps show it too.
        if (!materialIndices.contains(ramp.indices().getFirst())) {
            colors[0] = currentColors.get(ramp.indices().getFirst());
        }
        if (!materialIndices.contains(ramp.indices().getLast())) {
            colors[colors.length - 1] = currentColors.get(ramp.indices().getLast());
        }
        return sprite.colorScheme()
                .findVariant(arguments.get(OperationParameters.VARIANT))
                .map(editedVariant -> VariantEdits.updateVariant(
                        sprite, editedVariant.name(), variant -> variant.withRamp(ramp, colors)))
                .orElseGet(() -> RampEdits.updateRamp(
                        sprite, snapshot.frame(), rampIndex, getRampParameters(arguments), colors));
    }
}
