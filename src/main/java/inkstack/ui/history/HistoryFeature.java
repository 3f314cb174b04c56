package inkstack.ui.history;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.UndoHistory;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.ListSelectionModel;

/** Installs the History panel, which lists the active document's undo steps. Clicking a step undoes or redoes to it. */
public final class HistoryFeature {
    private HistoryFeature() {}

    public static void install(Workbench workbench) {
        Workbench.DockedPanel panel = workbench.addDockedPanel(
                Workbench.DockPosition.RIGHT_BOTTOM, "History", () -> createHistoryList(workbench.getEditor()));
        Workbench.DockedPanel scenePanel = workbench
                .getSceneLayout()
                .addDockedPanel(
                        Workbench.DockPosition.LEFT_BOTTOM, "History", () -> createHistoryList(workbench.getEditor()));
        workbench
                .getCommands()
                .add(Command.of(
                                "edit.history",
                                "History",
                                () -> (workbench.getEditor().hasDocument() ? panel : scenePanel).reveal())
                        .allowAnyDocument()
                        .setMenuPosition(MenuPosition.Menu.EDIT.getGroupPosition(10)));
    }

    private static JComponent createHistoryList(Editor editor) {
        JList<Integer> list = Widgets.withName(new JList<>(), "History");
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellHeight(UIScale.scale(20));
        list.setFixedCellWidth(1);
        list.setRequestFocusEnabled(false);
        list.putClientProperty(
                FlatClientProperties.STYLE,
                "background: $Panel.background; selectionInactiveBackground: fade($Component.accentColor,35%)");
        DefaultListCellRenderer labelRenderer = new DefaultListCellRenderer();
        list.setCellRenderer((owner, position, index, selected, _) -> {
            UndoHistory<?> history = editor.getActiveDocument().getHistory();
            labelRenderer.getListCellRendererComponent(
                    owner,
                    position == 0 || position > history.getStepCount()
                            ? history.getStartLabel()
                            : history.getLabel(position - 1),
                    index,
                    selected,
                    false);
            labelRenderer.setEnabled(position <= history.getPosition());
            return labelRenderer;
        });
        editor.watchValue(
                () -> List.of(
                        editor.getActiveDocument(),
                        editor.getActiveDocument().getRevision(),
                        editor.getActiveDocument().getHistory().getStepCount(),
                        editor.getActiveDocument().getHistory().getPosition()),
                _ -> {
                    UndoHistory<?> history = editor.getActiveDocument().getHistory();
                    list.setListData(IntStream.rangeClosed(0, history.getStepCount())
                            .boxed()
                            .toArray(Integer[]::new));
                    list.setSelectedIndex(history.getPosition());
                    list.ensureIndexIsVisible(history.getPosition());
                });
        list.addListSelectionListener(_ -> {
            int selectedIndex = list.getSelectedIndex();
            if (selectedIndex >= 0
                    && selectedIndex != editor.getActiveDocument().getHistory().getPosition()) {
                editor.getActiveDocument().setHistoryPosition(selectedIndex);
            }
        });
        JScrollPane scrollPane = Widgets.createScrollPane(list);
        // Each step repaints the whole list, and the default mode would also paint it while the edit is committed.
        scrollPane.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        return scrollPane;
    }
}
