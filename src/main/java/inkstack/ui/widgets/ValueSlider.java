package inkstack.ui.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatSliderUI;
import com.formdev.flatlaf.util.UIScale;
import inkstack.raster.ArgbImage;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/** A compact row of a label, a slider and a number field. The track can show the color that each value produces. */
public final class ValueSlider {
    /** The MigLayout column constraints for a panel of these rows. */
    public static final String COLUMN_CONSTRAINTS = "[][grow, fill][36!, fill]";

    private static final int GRADIENT_STEPS = 96;

    private final JLabel label = Widgets.createMutedLabel("");
    private final JTextField field = new JTextField();
    private final JSlider slider = new JSlider() {
        @Override
        public void updateUI() {
            setUI(new GradientSliderUi());
        }
    };
    private int decimals;
    private boolean synchronizing;
    private @Nullable DoubleToIntFunction trackColorFunction;
    /** The track's colors as a one-row image, cached because each color may require a gamut search. */
    private @Nullable BufferedImage gradient;

    /**
     * Creates the row. {@code onChange} receives each value that the user sets; {@code onCommit} runs when the
     * adjustment ends.
     */
    public ValueSlider(DoubleConsumer onChange, Runnable onCommit) {
        slider.setRequestFocusEnabled(false);
        slider.addChangeListener(_ -> {
            field.setText(formatValue());
            if (!synchronizing) {
                onChange.accept(getValue());
                if (!slider.getValueIsAdjusting()) {
                    onCommit.run();
                }
            }
        });
        field.putClientProperty(FlatClientProperties.STYLE, "font: -1; margin: 0,2,0,2; minimumWidth: 0");
        field.setHorizontalAlignment(SwingConstants.RIGHT);
        addCommitListener(field, this::commitField);
        label.setLabelFor(slider);
    }

    /**
     * Runs {@code action} when {@code field} loses the focus, and on Enter, which also returns the focus to the window
     * so that shortcuts work.
     */
    public static void addCommitListener(JTextField field, Runnable action) {
        field.addActionListener(_ -> {
            action.run();
            field.getRootPane().requestFocusInWindow();
        });
        Listeners.onFocusLost(field, action);
    }

    public ValueSlider configureRange(String name, double min, double max, int newDecimals) {
        label.setText(name);
        Widgets.withName(slider, name);
        Widgets.withName(field, name + " value");
        decimals = newDecimals;
        runWithoutNotifying(() -> {
            slider.setMinimum(toTicks(min));
            slider.setMaximum(toTicks(max));
        });
        return this;
    }

    public ValueSlider setToolTip(String toolTip) {
        label.setToolTipText(toolTip);
        slider.setToolTipText(toolTip);
        return this;
    }

    public void addTo(JPanel panel) {
        panel.add(label);
        panel.add(slider, "wmin 40, w 40, h 17!");
        panel.add(field, "h 17!, wrap");
    }

    public void setEnabled(boolean enabled) {
        slider.setEnabled(enabled);
        field.setEnabled(enabled);
    }

    /** Displays {@code value} without notifying the listener. Ignored while the user drags the slider. */
    public void setValue(double value) {
        if (!slider.getValueIsAdjusting()) {
            runWithoutNotifying(() -> slider.setValue(toTicks(value)));
            field.setText(formatValue());
        }
    }

    public void setTrackColors(DoubleToIntFunction colorFunction) {
        trackColorFunction = colorFunction;
        gradient = null;
        slider.repaint();
    }

    private void commitField() {
        String input = field.getText().strip().replace(',', '.');
        if (input.matches("-?(\\d+\\.?\\d*|\\.\\d+)")) {
            slider.setValue(toTicks(Double.parseDouble(input)));
        }
        field.setText(formatValue());
    }

    private void runWithoutNotifying(Runnable change) {
        synchronizing = true;
        change.run();
        synchronizing = false;
    }

    private int toTicks(double value) {
        return (int) Math.rint(value * Math.pow(10, decimals));
    }

    private double getValue() {
        return slider.getValue() / Math.pow(10, decimals);
    }

    private String formatValue() {
        return String.format(Locale.ROOT, "%." + decimals + "f", getValue());
    }

    /** Paints the track as a color gradient if a track color function is set. */
    private final class GradientSliderUi extends FlatSliderUI {
        @Override
        public void paintTrack(Graphics g) {
            if (trackColorFunction == null) {
                super.paintTrack(g);
                return;
            }
            int height = UIScale.scale(10);
            Rectangle track = new Rectangle(trackRect.x, (slider.getHeight() - height) / 2, trackRect.width, height);
            PixelArtGraphics.paintCheckerboard(g, track);
            if (gradient == null) {
                gradient = createGradient(trackColorFunction);
            }
            g.drawImage(gradient, track.x, track.y, track.width, track.height, null);
        }

        private BufferedImage createGradient(DoubleToIntFunction colorFunction) {
            double tickRange = slider.getMaximum() - slider.getMinimum();
            int[] row = IntStream.range(0, GRADIENT_STEPS)
                    .map(step -> colorFunction.applyAsInt(
                            (slider.getMinimum() + tickRange * step / (GRADIENT_STEPS - 1)) / Math.pow(10, decimals)))
                    .toArray();
            return PixelArtGraphics.toBufferedImage(new ArgbImage(GRADIENT_STEPS, 1, row));
        }

        @Override
        public void paintThumb(Graphics g) {
            if (trackColorFunction == null) {
                super.paintThumb(g);
                return;
            }
            int halfWidth = UIScale.scale(2);
            Rectangle thumbBounds = new Rectangle(
                    (int) thumbRect.getCenterX() - halfWidth,
                    halfWidth,
                    2 * halfWidth + 1,
                    slider.getHeight() - 2 * halfWidth);
            SwatchPainter.paintOutline(g, Color.WHITE, thumbBounds);
            thumbBounds.grow(1, 1);
            SwatchPainter.paintOutline(g, Color.BLACK, thumbBounds);
        }

        @Override
        public void setThumbLocation(int x, int y) {
            super.setThumbLocation(x, y);
            slider.repaint();
        }
    }
}
