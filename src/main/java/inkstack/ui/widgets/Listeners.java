package inkstack.ui.widgets;

import java.awt.Component;
import java.awt.Window;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;

/** Registers a {@link Runnable} for one method of an AWT listener interface that has several. */
public final class Listeners {
    private Listeners() {}

    public static void onFocusLost(Component component, Runnable listener) {
        component.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                listener.run();
            }
        });
    }

    public static void onResized(Component component, Runnable listener) {
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                listener.run();
            }
        });
    }

    public static void onDoubleClick(Component component, Runnable listener) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    listener.run();
                }
            }
        });
    }

    public static void onActivated(Window window, Runnable listener) {
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowActivated(WindowEvent event) {
                listener.run();
            }
        });
    }
}
