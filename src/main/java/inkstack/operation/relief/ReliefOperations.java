package inkstack.operation.relief;

import static inkstack.operation.OperationParameters.getOrDefault;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.relief.ReliefSettings;
import inkstack.document.stack.SpriteStacks;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import java.util.List;
import java.util.stream.Stream;

/** The operations on the sources of a flat sprite's heights and normals. */
public final class ReliefOperations {
    public static final Parameter<Double> ROUNDNESS =
            createWeight("roundness", "Roundness", ReliefSettings.DEFAULT.roundness());
    public static final Parameter<Double> RAMP_DETAIL =
            createWeight("ramp-detail", "Ramp detail", ReliefSettings.DEFAULT.rampDetail());
    public static final Parameter<Double> PAINTED_DEPTH =
            createWeight("painted-depth", "Height layer", ReliefSettings.DEFAULT.paintedDepth());
    public static final Parameter<Boolean> LIT_IN_SCENES =
            Parameter.ofBoolean("lit-in-scenes", "Use in scenes and the preview", false);

    /** Adds a Height layer on top, and selects it. */
    public static final Operation NEW_HEIGHT_LAYER = Operation.of(
                    "layer.new-height", "New Height Layer", (snapshot, _) -> addHeightLayer(snapshot))
            .withPrecondition(new Operation.Precondition(
                    "a flat sprite without a Height layer",
                    snapshot -> !SpriteStacks.isStack(snapshot.sprite())
                            && snapshot.sprite().getAllLayers().stream()
                                    .noneMatch(layer -> layer.hasFlag(Layer.Flag.HEIGHT))));

    /** Sets the {@link ReliefSettings}. An argument that is not set leaves its setting unchanged. */
    public static final Operation SET_SETTINGS = Operation.ofSprite(
            "sprite.relief",
            "Lighting Settings",
            (snapshot, arguments) -> applySettings(snapshot.sprite(), arguments),
            ROUNDNESS,
            RAMP_DETAIL,
            PAINTED_DEPTH,
            LIT_IN_SCENES);

    private ReliefOperations() {}

    /** Returns the arguments of {@link #SET_SETTINGS} that equal {@code settings}. */
    public static ParameterValues toArguments(ReliefSettings settings) {
        return SET_SETTINGS
                .getArguments()
                .with(ROUNDNESS, settings.roundness())
                .with(RAMP_DETAIL, settings.rampDetail())
                .with(PAINTED_DEPTH, settings.paintedDepth())
                .with(LIT_IN_SCENES, settings.litInScenes());
    }

    private static Parameter<Double> createWeight(String key, String label, double defaultValue) {
        return Parameter.ofDecimal(key, label, 0, 1, 0.05, defaultValue);
    }

    private static Sprite applySettings(Sprite sprite, ParameterValues arguments) {
        ReliefSettings current = sprite.getSetting(ReliefSettings.SETTING);
        return sprite.withSetting(
                ReliefSettings.SETTING,
                new ReliefSettings(
                        getOrDefault(arguments, ROUNDNESS, current.roundness()),
                        getOrDefault(arguments, RAMP_DETAIL, current.rampDetail()),
                        getOrDefault(arguments, PAINTED_DEPTH, current.paintedDepth()),
                        getOrDefault(arguments, LIT_IN_SCENES, current.litInScenes())));
    }

    private static DocumentSnapshot addHeightLayer(DocumentSnapshot snapshot) {
        Sprite sprite = BackgroundLayerConversion.withUnusedTransparentIndex(snapshot.sprite());
        SpriteLimits.requireLayerCount(sprite.getAllLayers().size() + 1L);
        Layer layer =
                Layer.createImageLayer(sprite.getUnusedLayerId(), "Height").withFlag(Layer.Flag.HEIGHT, true);
        List<Layer> layers =
                Stream.concat(sprite.layers().stream(), Stream.of(layer)).toList();
        return snapshot.withSprite(sprite.withLayers(layers)).withCurrentCel(layer.id(), snapshot.frame());
    }
}
