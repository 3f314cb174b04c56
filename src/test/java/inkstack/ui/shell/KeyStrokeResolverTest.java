package inkstack.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;

/** Tests {@link KeyStrokeResolver}. */
class KeyStrokeResolverTest {
    private static List<KeyStroke> resolveKeyPress(int keyCode, char keyChar, int modifiers) {
        return KeyStrokeResolver.resolveKeyStrokes(
                new KeyEvent(new JLabel(), KeyEvent.KEY_PRESSED, 0, modifiers, keyCode, keyChar));
    }

    @Test
    void mapsCyrillicAndGreekLettersToLatinKeyAtSamePosition() {
        assertThat(resolveKeyPress(KeyEvent.VK_UNDEFINED, 'у', 0)).containsExactly(KeyStroke.getKeyStroke("E"));
        assertThat(resolveKeyPress(KeyEvent.VK_UNDEFINED, 'И', InputEvent.SHIFT_DOWN_MASK))
                .containsExactly(KeyStroke.getKeyStroke("shift B"));
        assertThat(resolveKeyPress(KeyEvent.VK_UNDEFINED, 'β', 0)).containsExactly(KeyStroke.getKeyStroke("B"));
    }

    @Test
    void resolvesSymbolTypedWithShiftOrAltGr() {
        assertThat(resolveKeyPress(KeyEvent.VK_8, '[', InputEvent.ALT_GRAPH_DOWN_MASK))
                .contains(KeyStroke.getKeyStroke("OPEN_BRACKET"));
        assertThat(resolveKeyPress(KeyEvent.VK_AMPERSAND, '1', InputEvent.SHIFT_DOWN_MASK))
                .contains(KeyStroke.getKeyStroke("1"));
    }

    @Test
    void optionDeadKeyMapsToItsLetterOnMacOsOnly() {
        var event = new KeyEvent(
                new JLabel(), KeyEvent.KEY_PRESSED, 0, InputEvent.ALT_DOWN_MASK, KeyEvent.VK_DEAD_TILDE, '˜');

        assertThat(KeyStrokeResolver.resolveKeyStrokes(event, true)).contains(KeyStroke.getKeyStroke("alt N"));
        assertThat(KeyStrokeResolver.resolveKeyStrokes(event, false)).doesNotContain(KeyStroke.getKeyStroke("alt N"));
    }
}
