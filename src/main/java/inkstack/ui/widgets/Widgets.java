package inkstack.ui.widgets;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.util.Keyed;
import inkstack.util.TextFormatting;
import java.awt.Component;
import java.awt.EventQueue;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/**
 * Factories for consistently styled controls. A control that takes an {@link ObservableProperty} is bound to it in both
 * directions.
 */
public final class Widgets {
    private Widgets() {}

    /** Creates a flat icon button. {@code name} is its tool tip, component name and accessible name. */
    public static JButton createIconButton(String iconName, String name, Runnable action) {
        JButton button = applyFlatStyle(new JButton(Icons.getIcon(iconName)), name);
        button.addActionListener(_ -> action.run());
        return button;
    }

    public static JButton createButton(String label, Runnable action) {
        JButton button = new JButton(label);
        button.setRequestFocusEnabled(false);
        button.addActionListener(_ -> action.run());
        return button;
    }

    public static JToggleButton createIconToggle(String iconName, String name, ObservableProperty<Boolean> state) {
        return bindSelection(applyFlatStyle(new JToggleButton(Icons.getIcon(iconName)), name), state);
    }

    /**
     * Creates an icon button that runs a command, mirrors its enabled and checked state, and shows its shortcut in the
     * tool tip. The component name is {@code commandId}.
     */
    public static AbstractButton createCommandButton(Editor editor, String commandId) {
        CommandRegistry commands = editor.getCommands();
        Command command = commands.get(commandId);
        AbstractButton button =
                applyFlatStyle(command.isCheckable() ? new JToggleButton() : new JButton(), command.getLabel());
        button.setName(commandId);
        if (!command.getIconName().isEmpty()) {
            button.setIcon(Icons.getIcon(command.getIconName()));
        }
        Runnable updateState = () -> {
            button.setEnabled(commands.isEnabled(command));
            button.setSelected(editor.getCommands().isChecked(command));
        };
        Runnable updateStateAndToolTip = () -> {
            updateState.run();
            button.setToolTipText(ShortcutKeys.formatToolTip(commands, command));
        };
        button.addActionListener(_ -> commands.run(command));
        editor.onChange(updateState);
        commands.onChange(updateStateAndToolTip);
        updateStateAndToolTip.run();
        return button;
    }

    public static JCheckBox createCheckBox(String label, ObservableProperty<Boolean> state) {
        return bindSelection(new JCheckBox(label), state);
    }

    public static JSpinner createSpinner(String name, ObservableProperty<Integer> value, int min, int max) {
        value.update(number -> Math.max(min, Math.min(max, number)));
        JSpinner spinner = withName(new JSpinner(new SpinnerNumberModel((int) value.get(), min, max, 1)), name);
        JSpinner.NumberEditor editor = new JSpinner.NumberEditor(spinner, "0");
        editor.getTextField().setColumns(Math.max(2, String.valueOf(max).length() - 1));
        spinner.setEditor(editor);
        editor.getTextField().addActionListener(_ -> {
            if (spinner.getTopLevelAncestor() instanceof JDialog dialog
                    && dialog.getRootPane().getDefaultButton() != null) {
                dialog.getRootPane().getDefaultButton().doClick(0);
            }
        });
        spinner.setRequestFocusEnabled(false);
        value.onChange(() -> spinner.setValue(value.get()));
        spinner.addChangeListener(_ -> value.set((Integer) spinner.getValue()));
        return spinner;
    }

    public static JSlider createSlider(String name, ObservableProperty<Integer> value, int min, int max) {
        JSlider slider = withName(new JSlider(min, max, Math.max(min, Math.min(max, value.get()))), name);
        slider.setRequestFocusEnabled(false);
        value.onChange(() -> slider.setValue(value.get()));
        slider.addChangeListener(_ -> value.set(slider.getValue()));
        return slider;
    }

