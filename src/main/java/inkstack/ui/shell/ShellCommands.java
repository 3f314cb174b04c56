package inkstack.ui.shell;

import static inkstack.editor.MenuPosition.Menu.EDIT;

import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.LinkedEdits;
import inkstack.ui.widgets.Workbench;

/** Registers the commands that belong to no panel: undo and redo. */
final class ShellCommands {
    private ShellCommands() {}

    static void install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        editor.getCommands()
                .add(
                        Command.of(
                                        "edit.undo",
                                        "Undo",
                                        () -> LinkedEdits.getUndoDocument(editor)
                                                .undo())
                                .setShortcuts("ctrl Z")
                                .allowAnyDocument()
                                .setMenuPosition(EDIT.getGroupPosition(10))
                                .setEnabledCondition(
                                        () -> editor.getActiveDocument().hasTransaction()
                                                || LinkedEdits.getUndoDocument(editor)
                                                        .getHistory()
                                                        .canUndo()),
                        Command.of(
                                        "edit.redo",
                                        "Redo",
                                        () -> LinkedEdits.getRedoDocument(editor)
                                                .redo())
                                .setShortcuts("ctrl Y", "ctrl shift Z")
                                .allowAnyDocument()
                                .setMenuPosition(EDIT.getGroupPosition(10))
                                .setEnabledCondition(() -> LinkedEdits.getRedoDocument(editor)
                                        .getHistory()
                                        .canRedo()));
    }
}
