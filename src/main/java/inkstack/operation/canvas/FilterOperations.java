package inkstack.operation.canvas;

import static inkstack.operation.Operation.HEAVY_COST;
import static inkstack.operation.OperationParameters.BACKGROUND_INDEX;
import static inkstack.operation.OperationParameters.COLOR_INDEX;
import static inkstack.operation.OperationParameters.createIndex;
import static inkstack.operation.OperationParameters.createIndexList;
import static inkstack.operation.OperationParameters.getColorIndex;
import static inkstack.operation.OperationParameters.getIndices;

import inkstack.color.Ramp;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.postprocess.LightDirection;
import inkstack.generate.postprocess.OutlineStyle;
import inkstack.generate.postprocess.ShadingMode;
import inkstack.generate.postprocess.SilhouettePostProcessor;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.paint.CelFilter;
import inkstack.paint.OutlineFilter;
import inkstack.paint.WrapAround;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import java.util.List;

/** The operations that filter the selected pixels, or whole cels if there is no selection. */
public final class FilterOperations {
    public static final Parameter<FilterScope> SCOPE = Parameter.ofEnum("scope", "Apply to", FilterScope.CEL);

    /** Whether to skip the frames of the scope other than the current one, as a preview does. */
    public static final Parameter<Boolean> CURRENT_FRAME_ONLY =
            Parameter.ofBoolean("current-frame-only", "Current frame only", false);

    public static final Parameter<Integer> SOURCE_INDEX = createIndex("from", "Replace");
    public static final Parameter<Integer> TARGET_INDEX = createIndex("to", "With");
    public static final Parameter<Boolean> INSIDE = Parameter.ofBoolean("inside", "Inside", false);

    /** The neighbors that are outlined, as a 3×3 bit mask such as {@link OutlineFilter#ROUND}. */
    public static final Parameter<Integer> SIDES = Parameter.ofInteger("sides", "Sides", 0, 0x1ff, OutlineFilter.ROUND);

    public static final Parameter<Boolean> WRAP_X = Parameter.ofBoolean("wrap-x", "Wrap horizontally", false);
    public static final Parameter<Boolean> WRAP_Y = Parameter.ofBoolean("wrap-y", "Wrap vertically", false);

    /** The palette indices of a ramp, darkest first. */
    public static final Parameter<List<Integer>> SOURCE_RAMP = createIndexList("from", "From");

    public static final Parameter<List<Integer>> TARGET_RAMP = createIndexList("to", "To");

    public static final Parameter<Boolean> CLEAN =
            Parameter.ofBoolean("clean", "Remove stray pixels and fill holes", true);
    public static final Parameter<ShadingMode> SHADING = Parameter.ofEnum("shading", "Shading", ShadingMode.ROUND);
    public static final Parameter<LightDirection> LIGHT_DIRECTION =
            Parameter.ofEnum("light", "Light from", LightDirection.TOP_LEFT);
    public static final Parameter<OutlineStyle> OUTLINE_STYLE =
            Parameter.ofEnum("outline", "Outline", OutlineStyle.DARK);

    /** If empty, each color is shaded with the ramp that contains it. */
    public static final Parameter<List<Integer>> SHADING_RAMP = createIndexList("ramp", "Ramp");

    public static final Operation REPLACE_COLOR = create(
            "edit.replace-color",
            "Replace Color",
            (snapshot, arguments) -> CelFilter.ofColorReplacement(
                    getColorIndex(snapshot, arguments, SOURCE_INDEX),
                    getColorIndex(snapshot, arguments, TARGET_INDEX),
                    snapshot.sprite().transparentIndex()),
            SOURCE_INDEX,
            TARGET_INDEX);
    public static final Operation OUTLINE = create(
            "edit.outline",
            "Outline",
            FilterOperations::createOutline,
            COLOR_INDEX,
            BACKGROUND_INDEX,
            INSIDE,
            SIDES,
            WRAP_X,
            WRAP_Y);
    public static final Operation REMAP_RAMP =
            create("ramp.remap", "Remap Ramp", FilterOperations::createRampRemap, SOURCE_RAMP, TARGET_RAMP);

    /** Cleans, shades and outlines a hand-drawn silhouette. */
    public static final Operation FINISH_SKETCH = create(
            "sketch.finish",
            "Finish Sketch",
            FilterOperations::createSketchFilter,
            CLEAN,
            SHADING,
            LIGHT_DIRECTION,
            SHADING_RAMP,
            OUTLINE_STYLE);

    private FilterOperations() {}

    private static Operation create(
            String id, String label, Operation.Evaluator<CelFilter> filterFactory, Parameter<?>... parameters) {
        return Operation.ofSprite(
                        id,
                        label,
                        (snapshot, arguments) -> {
                            CelFilter filter = filterFactory.evaluate(snapshot, arguments);
                            FilterScope scope = arguments.get(SCOPE);
                            return arguments.get(CURRENT_FRAME_ONLY)
                                    ? scope.renderPreview(filter, snapshot)
                                    : scope.createEdit(filter, snapshot).apply(snapshot.sprite());
                        },
                        parameters)
                .withParameters(SCOPE, CURRENT_FRAME_ONLY)
                .withCost(HEAVY_COST);
    }

    private static CelFilter createOutline(DocumentSnapshot snapshot, ParameterValues arguments) {
        Sprite sprite = snapshot.sprite();
        return CelFilter.ofOutline(
                new OutlineFilter(
                        getColorIndex(snapshot, arguments, COLOR_INDEX), arguments.get(INSIDE), arguments.get(SIDES)),
                snapshot.getLayer().hasFlag(Layer.Flag.BACKGROUND)
                        ? arguments.get(BACKGROUND_INDEX)
                        : IndexedImage.OPAQUE,
                new WrapAround(sprite.width(), sprite.height(), arguments.get(WRAP_X), arguments.get(WRAP_Y)));
    }

    private static CelFilter createRampRemap(DocumentSnapshot snapshot, ParameterValues arguments) {
        int colorCount = snapshot.sprite().palette().size();
        if (arguments.get(TARGET_RAMP).isEmpty()) {
            throw new InvalidRequestException("to is empty; expected at least one palette index");
        }
        int[] remapTable = new Ramp("", getIndices(arguments, SOURCE_RAMP, colorCount))
                .createRemapTable(new Ramp("", getIndices(arguments, TARGET_RAMP, colorCount)));
        return new CelFilter(0, image -> image.remap(remapTable, image.getTransparentIndex()));
    }

    private static CelFilter createSketchFilter(DocumentSnapshot snapshot, ParameterValues arguments) {
        List<Integer> rampIndices =
                getIndices(arguments, SHADING_RAMP, snapshot.sprite().palette().size());
        return new SilhouettePostProcessor(
                        arguments.get(CLEAN),
                        arguments.get(SHADING),
                        arguments.get(LIGHT_DIRECTION),
                        rampIndices.isEmpty() ? null : new Ramp("", rampIndices),
                        arguments.get(OUTLINE_STYLE))
                .toCelFilter(GeneratorPalette.of(snapshot.sprite()));
    }
}
