package inkstack.editor.tools;

import static inkstack.editor.MenuPosition.Menu.SELECT;
import static inkstack.operation.OperationParameters.X;
import static inkstack.operation.OperationParameters.Y;

import inkstack.editor.Command;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.canvas.SelectionOperations;
import inkstack.raster.Mask;
import java.util.Locale;

/** The commands that change the selection and open no dialog. */
final class SelectionCommands {

    private final Editor editor;

    /** The last selection of a document, for Reselect. */
    private static final DocumentLocal<Mask> PREVIOUS_SELECTION = new DocumentLocal<>(() -> Mask.EMPTY);

    private SelectionCommands(Editor editor) {
        this.editor = editor;
    }

    static void install(Editor editor) {
        SelectionCommands commands = new SelectionCommands(editor);
        commands.addSelectionCommands();

        commands.addMoveOutlineCommand("Left", -1, 0);
        commands.addMoveOutlineCommand("Right", 1, 0);
        commands.addMoveOutlineCommand("Up", 0, -1);
        commands.addMoveOutlineCommand("Down", 0, 1);
    }

    private void addSelectionCommands() {
        editor.onChange(() -> {
            Mask selection = editor.getDocument().getCommittedSnapshot().selection();
            if (!selection.isEmpty()) {
                PREVIOUS_SELECTION.set(editor.getDocument(), selection);
            }
        });
        editor.getCommands()
                .add(
                        OperationRunner.createCommand(editor, SelectionOperations.SELECT_ALL)
                                .setShortcuts("ctrl A")
                                .setMenuPosition(SELECT.getGroupPosition(10)),
                        OperationRunner.createCommand(editor, SelectionOperations.DESELECT)
                                .setShortcuts("ctrl D", "ESCAPE")
                                .setMenuPosition(SELECT.getGroupPosition(10))
                                .setEnabledCondition(EditorDocument::hasSelection),
                        Command.of(
                                        "select.again",
                                        "Reselect",
                                        document -> OperationRunner.run(
                                                editor,
                                                document,
                                                SelectionOperations.createReselection(
                                                        PREVIOUS_SELECTION.get(document),
                                                        document.getSprite().getBounds())))
                                .setShortcuts("ctrl shift D")
                                .setMenuPosition(SELECT.getGroupPosition(10))
                                .setEnabledCondition(document -> !document.hasSelection()
                                        && !PREVIOUS_SELECTION.get(document).isEmpty()),
                        OperationRunner.createCommand(editor, SelectionOperations.INVERT)
                                .setShortcuts("ctrl shift I")
                                .setMenuPosition(SELECT.getGroupPosition(10)),
                        OperationRunner.createCommand(
                                        SelectionOperations.SELECT_COLOR,
                                        document -> OperationRunner.runWithActiveColors(
                                                editor, document, SelectionOperations.SELECT_COLOR))
                                .setMenuPosition(SELECT.getGroupPosition(20)),
                        OperationRunner.createCommand(editor, SelectionOperations.SELECT_DRAWN)
                                .setMenuPosition(SELECT.getGroupPosition(20)));
    }

    private void addMoveOutlineCommand(String direction, int dx, int dy) {
        String label = "Move Selection Outline " + direction;
        editor.getCommands()
                .add(Command.of(
                                "select.slide-" + direction.toLowerCase(Locale.ROOT),
                                label,
                                document -> OperationRunner.run(
                                        editor,
                                        document,
                                        SelectionOperations.MOVE_OUTLINE
                                                .with(X, dx)
                                                .with(Y, dy)
                                                .withUndoLabel(label)))
                        .setShortcuts("alt " + direction.toUpperCase(Locale.ROOT))
                        .setEnabledCondition(EditorDocument::hasSelection));
    }
}
