package inkstack.ui.shell;

import inkstack.editor.Editor;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import javax.swing.JDialog;
import javax.swing.JFormattedTextField;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Ends unfinished input on {@link Editor#commitPendingInput}, so that an edit stays in the document in which it began.
 * It works on AWT events, and so covers every control without that control's cooperation.
 */
final class PendingInput implements AWTEventListener {
    /** The press that began the current drag; null while no button is held. */
    private @Nullable MouseEvent pressEvent;

    /** The newest pointer position of the current drag, in the pressed component's coordinates. */
    private int pointerX;

    private int pointerY;
    private boolean committing;

    static PendingInput install(Workbench workbench) {
        PendingInput input = new PendingInput();
        Toolkit toolkit = Toolkit.getDefaultToolkit();
        toolkit.addAWTEventListener(input, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK);
        workbench.onClosed(() -> toolkit.removeAWTEventListener(input));
        workbench.getEditor().onInputCommitRequest(input::commitInput);
        return input;
    }

    @Override
    public void eventDispatched(AWTEvent event) {
        if (!(event instanceof MouseEvent mouse) || mouse.getComponent() instanceof Window) {
            return;
        }
        int id = mouse.getID();
        if (id == MouseEvent.MOUSE_PRESSED && pressEvent == null) {
            pressEvent = mouse;
        } else if (id == MouseEvent.MOUSE_MOVED
                || (id == MouseEvent.MOUSE_RELEASED
                        && pressEvent != null
                        && pressEvent.getButton() == mouse.getButton())) {
            pressEvent = null;
        }
        if (id == MouseEvent.MOUSE_PRESSED || id == MouseEvent.MOUSE_DRAGGED) {
            pointerX = mouse.getX();
            pointerY = mouse.getY();
        }
    }

    /** Whether a drag that began on {@code component} is in progress. */
    boolean isDragging(Component component) {
        return pressEvent != null && component.equals(pressEvent.getComponent());
    }

    private void commitInput() {
        if (committing) {
            return;
        }
        committing = true;
        try {
            commitTypedText();
            // A control that requests the commit from its own mouse handler, such as a tab, must not be re-entered.
            if (!(EventQueue.getCurrentEvent() instanceof MouseEvent)) {
                endDrag();
            }
        } finally {
            committing = false;
        }
    }

    private static void commitTypedText() {
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner() instanceof JTextField field
                && !(field.getTopLevelAncestor() instanceof JDialog dialog && dialog.isModal())) {
            if (field instanceof JFormattedTextField formattedField) {
                Dialogs.commitFormattedText(formattedField);
            } else {
                field.postActionEvent();
            }
        }
    }

    private void endDrag() {
        MouseEvent press = pressEvent;
        if (press == null) {
            return;
        }
        Component component = press.getComponent();
        Window window = SwingUtilities.getWindowAncestor(component);
        long time = EventQueue.getMostRecentEventTime();
        int keyModifiers = press.getModifiersEx() & ~InputEvent.getMaskForButton(press.getButton());
        component.dispatchEvent(new MouseEvent(
                component,
                MouseEvent.MOUSE_RELEASED,
                time,
                keyModifiers,
                pointerX,
                pointerY,
                1,
                false,
                press.getButton()));
        if (window != null) {
            // AWT sends the rest of a drag to the component of the last buttonless event. Outside the window there is
            // none.
            window.dispatchEvent(new MouseEvent(window, MouseEvent.MOUSE_MOVED, time, 0, -1, -1, 0, false));
        }
    }
}
