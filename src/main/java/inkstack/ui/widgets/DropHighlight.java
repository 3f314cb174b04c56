package inkstack.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;

/** Marks where a dragged tab would be dropped. It is painted inside the window, so it needs no compositor. */
public final class DropHighlight extends JComponent {
    private static final long serialVersionUID = 1;

    /** Returns the index in {@code tabs} at which a tab dropped at {@code point} is inserted. */
    public static int findInsertionIndex(JTabbedPane tabs, Point point) {
        int index = 0;
        while (index < tabs.getTabCount() && tabs.getBoundsAt(index).getCenterX() < point.x) {
            index++;
        }
        return index;
    }

    /** Returns the bounds of the marker before tab {@code index}, which may equal the tab count. */
    public static Rectangle computeInsertionBounds(JTabbedPane tabs, int index) {
        Rectangle tab = tabs.getBoundsAt(Math.min(index, tabs.getTabCount() - 1));
        return new Rectangle(
                index < tabs.getTabCount() ? tab.x : tab.x + tab.width, tab.y, UIScale.scale(4), tab.height);
    }

    /** Shows the highlight over {@code area}, in the coordinates of {@code target}. */
    public void showOver(Component target, Rectangle area) {
        JLayeredPane layeredPane = SwingUtilities.getRootPane(target).getLayeredPane();
        if (!layeredPane.equals(getParent())) {
            dismiss();
            layeredPane.add(this, JLayeredPane.DRAG_LAYER);
        }
        setBounds(SwingUtilities.convertRectangle(target, area, layeredPane));
    }

    public void dismiss() {
        if (getParent() instanceof JLayeredPane layeredPane) {
            layeredPane.remove(this);
            layeredPane.repaint(getBounds());
        }
    }

    @Override
    public boolean contains(int x, int y) {
        return false;
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(Theme.withAlpha(Theme.getAccentColor(), 90));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(Theme.getAccentColor());
        g.drawRect(0, 0, getWidth() - 1, getHeight() - 1);
        g.drawRect(1, 1, getWidth() - 3, getHeight() - 3);
    }
}
