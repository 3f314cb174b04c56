package inkstack.ui.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.editor.ObservableProperty;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterMap;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterType.DecimalType;
import inkstack.parameter.Vector3;
import java.awt.Color;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JColorChooser;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Creates the widgets that edit parameters. Each is named after its parameter's label, and is bound in both directions
 * to the form's values for the lifetime of that property. Use it on the event thread.
 */
public final class ParameterForm<M extends ParameterMap<M>> {
    private static final int MAX_SLIDER_STEPS = 1000;
    private static final int MAX_SHORT_CHOICE_LENGTH = 9;
    private static final int MAX_SHORT_CHECK_BOX_LENGTH = 24;

    private static final double VECTOR_STEP = 0.5;

    private final Workbench workbench;
    private final ObservableProperty<M> values;
    private final List<TextEditor> textEditors = new ArrayList<>();
    private Predicate<Parameter<?>> isAutomatic = _ -> false;
    private BiPredicate<Parameter<?>, M> isApplicable = (_, _) -> true;

    private @Nullable BiFunction<ParameterType.TextKind, M, List<String>> nameLister;
    private List<String> fileExtensions = List.of();

    public ParameterForm(Workbench workbench, ObservableProperty<M> values) {
        this.workbench = workbench;
        this.values = values;
    }

    /** Selects the numbers and texts that are computed while they are not set. Their fields are then empty. */
    public ParameterForm<M> setAutomatic(Predicate<Parameter<?>> predicate) {
        isAutomatic = predicate;
        return this;
    }

    /** Selects the parameters that have an effect, given the current values. The rows of the others are hidden. */
    public ParameterForm<M> setApplicable(BiPredicate<Parameter<?>, M> predicate) {
        isApplicable = predicate;
        return this;
    }

    /** Sets the extensions, without periods, to choose from for a file parameter that has none of its own. */
    public ParameterForm<M> setFileExtensions(List<String> extensions) {
        fileExtensions = List.copyOf(extensions);
        return this;
    }

    /** Adds a menu to each text that refers to a layer, tag or other name. {@code lister} runs when the menu opens. */
    public ParameterForm<M> setNameLister(BiFunction<ParameterType.TextKind, M, List<String>> lister) {
        nameLister = lister;
        return this;
    }

    /** Creates a panel with one row for each parameter, in order. */
    public JPanel createPanel(List<Parameter<?>> parameters) {
        JPanel panel = new FormBuilder().getPanel();
        addRows(panel, parameters, false);
        return panel;
    }

    /** Returns {@code parameters} with the booleans last, so that their check boxes form one group. */
    public static List<Parameter<?>> sortCheckBoxesLast(List<Parameter<?>> parameters) {
        return parameters.stream()
                .sorted(Comparator.comparing(parameter -> parameter.type() instanceof ParameterType.BooleanType))
                .toList();
    }

    /**
     * Adds a label and a widget for each parameter.
     *
     * @param panel has a {@link MigLayout} with {@code hidemode 3}
     * @param twoPerRow whether short widgets share a row; the layout must then wrap after four columns
     */
    public void addRows(JPanel panel, List<Parameter<?>> parameters, boolean twoPerRow) {
        List<JLabel> labels = parameters.stream()
                .map(parameter -> new JLabel(parameter.label()))
                .toList();
        for (int i = 0; i < parameters.size(); i++) {
            boolean fullWidth = !twoPerRow || !isShort(parameters.get(i));
            JComponent widget = createWidget(parameters.get(i));
            labels.get(i).setLabelFor(widget);
            if (!(widget instanceof JCheckBox)) {
                panel.add(labels.get(i), fullWidth ? "newline" : "");
            }
            panel.add(widget, fullWidth ? "span, growx" : "growx");
        }
        // Rows are hidden instead of removed, so that the focused widget keeps the focus.
        values.bind(current -> {
            boolean checkBoxRowStarted = false;
            for (int i = 0; i < parameters.size(); i++) {
                boolean visible = isApplicable.test(parameters.get(i), current);
                labels.get(i).setVisible(visible);
                labels.get(i).getLabelFor().setVisible(visible);
                if (visible && labels.get(i).getLabelFor() instanceof JCheckBox checkBox) {
                    boolean fullWidth = !twoPerRow || !isShort(parameters.get(i));
                    ((MigLayout) panel.getLayout())
                            .setComponentConstraints(
                                    checkBox,
                                    fullWidth ? "newline, span" : checkBoxRowStarted ? "span 2" : "newline, span 2");
                    checkBoxRowStarted = true;
                }
            }
        });
    }

