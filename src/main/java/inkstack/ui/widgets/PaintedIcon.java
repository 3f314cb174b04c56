package inkstack.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.function.BiConsumer;
import javax.swing.Icon;

/** An icon painted by a callback. {@code width} and {@code height} are in unscaled UI pixels. */
public record PaintedIcon(int width, int height, BiConsumer<Graphics, Rectangle> painter) implements Icon {
    public PaintedIcon(int size, BiConsumer<Graphics, Rectangle> painter) {
        this(size, size, painter);
    }

    @Override
    public void paintIcon(Component owner, Graphics g, int x, int y) {
        painter.accept(g, new Rectangle(x, y, getIconWidth(), getIconHeight()));
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(width);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(height);
    }
}
