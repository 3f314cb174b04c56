package inkstack.ui.widgets;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import javax.swing.JComponent;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;
import org.jspecify.annotations.Nullable;

/** Gives a combo box the keyboard focus while its popup is open, then restores the previous focus owner. */
final class ComboBoxFocusHandler implements PopupMenuListener {
    private final JComponent comboBox;
    private @Nullable Component previousFocusOwner;

    ComboBoxFocusHandler(JComponent comboBox) {
        this.comboBox = comboBox;
    }

    @Override
    public void popupMenuWillBecomeVisible(PopupMenuEvent event) {
        previousFocusOwner = comboBox.isRequestFocusEnabled()
                ? null
                : KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        comboBox.requestFocusInWindow();
    }

    @Override
    public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
        if (previousFocusOwner != null) {
            previousFocusOwner.requestFocusInWindow();
        }
    }

    @Override
    public void popupMenuCanceled(PopupMenuEvent event) {}
}
