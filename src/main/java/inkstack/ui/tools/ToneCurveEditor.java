package inkstack.ui.tools;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.ToneCurve;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.Theme;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Plots a tone curve. A click adds a point, a drag moves one, and the right button or Delete removes one. */
final class ToneCurveEditor {
    private static final int MARGIN = 6;
    private static final int GRID_DIVISIONS = 4;

    private final ObservableProperty<ToneCurve> curve;
    private final PaintedPanel view = new PaintedPanel("Curve", 256, 150, this::paint);
    /** The point that is dragged or under the pointer; -1 for none. */
    private int activeIndex = -1;

    ToneCurveEditor(ObservableProperty<ToneCurve> curve) {
        this.curve = curve;
        view.setToolTipText("Click to add a point, and drag to move it. The right button or Delete removes it.");
        view.addMouseHandler(new MouseHandler());
        view.registerKeyboardAction(
                _ -> removeActivePoint(), KeyStroke.getKeyStroke("DELETE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        curve.onChange(view::repaint);
    }

    JComponent getComponent() {
        return view;
    }

    private Rectangle getPlotBounds() {
        Rectangle plot = new Rectangle(view.getSize());
        plot.grow(-UIScale.scale(MARGIN), -UIScale.scale(MARGIN));
        return plot;
    }

    private Point2D toViewPosition(int input, int output) {
        Rectangle plot = getPlotBounds();
        return new Point2D.Double(plot.x + plot.width * input / 255.0, plot.getMaxY() - plot.height * output / 255.0);
    }

    private ToneCurve.ControlPoint toControlPoint(MouseEvent event, int minInput, int maxInput) {
        Rectangle plot = getPlotBounds();
        return new ToneCurve.ControlPoint(
                Math.clamp(Math.round(255.0 * (event.getX() - plot.x) / plot.width), minInput, maxInput),
                Math.clamp(Math.round(255 * (plot.getMaxY() - event.getY()) / plot.height), 0, 255));
    }

    private void paint(Graphics2D g, Rectangle area) {
        g.setColor(Theme.getCanvasColor());
        g.fill(area);
        g.setColor(Theme.withAlpha(Theme.getMutedTextColor(), 50));
        for (int line = 0; line <= GRID_DIVISIONS; line++) {
            int value = 255 * line / GRID_DIVISIONS;
            g.draw(new Line2D.Double(toViewPosition(value, 0), toViewPosition(value, 255)));
            g.draw(new Line2D.Double(toViewPosition(0, value), toViewPosition(255, value)));
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        List<ToneCurve.ControlPoint> points = curve.get().points();
        Point2D previous = toViewPosition(0, points.getFirst().output());
        double radius = UIScale.scale(4f);
        for (int index = 0; index < points.size(); index++) {
            Point2D position =
                    toViewPosition(points.get(index).input(), points.get(index).output());
            g.setColor(Theme.getTextColor());
            g.draw(new Line2D.Double(previous, position));
            g.setColor(index == activeIndex ? Theme.getAccentColor() : Theme.getTextColor());
            g.fill(new Ellipse2D.Double(position.getX() - radius, position.getY() - radius, 2 * radius, 2 * radius));
            previous = position;
        }
        g.setColor(Theme.getTextColor());
        g.draw(new Line2D.Double(previous, toViewPosition(255, points.getLast().output())));
        if (activeIndex >= 0) {
            g.setFont(Theme.getSmallFont());
            g.drawString(
                    points.get(activeIndex).input() + " → "
                            + points.get(activeIndex).output(),
                    UIScale.scale(2 * MARGIN),
                    UIScale.scale(MARGIN) + g.getFontMetrics().getHeight());
        }
    }

    private void removeActivePoint() {
        List<ToneCurve.ControlPoint> points = new ArrayList<>(curve.get().points());
        if (activeIndex >= 0 && points.size() > 2) {
            points.remove(activeIndex);
            activeIndex = -1;
            curve.set(new ToneCurve(points));
        }
    }

    /** Adds, moves and removes points. */
    private final class MouseHandler extends MouseAdapter {
        @Override
        public void mouseMoved(MouseEvent event) {
            List<ToneCurve.ControlPoint> points = curve.get().points();
            activeIndex = IntStream.range(0, points.size())
                    .filter(index -> toViewPosition(
                                            points.get(index).input(),
                                            points.get(index).output())
                                    .distance(event.getPoint())
                            <= UIScale.scale(MARGIN + 2))
                    .findFirst()
                    .orElse(-1);
            view.repaint();
        }

        @Override
        public void mousePressed(MouseEvent event) {
            mouseMoved(event);
            if (SwingUtilities.isRightMouseButton(event)) {
                removeActivePoint();
            } else if (activeIndex < 0) {
                ToneCurve.ControlPoint newPoint = toControlPoint(event, 0, 255);
                List<ToneCurve.ControlPoint> points =
                        new ArrayList<>(curve.get().points());
                points.removeIf(point -> point.input() == newPoint.input());
                activeIndex = (int) points.stream()
                        .filter(point -> point.input() < newPoint.input())
                        .count();
                points.add(activeIndex, newPoint);
                curve.set(new ToneCurve(points));
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (activeIndex >= 0 && SwingUtilities.isLeftMouseButton(event)) {
                List<ToneCurve.ControlPoint> points =
                        new ArrayList<>(curve.get().points());
                points.set(
                        activeIndex,
                        toControlPoint(
                                event,
                                activeIndex == 0
                                        ? 0
                                        : points.get(activeIndex - 1).input() + 1,
                                activeIndex == points.size() - 1
                                        ? 255
                                        : points.get(activeIndex + 1).input() - 1));
                curve.set(new ToneCurve(points));
            }
        }
    }
}
