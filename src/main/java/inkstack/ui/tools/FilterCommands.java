package inkstack.ui.tools;

import static inkstack.editor.MenuPosition.Menu.EDIT;
import static inkstack.operation.OperationParameters.BACKGROUND_INDEX;
import static inkstack.operation.OperationParameters.COLOR_INDEX;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.editor.Command;
import inkstack.editor.DisplayOptions;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.canvas.AdjustmentOperations;
import inkstack.operation.canvas.FilterOperations;
import inkstack.operation.canvas.PaintColors;
import inkstack.paint.OutlineFilter;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Registers the Outline, Replace Color and adjustment commands. */
final class FilterCommands {

    private final Editor editor;
    private final FilterDialog dialog;
    private final ObservableProperty<Integer> lastNeighborMask;

    private FilterCommands(Workbench workbench) {
        dialog = new FilterDialog(workbench);
        editor = workbench.getEditor();
        lastNeighborMask = editor.getPreferences().createIntProperty("outline.sides", OutlineFilter.ROUND);
    }

    static void install(Workbench workbench) {
        FilterCommands filterCommands = new FilterCommands(workbench);
        workbench
                .getCommands()
                .add(
                        OperationRunner.createDialogCommand(
                                        FilterOperations.REPLACE_COLOR, filterCommands::showReplaceColorDialog)
                                .setShortcuts("shift R")
                                .setMenuPosition(EDIT.getGroupPosition(50)),
                        OperationRunner.createDialogCommand(FilterOperations.OUTLINE, filterCommands::showOutlineDialog)
                                .setShortcuts("shift O")
                                .setMenuPosition(EDIT.getGroupPosition(50)),
                        createAdjustmentCommand(workbench, AdjustmentOperations.BRIGHTNESS_CONTRAST),
                        createAdjustmentCommand(workbench, AdjustmentOperations.HUE_SATURATION, "ctrl U"),
                        createAdjustmentCommand(workbench, AdjustmentOperations.CURVE, "ctrl M"),
                        createAdjustmentCommand(workbench, AdjustmentOperations.INVERT));
    }

    private static Command createAdjustmentCommand(Workbench workbench, Operation operation, String... shortcuts) {
        return OperationRunner.createDialogCommand(
                        operation, document -> new AdjustmentDialog(workbench, document, operation).showDialog())
                .setShortcuts(shortcuts)
                .setMenuPosition(EDIT.getSubmenuPosition(50, "Adjustments"));
    }

    private void showReplaceColorDialog(EditorDocument document) {
        PaintColors colors = editor.resolvePaintColors(document);
        ObservableProperty<Integer> sourceIndex =
                new ObservableProperty<>(colors.getForeground().index());
        ObservableProperty<Integer> targetIndex =
                new ObservableProperty<>(colors.getBackground().index());
        FormBuilder form = new FormBuilder()
                .addRow("Replace", createColorComboBox(document, colors.getPalette(), "Replace", sourceIndex))
                .addRow("With", createColorComboBox(document, colors.getPalette(), "With", targetIndex));
        dialog.showDialog(
                document,
                form,
                List.of(sourceIndex, targetIndex),
                () -> colors.extendOperation(FilterOperations.REPLACE_COLOR)
                        .with(FilterOperations.SOURCE_INDEX, sourceIndex.get())
                        .with(FilterOperations.TARGET_INDEX, targetIndex.get()));
    }

    private void showOutlineDialog(EditorDocument document) {
        PaintColors colors = editor.resolvePaintColors(document);
        ObservableProperty<Integer> colorIndex =
                new ObservableProperty<>(colors.getForeground().index());
        ObservableProperty<Boolean> inside = new ObservableProperty<>(false);
        ObservableProperty<Integer> neighborMask =
                new ObservableProperty<>(lastNeighborMask.get() & OutlineFilter.SQUARE);
        JPanel presets = new JPanel(new MigLayout("insets 0, wrap 2, gap 4, fillx", "[fill, sg][fill, sg]"));
        presets.add(Widgets.createButton("Round", () -> neighborMask.set(OutlineFilter.ROUND)));
        presets.add(Widgets.createButton("Square", () -> neighborMask.set(OutlineFilter.SQUARE)));
        presets.add(Widgets.createButton("Horizontal", () -> neighborMask.set(OutlineFilter.HORIZONTAL)));
        presets.add(Widgets.createButton("Vertical", () -> neighborMask.set(OutlineFilter.VERTICAL)));
        FormBuilder form = new FormBuilder()
                .addRow("Color", createColorComboBox(document, colors.getPalette(), "Color", colorIndex))
                .addRow(
                        "Position",
                        Widgets.createComboBox(
                                "Place", inside, List.of(false, true), isInside -> isInside ? "Inside" : "Outside"))
                .addRow("Sides", BitmaskEditor.of("Side", neighborMask, 3, OutlineFilter.SQUARE), presets);
        DisplayOptions.Tiling tiling = editor.getDisplayOptions().getTiling().get();
        dialog.showDialog(
                document,
                form,
                List.of(colorIndex, inside, neighborMask),
                () -> colors.extendOperation(FilterOperations.OUTLINE)
                        .with(COLOR_INDEX, colorIndex.get())
                        .with(BACKGROUND_INDEX, colors.getBackground().index())
                        .with(FilterOperations.INSIDE, inside.get())
                        .with(FilterOperations.SIDES, neighborMask.get())
                        .with(FilterOperations.WRAP_X, tiling.wrapsX())
                        .with(FilterOperations.WRAP_Y, tiling.wrapsY()));
        lastNeighborMask.set(neighborMask.get());
    }

    private JComponent createColorComboBox(
            EditorDocument document, Palette palette, String name, ObservableProperty<Integer> colorIndex) {

        int transparentIndex = document.getSprite().transparentIndex();
        return ChoiceWidgets.createIconComboBox(
                name,
                colorIndex,
                palette.getIndices(),
                entryIndex -> entryIndex + "   "
                        + (entryIndex == transparentIndex
                                ? "transparent"
                                : Argb.toHex(palette.get(entryIndex)) + "   " + palette.getName(entryIndex)),
                entryIndex -> SwatchPainter.createStripIcon(
                        Palette.of(entryIndex == transparentIndex ? Argb.TRANSPARENT : palette.get(entryIndex)), 14));
    }
}
