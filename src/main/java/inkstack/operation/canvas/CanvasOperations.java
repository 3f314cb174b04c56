package inkstack.operation.canvas;

import static inkstack.operation.Operation.SPRITE_COST;
import static inkstack.operation.OperationParameters.HEIGHT;
import static inkstack.operation.OperationParameters.WIDTH;
import static inkstack.operation.OperationParameters.X;
import static inkstack.operation.OperationParameters.Y;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.edit.SpriteTransforms;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Operation;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Mask;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;

/** The operations that resize, crop, rotate and flip the canvas. Each clears the selection, whose coordinates are invalid on the new canvas. */
public final class CanvasOperations {
    /** Resizes the canvas to a rectangle in the coordinates of the current canvas. */
    public static final Operation RESIZE = create(
                    "sprite.canvas-size",
                    "Canvas Size",
                    (snapshot, arguments) -> SpriteTransforms.resizeCanvas(snapshot.sprite(), getBounds(arguments)),
                    X,
                    Y,
                    WIDTH,
                    HEIGHT)
            .withCost(CanvasOperations::estimateResizeCost);

    public static final Operation SCALE = create(
                    "sprite.size",
                    "Sprite Size",
                    (snapshot, arguments) ->
                            SpriteTransforms.scale(snapshot.sprite(), arguments.get(WIDTH), arguments.get(HEIGHT)),
                    WIDTH,
                    HEIGHT)
            .withCost(CanvasOperations::estimateResizeCost);
    public static final Operation CROP = create(
                    "sprite.crop",
                    "Crop to Selection",
                    (snapshot, _) -> SpriteTransforms.resizeCanvas(
                            snapshot.sprite(), snapshot.selection().getBounds()))
            .withUndoLabel("Crop")
            .withPrecondition(Operation.Precondition.SELECTION);
    public static final Operation TRIM = create("sprite.trim", "Trim", (snapshot, _) -> trimSprite(snapshot.sprite()));
    public static final Operation ROTATE_CLOCKWISE =
            createOrientation("sprite.turn-clockwise", "Rotate Canvas 90° Clockwise", Orientation.CLOCKWISE);
    public static final Operation ROTATE_COUNTERCLOCKWISE = createOrientation(
            "sprite.turn-counterclockwise", "Rotate Canvas 90° Counterclockwise", Orientation.COUNTERCLOCKWISE);
    public static final Operation ROTATE_180 =
            createOrientation("sprite.turn-half", "Rotate Canvas 180°", Orientation.HALF_TURN);
    public static final Operation FLIP_HORIZONTAL =
            createOrientation("sprite.flip-horizontal", "Flip Canvas Horizontal", Orientation.FLIP_HORIZONTAL);
    public static final Operation FLIP_VERTICAL =
            createOrientation("sprite.flip-vertical", "Flip Canvas Vertical", Orientation.FLIP_VERTICAL);

    /** Sets one cell of the drawing grid, and keeps the selection. */
    public static final Operation SET_GRID = Operation.ofSprite(
            "sprite.grid",
            "Grid",
            (snapshot, arguments) -> snapshot.sprite().withGrid(getBounds(arguments)),
            X,
            Y,
            WIDTH,
            HEIGHT);

    private CanvasOperations() {}

    /** Returns {@code operation} with its x, y, width and height arguments set. */
    public static Operation withBounds(Operation operation, Rect bounds) {
        return operation
                .with(X, bounds.x())
                .with(Y, bounds.y())
                .with(WIDTH, bounds.width())
                .with(HEIGHT, bounds.height());
    }

    /** Creates an operation that rotates or flips the canvas. */
    public static Operation createOrientation(String id, String label, Orientation orientation) {
        return create(id, label, (snapshot, _) -> SpriteTransforms.applyOrientation(snapshot.sprite(), orientation));
    }

    /** Creates an operation that transforms the whole sprite and clears the selection. */
    public static Operation create(
            String id, String label, Operation.Evaluator<Sprite> transform, Parameter<?>... parameters) {
        return Operation.of(
                        id,
                        label,
                        (snapshot, arguments) -> snapshot.withSprite(transform.evaluate(snapshot, arguments))
                                .withSelection(Mask.EMPTY),
                        parameters)
                .withCost(SPRITE_COST);
    }

    private static Rect getBounds(ParameterValues arguments) {
        return new Rect(arguments.get(X), arguments.get(Y), arguments.get(WIDTH), arguments.get(HEIGHT));
    }

    private static EditCostEstimate estimateResizeCost(DocumentSnapshot snapshot, ParameterValues arguments) {
        return EditCostEstimate.of(snapshot.sprite(), getBounds(arguments));
    }

    private static Sprite trimSprite(Sprite sprite) {
        Sprite trimmed = SpriteTransforms.trim(sprite);
        if (trimmed.getBounds().equals(sprite.getBounds())) {
            throw new InvalidRequestException("nothing to trim: visible or hidden layers reach all four edges");
        }
        return trimmed;
    }
}
