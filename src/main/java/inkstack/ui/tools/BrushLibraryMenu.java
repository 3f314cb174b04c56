package inkstack.ui.tools;

import static inkstack.editor.MenuPosition.Menu.EDIT;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.document.InvalidRequestException;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.brushes.BrushLibrary;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.PaintedIcon;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The brush library's commands, and its menu in the options bar. */
final class BrushLibraryMenu {
    private static final int SHORTCUT_COUNT = 9;
    private static final int THUMBNAIL_SIZE = 32;
    private static final int VISIBLE_ROW_COUNT = 8;

    private final Workbench workbench;
    private final ToolManager toolManager;

    private BrushLibraryMenu(Workbench workbench, ToolManager toolManager) {
        this.workbench = workbench;
        this.toolManager = toolManager;
    }

    static void install(Workbench workbench, ToolManager toolManager, OptionsBar optionsBar) {
        BrushLibraryMenu menu = new BrushLibraryMenu(workbench, toolManager);
        workbench
                .getCommands()
                .add(Command.of("brush.save", "Save Brush…", menu::promptToSave)
                        .setKeywords(List.of("library", "preset"))
                        .setMenuPosition(EDIT.getSubmenuPosition(60, "Brush")));
        for (int number = 1; number <= SHORTCUT_COUNT; number++) {
            int index = number - 1;
            workbench
                    .getCommands()
                    .add(Command.of("brush.saved-" + number, "Saved Brush " + number, () -> menu.selectBrushAt(index))
                            .setShortcuts("alt " + number));
        }
        optionsBar.addGroup(
                tool -> tool.hasTrait(ToolDescriptor.Trait.BRUSH),
                () -> List.of(ChoiceWidgets.createMenuButton("brush-library", "Brush library", menu::createPopup)));
    }

    private void selectBrushAt(int index) {
        BrushLibrary library = new BrushLibrary(toolManager);
        List<BrushLibrary.Entry> entries = library.readEntries();
        if (index >= entries.size()) {
            throw new InvalidRequestException(
                    "The library has no brush " + (index + 1) + "; add one with Edit › Brush › Save Brush");
        }
        library.selectBrush(entries.get(index).brush());
    }

    private void promptToSave() {
        BrushLibrary library = new BrushLibrary(toolManager);
        Dialogs.showInputDialog(
                        workbench.getWindow(),
                        "Save Brush",
                        "Name",
                        "Brush " + (library.readEntries().size() + 1))
                .ifPresent(library::saveCurrentBrush);
    }

    private JPopupMenu createPopup() {
        BrushLibrary library = new BrushLibrary(toolManager);
        JPopupMenu popup = new JPopupMenu();
        JPanel rows = new JPanel(new MigLayout("insets 2 6 2 6, wrap 4, gap 2, fillx", "[200::320, grow, fill][][][]"));
        rows.setOpaque(false);
        List<BrushLibrary.Entry> entries = library.readEntries();
        for (int index = 0; index < entries.size(); index++) {
            BrushLibrary.Entry entry = entries.get(index);
            String name = entry.brush().name();
            JButton button = Widgets.createButton(name, createAction(popup, () -> library.selectBrush(entry.brush())));
            BufferedImage thumbnail = PixelArtGraphics.toBufferedImage(
                    entry.brush().renderThumbnail(Theme.getTextColor().getRGB()));
            button.setIcon(new PaintedIcon(
                    THUMBNAIL_SIZE, (g, bounds) -> PixelArtGraphics.paintFitted(g, thumbnail, bounds, true)));
            button.setHorizontalAlignment(SwingConstants.LEADING);
            button.setIconTextGap(UIScale.scale(8));
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            rows.add(button, "wmin 0");
            rows.add(Widgets.createMutedLabel(formatShortcut(index)));
            rows.add(Widgets.createIconButton(
                    "sprite-pencil",
                    "Rename " + name,
                    createAction(
                            popup,
                            () -> Dialogs.showInputDialog(workbench.getWindow(), "Rename Brush", "Name", name)
                                    .ifPresent(newName -> library.renameEntry(entry, newName)))));
            rows.add(Widgets.createIconButton("trash", "Delete " + name, createAction(popup, () -> {
                if (Dialogs.showConfirmDialog(
                        workbench.getWindow(),
                        "Delete Brush",
                        Dialogs.createMessage("Delete “" + name + "” from the library? This cannot be undone."),
                        "Delete")) {
                    library.deleteEntry(entry);
                }
            })));
        }
        if (!entries.isEmpty()) {
            JScrollPane scrollPane = Widgets.createScrollPane(rows);
            Dimension size = rows.getPreferredSize();
            scrollPane.setPreferredSize(new Dimension(
                    size.width + UIScale.scale(12),
                    size.height * Math.min(VISIBLE_ROW_COUNT, entries.size()) / entries.size()));
            popup.add(scrollPane);
            popup.addSeparator();
        }
        popup.add(Widgets.withName(new JMenuItem("Save Current Brush…"), "Save Current Brush"))
                .addActionListener(_ -> workbench.getCommands().run("brush.save"));
        return popup;
    }

    private String formatShortcut(int index) {
        CommandRegistry commands = workbench.getCommands();
        return index >= SHORTCUT_COUNT
                ? ""
                : commands.getShortcuts(commands.get("brush.saved-" + (index + 1))).stream()
                        .findFirst()
                        .map(ShortcutKeys::formatShortcut)
                        .orElse("");
    }

    private Runnable createAction(JPopupMenu popup, Runnable action) {
        return () -> {
            popup.setVisible(false);
            workbench.getEditor().getStatus().runReportingErrors(action);
        };
    }
}
