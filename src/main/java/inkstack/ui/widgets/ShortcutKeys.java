package inkstack.ui.widgets;

import com.formdev.flatlaf.util.SystemInfo;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** Converts shortcut strings to platform key strokes and display text. */
public final class ShortcutKeys {
    private ShortcutKeys() {}

    /**
     * Parses {@code shortcut}, or returns null if it is invalid. On macOS {@code ctrl} maps to Cmd, except with Tab and
     * Space, which the system reserves.
     */
    public static @Nullable KeyStroke parseKeyStroke(String shortcut) {
        boolean useCommandKey = SystemInfo.isMacOS && !shortcut.endsWith("TAB") && !shortcut.endsWith("SPACE");
        return KeyStroke.getKeyStroke(useCommandKey ? shortcut.replace("ctrl", "meta") : shortcut);
    }

    /** Returns whether {@code stroke} is one of the shortcuts of {@code command}. */
    public static boolean isShortcut(CommandRegistry commands, Command command, KeyStroke stroke) {
        return commands.getShortcuts(command).stream()
                .map(ShortcutKeys::parseKeyStroke)
                .anyMatch(stroke::equals);
    }

    /** Returns whether Ctrl, or Cmd on macOS, is pressed. */
    public static boolean isCommandDown(InputEvent event) {
        return SystemInfo.isMacOS ? event.isMetaDown() : event.isControlDown();
    }

    /**
     * Routes {@code keyCodes} to {@code component} instead of to commands while it has the focus, unless Ctrl or Alt is
     * pressed.
     */
    public static void reserveKeys(JComponent component, int... keyCodes) {
        component.putClientProperty(ShortcutKeys.class, keyCodes.clone());
    }

    public static boolean isKeyReserved(Component component, int keyCode) {
        return component instanceof JComponent swingComponent
                && swingComponent.getClientProperty(ShortcutKeys.class) instanceof int[] reservedCodes
                && Arrays.stream(reservedCodes).anyMatch(code -> code == keyCode);
    }

    /** Returns the display text of {@code shortcut}, such as "Ctrl+Shift+Z". */
    public static String formatShortcut(String shortcut) {
        KeyStroke stroke = parseKeyStroke(shortcut);
        if (stroke == null) {
            return shortcut;
        }
        String modifiers = InputEvent.getModifiersExText(stroke.getModifiers());
        return (modifiers.isEmpty() ? "" : modifiers + "+") + getKeyName(stroke.getKeyCode());
    }

    /** Returns the key's display name, using the symbol where AWT returns a word such as "Quote". */
    static String getKeyName(int keyCode) {
        return switch (keyCode) {
            case KeyEvent.VK_QUOTE -> "'";
            case KeyEvent.VK_PLUS -> "+";
            case KeyEvent.VK_COMMA,
                    KeyEvent.VK_PERIOD,
                    KeyEvent.VK_MINUS,
                    KeyEvent.VK_EQUALS,
                    KeyEvent.VK_SLASH,
                    KeyEvent.VK_OPEN_BRACKET,
                    KeyEvent.VK_CLOSE_BRACKET -> Character.toString(keyCode);
            default -> KeyEvent.getKeyText(keyCode);
        };
    }

    /** Returns the command's label followed by its first shortcut. */
    public static String formatToolTip(CommandRegistry commands, Command command) {
        return command.getLabel().replace("…", "")
                + commands.getShortcuts(command).stream()
                        .findFirst()
                        .map(shortcut -> " (" + formatShortcut(shortcut) + ")")
                        .orElse("");
    }
}
