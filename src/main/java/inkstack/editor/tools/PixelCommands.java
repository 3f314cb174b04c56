package inkstack.editor.tools;

import static inkstack.editor.MenuPosition.Menu.EDIT;
import static inkstack.operation.OperationParameters.X;
import static inkstack.operation.OperationParameters.Y;

import inkstack.document.InvalidRequestException;
import inkstack.editor.Command;
import inkstack.editor.EditScheduler;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.EditCostEstimate;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.operation.canvas.PixelOperations;
import inkstack.operation.canvas.SampleSources;
import inkstack.operation.canvas.TransformOperations;
import inkstack.raster.Mask;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.Locale;

/** The commands that clear, fill, flip, rotate and nudge the selected pixels. */
final class PixelCommands {
    private final ToolManager toolManager;
    private final Editor editor;

    private PixelCommands(ToolManager toolManager) {
        this.toolManager = toolManager;
        editor = toolManager.getEditor();
    }

    static void install(ToolManager toolManager) {
        PixelCommands commands = new PixelCommands(toolManager);

        commands.addPaintCommands();
        commands.addTransformCommands();
        commands.addNudgeCommands("Left", -1, 0);
        commands.addNudgeCommands("Right", 1, 0);
        commands.addNudgeCommands("Up", 0, -1);
        commands.addNudgeCommands("Down", 0, 1);
    }

    private void addPaintCommands() {
        editor.getCommands()
                .add(
                        OperationRunner.createCommand(
                                        PixelOperations.CLEAR,
                                        document -> OperationRunner.runWithActiveColors(
                                                editor, document, PixelOperations.CLEAR))
                                .setShortcuts("DELETE", "BACK_SPACE")
                                .setMenuPosition(EDIT.getGroupPosition(30)),
                        OperationRunner.createCommand(
                                        PixelOperations.FILL,
                                        document -> paintSelection(document, PixelOperations.FILL))
                                .setShortcuts("F")
                                .setMenuPosition(EDIT.getGroupPosition(30)),
                        OperationRunner.createCommand(
                                        PixelOperations.STROKE,
                                        document -> paintSelection(
                                                document,
                                                PixelOperations.STROKE.with(
                                                        PixelOperations.STROKE_WIDTH,
                                                        toolManager
                                                                .getOptions()
                                                                .brushSize
                                                                .get())))
                                .setShortcuts("S")
                                .setMenuPosition(EDIT.getGroupPosition(30)));
    }

    private void addTransformCommands() {
        editor.getCommands()
                .add(
                        Command.of("edit.transform", "Transform", this::showHandles)
                                .setShortcuts("ctrl T")
                                .setMenuPosition(EDIT.getGroupPosition(40)),
                        Command.of(
                                        "edit.commit-transform",
                                        "Commit Transform",
                                        document -> toolManager
                                                .getTransformer(document)
                                                .commitTransform())
                                .setShortcuts("ENTER")
                                .setMenuPosition(EDIT.getGroupPosition(40))
                                .setEnabledCondition(this::canCommitTransform),
                        createFlipCommand(PixelOperations.FLIP_HORIZONTAL, true)
                                .setShortcuts("shift H")
                                .setIcon("flip-x")
                                .setMenuPosition(EDIT.getGroupPosition(40)),
                        createFlipCommand(PixelOperations.FLIP_VERTICAL, false)
                                .setShortcuts("shift V")
                                .setIcon("flip-y")
                                .setMenuPosition(EDIT.getGroupPosition(40)),
                        createRotateCommand("edit.rotate-right", "Rotate Selection 90° Right", 90)
                                .setIcon("turn-right"),
                        createRotateCommand("edit.rotate-left", "Rotate Selection 90° Left", -90)
                                .setIcon("turn-left"));
    }

    private void addNudgeCommands(String direction, int dx, int dy) {
        String id = direction.toLowerCase(Locale.ROOT);
        String key = direction.toUpperCase(Locale.ROOT);

        editor.getCommands()
                .add(
                        Command.of(
                                        "select.nudge-" + id,
                                        "Nudge Selection " + direction,
                                        document -> nudgeSelection(document, dx, dy))
                                .setShortcuts(key)
                                .setEnabledCondition(EditorDocument::hasSelection),
                        Command.of(
                                        "select.shift-" + id,
                                        "Nudge Selection " + direction + " by a Grid Cell",
                                        document -> {
                                            Rect cell = toolManager
                                                    .getSnapping(document)
                                                    .getGridCellAt(Point.ORIGIN);
                                            nudgeSelection(document, dx * cell.width(), dy * cell.height());
                                        })
                                .setShortcuts("shift " + key)
                                .setEnabledCondition(EditorDocument::hasSelection));
    }

    private void nudgeSelection(EditorDocument document, int dx, int dy) {
        toolManager
                .getTransformer(document)
                .applyTransform(TransformOperations.TRANSFORM
                        .withUndoLabel("Nudge")
                        .with(X, dx)
                        .with(Y, dy));
    }

    private Command createRotateCommand(String id, String label, int degrees) {
        return Command.of(
                        id,
                        label,
                        document -> toolManager
                                .getTransformer(document)
                                .applyTransform(TransformOperations.TRANSFORM
                                        .withUndoLabel("Rotate Selection")
                                        .with(TransformOperations.DEGREES, (double) degrees)))
                .setMenuPosition(EDIT.getSubmenuPosition(40, "Rotate"))
                .setEnabledCondition(EditorDocument::hasSelection);
    }

    private void paintSelection(EditorDocument document, Operation operation) {
        ToolOptions options = toolManager.getOptions();
        OperationRunner.runWithActiveColors(
                editor,
                document,
                operation
                        .with(PixelOperations.OPACITY, options.opacity.get())
                        .with(
                                OperationParameters.VARIANT,
                                editor.getDisplayOptions().getVariant().get())
                        .with(PixelOperations.INK, options.ink.get())
                        .with(PixelOperations.PATTERN, options.pattern.get()));
    }

    /** A background edit may be a paste or a transform, so Enter must not be queued as playback behind it. */
    private boolean canCommitTransform(EditorDocument document) {
        return editor.getPlayingFrame().get().isEmpty()
                && (toolManager.getTransformer(document).isTransforming() || document.isBusy());
    }

    private void showHandles(EditorDocument document) {
        editor.stopPlayback();
        if (document.hasSelection()) {
            toolManager.getTransformer(document).beginTransform();
        } else {
            editor.getEditScheduler()
                    .submitEdit(
                            document,
                            "Select",
                            EditCostEstimate.ofCels(document.getSprite().getBounds(), 1),
                            snapshot -> {
                                Rect contentBounds =
                                        SampleSources.readCurrentLayer(snapshot).computeOpaqueBounds();
                                if (contentBounds.isEmpty()) {
                                    throw new InvalidRequestException("There is nothing here to transform");
                                }
                                return new EditScheduler.EditResult(
                                        snapshot.withSelection(Mask.of(contentBounds)),
                                        toolManager.getTransformer(document)::beginTransform);
                            });
        }
        toolManager.selectTool(StandardTools.MOVE);
    }

    /** Selected pixels go through the transformer, so that a flip continues the current transform. */
    private Command createFlipCommand(Operation operation, boolean horizontally) {
        return OperationRunner.createCommand(operation, document -> {
            if (document.hasSelection()) {
                toolManager
                        .getTransformer(document)
                        .transformSelection(operation.getUndoLabel(), placement -> placement.flip(horizontally));
            } else {
                OperationRunner.run(editor, document, operation);
            }
        });
    }
}
