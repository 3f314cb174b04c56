package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.NAME;

import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.OutfitController;
import inkstack.operation.Operation;
import inkstack.operation.palette.OutfitOperations;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.util.List;

/** Commands that create, edit and display outfits. Most apply to the selected outfit. */
final class OutfitCommands {
    private final Workbench workbench;
    private final OutfitController controller;
    private final Editor editor;

    OutfitCommands(Workbench workbench, OutfitController controller) {
        this.workbench = workbench;
        this.controller = controller;
        editor = workbench.getEditor();
    }

    void install(Workbench.DockedPanel panel) {
        MenuPosition submenu = Menu.PALETTE.getSubmenuPosition(50, "Outfit");
        editor.getCommands()
                .add(
                        OperationRunner.createDialogCommand(
                                        OutfitOperations.NEW, document -> addOutfit(document, panel))
                                .setIcon("plus")
                                .setKeywords(List.of("skin", "costume", "equipment", "layer comp"))
                                .setMenuPosition(submenu),
                        OperationRunner.createDialogCommand(OutfitOperations.EDIT, this::editOutfit)
                                .setEnabledCondition(this::hasOutfit)
                                .setIcon("palette-sliders")
                                .setMenuPosition(submenu),
                        Command.of(
                                        "outfit.update",
                                        "Update Outfit from Canvas",
                                        document -> editSelectedOutfit(
                                                document, controller.withCanvasState(document, OutfitOperations.EDIT)))
                                .setEnabledCondition(this::hasOutfit)
                                .setMenuPosition(submenu),
                        OperationRunner.createDialogCommand(OutfitOperations.RENAME, this::renameOutfit)
                                .setEnabledCondition(this::hasOutfit)
                                .setMenuPosition(submenu),
                        OperationRunner.createCommand(
                                        OutfitOperations.DELETE,
                                        document -> editSelectedOutfit(document, OutfitOperations.DELETE))
                                .setEnabledCondition(this::hasOutfit)
                                .setIcon("trash")
                                .setMenuPosition(submenu),
                        Command.of("outfit.next", "Show Next Outfit", controller::showNextOutfit)
                                .setEnabledCondition(document -> !Outfits.getOutfits(document.getSprite())
                                        .isEmpty())
                                .setMenuPosition(submenu),
                        panel.createToggleCommand("outfit.panel", "Outfits Side by Side")
                                .setMenuPosition(Menu.VIEW.getGroupPosition(50)));
    }

    private boolean hasOutfit(EditorDocument document) {
        return controller.findSelectedOutfit(document).isPresent();
    }

    private void editSelectedOutfit(EditorDocument document, Operation operation) {
        OperationRunner.run(editor, document, controller.withOutfit(document, operation));
    }

    private void addOutfit(EditorDocument document, Workbench.DockedPanel panel) {
        new OutfitDialog(editor, document.getSnapshot(), controller.withCanvasState(document, OutfitOperations.NEW))
                .showDialog(workbench.getWindow(), "Add")
                .ifPresent(operation -> OperationRunner.run(editor, document, operation, result -> {
                    controller.selectOutfit(
                            document,
                            Outfits.getNames(result.snapshot().sprite()).getLast());
                    panel.reveal();
                }));
    }

    private void editOutfit(EditorDocument document) {
        Outfit outfit = controller.findSelectedOutfit(document).orElseThrow();
        Operation initialOperation = controller
                .withOutfit(document, OutfitOperations.EDIT)
                .with(NAME, outfit.name())
                .with(OutfitOperations.LAYER_IDS, List.copyOf(Outfits.getLayerIds(document.getSprite(), outfit.name())))
                .with(OutfitOperations.VARIANTS, outfit.variants());
        new OutfitDialog(editor, document.getSnapshot(), initialOperation)
                .showDialog(workbench.getWindow(), "Apply")
                .ifPresent(operation -> OperationRunner.run(editor, document, operation));
    }

    private void renameOutfit(EditorDocument document) {
        String name = controller.findSelectedOutfit(document).orElseThrow().name();
        Dialogs.showInputDialog(workbench.getWindow(), "Rename Outfit", "Name", name)
                .ifPresent(newName -> editSelectedOutfit(document, OutfitOperations.RENAME.with(NAME, newName)));
    }
}
