package inkstack.ui.widgets;

import java.awt.event.KeyEvent;

/** A component that, while it has the focus, receives key presses and releases before the canvas and the shortcuts do. */
public interface KeyInterceptor {
    /** Returns whether the event was consumed. */
    boolean handleKey(KeyEvent event);
}