    /** Creates the widget alone. Only a check box shows its label. */
    @SuppressWarnings("unchecked") // Each type determines the T of its parameter.
    public JComponent createWidget(Parameter<?> parameter) {
        JComponent widget = switch (parameter.type()) {
            case ParameterType.BooleanType _ ->
                Widgets.createCheckBox(parameter.label(), deriveValue((Parameter<Boolean>) parameter));
            case ParameterType.ChoiceType<?> _ -> createComboBox(parameter);
            case ParameterType.TextType text
            when !text.extension().isEmpty() ->
                createFileButton((Parameter<String>) parameter, List.of(text.extension()));
            case ParameterType.TextType text
            when text.kind() == ParameterType.TextKind.FILE && !fileExtensions.isEmpty() ->
                createFileButton((Parameter<String>) parameter, fileExtensions);
            case ParameterType.TextType text
            when text.kind() != ParameterType.TextKind.PLAIN && nameLister != null ->
                createNameField(parameter, text.kind(), nameLister);
            case ParameterType.VectorType range
            when !isAutomatic.test(parameter) -> createVectorFields((Parameter<Vector3>) parameter, range);
            case ParameterType.ColorType _ -> createColorField((Parameter<Integer>) parameter);
            case ParameterType.IntegerType range
            when !isAutomatic.test(parameter) ->
                Widgets.createSpinner(
                        parameter.label(), deriveValue((Parameter<Integer>) parameter), range.min(), range.max());
            case DecimalType range
            when !isAutomatic.test(parameter) ->
                (range.max() - range.min()) / range.step() <= MAX_SLIDER_STEPS
                        ? createSlider((Parameter<Double>) parameter, range)
                        : createSpinner((Parameter<Double>) parameter, range);
            default -> new TextEditor(parameter).field;
        };
        return Widgets.withName(widget, parameter.label());
    }

    /** Throws {@link InvalidRequestException} if a text field holds invalid text, which the values therefore lack. */
    public void requireValidText() {
        for (TextEditor editor : textEditors) {
            if (!editor.isValid()) {
                throw editor.parameter.type().createError(editor.parameter.label(), editor.field.getText());
            }
        }
    }

    private static <T> boolean isShort(Parameter<T> parameter) {
        return switch (parameter.type()) {
            case ParameterType.BooleanType _ -> parameter.label().length() <= MAX_SHORT_CHECK_BOX_LENGTH;
            case ParameterType.ChoiceType<T> choice ->
                choice.values().stream()
                        .allMatch(value -> choice.getLabel(value).length() <= MAX_SHORT_CHOICE_LENGTH);
            default -> parameter.type() instanceof ParameterType.IntegerType;
        };
    }

    private <T> ObservableProperty<T> deriveValue(Parameter<T> parameter) {
        return values.derive(current -> current.get(parameter), (previous, value) -> previous.with(parameter, value));
    }

    private <T> JComboBox<T> createComboBox(Parameter<T> parameter) {
        var choice = (ParameterType.ChoiceType<T>) parameter.type();
        return Widgets.createComboBox(parameter.label(), deriveValue(parameter), choice.values(), choice::getLabel);
    }

