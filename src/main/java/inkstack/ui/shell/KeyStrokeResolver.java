package inkstack.ui.shell;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.KeyStroke;

/** Resolves a key press to the key strokes that it may stand for, independently of the keyboard layout. */
final class KeyStrokeResolver {
    private static final String LATIN_LAYOUT = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
    private static final List<String> NON_LATIN_LAYOUTS = List.of(
            "йцукенгшщзхъфывапролджэячсмитьбю", " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ  ", "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ");
    private static final int UNICODE_KEY_CODE_OFFSET = 0x01000000;
    private static final int LEVEL_SHIFT_MASK = InputEvent.SHIFT_DOWN_MASK | InputEvent.ALT_GRAPH_DOWN_MASK;
    private static final int MODIFIER_MASK =
            LEVEL_SHIFT_MASK | InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK | InputEvent.META_DOWN_MASK;

    /** By dead key code, the key that produces it with Option on the US layout of macOS. */
    private static final Map<Integer, Integer> OPTION_DEAD_KEYS = Map.of(
            KeyEvent.VK_DEAD_TILDE, KeyEvent.VK_N,
            KeyEvent.VK_DEAD_ACUTE, KeyEvent.VK_E,
            KeyEvent.VK_DEAD_DIAERESIS, KeyEvent.VK_U,
            KeyEvent.VK_DEAD_CIRCUMFLEX, KeyEvent.VK_I,
            KeyEvent.VK_DEAD_GRAVE, KeyEvent.VK_BACK_QUOTE);

    private KeyStrokeResolver() {}

    /**
     * Returns the candidates in priority order: the key itself, the Latin key at the same position, then a symbol or
     * digit typed with Shift or AltGr.
     */
    static List<KeyStroke> resolveKeyStrokes(KeyEvent event) {
        return resolveKeyStrokes(event, SystemInfo.isMacOS);
    }

    static List<KeyStroke> resolveKeyStrokes(KeyEvent event, boolean macOs) {
        int modifiers = event.getModifiersEx() & MODIFIER_MASK;
        List<KeyStroke> strokes = new ArrayList<>();
        if (event.getKeyCode() != KeyEvent.VK_UNDEFINED) {
            strokes.add(KeyStroke.getKeyStroke(event.getKeyCode(), modifiers));
        }
        Integer optionKeyCode = OPTION_DEAD_KEYS.get(event.getKeyCode());
        if (macOs && event.isAltDown() && optionKeyCode != null) {
            // The right Option key sets AltGraph as well as Alt.
            strokes.add(KeyStroke.getKeyStroke(optionKeyCode, modifiers & ~InputEvent.ALT_GRAPH_DOWN_MASK));
        }
        int letter = Character.toLowerCase(
                event.getExtendedKeyCode() > UNICODE_KEY_CODE_OFFSET
                        ? event.getExtendedKeyCode() - UNICODE_KEY_CODE_OFFSET
                        : event.getKeyChar());
        for (String layout : NON_LATIN_LAYOUTS) {
            if (letter != ' ' && layout.indexOf(letter) >= 0) {
                strokes.add(toKeyStroke(LATIN_LAYOUT.charAt(layout.indexOf(letter)), modifiers));
            }
        }
        if ("[],.'+-=0123456789".indexOf(event.getKeyChar()) >= 0) {
            strokes.add(toKeyStroke(event.getKeyChar(), modifiers & ~LEVEL_SHIFT_MASK));
        }
        return strokes;
    }

    private static KeyStroke toKeyStroke(char keyChar, int modifiers) {
        return KeyStroke.getKeyStroke(KeyEvent.getExtendedKeyCodeForChar(keyChar), modifiers);
    }
}
