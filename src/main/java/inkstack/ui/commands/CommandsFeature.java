package inkstack.ui.commands;

import static inkstack.editor.MenuPosition.Menu.HELP;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Signal;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** Installs the command search dialog and the keyboard shortcut editor. */
public final class CommandsFeature {
    private static final Set<Integer> MODIFIER_KEYS = Set.of(
            KeyEvent.VK_SHIFT,
            KeyEvent.VK_CONTROL,
            KeyEvent.VK_ALT,
            KeyEvent.VK_META,
            KeyEvent.VK_ALT_GRAPH,
            KeyEvent.VK_UNDEFINED);

    private final CommandRegistry commands;
    private final Component owner;

    private CommandsFeature(Workbench workbench) {
        commands = workbench.getCommands();
        owner = workbench.getWindow();
    }

    public static void install(Workbench workbench) {
        CommandsFeature feature = new CommandsFeature(workbench);
        workbench
                .getCommands()
                .add(
                        Command.of("help.search", "Search Commands…", feature::showSearchDialog)
                                .setShortcuts("ctrl SPACE", "ctrl K")
                                .allowWithoutDocument()
                                .setMenuPosition(HELP.getGroupPosition(10)),
                        Command.of("help.keys", "Keyboard Shortcuts…", feature::showShortcutsDialog)
                                .setShortcuts("F1", "ctrl alt shift K")
                                .allowWithoutDocument()
                                .setMenuPosition(HELP.getGroupPosition(10)));
    }

    private void showSearchDialog() {
        JPanel content = new JPanel(new BorderLayout());
        AtomicBoolean activated = new AtomicBoolean();
        CommandList list = new CommandList(
                commands,
                commands.getCommandsIncludingDynamic().stream()
                        .filter(commands::isEnabled)
                        .toList(),
                _ -> {
                    activated.set(true);
                    SwingUtilities.getWindowAncestor(content).dispose();
                });
        content.add(list.getPanel());
        if (Dialogs.showConfirmDialog(owner, "Search Commands", content, "Run") || activated.get()) {
            list.getSelectedCommand().ifPresent(commands::run);
        }
    }

    private void showShortcutsDialog() {
        JPanel content = new JPanel(new MigLayout("insets 0, fill", "[grow, fill]", "[grow, fill][]"));

        CommandList list =
                new CommandList(commands, commands.getCommands(), command -> promptForShortcut(content, command));
        content.add(list.getPanel(), "wrap");
        content.add(
                Widgets.createButton(
                        "Change Shortcut…",
                        () -> list.getSelectedCommand().ifPresent(command -> promptForShortcut(content, command))),
                "split 3, growx 0");
        content.add(
                Widgets.createButton(
                        "Remove Shortcut",
                        () -> list.getSelectedCommand()
                                .ifPresent(command -> commands.setShortcuts(command, List.of()))),
                "growx 0");
        content.add(Widgets.createButton("Reset All", commands::resetShortcuts), "growx 0, gapleft push");
        Signal.Subscription repaintSubscription = commands.onChange(content::repaint);
        Dialogs.showOptionDialog(owner, "Keyboard Shortcuts", content, "Done");
        repaintSubscription.cancel();
    }

    private void promptForShortcut(Component parent, Command command) {
        ObservableProperty<String> shortcut = new ObservableProperty<>("");
        JTextField field = Widgets.withName(new JTextField("Press a shortcut", 24), "Keys");
        JLabel conflictLabel = Widgets.createMutedLabel(" ");
        field.setEditable(false);
        field.setFocusTraversalKeysEnabled(false);
        field.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                boolean closesDialog = event.getKeyCode() == KeyEvent.VK_ESCAPE
                        || (event.getKeyCode() == KeyEvent.VK_ENTER
                                && !shortcut.get().isEmpty());
                if (!closesDialog && !MODIFIER_KEYS.contains(event.getKeyCode())) {
                    shortcut.set(KeyStroke.getKeyStrokeForEvent(event)
                            .toString()
                            .replace("pressed ", "")
                            .replace("meta", "ctrl"));
                    event.consume();
                }
            }
        });
        shortcut.onChange(() -> {
            field.setText(ShortcutKeys.formatShortcut(shortcut.get()));
            conflictLabel.setText(findConflictingCommands(shortcut.get(), command).stream()
                    .findFirst()
                    .map(other -> "Already assigned to " + other.getLabel())
                    .orElse(" "));
        });
        if (new FormBuilder()
                        .addRow(command.getLabel(), field)
                        .addWideRow(conflictLabel)
                        .showDialog(parent, "Change Key", "Assign")
                && !shortcut.get().isEmpty()) {
            findConflictingCommands(shortcut.get(), command)
                    .forEach(other -> commands.setShortcuts(
                            other,
                            commands.getShortcuts(other).stream()
                                    .filter(assignedShortcut -> !isSameShortcut(assignedShortcut, shortcut.get()))
                                    .toList()));
            commands.setShortcuts(command, List.of(shortcut.get()));
        }
    }

    private List<Command> findConflictingCommands(String shortcut, Command excluded) {
        return commands.getCommands().stream()
                .filter(other -> !other.equals(excluded)
                        && commands.getShortcuts(other).stream()
                                .anyMatch(assignedShortcut -> isSameShortcut(assignedShortcut, shortcut)))
                .toList();
    }

    private static boolean isSameShortcut(String shortcut, String otherShortcut) {
        return Objects.equals(ShortcutKeys.parseKeyStroke(shortcut), ShortcutKeys.parseKeyStroke(otherShortcut));
    }
}