    public static <T> JComboBox<T> createComboBox(
            String name, ObservableProperty<T> value, List<T> options, Function<T, String> labelFunction) {
        JComboBox<T> comboBox = withName(new JComboBox<>(), name);
        options.forEach(comboBox::addItem);
        comboBox.setMaximumRowCount(20);
        // In a panel, a click leaves the keyboard focus on the canvas; in a dialog, it focuses the combo box.
        comboBox.addHierarchyListener(
                _ -> comboBox.setRequestFocusEnabled(comboBox.getTopLevelAncestor() instanceof JDialog));
        comboBox.addPopupMenuListener(new ComboBoxFocusHandler(comboBox));
        TypeAhead typeAhead = new TypeAhead();
        comboBox.setKeySelectionManager((keyChar, model) -> typeAhead.findMatch(
                IntStream.range(0, model.getSize())
                        .mapToObj(comboBox::getItemAt)
                        .map(labelFunction)
                        .toList(),
                comboBox.getSelectedIndex(),
                keyChar,
                EventQueue.getMostRecentEventTime()));
        DefaultListCellRenderer labelRenderer = new DefaultListCellRenderer();
        comboBox.setRenderer((list, option, index, selected, focused) -> labelRenderer.getListCellRendererComponent(
                list, option == null ? "" : labelFunction.apply(option), index, selected, focused));
        value.bind(comboBox::setSelectedItem);
        comboBox.addActionListener(_ -> {
            if (comboBox.getSelectedIndex() >= 0) {
                value.set(comboBox.getItemAt(comboBox.getSelectedIndex()));
            }
        });
        return comboBox;
    }

    /** Creates a combo box of an enum's constants, labeled by {@link #formatEnumLabel}. */
    public static <E extends Enum<E> & Keyed> JComboBox<E> createComboBox(String name, ObservableProperty<E> value) {
        return createComboBox(
                name, value, List.of(value.get().getDeclaringClass().getEnumConstants()), Widgets::formatEnumLabel);
    }

    public static JTextField createTextField(String name, ObservableProperty<String> value) {
        return bindText(withName(new JTextField(16), name), value);
    }

    public static JTextField createSearchField(String name, String placeholder, ObservableProperty<String> query) {
        JTextField field = createTextField(name, query);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.getIcon("search"));
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        return field;
    }

    /** Binds the text of {@code field} to {@code value} in both directions, and returns {@code field}. */
    public static <C extends JTextComponent> C bindText(C field, ObservableProperty<String> value) {
        field.setText(value.get());
        addTextListener(field, () -> value.set(field.getText()));
        value.onChange(() -> {
            if (!field.getText().equals(value.get())) {
                field.setText(value.get());
            }
        });
        return field;
    }

    public static void addTextListener(JTextComponent field, Runnable listener) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                listener.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Creates a label in the secondary text color. */
    public static JLabel createMutedLabel(String text) {
        JLabel label = new JLabel(text);
        label.putClientProperty(FlatClientProperties.STYLE, "foreground: $Inkstack.mutedText");
        return label;
    }

    /** Creates a read-only area of wrapped text. It needs a width constraint, such as {@code "growx, wmin 0"}. */
    public static JTextArea createParagraph(String text) {
        JTextArea area = new JTextArea(text);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setBorder(BorderFactory.createEmptyBorder());
        area.putClientProperty(FlatClientProperties.STYLE, "foreground: $Inkstack.mutedText");
        return area;
    }

    /** Creates a borderless scroll pane that scrolls only vertically. */
    public static JScrollPane createScrollPane(Component content) {
        JScrollPane pane = new JScrollPane(
                content, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        pane.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        return pane;
    }

    /** Returns the label of {@code constant}, such as "Color dodge" for the key {@code color-dodge}. */
    public static String formatEnumLabel(Keyed constant) {
        return TextFormatting.toLabel(constant.getKey());
    }

    /** Sets the component name and the accessible name, for tests and screen readers, and returns {@code component}. */
    public static <C extends JComponent> C withName(C component, String name) {
        component.setName(name);
        if (component.getAccessibleContext() != null) {
            component.getAccessibleContext().setAccessibleName(name);
        }
        return component;
    }

    private static <B extends AbstractButton> B applyFlatStyle(B button, String name) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setRequestFocusEnabled(false);
        button.setToolTipText(name);
        return withName(button, name);
    }

    private static <B extends AbstractButton> B bindSelection(B button, ObservableProperty<Boolean> state) {
        button.setRequestFocusEnabled(false);
        state.bind(button::setSelected);
        button.addActionListener(_ -> state.set(button.isSelected()));
        return button;
    }
}
