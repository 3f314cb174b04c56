package inkstack.ui.ramp;

import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampParameters;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteEditController;
import inkstack.editor.palette.RampEditorModel;
import inkstack.ui.palette.ColorFields;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.NameComboBox;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.ValueSlider;
import inkstack.ui.widgets.Widgets;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The ramp editor: a color strip, a shaded sphere, draggable curves, and sliders for the ramp parameters. */
final class RampPanel {

    private final Editor editor;
    private final RampEditorModel model;
    private final JPanel panel = new JPanel(
            new MigLayout("insets 2 6 0 6, gap 4 2, fill, wrap, hidemode 3", "[grow, fill]", "[][][][grow, fill]"));
    private final JPanel slidersPanel =
            new JPanel(new MigLayout("insets 0, gap 4 0, fillx", ValueSlider.COLUMN_CONSTRAINTS));

    RampPanel(PaletteEditController controller, RampEditorModel model) {

        this.model = model;
        editor = controller.getEditor();
        panel.add(createHeader(), "wmin 0");
        panel.add(createColorStrip(), "split 3, growx");
        panel.add(Widgets.createMutedLabel("Base"), "growx 0, gapleft 4");
        panel.add(
                ColorFields.createColorButton(
                        "Base color",
                        22,
                        () -> getParameters().base(),
                        color -> model.updateParameters(parameters -> parameters.withBase(color)),
                        model::commit),
                "w 24!, h 18!");
        panel.add(createCurvesPanel(), "wmin 0");
        panel.add(Widgets.createScrollPane(slidersPanel), "wmin 0, hmin 0");
        ValueSlider stepsSlider = addSlider(
                        RampParameters::steps, value -> model.setStepCount((int) value), "Steps", 2, 16)
                .setToolTip("Pixels that use the ramp keep their relative position in it");
        addParameterSlider(
                        RampParameters::hueShift,
                        RampParameters::withHueShift,
                        "Hue shift",
                        -RampParameters.MAX_HUE_SHIFT,
                        RampParameters.MAX_HUE_SHIFT)
                .setToolTip("Degrees per step, toward yellow in lighter steps");
        addParameterSlider(
                        parameters -> 100 * parameters.darkest(),
                        (parameters, value) -> parameters.withLightness(
                                Math.min(value / 100, parameters.lightest()), parameters.lightest()),
                        "Darkest",
                        0,
                        100)
                .setToolTip("The lightness of the first step");
        addParameterSlider(
                        parameters -> 100 * parameters.lightest(),
                        (parameters, value) -> parameters.withLightness(parameters.darkest(), value / 100),
                        "Lightest",
                        0,
                        100)
                .setToolTip("The lightness of the last step");
        addParameterSlider(
                        parameters -> 100 * parameters.easing(),
                        (parameters, value) -> parameters.withEasing(value / 100),
                        "Easing",
                        -100,
                        100)
                .setToolTip("Above 0, the lighter steps are closer together");
        addParameterSlider(
                        parameters -> 100 * parameters.chromaArc(),
                        (parameters, value) -> parameters.withChromaArc(value / 100),
                        "Chroma arc",
                        0,
                        100 * RampParameters.MAX_CHROMA_ARC)
                .setToolTip("How much less saturated the ends are than the middle");
        Runnable updateControls = () -> {
            stepsSlider.setEnabled(
                    model.getRamp().isEmpty() || controller.getVariant().isEmpty());
            panel.repaint();
        };
        model.getState().onChange(updateControls);
        editor.watchValue(
                () -> List.of(
                        editor.getDisplayOptions().getVisionFilter().get(),
                        editor.getDisplayOptions().getVariant().get(),
                        editor.getForeground().get()),
                _ -> updateControls.run());
    }

    JComponent getComponent() {
        return panel;
    }

    private RampParameters getParameters() {
        return model.getState().get().parameters();
    }

    private Palette getDisplayedColors() {
        return model.getState()
                .get()
                .colors()
                .map(editor.getDisplayOptions().getVisionFilter().get());
    }

