package inkstack.ui.shell;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.MenuPosition;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.SwingUtilities;
import javax.swing.event.MenuEvent;
import javax.swing.event.MenuListener;

/** Creates the menu bar. Each menu is rebuilt from the command registry when it opens, so it is always current. */
final class MainMenuBar {
    private MainMenuBar() {}

    static JMenuBar of(CommandRegistry commands) {
        JMenuBar menuBar = new JMenuBar();
        for (MenuPosition.Menu menuId : MenuPosition.Menu.values()) {
            JMenu menu = Widgets.withName(new JMenu(menuId.getTitle()), menuId.getTitle());
            menu.addMenuListener(new MenuListener() {
                @Override
                public void menuSelected(MenuEvent event) {
                    populateMenu(menu, menuId, commands);
                }

                @Override
                public void menuDeselected(MenuEvent event) {
                    // Items left in the menu bar would respond to their accelerators, even inside a text field.
                    SwingUtilities.invokeLater(() -> {
                        if (!menu.isSelected()) {
                            menu.removeAll();
                        }
                    });
                }

                @Override
                public void menuCanceled(MenuEvent event) {}
            });
            menuBar.add(menu);
        }
        return menuBar;
    }

    private static void populateMenu(JMenu menu, MenuPosition.Menu menuId, CommandRegistry commands) {
        SortedMap<Integer, List<Command>> groups = new TreeMap<>();
        for (Command command : commands.getCommandsIncludingDynamic()) {
            command.getMenuPosition()
                    .filter(menuPosition -> menuPosition.menu() == menuId)
                    .ifPresent(menuPosition -> groups.computeIfAbsent(menuPosition.group(), _ -> new ArrayList<>())
                            .add(command));
        }
        menu.removeAll();
        for (List<Command> group : groups.values()) {
            if (menu.getItemCount() > 0) {
                menu.addSeparator();
            }
            group.sort(Comparator.comparingInt(
                    command -> command.getMenuPosition().orElseThrow().order()));
            Map<String, JMenu> submenus = new HashMap<>();
            for (Command command : group) {
                String title = command.getMenuPosition().orElseThrow().submenu();
                JMenu parent = title.isEmpty()
                        ? menu
                        : submenus.computeIfAbsent(
                                title, _ -> (JMenu) menu.add(Widgets.withName(new JMenu(title), title)));
                parent.add(CommandMenus.createMenuItem(commands, command));
            }
        }
    }
}
