package inkstack.ui.palette;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.Argb;
import inkstack.color.ColorChannelModel;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.ValueSlider;
import inkstack.ui.widgets.Widgets;
import java.awt.Cursor;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** Controls that edit one color: a saturation-value square, a color wheel or sliders, with alpha and a hex field. */
public final class ColorFields {
    private static final int CHANNEL_COUNT = 3;

    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, gap 0 4, fillx, wrap, hidemode 3", "[grow, fill]"));
    private final JPanel sliderPanel =
            new JPanel(new MigLayout("insets 0, gap 4 2, fillx", ValueSlider.COLUMN_CONSTRAINTS));
    private final JPanel areaPanel = new JPanel(new MigLayout("insets 0, gap 4, fill, nogrid, hidemode 3"));
    private final Map<ColorArea.Kind, ColorArea> areas = new EnumMap<>(ColorArea.Kind.class);
    private final ObservableProperty<ColorEditorMode> mode;
    private IntConsumer onSecondaryPick = _ -> {};
    private final IntConsumer onChange;
    private final IntUnaryOperator gamutConstraint;
    private final List<ValueSlider> sliders = new ArrayList<>();
    private final ValueSlider alphaSlider;
    private final JTextField hexField = Widgets.withName(new JTextField(), "Hex color");
    /** The channel values as entered. They are stored because hue cannot be recovered from a gray. */
    private double[] channelValues;

    private int color = Argb.BLACK;

