package inkstack.ui.timeline;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Handles one left-button drag in the timeline, from press to release. */
interface TimelineDragHandler {
    void onDrag(MouseEvent event);

    default void onRelease(MouseEvent event) {}

    /** Creates the handler for a mouse press, or returns null if the press starts no drag. */
    @FunctionalInterface
    interface Factory {
        @Nullable
        TimelineDragHandler beginDrag(MouseEvent event);
    }

    /**
     * Routes left-button drags on {@code component} to handlers from {@code factory}, and right clicks to
     * {@code contextMenu}. The move cursor is shown where {@code isMovable} is true.
     */
    static void install(
            JComponent component, Factory factory, Consumer<MouseEvent> contextMenu, Predicate<MouseEvent> isMovable) {
        MouseAdapter mouseHandler = new MouseAdapter() {
            private @Nullable TimelineDragHandler activeDrag;

            @Override
            public void mousePressed(MouseEvent event) {
                if (SwingUtilities.isRightMouseButton(event)) {
                    contextMenu.accept(event);
                } else if (SwingUtilities.isLeftMouseButton(event)) {
                    activeDrag = factory.beginDrag(event);
                }
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                component.setCursor(
                        Cursor.getPredefinedCursor(isMovable.test(event) ? Cursor.MOVE_CURSOR : Cursor.DEFAULT_CURSOR));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (activeDrag != null) {
                    activeDrag.onDrag(event);
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (activeDrag != null) {
                    activeDrag.onRelease(event);
                }
                activeDrag = null;
                component.repaint();
            }
        };
        component.addMouseListener(mouseHandler);
        component.addMouseMotionListener(mouseHandler);
        component.setAutoscrolls(true);
    }
}
