package inkstack.operation.canvas;

import static inkstack.operation.OperationParameters.BACKGROUND_INDEX;
import static inkstack.operation.OperationParameters.HEIGHT;
import static inkstack.operation.OperationParameters.WIDTH;
import static inkstack.operation.OperationParameters.X;
import static inkstack.operation.OperationParameters.Y;
import static inkstack.operation.OperationParameters.getColorIndex;
import static inkstack.operation.OperationParameters.getOrDefault;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.paint.ImagePlacement;
import inkstack.paint.MaskedImage;
import inkstack.parameter.IntGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The operations that move, scale, rotate and paste pixels. The editor applies {@link #transformPlacement} to the
 * {@link FloatingSelection} that it retains, so that consecutive transforms resample only once.
 */
public final class TransformOperations {
    /** The clockwise rotation about the center of the selection. */
    public static final Parameter<Double> DEGREES = Parameter.ofDecimal("degrees", "Angle", -720, 720, 1, 0);

    /** Rows of palette indices; -1 leaves a pixel unselected. */
    public static final Parameter<IntGrid> PIXELS =
            new Parameter<>("pixels", "Pixels", new ParameterType.GridType(-1, Palette.MAX_SIZE - 1), IntGrid.EMPTY);

    /** Positioned pixels in the sprite's indices, which may have true colors. They replace {@link #PIXELS}. */
    public static final Parameter<Optional<MaskedImage>> IMAGE = Parameter.ofInstance("image", "Image", "an image");

    /** The colors to append to the palette before pasting. */
    public static final Parameter<List<Integer>> ADDED_COLORS =
            Parameter.ofList("colors", "Colors", new ParameterType.ColorType());

    /** Moves the selected pixels by {@code x} and {@code y}, rotates them, and scales them to any size that is set. */
    public static final Operation TRANSFORM = Operation.of(
                    "select.transform-pixels",
                    "Transform Selection",
                    (snapshot, arguments) -> transformSelection(
                            snapshot, arguments, placement -> transformPlacement(placement, arguments)),
                    X,
                    Y,
                    WIDTH,
                    HEIGHT,
                    DEGREES,
                    BACKGROUND_INDEX)
            .withPrecondition(Operation.Precondition.SELECTION)
            .withCost(Operation.HEAVY_COST);

    /** Pastes into the current cel with the top-left pixel at {@code x} and {@code y}, and selects the result. */
    public static final Operation PASTE = Operation.of(
                    "edit.paste",
                    "Paste",
                    (snapshot, arguments) ->
                            createPastedSelection(snapshot, arguments).compositeOnto(snapshot, false),
                    PIXELS,
                    IMAGE,
                    ADDED_COLORS,
                    X,
                    Y)
            .withCost(Operation.CANVAS_COST);

    private TransformOperations() {}

    /** Returns {@code placement} changed by the arguments of {@link #TRANSFORM}. A flip is preserved. */
    public static ImagePlacement transformPlacement(ImagePlacement placement, ParameterValues arguments) {
        int width = getOrDefault(arguments, WIDTH, Math.abs(placement.width()));
        int height = getOrDefault(arguments, HEIGHT, Math.abs(placement.height()));
        return new ImagePlacement(
                placement.center().plus(arguments.get(X), arguments.get(Y)),
                Integer.signum(placement.width()) * width,
                Integer.signum(placement.height()) * height,
                placement.degrees() + arguments.get(DEGREES));
    }

    static DocumentSnapshot transformSelection(
            DocumentSnapshot snapshot, ParameterValues arguments, UnaryOperator<ImagePlacement> change) {
        FloatingSelection floating = FloatingSelection.lift(
                snapshot,
                TargetCel.ofRange(snapshot),
                PixelOperations.createEraseInkFactory(getColorIndex(snapshot, arguments, BACKGROUND_INDEX)));
        return floating.withPlacement(change.apply(floating.placement())).compositeOnto(snapshot, false);
    }

    /** Returns the floating pixels that {@link #PASTE} composites. */
    public static FloatingSelection createPastedSelection(DocumentSnapshot snapshot, ParameterValues arguments) {
        int[] addedColors =
                arguments.get(ADDED_COLORS).stream().mapToInt(Integer::intValue).toArray();
        Sprite sprite =
                addedColors.length == 0 ? snapshot.sprite() : PaletteEdits.appendColors(snapshot.sprite(), addedColors);
        MaskedImage pixels =
                arguments.get(IMAGE).orElseGet(() -> toMaskedImage(snapshot.withSprite(sprite), arguments.get(PIXELS)));
        return FloatingSelection.ofPastedPixels(
                sprite,
                TargetCel.ofCurrentCel(snapshot),
                pixels.withPosition(
                        arguments.get(X) + pixels.getBounds().x(),
                        arguments.get(Y) + pixels.getBounds().y()));
    }

    private static MaskedImage toMaskedImage(DocumentSnapshot snapshot, IntGrid grid) {
        BitSet indices = new BitSet();
        grid.collectValues(indices);
        int paletteSize = snapshot.sprite().palette().size();
        if (indices.isEmpty() || indices.length() > paletteSize) {
            throw new InvalidRequestException(
                    "pixels has the indices " + indices + "; expected at least one, each less than " + paletteSize);
        }

        IndexedImage.Builder image = IndexedImage.builder(
                grid.getColumnCount(),
                grid.getRowCount(),
                snapshot.sprite().getLayerTransparentIndex(snapshot.getLayer()));
        Mask.Builder mask = Mask.builder(Rect.ofSize(grid.getColumnCount(), grid.getRowCount()));
        for (int y = 0; y < grid.getRowCount(); y++) {
            for (int x = 0; x < grid.getColumnCount(); x++) {
                if (grid.get(x, y, -1) >= 0) {
                    image.set(x, y, grid.get(x, y, -1));
                    mask.add(x, y);
                }
            }
        }
        return MaskedImage.of(image.build(), mask.build());
    }
}