    /**
     * Creates the controls.
     *
     * @param gamutConstraint maps each entered ARGB color to an allowed one
     * @param onChange receives each constrained color that the user sets
     * @param onCommit runs when the user releases a slider or confirms a field
     */
    ColorFields(
            ObservableProperty<ColorEditorMode> mode,
            IntUnaryOperator gamutConstraint,
            IntConsumer onChange,
            Runnable onCommit) {
        this.mode = mode;
        this.gamutConstraint = gamutConstraint;
        this.onChange = onChange;
        channelValues = mode.get().getModel().toChannelValues(color);
        panel.add(createHeader(), "wmin 0");
        panel.add(sliderPanel, "wmin 0");
        panel.add(areaPanel, "wmin 0");
        addColorAreas(onCommit);
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            int channelIndex = channel;
            sliders.add(new ValueSlider(
                    value -> {
                        channelValues[channelIndex] = value;
                        applyColor(Argb.withAlpha(mode.get().getModel().toArgb(channelValues), getVisibleAlpha()));
                    },
                    onCommit));
            sliders.get(channel).addTo(sliderPanel);
        }
        alphaSlider = new ValueSlider(value -> applyColor(Argb.withAlpha(color, (int) value)), onCommit)
                .configureRange("A", 0, 255, 0);
        alphaSlider.addTo(sliderPanel);
        ValueSlider.addCommitListener(hexField, () -> {
            commitHexField();
            onCommit.run();
        });
        mode.bind(_ -> configureControls());
    }

    /** Creates a button that displays a color and opens these controls in a popup. */
    public static JComponent createColorButton(
            String name, int width, IntSupplier color, IntConsumer onChange, Runnable onCommit) {
        JButton button = Widgets.withName(new JButton(), name);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.putClientProperty(FlatClientProperties.STYLE, "toolbar.margin: 1,1,1,1; toolbar.spacingInsets: 0,0,0,0");
        button.setRequestFocusEnabled(false);

        button.setIcon(SwatchPainter.createSwatchIcon(width, 16, color));
        button.setMaximumSize(button.getPreferredSize());
        button.setToolTipText(name + ": click to change it");
        button.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        button.addActionListener(_ -> showPopup(
                button,
                IntUnaryOperator.identity(),
                color.getAsInt(),
                newColor -> {
                    onChange.accept(newColor);
                    button.repaint();
                },
                onCommit));
        return button;
    }

    /** Opens these controls in a popup below {@code invoker}. */
    static void showPopup(
            JComponent invoker, IntUnaryOperator gamutConstraint, int color, IntConsumer onChange, Runnable onCommit) {
        ColorFields fields =
                new ColorFields(new ObservableProperty<>(ColorEditorMode.SQUARE), gamutConstraint, onChange, onCommit);
        fields.setColor(color);
        JPanel popupContent = new JPanel(new MigLayout("insets 4 8 4 8"));
        popupContent.add(fields.panel, "w 250!");
        JPopupMenu popup = new JPopupMenu();
        popup.add(popupContent);
        popup.show(invoker, 0, invoker.getHeight());
    }

    /** Sets the receiver of each ARGB color that the right button picks. The displayed color does not change. */
    void setSecondaryPickListener(IntConsumer listener) {
        onSecondaryPick = listener;
    }

    public JComponent getComponent() {
        return panel;
    }

    /** Displays {@code newColor} without notifying the listener. */
    public void setColor(int newColor) {
        if (newColor != color) {
            color = newColor;
            channelValues = mode.get().getModel().toChannelValues(newColor);
        }
        updateControls();
    }

    void focusHexField() {
        hexField.requestFocusInWindow();
    }

    private void addColorAreas(Runnable onCommit) {
        ColorArea.Listener listener = new ColorArea.Listener() {
            @Override
            public void onColorPicked(ColorArea.Hsva hsva, ColorArea.Kind source, boolean isSecondary) {
                int pickedColor = Argb.withAlpha(
                        hsva.toArgb(), source == ColorArea.Kind.ALPHA_STRIP ? hsva.alpha() : getVisibleAlpha());
                if (isSecondary) {
                    onSecondaryPick.accept(gamutConstraint.applyAsInt(pickedColor));
                } else {
                    channelValues = new double[] {hsva.hue(), hsva.saturation(), hsva.value()};
                    applyColor(pickedColor);
                }
            }

            @Override
            public void onRelease() {
                onCommit.run();
            }
        };
        for (ColorArea.Kind kind : ColorArea.Kind.values()) {
            ColorArea area = new ColorArea(kind, gamutConstraint, listener);
            areas.put(kind, area);
            areaPanel.add(
                    area.getComponent(),
                    kind == ColorArea.Kind.SQUARE || kind == ColorArea.Kind.WHEEL ? "growx, wmin 40" : "w pref!");
        }
    }

    /** Returns the color's alpha, or 255 instead of 0, so that a color mixed from the transparent entry is visible. */
    private int getVisibleAlpha() {
        return Argb.alpha(color) == 0 ? 255 : Argb.alpha(color);
    }

    private JPanel createHeader() {
        JPanel header = new JPanel(new MigLayout("insets 0, gap 0, fillx", "[][][][][]push[]"));
        for (ColorEditorMode option : ColorEditorMode.values()) {
            JToggleButton tab = ChoiceWidgets.createTabButton(option.name(), mode, option);
            tab.putClientProperty(FlatClientProperties.STYLE, "font: -1; toolbar.margin: 2,3,2,3");
            if (!option.hasSliders()) {
                tab.setText("");
                tab.setIcon(Icons.getIcon("color-" + option.getKey()));
                tab.setToolTipText(option == ColorEditorMode.WHEEL ? "Color wheel" : "Saturation-value square");
            }
            header.add(tab, "h 20!");
        }
        hexField.putClientProperty(FlatClientProperties.STYLE, "margin: 0,4,0,4");
        header.add(hexField, "w 56:76:76, h 20!");
        return header;
    }

    private void commitHexField() {
        String hexText =
                hexField.getText().strip().replaceFirst("^#?(\\p{XDigit})(\\p{XDigit})(\\p{XDigit})$", "$1$1$2$2$3$3");
        if (hexText.matches("#?\\p{XDigit}{6}(\\p{XDigit}{2})?") && Argb.parse(hexText) != color) {
            channelValues = mode.get().getModel().toChannelValues(Argb.parse(hexText));
            applyColor(Argb.parse(hexText));
        }
        updateControls();
    }

    private void applyColor(int requestedColor) {
        color = gamutConstraint.applyAsInt(requestedColor);
        updateControls();
        onChange.accept(color);
    }

    private void configureControls() {
        sliderPanel.setVisible(mode.get().hasSliders());
        areaPanel.setVisible(!mode.get().hasSliders());
        boolean isWheel = mode.get() == ColorEditorMode.WHEEL;
        areas.forEach((kind, area) -> area.getComponent()
                .setVisible(
                        switch (kind) {
                            case SQUARE, HUE_STRIP -> !isWheel;
                            case WHEEL, VALUE_STRIP -> isWheel;
                            case ALPHA_STRIP -> true;
                        }));
        channelValues = mode.get().getModel().toChannelValues(color);
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            ColorChannelModel.Channel channelSpec =
                    mode.get().getModel().getChannels().get(channel);
            sliders.get(channel).configureRange(channelSpec.label(), 0, channelSpec.max(), channelSpec.decimalDigits());
        }
        updateControls();
    }

    private void updateControls() {
        hexField.setText("#" + Argb.toHex(color));
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            int channelIndex = channel;
            sliders.get(channel).setValue(channelValues[channel]);
            sliders.get(channel).setTrackColors(value -> {
                double[] sampleValues = channelValues.clone();
                sampleValues[channelIndex] = value;
                return gamutConstraint.applyAsInt(mode.get().getModel().toArgb(sampleValues));
            });
        }
        if (!mode.get().hasSliders()) {
            ColorArea.Hsva hsva =
                    new ColorArea.Hsva(channelValues[0], channelValues[1], channelValues[2], Argb.alpha(color));
            areas.values().forEach(area -> area.setColor(hsva));
        }
        alphaSlider.setValue(Argb.alpha(color));
        alphaSlider.setTrackColors(value -> Argb.withAlpha(color, (int) value));
    }
}
