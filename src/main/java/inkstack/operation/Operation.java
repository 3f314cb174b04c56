package inkstack.operation;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteIndexRemap;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterValues;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A headless edit: a pure function from a {@link DocumentSnapshot} and typed arguments to a new snapshot. Instances are
 * immutable and may be used on any thread. {@link #with} returns a copy with one argument set.
 */
public final class Operation {
    /** Computes a value from the document state and the operation's arguments. */
    @FunctionalInterface
    public interface Evaluator<T> {
        T evaluate(DocumentSnapshot snapshot, ParameterValues arguments);
    }

    /**
     * The outcome of an operation.
     *
     * @param paletteRemap the new index of each palette entry; empty unless entries were moved or removed
     * @param conversionWarnings describes each way in which a conversion changed colors
     */
    public record Result(
            DocumentSnapshot snapshot, Optional<PaletteIndexRemap> paletteRemap, List<String> conversionWarnings) {}

    /** A condition on the document state. {@code description} completes the sentence "The operation requires …". */
    public record Precondition(String description, Predicate<DocumentSnapshot> condition) {
        public static final Precondition NONE = new Precondition("nothing", _ -> true);
        public static final Precondition SELECTION = new Precondition(
                "a selection", snapshot -> !snapshot.selection().isEmpty());
    }

    /** The cost of an operation that processes every cel. */
    public static final Evaluator<EditCostEstimate> SPRITE_COST =
            (snapshot, _) -> EditCostEstimate.of(snapshot.sprite());

    /** The cost of an operation that processes one canvas-sized image. */
    public static final Evaluator<EditCostEstimate> CANVAS_COST =
            (snapshot, _) -> EditCostEstimate.ofCels(snapshot.sprite().getBounds(), 1);

    /** The cost of an operation that is slow at any size. */
    public static final Evaluator<EditCostEstimate> HEAVY_COST = (_, _) -> EditCostEstimate.HEAVY;

    private static final Evaluator<EditCostEstimate> NEGLIGIBLE_COST = (_, _) -> new EditCostEstimate(0);

    private final String id;
    private final String label;
    private final String undoLabel;
    private final Precondition precondition;
    private final Evaluator<EditCostEstimate> cost;
    private final Evaluator<Result> edit;
    private final ParameterValues arguments;

    private Operation(
            String id,
            String label,
            String undoLabel,
            Precondition precondition,
            Evaluator<EditCostEstimate> cost,
            Evaluator<Result> edit,
            ParameterValues arguments) {
        this.id = id;
        this.label = label;
        this.undoLabel = undoLabel;
        this.precondition = precondition;
        this.cost = cost;
        this.edit = edit;
        this.arguments = arguments;
    }

    /**
     * Creates an operation with no precondition and a negligible cost.
     *
     * @param id the stable identifier; that of the menu command, if the operation has exactly one
     * @param label in Title Case, without an ellipsis; also the default undo label
     */
    public static Operation of(String id, String label, Evaluator<DocumentSnapshot> edit, Parameter<?>... parameters) {
        return ofResult(
                id,
                label,
                (snapshot, arguments) -> new Result(edit.evaluate(snapshot, arguments), Optional.empty(), List.of()),
                parameters);
    }

    /** Like {@link #of}, for an edit that changes only the sprite. */
    public static Operation ofSprite(String id, String label, Evaluator<Sprite> edit, Parameter<?>... parameters) {
        return of(
                id,
                label,
                (snapshot, arguments) -> snapshot.withSprite(edit.evaluate(snapshot, arguments)),
                parameters);
    }

    /** Like {@link #of}, for an edit that reports more than a snapshot. */
    public static Operation ofResult(String id, String label, Evaluator<Result> edit, Parameter<?>... parameters) {
        return new Operation(
                id,
                label,
                label,
                Precondition.NONE,
                NEGLIGIBLE_COST,
                edit,
                ParameterValues.of(ParameterSchema.of(parameters)));
    }

    public Operation withUndoLabel(String newUndoLabel) {
        return new Operation(id, label, newUndoLabel, precondition, cost, edit, arguments);
    }

    /** Returns a copy that also has {@code parameters}, after its own. No argument may be set yet. */
    public Operation withParameters(Parameter<?>... parameters) {
        return new Operation(
                id,
                label,
                undoLabel,
                precondition,
                cost,
                edit,
                ParameterValues.of(getSchema().append(parameters)));
    }

    /** Returns a copy whose edit is {@code decorator} applied to this one's. */
    public Operation mapEdit(UnaryOperator<Evaluator<Result>> decorator) {
        return new Operation(id, label, undoLabel, precondition, cost, decorator.apply(edit), arguments);
    }

    public Operation withPrecondition(Precondition newPrecondition) {
        return new Operation(id, label, undoLabel, newPrecondition, cost, edit, arguments);
    }

    public Operation withCost(Evaluator<EditCostEstimate> newCost) {
        return new Operation(id, label, undoLabel, precondition, newCost, edit, arguments);
    }

    /**
     * Returns a copy with one argument set.
     *
     * @throws InvalidRequestException if {@code value} is out of range
     */
    public <T> Operation with(Parameter<T> parameter, T value) {
        return new Operation(id, label, undoLabel, precondition, cost, edit, arguments.with(parameter, value));
    }

    /** Returns a copy with the arguments that {@code overrides} sets. */
    public Operation withArguments(ParameterValues overrides) {
        return new Operation(id, label, undoLabel, precondition, cost, edit, arguments.withOverrides(overrides));
    }

    public String getId() {
        return id;
    }

    public String getLabel() {
        return label;
    }

    public String getUndoLabel() {
        return undoLabel;
    }

    public ParameterSchema getSchema() {
        return arguments.getSchema();
    }

    public ParameterValues getArguments() {
        return arguments;
    }

    public boolean isApplicable(DocumentSnapshot snapshot) {
        return precondition.condition().test(snapshot);
    }

    public EditCostEstimate estimateCost(DocumentSnapshot snapshot) {
        return cost.evaluate(snapshot, arguments);
    }

    /**
     * Computes the edit without {@link EditValidator}: for a preview, or for a document that validates its own edits.
     *
     * @throws InvalidRequestException if the precondition fails or an argument does not fit the document
     */
    public Result computeUnvalidated(DocumentSnapshot snapshot) {
        if (!isApplicable(snapshot)) {
            throw new InvalidRequestException("“" + label + "” requires " + precondition.description());
        }
        return edit.evaluate(snapshot, arguments);
    }

    /**
     * Computes and validates the edit.
     *
     * @throws InvalidRequestException as {@link #computeUnvalidated} does, or if {@link EditValidator} rejects the result
     */
    public Result execute(DocumentSnapshot snapshot) {
        Result result = computeUnvalidated(snapshot);
        new EditValidator().findViolation(snapshot, result.snapshot().sprite()).ifPresent(violation -> {
            throw new InvalidRequestException(violation.message());
        });
        return result;
    }

    /** Returns the snapshot that {@link #execute} computes. */
    public DocumentSnapshot applyTo(DocumentSnapshot snapshot) {
        return execute(snapshot).snapshot();
    }

    @Override
    public String toString() {
        return id;
    }
}
