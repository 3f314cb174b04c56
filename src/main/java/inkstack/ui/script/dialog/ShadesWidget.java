package inkstack.ui.script.dialog;

import com.formdev.flatlaf.util.UIScale;
import inkstack.script.lua.LuaTable;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;

/** A row of swatches. In sort mode, dragging moves a swatch, and dropping it outside the row removes it. */
final class ShadesWidget extends ScriptWidget {
    private static final int SWATCH_SIZE = 20;
    private static final int MAX_PREFERRED_WIDTH = 480;

    private final PaintedPanel view = new PaintedPanel("Shades", SWATCH_SIZE, SWATCH_SIZE, (g, _) -> paint(g));
    private List<Integer> colors = new ArrayList<>();
    private boolean isSortable;
    private int pressedIndex = -1;
    private int currentIndex = -1;

    ShadesWidget(ScriptContext context, int id) {
        super(context, id);
        view.addMouseHandler(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                pressedIndex = view.isEnabled() && !colors.isEmpty() ? getIndexAt(event) : -1;
                currentIndex = pressedIndex;
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                if (isSortable && pressedIndex >= 0) {
                    int targetIndex = getIndexAt(event);
                    colors.add(targetIndex, colors.remove(/* index */ currentIndex));
                    currentIndex = targetIndex;
                    view.repaint();
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                if (pressedIndex >= 0) {
                    finishGesture(event);
                }
            }
        });
    }

    private void finishGesture(MouseEvent event) {
        boolean isRemoved = isSortable && Math.abs(event.getY() - view.getHeight() / 2) > 2 * view.getHeight();
        if (isRemoved) {
            colors.remove(/* index */ currentIndex);
        }
        if (isRemoved || currentIndex != pressedIndex) {
            postEvent(
                    "move",
                    Map.of("from", pressedIndex + 1, "to", isRemoved ? 0 : currentIndex + 1),
                    ScriptEvent.Kind.ACTION);
        } else {
            postEvent(
                    "click",
                    Map.of("position", pressedIndex + 1, "button", getMouseButton(event)),
                    ScriptEvent.Kind.ACTION);
        }
        pressedIndex = -1;
        view.repaint();
    }

    private int getIndexAt(MouseEvent event) {
        return Math.clamp(event.getX() * (long) colors.size() / Math.max(1, view.getWidth()), 0, colors.size() - 1);
    }

    private void paint(Graphics2D g) {
        Rectangle area = new Rectangle(view.getSize());
        for (int index = 0; index < colors.size(); index++) {
            SwatchPainter.paintSwatch(g, colors.get(index), SwatchPainter.getColumnBounds(area, index, colors.size()));
        }
        SwatchPainter.paintOutline(g, Theme.getBorderColor(), area);
    }

    @Override
    JComponent getComponent() {
        return view;
    }

    @Override
    void applyProperties(LuaTable properties) {
        if (properties.has("mode")) {
            isSortable = properties.getString("mode").equals("sort");
        }
        if (properties.has("colors")) {
            colors = new ArrayList<>(properties.getList("colors", LuaTable::getBits));
            pressedIndex = -1;
            view.setPreferredSize(UIScale.scale(new Dimension(
                    Math.clamp((long) SWATCH_SIZE * colors.size(), SWATCH_SIZE, MAX_PREFERRED_WIDTH), SWATCH_SIZE)));
            view.repaint();
        }
    }
}
