package inkstack.ui.commands;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.CommandSearch;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/**
 * A search field above a list of commands with their menu paths and shortcuts. Arrow keys in the field move the
 * selection.
 */
final class CommandList {
    private final JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(6)));
    private final JTextField searchField = Widgets.withName(new JTextField(), "Search");
    private final JList<Command> list = Widgets.withName(new JList<>(), "Commands");

    CommandList(CommandRegistry commands, List<Command> availableCommands, Consumer<Command> onSelect) {
        searchField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Type a command's name");
        searchField.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.getIcon("search"));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setFixedCellHeight(UIScale.scale(24));
        list.setFixedCellWidth(UIScale.scale(500));
        list.setVisibleRowCount(14);
        list.setFocusable(false);
        list.setCellRenderer((_, command, _, selected, _) -> createRow(commands, command, selected));
        Runnable updateResults = () -> {
            list.setListData(CommandSearch.findCommands(availableCommands, searchField.getText())
                    .toArray(Command[]::new));
            list.setSelectedIndex(0);
        };
        updateResults.run();
        Widgets.addTextListener(searchField, updateResults);
        bindKey(KeyEvent.VK_DOWN, () -> moveSelection(1));
        bindKey(KeyEvent.VK_UP, () -> moveSelection(-1));
        bindKey(KeyEvent.VK_ENTER, () -> getSelectedCommand().ifPresent(onSelect));
        Listeners.onDoubleClick(list, () -> getSelectedCommand().ifPresent(onSelect));
        panel.add(searchField, BorderLayout.NORTH);
        panel.add(Widgets.createScrollPane(list));
    }

    JPanel getPanel() {
        return panel;
    }

    Optional<Command> getSelectedCommand() {
        return Optional.ofNullable(list.getSelectedValue());
    }

    private void bindKey(int keyCode, Runnable action) {
        searchField.registerKeyboardAction(
                _ -> action.run(), KeyStroke.getKeyStroke(keyCode, 0), JComponent.WHEN_FOCUSED);
    }

    private void moveSelection(int rowDelta) {
        list.setSelectedIndex(Math.max(0, list.getSelectedIndex() + rowDelta));
        list.ensureIndexIsVisible(list.getSelectedIndex());
    }

    private static Component createRow(CommandRegistry commands, Command command, boolean selected) {
        JPanel row = new JPanel(new MigLayout("insets 0 8 0 8, filly", "[][grow][]"));
        row.setBackground(selected ? Theme.withAlpha(Theme.getAccentColor(), 90) : Theme.getPanelColor());
        row.add(new JLabel(command.getLabel()));
        row.add(Widgets.createMutedLabel(CommandSearch.getMenuPath(command)), "wmin 0");
        row.add(new JLabel(commands.getShortcuts(command).stream()
                .map(ShortcutKeys::formatShortcut)
                .distinct()
                .collect(Collectors.joining("   "))));
        return row;
    }
}
