package inkstack.editor.timeline;

import static inkstack.editor.MenuPosition.Menu.LAYER;
import static inkstack.operation.OperationParameters.LAYER_ID;

import inkstack.document.Layer;
import inkstack.document.edit.LayerEdits;
import inkstack.editor.Command;
import inkstack.editor.DocumentLocal;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.relief.ReliefOperations;
import inkstack.operation.timeline.LayerOperations;
import java.util.List;

/** The layer commands that open no dialog. They apply to the layers of the timeline's selected range. */
public final class LayerCommands {
    private final Editor editor;

    /** The layers that were hidden before a layer was soloed. */
    private static final DocumentLocal<List<Integer>> HIDDEN_LAYER_IDS = new DocumentLocal<>(List::of);

    private LayerCommands(Editor editor) {
        this.editor = editor;
    }

    public static void install(Editor editor) {
        LayerCommands commands = new LayerCommands(editor);
        commands.addStructureCommands();
        commands.addToggleCommands();
    }

    private void addStructureCommands() {
        editor.getCommands()
                .add(
                        createEditCommand(LayerOperations.NEW)
                                .setShortcuts("shift N")
                                .setIcon("new-layer")
                                .setMenuPosition(LAYER.getGroupPosition(10)),
                        createEditCommand(LayerOperations.NEW_GROUP)
                                .setShortcuts("alt shift N")
                                .setIcon("folder")
                                .setMenuPosition(LAYER.getGroupPosition(10)),
                        createEditCommand(ReliefOperations.NEW_HEIGHT_LAYER)
                                .setKeywords(List.of("normal map", "bump", "lighting"))
                                .setMenuPosition(LAYER.getGroupPosition(10)),
                        createEditCommand(LayerOperations.GROUP)
                                .setShortcuts("ctrl G")
                                .setMenuPosition(LAYER.getGroupPosition(10)),
                        createEditCommand(LayerOperations.DUPLICATE)
                                .setShortcuts("ctrl J")
                                .setMenuPosition(LAYER.getGroupPosition(10)),
                        createEditCommand(LayerOperations.DELETE)
                                .setIcon("trash")
                                .setMenuPosition(LAYER.getGroupPosition(10)),
                        createEditCommand(LayerOperations.RAISE)
                                .setShortcuts("ctrl UP")
                                .setMenuPosition(LAYER.getGroupPosition(30)),
                        createEditCommand(LayerOperations.LOWER)
                                .setShortcuts("ctrl DOWN")
                                .setMenuPosition(LAYER.getGroupPosition(30)),
                        createEditCommand(LayerOperations.MERGE_DOWN).setMenuPosition(LAYER.getGroupPosition(30)),
                        createEditCommand(LayerOperations.FLATTEN).setMenuPosition(LAYER.getGroupPosition(30)),
                        Command.of("layer.above", "Layer Above", document -> selectAdjacentLayer(document, -1))
                                .setShortcuts("UP")
                                .setMenuPosition(LAYER.getGroupPosition(40)),
                        Command.of("layer.below", "Layer Below", document -> selectAdjacentLayer(document, 1))
                                .setShortcuts("DOWN")
                                .setMenuPosition(LAYER.getGroupPosition(40)));
    }

    private void addToggleCommands() {
        editor.getCommands()
                .add(
                        createFlagCommand(LayerOperations.TOGGLE_HIDDEN, Layer.Flag.HIDDEN)
                                .setShortcuts("shift X"),
                        OperationRunner.createCommand(
                                        LayerOperations.TOGGLE_SOLO,
                                        document -> toggleSolo(
                                                editor,
                                                document,
                                                document.getSnapshot().layerId()))
                                .setMenuPosition(LAYER.getGroupPosition(20)),
                        createFlagCommand(LayerOperations.TOGGLE_LOCKED, Layer.Flag.LOCKED),
                        createFlagCommand(LayerOperations.TOGGLE_CONTINUOUS, Layer.Flag.CONTINUOUS),
                        createFlagCommand(LayerOperations.TOGGLE_BACKGROUND, Layer.Flag.BACKGROUND));
    }

    /** Solos a layer or, if it is already soloed, restores the previous visibility. */
    public static void toggleSolo(Editor editor, EditorDocument document, int layerId) {
        if (!LayerEdits.isSolo(document.getSprite(), layerId)) {
            HIDDEN_LAYER_IDS.set(
                    document,
                    document.getSprite().getAllLayers().stream()
                            .filter(layer -> layer.hasFlag(Layer.Flag.HIDDEN))
                            .map(Layer::id)
                            .toList());
        }
        OperationRunner.run(
                editor,
                document,
                LayerOperations.TOGGLE_SOLO
                        .with(LAYER_ID, layerId)
                        .with(LayerOperations.HIDDEN_LAYER_IDS, HIDDEN_LAYER_IDS.get(document)));
    }

    private static void selectAdjacentLayer(EditorDocument document, int rowDelta) {
        document.updateNavigation(snapshot -> {
            List<TimelineRow> rows = TimelineRow.of(snapshot.sprite());
            return snapshot.withCurrentCel(
                    rows.get(Math.floorMod(TimelineRow.indexOf(rows, snapshot.layerId()) + rowDelta, rows.size()))
                            .layer()
                            .id(),
                    snapshot.frame());
        });
    }

    private Command createFlagCommand(Operation operation, Layer.Flag flag) {
        return createEditCommand(operation)
                .setCheckedCondition(
                        document -> document.getSnapshot().getLayer().hasFlag(flag))
                .setMenuPosition(LAYER.getGroupPosition(20));
    }

    private Command createEditCommand(Operation operation) {
        return OperationRunner.createCommand(editor, operation);
    }
}
