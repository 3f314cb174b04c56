package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.NAME;

import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.document.palette.VariantDerivation;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.PaletteEditController;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.operation.Operation;
import inkstack.operation.palette.PaletteOperations;
import inkstack.operation.palette.VariantOperations;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Commands that create, edit and display palette variants. Most apply to the displayed variant. */
final class VariantCommands {
    private final Workbench workbench;
    private final PaletteEditController controller;
    private final Editor editor;

    VariantCommands(Workbench workbench, PaletteEditController controller) {
        this.workbench = workbench;
        this.controller = controller;
        editor = controller.getEditor();
    }

    void install(Workbench.DockedPanel panel) {
        MenuPosition variantSubmenu = Menu.PALETTE.getSubmenuPosition(50, "Variant");
        editor.getCommands()
                .add(
                        OperationRunner.createDialogCommand(
                                        VariantOperations.NEW,
                                        document -> new VariantDialog(
                                                        controller, document.getSprite(), PaletteVariant.ofName(""))
                                                .showDialog(workbench.getWindow(), "New Variant", "Add")
                                                .ifPresent(operation -> {
                                                    addVariant(document, operation);
                                                    panel.reveal();
                                                }))
                                .setIcon("plus")
                                .setMenuPosition(Menu.PALETTE.getGroupPosition(50)),
                        Command.of(
                                        "variant.from-image",
                                        "New Variant from Image…",
                                        document -> chooseRecolor(document, panel))
                                .setKeywords(List.of("recolor", "import", "palette swap"))
                                .setMenuPosition(Menu.PALETTE.getGroupPosition(50)),
                        OperationRunner.createDialogCommand(VariantOperations.APPLY_RECIPE, this::showRecipeDialog)
                                .setEnabledCondition(this::hasVariant)
                                .setIcon("palette-sliders")
                                .setMenuPosition(variantSubmenu),
                        OperationRunner.createDialogCommand(VariantOperations.RENAME, this::renameVariant)
                                .setEnabledCondition(this::hasVariant)
                                .setMenuPosition(variantSubmenu),
                        OperationRunner.createCommand(
                                        VariantOperations.DUPLICATE,
                                        document -> addVariant(
                                                document, controller.withVariant(VariantOperations.DUPLICATE)))
                                .setEnabledCondition(this::hasVariant)
                                .setMenuPosition(variantSubmenu),
                        OperationRunner.createCommand(
                                        VariantOperations.RESET_COLORS,
                                        document -> OperationRunner.run(
                                                editor,
                                                document,
                                                controller
                                                        .withVariant(VariantOperations.RESET_COLORS)
                                                        .with(
                                                                PaletteOperations.INDICES,
                                                                controller.getSelection(document))))
                                .setEnabledCondition(this::hasVariant)
                                .setMenuPosition(variantSubmenu),
                        OperationRunner.createCommand(
                                        VariantOperations.DELETE,
                                        document -> OperationRunner.run(
                                                editor, document, controller.withVariant(VariantOperations.DELETE)))
                                .setEnabledCondition(this::hasVariant)
                                .setIcon("trash")
                                .setMenuPosition(variantSubmenu),
                        Command.of("variant.next", "Show Next Variant", this::showNextVariant)
                                .setEnabledCondition(
                                        document -> !getVariants(document).isEmpty())
                                .setMenuPosition(variantSubmenu),
                        panel.createToggleCommand("variant.panel", "Variants Side by Side")
                                .setMenuPosition(Menu.VIEW.getGroupPosition(50)));
    }

    private boolean hasVariant() {
        return controller.getVariant().isPresent();
    }

    private static List<PaletteVariant> getVariants(EditorDocument document) {
        return document.getSprite().colorScheme().variants();
    }

    private void chooseRecolor(EditorDocument document, Workbench.DockedPanel panel) {
        Sprite sprite = document.getSprite();
        String spriteName = FileNames.getBaseName(Path.of(FileNames.sanitize(document.getName())));
        for (Path file : new NativeFileChooser(
                        workbench, "New Variant from Image", "Recolored copies of this sprite", SpriteFiles.EXTENSIONS)
                .showOpenMultipleDialog()) {
            String name = VariantDerivation.suggestName(spriteName, FileNames.getBaseName(file));
            editor.getTasks()
                    .submitJob(
                            "Comparing " + file.getFileName(),
                            _ -> FileException.callWithFileContext(
                                    file,
                                    () -> VariantDerivation.deriveVariant(
                                            sprite, SpriteFiles.open(file).sprite(), name)),
                            result -> {
                                if (!document.getSprite().palette().equals(sprite.palette())) {
                                    throw new FileException(
                                            file,
                                            "the sprite's palette changed during the comparison; repeat the command");
                                }
                                addVariant(
                                        document, VariantOperations.createAddition(result.variant(), sprite.palette()));
                                result.findWarning().ifPresent(editor.getStatus()::showMessage);
                                panel.reveal();
                            });
        }
    }

    private void showRecipeDialog(EditorDocument document) {
        PaletteVariant variant = controller.getVariant().orElseThrow();
        new VariantDialog(controller, document.getSprite(), variant)
                .showDialog(workbench.getWindow(), "Change “" + variant.name() + "”", "Apply")
                .ifPresent(operation -> OperationRunner.run(editor, document, operation));
    }

    private void addVariant(EditorDocument document, Operation operation) {
        OperationRunner.run(
                editor,
                document,
                operation,
                _ -> controller.setDisplayedVariants(
                        List.of(getVariants(document).getLast().name())));
    }

    private void renameVariant(EditorDocument document) {
        List<String> displayedNames = controller.getDisplayedVariantNames();
        Dialogs.showInputDialog(workbench.getWindow(), "Rename Variant", "Name", displayedNames.getLast())
                .ifPresent(name -> OperationRunner.run(
                        editor,
                        document,
                        controller.withVariant(VariantOperations.RENAME).with(NAME, name),
                        _ -> controller.setDisplayedVariants(Stream.concat(
                                        displayedNames.stream().limit(displayedNames.size() - 1L), Stream.of(name))
                                .toList())));
    }

    private void showNextVariant(EditorDocument document) {
        int nextIndex =
                controller.getVariant().map(getVariants(document)::indexOf).orElse(-1) + 1;
        editor.getDisplayOptions()
                .getVariant()
                .set(
                        nextIndex < getVariants(document).size()
                                ? getVariants(document).get(nextIndex).name()
                                : "");
    }
}
