package inkstack.ui.lighting;

import inkstack.document.relief.ReliefSettings;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.relief.ReliefOperations;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterValues;
import inkstack.ui.lighting.LightingRenderer.LightPosition;
import inkstack.ui.lighting.LightingRenderer.Mode;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows the active sprite under a movable light, and edits its {@link ReliefSettings}. Renders only while showing. */
final class LightingPanel {
    private static final Parameter<Double> DISTANCE =
            Parameter.ofDecimal("distance", "Light distance", 0, 2, 0.05, 0.4);
    private static final Parameter<Double> YAW = Parameter.ofDecimal("yaw", "Yaw", 0, 355, 5, 30);

    private final Editor editor;
    private final CoalescingExecutor executor;
    private final LightingRenderer renderer = new LightingRenderer();
    private final ObservableProperty<Mode> mode = new ObservableProperty<>(Mode.LIT);
    private final ObservableProperty<ParameterValues> viewValues =
            new ObservableProperty<>(ParameterValues.of(ParameterSchema.of(DISTANCE, YAW)));
    private final ObservableProperty<LightPosition> light =
            new ObservableProperty<>(new LightPosition(0, 0, DISTANCE.defaultValue()));
    private final LightingView view = new LightingView(light);
    private LightingRenderer.@Nullable Request lastRequest;

    private LightingPanel(Editor editor) {
        this.editor = editor;
        executor = editor.createCoalescingExecutor("lighting");
    }

    static JComponent create(Workbench workbench) {
        return new LightingPanel(workbench.getEditor()).createContent(workbench);
    }

    private JComponent createContent(Workbench workbench) {
        JButton addLayerButton = Widgets.createButton(
                "Add Height Layer",
                () -> OperationRunner.run(editor, editor.getDocument(), ReliefOperations.NEW_HEIGHT_LAYER));
        JPanel flatRows = createRows();
        new ParameterForm<>(workbench, viewValues).addRows(flatRows, List.of(DISTANCE), false);
        new ParameterForm<>(workbench, createSettingsProperty())
                .addRows(
                        flatRows,
                        List.of(
                                ReliefOperations.ROUNDNESS,
                                ReliefOperations.RAMP_DETAIL,
                                ReliefOperations.PAINTED_DEPTH,
                                ReliefOperations.LIT_IN_SCENES),
                        false);
        JPanel stackRows = createRows();
        new ParameterForm<>(workbench, viewValues).addRows(stackRows, List.of(DISTANCE, YAW), false);

        JPanel panel = new JPanel(new MigLayout("insets 4, gap 4 2, fillx, hidemode 3"));
        JPanel header = new JPanel(new MigLayout("insets 0, gap 4, fillx, hidemode 3"));
        header.add(Widgets.createComboBox("Show", mode), "growx, pushx, wmin 0");
        header.add(addLayerButton);
        panel.add(header, "growx, wmin 0, wrap");
        panel.add(view.getComponent(), "grow, pushy, hmin 48, wrap");
        panel.add(flatRows, "growx, wmin 0, wrap");
        panel.add(stackRows, "growx, wmin 0");

        editor.watchValue(() -> SpriteStacks.isStack(editor.getSprite()), isStack -> {
            flatRows.setVisible(!isStack);
            stackRows.setVisible(isStack);
        });
        editor.watchValue(
                () -> editor.hasDocument() && ReliefOperations.NEW_HEIGHT_LAYER.isApplicable(editor.getSnapshot()),
                addLayerButton::setVisible);
        viewValues.bind(values ->
                light.update(position -> new LightPosition(position.x(), position.y(), values.get(DISTANCE))));
        List.of(mode, viewValues, light).forEach(property -> property.onChange(this::requestRendering));
        editor.onChange(this::requestRendering);
        view.getComponent().addHierarchyListener(_ -> requestRendering());
        return panel;
    }

    private static JPanel createRows() {
        return new JPanel(new MigLayout("insets 0, gap 6 0, hidemode 3", "[][grow]"));
    }

    /** Returns a property that shows the active sprite's settings, and edits them in one undo step per drag. */
    private ObservableProperty<ParameterValues> createSettingsProperty() {
        ObservableProperty<ParameterValues> arguments =
                new ObservableProperty<>(ReliefOperations.toArguments(getSettings()));
        editor.watchValue(this::getSettings, settings -> arguments.set(ReliefOperations.toArguments(settings)));
        arguments.onChange(() -> {
            if (editor.hasDocument() && !arguments.get().equals(ReliefOperations.toArguments(getSettings()))) {
                OperationRunner.runCoalescing(
                        editor.getDocument(), ReliefOperations.SET_SETTINGS.withArguments(arguments.get()));
            }
        });
        return arguments;
    }

    private ReliefSettings getSettings() {
        return editor.getSprite().getSetting(ReliefSettings.SETTING);
    }

    private void requestRendering() {
        if (!view.getComponent().isShowing()) {
            return;
        }
        LightingRenderer.Request request = new LightingRenderer.Request(
                editor.getSprite(),
                editor.getDisplayedFrame(),
                editor.getDisplayOptions().getVariant().get(),
                mode.get(),
                light.get(),
                viewValues.get().get(YAW));
        if (!request.isSameAs(lastRequest)) {
            lastRequest = request;
            executor.submit(
                    () -> renderer.renderImages(request).stream()
                            .map(PixelArtGraphics::toBufferedImage)
                            .toList(),
                    images ->
                            view.setImages(images, request.mode() == Mode.LIT || request.mode() == Mode.ALL_VARIANTS));
        }
    }
}
