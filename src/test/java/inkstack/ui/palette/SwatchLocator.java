package inkstack.ui.palette;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** Locates swatches for window tests, in a grid that shows all of its entries. */
public final class SwatchLocator {
    private SwatchLocator() {}

    public static Point getCenter(Component grid, int colorCount, int index) {
        Component scrollPane = SwingUtilities.getAncestorOfClass(JScrollPane.class, grid);
        Rectangle bounds = SwatchLayout.fitToSize(colorCount, scrollPane.getWidth(), scrollPane.getHeight())
                .getCellBounds(index);
        return new Point((int) bounds.getCenterX(), (int) bounds.getCenterY());
    }
}
