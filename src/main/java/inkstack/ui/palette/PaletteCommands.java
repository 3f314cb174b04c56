package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.COLOR_INDEX;

import inkstack.color.GamutConstraint;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.PaletteEditController;
import inkstack.editor.palette.PaletteLibrary;
import inkstack.operation.palette.PaletteOperations;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Commands that select palette entries and edit their colors. */
final class PaletteCommands {
    static final String SNAP_MENU_LABEL = "Snap Colors To";

    private final Workbench workbench;
    private final PaletteEditController controller;
    private final Editor editor;

    PaletteCommands(Workbench workbench, PaletteEditController controller) {
        this.workbench = workbench;
        this.controller = controller;
        editor = controller.getEditor();
    }

    void install(ObservableProperty<GamutConstraint> gamutConstraint, ObservableProperty<Boolean> editorVisible) {

        addColorCommands(Menu.PALETTE.getGroupPosition(20), editorVisible);
        controller
                .getEditingEntry()
                .onChange(() -> editorVisible.update(
                        isVisible -> isVisible || controller.getEditingEntry().get()));
        addSnapCommands(Menu.PALETTE.getSubmenuPosition(20, SNAP_MENU_LABEL), gamutConstraint);

        editor.getCommands()
                .add(
                        Command.of("palette.swap", "Switch Colors", controller::swapActiveColors)
                                .setShortcuts("X"),
                        Command.of("palette.previous", "Previous Color", () -> controller.stepForeground(-1))
                                .setShortcuts("OPEN_BRACKET"),
                        Command.of("palette.next", "Next Color", () -> controller.stepForeground(1))
                                .setShortcuts("CLOSE_BRACKET"),
                        Command.of(
                                        "palette.extend-back",
                                        "Extend Selection to Previous Color",
                                        () -> controller.extendSelection(-1))
                                .setShortcuts("shift OPEN_BRACKET"),
                        Command.of(
                                        "palette.extend",
                                        "Extend Selection to Next Color",
                                        () -> controller.extendSelection(1))
                                .setShortcuts("shift CLOSE_BRACKET"));
    }

    private void addColorCommands(MenuPosition menuPosition, ObservableProperty<Boolean> editorVisible) {
        editor.getCommands()
                .add(
                        OperationRunner.createCommand(PaletteOperations.ADD_COLOR, controller::addColor)
                                .setIcon("plus")
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(PaletteOperations.DELETE, this::deleteSelectedColors)
                                .setIcon("trash")
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(
                                        PaletteOperations.BLEND,
                                        document -> OperationRunner.run(
                                                editor,
                                                document,
                                                controller
                                                        .withVariant(PaletteOperations.BLEND)
                                                        .with(
                                                                PaletteOperations.INDICES,
                                                                controller.getSelection(document))))
                                .setEnabledCondition(document ->
                                        controller.getSelection(document).size() > 2)
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(
                                        PaletteOperations.SET_TRANSPARENT,
                                        document -> OperationRunner.run(
                                                editor,
                                                document,
                                                PaletteOperations.SET_TRANSPARENT.with(
                                                        COLOR_INDEX, controller.getForeground(document))))
                                .setEnabledCondition(
                                        document -> editor.getForeground().get()
                                                != document.getSprite().transparentIndex())
                                .setMenuPosition(menuPosition),
                        Command.createToggle("palette.edit-entry", "Edit Palette Entry", controller.getEditingEntry())
                                .setShortcuts("F4")
                                .setMenuPosition(menuPosition),
                        Command.of(
                                        "palette.replace-entry",
                                        "Replace Entry with Mixed Color",
                                        controller::replaceEntryWithMixedColor)
                                .setEnabledCondition(_ -> editor.getForegroundColor()
                                        .getMixedColor()
                                        .get()
                                        .isPresent())
                                .setMenuPosition(menuPosition),
                        Command.createToggle("palette.editor", "Color Editor", editorVisible)
                                .setIcon("palette-sliders")
                                .setShortcuts("shift F4")
                                .setMenuPosition(Menu.VIEW.getGroupPosition(50)));
    }

    private void addSnapCommands(MenuPosition menuPosition, ObservableProperty<GamutConstraint> gamutConstraint) {
        editor.getCommands().addDynamicGroup(menuPosition, () -> {
            List<Command> choices = new ArrayList<>();
            Stream.concat(Stream.of(GamutConstraint.NONE), GamutConstraint.BIT_DEPTHS.stream())
                    .forEach(constraint -> choices.add(Command.createChoice(
                            "palette.snap-" + constraint.label(), constraint.label(), gamutConstraint, constraint)));
            choices.add(Command.of(
                            "palette.snap-master",
                            "Master Palette…",
                            () -> promptForMasterPalette()
                                    .map(GamutConstraint::ofMasterPalette)
                                    .ifPresent(gamutConstraint::set))
                    .setCheckedCondition(() -> !gamutConstraint.get().equals(GamutConstraint.NONE)
                            && !GamutConstraint.BIT_DEPTHS.contains(gamutConstraint.get())));
            choices.add(Command.of(
                            "palette.snap-now",
                            "Snap Palette Now",
                            document -> snapPalette(document, gamutConstraint.get()))
                    .setEnabledCondition(() -> !gamutConstraint.get().equals(GamutConstraint.NONE)));
            return choices;
        });
    }

    private Optional<NamedPalette> promptForMasterPalette() {
        List<NamedPalette> palettes = new PaletteLibrary(editor).loadPalettes().palettes();
        ObservableProperty<NamedPalette> masterPalette = new ObservableProperty<>(palettes.getFirst());
        boolean confirmed = new FormBuilder()
                .addRow(
                        "Palette",
                        Widgets.createComboBox("Master palette", masterPalette, palettes, NamedPalette::name))
                .showDialog(workbench.getWindow(), "Snap to a Master Palette", "OK");
        return confirmed ? Optional.of(masterPalette.get()) : Optional.empty();
    }

    private void snapPalette(EditorDocument document, GamutConstraint gamutConstraint) {
        Palette palette = controller.getPalette();
        OperationRunner.run(
                editor,
                document,
                controller
                        .createRecoloring(
                                controller.getScope(document), index -> gamutConstraint.snapColor(palette.get(index)))
                        .withUndoLabel("Snap Colors"));
    }

    private void deleteSelectedColors(EditorDocument document) {
        controller.reorderPalette(
                document,
                PaletteOperations.DELETE.with(PaletteOperations.INDICES, controller.getSelection(document)),
                removedCount -> editor.getStatus()
                        .showMessage("Deleted " + TextFormatting.formatCount(removedCount, "color")
                                + ". Their pixels now use the nearest remaining color."));
    }
}
