package inkstack.ui.ramp;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.RampEditorModel;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Theme;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Plots a ramp's steps as points on a curve. Dragging a point moves that step; dragging elsewhere bends the entire
 * curve.
 */
final class RampCurveEditor {
    private static final int MARGIN = 8;
    /** The distance that an arrow key moves a point, as a fraction of the plot's height. */
    private static final double KEY_DELTA = 0.01;

    private final RampEditorModel model;
    private final ObservableProperty<RampCurve> curve;
    private final PaintedPanel view = new PaintedPanel("Ramp curve", 100, 52, this::paint);
    /** The ramp state at the start of the drag, or null if no drag is in progress. */
    private RampEditorModel.@Nullable State dragStartState;

    /** The step that the arrow keys move. */
    private int selectedStep;

    RampCurveEditor(RampEditorModel model, ObservableProperty<RampCurve> curve) {
        this.model = model;
        this.curve = curve;
        view.setToolTipText(
                "Drag a point to move its step, or beside the points to bend the curve. The arrow keys also choose and move points.");
        view.addMouseHandler(new DragHandler());
        view.setFocusable(true);
        ShortcutKeys.reserveKeys(view, KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_UP, KeyEvent.VK_DOWN);
        view.addKeyListener(new ArrowKeyHandler());
        view.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                view.repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                view.repaint();
            }
        });
        curve.onChange(view::repaint);
        model.getState().onChange(view::repaint);
    }

    JComponent getComponent() {
        return view;
    }

    private double getStepX(int step) {
        int stepCount = model.getState().get().colors().size();
        return UIScale.scale(MARGIN)
                + (view.getWidth() - 2.0 * UIScale.scale(MARGIN)) * (stepCount == 1 ? 0.5 : step / (stepCount - 1.0));
    }

    private double getPlotHeight() {
        return view.getHeight() - UIScale.scale(MARGIN);
    }

    private double getStepY(int step) {
        RampEditorModel.State state = model.getState().get();
        return view.getHeight() / 2.0
                + getPlotHeight()
                        * (0.5
                                - curve.get()
                                        .getPlotValue(
                                                state.colors().get(step),
                                                Objects.requireNonNullElse(dragStartState, state)
                                                        .parameters()
                                                        .base()));
    }

    private void paint(Graphics2D g, Rectangle area) {
        RampEditorModel.State state = model.getState().get();
        g.setColor(Theme.getCanvasColor());
        g.fill(area);
        g.setColor(Theme.withAlpha(Theme.getMutedTextColor(), 50));
        g.drawLine(0, area.height / 2, area.width, area.height / 2);
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        Path2D line = new Path2D.Double();
        line.moveTo(getStepX(0), getStepY(0));
        IntStream.range(1, state.colors().size()).forEach(step -> line.lineTo(getStepX(step), getStepY(step)));
        g.setColor(Theme.getMutedTextColor());
        g.draw(line);
        for (int step = 0; step < state.colors().size(); step++) {
            boolean isBase = step == state.parameters().getBaseStep();
            double radius = UIScale.scale(isBase ? 5f : 4f);
            Ellipse2D point =
                    new Ellipse2D.Double(getStepX(step) - radius, getStepY(step) - radius, 2 * radius, 2 * radius);
            g.setColor(new Color(state.colors().get(step)));
            g.fill(point);
            g.setColor(isBase ? Theme.getTextColor() : Theme.getMutedTextColor());
            g.draw(point);
            if (view.isFocusOwner() && step == getSelectedStep()) {
                g.setColor(Theme.getAccentColor());
                g.draw(new BasicStroke(UIScale.scale(3f)).createStrokedShape(point));
            }
        }
    }

    /** Returns the selected step, clamped because the ramp may have fewer steps than when it was selected. */
    private int getSelectedStep() {
        return Math.min(selectedStep, model.getState().get().colors().size() - 1);
    }

    /**
     * Moves {@code step} by {@code delta}. The base step and, for lightness, the two end steps change the ramp
     * parameters, which also moves the other steps.
     */
    private void moveStep(RampEditorModel.State startState, int step, double delta) {
        RampCurve activeCurve = curve.get();
        if (step == startState.parameters().getBaseStep()) {
            model.updateParameters(
                    parameters -> parameters.withBase(activeCurve.offsetColor(parameters.base(), delta)));
        } else if (activeCurve == RampCurve.LIGHTNESS && step == 0) {
            model.updateParameters(parameters -> parameters.withLightness(
                    Math.min(parameters.darkest() + delta, parameters.lightest()), parameters.lightest()));
        } else if (activeCurve == RampCurve.LIGHTNESS
                && step == startState.colors().size() - 1) {
            model.updateParameters(
                    parameters -> parameters.withLightness(parameters.darkest(), parameters.lightest() + delta));
        } else {
            model.setStepColor(step, activeCurve.offsetColor(startState.colors().get(step), delta));
        }
    }

    /** Selects a step with Left and Right, and moves it with Up and Down. */
    private final class ArrowKeyHandler extends KeyAdapter {
        @Override
        public void keyPressed(KeyEvent event) {
            switch (event.getKeyCode()) {
                case KeyEvent.VK_LEFT -> selectedStep = Math.max(0, getSelectedStep() - 1);
                case KeyEvent.VK_RIGHT -> selectedStep = getSelectedStep() + 1;
                case KeyEvent.VK_UP, KeyEvent.VK_DOWN -> {
                    moveStep(
                            model.getState().get(),
                            getSelectedStep(),
                            event.getKeyCode() == KeyEvent.VK_UP ? KEY_DELTA : -KEY_DELTA);
                    model.commit();
                }
                default -> {}
            }
            view.repaint();
        }
    }

    /** Moves the dragged point, or bends the curve if the drag starts elsewhere. */
    private final class DragHandler extends MouseAdapter {
        private int step;
        private boolean onPoint;
        private boolean lightSide;
        private int startY;

        @Override
        public void mousePressed(MouseEvent event) {
            RampEditorModel.State state = model.getState().get();
            dragStartState = state;
            startY = event.getY();
            step = Collections.min(
                    state.colors().getIndices(),
                    Comparator.comparingDouble(
                            candidate -> event.getPoint().distance(getStepX(candidate), getStepY(candidate))));
            onPoint = event.getPoint().distance(getStepX(step), getStepY(step)) <= UIScale.scale(MARGIN);
            lightSide = event.getX() >= getStepX(state.parameters().getBaseStep());
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (dragStartState == null) {
                return;
            }
            double delta = (startY - event.getY()) / getPlotHeight();
            if (onPoint) {
                moveStep(dragStartState, step, delta);
            } else {
                model.updateParameters(parameters -> curve.get().bendCurve(parameters, delta, lightSide));
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            dragStartState = null;
            model.commit();
            view.repaint();
        }
    }
}
