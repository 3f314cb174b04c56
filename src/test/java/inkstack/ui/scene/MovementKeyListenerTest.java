package inkstack.ui.scene;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.scenegraph.runtime.PlayerInput;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class MovementKeyListenerTest {
    private final List<PlayerInput> inputs = new ArrayList<>();

    private static KeyEvent createEvent(int keyCode, int modifiers) {
        return new KeyEvent(new JPanel(), KeyEvent.KEY_PRESSED, 0, modifiers, keyCode, KeyEvent.CHAR_UNDEFINED);
    }

    @Test
    void combinesPressedKeysUntilTheyAreReleased() {
        MovementKeyListener listener = new MovementKeyListener(true, inputs::add);
        listener.keyPressed(createEvent(KeyEvent.VK_W, 0));
        listener.keyPressed(createEvent(KeyEvent.VK_LEFT, 0));
        listener.keyPressed(createEvent(KeyEvent.VK_SPACE, 0));
        listener.keyReleased(createEvent(KeyEvent.VK_W, 0));
        listener.releaseKeys();
        assertThat(inputs)
                .containsExactly(
                        new PlayerInput(0, 1, false),
                        new PlayerInput(-1, 1, false),
                        new PlayerInput(-1, 1, true),
                        new PlayerInput(-1, 0, true),
                        PlayerInput.NONE);
    }

    @Test
    void ignoresShortcutsAndExcludedArrowKeys() {
        MovementKeyListener listener = new MovementKeyListener(false, inputs::add);
        listener.keyPressed(createEvent(KeyEvent.VK_S, KeyEvent.ALT_DOWN_MASK));
        listener.keyPressed(createEvent(KeyEvent.VK_RIGHT, 0));
        assertThat(inputs).containsOnly(PlayerInput.NONE);
    }
}
