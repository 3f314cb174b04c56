package inkstack.ui.dock;

import inkstack.raster.Rect;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JFrame;

/** A window of floating panels. It stays above the main window, whose shortcuts also apply in it. */
public final class FloatingPanelWindow extends JDialog {
    private static final long serialVersionUID = 1;
    /** The height of the top edge that must be on a screen, so that the window can be dragged. */
    private static final int TITLE_BAR_HEIGHT = 24;

    private static final int MIN_SIZE = 120;

    /** The bounds that the layout has for this window. */
    private transient Rect layoutBounds = Rect.EMPTY;

    FloatingPanelWindow(JFrame owner) {
        super(owner);
        setAutoRequestFocus(false);
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    }

    void addListeners(Consumer<Rect> boundsListener, Runnable closeListener) {
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentMoved(ComponentEvent event) {
                componentResized(event);
            }

            @Override
            public void componentResized(ComponentEvent event) {
                if (isShowing()) {
                    layoutBounds = new Rect(getX(), getY(), getWidth(), getHeight());
                    boundsListener.accept(layoutBounds);
                }
            }
        });
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                closeListener.run();
            }
        });
    }

    /** Sets the bounds, or centers the window on its owner if its title bar would be on no screen. */
    void setLayoutBounds(Rect bounds) {
        if (bounds.equals(layoutBounds)) {
            return;
        }
        layoutBounds = bounds;
        setBounds(bounds.x(), bounds.y(), Math.max(MIN_SIZE, bounds.width()), Math.max(MIN_SIZE, bounds.height()));
        Rectangle titleBar = new Rectangle(getX(), getY(), getWidth(), TITLE_BAR_HEIGHT);
        if (Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .noneMatch(
                        screen -> screen.getDefaultConfiguration().getBounds().intersects(titleBar))) {
            setLocationRelativeTo(getOwner());
        }
    }
}
