package inkstack.editor.operation;

import inkstack.editor.Command;
import inkstack.editor.EditScheduler;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.operation.canvas.PaintColors;
import java.util.function.Consumer;

/** Applies operations to open documents as undo steps, in the background if they are expensive. Confined to the event thread. */
public final class OperationRunner {
    private OperationRunner() {}

    /** Creates a command that runs {@code operation}, and is enabled while its precondition holds. */
    public static Command createCommand(Editor editor, Operation operation) {
        return createCommand(operation, document -> run(editor, document, operation));
    }

    /** Creates a command with the id, label and precondition of {@code operation}. {@code action} supplies its arguments and runs it. */
    public static Command createCommand(Operation operation, Consumer<EditorDocument> action) {
        return createCommand(operation, operation.getLabel(), action);
    }

    /** Like {@link #createCommand(Operation, Consumer)}, for an action that shows a dialog. */
    public static Command createDialogCommand(Operation operation, Consumer<EditorDocument> action) {
        return createCommand(operation, operation.getLabel() + "…", action);
    }

    public static void run(Editor editor, EditorDocument document, Operation operation) {
        run(editor, document, operation, _ -> {});
    }

    /** Runs {@code operation}. {@code resultHandler} runs after it is applied, if {@code document} is still active. */
    public static void run(
            Editor editor, EditorDocument document, Operation operation, Consumer<Operation.Result> resultHandler) {
        editor.getEditScheduler()
                .submitEdit(
                        document,
                        operation.getUndoLabel(),
                        operation.estimateCost(document.getSnapshot()),
                        snapshot -> {
                            Operation.Result result = operation.computeUnvalidated(snapshot);
                            return new EditScheduler.EditResult(result.snapshot(), () -> resultHandler.accept(result));
                        });
    }

    /** Returns {@code operation} with the active colors as its color and background arguments, if it has those parameters. */
    public static Operation withActiveColors(Editor editor, EditorDocument document, Operation operation) {
        PaintColors colors = editor.resolvePaintColors(document);
        Operation result = operation;
        if (operation.getSchema().contains(OperationParameters.COLOR_INDEX)) {
            result = result.with(
                    OperationParameters.COLOR_INDEX, colors.getForeground().index());
            reportApproximation(editor, colors.getForeground());
        }
        if (operation.getSchema().contains(OperationParameters.BACKGROUND_INDEX)) {
            result = result.with(
                    OperationParameters.BACKGROUND_INDEX, colors.getBackground().index());
        }
        return colors.extendOperation(result);
    }

    /** Runs {@link #withActiveColors} of {@code operation}. */
    public static void runWithActiveColors(Editor editor, EditorDocument document, Operation operation) {
        document.commitTransaction();
        run(editor, document, withActiveColors(editor, document, operation));
    }

    /** Shows a warning if {@code resolution} only approximates a mixed color. */
    public static void reportApproximation(Editor editor, PaintColors.Resolution resolution) {
        resolution
                .approximationReason()
                .ifPresent(reason -> editor.getStatus()
                        .showWarning("Painting with the nearest color, index " + resolution.index() + ", because "
                                + reason));
    }

    /** Runs an inexpensive operation at once. Consecutive calls with the same undo label merge into one undo step. */
    public static void runCoalescing(EditorDocument document, Operation operation) {
        document.editSpriteCoalescing(
                operation.getUndoLabel(),
                _ -> operation
                        .computeUnvalidated(document.getSnapshot())
                        .snapshot()
                        .sprite());
    }

    /** Displays the result of an inexpensive operation in {@code transaction}, replacing its previous state. */
    public static void preview(EditTransaction transaction, Operation operation) {
        transaction.update(
                operation.computeUnvalidated(transaction.getBaseSnapshot()).snapshot());
    }

    private static Command createCommand(Operation operation, String label, Consumer<EditorDocument> action) {
        return Command.of(operation.getId(), label, action)
                .setEnabledCondition(document -> operation.isApplicable(document.getSnapshot()));
    }
}
