package inkstack.ui.tools;

import inkstack.color.HueSaturation;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteEditController;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.operation.canvas.AdjustmentOperations;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.style.DocumentStyle;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Prompts for the settings and the target of one of the {@link AdjustmentOperations}, with a live preview. */
final class AdjustmentDialog {
    /** An item of the target list. {@code indices} is empty for all entries, and unused unless entries are the target. */
    private record TargetOption(String label, AdjustmentOperations.Target target, List<Integer> indices) {}

    private final Workbench workbench;
    private final EditorDocument document;
    private final Operation operation;
    private final ObservableProperty<ParameterValues> arguments;
    private final FormBuilder form = new FormBuilder();

    AdjustmentDialog(Workbench workbench, EditorDocument document, Operation operation) {
        this.workbench = workbench;
        this.document = document;
        this.operation = operation;
        arguments = new ObservableProperty<>(operation
                .getArguments()
                .with(
                        OperationParameters.VARIANT,
                        workbench.getEditor().getDisplayOptions().getVariant().get()));
    }

    void showDialog() {
        addSettingRows();
        FilterDialog dialog = new FilterDialog(workbench);
        List<TargetOption> options = listTargets();
        boolean prefersEntries = document.getSnapshot().selection().isEmpty()
                && PaletteEditController.getSelectedIndices(document).size() > 1;
        ObservableProperty<TargetOption> target = new ObservableProperty<>(options.get(prefersEntries ? 1 : 0));
        boolean isLocked = DocumentStyle.of(document.getSprite()).locked();
        arguments.update(values -> values.with(AdjustmentOperations.ADD_COLORS, !isLocked));
        JCheckBox addColorsBox = createCheckBox(AdjustmentOperations.ADD_COLORS);
        addColorsBox.setToolTipText(
                "Otherwise each indexed pixel takes the nearest entry, as it does with a locked style");
        target.bind(option -> {
            boolean adjustsPixels = option.target() == AdjustmentOperations.Target.PIXELS;
            dialog.getUsesScope().set(adjustsPixels);
            addColorsBox.setEnabled(adjustsPixels && !isLocked);
            arguments.update(values -> values.with(AdjustmentOperations.TARGET, option.target())
                    .with(AdjustmentOperations.INDICES, option.indices()));
        });
        form.addRow("Adjust", Widgets.createComboBox("Adjust", target, options, TargetOption::label))
                .addRow("", addColorsBox);
        dialog.showDialog(document, form, List.of(arguments), () -> operation.withArguments(arguments.get()));
    }

    private void addSettingRows() {
        ParameterSchema schema = operation.getSchema();
        if (schema.contains(AdjustmentOperations.MODEL)) {
            JCheckBox additiveBox = createCheckBox(AdjustmentOperations.ADDITIVE);
            additiveBox.setToolTipText("Percentages are of the whole range, instead of each color's own value");
            form.addRow(
                    "Model",
                    Widgets.createComboBox(
                            "Model",
                            createProperty(AdjustmentOperations.MODEL),
                            List.of(HueSaturation.Model.values()),
                            HueSaturation.Model::name),
                    additiveBox);
        }
        Stream.of(
                        AdjustmentOperations.HUE,
                        AdjustmentOperations.SATURATION,
                        AdjustmentOperations.LIGHTNESS,
                        AdjustmentOperations.OPACITY,
                        AdjustmentOperations.BRIGHTNESS,
                        AdjustmentOperations.CONTRAST)
                .filter(schema::contains)
                .forEach(this::addSliderRow);
        if (schema.contains(AdjustmentOperations.POINTS)) {
            form.addWideRow(new ToneCurveEditor(createProperty(AdjustmentOperations.POINTS)).getComponent());
        }
        JPanel channels = new JPanel(new MigLayout("insets 0, gap 10"));
        Stream.of(
                        AdjustmentOperations.RED,
                        AdjustmentOperations.GREEN,
                        AdjustmentOperations.BLUE,
                        AdjustmentOperations.ALPHA)
                .filter(schema::contains)
                .forEach(channel -> channels.add(createCheckBox(channel)));
        form.addRow("Channels", channels);
    }

    private void addSliderRow(Parameter<Integer> parameter) {
        ParameterType.IntegerType range = (ParameterType.IntegerType) parameter.type();
        ObservableProperty<Integer> value = createProperty(parameter);
        form.addRow(
                parameter.label(),
                Widgets.createSlider(parameter.label(), value, range.min(), range.max()),
                Widgets.createSpinner(parameter.label() + " value", value, range.min(), range.max()));
    }

    /** Returns the pixels, the selected entries, and then the other targets. */
    private List<TargetOption> listTargets() {
        Editor editor = workbench.getEditor();
        List<Integer> selection = PaletteEditController.getSelectedIndices(document);
        List<Integer> entries =
                selection.isEmpty() ? List.of(editor.getForeground().get()) : selection;
        List<TargetOption> options = new ArrayList<>();
        options.add(new TargetOption(
                document.getSnapshot().selection().isEmpty() ? "Pixels" : "Selected pixels",
                AdjustmentOperations.Target.PIXELS,
                List.of()));
        options.add(new TargetOption(
                entries.size() == 1 ? "Palette entry " + entries.getFirst() : entries.size() + " selected entries",
                AdjustmentOperations.Target.ENTRIES,
                entries));
        options.add(new TargetOption("Whole palette", AdjustmentOperations.Target.ENTRIES, List.of()));
        options.add(new TargetOption("Whole sprite", AdjustmentOperations.Target.SPRITE, List.of()));
        document.getSprite()
                .colorScheme()
                .ramps()
                .forEach(ramp -> options.add(
                        new TargetOption("Ramp: " + ramp.name(), AdjustmentOperations.Target.ENTRIES, ramp.indices())));
        return options;
    }

    private JCheckBox createCheckBox(Parameter<Boolean> parameter) {
        return Widgets.createCheckBox(parameter.label(), createProperty(parameter));
    }

    private <T> ObservableProperty<T> createProperty(Parameter<T> parameter) {
        return arguments.derive(values -> values.get(parameter), (values, value) -> values.with(parameter, value));
    }
}
