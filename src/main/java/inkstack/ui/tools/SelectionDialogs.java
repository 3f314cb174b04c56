package inkstack.ui.tools;

import static inkstack.editor.MenuPosition.Menu.EDIT;
import static inkstack.editor.MenuPosition.Menu.SELECT;
import static inkstack.operation.OperationParameters.HEIGHT;
import static inkstack.operation.OperationParameters.WIDTH;

import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Command;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.Operation;
import inkstack.operation.canvas.SelectionOperations;
import inkstack.operation.canvas.TransformOperations;
import inkstack.paint.ImagePlacement;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JLabel;

/** The selection commands that prompt for numeric parameters. */
final class SelectionDialogs {

    private final Workbench workbench;
    private final Editor editor;
    private final ToolManager toolManager;

    private SelectionDialogs(Workbench workbench, ToolManager toolManager) {
        this.workbench = workbench;
        this.toolManager = toolManager;
        editor = workbench.getEditor();
    }

    static void install(Workbench workbench, ToolManager toolManager) {
        SelectionDialogs dialogs = new SelectionDialogs(workbench, toolManager);
        workbench
                .getCommands()
                .add(
                        dialogs.createModifyCommand(SelectionOperations.GROW),
                        dialogs.createModifyCommand(SelectionOperations.SHRINK),
                        dialogs.createModifyCommand(SelectionOperations.SELECT_BORDER),
                        Command.of("edit.scale-rotate", "Scale and Rotate…", dialogs::showTransformDialog)
                                .setMenuPosition(EDIT.getSubmenuPosition(40, "Rotate"))
                                .setEnabledCondition(EditorDocument::hasSelection));
    }

    private Command createModifyCommand(Operation operation) {
        return OperationRunner.createDialogCommand(operation, document -> showModifyDialog(document, operation))
                .setMenuPosition(SELECT.getGroupPosition(30));
    }

    private void showModifyDialog(EditorDocument document, Operation operation) {
        String title = operation.getLabel();
        ObservableProperty<Integer> radius = new ObservableProperty<>(1);
        ObservableProperty<Boolean> roundCorners = new ObservableProperty<>(true);
        EditTransaction transaction = document.beginTransaction(title);

        Supplier<Operation> editSupplier = () -> operation
                .with(SelectionOperations.RADIUS, radius.get())
                .with(SelectionOperations.ROUND_CORNERS, roundCorners.get());
        CoalescingExecutor worker = editor.createCoalescingExecutor(title);
        Runnable updatePreview = () -> {
            Operation edit = editSupplier.get();
            worker.submit(
                    () -> edit.computeUnvalidated(transaction.getBaseSnapshot()).snapshot(), transaction::update);
        };
        radius.onChange(updatePreview);
        roundCorners.bind(_ -> updatePreview.run());
        FormBuilder form = new FormBuilder()
                .addRow("Pixels", Widgets.createSpinner("Pixels", radius, 1, SelectionOperations.MAX_RADIUS))
                .addRow(
                        "Corners",
                        Widgets.createComboBox(
                                "Corners",
                                roundCorners,
                                List.of(true, false),
                                isRound -> isRound ? "Round" : "Square"));
        boolean confirmed = form.showDialog(workbench.getWindow(), title, "OK");
        transaction.cancel();
        if (confirmed) {
            OperationRunner.run(editor, document, editSupplier.get());
        }
    }

    private void showTransformDialog(EditorDocument document) {
        ImagePlacement placement = toolManager.getTransformer(document).getPlacement();
        ObservableProperty<Integer> width = new ObservableProperty<>(Math.abs(placement.width()));
        ObservableProperty<Integer> height = new ObservableProperty<>(Math.abs(placement.height()));
        ObservableProperty<Integer> degrees = new ObservableProperty<>((int) Math.round(placement.degrees()));
        FormBuilder form = new FormBuilder()
                .addSizeRow("Size", width, height)
                .addRow("Angle", Widgets.createSpinner("Angle", degrees, -360, 360), new JLabel("° clockwise"));
        if (form.showDialog(workbench.getWindow(), "Scale and Rotate", "OK")) {
            toolManager
                    .getTransformer(document)
                    .applyTransform(TransformOperations.TRANSFORM
                            .withUndoLabel("Scale and Rotate")
                            .with(WIDTH, width.get())
                            .with(HEIGHT, height.get())
                            .with(TransformOperations.DEGREES, degrees.get() - placement.degrees()));
        }
    }
}
