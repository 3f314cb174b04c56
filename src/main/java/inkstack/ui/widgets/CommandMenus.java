package inkstack.ui.widgets;

import com.formdev.flatlaf.ui.FlatCheckBoxMenuItemUI;
import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import java.awt.Font;
import java.awt.event.KeyEvent;
import javax.swing.Icon;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;

/** Creates menu items that reflect the state of their commands at creation time, which is when a menu opens. */
public final class CommandMenus {
    private CommandMenus() {}

    public static JMenuItem createMenuItem(CommandRegistry commands, Command command) {
        JMenuItem item = command.isCheckable()
                ? new JCheckBoxMenuItem(command.getLabel(), commands.isChecked(command))
                : new JMenuItem(command.getLabel());
        item.setUI(command.isCheckable() ? new CheckItemUi() : new ItemUi());
        item.setName(command.getId());
        item.setEnabled(commands.isEnabled(command));
        commands.getShortcuts(command).stream()
                .findFirst()
                .ifPresent(shortcut -> item.setAccelerator(ShortcutKeys.parseKeyStroke(shortcut)));
        item.addActionListener(_ -> commands.run(command));
        return item;
    }

    /** Creates a context menu of the commands with {@code commandIds}. An empty id adds a separator. */
    public static JPopupMenu createPopupMenu(CommandRegistry commands, String... commandIds) {
        JPopupMenu menu = new JPopupMenu();
        for (String id : commandIds) {
            if (id.isEmpty()) {
                menu.addSeparator();
            } else {
                menu.add(createMenuItem(commands, commands.get(id)));
            }
        }
        return menu;
    }

    /** Renders accelerators with the key names of {@link ShortcutKeys}. */
    private static final class AcceleratorRenderer extends FlatMenuItemRenderer {
        AcceleratorRenderer(JMenuItem item, Icon check, Icon arrow, Font font, String delimiter) {
            super(item, check, arrow, font, delimiter);
        }

        @Override
        protected String getTextForAccelerator(KeyStroke stroke) {
            int keyCode = stroke.getKeyCode();
            return super.getTextForAccelerator(stroke)
                    .replace(KeyEvent.getKeyText(keyCode), ShortcutKeys.getKeyName(keyCode));
        }
    }

    /** Installs {@link AcceleratorRenderer} in a plain menu item. */
    private static final class ItemUi extends FlatMenuItemUI {
        @Override
        protected FlatMenuItemRenderer createRenderer() {
            return new AcceleratorRenderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter);
        }
    }

    /** Installs {@link AcceleratorRenderer} in a check box menu item. */
    private static final class CheckItemUi extends FlatCheckBoxMenuItemUI {
        @Override
        protected FlatMenuItemRenderer createRenderer() {
            return new AcceleratorRenderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter);
        }
    }
}
