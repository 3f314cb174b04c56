package inkstack.operation.canvas;

import inkstack.color.Argb;
import inkstack.color.ChannelAdjustments;
import inkstack.color.HueSaturation;
import inkstack.color.ToneCurve;
import inkstack.document.Sprite;
import inkstack.document.palette.AdjustmentEdits;
import inkstack.document.palette.PixelAdjuster;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.paint.CelFilter;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.style.DocumentStyle;
import inkstack.util.Keyed;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** The operations that adjust the colors of pixels, of palette entries or of the whole sprite. */
public final class AdjustmentOperations {
    /** What an adjustment changes. */
    public enum Target implements Keyed {
        /** The selected pixels of the cels in {@link FilterOperations#SCOPE}. */
        PIXELS("pixels"),
        /** The entries in {@link #INDICES}, of the variant if one is named. */
        ENTRIES("entries"),
        /** Every palette, variant and true color. */
        SPRITE("sprite");

        private final String key;

        Target(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    public static final Parameter<Target> TARGET = Parameter.ofEnum("target", "Adjust", Target.PIXELS);
    /** An empty list means all entries. */
    public static final Parameter<List<Integer>> INDICES = OperationParameters.createIndexList("indices", "Indices");
    /** See {@link PixelAdjuster}. A locked style always uses the nearest entries. */
    public static final Parameter<Boolean> ADD_COLORS =
            Parameter.ofBoolean("add-colors", "Add new colors to the palette", true);

    public static final Parameter<Boolean> RED = Parameter.ofBoolean("red", "R", true);
    public static final Parameter<Boolean> GREEN = Parameter.ofBoolean("green", "G", true);
    public static final Parameter<Boolean> BLUE = Parameter.ofBoolean("blue", "B", true);
    public static final Parameter<Boolean> ALPHA = Parameter.ofBoolean("alpha", "A", false);

    public static final Parameter<HueSaturation.Model> MODEL =
            Parameter.ofEnum("model", "Model", HueSaturation.Model.HSL);
    public static final Parameter<Boolean> ADDITIVE = Parameter.ofBoolean("additive", "Additive", false);
    public static final Parameter<Integer> HUE = Parameter.ofInteger("hue", "Hue", -180, 180, 0);
    public static final Parameter<Integer> SATURATION = createPercentage("saturation", "Saturation");
    public static final Parameter<Integer> LIGHTNESS = createPercentage("lightness", "Lightness");
    public static final Parameter<Integer> OPACITY = createPercentage("opacity", "Opacity");
    public static final Parameter<Integer> BRIGHTNESS = createPercentage("brightness", "Brightness");
    public static final Parameter<Integer> CONTRAST = createPercentage("contrast", "Contrast");
    public static final Parameter<ToneCurve> POINTS = new Parameter<>(
            "points",
            "Curve",
            new ParameterType.CustomType<>(ToneCurve.SYNTAX, ToneCurve::tryParse, ToneCurve::toText),
            ToneCurve.IDENTITY);

    public static final Operation HUE_SATURATION = create(
            "adjust.hue-saturation",
            "Hue/Saturation",
            arguments -> new HueSaturation(
                    arguments.get(MODEL),
                    arguments.get(ADDITIVE),
                    arguments.get(HUE),
                    arguments.get(SATURATION),
                    arguments.get(LIGHTNESS),
                    arguments.get(OPACITY)),
            MODEL,
            ADDITIVE,
            HUE,
            SATURATION,
            LIGHTNESS,
            OPACITY);

    public static final Operation BRIGHTNESS_CONTRAST = create(
            "adjust.brightness-contrast",
            "Brightness/Contrast",
            arguments -> ChannelAdjustments.ofBrightnessContrast(arguments.get(BRIGHTNESS), arguments.get(CONTRAST)),
            BRIGHTNESS,
            CONTRAST,
            ALPHA);

    public static final Operation CURVE = create(
            "adjust.curve",
            "Color Curve",
            arguments -> ChannelAdjustments.ofCurve(arguments.get(POINTS)),
            POINTS,
            ALPHA);

    public static final Operation INVERT =
            create("adjust.invert", "Invert Colors", _ -> ChannelAdjustments.ofInversion(), ALPHA);

    private AdjustmentOperations() {}

    private static Parameter<Integer> createPercentage(String key, String label) {
        return Parameter.ofInteger(key, label, -100, 100, 0);
    }

    private static Operation create(
            String id,
            String label,
            Function<ParameterValues, IntUnaryOperator> adjustmentFactory,
            Parameter<?>... parameters) {
        return Operation.ofSprite(
                        id,
                        label,
                        (snapshot, arguments) -> applyAdjustment(
                                snapshot,
                                arguments,
                                ChannelAdjustments.restrictToChannels(
                                        adjustmentFactory.apply(arguments), getChannelMask(arguments))),
                        parameters)
                .withParameters(
                        RED,
                        GREEN,
                        BLUE,
                        TARGET,
                        INDICES,
                        OperationParameters.VARIANT,
                        ADD_COLORS,
                        FilterOperations.SCOPE,
                        FilterOperations.CURRENT_FRAME_ONLY)
                .withCost((_, arguments) ->
                        arguments.get(TARGET) == Target.ENTRIES ? new EditCostEstimate(0) : EditCostEstimate.HEAVY);
    }

    private static int getChannelMask(ParameterValues arguments) {
        boolean adjustsAlpha = !arguments.getSchema().contains(ALPHA) || arguments.get(ALPHA);
        return Argb.of(
                arguments.get(RED) ? 255 : 0,
                arguments.get(GREEN) ? 255 : 0,
                arguments.get(BLUE) ? 255 : 0,
                adjustsAlpha ? 255 : 0);
    }

    private static Sprite applyAdjustment(
            DocumentSnapshot snapshot, ParameterValues arguments, IntUnaryOperator adjustment) {
        Sprite sprite = snapshot.sprite();
        return switch (arguments.get(TARGET)) {
            case PIXELS -> adjustPixels(snapshot, arguments, adjustment);
            case ENTRIES ->
                AdjustmentEdits.adjustEntries(
                        sprite,
                        arguments.get(INDICES).isEmpty()
                                ? sprite.palette().getIndices()
                                : OperationParameters.getIndices(
                                        arguments, INDICES, sprite.palette().size()),
                        arguments.get(OperationParameters.VARIANT),
                        adjustment);
            case SPRITE -> AdjustmentEdits.adjustSprite(sprite, adjustment);
        };
    }

    private static Sprite adjustPixels(
            DocumentSnapshot snapshot, ParameterValues arguments, IntUnaryOperator adjustment) {
        FilterScope scope = arguments.get(FilterOperations.SCOPE);
        if (scope == FilterScope.CEL) {
            TargetCel.requireEditable(snapshot);
        }
        boolean currentFrameOnly = arguments.get(FilterOperations.CURRENT_FRAME_ONLY);
        PixelAdjuster adjuster = new PixelAdjuster(
                snapshot.sprite(),
                snapshot.frame(),
                scope.findUsedIndices(snapshot, currentFrameOnly),
                adjustment,
                arguments.get(ADD_COLORS)
                        && !DocumentStyle.of(snapshot.sprite()).locked());
        CelFilter filter = new CelFilter(0, adjuster::adjustImage);
        return currentFrameOnly
                ? scope.renderPreview(filter, snapshot.withSprite(adjuster.getSprite()))
                : scope.createEdit(filter, snapshot).apply(adjuster.getSprite());
    }
}