    private JComponent createHeader() {
        NameComboBox rampComboBox = new NameComboBox("Ramp", selectedIndex -> model.selectRamp(selectedIndex - 1));
        JButton addButton = Widgets.withName(
                Widgets.createButton(
                        "Add to Palette", () -> editor.getCommands().run("ramp.add")),
                "ramp.add");
        Runnable updateControls = () -> {
            rampComboBox.setItems(
                    Stream.concat(
                                    Stream.of("New ramp"),
                                    model.getRamps().stream().map(Ramp::name))
                            .toList(),
                    model.getState().get().rampIndex() + 1);
            addButton.setVisible(model.getRamp().isEmpty());
        };
        model.getState().onChange(updateControls);
        editor.watchValue(model::getRamps, _ -> updateControls.run());
        JPanel header = new JPanel(new MigLayout("insets 0, gap 3, fillx, hidemode 3"));
        header.add(rampComboBox.getComponent(), "pushx, growx, w 0:60, h 22!");
        header.add(addButton, "h 22!");
        header.add(
                ChoiceWidgets.createMenuButton(
                        "more",
                        "More ramp commands",
                        () -> CommandMenus.createPopupMenu(
                                editor.getCommands(),
                                "ramp.rename",
                                "ramp.smooth",
                                "ramp.forget",
                                "",
                                "tool.ramp",
                                "ramp.name",
                                "ramp.find",
                                "ramp.harmony",
                                "",
                                "ramp.remap")),
                "h 22!");
        return header;
    }

    private JComponent createColorStrip() {
        PaintedPanel strip = new PaintedPanel("Ramp steps", 60, 18, (g, area) -> {
            Palette colors = getDisplayedColors();
            SwatchPainter.paintStrip(g, colors, area);
            model.getRamp()
                    .map(ramp -> ramp.indices().indexOf(editor.getForeground().get()))
                    .filter(step -> step >= 0)
                    .ifPresent(step -> SwatchPainter.paintOutline(
                            g, Theme.getTextColor(), SwatchPainter.getColumnBounds(area, step, colors.size())));
        });
        strip.onPress(event -> model.getRamp()
                .ifPresent(ramp -> (SwingUtilities.isRightMouseButton(event)
                                ? editor.getBackgroundColor()
                                : editor.getForegroundColor())
                        .selectIndex(
                                ramp.indices().get(event.getX() * ramp.indices().size() / strip.getWidth()))));
        return strip;
    }

    private JComponent createCurvesPanel() {
        ObservableProperty<RampCurve> curve = new ObservableProperty<>(RampCurve.LIGHTNESS);
        JPanel curvesPanel =
                new JPanel(new MigLayout("insets 0, gap 0, fill", "[72!]4[grow, fill]", "[]1[grow, fill]"));
        ShadedSpherePreview sphere = new ShadedSpherePreview();
        curvesPanel.add(
                new PaintedPanel(
                        "Shading preview",
                        72,
                        72,
                        (g, area) -> PixelArtGraphics.paintFitted(
                                g, sphere.renderSphere(getDisplayedColors()), area, false)),
                "spany, aligny center");
        for (RampCurve channelCurve : RampCurve.values()) {
            curvesPanel.add(
                    ChoiceWidgets.createTabButton(channelCurve.getLabel(), curve, channelCurve),
                    channelCurve == RampCurve.LIGHTNESS ? "split 3, wmin 0" : "wmin 0");
        }
        curvesPanel.add(new RampCurveEditor(model, curve).getComponent(), "newline");
        return curvesPanel;
    }

    private ValueSlider addParameterSlider(
            ToDoubleFunction<RampParameters> getter,
            BiFunction<RampParameters, Double, RampParameters> updater,
            String name,
            double min,
            double max) {
        return addSlider(
                getter,
                value -> model.updateParameters(parameters -> updater.apply(parameters, value)),
                name,
                min,
                max);
    }

    private ValueSlider addSlider(
            ToDoubleFunction<RampParameters> getter, DoubleConsumer onChange, String name, double min, double max) {
        ValueSlider slider = new ValueSlider(onChange, model::commit).configureRange(name, min, max, 0);
        model.getState().bind(state -> slider.setValue(getter.applyAsDouble(state.parameters())));
        slider.addTo(slidersPanel);
        return slider;
    }
}
