package inkstack.ui.scene;

import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.ShortcutKeys;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;

/** Converts the pressed movement keys of a component to a {@link PlayerInput}: W, A, S and D move, and Space jumps. */
public final class MovementKeyListener extends KeyAdapter {
    private final boolean includesArrowKeys;
    private final Consumer<PlayerInput> inputConsumer;
    private final Set<Integer> pressedKeys = new HashSet<>();

    /** {@code inputConsumer} receives the input after each key event, and after {@link #releaseKeys}. */
    public MovementKeyListener(boolean includesArrowKeys, Consumer<PlayerInput> inputConsumer) {
        this.includesArrowKeys = includesArrowKeys;
        this.inputConsumer = inputConsumer;
    }

    /** Listens to {@code component}, and releases all keys when it loses the focus. */
    public void attachTo(JComponent component) {
        component.addKeyListener(this);
        Listeners.onFocusLost(component, this::releaseKeys);
    }

    void releaseKeys() {
        pressedKeys.clear();
        sendInput();
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (!ShortcutKeys.isCommandDown(event) && !event.isAltDown()) {
            pressedKeys.add(event.getKeyCode());
            sendInput();
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        pressedKeys.remove(event.getKeyCode());
        sendInput();
    }

    private void sendInput() {
        inputConsumer.accept(new PlayerInput(
                getKeyValue(KeyEvent.VK_D, KeyEvent.VK_RIGHT) - getKeyValue(KeyEvent.VK_A, KeyEvent.VK_LEFT),
                getKeyValue(KeyEvent.VK_W, KeyEvent.VK_UP) - getKeyValue(KeyEvent.VK_S, KeyEvent.VK_DOWN),
                pressedKeys.contains(KeyEvent.VK_SPACE)));
    }

    /** Returns 1 if the direction's key is pressed, and otherwise 0. */
    private int getKeyValue(int letterKeyCode, int arrowKeyCode) {
        return pressedKeys.contains(letterKeyCode) || (includesArrowKeys && pressedKeys.contains(arrowKeyCode)) ? 1 : 0;
    }
}
