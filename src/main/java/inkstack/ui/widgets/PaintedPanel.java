package inkstack.ui.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.UIManager;

/** A component painted entirely by a {@link Painter} callback. */
public final class PaintedPanel extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Painter painter;

    /** Paints the component within {@code area}, whose origin is (0, 0). */
    @FunctionalInterface
    public interface Painter {
        void paint(Graphics2D g, Rectangle area);
    }

    public PaintedPanel(String name, int width, int height, Painter painter) {
        super(null);
        this.painter = painter;
        setPreferredSize(UIScale.scale(new Dimension(width, height)));
        setMinimumSize(new Dimension(0, UIScale.scale(height)));
        setOpaque(false);
        Widgets.withName(this, name);
    }

    /** Registers {@code listener} for both mouse button and mouse motion events. */
    public void addMouseHandler(MouseAdapter listener) {
        addMouseListener(listener);
        addMouseMotionListener(listener);
    }

    public void onPress(Consumer<MouseEvent> action) {
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                action.accept(event);
            }
        });
    }

    @Override
    protected void paintComponent(Graphics g) {
        Graphics2D graphicsCopy = (Graphics2D) g.create();
        if (UIManager.get(RenderingHints.KEY_TEXT_ANTIALIASING) != null) {
            graphicsCopy.setRenderingHint(
                    RenderingHints.KEY_TEXT_ANTIALIASING, UIManager.get(RenderingHints.KEY_TEXT_ANTIALIASING));
        }
        painter.paint(graphicsCopy, new Rectangle(getSize()));
        graphicsCopy.dispose();
    }
}
