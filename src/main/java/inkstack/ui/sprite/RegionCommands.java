package inkstack.ui.sprite;

import static inkstack.editor.MenuPosition.Menu.SPRITE;
import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.X;
import static inkstack.operation.OperationParameters.Y;

import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.editor.Command;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tools.RegionTool;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.canvas.RegionOperations;
import inkstack.raster.Point;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JSpinner;

/** The commands and dialogs for the pivot and the named regions. Using one makes the region overlay visible. */
final class RegionCommands {

    private static final List<String> KEYWORDS = List.of("slice", "hitbox");

    private final Workbench workbench;
    private final Editor editor;
    private final ObservableProperty<Boolean> overlayVisible;

    private RegionCommands(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        overlayVisible = new ObservableProperty<>(false);
    }

    static void install(Workbench workbench) {
        RegionCommands regionCommands = new RegionCommands(workbench);
        Editor editor = workbench.getEditor();
        editor.getCommands()
                .add(
                        OperationRunner.createDialogCommand(RegionOperations.SET_PIVOT, regionCommands::showPivotDialog)
                                .setMenuPosition(SPRITE.getGroupPosition(30)),
                        OperationRunner.createCommand(RegionOperations.NEW, regionCommands::addRegionFromSelection)
                                .setKeywords(KEYWORDS)
                                .setMenuPosition(SPRITE.getGroupPosition(30)),
                        Command.createToggle("view.marks", "Pivot and Regions", regionCommands.overlayVisible)
                                .setKeywords(KEYWORDS)
                                .setMenuPosition(MenuPosition.Menu.VIEW.getGroupPosition(30)));
        editor.getCommands()
                .addDynamicGroup(
                        SPRITE.getSubmenuPosition(30, "Regions"),
                        () -> IntStream.range(0, editor.getSprite().regions().size())
                                .mapToObj(index -> Command.of(
                                                "region." + index,
                                                editor.getSprite()
                                                                .regions()
                                                                .get(index)
                                                                .name() + "…",
                                                document -> regionCommands.showRegionDialog(document, index))
                                        .setKeywords(KEYWORDS))
                                .toList());

        ToolManager toolManager = ToolManager.of(editor);
        toolManager.addTool(ToolDescriptor.of(
                        "region",
                        "Region and Pivot",
                        "region",
                        "Drag to make a region, or to key it in this frame · double-click for properties · Ctrl+click places its pivot, right-click the sprite's",
                        new RegionTool(toolManager, regionCommands::showRegionDialog))
                .withTraits(ToolDescriptor.Trait.KEEPS_MODIFIERS)
                .withShortcuts("shift C"));
        editor.getCommands()
                .add(OperationRunner.createCommand(
                                RegionOperations.DELETE,
                                document -> OperationRunner.run(
                                        editor,
                                        document,
                                        RegionOperations.DELETE.with(INDEX, RegionTool.getSelectedIndex(document))))
                        .setShortcuts("DELETE", "BACK_SPACE")
                        .setEnabledCondition(document ->
                                toolManager.getSelectedTool().get().id().equals("region")
                                        && RegionTool.getSelectedIndex(document) >= 0));
        editor.getCommands()
                .get("edit.clear")
                .setEnabledCondition(
                        () -> !toolManager.getSelectedTool().get().id().equals("region"));
        editor.getCommands().get("tool.region").setKeywords(KEYWORDS);
        toolManager
                .getSelectedTool()
                .onChange(() -> regionCommands.overlayVisible.update(visible ->
                        visible || toolManager.getSelectedTool().get().id().equals("region")));
        RegionOverlay.install(workbench, regionCommands.overlayVisible);
    }

    private void showPivotDialog(EditorDocument document) {
        Sprite sprite = document.getSprite();
        Point currentPivot = sprite.getPivot().orElse(new Point(sprite.width() / 2, sprite.height()));
        ObservableProperty<Integer> x = new ObservableProperty<>(currentPivot.x());
        ObservableProperty<Integer> y = new ObservableProperty<>(currentPivot.y());
        FormBuilder form = new FormBuilder()
                .addRow("Pivot", createCoordinateSpinner("X", x), new JLabel(","), createCoordinateSpinner("Y", y))
                .addWideRow(Widgets.createMutedLabel("A billboard's anchor and a stack's rotation center."));
        overlayVisible.set(true);
        EditTransaction transaction = document.beginTransaction("Pivot");
        List.of(x, y)
                .forEach(property -> property.bind(_ -> OperationRunner.preview(
                        transaction, RegionOperations.SET_PIVOT.with(X, x.get()).with(Y, y.get()))));
        int buttonIndex =
                Dialogs.showOptionDialog(workbench.getWindow(), "Pivot", form.getPanel(), "OK", "No Pivot", "Cancel");
        if (buttonIndex == 1) {
            OperationRunner.preview(transaction, RegionOperations.REMOVE_PIVOT);
        }
        transaction.end(buttonIndex == 0 || buttonIndex == 1);
    }

    private void addRegionFromSelection(EditorDocument document) {
        overlayVisible.set(true);
        OperationRunner.run(editor, document, RegionOperations.NEW);
    }

    private void showRegionDialog(EditorDocument document, int index) {
        overlayVisible.set(true);
        RegionDialog.showDialog(workbench, document, index);
    }

    private static JSpinner createCoordinateSpinner(String name, ObservableProperty<Integer> property) {
        return Widgets.createSpinner(name, property, -SpriteLimits.MAX_DIMENSION, SpriteLimits.MAX_DIMENSION);
    }
}