    private JComponent createSlider(Parameter<Double> parameter, DecimalType range) {
        int stepCount = (int) Math.round((range.max() - range.min()) / range.step()) - (range.cyclic() ? 1 : 0);
        ObservableProperty<Integer> stepIndex = values.derive(
                current -> Math.clamp(Math.round((current.get(parameter) - range.min()) / range.step()), 0, stepCount),
                (previous, index) -> previous.withClamped(parameter, range.min() + index * range.step()));
        JLabel valueLabel = Widgets.createMutedLabel("");
        values.bind(current -> valueLabel.setText(parameter.format(DecimalType.round(current.get(parameter)))));

        JPanel row = new JPanel(new MigLayout("insets 0, gap 2", "[grow, fill][28!, right]"));
        row.add(Widgets.createSlider(parameter.label() + " slider", stepIndex, 0, stepCount), "w 40:110");
        row.add(valueLabel);
        return row;
    }

    private JComponent createSpinner(Parameter<Double> parameter, DecimalType range) {
        ObservableProperty<Double> value = values.derive(
                current -> range.constrain(current.get(parameter)),
                (previous, number) -> previous.withClamped(parameter, number));
        return createSpinner(value, range);
    }

    private JComponent createVectorFields(Parameter<Vector3> parameter, ParameterType.VectorType type) {
        ObservableProperty<Vector3> vector = deriveValue(parameter);
        List<ObservableProperty<Double>> components = List.of(
                vector.derive(Vector3::x, (previous, x) -> new Vector3(x, previous.y(), previous.z())),
                vector.derive(Vector3::y, (previous, y) -> new Vector3(previous.x(), y, previous.z())),
                vector.derive(Vector3::z, (previous, z) -> new Vector3(previous.x(), previous.y(), z)));
        JPanel row = new JPanel(new MigLayout("insets 0, gap 2, fillx"));
        for (int axis = 0; axis < components.size(); axis++) {
            JSpinner spinner = createSpinner(
                    components.get(axis),
                    new DecimalType(type.min(), ParameterType.MAX_COORDINATE, VECTOR_STEP, false));
            spinner.putClientProperty(FlatClientProperties.STYLE, "padding: 2,3,2,1");
            spinner.setToolTipText(parameter.label() + " " + "xyz".charAt(axis));
            row.add(Widgets.withName(spinner, spinner.getToolTipText()), "w 0:60, growx, sgx");
        }
        return row;
    }

    private JComponent createNameField(
            Parameter<?> parameter,
            ParameterType.TextKind kind,
            BiFunction<ParameterType.TextKind, M, List<String>> lister) {
        JTextField field = new TextEditor(parameter).field;
        field.putClientProperty(
                FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
                ChoiceWidgets.createMenuButton("chevron-down", "Choose " + parameter.label(), () -> {
                    JPopupMenu menu = new JPopupMenu();
                    menu.add("None").addActionListener(_ -> values.update(previous -> previous.without(parameter)));
                    lister.apply(kind, values.get())
                            .forEach(name -> menu.add(name)
                                    .addActionListener(
                                            _ -> values.update(previous -> previous.withText(parameter, name))));
                    return menu;
                }));
        return field;
    }

    private JComponent createColorField(Parameter<Integer> parameter) {
        JButton swatch = Widgets.createIconButton("palette-sliders", "Choose " + parameter.label(), () -> {
            Color color = JColorChooser.showDialog(
                    workbench.getWindow(),
                    parameter.label(),
                    new Color(values.get().get(parameter), true));
            if (color != null) {
                values.update(previous -> previous.with(parameter, color.getRGB()));
            }
        });
        deriveValue(parameter).bind(color -> swatch.setIcon(SwatchPainter.createStripIcon(Palette.of(color), 20)));
        JPanel row = new JPanel(new MigLayout("insets 0, gap 2", "[][grow, fill]"));
        row.add(swatch);
        row.add(Widgets.withName(new TextEditor(parameter).field, parameter.label() + " text"), "w 40:110");
        return row;
    }

