package inkstack.ui.stack;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.stack.StackCommands;
import inkstack.operation.SliceRange;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.NewSpritePaletteFields;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.BorderLayout;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import net.miginfocom.swing.MigLayout;

/** Installs the Stack menu, and the slice strip, onion skins, 3D view and cross-sections that are shown for a stack. */
public final class StackFeature {
    private StackFeature() {}

    public static void install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        SliceSheetImport sheetImport = new SliceSheetImport(workbench);
        editor.getCommands()
                .add(
                        Command.of("stack.new", "New Stack…", () -> showNewStackDialog(workbench))
                                .allowWithoutDocument()
                                .setMenuPosition(Menu.STACK.getGroupPosition(10)),
                        Command.of("stack.import", "Import Slice Sheet or .vox…", sheetImport::chooseFile)
                                .allowWithoutDocument()
                                .setMenuPosition(Menu.STACK
                                        .getSubmenuPosition(10, "Import")
                                        .withOrder(2)),
                        Command.of("stack.cut", "Cut Sprite into Slices…", sheetImport::sliceDocument)
                                .setEnabledCondition(document -> !SpriteStacks.isStack(document.getSprite()))
                                .setMenuPosition(Menu.STACK.getGroupPosition(10).withOrder(1)));
        StackCommands.install(editor);
        SliceOnionSkin.install(workbench);
        ModelViews modelViews = ModelViews.install(workbench);

        JPanel strip = new JPanel(new BorderLayout());
        workbench.setStripContent(Workbench.Strip.BESIDE_CANVAS, () -> strip);
        Workbench.DockedPanel sectionsPanel = workbench.addDockedPanel(
                Workbench.DockPosition.RIGHT_BOTTOM, "Sections", () -> new CrossSectionsPanel(editor, modelViews));
        editor.watchValue(() -> SpriteStacks.isStack(editor.getSprite()), isStack -> {
            if (isStack && strip.getComponentCount() == 0) {
                populateStrip(strip, workbench);
            }
            strip.setVisible(isStack);
            sectionsPanel.setAvailable(isStack);
            if (isStack) {
                sectionsPanel.reveal();
            }
        });
    }

    private static void populateStrip(JPanel strip, Workbench workbench) {
        Editor editor = workbench.getEditor();
        JPanel buttons = new JPanel(new MigLayout("insets 2, gap 0, wrap 3, center"));
        AbstractButton modelButton = Widgets.createCommandButton(editor, ModelViews.TOGGLE_COMMAND_ID);
        modelButton.setText("3D");
        modelButton.putClientProperty(FlatClientProperties.BUTTON_TYPE, null);
        modelButton.putClientProperty(
                FlatClientProperties.STYLE, "selectedBackground: $ToggleButton.toolbar.selectedBackground");
        workbench
                .getActiveCustomView()
                .bind(view -> modelButton.setSelected(
                        view.filter(ModelTab.class::isInstance).isPresent()));
        buttons.add(modelButton, "span 3, growx, gapbottom 2");
        Stream.of("add", "copy-up", "delete", "ghost-below", "ghost-above", "animate")
                .forEach(id -> buttons.add(Widgets.createCommandButton(editor, "stack." + id)));
        JScrollPane scrollPane = Widgets.createScrollPane(new SliceStrip(editor));
        // Always visible, so that the canvas width stays constant as slices are added.
        scrollPane.setVerticalScrollBarPolicy(JScrollPane.VERTICAL_SCROLLBAR_ALWAYS);
        strip.add(buttons, BorderLayout.NORTH);
        strip.add(scrollPane);
    }

    private static void showNewStackDialog(Workbench workbench) {
        Editor editor = workbench.getEditor();
        ObservableProperty<Integer> width = editor.getPreferences().createIntProperty("stack.width", 32);
        ObservableProperty<Integer> depth = editor.getPreferences().createIntProperty("stack.depth", 16);
        ObservableProperty<Integer> sliceCount = editor.getPreferences().createIntProperty("stack.count", 12);
        NewSpritePaletteFields paletteFields = new NewSpritePaletteFields(editor);
        FormBuilder form = new FormBuilder()
                .addSizeRow("Slice size", width, depth)
                .addRow("Slices", Widgets.createSpinner("Slices", sliceCount, 1, SpriteStacks.MAX_SLICES));
        if (paletteFields.addTo(form).showDialog(workbench.getWindow(), "New Stack", "Create")) {
            Sprite stack = SpriteStacks.createBlank(
                    paletteFields.createBlankSprite(width.get(), depth.get()), sliceCount.get());
            editor.openDocument(
                            new EditorDocument(editor.createUniqueTitle("Stack"), StackCommands.withStackView(stack)))
                    .updateNavigation(snapshot -> SliceRange.selectLevels(snapshot, 0, 0));
        }
    }
}
