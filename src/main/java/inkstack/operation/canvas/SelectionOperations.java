package inkstack.operation.canvas;

import static inkstack.operation.Operation.CANVAS_COST;
import static inkstack.operation.OperationParameters.COLOR_INDEX;
import static inkstack.operation.OperationParameters.X;
import static inkstack.operation.OperationParameters.Y;

import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.paint.MaskOperations;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;

/** The operations that change which pixels are selected. */
public final class SelectionOperations {
    public static final int MAX_RADIUS = 64;
    public static final Parameter<Integer> RADIUS = Parameter.ofInteger("radius", "Pixels", 1, MAX_RADIUS, 1);
    public static final Parameter<Boolean> ROUND_CORNERS = Parameter.ofBoolean("round", "Round corners", true);

    /** Rectangles in canvas coordinates. */
    public static final Parameter<List<Rect>> AREAS = Parameter.ofList("areas", "Areas", new ParameterType.RectType());

    /** Selects the union of {@link #AREAS}, within the canvas. */
    public static final Operation SELECT_AREAS =
            create("select.areas", "Select Areas", SelectionOperations::selectAreas, AREAS);

    public static final Operation SELECT_ALL =
            create("select.all", "Select All", (snapshot, _) -> getCanvasMask(snapshot));
    public static final Operation DESELECT = create("select.none", "Deselect", (_, _) -> Mask.EMPTY);
    public static final Operation INVERT = create(
            "select.invert",
            "Invert Selection",
            (snapshot, _) -> getCanvasMask(snapshot).subtract(snapshot.selection()));
    public static final Operation SELECT_COLOR = create(
                    "select.index", "Select Foreground Color", SelectionOperations::selectColor, COLOR_INDEX)
            .withCost(CANVAS_COST);
    public static final Operation SELECT_DRAWN = create(
                    "select.drawn",
                    "Select Drawn Pixels",
                    (snapshot, _) -> MaskOperations.selectNonTransparent(SampleSources.readCurrentLayer(snapshot)))
            .withCost(CANVAS_COST);
    public static final Operation MOVE_OUTLINE = create(
                    "select.slide",
                    "Move Selection Outline",
                    (snapshot, arguments) -> snapshot.selection().translate(arguments.get(X), arguments.get(Y)),
                    X,
                    Y)
            .withPrecondition(Operation.Precondition.SELECTION);
    public static final Operation GROW = createModification("select.grow", "Grow Selection", MaskOperations::grow);
    public static final Operation SHRINK =
            createModification("select.shrink", "Shrink Selection", MaskOperations::shrink);
    public static final Operation SELECT_BORDER =
            createModification("select.border", "Select Border", MaskOperations::extractBorder);

    @FunctionalInterface
    private interface SelectionModifier {
        Mask apply(Mask selection, int radius, boolean roundCorners);
    }

    private SelectionOperations() {}

    /** Returns {@link #SELECT_AREAS} with the spans of {@code mask} within {@code canvas}. */
    public static Operation createReselection(Mask mask, Rect canvas) {
        List<Rect> spans = new ArrayList<>();
        mask.intersect(Mask.of(canvas)).forEachSpan((y, left, right) -> spans.add(Rect.ofEdges(left, y, right, y + 1)));
        return SELECT_AREAS.with(AREAS, spans).withUndoLabel("Reselect");
    }

    private static Mask selectAreas(DocumentSnapshot snapshot, ParameterValues arguments) {
        Rect canvas = snapshot.sprite().getBounds();
        Mask.Builder mask = Mask.builder(canvas);
        for (Rect area : arguments.get(AREAS)) {
            Rect clipped = area.intersect(canvas);
            for (int y = clipped.y(); y < clipped.getBottom(); y++) {
                mask.addSpan(y, clipped.x(), clipped.getRight());
            }
        }
        return mask.build();
    }

    private static Operation create(
            String id, String label, Operation.Evaluator<Mask> selector, Parameter<?>... parameters) {
        return Operation.of(
                id,
                label,
                (snapshot, arguments) -> snapshot.withSelection(selector.evaluate(snapshot, arguments)),
                parameters);
    }

    private static Operation createModification(String id, String label, SelectionModifier modifier) {
        return create(
                        id,
                        label,
                        (snapshot, arguments) -> modifier.apply(
                                        snapshot.selection(), arguments.get(RADIUS), arguments.get(ROUND_CORNERS))
                                .intersect(getCanvasMask(snapshot)),
                        RADIUS,
                        ROUND_CORNERS)
                .withPrecondition(Operation.Precondition.SELECTION)
                .withCost(CANVAS_COST);
    }

    private static Mask selectColor(DocumentSnapshot snapshot, ParameterValues arguments) {
        int colorIndex = arguments.get(COLOR_INDEX);
        return MaskOperations.selectMatching(SampleSources.readCurrentLayer(snapshot), index -> index == colorIndex);
    }

    private static Mask getCanvasMask(DocumentSnapshot snapshot) {
        return Mask.of(snapshot.sprite().getBounds());
    }
}