    private static JSpinner createSpinner(ObservableProperty<Double> value, DecimalType range) {
        JSpinner spinner =
                new JSpinner(new SpinnerNumberModel((double) value.get(), range.min(), range.max(), range.step()));
        JSpinner.NumberEditor editor = new JSpinner.NumberEditor(spinner, "0.####");
        editor.getTextField().setColumns(5);
        spinner.setEditor(editor);
        value.bind(spinner::setValue);
        spinner.addChangeListener(_ -> value.set((Double) spinner.getValue()));
        return spinner;
    }

    private JComponent createFileButton(Parameter<String> parameter, List<String> extensions) {
        JButton chooseButton = Widgets.createButton(
                "",
                () -> new NativeFileChooser(workbench, "Choose " + parameter.label(), parameter.label(), extensions)
                        .showOpenDialog()
                        .ifPresent(file -> values.update(previous -> previous.with(parameter, file.toString()))));
        JButton clearButton = Widgets.createIconButton(
                "close",
                "No " + parameter.label().toLowerCase(Locale.ROOT),
                () -> values.update(previous -> previous.without(parameter)));
        values.bind(current -> {
            chooseButton.setText(current.has(parameter) ? new File(current.get(parameter)).getName() : "Choose…");
            clearButton.setEnabled(current.has(parameter));
        });

        JPanel row = new JPanel(new MigLayout("insets 0, gap 2", "[grow, fill][]"));
        row.add(chooseButton, "w 40:110");
        row.add(clearButton);
        return row;
    }

    /** Edits a value as text. Invalid text is outlined and not applied; empty text that is no value unsets it. */
    private final class TextEditor {
        private final Parameter<?> parameter;
        private final JTextField field = new JTextField(5);

        /** Whether one side of the binding is updating the other. */
        private boolean isUpdating;

        TextEditor(Parameter<?> parameter) {
            this.parameter = parameter;
            textEditors.add(this);
            boolean isFreeText = parameter.type() instanceof ParameterType.TextType;
            String syntax = FieldTextCodec.getPlaceholder(parameter.type());
            field.setToolTipText(
                    isFreeText
                            ? null
                            : parameter.label() + ": "
                                    + (syntax.isEmpty() ? parameter.type().describeValues() : syntax));
            field.putClientProperty(
                    FlatClientProperties.PLACEHOLDER_TEXT,
                    !isAutomatic.test(parameter) ? syntax : isFreeText ? "Automatic" : "auto");
            values.derive(this::formatValue, (current, _) -> current).bind(this::showText);
            Widgets.addTextListener(field, this::applyText);
            Listeners.onFocusLost(field, () -> {
                if (field.getText().isEmpty()) {
                    showText(formatValue(values.get()));
                }
            });
        }

        private String formatValue(M current) {
            String text = current.getText(parameter);
            boolean hasValue = current.has(parameter)
                    || (!isAutomatic.test(parameter) && parameter.type().tryParse(text) != null);
            return hasValue ? FieldTextCodec.toFieldText(parameter.type(), text) : "";
        }

        private String getValueText() {
            return FieldTextCodec.toValueText(parameter.type(), field.getText().strip());
        }

        private boolean isValid() {
            return field.getText().isBlank() || parameter.type().tryParse(getValueText()) != null;
        }

        private void showText(String text) {
            if (!isUpdating) {
                isUpdating = true;
                field.setText(text);
                field.setCaretPosition(0);
                isUpdating = false;
            }
        }

        private void applyText() {
            field.putClientProperty(
                    FlatClientProperties.OUTLINE, isValid() ? null : FlatClientProperties.OUTLINE_ERROR);
            if (isUpdating || !isValid()) {
                return;
            }
            String text = getValueText();
            boolean isUnset = text.isEmpty()
                    && (parameter.type().tryParse("") == null
                            || parameter.defaultValue().equals(""));
            isUpdating = true;
            try {
                values.update(previous -> isUnset ? previous.without(parameter) : previous.withText(parameter, text));
            } finally {
                isUpdating = false;
            }
        }
    }
}
