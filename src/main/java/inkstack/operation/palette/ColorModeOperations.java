package inkstack.operation.palette;

import static inkstack.operation.Operation.HEAVY_COST;
import static inkstack.operation.OperationParameters.LAYER_ID;
import static inkstack.operation.OperationParameters.getLayer;

import inkstack.color.DitherOptions;
import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.document.palette.ColorModeEdits;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.document.palette.TrueColorLayers;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import java.util.Optional;

/** The operations that convert between indexed and true color. */
public final class ColorModeOperations {
    public static final Parameter<ColorMode> MODE = Parameter.ofEnum("mode", "Color mode", ColorMode.INDEXED);

    public static final Operation CONVERT_SPRITE = Operation.ofResult(
                    "sprite.color-mode", "Color Mode", ColorModeOperations::convertSprite, MODE)
            .withCost(HEAVY_COST);

    /** Maps the pixels of a true-color layer to the palette. */
    public static final Operation CONVERT_LAYER = Operation.ofSprite(
                    "layer.convert-to-indexed",
                    "Convert to Indexed Color",
                    ColorModeOperations::convertLayer,
                    LAYER_ID,
                    PaletteOperations.DITHER,
                    PaletteOperations.DITHER_MASK)
            .withCost(HEAVY_COST);

    private ColorModeOperations() {}

    private static Operation.Result convertSprite(DocumentSnapshot snapshot, ParameterValues arguments) {
        SpriteRecoloring.Result converted = ColorModeEdits.convertSprite(snapshot.sprite(), arguments.get(MODE));
        return new Operation.Result(
                snapshot.withSprite(converted.sprite()), Optional.empty(), converted.conversionWarnings());
    }

    private static Sprite convertLayer(DocumentSnapshot snapshot, ParameterValues arguments) {
        return TrueColorLayers.convertToIndexed(
                snapshot.sprite(),
                getLayer(snapshot, arguments).id(),
                new DitherOptions(
                        arguments.get(PaletteOperations.DITHER), arguments.get(PaletteOperations.DITHER_MASK)));
    }
}
