package inkstack.ui.script.dialog;

import java.awt.event.KeyEvent;

/** Names keys as {@code KeyEvent.code} does in scripts. */
final class KeyCodes {
    private KeyCodes() {}

    static String getCode(KeyEvent event) {
        int key = event.getKeyCode();
        if (key >= KeyEvent.VK_A && key <= KeyEvent.VK_Z) {
            return "Key" + (char) key;
        }
        if (key >= KeyEvent.VK_0 && key <= KeyEvent.VK_9) {
            return "Digit" + (char) key;
        }
        if (key >= KeyEvent.VK_NUMPAD0 && key <= KeyEvent.VK_NUMPAD9) {
            return "Numpad" + (key - KeyEvent.VK_NUMPAD0);
        }
        if (key >= KeyEvent.VK_F1 && key <= KeyEvent.VK_F12) {
            return "F" + (key - KeyEvent.VK_F1 + 1);
        }
        String side = event.getKeyLocation() == KeyEvent.KEY_LOCATION_RIGHT ? "Right" : "Left";
        return switch (key) {
            case KeyEvent.VK_ESCAPE -> "Escape";
            case KeyEvent.VK_BACK_QUOTE -> "Backquote";
            case KeyEvent.VK_MINUS -> "Minus";
            case KeyEvent.VK_EQUALS -> "Equal";
            case KeyEvent.VK_BACK_SPACE -> "Backspace";
            case KeyEvent.VK_TAB -> "Tab";
            case KeyEvent.VK_OPEN_BRACKET -> "BracketLeft";
            case KeyEvent.VK_CLOSE_BRACKET -> "BracketRight";
            case KeyEvent.VK_SEMICOLON -> "Semicolon";
            case KeyEvent.VK_QUOTE -> "Quote";
            case KeyEvent.VK_BACK_SLASH -> "Backslash";
            case KeyEvent.VK_COMMA -> "Comma";
            case KeyEvent.VK_PERIOD -> "Period";
            case KeyEvent.VK_SLASH -> "Slash";
            case KeyEvent.VK_SPACE -> "Space";
            case KeyEvent.VK_INSERT -> "Insert";
            case KeyEvent.VK_DELETE -> "Delete";
            case KeyEvent.VK_HOME -> "Home";
            case KeyEvent.VK_END -> "End";
            case KeyEvent.VK_PAGE_UP -> "PageUp";
            case KeyEvent.VK_PAGE_DOWN -> "PageDown";
            case KeyEvent.VK_LEFT -> "ArrowLeft";
            case KeyEvent.VK_RIGHT -> "ArrowRight";
            case KeyEvent.VK_UP -> "ArrowUp";
            case KeyEvent.VK_DOWN -> "ArrowDown";
            case KeyEvent.VK_DIVIDE -> "NumpadDivide";
            case KeyEvent.VK_MULTIPLY -> "NumpadMultiply";
            case KeyEvent.VK_SUBTRACT -> "NumpadSubtract";
            case KeyEvent.VK_ADD -> "NumpadAdd";
            case KeyEvent.VK_DECIMAL -> "NumpadComma";
            case KeyEvent.VK_PRINTSCREEN -> "PrintScreen";
            case KeyEvent.VK_PAUSE -> "Pause";
            case KeyEvent.VK_CONTEXT_MENU -> "ContextMenu";
            case KeyEvent.VK_SCROLL_LOCK -> "ScrollLock";
            case KeyEvent.VK_NUM_LOCK -> "NumLock";
            case KeyEvent.VK_CAPS_LOCK -> "CapsLock";
            case KeyEvent.VK_ENTER -> event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD ? "NumpadEnter" : "Enter";
            case KeyEvent.VK_SHIFT -> "Shift" + side;
            case KeyEvent.VK_CONTROL -> "Control" + side;
            case KeyEvent.VK_ALT -> "Alt" + side;
            case KeyEvent.VK_META, KeyEvent.VK_WINDOWS -> "Meta" + side;
            default -> "Unidentified";
        };
    }
}
