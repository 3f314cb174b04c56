package inkstack.ui.shell;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.ui.canvas.CanvasView;
import inkstack.ui.dock.FloatingPanelWindow;
import inkstack.ui.widgets.KeyInterceptor;
import inkstack.ui.widgets.ShortcutKeys;
import java.awt.Component;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.Set;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/**
 * Dispatches key presses to commands, whichever docked or floating panel has the focus and before Swing can consume Tab, Space, Alt or a
 * function key. A focused text field receives its own keys; Escape and Enter there return the focus to the canvas.
 */
final class ShortcutDispatcher implements KeyEventDispatcher {
    private static final Set<Integer> NAVIGATION_KEYS = Set.of(
            KeyEvent.VK_TAB,
            KeyEvent.VK_SPACE,
            KeyEvent.VK_ENTER,
            KeyEvent.VK_LEFT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_UP,
            KeyEvent.VK_DOWN,
            KeyEvent.VK_HOME,
            KeyEvent.VK_END);
    private static final Set<Integer> TEXT_EDITING_KEYS = Set.of(
            KeyEvent.VK_A,
            KeyEvent.VK_C,
            KeyEvent.VK_V,
            KeyEvent.VK_X,
            KeyEvent.VK_Z,
            KeyEvent.VK_Y,
            KeyEvent.VK_BACK_SPACE,
            KeyEvent.VK_DELETE,
            KeyEvent.VK_LEFT,
            KeyEvent.VK_RIGHT,
            KeyEvent.VK_HOME,
            KeyEvent.VK_END);

    private final JFrame window;
    private final Editor editor;
    private final CanvasView canvas;
    private final PendingInput pendingInput;
    private final Runnable focusCanvas;
    private boolean navigatingControls;
    private boolean consumeKeyTyped;

    ShortcutDispatcher(
            JFrame window, Editor editor, CanvasView canvas, PendingInput pendingInput, Runnable focusCanvas) {
        this.focusCanvas = focusCanvas;
        this.pendingInput = pendingInput;
        this.window = window;
        this.editor = editor;
        this.canvas = canvas;
        editor.getCommands()
                .add(Command.of("view.focus-controls", "Focus Panel Controls", this::startControlNavigation)
                        .setShortcuts("F6")
                        .setMenuPosition(MenuPosition.Menu.VIEW.getGroupPosition(80)));
        editor.getPointer()
                .onChange(() -> navigatingControls &= editor.getPointer().get().isEmpty());
    }

    /**
     * Routes Tab, Space, Enter and the arrow keys to the panels' controls until Escape is pressed or the pointer moves
     * on the canvas.
     */
    private void startControlNavigation() {
        navigatingControls = true;
        editor.getStatus().showMessage("Tab moves between controls, and Escape returns to the canvas");
        KeyboardFocusManager.getCurrentKeyboardFocusManager().focusNextComponent();
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        // Otherwise the letter of a shortcut that opened a dialog would be typed into that dialog.
        if (event.getID() == KeyEvent.KEY_TYPED) {
            return consumeKeyTyped;
        }
        boolean pressed = event.getID() == KeyEvent.KEY_PRESSED;
        Component focusOwner = event.getComponent();
        Window focusedWindow =
                focusOwner instanceof Window owner ? owner : SwingUtilities.getWindowAncestor(focusOwner);
        boolean targetsMainWindow =
                window.equals(focusedWindow instanceof FloatingPanelWindow ? focusedWindow.getOwner() : focusedWindow)
                        && MenuSelectionManager.defaultManager().getSelectedPath().length == 0;
        consumeKeyTyped = pressed ? targetsMainWindow : consumeKeyTyped;
        boolean consumed = targetsMainWindow && handleKeyEvent(event, focusOwner);
        consumeKeyTyped &= consumed || !pressed;
        return consumed;
    }

    private boolean handleKeyEvent(KeyEvent event, Component focusOwner) {
        int keyCode = event.getKeyCode();
        boolean pressed = event.getID() == KeyEvent.KEY_PRESSED;
        boolean editingText = focusOwner instanceof JTextComponent textComponent && textComponent.isEditable();
        if (pressed
                && (editingText || navigatingControls)
                && (keyCode == KeyEvent.VK_ESCAPE
                        || (keyCode == KeyEvent.VK_ENTER && !navigatingControls && !event.isShiftDown()))) {
            navigatingControls = false;
            SwingUtilities.invokeLater(focusCanvas);
            return false;
        }
        if (editingText) {
            return pressed
                    && ShortcutKeys.isCommandDown(event)
                    && !event.isAltDown()
                    && !TEXT_EDITING_KEYS.contains(keyCode)
                    && runShortcut(event);
        }
        boolean unmodified = !ShortcutKeys.isCommandDown(event) && !event.isControlDown() && !event.isAltDown();
        boolean isNavigationKey = (navigatingControls || !editor.hasDocument()) && NAVIGATION_KEYS.contains(keyCode);
        if (unmodified && (isNavigationKey || ShortcutKeys.isKeyReserved(focusOwner, keyCode))) {
            return false;
        }
        return (focusOwner instanceof KeyInterceptor interceptor && interceptor.handleKey(event))
                || (editor.hasDocument() && canvas.handleKey(event))
                || (pressed && runShortcut(event));
    }

    private boolean runShortcut(KeyEvent event) {
        CommandRegistry commands = editor.getCommands();
        for (KeyStroke stroke : KeyStrokeResolver.resolveKeyStrokes(event)) {
            for (Command command : commands.getCommands()) {
                if (ShortcutKeys.isShortcut(commands, command, stroke) && commands.isEnabled(command)) {
                    // Only canvas gestures handle commands, such as undo or a new brush size, while they are in
                    // progress.
                    if (!pendingInput.isDragging(canvas)) {
                        editor.commitPendingInput(editor.getActiveDocument());
                    }
                    commands.run(command);
                    return true;
                }
            }
        }
        return false;
    }
}
