package inkstack.operation.canvas;

import static inkstack.operation.Operation.CANVAS_COST;
import static inkstack.operation.OperationParameters.BACKGROUND_INDEX;
import static inkstack.operation.OperationParameters.COLOR_INDEX;
import static inkstack.operation.OperationParameters.getColorIndex;

import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRamps;
import inkstack.document.tile.TilemapTransforms;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.operation.Progress;
import inkstack.paint.Brush;
import inkstack.paint.Ink;
import inkstack.paint.MaskOperations;
import inkstack.paint.ShapeRasterizer;
import inkstack.paint.SpanSource;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import java.util.List;
import java.util.function.IntFunction;

/** The operations on the pixels of the timeline's range. They skip locked and hidden layers. */
public final class PixelOperations {
    public static final Parameter<InkKind> INK = Parameter.ofEnum("ink", "Ink", InkKind.PLAIN);
    public static final Parameter<Integer> PATTERN =
            Parameter.ofInteger("pattern", "Pattern", Integer.MIN_VALUE, Integer.MAX_VALUE, -1);
    /** In percent. The blend resolves to the nearest entry, as the variant displays the palette. */
    public static final Parameter<Integer> OPACITY =
            Parameter.ofInteger("opacity", "Opacity", 0, Ink.MAX_OPACITY, Ink.MAX_OPACITY);

    public static final Parameter<Integer> STROKE_WIDTH = Parameter.ofInteger("width", "Width", 1, Brush.MAX_SIZE, 1);

    /** Clears the selected pixels or, with no selection, the canvas. */
    public static final Operation CLEAR = Operation.of(
                    "edit.clear",
                    "Clear",
                    (snapshot, arguments) -> clearCels(snapshot, arguments, TargetCel.ofRange(snapshot)),
                    BACKGROUND_INDEX)
            .withCost(PixelOperations::estimateCost);

    /** Like {@link #CLEAR}, for the current cel only. It does not access a clipboard. */
    public static final Operation CUT = Operation.of(
                    "edit.cut",
                    "Cut",
                    (snapshot, arguments) -> clearCels(snapshot, arguments, List.of(TargetCel.ofCurrentCel(snapshot))),
                    BACKGROUND_INDEX)
            .withCost(CANVAS_COST);

    public static final Operation FILL = Operation.of(
                    "edit.fill",
                    "Fill Selection",
                    (snapshot, arguments) -> paintMask(snapshot, arguments, snapshot.selection()),
                    COLOR_INDEX,
                    BACKGROUND_INDEX,
                    INK,
                    PATTERN,
                    OPACITY,
                    OperationParameters.VARIANT)
            .withUndoLabel("Fill")
            .withPrecondition(Operation.Precondition.SELECTION)
            .withCost(PixelOperations::estimateCost);
    public static final Operation STROKE = Operation.of(
                    "edit.stroke",
                    "Stroke Selection",
                    (snapshot, arguments) -> paintMask(
                            snapshot,
                            arguments,
                            MaskOperations.extractBorder(snapshot.selection(), arguments.get(STROKE_WIDTH), true)),
                    COLOR_INDEX,
                    BACKGROUND_INDEX,
                    INK,
                    PATTERN,
                    OPACITY,
                    OperationParameters.VARIANT,
                    STROKE_WIDTH)
            .withUndoLabel("Stroke")
            .withPrecondition(Operation.Precondition.SELECTION)
            .withCost(PixelOperations::estimateCost);

    /** Flips the selected pixels or, with no selection, the cels about the canvas center. */
    public static final Operation FLIP_HORIZONTAL = createFlip("edit.flip-horizontal", "Flip Horizontally", true);

    public static final Operation FLIP_VERTICAL = createFlip("edit.flip-vertical", "Flip Vertically", false);

    private PixelOperations() {}

