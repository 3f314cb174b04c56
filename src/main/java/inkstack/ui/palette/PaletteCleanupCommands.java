package inkstack.ui.palette;

import inkstack.color.PaletteSortOrder;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.PaletteEditController;
import inkstack.io.core.DecodeResult;
import inkstack.operation.Operation;
import inkstack.operation.palette.PaletteOperations;
import inkstack.raster.ArgbImage;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/** Commands that sort a palette and remove redundant entries. */
final class PaletteCleanupCommands {
    /** The command ids in the order of the palette panel's menu. An empty id is a separator. */
    static final List<String> MENU_COMMAND_IDS = Stream.concat(
                    Arrays.stream(PaletteSortOrder.values()).map(PaletteCleanupCommands::getSortCommandId),
                    Stream.of("palette.sort-use", "palette.reverse", "", "palette.merge", "palette.remove-unused"))
            .toList();

    private final Workbench workbench;
    private final PaletteEditController controller;
    private final Editor editor;

    PaletteCleanupCommands(Workbench workbench, PaletteEditController controller) {
        this.workbench = workbench;
        this.controller = controller;
        editor = controller.getEditor();
    }

    void install() {
        for (PaletteSortOrder order : PaletteSortOrder.values()) {
            addSortCommand(
                    getSortCommandId(order),
                    "Sort by " + order.getLabel(),
                    PaletteOperations.SORT.with(PaletteOperations.SORT_ORDER, order));
        }
        addSortCommand("palette.sort-use", "Sort by Usage", PaletteOperations.SORT_BY_USAGE);
        addSortCommand("palette.reverse", "Reverse", PaletteOperations.REVERSE);
        addRemovalCommand(
                PaletteOperations.MERGE_DUPLICATES,
                "Merged %s. Colors that differ by variant, cycle or ramp were kept.");
        addRemovalCommand(PaletteOperations.REMOVE_UNUSED, "Removed %s. Colors in ramps and cycles were kept.");
        editor.getCommands()
                .add(OperationRunner.createDialogCommand(PaletteOperations.REDUCE, this::reduceColors)
                        .setMenuPosition(MenuPosition.Menu.PALETTE.getGroupPosition(30)));
    }

    private static String getSortCommandId(PaletteSortOrder order) {
        return "palette.sort-" + order.getKey();
    }

    private void addSortCommand(String id, String label, Operation operation) {
        editor.getCommands()
                .add(Command.of(
                                id,
                                label,
                                document -> controller.reorderPalette(
                                        document,
                                        operation.with(PaletteOperations.INDICES, controller.getScope(document))))
                        .setMenuPosition(MenuPosition.Menu.PALETTE.getSubmenuPosition(30, "Sort By")));
    }

    /**
     * Registers a command that removes entries. {@code %s} in {@code messageTemplate} is replaced by the number of
     * removed colors.
     */
    private void addRemovalCommand(Operation operation, String messageTemplate) {
        IntConsumer reportRemoved = removedCount -> editor.getStatus()
                .showMessage(messageTemplate.replace("%s", TextFormatting.formatCount(removedCount, "color")));
        editor.getCommands()
                .add(OperationRunner.createCommand(
                                operation,
                                document -> controller.reorderPalette(
                                        document,
                                        operation.with(PaletteOperations.INDICES, controller.getScope(document)),
                                        reportRemoved))
                        .setMenuPosition(MenuPosition.Menu.PALETTE.getGroupPosition(30)));
    }

    private void reduceColors(EditorDocument document) {
        Sprite originalSprite = document.getSprite();
        int currentFrame = editor.getDisplayedFrame();
        List<ArgbImage> frames = DecodeResult.createLazyList(
                originalSprite.getFrameCount(),
                frameOffset -> Composition.of(
                                originalSprite, (currentFrame + frameOffset) % originalSprite.getFrameCount())
                        .renderArgb());
        QuantizationDialog.showDialog(workbench, "Reduce Colors", frames)
                .ifPresent(
                        options -> OperationRunner.run(editor, document, PaletteOperations.createReduction(options)));
    }
}
