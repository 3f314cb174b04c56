package inkstack.editor.tools;

import static inkstack.editor.MenuPosition.Menu.EDIT;
import static inkstack.editor.MenuPosition.Menu.VIEW;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Command;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.canvas.InkKind;
import inkstack.operation.canvas.SelectionOperations;
import inkstack.paint.Brush;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import java.util.Optional;

/** The commands for the brush, the inks and symmetry. */
final class ToolCommands {
    /** Limited because the brush preview is redrawn on every pointer move. */
    private static final int MAX_CUSTOM_BRUSH_SIZE = 512;

    private final ToolManager toolManager;
    private final Editor editor;

    private ToolCommands(ToolManager toolManager) {
        this.toolManager = toolManager;
        editor = toolManager.getEditor();
    }

    static void install(ToolManager toolManager) {
        ToolCommands commands = new ToolCommands(toolManager);
        commands.addBrushCommands();

        commands.addSymmetryCommands();
    }

    private void addBrushCommands() {
        ToolOptions options = toolManager.getOptions();
        MenuPosition brushMenu = EDIT.getSubmenuPosition(60, "Brush");
        ObservableProperty<Optional<EditTransaction>> pendingTransaction = toolManager.getPendingTransaction();
        editor.getCommands()
                .add(
                        Command.of(
                                        "tool.confirm",
                                        "Confirm the Shape",
                                        () -> pendingTransaction.get().ifPresent(EditTransaction::commit))
                                .setShortcuts("ENTER")
                                .setEnabledCondition(
                                        () -> pendingTransaction.get().isPresent()),
                        Command.of(
                                        "tool.cancel",
                                        "Cancel the Shape",
                                        () -> pendingTransaction.get().ifPresent(EditTransaction::cancel))
                                .setShortcuts("ESCAPE")
                                .setEnabledCondition(
                                        () -> pendingTransaction.get().isPresent()),
                        Command.of("brush.larger", "Larger Brush", () -> resizeBrush(1))
                                .setShortcuts("PLUS", "EQUALS", "ADD")
                                .setMenuPosition(brushMenu),
                        Command.of("brush.smaller", "Smaller Brush", () -> resizeBrush(-1))
                                .setShortcuts("MINUS", "SUBTRACT")
                                .setMenuPosition(brushMenu),
                        Command.of("brush.from-selection", "Brush from Selection", this::createBrushFromSelection)
                                .setShortcuts("ctrl B")
                                .setMenuPosition(brushMenu)
                                .setEnabledCondition(EditorDocument::hasSelection),
                        Command.of(
                                        "brush.discard",
                                        "Discard Custom Brush",
                                        () -> options.customBrush.set(Optional.empty()))
                                .setShortcuts("ESCAPE")
                                .setIcon("close")
                                .setMenuPosition(brushMenu)
                                .setEnabledCondition(
                                        () -> options.customBrush.get().isPresent()),
                        Command.createToggle("brush.pixel-perfect", "Pixel-Perfect", options.pixelPerfect)
                                .setMenuPosition(brushMenu));
        for (InkKind ink : InkKind.values()) {
            String name = ink.getKey();
            String label = switch (ink) {
                case PLAIN -> "Plain Ink";
                case LOCK_ALPHA -> "Lock Alpha Ink";
                case REPLACE -> "Replace Ink";
                case SHADING -> "Shading Ink";
                case PATTERN -> "Pattern Ink";
            };
            editor.getCommands()
                    .add(Command.createChoice("ink." + name, label, options.ink, ink)
                            .setMenuPosition(EDIT.getSubmenuPosition(60, "Ink")));
        }
    }

    private void addSymmetryCommands() {
        MenuPosition symmetryMenu = VIEW.getSubmenuPosition(30, "Symmetry");
        editor.getCommands()
                .add(
                        Command.of(
                                        "symmetry.left-right",
                                        "Mirror Left and Right",
                                        document -> setSymmetrySettings(
                                                document,
                                                getSymmetrySettings(document).toggleAxis(true)))
                                .setCheckedCondition(document ->
                                        getSymmetrySettings(document).leftRight())
                                .setIcon("mirror-x")
                                .setMenuPosition(symmetryMenu),
                        Command.of(
                                        "symmetry.top-bottom",
                                        "Mirror Top and Bottom",
                                        document -> setSymmetrySettings(
                                                document,
                                                getSymmetrySettings(document).toggleAxis(false)))
                                .setCheckedCondition(document ->
                                        getSymmetrySettings(document).topBottom())
                                .setIcon("mirror-y")
                                .setMenuPosition(symmetryMenu),
                        Command.of(
                                        "symmetry.center",
                                        "Center the Axes",
                                        document -> setSymmetrySettings(
                                                document,
                                                getSymmetrySettings(document).withOffsets(0, 0)))
                                .setMenuPosition(symmetryMenu));
    }

    private void resizeBrush(int step) {
        ToolOptions options = toolManager.getOptions();
        boolean isEraser = toolManager.getSelectedTool().get().hasTrait(ToolDescriptor.Trait.ERASER);
        boolean isEffect = toolManager.getSelectedTool().get().hasTrait(ToolDescriptor.Trait.EFFECT);
        if (!isEraser && !isEffect) {
            options.customBrush.set(Optional.empty());
        }
        (isEraser ? options.eraserSize : isEffect ? options.effectSize : options.brushSize)
                .update(size -> Math.clamp(size + step, 1, Brush.MAX_SIZE));
    }

    private void createBrushFromSelection(EditorDocument document) {
        Rect bounds = document.getSnapshot().selection().getBounds();
        if (Math.max(bounds.width(), bounds.height()) > MAX_CUSTOM_BRUSH_SIZE) {
            throw new InvalidRequestException("Selection is too large for a brush: " + RectFormatting.formatSize(bounds)
                    + " (max " + MAX_CUSTOM_BRUSH_SIZE + "×" + MAX_CUSTOM_BRUSH_SIZE + ")");
        }
        ClipboardContent content = ClipboardEdits.copy(document.getSnapshot());
        if (Brush.of(content.maskedImage()).isEmpty()) {
            throw new InvalidRequestException("The selection holds nothing to make a brush from");
        }
        toolManager.getOptions().customBrush.set(Optional.of(content));
        OperationRunner.run(editor, document, SelectionOperations.DESELECT);
        toolManager.selectTool(StandardTools.PENCIL);
    }

    private SymmetrySettings getSymmetrySettings(EditorDocument document) {
        return document.getSprite().getSetting(SymmetrySettings.SETTING);
    }

    private void setSymmetrySettings(EditorDocument document, SymmetrySettings settings) {
        document.setViewSetting(SymmetrySettings.SETTING, settings);
    }
}