    /** Returns a function from an image's transparent index to the erase ink: transparent, or {@code backgroundIndex} for an opaque image. */
    public static IntFunction<Ink> createEraseInkFactory(int backgroundIndex) {
        return transparentIndex ->
                Ink.ofSolid(transparentIndex == IndexedImage.OPAQUE ? backgroundIndex : transparentIndex);
    }

    private static Operation createFlip(String id, String label, boolean horizontally) {
        return Operation.of(
                        id,
                        label,
                        (snapshot, arguments) -> snapshot.selection().isEmpty()
                                ? flipCels(
                                        snapshot,
                                        horizontally ? Orientation.FLIP_HORIZONTAL : Orientation.FLIP_VERTICAL)
                                : TransformOperations.transformSelection(
                                        snapshot, arguments, placement -> placement.flip(horizontally)),
                        BACKGROUND_INDEX)
                .withUndoLabel("Flip")
                .withCost(PixelOperations::estimateCost);
    }

    private static EditCostEstimate estimateCost(DocumentSnapshot snapshot, ParameterValues arguments) {
        return EditCostEstimate.ofCels(
                snapshot.sprite().getBounds(), TargetCel.ofRange(snapshot).size());
    }

    private static DocumentSnapshot clearCels(
            DocumentSnapshot snapshot, ParameterValues arguments, List<TargetCel> targets) {
        SpanSource canvasSpans =
                ShapeRasterizer.rasterizeRectangle(snapshot.sprite().getBounds(), true);
        IntFunction<Ink> inkFactory = createEraseInkFactory(getColorIndex(snapshot, arguments, BACKGROUND_INDEX));
        return TargetCel.paintAll(
                snapshot,
                targets,
                buffer -> buffer.paintSpans(
                        canvasSpans, inkFactory.apply(buffer.original().getTransparentIndex())));
    }

    private static DocumentSnapshot paintMask(DocumentSnapshot snapshot, ParameterValues arguments, Mask area) {
        Sprite sprite = snapshot.sprite();
        SpanSource spans = SpanSource.of(area);
        int colorIndex = getColorIndex(snapshot, arguments, COLOR_INDEX);
        InkKind.InkFactory inkFactory = arguments
                .get(INK)
                .createFactory(
                        getColorIndex(snapshot, arguments, BACKGROUND_INDEX),
                        1,
                        () -> SpriteRamps.of(sprite).getLookup(),
                        arguments.get(PATTERN))
                .withOpacity(
                        arguments.get(OPACITY),
                        () -> sprite.colorScheme()
                                .applyVariant(
                                        sprite.getFramePalette(snapshot.frame()),
                                        arguments.get(OperationParameters.VARIANT)));
        return TargetCel.paintAll(
                snapshot,
                TargetCel.ofRange(snapshot),
                buffer -> buffer.paintSpans(spans, inkFactory.createInk(colorIndex, buffer.original())));
    }

    private static DocumentSnapshot flipCels(DocumentSnapshot snapshot, Orientation orientation) {
        List<TargetCel> targets = TargetCel.ofRange(snapshot);
        Sprite sprite = snapshot.sprite();
        for (int index = 0; index < targets.size(); index++) {
            Progress.report(index, targets.size());
            TargetCel target = targets.get(index);
            Layer layer = snapshot.sprite().getLayer(target.layerId());
            Cel cel = layer.getCel(target.frame());
            if (cel != null) {
                sprite =
                        sprite.withCel(layer.id(), target.frame(), flipCel(cel, orientation, snapshot.sprite(), layer));
            }
        }
        return snapshot.withSprite(sprite);
    }

    private static Cel flipCel(Cel cel, Orientation orientation, Sprite sprite, Layer layer) {
        Rect flippedBounds = orientation.apply(cel.getBounds(), sprite.width(), sprite.height());
        Cel flippedCel = cel.tiles() == null
                ? cel.withImage(orientation.apply(cel.image()))
                : TilemapTransforms.orientCel(cel, sprite.getTileset(layer.tilesetId()), orientation);
        return flippedCel.withPosition(flippedBounds.x(), flippedBounds.y());
    }
}
