package inkstack.ui.ramp;

import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.NAME;

import inkstack.color.ColorNames;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.Sprite;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.PaletteEditController;
import inkstack.editor.palette.RampEditorModel;
import inkstack.editor.palette.RampTool;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.Operation;
import inkstack.operation.palette.PaletteOperations;
import inkstack.operation.palette.RampOperations;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PaletteMaskPainter;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.CardLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Installs the ramp editor, and the commands that name, detect and remap ramps. */
public final class RampFeature {
    private final Workbench workbench;
    private final PaletteEditController controller;
    private final Editor editor;
    private final RampEditorModel model;

    private RampFeature(Workbench workbench, PaletteEditController controller) {
        this.workbench = workbench;
        this.controller = controller;
        editor = controller.getEditor();
        model = new RampEditorModel(controller);
    }

    public static void install(Workbench workbench) {
        new RampFeature(workbench, new PaletteEditController(workbench.getEditor())).install();
    }

    private void install() {
        ToolManager toolManager = ToolManager.of(editor);
        RampTool tool = new RampTool(controller);
        toolManager.addTool(ToolDescriptor.of(
                        RampTool.ID,
                        "Ramp Picker",
                        "tool-ramp",
                        "Click picks a ramp · drag onto a color adds it, and Shift shares it · the right button removes",
                        tool)
                .withShortcuts("shift I"));
        ObservableProperty<Boolean> toolSelected = new ObservableProperty<>(false);
        toolManager
                .getSelectedTool()
                .bind(descriptor -> toolSelected.set(descriptor.id().equals(RampTool.ID)));
        workbench.getCanvas().addOverlay((g, viewport) -> {
            if (toolSelected.get()) {
                PaletteMaskPainter.paintMask(
                        g, viewport, editor, tool.getPickedRamp().indices(), RampMaskList.DIM_COLOR);
            }
        });
        Workbench.DockedPanel dockedPanel = workbench.addDockedPanel(
                Workbench.DockPosition.LEFT_BOTTOM, "Ramp", () -> createPanel(tool, toolSelected));
        toolSelected.onChange(() -> {
            if (toolSelected.get()) {
                dockedPanel.reveal();
            }
            workbench.getCanvas().repaintAll();
        });
        editor.watchValue(
                () -> toolSelected.get() ? tool.getPickedRamp().indices() : List.of(),
                _ -> workbench.getCanvas().repaintAll());
        MenuPosition menuPosition = Menu.PALETTE.getGroupPosition(40);
        MenuPosition rampSubmenu = Menu.PALETTE.getSubmenuPosition(40, "Ramp");
        BooleanSupplier hasSelectedRamp = () -> model.getRamp().isPresent();
        editor.getCommands()
                .add(
                        OperationRunner.createDialogCommand(RampOperations.NAME_ENTRIES, this::createRampFromSelection)
                                .setIcon("palette-ramp")
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(RampOperations.DETECT, this::detectRamps)
                                .setMenuPosition(menuPosition),
                        OperationRunner.createDialogCommand(
                                        RampOperations.GENERATE_PALETTE,
                                        document -> HarmonyDialog.showDialog(
                                                workbench,
                                                document,
                                                model.getState().get().parameters()))
                                .setMenuPosition(menuPosition),
                        Command.of(
                                        "ramp.remap",
                                        "Remap Ramp to Ramp…",
                                        document -> RemapDialog.showDialog(workbench, document))
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(RampOperations.ADD, model::addToPalette)
                                .setMenuPosition(rampSubmenu),
                        OperationRunner.createDialogCommand(RampOperations.RENAME, this::renameRamp)
                                .setEnabledCondition(hasSelectedRamp)
                                .setMenuPosition(rampSubmenu),
                        Command.of("ramp.smooth", "Reset Adjusted Steps", model::resetStepColors)
                                .setMenuPosition(rampSubmenu),
                        OperationRunner.createCommand(RampOperations.REMOVE, this::removeRamp)
                                .setEnabledCondition(hasSelectedRamp)
                                .setMenuPosition(rampSubmenu));
    }

    /** Returns a panel that shows the masks while {@code toolSelected} is true, and otherwise the ramp editor. */
    private JComponent createPanel(RampTool tool, ObservableProperty<Boolean> toolSelected) {
        RampMaskList masks = new RampMaskList(editor, tool);
        CardLayout cards = new CardLayout();
        JPanel panel = new JPanel(cards);
        panel.add(new RampPanel(controller, model).getComponent(), "editor");
        panel.add(masks.getComponent(), "masks");
        Runnable updatePanel = () -> {
            cards.show(panel, toolSelected.get() ? "masks" : "editor");
            if (toolSelected.get()) {
                masks.updateMasks();
            }
        };
        toolSelected.onChange(updatePanel);
        editor.watchValue(
                () -> toolSelected.get()
                        ? List.of(editor.getSnapshot(), tool.getPickedRamp(), controller.getPalette())
                        : List.of(),
                _ -> updatePanel.run());
        updatePanel.run();
        return panel;
    }

    private void createRampFromSelection(EditorDocument document) {
        List<Integer> selection = controller.getSelection(document);
        Operation operation = RampOperations.NAME_ENTRIES
                .with(PaletteOperations.INDICES, selection)
                .with(NAME, ColorNames.of(controller.getPalette().get(selection.get(selection.size() / 2))));
        Sprite updatedSprite =
                operation.computeUnvalidated(document.getSnapshot()).snapshot().sprite();
        int rampIndex = updatedSprite.colorScheme().ramps().size() - 1;
        Ramp ramp = updatedSprite.colorScheme().ramps().get(rampIndex);
        promptForName("Name Ramp", ramp).ifPresent(name -> {
            OperationRunner.run(editor, document, operation.with(NAME, name));
            model.selectRamp(rampIndex);
        });
    }

    private Optional<String> promptForName(String title, Ramp ramp) {
        Palette colors = controller.getPalette().selectEntries(ramp.indices());
        ObservableProperty<String> name = new ObservableProperty<>(ramp.name());
        boolean confirmed = new FormBuilder()
                .addWideRow(new PaintedPanel(
                        "Ramp colors", 260, 28, (g, area) -> SwatchPainter.paintStrip(g, colors, area)))
                .addRow("Name", Widgets.createTextField("Name", name))
                .showDialog(workbench.getWindow(), title, "OK");
        return Optional.of(name.get().strip()).filter(input -> confirmed && !input.isEmpty());
    }

    private void renameRamp(EditorDocument document) {
        int rampIndex = model.getState().get().rampIndex();
        model.getRamp()
                .flatMap(ramp -> promptForName("Rename Ramp", ramp))
                .ifPresent(name -> OperationRunner.run(
                        editor,
                        document,
                        RampOperations.RENAME.with(INDEX, rampIndex).with(NAME, name)));
    }

    private void removeRamp(EditorDocument document) {
        int rampIndex = model.getState().get().rampIndex();
        OperationRunner.run(editor, document, RampOperations.REMOVE.with(INDEX, rampIndex));
    }

    private void detectRamps(EditorDocument document) {
        int previousCount = model.getRamps().size();
        OperationRunner.run(editor, document, RampOperations.DETECT);
        List<Ramp> detectedRamps =
                model.getRamps().subList(previousCount, model.getRamps().size());
        editor.getStatus()
                .showMessage(
                        detectedRamps.isEmpty()
                                ? "Found no more ramps."
                                : "Found "
                                        + detectedRamps.stream().map(Ramp::name).collect(Collectors.joining(", "))
                                        + ". Sort by Ramps groups their colors.");
    }
}
